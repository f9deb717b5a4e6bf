"""Declarer's second look: whether the card that is best double dummy leaves him a guess that another avoids."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from overtrick._core import Pool
from overtrick.model import Card

from .deadlines import OutOfTime
from .decisions import Option
from .equals import mask_of
from .outcomes import Outcomes
from .style import Style
from .trials import Trial

# The layouts to plan over, by the tricks left. With more tricks, too few can be afforded to hide a guess in.
_LAYOUTS = {
    "normal": {11: 32, 10: 56, 9: 80, 8: 128, 7: 192, **dict.fromkeys(range(3, 7), 256)},
    "strong": {12: 48, 11: 96, 10: 160, 9: 256, **dict.fromkeys(range(3, 9), 512)},
}
_EFFORT = {"normal": 20_000, "strong": 200_000}
_RIVALS = {"normal": 4, "strong": 7}

# Another line must gain this share of an overtrick, and this many standard errors.
_WORTHWHILE, _SURE = 0.25, 1.0


def better_line(trial: Trial, card: Card, figures: Sequence[Option], style: Style, pool: Pool) -> Outcomes | None:
    """The cards compared without sight of the defenders' hands, if that shows one to be clearly better."""
    try:
        return _better_line(trial, card, figures, style, pool)
    except OutOfTime:
        return None


def _better_line(trial: Trial, card: Card, figures: Sequence[Option], style: Style, pool: Pool) -> Outcomes | None:
    count = min(_LAYOUTS[style.level].get(trial.stakes.left, 0), len(trial.hands))
    if not count or trial.deadline.passed:
        return None
    stakes, weights = trial.stakes, trial.weights()[:count]
    hands, places = np.unique(trial.hands[:count], axis=0, return_inverse=True)
    shares = np.bincount(places.ravel(), weights).tolist()

    def plan(cards: list[Card], effort: int) -> NDArray[np.int8]:
        planned = trial.sampler.record.plan(
            pool, hands, shares, mask_of(cards), stakes.worth.tolist(), effort, trial.deadline.watch()
        )
        return planned[places.ravel()]

    least = _WORTHWHILE * stakes.least_step
    hoped, got = (stakes.worth[tricks[:count, card.number]] for tricks in (trial.tricks, plan([card], 0)))
    rivals = _rivals(card, figures, float(np.average(hoped - got, weights=weights)) - least)[: _RIVALS[style.level]]
    if not rivals or trial.deadline.passed:
        return None
    outcomes = Outcomes(plan([card, *rivals], _EFFORT[style.level]), weights, [card, *rivals], stakes)
    gap, error = outcomes.gap(card)
    return outcomes if gap > max(least, _SURE * error) else None


def _rivals(card: Card, figures: Sequence[Option], room: float) -> list[Card]:
    """The cards within `room` of the best double dummy. Each suit's best come first, as they differ the most."""
    close = sorted((option for option in figures if -option.score < room), key=lambda option: -option.score)
    cards = [card, *(Card(option.action) for option in close if option.action is not card)]
    rank_in_suit = {one: sum(other.suit is one.suit for other in cards[:index]) for index, one in enumerate(cards)}
    return sorted(cards[1:], key=rank_in_suit.__getitem__)
