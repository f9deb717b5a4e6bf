"""A side's bidding system, as a table of calls for each auction."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from overtrick.bidding import Choice, System
from overtrick.bidding.carding import CARDING
from overtrick.bidding.cards import convention_card
from overtrick.model import Auction, Seat

from ..rules.record import DealLog
from ..rules.systems import convention_words
from .answers import CardHeading, Figure, SystemRow, SystemTable, SystemTables
from .phrases import how_forcing, worth_saying

_HIGHEST_OPENING = 3  # the level up to which openings have tables in the outline
_LATER_SEATS = {1: " in second seat", 2: " in third seat", 3: " in fourth seat"}


def described(record: DealLog, seat: Seat, auction: Auction | None) -> SystemTables:
    """With the table after `auction`, or else an outline: the openings, and what commonly follows them."""
    system, opponents = record.systems_from(seat)
    conventions = [convention_words(switch)[0] for switch, on in system.conventions.items() if on]
    marks = ("None", "NS", "EW", "All")[record.vulnerable.includes(seat) + 2 * record.vulnerable.includes(seat.left)]
    book = _Book(system, opponents, marks)
    tables = list(book.outline()) if auction is None else [book.table(auction)]
    headings = [CardHeading(title, [Figure(*line) for line in lines]) for title, lines in convention_card(system)]
    carding = [CARDING[name][choice] for name, choice in system.carding._asdict().items()]
    return SystemTables(system.name, system.summary, conventions, carding, tables, headings, system.card)


class _Book(NamedTuple):
    """Each auction is turned so that North is to call, whoever began it."""

    system: System
    opponents: System
    vulnerable: str

    def outline(self) -> Iterator[SystemTable]:
        yield self.table(Auction())
        for opening in self._openings():
            yield self.table(auction := Auction([opening, "P"]))
            for response in self._choices(auction):
                if response.convention and response.call.is_bid:
                    yield self.table(auction.after(response.call).after("P"), response.convention)
        for opening in _Book(self.opponents, self.system, self.vulnerable)._openings():
            yield self.table(Auction([opening]))

    def table(self, auction: Auction, convention: str | None = None) -> SystemTable:
        title = _title(auction) + (f": {convention_words(convention)[0]}" if convention else "")
        rows = [_row(choice, auction.after(choice.call)) for choice in self._choices(auction)]
        instead = Auction(auction[:-1]).legal_calls()
        return SystemTable(title, " ".join(call.symbol for call in auction), rows, list(auction), list(instead))

    def _openings(self) -> list[str]:
        return [choice.call for choice in self._choices(Auction()) if 0 < choice.call.level <= _HIGHEST_OPENING]

    def _choices(self, auction: Auction) -> list[Choice]:
        """Without the grand slam that a freak hand may bid at any time."""
        if auction.finished:
            return []
        turned = Auction(auction.calls, Seat.NORTH.after(-len(auction) % 4))
        near_slam = auction.last_bid is not None and auction.last_bid.level >= 4
        choices = self.system.meanings(turned, self.vulnerable, self.opponents)
        return [choice for choice in choices if choice.call.level < 7 or near_slam]


def _row(choice: Choice, after: Auction) -> SystemRow:
    then = None if after.finished else list(after.after("P"))
    return SystemRow(choice.call, choice.meaning + how_forcing(choice.forcing), worth_saying(choice.ranges), then)


def _title(auction: Auction) -> str:
    """`After 1♥ (1♠)`: the opponents' calls are in brackets, and their passes are left out."""
    if auction.last_bid is None and not auction.finished:
        return f"Opening bids{_LATER_SEATS.get(len(auction), '')}"
    calls = [(call, (len(auction) - place) % 2) for place, call in enumerate(auction)]
    words = [f"({call.symbol})" if theirs else call.symbol for call, theirs in calls if call != "P" or not theirs]
    return f"After {' '.join(words)}"
