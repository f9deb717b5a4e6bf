"""What each card leads to in the layouts that fit a view, and which card to play."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick.model import Card, IllegalError, View
from overtrick.model.means import Mean
from overtrick.solver.pools import borrowed

from ..deadlines import Deadline
from ..decisions import Option
from ..declarer import better_line
from ..equals import listed, touching_cards
from ..naturalness import most_natural, plays_in
from ..outcomes import Outcomes
from ..rules import among_equals
from ..slips_ahead import more_testing_card
from ..style import Style
from ..trials import Trial

# The layouts in the first round and at most, by the tricks left. Each trick played makes a layout 2.5 times cheaper.
_NORMAL_SAMPLES = {13: (48, 320), 12: (64, 400), 11: (96, 640), 10: (160, 896)}
_LATER_SAMPLES = (256, 1024)
_STRONG = 4
_SURE = 2.0  # standard errors
_UNSEEN = 0.7  # layouts with the largest swing, counted into each error: the one that matters may not have been drawn
# A defender keeps to the agreed card unless another is better by this share of a trick.
_PRICE_OF_CLARITY = 0.025


class Comparison(NamedTuple):
    """One card beside another, on the layouts where both were tried in the same way."""

    layouts: NDArray[np.uint64]  # (n, 4), as dealt: North, East, South, West
    weights: NDArray[np.float64]  # they add up to 1
    tricks: NDArray[np.int8]  # the side's in the whole deal, after the card
    other_tricks: NDArray[np.int8]
    gain: float  # in the units of `Option.score`
    error: float
    played_out: bool  # whether later cards were chosen without sight of the hidden ones, and not double dummy


class Study:
    """Any legal card may be asked about."""

    def __init__(self, view: View, trial: Trial, chosen: Card, figures: list[Option], line: Outcomes | None) -> None:
        self.view, self.stakes, self.chosen = view, trial.stakes, chosen
        self.layouts, self.weights = trial.hands, trial.weights() / trial.weights().sum()
        self._runs, self._trial, self._figures, self._line = touching_cards(view), trial, figures, line
        self._lowest = {card: low for low, run in self._runs.items() for card in run}
        self.odds = {card: trial.habits[card.bit] for card in self._lowest}

    def tricks(self, card: Card) -> NDArray[np.int8]:
        """The side's tricks in the whole deal, double dummy, in the first of `layouts`: all, unless it was given up."""
        taken = self._trial.tricks[:, self._lowest[card].number]
        return np.asarray(taken[taken >= 0] + self.stakes.won, np.int8)

    def compare(self, card: Card, other: Card) -> Comparison:
        lows = self._lowest[card], self._lowest[other]
        played_out = self._line is not None and set(lows) <= set(self._line.cards)
        ours, theirs = self.tricks(card), self.tricks(other)
        if self._line and played_out:
            ours, theirs = (np.asarray(self._line._tricks[low] + self.stakes.won, np.int8) for low in lows)
        count, worth, won = min(len(ours), len(theirs)), self.stakes.worth, self.stakes.won
        ours, theirs, weights = ours[:count], theirs[:count], self.weights[:count] / self.weights[:count].sum()
        gain = Mean.of(worth[ours - won] - worth[theirs - won], weights)
        return Comparison(self.layouts[:count], weights, ours, theirs, gain.value, gain.error, played_out)

    def clearly_better(self, card: Card, other: Card, by: float = 0.0) -> bool:
        """The one test: `card` gains at least `by` on `other`, and more than the luck of the draw explains."""
        found = self.compare(card, other)
        unseen = _UNSEEN * self.stakes.greatest_step / len(found.weights)
        return found.gain >= by and found.gain > _SURE * hypot(found.error, unseen)

    def options(self) -> tuple[Option, ...]:
        """Every legal card's figures: the chosen card first, and then the best."""
        return listed(self.chosen, self._runs, self._figures)


def study_cards(
    view: View,
    style: Style,
    *,
    keep: Iterable[Card] = (),
    give_up: bool = True,
    play_out: bool = True,
    progress: Callable[[int], object] | None = None,
) -> Study:
    """The effort is the style's `level` or `samples`.

    Cards are solved double dummy in growing rounds, and those clearly behind are given up, unless `give_up` is false.
    With `play_out`, the likely best are then played to the end without sight of the hidden cards. The cards to `keep`
    get the whole of both. `progress` is called often, and may raise to stop the work.
    """
    if not view.legal_cards():
        raise IllegalError("the play is over")
    runs = touching_cards(view)
    with borrowed(style.threads, None) as pool:
        trial = Trial(view, style, list(runs), pool, Deadline(style.seconds, progress))
        stakes, plays = trial.stakes, plays_in(view, runs)
        first, most = _samples(stakes.left, style)
        if give_up and not list(keep):
            outcomes = trial.run(first, most)
        else:
            trial.extend(most)
            outcomes = trial.outcomes()
        figures = trial.figures(outcomes)
        scores = {Card(option.action): option.score for option in figures}
        price = 0 if stakes.declares else _PRICE_OF_CLARITY * stakes.least_step

        def readable(best: Card) -> Card:
            play = next(play for play in plays if best in play)
            level = [card for low in play if scores[low] >= scores[best] - price - 1e-9 for card in runs[low]]
            return among_equals(view, level, style.system)[0]

        card, line = readable(most_natural(plays, runs, trial.habits, outcomes, stakes)), None
        lowest = next(low for low, run in runs.items() if card in run)
        if play_out and stakes.declares and (line := better_line(trial, lowest, figures, style, pool)):
            card = among_equals(view, runs[line.best], style.system)[0]
        elif play_out and (testing := more_testing_card(trial, lowest, plays, runs, figures, style, pool)):
            card = readable(testing)
    return Study(view, trial, card, figures, line)


def _samples(tricks_left: int, style: Style) -> tuple[int, int]:
    first, most = _NORMAL_SAMPLES.get(tricks_left, _LATER_SAMPLES)
    if style.samples is not None:
        return max(first, style.samples // 8), style.samples
    return (_STRONG * first, _STRONG * most) if style.level == "strong" else (first, most)
