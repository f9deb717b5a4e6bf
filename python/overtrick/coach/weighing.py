"""What a study of the hidden cards says about reaching a goal."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from overtrick.model import Card, Deal, View
from overtrick.robots.cards import Study, study_cards
from overtrick.robots.style import Style

Progress = Callable[[int], object] | None

# A line is wrong if it reaches the goal this much less often, and by more than the luck of the draw.
MARGIN = 0.05
# Between two lines that win on different layouts, shorter odds than these are a guess.
_GUESS = 2.5
# The layouts at trick one, their growth with each trick as they get cheaper, and the most.
_GLANCE, _THOROUGH = (24, 1.5, 160), (128, 1.3, 400)


def _sized(view: View, style: Style, at_first: int, growth: float, most: int) -> Style:
    return replace(style, samples=min(round(at_first * growth ** (len(view.played) // 4)), most))


def glance(view: View, style: Style, progress: Progress = None) -> Study:
    """Every card double dummy, on a few layouts that are not those of a thorough study."""
    few = replace(_sized(view, style, *_GLANCE), seed=style.seed ^ 1)
    return study_cards(view, few, give_up=False, play_out=False, progress=progress)


def thorough(
    view: View, style: Style, cards: Iterable[Card], progress: Progress = None, goal: int | None = None
) -> Study:
    """These cards are also played out without sight of the hidden ones, so that putting off a guess gains nothing."""
    return study_cards(view, _sized(view, style, *_THOROUGH), keep=cards, give_up=False, goal=goal, progress=progress)


def chance(study: Study, card: Card, goal: int) -> float:
    """Double dummy."""
    return float(study.weights @ (study.tricks(card) >= goal))


def edge(study: Study, card: Card, other: Card, goal: int) -> float:
    """How much more often `card` reaches the goal; nothing unless it is clearly the better, and more than a guess."""
    found = study.compare(card, other)
    ours, theirs = found.tricks >= goal, found.other_tricks >= goal
    gains, losses = float(found.weights @ (ours & ~theirs)), float(found.weights @ (theirs & ~ours))
    return gains - losses if gains >= _GUESS * losses and study.clearly_better(card, other) else 0.0


def layout_like(
    deal: Deal, study: Study, goal: int, succeeding: Iterable[Card], failing: Card | None = None
) -> Deal | None:
    """Of the study's plausible layouts on which those cards succeed and fail, the one nearest to `deal`."""
    fits = np.logical_and.reduce([study.tricks(card) >= goal for card in succeeding])
    if failing:
        fits &= study.tricks(failing) < goal
    if not fits.any():
        return None
    plausible = study.layouts[fits & (study.weights >= study.weights[fits].max() / 2)].tolist()

    def cards_in_place(hands: list[int]) -> int:
        return sum((hand & dealt).bit_count() for hand, dealt in zip(hands, deal.bits, strict=True))

    return Deal.from_bits(max(plausible, key=cards_in_place))
