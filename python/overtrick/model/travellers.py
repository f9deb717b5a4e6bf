"""What happened at each table that played a board, as the scorer wrote it down."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from .calls import Contract
from .cards import Card
from .errors import MalformedError, quoted
from .seats import Seat
from .values import Value, items, of_kind, set_field

SIDES = ("NS", "EW")
MATCHPOINTS, CROSS_IMPS = "matchpoints", "cross-imps"
# Each way to score a field, and how PBN's Scoring tag names it.
SCORINGS = {
    MATCHPOINTS: "MP",
    CROSS_IMPS: "IMP;Cross2",
    "butler": "IMP;Butler",
    "butler-2": "IMP;Butler-2",
    "butler-median": "IMP;Butler;Median",
}

_OTHER_NAMES = {"mp": MATCHPOINTS, "mps": MATCHPOINTS, "imp": CROSS_IMPS, "imps": CROSS_IMPS}
_WITH_DIRECTION = re.compile(r"(.*\d)(NS|EW)|(.+) \((NS|EW)\)")
_SEAT_IN_NAME = re.compile(r"(\w+_|)(North|East|South|West)([A-Z_\\].*|)")


class Pair(NamedTuple):
    """A pair's `number`, with any section as in `A3`, and its `names`.

    Where North-South and East-West are ranked apart, `direction` is this pair's, wherever it sits on one board.
    """

    number: str = ""
    names: str = ""
    direction: str = ""

    @classmethod
    def labelled(cls, label: str, names: str = "") -> Pair:
        """From `3`, or from `3NS` in a movement with two winners."""
        found = _WITH_DIRECTION.fullmatch(label)
        return cls(found[1] or found[3], names, found[2] or found[4]) if found else cls(label, names)

    @property
    def known_by(self) -> str:
        return self.number or self.names

    @property
    def label(self) -> str:
        """What `labelled` reads."""
        if self.direction and (name := self.known_by):
            return name + self.direction if name[-1].isdecimal() else f"{name} ({self.direction})"
        return re.sub(r"(?<=\d)(?=(NS|EW)$)", " ", self.number)  # a number that only looks like one with a direction


class Side(NamedTuple):
    """One `pair`'s half of a row.

    The `score`, `percentage`, `imps` and `matchpoints` are those that were published, or None. If they were `awarded`
    by a director, they stand whatever the contract scores.
    """

    pair: Pair = Pair()
    score: int | None = None
    percentage: float | None = None
    imps: float | None = None
    matchpoints: float | None = None
    awarded: bool = False

    @property
    def has_figure(self) -> bool:
        return (self.percentage, self.imps, self.matchpoints) != (None, None, None)


class Row(NamedTuple):
    """One table's result, or that of several `tables` which all had it.

    It has the sides `ns` and `ew`, and the `contract`, `declarer`, `lead` and `tricks`.
    """

    ns: Side = Side()
    ew: Side = Side()
    contract: Contract | None = None
    declarer: Seat | None = None
    lead: Card | None = None
    tricks: int | None = None
    tables: int = 1
    others: tuple[tuple[str, str], ...] = ()  # the cells that are only carried along, such as the round, by column

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.ns, self.ew

    @property
    def has_result(self) -> bool:
        """Whether the contract is enough to give a score."""
        return bool(self.contract and (self.contract.passed_out or (self.declarer and self.tricks is not None)))

    def with_pairs(self, pairs: Iterable[Pair]) -> Row:
        ns, ew = pairs
        return self._replace(ns=self.ns._replace(pair=ns), ew=self.ew._replace(pair=ew))

    def turned(self, turns: int) -> Row:
        """With each player `turns` seats to the left."""
        ns, ew = (self.ew, self.ns) if turns % 2 else self.sides
        others = tuple((turned_name(column, turns), _turned_cell(column, text, turns)) for column, text in self.others)
        return self._replace(ns=ns, ew=ew, declarer=self.declarer and self.declarer.after(turns), others=others)


class Traveller(Value):
    """The `rows` of one board. A record of one table among many has only its own row.

    `scoring` is one of `SCORINGS`, or None if it is not known. `pairs` gives names to the numbers on any of an event's
    travellers, so one board's list serves for all.
    """

    __slots__ = ("pairs", "rows", "scoring")
    rows: tuple[Row, ...]
    scoring: str | None
    pairs: tuple[Pair, ...]

    def __init__(self, rows: Iterable[Row] = (), scoring: str | None = None, pairs: Iterable[Pair] = ()) -> None:
        checked = (of_kind(row, Row, "a traveller's row") for row in items(rows, "rows"))
        set_field(self, "rows", tuple(_with_awards_marked(row) for row in checked if row != Row()))
        set_field(self, "scoring", None if scoring is None else checked_scoring(scoring))
        set_field(self, "pairs", tuple(of_kind(pair, Pair, "a pair") for pair in items(pairs, "pairs")))

    def with_rows(self, rows: Iterable[Row]) -> Traveller:
        return Traveller(rows, self.scoring, self.pairs)

    def _arguments(self) -> tuple[object, ...]:
        return self.rows, self.scoring, self.pairs

    def __repr__(self) -> str:
        return f"Traveller{self._arguments()!r}"


def _with_awards_marked(row: Row) -> Row:
    """A figure with no result behind it is a director's."""
    if row.has_result or row.ns.score is not None or row.ew.score is not None:
        return row
    return row._replace(ns=row.ns._replace(awarded=row.ns.has_figure), ew=row.ew._replace(awarded=row.ew.has_figure))


def checked_scoring(name: object) -> str:
    text = str(name).strip().lower().replace("_", "-").replace(" ", "-")
    if (scoring := _OTHER_NAMES.get(text, text)) not in SCORINGS:
        raise MalformedError(f"{quoted(name)} is not a way to score a field; expected {', '.join(SCORINGS)}")
    return scoring


def scoring_of(words: str, rows: Iterable[Row] = ()) -> str | None:
    """The method that words such as `IMP;Butler` name, or else that the rows' published figures suggest."""
    words, rows = words.lower(), list(rows)
    if "butler" in words:
        return "butler-median" if "median" in words else "butler-2" if "butler-2" in words else "butler"
    if re.search(r"\b(mp|match ?point|bam|percentage)", words):
        return MATCHPOINTS
    if "cross" not in words and any(column.lower() == "butlerdatum" for row in rows for column, _ in row.others):
        return "butler"
    sides = [side for row in rows for side in row.sides]
    if re.search(r"\b(x?imp|cross|cavendish)", words) or any(side.imps is not None for side in sides):
        return CROSS_IMPS
    return MATCHPOINTS if any(side.has_figure for side in sides) else None


def turned_name(name: str, turns: int) -> str:
    """Of a tag or column that is named after a seat or a side, such as `NorthType` or `Rank_NS`."""
    if found := _SEAT_IN_NAME.fullmatch(name):
        return found[1] + Seat(found[2]).after(turns).full_name + found[3]
    return re.sub(r"(NS|EW)(?=\\|$)", lambda side: SIDES[(SIDES.index(side[0]) + turns) % 2], name)


def turned_room(room: str, turns: int) -> str:
    """The room says which team sits North-South."""
    return {"open": "Closed", "closed": "Open", "o": "C", "c": "O"}.get(room.lower(), room) if turns % 2 else room


def _turned_cell(column: str, text: str, turns: int) -> str:
    if column.lower() == "butlerdatum" and turns % 2 and re.fullmatch("[-+]?[0-9]{1,5}", text):
        return str(-int(text))
    return turned_room(text, turns) if column.lower() == "room" else text
