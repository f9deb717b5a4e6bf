"""Choosing a card."""

from __future__ import annotations

import numpy as np

from overtrick.model import Card, Deal, IllegalError, View
from overtrick.solver.pools import borrowed

from .cards import study_cards
from .deadlines import Deadline, OutOfTime
from .decisions import Decision
from .equals import Runs, listed, mask_of, touching_cards
from .outcomes import Outcomes
from .reasons import explain_card
from .records import record_of
from .rules import among_equals, choose_card
from .stakes import Stakes
from .style import Style


def decide_card(view: View, style: Style, deal: Deal | None = None) -> Decision:
    legal = view.legal_cards()
    if not legal:
        raise IllegalError("the play is over")
    if style.level == "quick":
        return _plainly(view, style, choose_card(view, style.system)[0])
    runs = touching_cards(view)
    if len(runs) == 1:
        return _plainly(view, style, among_equals(view, legal, style.system)[0])
    try:
        return _by_simulation(view, style) if deal is None else _by_looking(view, style, runs, deal)
    except OutOfTime:  # before one layout was solved
        return _plainly(view, style, choose_card(view, style.system)[0])


def _by_looking(view: View, style: Style, runs: Runs, deal: Deal) -> Decision:
    hands = np.array([deal.bits], np.uint64)
    with borrowed(style.threads, None) as pool:
        tricks = record_of(view).appraise(pool, hands, mask_of(runs), Deadline(style.seconds).watch(1))
    outcomes = Outcomes(tricks, np.ones(1), list(runs), Stakes(view, style.scoring))
    level = [card for low, run in runs.items() if outcomes.gap(low)[0] <= 1e-9 for card in run]
    card = among_equals(view, level, style.system)[0]
    return _plainly(view, style, card)._replace(options=listed(card, runs, map(outcomes.option, runs)), samples=1)


def _plainly(view: View, style: Style, card: Card) -> Decision:
    return Decision(card, explain_card(view, card, style.system))


def _by_simulation(view: View, style: Style) -> Decision:
    study = study_cards(view, style)
    reason = explain_card(view, study.chosen, style.system, study)
    return Decision(study.chosen, reason, study.options(), len(study.weights))
