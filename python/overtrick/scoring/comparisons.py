"""Duplicate scores compared: IMPs, matchpoints and victory points."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import lru_cache
from typing import overload

from overtrick._core import scoring as core
from overtrick.model.values import items, whole_number

from .columns import Answers, Column, is_column, whole_numbers

_GOLDEN = (math.sqrt(5) - 1) / 2
_BEYOND_THE_SCALE = 10_000


@overload
def imps(difference: int) -> int: ...
@overload
def imps(difference: Column) -> Answers: ...
def imps(difference: int | Column) -> int | Answers:
    """A difference in points as IMPs, with its sign; or an array of differences as an array of IMPs."""
    what = "a difference in points"
    if not is_column(difference):
        return core.imps(max(-_BEYOND_THE_SCALE, min(whole_number(difference, what), _BEYOND_THE_SCALE)))
    differences = whole_numbers(difference, what)
    if differences.dtype == "uint64":
        differences = differences.clip(0, _BEYOND_THE_SCALE)
    return core.imp_rows(differences.astype("int64").ravel()).reshape(differences.shape)


def matchpoints(scores: Iterable[int]) -> list[int]:
    """For each of one direction's scores on a board: 2 for each that it beats, and 1 for each that it ties."""
    checked = [whole_number(score, "a score") for score in items(scores, "scores")]
    ranked = sorted(checked)
    return [bisect_left(ranked, score) + bisect_right(ranked, score) - 1 for score in checked]


def victory_points(margin: int, boards: int) -> tuple[float, float]:
    """The WBF continuous 20-point scale: for the team that leads by `margin` IMPs, and for its opponents."""
    margin = whole_number(margin, "a margin in IMPs")
    scale = _winners_hundredths(whole_number(boards, "boards", 1, 1000))
    won = scale[min(abs(margin), len(scale) - 1)]
    ours = won if margin >= 0 else 2000 - won
    return ours / 100, (2000 - ours) / 100


@lru_cache(maxsize=32)
def _winners_hundredths(boards: int) -> list[int]:
    blitz = 15 * math.sqrt(boards)
    shares = ((1 - _GOLDEN ** (3 * margin / blitz)) / (1 - _GOLDEN**3) for margin in range(math.ceil(blitz) + 1))
    scale = [min(round(1000 + 1000 * share), 2000) for share in shares]
    # Rounding can make an IMP worth more than the one before it. The WBF raises the entry between them.
    while dips := [at for at in range(1, len(scale) - 1) if 2 * scale[at] < scale[at - 1] + scale[at + 1]]:
        scale[dips[0]] += 1
    return scale
