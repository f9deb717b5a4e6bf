"""Problems that are written by hand, so that they stay the same however the robots change."""

from dataclasses import replace

import overtrick as ot
from overtrick.coach import Problem

NOTRUMP = "1NT P 3NT P P P"
# South must hold up the ♠A twice, for East has the ♦A.
HOLD_UP = "N:54.K43.KQT95.J32 T83.QT98.A63.T98 A76.A52.J82.AKQ4 KQJ92.J76.74.765"
HOLD_UP_PLAY = "SK S4 S3"
# South has four small cards left, and the thirteenth trick rests on the ♠Q, with ♠AJT opposite ♠K32.
GUESS = "N:AJT.AKQ.5432.432 Q76.876.T98.T987 K32.J32.AKQJ.AKQ 9854.T954.76.J65"
GUESS_PLAY = (
    "H4 HA H6 H2 HK H7 H3 H5 HQ H8 HJ H9 D2 D8 DA D6 DK D7 D3 D9 DQ HT D4 DT CA C5 C2 C7 CK C6 C3 C8 CQ CJ C4 C9"
)
# South passes partner's 1♥ with 13 points.
TIMID = ot.Board(
    "N:A3.AKJ75.K62.943 T987.92.QJT.K876 KQ42.QT83.A5.QJ2 J65.64.98743.AT5",
    number=3,
    dealer="N",
    vulnerable="None",
    auction="1H P P P",
    tricks=10,
    players={"S": "Ann", "N": "Bob"},
)


def hold_up_board(play=HOLD_UP_PLAY, **more):
    return ot.Board(HOLD_UP, dealer="S", vulnerable="None", auction=NOTRUMP, play=play, **more)


def hold_up():
    cards = tuple(map(ot.Card, ("S6", "S7")))
    lesson, example = "Hold up the ♠A, until East has no spades.", "Here East has the ♦A."
    return Problem(hold_up_board(), cards, ot.Card("SA"), "hold-up", lesson, example, difficulty=0.2, goal=9)


def hasty():
    """The hold-up's board, on which Ann took her ace at once."""
    return hold_up_board(f"{HOLD_UP_PLAY} SA", number=7, tricks=8, players={"S": "Ann", "N": "Bob"})


def guess():
    board = ot.Board(GUESS, dealer="S", vulnerable="None", auction="2NT P 7NT P P P", play=GUESS_PLAY)
    return Problem(board, (ot.Card("DJ"),), ot.Card("SK"), "declarer play", "Cash the ♦J.", goal=13)


def ending():
    """The same, but dummy has the ♠Q, so the rest are sure."""
    deal = "N:AQJ.AKQ.5432.432 T76.876.T98.T987 K32.J32.AKQJ.AKQ 9854.T954.76.J65"
    return replace(guess(), board=guess().board.replace(deal=deal))
