"""Sample boards, and ways to read and write them in memory."""

import io
import random
import warnings
from pathlib import Path

import overtrick as ot
from overtrick.model.cards import CARDS

FIRST = "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98"
SECOND = "N:AQ932.KJ8654..AK KT64..AQ983.J874 875.Q932.JT5.932 J.AT7.K7642.QT65"
FIRST_IN_LIN = "3ST8HA976DJ43CJT62,SQ3HKQT82DAQ6CK98,SAJ975H4D987CAQ54,"
AUCTION = "1S P P 2H P 3H P P P"  # 3♥ by West
# West makes nine tricks, and nobody errs.
WHOLE_PLAY = (
    "D7 D2 D3 DQ C8 C4 C3 CT C2 C9 CQ C7 C5 D5 C6 CK D6 D8 DK D4 DT DJ DA D9 H2 H4 HJ H6 "
    "H3 H7 H8 CA HT S5 H5 H9 HQ S7 S2 HA CJ HK S9 S4 S3 SJ SK S8 S6 ST SQ SA"
)
SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def written(boards, format):
    """Without the warning of what the format leaves out."""
    file = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".* has no place for ", ot.BridgeWarning)
        ot.write(boards, file, format=format)
    return file.getvalue()


def read_with_warnings(source, **options):
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        return ot.read(source, **options), [str(warning.message) for warning in warned]


def facts(board):
    """What every format with results can hold."""
    names = "number deal dealer vulnerable auction contract declarer play tricks"
    return tuple(getattr(board, name) for name in names.split())


def random_deal(rng):
    cards = rng.sample(CARDS, 52)
    return ot.Deal([cards[:13], cards[13:26], cards[26:39]])


def random_boards(count, seed):
    """Legal boards with whole, claimed and unstarted play."""
    rng = random.Random(seed)
    return [_random_board(rng, number) for number in range(1, count + 1)]


def _random_board(rng, number):
    deal, auction = random_deal(rng), ot.Auction(dealer=rng.choice("NESW"))
    while not auction.finished:
        auction = auction.after("P" if rng.random() < 0.6 else rng.choice(auction.legal_calls()[:8]))
    vulnerable = rng.choice(list(ot.Vulnerability))
    board = ot.Board(deal, number=number, vulnerable=vulnerable, auction=auction, notes={0: "4+ !S, or more"})
    if auction.declarer is None:
        return board
    play = ot.Play(deal, auction.contract, auction.declarer)
    for _ in range(rng.choice([0, 52, rng.randrange(52)])):
        play = play.after(rng.choice(play.legal_cards()))
    return board.replace(play=play.cards, tricks=play.declarer_tricks + rng.randint(0, play.position.tricks_left))
