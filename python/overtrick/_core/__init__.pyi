"""The compiled core. A hand is 64 bits: bit 16 * suit + rank, with clubs 0 and the two 0. A card is its bit's number.

Seats are N E S W from 0, strains C D H S NT from 0. Every argument is checked, and a fault is a BridgeError.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from . import dealing as dealing
from . import play as play
from . import scoring as scoring

MIN_MEMORY: int
DEFAULT_MEMORY: int

def cpu_paths() -> list[str]:
    """The paths this CPU can run, from "baseline" to the fastest."""

class Pool:
    """Workers with a solver each. One call at a time; threads live only during a call, and a call starts from nothing.

    Positions are four arrays: `hands` (n, 4), the unplayed cards; `strains` (n,); `leaders` (n,); and `tricks` (n, 3),
    the cards on the table from the leader, padded with -1. Results count tricks from here for the side to play.
    `progress` is called on the calling thread, many times a second, with the number of items finished.
    """

    def __init__(self, threads: int, memory: int, path: str) -> None:
        """`memory` is the most bytes that each worker's solver may hold."""
    @property
    def nodes(self) -> int:
        """Nodes that the last call visited."""
    @property
    def memory_used(self) -> int:
        """The most bytes that the last call's solvers held, added up."""
    def tables(
        self, hands: NDArray[np.uint64], progress: Callable[[int], object] | None = None, strains: list[int] = ...
    ) -> NDArray[np.int8]:
        """(n, strains, 4): declarer's tricks, by default all five. Endings with equal hands are solved as endings."""
    def tricks(
        self,
        hands: NDArray[np.uint64],
        strains: NDArray[np.int8],
        leaders: NDArray[np.int8],
        tricks: NDArray[np.int8],
        progress: Callable[[int], object] | None = None,
    ) -> NDArray[np.int8]:
        """(n,): the most tricks that the side to play can take."""
    def card_values(
        self,
        hands: NDArray[np.uint64],
        strains: NDArray[np.int8],
        leaders: NDArray[np.int8],
        tricks: NDArray[np.int8],
        progress: Callable[[int], object] | None = None,
    ) -> NDArray[np.int8]:
        """(n, 52): the value of card 13 * suit + rank, or -1 where it cannot be played."""
    def can_take(self, hands: list[int], strain: int, leader: int, trick: list[int], target: int) -> bool: ...
    def optimal_line(self, hands: list[int], strain: int, leader: int, trick: list[int]) -> list[int]:
        """Every remaining card, in an order in which nobody gives up a trick."""
