"""What one ending gains over another in a layout, by double-dummy tricks."""

from __future__ import annotations

from collections.abc import Iterable
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from overtrick.bidding.judgement.stakes import declarers_score, punished
from overtrick.model import Seat, Strain, View
from overtrick.scoring import imps
from overtrick.solver.pools import borrowed

from ..deadlines import Deadline
from ..style import Style
from .rollouts import Ending

Cell = tuple[int, Strain, Seat]  # a layout's row, the strain and the declarer


class Gains:
    def __init__(self, view: View, style: Style, layouts: NDArray[np.uint64]) -> None:
        self._view, self._style, self._layouts = view, style, layouts
        self._tricks: dict[Cell, int] = {}

    def solve(self, endings: Iterable[tuple[int, Ending]], deadline: Deadline) -> None:
        """Find the tricks of these endings, each in its layout, in one batch."""
        wanted = {
            (row, ending.contract.strain, ending.declarer)
            for row, ending in endings
            if ending.contract.strain is not None and ending.declarer is not None
        }
        if cells := sorted(wanted - self._tricks.keys()):
            tricks = declarers_tricks(self._layouts, cells, self._style.threads, deadline)
            self._tricks.update(zip(cells, tricks, strict=True))

    def over(self, row: int, ending: Ending, other: Ending) -> float:
        """For our side, in IMPs, a share of a top or points. Both must be solved, unless they are the same."""
        if ending == other:
            return 0
        pairs = zip(self._scores(row, ending), self._scores(row, other), strict=True)
        return fmean(_compared(ours - theirs, self._style.scoring) for ours, theirs in pairs)

    def _scores(self, row: int, ending: Ending) -> list[int]:
        """As bid; and doubled if two or more down, as a keener opponent than the roll-outs' would."""
        contract, declarer = ending
        if contract.strain is None or declarer is None:
            return [0, 0]
        ours = declarer.side == self._view.seat.side
        tricks, vulnerable = self._tricks[row, contract.strain, declarer], self._view.vulnerable.includes(declarer)
        scoring = "rubber" if self._style.scoring == "rubber" else "imps"
        part_score = (self._style.system if ours else self._style.opponents).part_score
        return [
            round(declarers_score(each, tricks, vulnerable, scoring, part_score)) * (1 if ours else -1)
            for each in (contract, punished(contract, tricks))
        ]


def _compared(difference: int, scoring: str) -> float:
    if scoring == "matchpoints":
        return ((difference > 0) - (difference < 0)) / 2
    return imps(difference) if scoring == "imps" else difference


def declarers_tricks(
    layouts: NDArray[np.uint64], cells: list[Cell], threads: int | None, deadline: Deadline
) -> list[int]:
    hands = layouts[[row for row, _, _ in cells]]
    strains = np.array([strain.number for _, strain, _ in cells], dtype=np.int8)
    leaders = np.array([declarer.left.number for _, _, declarer in cells], dtype=np.int8)
    with borrowed(threads, None) as pool:
        defenders = pool.tricks(
            hands, strains, leaders, np.full((len(cells), 3), -1, dtype=np.int8), deadline.watch(len(cells))
        )
    return [13 - tricks for tricks in defenders.tolist()]
