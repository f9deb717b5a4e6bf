"""Constraints on a deal, as the core takes them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from overtrick._core import dealing as core
from overtrick.model.errors import MalformedError, quoted

from .constraints import AllOf, Constraint, Joined, Named, Opaque, Seated, condition_of
from .deal_tests import DealTest
from .measures import Range
from .places import Seats, seats_text
from .tables import placed_terms
from .terms import ByHand
from .vocabulary import Holds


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
        """As the dealer and the samplers can weight it: true of every deal that fits, and perhaps of more.

        It is exact unless the clause `needs_python`.
        """
        constraint = self.constraint
        if isinstance(constraint, Range):
            return constraint.on(self.seats, exact=False)
        if isinstance(constraint, Opaque):
            self._check_one_seat()
            return core.Condition.all_of([])
        parts = list(map(Clause.condition, self.parts()))
        if len(parts) == 1:
            return parts[0]
        return core.Condition.all_of(parts) if isinstance(constraint, AllOf) else core.Condition.any_of(parts)

    def exact(self) -> core.Condition:
        """True of the deals that fit, and of no others."""
        constraint, seats = self
        if isinstance(constraint, Opaque):
            self._check_one_seat()
        if len(seats) == 1:
            return condition_of(constraint).at(seats[0].number)
        if isinstance(constraint, DealTest):
            return core.Condition.asking(constraint.fits)
        if isinstance(constraint, Range):
            return constraint.on(seats)
        parts = list(map(Clause.exact, self.parts()))
        return core.Condition.all_of(parts) if isinstance(constraint, AllOf) else core.Condition.any_of(parts)

    def _check_one_seat(self) -> None:
        if len(self.seats) != 1:
            raise MalformedError(f"{quoted(str(self.constraint))} describes one hand; say whose")

    def needs_python(self) -> bool:
        """Whether each deal that `condition` lets through must still be put to `test`."""
        waiting = [self]
        for clause in waiting:
            wanted, seats = clause
            terms = placed_terms(wanted.measure, seats) if isinstance(wanted, Range) else []
            if isinstance(wanted, (DealTest, Opaque)) or any(isinstance(term, ByHand) for _, _, term in terms):
                return True
            waiting += clause.parts()
        return False

    def test(self) -> Callable[[Sequence[int]], bool]:
        """A test of a deal's bits."""
        return self.exact().holds

    def __str__(self) -> str:
        return str(Seated(*self)) if self.seats else f"({self.constraint})"
