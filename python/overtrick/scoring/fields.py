"""The ways to compare one score with the others on its board."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from itertools import accumulate

from overtrick.model.travellers import MATCHPOINTS

from .comparisons import imps

_IMP_STEPS = [bisect_left(range(5000), count, key=imps) for count in range(1, 25)]  # the least difference for each


class Scores:
    """One direction's scores on a board, each with the number of tables that had it."""

    def __init__(self, counts: Counter[int], scoring: str) -> None:
        self._scoring, self._scores = scoring, sorted(+counts)
        self._below = [0, *accumulate(counts[score] for score in self._scores)]
        self._count = self._below[-1]
        self.datum = self._datum(counts) if self._count and scoring.startswith("butler") else None

    def _datum(self, counts: Counter[int]) -> int:
        """What a Butler compares with: an average to the nearest 10, with halves away from zero."""
        total, count = sum(score * counts[score] for score in self._scores), self._count
        if self._scoring == "butler-median":
            total, count = self._in_place((count - 1) // 2) + self._in_place(count // 2), 2
        elif self._scoring == "butler-2" and count > 2:
            total, count = total - self._scores[0] - self._scores[-1], count - 2
        return int(math.copysign((abs(total) + 5 * count) // (10 * count) * 10, total))

    def _in_place(self, place: int) -> int:
        return self._scores[bisect_right(self._below, place) - 1]

    def _margin(self, score: int, gap: int) -> int:
        """How many scores it beats by `gap` or more, less how many beat it so."""
        beaten = self._below[bisect_right(self._scores, score - gap)]
        return beaten - (self._count - self._below[bisect_left(self._scores, score + gap)])

    def value(self, score: int, tables: int = 0) -> float:
        """What one of the scores earns: IMPs, or a percentage that is factored up to a field of `tables`."""
        if self.datum is not None:
            return imps(score - self.datum)
        if self._scoring != MATCHPOINTS:
            return sum(self._margin(score, gap) for gap in _IMP_STEPS) / max(self._count - 1, 1)
        # Neuberg's formula: the result keeps its margin over the average, in proportion to the field.
        tables = max(tables, self._count)
        return 50 + 50 * self._margin(score, 1) * tables / (self._count * max(tables - 1, 1))
