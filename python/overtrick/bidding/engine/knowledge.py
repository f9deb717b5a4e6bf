"""What is known of one seat from its calls."""

from __future__ import annotations

from functools import cache

from overtrick._core.bidding import Judge, Shown
from overtrick._core.dealing import Condition
from overtrick.dealing.cells import MOST_HCP, ROW, real_cells


class Knowledge:
    """`cells` bounds the seat's points and shape for certain. The figures are those of some hands that would have
    made its calls, so they reflect all else that it has shown or denied. Lists are by suit."""

    __slots__ = (
        *("aces", "ceiling", "cells", "floor", "hcp", "length", "most", "most_aces"),
        *("profile", "shown", "spread", "stopper", "sure"),
    )

    def __init__(
        self, earlier: Knowledge | None, rules: list[tuple[Condition, bool]], judge: Judge | None, call: int, cells: int
    ) -> None:
        """After one more call. Each of `rules` comes with whether it gives that call."""
        self.cells = cells
        packed = cells.to_bytes(ROW * (MOST_HCP + 1) // 8, "little")
        self.shown: Shown = Shown(
            earlier.shown if earlier else None, rules, judge, call, packed, call + cells.bit_count()
        )
        self.profile = self.shown.profile
        figures = self.profile.figures()
        self.hcp, self.spread, self.floor, self.ceiling, self.aces, self.most_aces = figures[:6]
        self.length, self.sure, self.most, self.stopper = figures[6:]


@cache
def nothing_known() -> Knowledge:
    return Knowledge(None, [(Condition.all_of([]), True)], None, 0, real_cells())
