"""What the headings of columns, and the keys of objects, are taken to mean."""

from __future__ import annotations

import re
from functools import lru_cache

SEAT_FIELDS = ("north", "east", "south", "west")
TAG_FIELDS = ("event", "site", "date", "room", "scoring")

_SPELLINGS = {
    "board": "boardnumber boardnum boardno boardnr boardid bd brd no nr num number # dealnumber dealno dealnr handno",
    "deal": "deals pbn dealpbn pbndeal pbnstring dealstring hands hand cards layout",
    "dealer": "dlr dealtby",
    "vulnerable": "vulnerability vul vuln vuls vulnerabilty",
    "contract": "finalcontract",
    "declarer": "by decl",
    "tricks": "result trickstaken trickswon tricksmade declarertricks",
    "score_ns": "scorens nsscore score",
    "auction": "bidding bids calls",
    "play": "cardsplayed cardplay",
    "lead": "openinglead",
    "north": "n northplayer northname northhand",
    "east": "e eastplayer eastname easthand",
    "south": "s southplayer southname southhand",
    "west": "w westplayer westname westhand",
    "pair_ns": "ns nspair pairns northsouth",
    "pair_ew": "ew ewpair pairew eastwest",
    "comments": "comment remark remarks note",
    **dict.fromkeys((*TAG_FIELDS, "players", "notes", "tags", "version"), ""),
}
_FIELDS = {spelling: field for field, others in _SPELLINGS.items() for spelling in (field, *others.split())}


@lru_cache(maxsize=256)
def field_of(heading: str) -> str | None:
    """Whatever the case, spaces and punctuation."""
    return _FIELDS.get(re.sub(r"[\W_]", "", heading.lower()) or heading.strip())


def separator_of(header: str) -> str:
    return max(",;\t|", key=header.strip().count)


def headings_of(header: str) -> list[str]:
    return [name.strip().strip('"') for name in header.split(separator_of(header))]


def is_header(line: str) -> bool:
    """Whether the line names two columns or more, with the deal among them: in one column, or in one for each hand."""
    if line.count(".") >= 9 or len(line) > 10_000 or re.match(r'[\s"]*[\d%]|[a-z]{2}\|[^|]*\|[a-z]{2}\|', line):
        return False
    headings = list(filter(None, headings_of(line)))
    fields = set(map(field_of, headings))
    return len(headings) > 1 and ("deal" in fields or fields.issuperset(SEAT_FIELDS))
