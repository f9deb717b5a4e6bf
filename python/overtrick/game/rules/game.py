"""A rubber, a Chicago or a duplicate match: a seed, its terms, and each deal's log. Every score follows from these."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass, replace
from functools import cached_property

from overtrick.model import Seat, Vulnerability
from overtrick.model.seats import dealer_of_board, vulnerability_of_board

from .conditions import random_deal, wanted_marks
from .ledger import Ledger, Result, Terms
from .record import DealLog, Waiting
from .settings import Settings
from .supply import Supply

_OwnMarks = tuple[int | None, Seat | None, Vulnerability | None]  # that a board or the settings bring


@dataclass(frozen=True, eq=False)
class Game:
    origin: str  # shared by every game that goes on from the same first deal
    behind: Ledger  # the deals before the current one
    supply: Supply
    current: DealLog

    @classmethod
    def begun(cls, settings: Settings, supply: Supply, terms: Terms | None = None, at_random: bool = False) -> Game:
        first_dealer = Seat.NORTH.after((supply.seed + supply.drawn) % 4)
        blank = Ledger.blank(terms or Terms.of(settings))
        return _dealt("", blank, supply, first_dealer, settings, at_random)

    def with_next_deal(self, settings: Settings, at_random: bool = False) -> Game:
        """A deal that was not scored is dropped, and the same seat deals again. `at_random` lets boards wait."""
        if self.finished:
            return Game.begun(settings, self.supply.renewed(), at_random=at_random)
        dealer = self.ledger.sheet.dealer if self.current.scored else self.current.dealer
        return _dealt(self.origin, self.ledger, self.supply, dealer, settings, at_random)

    def redealt(self, settings: Settings, terms: Terms) -> Game:
        """The current deal begun again under new settings; the first deal of a game takes the new terms too."""
        behind, record = self.behind if self.behind.results else Ledger.blank(terms), self.current
        return _dealt(
            self.origin, behind, self.supply.with_returned(record), record.dealer, settings, not record.source
        )

    @property
    def terms(self) -> Terms:
        return self.behind.terms

    @property
    def us(self) -> str:
        return self.terms.seat.side

    @property
    def them(self) -> str:
        return self.terms.seat.left.side

    @cached_property
    def ledger(self) -> Ledger:
        """With the current deal, if that is scored."""
        return self.behind.after(self.current) if self.current.scored else self.behind

    @property
    def results(self) -> tuple[Result, ...]:
        """Of the deals that are over, a current one that was thrown in among them."""
        return (*self.behind.results, Result(self.current)) if self.current.thrown_in else self.ledger.results

    @property
    def unplayed(self) -> tuple[Waiting, ...]:
        """The typed or loaded boards that are yet to be finished."""
        source = self.current.source
        return (source, *self.supply.waiting) if source and not self.current.finished else self.supply.waiting

    def with_waiting(self, waiting: tuple[Waiting, ...]) -> Game:
        return replace(self, supply=replace(self.supply, waiting=waiting))

    @property
    def finished(self) -> bool:
        return self.ledger.full

    @property
    def untouched(self) -> bool:
        return not self.behind.results and self.current.untouched

    @property
    def worth_keeping(self) -> bool:
        return bool(self.unplayed) or not self.untouched

    @property
    def comparison_due(self) -> bool:
        return self.terms.duplicate and self.current.scored and self.current.comparison is None


def _dealt(origin: str, behind: Ledger, supply: Supply, dealer: Seat, settings: Settings, at_random: bool) -> Game:
    seat = behind.terms.seat
    source = supply.waiting[0] if supply.waiting and not at_random else None
    supply = replace(supply, waiting=supply.waiting[1:]) if source else replace(supply, drawn=supply.drawn + 1)
    own = (source.number, source.dealer, source.vulnerable) if source else (None, *wanted_marks(settings, seat))
    if behind.terms.scoring == "chicago" and behind.results and not source:
        own = None, None, None  # the deal must go round, since the vulnerability follows it
    number, dealer, vulnerable = _marks(behind, supply, dealer, own)
    deal = source.deal if source else random_deal(settings, seat, vulnerable, supply.seed, supply.drawn - 1, dealer)
    systems = behind.at_this_score(settings.systems(seat))
    record = DealLog(deal, number, dealer, vulnerable, systems, source, time.strftime("%Y.%m.%d"))
    return Game(origin if behind.results else secrets.token_hex(8), behind, supply, record)


def _marks(behind: Ledger, supply: Supply, dealer: Seat, own: _OwnMarks) -> tuple[int, Seat, Vulnerability]:
    """The next deal's number, dealer and vulnerability. Only at duplicate can a board bring its own vulnerability."""
    number, own_dealer, vulnerable = own
    if behind.terms.duplicate:
        number = number or _free_number(behind, supply)
        return number, own_dealer or dealer_of_board(number), vulnerable or vulnerability_of_board(number)
    sheet = replace(behind.sheet, dealer=own_dealer or dealer)
    return len(behind.results) + 1, sheet.dealer, sheet.vulnerable


def _free_number(behind: Ledger, supply: Supply) -> int:
    """The board's place in the match, unless a file's board has that number."""
    taken = {result.record.number for result in behind.results} | {board.number or 0 for board in supply.waiting}
    place = len(behind.results) + 1
    return max(taken) + 1 if place in taken else place
