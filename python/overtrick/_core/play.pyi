from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import Pool
from .dealing import Condition

_Progress = Callable[[int], object] | None

LAYOUTS_PER_WALK: int
FITS: int
STRENGTHS: int
UNLIMITED_ENTRIES: int

_Round = tuple[int, int, int, int, int, int]

def suit_lines(
    hands: Sequence[int], missing: int, entries: Sequence[int], vacant: Sequence[int], /
) -> tuple[list[tuple[int, float]], list[tuple[int, list[int], list[list[_Round]]]]]: ...
def suit_starts(hands: Sequence[int], missing: int, /) -> list[tuple[int, int, int, float]]: ...

class Calls:
    def __init__(self, bidders: Sequence[int], is_slam: bool, /) -> None: ...

class Record:
    def __init__(self, seen: Sequence[int], strain: int, declarer: int, played: Sequence[int], /) -> None: ...
    def appraise(
        self, pool: Pool, hands: NDArray[np.uint64], cards: int, progress: _Progress, /
    ) -> NDArray[np.int8]: ...
    def slips(
        self, pool: Pool, hands: NDArray[np.uint64], first: int, progress: _Progress, /
    ) -> NDArray[np.uint64]: ...
    def plan(
        self,
        pool: Pool,
        hands: NDArray[np.uint64],
        weights: Sequence[float],
        cards: int,
        worth: Sequence[float],
        effort: float,
        progress: _Progress,
        /,
    ) -> NDArray[np.int8]: ...
    def foresee(
        self,
        pool: Pool,
        calls: Calls,
        hands: NDArray[np.uint64],
        cards: Sequence[int],
        worth: Sequence[float],
        progress: _Progress,
        /,
    ) -> list[float]: ...
    def habits(self, calls: Calls, /) -> dict[int, float]: ...
    def signal(self, suit: int, upside_down: bool, /) -> tuple[int, int, bool, bool]: ...
    def traits(self, calls: Calls, /) -> list[dict[int, list[int]]]: ...
    def sure_tricks(self, claimant: int, /) -> int: ...

class Belief:
    def __init__(
        self,
        record: Record,
        cells: Sequence[ArrayLike],
        hints: Sequence[tuple[Condition, float]],
        partnership: ArrayLike,
        calls: Calls,
        agreed_leads: ArrayLike,
        keeps_to_leads: float,
        keeps_to_signals: float,
        upside_down: bool,
        /,
    ) -> None: ...
    def draw(
        self, pool: Pool, seed: int, first_walk: int, count: int, starts: Sequence[Sequence[int]], /
    ) -> NDArray[np.uint64]: ...
    def weigh(self, hands: NDArray[np.uint64], /) -> list[float]: ...

class Planner:
    def __init__(self, belief: Belief, needs: int, slip_odds: float, seed: int, /) -> None: ...
    def play_out(
        self, pool: Pool, hands: NDArray[np.uint64], card: int, suit: int, progress: _Progress, /
    ) -> list[tuple[list[int], bool]]: ...
    def choices_made(self) -> int: ...
