"""Choosing a card."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from overtrick.model import Card, Deal, IllegalError, View
from overtrick.solver.pools import borrowed

from .deadlines import Deadline, OutOfTime
from .decisions import Decision, Option
from .declarer import better_line
from .equals import Runs, listed, mask_of, touching_cards
from .naturalness import most_natural, plays_in
from .outcomes import Outcomes
from .reasons import SEEING, double_dummy, one_line, reason_for
from .records import record_of
from .rules import among_equals, choose_card
from .slips_ahead import more_testing_card
from .stakes import Stakes
from .style import Style
from .trials import Trial

# The layouts in the first round and at most, by the tricks left. Each trick played makes a layout 2.5 times cheaper.
_NORMAL_SAMPLES = {13: (48, 320), 12: (64, 400), 11: (96, 640), 10: (160, 896)}
_LATER_SAMPLES = (256, 1024)
_STRONG = 4

# A defender keeps to the agreed card unless another is better by this share of a trick.
_PRICE_OF_CLARITY = 0.025


def decide_card(view: View, style: Style, deal: Deal | None = None) -> Decision:
    legal = view.legal_cards()
    if not legal:
        raise IllegalError("the play is over")
    if style.level == "quick":
        return Decision(*choose_card(view, style.system))
    runs = touching_cards(view)
    if len(runs) == 1:
        return Decision(*among_equals(view, legal, style.system))
    try:
        return _by_simulation(view, style, runs) if deal is None else _by_looking(view, style, runs, deal)
    except OutOfTime:  # before one layout was solved
        return Decision(*choose_card(view, style.system))


def _by_looking(view: View, style: Style, runs: Runs, deal: Deal) -> Decision:
    hands = np.array([deal.bits], np.uint64)
    with borrowed(style.threads, None) as pool:
        tricks = record_of(view).appraise(pool, hands, mask_of(runs), Deadline(style.seconds).watch(1))
    outcomes = Outcomes(tricks, np.ones(1), list(runs), Stakes(view, style.scoring))
    level = [card for low, run in runs.items() if outcomes.gap(low)[0] <= 1e-9 for card in run]
    card, habit = among_equals(view, level, style.system)
    options = listed(card, runs, map(outcomes.option, runs))
    return Decision(card, reason_for(view, options, habit, SEEING), options, 1)


def _by_simulation(view: View, style: Style, runs: Runs) -> Decision:
    with borrowed(style.threads, None) as pool:
        trial = Trial(view, style, list(runs), pool)
        outcomes, stakes = trial.run(*_samples(trial.stakes.left, style)), trial.stakes
        figures, plays = trial.figures(outcomes), plays_in(view, runs)
        best = most_natural(plays, runs, trial.habits, outcomes, stakes)
        price = 0 if stakes.declares else _PRICE_OF_CLARITY * stakes.least_step
        card, habit = _readable(view, style, runs, figures, best, price)
        lowest = next(low for low, run in runs.items() if card in run)
        if stakes.declares and (line := better_line(trial, lowest, figures, style, pool)):
            card, habit = among_equals(view, runs[line.best], style.system)
            options = listed(card, runs, map(line.option, line.cards))
            reason = reason_for(view, options, f"{habit} It leaves less to guess later.", one_line(len(line)))
            return Decision(card, reason, options, len(line))
        if testing := more_testing_card(trial, lowest, plays, runs, figures, style, pool):
            card, habit = _readable(view, style, runs, figures, testing, price)
            ours, theirs = ("declarer", "the defence") if stakes.declares else ("the defence", "declarer")
            reason = f"{habit} It leaves {theirs} more room to go wrong, or {ours} less."
            return Decision(card, reason, listed(card, runs, figures), len(outcomes))
    options = listed(card, runs, figures)
    return Decision(card, reason_for(view, options, habit, double_dummy(len(outcomes))), options, len(outcomes))


def _samples(tricks_left: int, style: Style) -> tuple[int, int]:
    first, most = _NORMAL_SAMPLES.get(tricks_left, _LATER_SAMPLES)
    if style.samples is not None:
        return max(first, style.samples // 8), style.samples
    return (_STRONG * first, _STRONG * most) if style.level == "strong" else (first, most)


def _readable(
    view: View, style: Style, runs: Runs, figures: Sequence[Option], best: Card, price: float
) -> tuple[Card, str]:
    """The agreed card of those that are one play with `best`, and as good; or for a defender, within `price`."""
    scores = {Card(option.action): option.score for option in figures}
    play = next(play for play in plays_in(view, runs) if best in play)
    level = [card for low in play if scores[low] >= scores[best] - price - 1e-9 for card in runs[low]]
    return among_equals(view, level, style.system)
