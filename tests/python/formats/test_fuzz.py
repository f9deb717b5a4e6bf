"""Seeded mutations of a file in each format. OVERTRICK_FUZZ sets how many."""

import json
import os
import random
import re

import pytest

import overtrick as ot
from formats.support import FIRST, sample, written
from overtrick.formats.losses import Losses
from overtrick.formats.rotation import rotated
from overtrick.formats.travellers import split_travellers
from overtrick.model.travellers import SCORINGS

ROUNDS = int(os.environ.get("OVERTRICK_FUZZ", 300))
BOARDS = ot.read(sample("club.pbn"))
SEEDS = {
    **{name: sample(name).encode() for name in ("club.pbn", "match.lin", "match.rbn")},
    **{kind: written(BOARDS, kind) for kind in ("links", "bri", "dge", "dup", "csv", "jsonl", "txt")},
    "array": json.dumps([json.loads(line) for line in written(BOARDS, "jsonl").splitlines()], indent=1).encode(),
    "sheet": f'Board;Vul;Hands;Bidding;Dlr;Zone\n1;-;{FIRST};1S-P;N;"a\nb"\n'.encode() * 2,
    "traveller": f'[Deal "{FIRST}"]\n[Dealer "N"]\n[TotalScoreTable "PairId;Names"]\n1 "A - B"\n'.encode()
    + b'[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;Lead;Score_NS;IMP_NS"]\n'
    + b'1 2 3N S 9 SA 400 1\n3 4 Pass - - - - -\n5 6 - - - - "60%" 3\n',
    "results": f"No,NS,EW,Contract,By,Result,Score,NS %,Deal\n1,1,2,3NT,S,1,430,75,{FIRST}\n1,3,4,A60\n".encode(),
    "wrapped": json.dumps(
        {"event": "Cup", "data": {"sets": [{"board": 1, "deal": FIRST}, {"hands": [FIRST]}]}}
    ).encode(),
    "lesson": f'[Deal "{FIRST[:19]}- - -"]\n[Contract "4S"][Declarer "N"][Play "E"]\nH3 HA {{a}} H2 H4\n\n'.encode()
    + b'[Deal "N:AQ... KJ... T9... 87..."]\n[Contract "NT"]\n[Declarer "S"]\n'
    + b'[Play\n"S"]\nS9 S7 {b} SQ SK\nST ^L S8 SA SJ\n',
    "dlm": written(BOARDS, "dlm")[:400],
    "gib": f"{FIRST[2:]}:86669777444465559888\n".encode() * 2,
    "fields": b"http://www.bridgebase.com/tools/handviewer.html?n=sAJ975h4d987cAQ54&e=sK642hJ53dKT52c73"
    b"&s=sT8hA976dJ43cJT62&d=n&v=e&b=9&nn=%u017B&a=1s(five)pp{so}2h!p3hppp&p=d7d2d3dq&c=9\n",
}
PIECES = [
    *(bytes([byte]) for byte in b'{}[]"\\;%#|,:.-*+=!?&^()\n\r\0\xff 019ANPSX'),
    *(piece.encode() for piece in ("\n\n", "##", "=1=", "AP", "10", "9" * 5000, "²", "٣", "ß", "ſ", "♠", "\ufeff")),
    *(b"%ud800", b"\\ud800", b"null", b"[]", b"{}", b"1e999", b"mc|", b"up|", b"rs|", b"md|", b"\xff\xfe"),
]


def mutated(data, rng):
    for _ in range(rng.choice((1, 1, 2, 3, 8))):
        parts = re.findall(rng.choice((rb"(?s).", rb"\w+|\W", rb"[^\n]*\n?", rb'[^|"]+|.')), data) or [b""]
        at, piece, other = rng.randrange(len(parts)), rng.choice(PIECES), rng.choice(parts)
        parts[at] = rng.choice((b"", piece, other, parts[at] + piece, parts[at] + other, rng.randbytes(1)))
        data = b"".join(parts[: at + 1] if rng.random() < 0.05 else parts)
    return data


def boards_or_none(data):
    try:
        return ot.read(data)
    except ot.BridgeError:
        return None


@pytest.mark.filterwarnings("ignore::overtrick.BridgeWarning")
@pytest.mark.parametrize("name", SEEDS)
def test_only_bridge_errors_and_what_is_read_can_be_written(name):
    rng, readable = random.Random(name), 0
    for _ in range(ROUNDS):
        data = mutated(SEEDS[name], rng)
        if boards := [board for board in boards_or_none(data) or () if board.deal]:
            readable += 1
            has_ending = any(board.strain and not board.contract for board in boards)  # which LIN has no place for
            format = rng.choice(("pbn", "csv", "jsonl") if has_ending else ("pbn", "lin", "vugraph", "csv", "jsonl"))
            again = ot.read(written(boards, format))
            assert [_played(board) for board in again] == [_played(board) for board in boards], (format, data)
            if readable % 4 == 0:
                _everything_else(boards, random.Random(readable))
    assert readable > ROUNDS // 10


def _everything_else(boards, rng):
    """What convert and analyze can do with boards."""
    turned = [rotated(board, rng.randrange(4)) for board in split_travellers(boards, Losses())]
    assert not turned or [board.play for board in ot.read(written(turned, "pbn"))] == [board.play for board in turned]
    ot.score_field(boards, rng.choice(list(SCORINGS)))


def _played(board):
    """A reader may add the closing passes, and LIN cannot name a declarer without a contract."""
    calls = str(board.auction or "").rstrip("P ")
    return board.deal, calls, board.contract, board.contract and board.declarer, board.play, board.tricks
