"""The bidder's own kinds of constraint, and the sets of cells in which a constraint's hands lie."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from overtrick._core.dealing import Condition
from overtrick.dealing import Constraint, all_of
from overtrick.dealing.cells import real_cells
from overtrick.dealing.constraints import AllOf, AnyOf, Named, Opaque


class Judged(Opaque):
    """A constraint that rests on the trick model."""

    def __init__(self, holds: Callable[[int], bool], words: str, wanted: bool = True) -> None:
        self._holds, self._wanted, self._words = holds, wanted, words

    def _compile(self, cards: int) -> Condition:
        holds, wanted = self._holds, self._wanted  # so that the core holds no reference to this
        if hasattr(holds, "in_core"):
            condition: Condition = holds.in_core(wanted)
            return condition
        return Condition.asking(lambda hands: holds(hands[0]) is wanted)

    def _negate(self) -> Constraint:
        return type(self)(self._holds, self._words, not self._wanted)

    def __str__(self) -> str:
        return self._words if self._wanted else f"not {self._words}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._holds, self._words, self._wanted)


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


_cells_of_plain = lru_cache(maxsize=4096)(_cells_of)
