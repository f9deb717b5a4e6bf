"""Choosing a card."""

from __future__ import annotations

import numpy as np

from overtrick.model import Card, Deal, IllegalError, View
from overtrick.solver.pools import borrowed

from .deadlines import Deadline, OutOfTime
from .decisions import Decision
from .declarer import better_line
from .equals import Runs, listed, mask_of, touching_cards
from .outcomes import Outcomes
from .reasons import reason_for
from .rules import among_equals, choose_card
from .sampling import record_of
from .stakes import Stakes
from .style import Style
from .trials import Trial

# The layouts in the first round and at most, by the tricks left. Each trick played makes a layout 2.5 times cheaper.
_NORMAL_SAMPLES = {13: (48, 320), 12: (64, 400), 11: (96, 512), 10: (128, 640)}
_LATER_SAMPLES = (192, 768)
_STRONG = 4

# A defender keeps to the agreed spot card unless another is better by this share of a trick.
_PRICE_OF_CLARITY = 0.01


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
    card, habit = _readable(view, style, runs, outcomes, 0)
    options = listed(card, runs, map(outcomes.option, runs))
    return Decision(card, reason_for(view, options, habit, "Seeing all the cards"), options, 1)


def _by_simulation(view: View, style: Style, runs: Runs) -> Decision:
    with borrowed(style.threads, None) as pool:
        trial = Trial(view, style, list(runs), pool)
        outcomes = trial.run(*_samples(trial.stakes.left, style))
        price = 0 if trial.stakes.declares else _PRICE_OF_CLARITY * trial.stakes.least_step
        card, habit = _readable(view, style, runs, outcomes, price)
        figures = trial.figures(outcomes)
        lowest = next(low for low, run in runs.items() if card in run)
        if trial.stakes.declares and (line := better_line(trial, lowest, figures, style, pool)):
            card, _ = among_equals(view, runs[line.best], style.system)
            options = listed(card, runs, map(line.option, line.cards))
            reason = reason_for(view, options, "Leaves less to guess later.", "With no sight of the cards")
            return Decision(card, reason, options, len(line))
    options = listed(card, runs, figures)
    return Decision(card, reason_for(view, options, habit, f"Over {len(outcomes)} layouts"), options, len(outcomes))


def _samples(tricks_left: int, style: Style) -> tuple[int, int]:
    first, most = _NORMAL_SAMPLES.get(tricks_left, _LATER_SAMPLES)
    if style.samples is not None:
        return max(first, style.samples // 8), style.samples
    return (_STRONG * first, _STRONG * most) if style.level == "strong" else (first, most)


def _readable(view: View, style: Style, runs: Runs, outcomes: Outcomes, price: float) -> tuple[Card, str]:
    """The agreed card among the best, counting as equal the best suit's spot cards that are within `price`."""

    def is_equal(card: Card) -> bool:
        are_spots = card.suit is outcomes.best.suit and max(card.rank, outcomes.best.rank) < 10
        return outcomes.gap(card)[0] <= 1e-9 + price * are_spots

    return among_equals(view, [card for low in filter(is_equal, outcomes.cards) for card in runs[low]], style.system)
