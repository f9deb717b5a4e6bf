"""A robot's card, at each level."""

from __future__ import annotations

from contextlib import suppress

from overtrick.model import Deal, IllegalError, View

from ..deadlines import OutOfTime
from ..decisions import Decision
from ..equals import touching_cards
from ..reasons import explain_card
from ..style import Style
from .model import usual_card
from .study import study_cards, study_deal


def decide_card(view: View, style: Style, deal: Deal | None = None) -> Decision:
    if not view.legal_cards():
        raise IllegalError("the play is over")
    if style.level != "quick" and len(touching_cards(view)) > 1:
        with suppress(OutOfTime):  # before one layout was solved
            study = study_cards(view, style) if deal is None else study_deal(view, style, deal)
            reason = explain_card(view, study.chosen, style.system, study)
            return Decision(study.chosen, reason, study.options(), len(study.layouts))
    card = usual_card(view, style)
    return Decision(card, explain_card(view, card, style.system))
