"""Where a script's deals come from. A supply is a series of tasks, which any thread may run."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from math import log1p
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick._core import dealing as core
from overtrick.model import BridgeError
from overtrick.model.holdings import PACK_BITS

from ..dealer import Dealer
from .condition import Script
from .programs import Hands
from .reading import MOST_GENERATED

_STEPS_IN_A_TASK = 30_000_000  # some milliseconds' work, so that Ctrl-C is heard
_MOST_BLOCKS = 256
_LARGEST_SHARE_TO_WEIGHT = 1 / 50  # a weighted try costs as much as some tens of shuffles
# Changing either of these changes the deals that seeds give.
_BLOCKS_BEFORE_WEIGHTING = 1 << 16
_WEIGHTED_TRIES = 4096

# The seats from which North, East, South and West take their hands, in each version of a deal.
SWAPS = {
    2: [(0, 1, 2, 3), (0, 3, 2, 1)],
    3: [(0, 1, 2, 3), (0, 3, 2, 1), (0, 3, 1, 2), (0, 1, 3, 2), (0, 2, 3, 1), (0, 2, 1, 3)],
}


class Found(NamedTuple):
    """The deals that passed the condition's gates, and their places among so many `generated`."""

    hands: Hands
    places: NDArray[np.int64]
    generated: int


Task = Callable[[], Found]


def shuffled(script: Script, seed: int, swapping: int) -> Iterator[Task]:
    known, gates = script.reading.known, script.programs.gates
    if swapping or script.reading.lengths:
        yield from _dealt_whole(script, seed, swapping)
        return

    def shuffle(first: int, blocks: int) -> Found:
        return Found(*gates.sift_shuffled(known, seed, first, blocks)[:2], blocks * core.BLOCK_SIZE)

    for first, blocks in _growing(script):
        if first == _BLOCKS_BEFORE_WEIGHTING:
            yield from _weighted(script, seed)
        yield partial(shuffle, first, blocks)


def _growing(script: Script) -> Iterator[tuple[int, int]]:
    """Runs of blocks, short at first, for a script that soon has enough. Their lengths are powers of two."""
    steps = len(script.programs.graph.steps) * core.BLOCK_SIZE
    most, first = min(1 << (_STEPS_IN_A_TASK // steps // 2).bit_length(), _MOST_BLOCKS), 0
    while True:
        yield first, (blocks := min(max(first, 1), most))
        first += blocks


def _weighted(script: Script, seed: int) -> Iterator[Task]:
    """For a rare condition, only the deals that might fit; or no tasks, if that would not pay.

    The sampler knows exactly what share of all deals it draws from. So the number of others that a shuffle would have
    thrown away between two tries is drawn too, and the deals generated and produced are distributed as before.
    """
    dealer = None
    with suppress(BridgeError):  # no deal fits
        dealer = core.Dealer(script.reading.known, script.requirements(), [script.programs.gates], None)

    def attempt(first: int) -> Found:
        if dealer is None:
            return Found(np.empty((0, 4), np.uint64), np.empty(0, np.int64), MOST_GENERATED)
        chances = ((np.random.PCG64([seed, first]).random_raw(_WEIGHTED_TRIES) >> 11) + 1) / 2**53
        gaps = np.floor(np.log(chances) / log1p(-dealer.share())) + 1
        ends = np.minimum(np.cumsum(gaps), 2 * MOST_GENERATED).astype(np.int64)
        hands, tries, _ = dealer.attempts(seed, first, _WEIGHTED_TRIES)
        return Found(hands, ends[tries] - 1, int(ends[-1]))

    if dealer is None or dealer.share() <= _LARGEST_SHARE_TO_WEIGHT:
        yield from (partial(attempt, first) for first in count(0, _WEIGHTED_TRIES))


def _dealt_whole(script: Script, seed: int, swapping: int) -> Iterator[Task]:
    dealer = Dealer(script.implied, seed, threads=1)

    def deal(first: int, blocks: int) -> Found:
        hands = dealer.deal(first * core.BLOCK_SIZE, blocks * core.BLOCK_SIZE)
        return _sifted(script, hands[:, SWAPS[swapping]].reshape(-1, 4) if swapping else hands)

    return (partial(deal, first, blocks) for first, blocks in _growing(script))


def _sifted(script: Script, hands: Hands) -> Found:
    return Found(*script.programs.gates.sift(np.ascontiguousarray(hands), None)[:2], len(hands))


def given(script: Script, batches: Iterable[Hands]) -> Iterator[Task]:
    """These deals, but for any that go against the `predeal`."""
    known, lengths = np.array(script.reading.known, np.uint64), script.reading.lengths
    sizes = np.array([holding.bit_count() for holding in range(1 << 13)])
    for hands in batches:
        fitting = (hands & known == known).all(axis=1)
        for (seat, suit), cards in lengths.items():
            fitting &= sizes[hands[:, seat] >> np.uint64(16 * suit) & np.uint64(0x1FFF)] == cards
        yield partial(_sifted, script, hands[fitting])


def every_layout(script: Script) -> Iterator[Hands]:
    """Each way to share the cards that are not predealt between the two seats that have room."""
    known = script.reading.known
    open_seats = [seat for seat, hand in enumerate(known) if hand.bit_count() < 13]
    if len(open_seats) != 2:
        raise BridgeError(f"{script.reading.name}: to go through every layout, predeal exactly two whole hands")
    first, second = open_seats
    rest = PACK_BITS ^ sum(known)
    cards = [1 << bit for bit in range(64) if rest >> bit & 1]
    lower, upper = _subsets_by_size(cards[:13]), _subsets_by_size(cards[13:])
    for size, lows in lower.items():
        highs = upper.get(13 - known[first].bit_count() - size, lows[:0])
        for start in range(0, len(highs), 16):
            taken = (highs[start : start + 16, None] | lows).ravel()
            hands = np.tile(np.array(known, np.uint64), (len(taken), 1))
            hands[:, first] |= taken
            hands[:, second] |= taken ^ np.uint64(rest)
            yield hands


def _subsets_by_size(cards: list[int]) -> dict[int, Hands]:
    subsets = [0]
    for card in cards:
        subsets += [subset | card for subset in subsets]
    sizes = range(len(cards) + 1)
    return {size: np.array([one for one in subsets if one.bit_count() == size], np.uint64) for size in sizes}
