from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import Pool
from .dealing import Condition

_Progress = Callable[[int], object] | None

LAYOUTS_PER_WALK: int
LAYERS: list[int]
FITS: int
STRENGTHS: int
UNLIMITED_ENTRIES: int

_Round = tuple[int, int, int, int, int, int]

def suit_lines(
    hands: Sequence[int], missing: int, entries: Sequence[int], vacant: Sequence[int], /
) -> tuple[list[tuple[int, float]], list[tuple[int, list[int], list[list[_Round]]]]]: ...
def suit_starts(hands: Sequence[int], missing: int, aim: int, /) -> list[tuple[int, int, float]]: ...
def fit_and_strength(one: int, other: int, strain: int, /) -> tuple[int, int]: ...
def feature_counts() -> list[tuple[int, int]]: ...

class Calls:
    def __init__(self, dealer: int, calls: Sequence[int], heard: bool, /) -> None: ...

class Record:
    def __init__(self, seen: Sequence[int], strain: int, declarer: int, played: Sequence[int], /) -> None: ...
    def kind_of_slip(self) -> int: ...
    def habits(self, calls: Calls, /) -> dict[int, float]: ...
    def signal(self, suit: int, upside_down: bool, /) -> tuple[int, int, bool, bool]: ...
    def features(self, calls: Calls, /) -> tuple[NDArray[np.uint16], NDArray[np.uint16]]: ...
    def sure_tricks(self, claimant: int, /) -> int: ...

class Belief:
    def __init__(
        self,
        record: Record,
        cells: Sequence[ArrayLike],
        holdings: Sequence[ArrayLike],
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

class Trial:
    def __init__(self, belief: Belief, /) -> None: ...
    def add(self, pool: Pool, hands: NDArray[np.uint64], progress: _Progress, /) -> None: ...
    def solve(self, pool: Pool, cards: int, count: int, progress: _Progress, /) -> None: ...
    def play_out(
        self,
        pool: Pool,
        cards: int,
        count: int,
        choosers: int,
        worth: Sequence[float],
        effort: float,
        progress: _Progress,
        /,
    ) -> list[tuple[NDArray[np.int8], NDArray[np.float32], NDArray[np.int8]]]: ...
    def values(self) -> NDArray[np.int8]: ...
    def weights(self) -> NDArray[np.float64]: ...
    def nodes(self) -> int: ...
