"""The solver's splits as a book would list them, with small cards as x."""

from __future__ import annotations

from collections.abc import Sequence
from math import comb, prod
from typing import NamedTuple

from overtrick.model.holdings import SUIT_BITS, holding_texts

from ..ranks import above, below, runs_in, top


class SuitSplit(NamedTuple):
    """A way for the missing cards to lie with `west` and `east`, and its `chance`.

    An `x` is a card whose rank matters to no line, and `ways` counts the layouts that differ only in such cards or in
    touching ones.
    """

    west: str
    east: str
    ways: int
    chance: float


def with_tens(holding: int) -> str:
    return holding_texts()[holding].replace("T", "10")


def shown_splits(
    ours: int, splits: Sequence[tuple[int, float]], results: Sequence[Sequence[int]]
) -> tuple[tuple[SuitSplit, ...], list[int]]:
    """The splits that can arise, West's longest first; and the number of one that each stands for."""
    missing = SUIT_BITS & ~ours
    runs = runs_in(missing, ours)
    for small in (*(below(missing, top(run) + 1) for run in reversed(runs)), 0):
        alike: dict[tuple[int, int], list[int]] = {}
        for number, (west, chance) in enumerate(splits):
            if chance:
                alike.setdefault((west.bit_count(), west & ~small), []).append(number)
        if all(len({tricks[number] for number in group}) == 1 for group in alike.values() for tricks in results):
            break
    if small.bit_count() == 1 and not above(ours, top(small)):
        small = 0  # a lone card that is the suit's highest deserves its name

    def text(held: int) -> str:
        return with_tens(held & ~small) + "x" * (held & small).bit_count()

    shown, numbers = [], []
    for _, group in sorted(alike.items(), reverse=True):
        west = splits[group[0]][0]
        ways = prod(comb(run.bit_count(), (run & west).bit_count()) for run in (small, *(run & ~small for run in runs)))
        shown.append(SuitSplit(text(west), text(missing & ~west), ways, sum(splits[number][1] for number in group)))
        numbers.append(group[0])
    return tuple(shown), numbers
