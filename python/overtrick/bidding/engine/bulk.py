"""Constraints in the two forms that speak for many hands at once: sets of cells, and the core's tests."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, lru_cache
from math import ceil, floor
from typing import Any

from overtrick._core.bidding import Test
from overtrick.dealing import Constraint, Measure, aces, all_of, clubs, diamonds, hcp, hearts, longest, shortest, spades
from overtrick.dealing.cells import real_cells
from overtrick.dealing.conditions import Clause
from overtrick.dealing.constraints import AllOf, AnyOf, Named
from overtrick.dealing.measures import Range
from overtrick.dealing.terms import ByHand
from overtrick.model import Seat

_COUNTED = {count: place for place, count in enumerate((clubs, diamonds, hearts, spades, hcp, shortest, longest, aces))}


class Judged(Named):
    """A constraint that rests on the trick model, of which points and shape say nothing for certain."""

    _is_plain = False

    def __init__(self, holds: Callable[[int], bool], words: str, wanted: bool = True) -> None:
        self._holds, self._wanted = holds, wanted
        self._words, self._denied = (words, f"not {words}")[:: 1 if wanted else -1]

    @cached_property
    def inner(self) -> Constraint:  # type: ignore[override]
        return Measure.of_hand(self._words, self._test, 0, 1)(1)

    def _test(self, hand: int) -> bool:
        return self._holds(hand) is self._wanted

    def _negate(self) -> Constraint:
        return type(self)(self._holds, self._words if self._wanted else self._denied, not self._wanted)

    def _find_cells(self) -> int:
        return real_cells()

    def _find_details(self) -> frozenset[Measure]:
        return frozenset()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._holds, self._words if self._wanted else self._denied, self._wanted)

    def in_core(self) -> Test:
        test: Test = self._holds.in_core(self._wanted)  # type: ignore[attr-defined]
        return test


class Promise(Named):
    """A constraint that is made once and used often, so that its cells and its test are worth remembering."""

    def __init__(self, *parts: Constraint) -> None:
        self.inner = all_of(*parts)

    def _negate(self) -> Constraint:
        return ~self.inner

    def __str__(self) -> str:
        return str(self.inner)


def cells_of(constraint: Constraint) -> tuple[int, int]:
    """The (points, shape) cells in which some hands may fit, and those in which all do."""
    return _cells_of_plain(constraint) if constraint._is_plain else _cells_of(constraint)


def _cells_of(constraint: Constraint) -> tuple[int, int]:
    if isinstance(constraint, AllOf):
        some = every = real_cells()
        for part_some, part_every in map(cells_of, constraint.parts):
            some, every = some & part_some, every and every & part_every
        return some, every
    if isinstance(constraint, AnyOf):
        some = every = 0
        for part_some, part_every in map(cells_of, constraint.parts):
            some, every = some | part_some, every | part_every
        return some, every
    if isinstance(constraint, Judged):
        return real_cells(), 0
    if type(constraint) is Named or type(constraint) is Promise:
        return cells_of(constraint.inner)
    return constraint._cells, real_cells() & ~(~constraint)._cells


def test_of(constraint: Constraint) -> Test:
    return _test_of_plain(constraint) if constraint._is_plain else _test_of(constraint)


def _test_of(constraint: Constraint) -> Test:
    if isinstance(constraint, (AllOf, AnyOf)):
        return Test.joined(list(map(test_of, constraint.parts)), type(constraint) is AllOf)
    if isinstance(constraint, Judged):
        return constraint.in_core()
    if isinstance(constraint, Named):
        return test_of(constraint.inner)
    assert isinstance(constraint, Range)
    if constraint.inside and constraint.measure in _COUNTED and constraint.high >= 0:
        least, most = max(0, min(constraint.low, 127)), min(constraint.high, 127)
        return Test.box(_COUNTED[constraint.measure], ceil(least), floor(most))
    return Test(Clause(_countable(constraint), (Seat.NORTH,)).condition())


_cells_of_plain = lru_cache(maxsize=4096)(_cells_of)
_test_of_plain = lru_cache(maxsize=8192)(_test_of)


def _countable(span: Range) -> Range:
    """With any small adjustment that only Python can count, such as Goren's for aces, taken at its middle."""
    measure = span.measure
    terms = tuple(each for each in measure._terms if not isinstance(each[1], ByHand))
    if len(terms) == len(measure._terms):
        return span
    middle = sum(factor * sum(term.span(())) / 2 for factor, term in measure._terms if isinstance(term, ByHand))
    return Range(Measure(measure.name, terms, measure._step), span.low - middle, span.high - middle, span.inside)
