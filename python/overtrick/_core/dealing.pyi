"""The dealer. A condition is sums of table look-ups that lie in ranges, joined by and and or."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

BLOCK_SIZE: int
MOST_TRIES: int

# The deals that passed, their places among those looked at, and each output's values on them.
_Sifted: TypeAlias = tuple[NDArray[np.uint64], NDArray[np.int64], list[NDArray[np.int32]]]

_SuitTerms: TypeAlias = Sequence[tuple[int, int, int, HoldingTable]]  # seat, suit, factor, table
_ShapeTerms: TypeAlias = Sequence[tuple[int, int, ShapeTable]]  # seat, factor, table

class HoldingTable:
    def __init__(self, values: Sequence[int], /) -> None:
        """A value for each of a suit's 8,192 holdings."""

class ShapeTable:
    def __init__(self, values: Sequence[int], /) -> None:
        """A value for each of the 560 shapes, in order of the length in clubs, then diamonds, then hearts."""

class Condition:
    @staticmethod
    def range(
        suits: _SuitTerms,
        shapes: _ShapeTerms,
        derived: Sequence[tuple[_SuitTerms, _ShapeTerms, Sequence[int]]],
        low: int,
        high: int,
        inside: bool,
        /,
    ) -> Condition:
        """A derived term is a sum of its own, and a value for each of its totals from 0."""
    @staticmethod
    def all_of(parts: Sequence[Condition], /) -> Condition: ...
    @staticmethod
    def any_of(parts: Sequence[Condition], /) -> Condition: ...
    @staticmethod
    def box(count: int, least: int, most: int, /) -> Condition:
        """On one hand. `count` is a place in `Counted`, of cpp/dealing/counted.hpp."""
    @staticmethod
    def asking(question: Callable[[list[int]], bool], /) -> Condition:
        """Never give it to a part of the core that lets go of the GIL."""
    def at(self, seat: int, /) -> Condition:
        """A condition on one hand, asked of a seat."""
    def fits(self, hand: int, /) -> bool: ...
    def holds(self, hands: Sequence[int], /) -> bool: ...
    def holds_each(self, hands: NDArray[np.uint64], /) -> NDArray[np.bool_]: ...

class Program:
    """Arithmetic on deals; cpp/dealing/program.hpp has the steps. `tricks` is (n, 20), with -1 where not known."""

    def __init__(
        self,
        steps: Sequence[tuple[int, int, int, int]],
        outputs: Sequence[int],
        holdings: Sequence[HoldingTable],
        shapes: Sequence[ShapeTable],
        /,
    ) -> None: ...
    def sift_shuffled(self, known: Sequence[int], seed: int, first_block: int, blocks: int, /) -> _Sifted: ...
    def sift(self, hands: NDArray[np.uint64], tricks: NDArray[np.int8] | None, /) -> _Sifted: ...
    def add_up(
        self, hands: NDArray[np.uint64], tricks: NDArray[np.int8] | None, sizes: Sequence[int], /
    ) -> list[NDArray[np.int64]]:
        """For each output, how often it took each value below its size; or, for a size of 0, its sum."""

class Dealer:
    def __init__(
        self,
        known: Sequence[int],
        requirements: Sequence[tuple[Condition, str]],
        programs: Sequence[Program],
        last_test: Callable[[list[int]], bool] | None,
        /,
    ) -> None:
        """`known` is the cards given to each seat. Each requirement comes with its words, for errors."""
    def deal(self, source: int | Sequence[int], first: int, count: int, threads: int, /) -> NDArray[np.uint64]:
        """(count, 4): the deals numbered from `first`. The source is a seed, or a secret key of eight 32-bit words."""
    def attempts(self, seed: int, first: int, count: int, /) -> _Sifted:
        """One try from each of the streams numbered from `first`."""
    def share(self) -> float:
        """Of the deals with the known cards, the share from which tries are drawn."""
    def tries(self) -> int:
        """Roughly how many a deal takes, as far as a short trial can see."""

def share(known: Sequence[int], condition: Condition, steps: int, /) -> float | None:
    """Of the deals with the known cards, the share that fits; or None, if counting takes more than `steps`."""
