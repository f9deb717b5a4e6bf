"""What the headings of columns, and the keys of objects, are taken to mean."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

SEAT_FIELDS = ("north", "east", "south", "west")
TAG_FIELDS = ("event", "site", "date", "room", "scoring")
SUIT_FIELDS = ("spades", "hearts", "diamonds", "clubs")
HOLDING_FIELDS = tuple(f"{seat}_{suit}" for seat in SEAT_FIELDS for suit in SUIT_FIELDS)

_SUIT_NAMES = str.maketrans({**dict(zip("♠♥♦♣", SUIT_FIELDS, strict=True)), "%": "percent"})
_OF_A_SIDE = {
    "score": "score points",
    "percentage": "percentage percent pct",
    "imp": "imp imps",
    "mp": "mp mps matchpoints",
    "names": "names players",
}
_SPELLINGS = {
    "board": "boardnumber boardnum boardno boardnr boardid bd brd no nr num number # dealnumber dealno dealnr handno",
    "deal": "deals pbn dealpbn pbndeal pbnstring dealstring hands hand cards layout",
    "dealer": "dlr dealtby",
    "vulnerable": "vulnerability vul vuln vuls vulnerabilty",
    "contract": "finalcontract",
    "declarer": "by decl",
    "tricks": "trickstaken trickswon tricksmade declarertricks totaltricks",
    "result": "res made",
    "overtricks": "+/- +- ± overunder",
    "strain": "denomination trump trumps",
    **{
        f"{field}_{side}": " ".join(f"{word}{side} {side}{word}" for word in words.split())
        for field, words in _OF_A_SIDE.items()
        for side in ("ns", "ew")
    },
    **{
        f"{seat}_{suit}": " ".join(f"{seat}{name} {seat[0]}{name} {name}{seat}" for name in (suit, suit[:-1]))
        + f" {seat}{suit[0]}"
        for seat in SEAT_FIELDS
        for suit in SUIT_FIELDS
    },
    "marks": "dealervulnerable dealervul dealervulnerability dlrvul",
    "tables": "multiplicity frequency",
    "auction": "bidding bids calls",
    "play": "cardsplayed cardplay",
    "lead": "openinglead",
    "north": "n northplayer northname northhand",
    "east": "e eastplayer eastname easthand",
    "south": "s southplayer southname southhand",
    "west": "w westplayer westname westhand",
    "pair_ns": "ns nspair pairns northsouth nspairnumber pairidns nsno",
    "pair_ew": "ew ewpair pairew eastwest ewpairnumber pairidew ewno",
    "comments": "comment remark remarks note",
    **dict.fromkeys((*TAG_FIELDS, "players", "notes", "tags", "version", "score", "leader", "claimed", "section"), ""),
}
_FIELDS = {spelling: field for field, others in _SPELLINGS.items() for spelling in (field, *others.split())}


@lru_cache(maxsize=256)
def field_of(heading: str) -> str | None:
    """Whatever the case, spaces and punctuation."""
    return _FIELDS.get(re.sub(r"[\W_]", "", heading.lower().translate(_SUIT_NAMES)) or heading.strip())


def separator_of(header: str) -> str:
    return max(",;\t|", key=header.strip().count)


def headings_of(header: str) -> list[str]:
    return [name.strip().strip('"') for name in header.split(separator_of(header))]


def is_header(line: str) -> bool:
    """Whether the line names two columns or more, with a deal among them, or a board and its result."""
    if line.count(".") >= 9 or len(line) > 10_000 or re.match(r'[\s"]*[\d%]|[a-z]{2}\|[^|]*\|[a-z]{2}\|', line):
        return False
    headings = list(filter(None, headings_of(line)))
    return len(headings) > 1 and is_board(headings)


def is_board(headings: Iterable[str]) -> bool:
    fields = set(map(field_of, headings))
    has_result = "board" in fields and not fields.isdisjoint(("contract", "score", "score_ns", "score_ew"))
    return "deal" in fields or fields.issuperset(SEAT_FIELDS) or fields.issuperset(HOLDING_FIELDS[:12]) or has_result
