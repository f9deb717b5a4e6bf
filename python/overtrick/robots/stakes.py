"""What each number of tricks is worth to the side that is choosing a card."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from overtrick.model import View
from overtrick.scoring import imps, score

# At the first trick, how often a declarer takes a trick more than double dummy, and how often one fewer.
_DECLARER_VARIES = 0.25
# Before dummy is seen, the chance of beating the contract is also the noisier figure, and tricks the surer guide.
_BLURS_OF_THE_LEAD = 4
_BESIDE_A_GOAL = 0.002  # the worth of any trick


class Stakes:
    """`worth[n]` is the value of n more tricks for the side to play: IMPs, points at rubber, or tricks."""

    def __init__(self, view: View, scoring: str, goal: int | None = None) -> None:
        """With a `goal`, in tricks for the side over the whole deal, reaching it is worth 1 and little else counts."""
        assert view.contract is not None and view.declarer is not None
        self.declares = view.turn.side == view.declarer.side
        self.left = 13 - len(view.played) // 4
        self.won = view.declarer_tricks if self.declares else 13 - self.left - view.declarer_tricks
        needed = view.contract.tricks_needed
        self.needed = (needed if self.declares else 14 - needed) - self.won  # more tricks, to make or to beat it
        scores = [score(view.contract, tricks, view.vulnerable.includes(view.declarer)) for tricks in range(14)]
        by_total = np.concatenate([[0.0], np.cumsum(_steps(np.diff(scores).tolist(), scoring))])
        if not self.declares:
            for _ in range(1 if view.played else _BLURS_OF_THE_LEAD):
                by_total = _blurred(by_total, _DECLARER_VARIES * (self.left - 1) / 12)
            by_total = -by_total[::-1]
        if goal is not None:
            self.needed, by_total = goal - self.won, (np.arange(14) >= goal) + _BESIDE_A_GOAL * np.arange(14)
        self.worth: NDArray[np.float64] = by_total[np.minimum(self.won + np.arange(14), 13)]
        # Later in a line, only the goal counts: an overtrick that exists double dummy would lure it from a sure way.
        self.worth_later = self.worth if goal is None else np.floor(self.worth)
        self.least_step, self.greatest_step = float(np.diff(by_total).min()), float(np.diff(by_total).max())


def _steps(points: list[int], scoring: str) -> list[int]:
    """Each trick is scored against a table that took one fewer."""
    return {"imps": [imps(step) for step in points], "rubber": points, "matchpoints": [1] * 13}[scoring]


def _blurred(worth: NDArray[np.float64], share: float) -> NDArray[np.float64]:
    """Declarer does not see the cards, so a trick that would not beat the contract double dummy still may."""
    padded = np.concatenate([[2 * worth[0] - worth[1]], worth, [2 * worth[-1] - worth[-2]]])
    return np.asarray((1 - 2 * share) * worth + share * (padded[:-2] + padded[2:]))
