"""A game's terms, and its scored deals. Each deal is scored once, when it is entered."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from overtrick.bidding import System
from overtrick.model import Seat
from overtrick.scoring import Chicago, Rubber, imps
from overtrick.scoring.sheets import Entry

from .record import DealLog
from .settings import Settings


class Terms(NamedTuple):
    """The settings that hold for a whole game."""

    seat: Seat
    scoring: str
    honours: bool
    old_penalties: bool
    boards: int
    claims: str

    @classmethod
    def of(cls, settings: Settings) -> Terms:
        return cls(Seat(settings["seat"]), *(settings[name] for name in cls._fields[1:]))

    @property
    def duplicate(self) -> bool:
        return self.scoring == "duplicate"

    @property
    def name(self) -> str:
        return {"rubber": "rubber", "chicago": "Chicago", "duplicate": "match"}[self.scoring]


class Result(NamedTuple):
    """A deal's figures, for the player's side. The last four are for duplicate, once the other table has finished."""

    record: DealLog
    points: int = 0
    entries: tuple[Entry, ...] = ()  # what it put on a rubber's or a Chicago's sheet
    par: int | None = None
    par_imps: int | None = None
    other_points: int | None = None
    imps: int | None = None


@dataclass(frozen=True, eq=False)
class Ledger:
    terms: Terms
    results: tuple[Result, ...]
    sheet: Rubber | Chicago  # at duplicate it stays blank

    @classmethod
    def blank(cls, terms: Terms) -> Ledger:
        kind = Chicago if terms.scoring == "chicago" else Rubber
        return cls(terms, (), kind(honours=terms.honours, old_penalties=terms.old_penalties))

    def after(self, record: DealLog) -> Ledger:
        sheet, play, us = replace(self.sheet, dealer=record.dealer), record.play, self.terms.seat.side
        if self.terms.duplicate:
            return Ledger(self.terms, (*self.results, _at_duplicate(record, us)), sheet)
        sheet = sheet.after(play.contract, play.declarer, play.result, play.deal) if play else sheet.after("Pass")
        entries = tuple(entry._replace(deal=record.number) for entry in sheet.entries[len(self.sheet.entries) :])
        points = sum(entry.points if entry.side == us else -entry.points for entry in entries)
        return Ledger(self.terms, (*self.results, Result(record, points, entries)), sheet)

    def at_this_score(self, systems: Mapping[str, System]) -> dict[str, System]:
        """Each side's system as it bids the next deal, when a part-score may need converting."""
        if self.terms.duplicate:
            return dict(systems)
        part_scores = self.sheet.part_scores
        return {side: system.scored("rubber", part_scores[side]) for side, system in systems.items()}

    @property
    def full(self) -> bool:
        return len(self.results) >= self.terms.boards if self.terms.duplicate else self.sheet.finished

    @property
    def margin(self) -> int:
        """The player's lead: in IMPs over the other table at duplicate, and otherwise in points."""
        return sum((result.imps or 0) if self.terms.duplicate else result.points for result in self.results)


def _at_duplicate(record: DealLog, us: str) -> Result:
    points = record.duplicate_score(us)
    if not (record.par and record.other_table):
        return Result(record, points)
    par, other = record.par.score * (1 if us == "NS" else -1), record.other_table.duplicate_score(us)
    return Result(record, points, (), par, imps(points - par), other, imps(points - other))
