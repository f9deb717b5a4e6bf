"""The tricks that some cards took in some layouts, and what can be said of them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from overtrick.model import Card
from overtrick.model.means import Mean

from .decisions import Option
from .stakes import Stakes


class Outcomes:
    """`tricks` has a row for each layout and a column for each `Card.number`, as the core gives them."""

    def __init__(self, tricks: NDArray[np.int8], weights: NDArray[np.float64], cards: Sequence[Card], stakes: Stakes):
        self.cards, self._stakes = list(cards), stakes
        self._tricks = {card: tricks[:, card.number] for card in cards}
        self._worth = {card: stakes.worth[taken] for card, taken in self._tricks.items()}
        self._shares = weights / weights.sum()
        self.best = max(cards, key=lambda card: round(self._mean(self._worth[card]), 9))

    def __len__(self) -> int:
        return len(self._shares)

    def _mean(self, values: NDArray[np.float64] | NDArray[np.int8] | NDArray[np.bool_]) -> float:
        return float((self._shares * values).sum())

    def _success(self, card: Card) -> float:
        return min(self._mean(self._tricks[card] >= self._stakes.needed), 1.0)

    def gap(self, card: Card) -> tuple[float, float]:
        """How far a card is behind the best, on the same layouts; and the standard error."""
        gap = Mean.of(self._worth[self.best] - self._worth[card], self._shares)
        return gap.value, gap.error if len(self) > 1 else 0.0

    def ever_beats_best(self, card: Card) -> bool:
        return bool((self._tricks[card] > self._tricks[self.best]).any())

    def option(self, card: Card) -> Option:
        gap, error = self.gap(card)
        return Option(card, self._stakes.won + self._mean(self._tricks[card]), self._success(card), 0.0 - gap, error)

    def option_beside(self, card: Card, best: Option) -> Option:
        """`option`, moved by as much as more layouts have moved the best card's figures."""
        gap, error = self.gap(card)
        assert best.tricks is not None and best.success is not None
        tricks = best.tricks + self._mean(self._tricks[card] - self._tricks[self.best])
        success = best.success + self._success(card) - self._success(self.best)
        return Option(card, tricks, min(max(success, 0.0), 1.0), best.score - gap, error)
