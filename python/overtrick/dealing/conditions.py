"""Constraints as the core's dealer takes them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from overtrick._core import dealing as core
from overtrick.model.errors import BridgeError, MalformedError, quoted

from .cells import Lengths, shapes
from .constraints import AllOf, Constraint, Joined, Named, Seated
from .deal_tests import DealTest
from .measures import Measure, Range
from .places import Seats, seats_text
from .terms import AtSeat, ByHand, ByShape, BySuit, HandTerm, HighCards, SuitTable, high_card_points, packed, table_of
from .vocabulary import Holds

_LARGEST_VALUE = 32767
_NO_BOUND = 1 << 62


class Clause(NamedTuple):
    """A constraint on a seat, on a side's totals or, with no seats, on a deal."""

    constraint: Constraint
    seats: Seats

    def parts(self) -> list[Clause]:
        """What it is made of: nothing, for a range; and what it implies, for a `DealTest`."""
        constraint = self.constraint
        if self.seats and isinstance(constraint, (Seated, DealTest)):
            raise MalformedError(f"{quoted(str(constraint))} names a seat inside {seats_text(self.seats)}'s hand")
        if isinstance(constraint, Seated):
            return [Clause(constraint.inner, constraint.seats)]
        if isinstance(constraint, DealTest):
            return [Clause(constraint.implied, ())]
        if isinstance(constraint, Named):
            return [Clause(constraint.inner, self.seats)]
        return [Clause(part, self.seats) for part in constraint.parts] if isinstance(constraint, Joined) else []

    def conjuncts(self) -> Iterator[Clause]:
        """The smallest clauses that all hold when this does, keeping the names of those that are not split."""
        if isinstance(self.constraint, (AllOf, Seated)):
            for part in self.parts():
                yield from part.conjuncts()
        elif isinstance(self.constraint, Named):
            inner = list(self.parts()[0].conjuncts())
            hidden = [clause for clause in inner if clause.seats != self.seats or isinstance(clause.constraint, Holds)]
            yield from inner if len(inner) != 1 or hidden else [self]
        elif isinstance(self.constraint, DealTest):
            yield from self.parts()[0].conjuncts()
            yield self
        else:
            yield self

    def condition(self) -> core.Condition:
        """True of every deal that fits, and of no other unless it `needs_python`."""
        if isinstance(self.constraint, Range):
            return _range_condition(self.constraint, self.seats)
        parts = list(map(Clause.condition, self.parts()))
        if len(parts) == 1:
            return parts[0]
        return core.Condition.all_of(parts) if isinstance(self.constraint, AllOf) else core.Condition.any_of(parts)

    def needs_python(self) -> bool:
        waiting = [self]
        for clause in waiting:
            wanted, seats = clause
            terms = placed_terms(wanted.measure, seats) if isinstance(wanted, Range) else []
            if isinstance(wanted, DealTest) or any(isinstance(term, ByHand) for _, _, term in terms):
                return True
            waiting += clause.parts()
        return False

    def test(self) -> Callable[[Sequence[int]], bool]:
        """A test of a deal's bits."""
        constraint, seats = self
        numbers = [seat.number for seat in seats]
        if len(numbers) == 1:
            return lambda hands: constraint._test(hands[numbers[0]])
        if isinstance(constraint, DealTest):
            return constraint.fits
        if isinstance(constraint, Range) and constraint.measure._of_deal:
            return lambda hands: constraint.admits(constraint.measure._value(packed(hands)))
        if isinstance(constraint, Range):
            return lambda hands: constraint.admits(sum(constraint.measure._value(hands[seat]) for seat in numbers))
        every, tests = isinstance(constraint, AllOf), list(map(Clause.test, self.parts()))

        def joined(hands: Sequence[int]) -> bool:
            for test in tests:  # not all() or any(), which would take a second frame for each level
                if test(hands) != every:
                    return not every
            return every

        return joined

    def __str__(self) -> str:
        return str(Seated(*self)) if self.seats else f"({self.constraint})"


def placed_terms(measure: Measure, seats: Seats) -> list[tuple[int, int, HandTerm]]:
    """Each term, after its seat and its factor."""
    terms = measure._terms
    own = [(term.seat, factor, term.term) for factor, term in terms if isinstance(term, AtSeat)]
    return own + [
        (seat.number, factor, term) for seat in seats for factor, term in terms if not isinstance(term, AtSeat)
    ]


def _range_condition(wanted: Range, seats: Seats) -> core.Condition:
    measure = wanted.measure
    measure._check_seats(seats)
    scale = round(1 / measure._step)
    suit_terms, shape_terms = [], []
    unseen_low = unseen_high = 0.0  # what the terms that the core cannot count may add
    for seat, factor, term in placed_terms(measure, seats):
        if abs(factor) > _LARGEST_VALUE:
            raise BridgeError(f"the dealer cannot multiply by more than {_LARGEST_VALUE}, as {measure} does")
        if isinstance(term, HighCards):
            table = _holding_table(table_of(high_card_points), scale)
            suit_terms += [(seat, suit, factor, table) for suit in range(4)]
        elif isinstance(term, BySuit):
            suit_terms.append((seat, term.suit, factor, _holding_table(term.table, scale)))
        elif isinstance(term, ByShape):
            shape_terms.append((seat, factor, _shape_table(term.count, scale)))
        else:
            least, most = sorted(factor * bound for bound in term.span(()))
            unseen_low, unseen_high = unseen_low + least, unseen_high + most
    off_low, off_high = (unseen_high, unseen_low) if wanted.inside else (unseen_low, unseen_high)
    low, high = _bounded((wanted.low - off_low) * scale), _bounded((wanted.high - off_high) * scale)
    return core.Condition.range(suit_terms, shape_terms, ceil(low), floor(high), wanted.inside)


def _bounded(bound: float) -> float:
    return max(-_NO_BOUND, min(bound, _NO_BOUND))


@lru_cache(maxsize=256)
def _holding_table(table: SuitTable, scale: int) -> core.HoldingTable:
    return core.HoldingTable(_scaled(table.values, scale))


@lru_cache(maxsize=256)
def _shape_table(count: Callable[[Lengths], float], scale: int) -> core.ShapeTable:
    return core.ShapeTable(_scaled(list(map(count, shapes())), scale))


def _scaled(values: Sequence[float], scale: int) -> list[int]:
    whole = {value: int(value * scale) for value in set(values)}
    for value, scaled in whole.items():
        if scaled != value * scale or abs(scaled) > _LARGEST_VALUE:
            raise BridgeError(f"a measure that goes in steps of {1 / scale:g} cannot count {value}")
    return [whole[value] for value in values]
