"""The analysis board's server for the tests, on a free loopback port, and boards to show on it."""

import io

import overtrick as ot
from overtrick.analysis.variations import Variation
from overtrick.formats import writing
from overtrick.scoring.points import outcome
from overtrick.web.explore.boards import open_boards
from overtrick.web.explore.serving import application
from web.support import running

DEAL = "N:KQ72.A3.K854.J62 T94.QJ86.J2.K985 AJ863.K52.A7.Q74 5.T974.QT963.AT3"
FREAK = "N:AQT8642..KJ9753. KJ9753..AQT8642. .AQT8642..KJ9753 .KJ9753..AQT8642"
RECORD = ot.Board(DEAL, number=7, dealer="S", vulnerable="All", auction="1S P 3S P 4S P P P", play="HT HA H6 H2 SK")
# South throws his king under the ace, and goes down.
BLUNDER = RECORD.replace(play="HT HA H6 HK SK S4 S3 S5", tricks=9, players={"S": "<b>Ann</b>"})
SECOND = ot.Board("N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98", number=8)
LATE = RECORD.replace(play="HT HA H6 H2 SK S4 S3 S5 SQ S9 S6 D3 S2 ST SA D6 HK H4 H3 H8 H5 H7 S7 HJ")


def exploring(text=None):
    """The address of a server that has opened `text`."""
    opened = text and open_boards([io.StringIO(text)])
    return running(lambda stopping: application(stopping, 1, opened))


def as_text(boards, format="pbn"):
    return writing.as_text(boards, format)


def totals(play):
    """The page's values, against the contract, found by the library."""
    values = Variation(play).add_line(" ".join(play.cards)).values
    return {card: outcome(play.contract, tricks).replace("-", "−") for card, tricks in values.items()}


# South passes partner's opening bid with 13 points, and North throws a winner away.
PASSED = ot.Board(
    "N:K72.AQJ96.Q4.K52 JT95.T4.A87.J984 AQ4.K83.KJ92.T73 863.752.T653.AQ6",
    number=1,
    dealer="N",
    vulnerable="None",
    auction="1H P P P",
    play="SJ SA S3 SK",
    tricks=9,
    players={"N": "Nora", "S": "<b>Ann</b>"},
)
