"""A card's reason, made from facts: what it does, and why it beats its rival.

Everything here is a function of the view, the card, the agreements and the layouts on which cards were compared, and
not of how the card was chosen. Where a function takes `found`, that is `study.compare(card, rival)`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from overtrick.bidding import System
from overtrick.model import Card, View

from .catalogue import FACTS, in_sentences, phrases_of
from .moment import Moment
from .rivals import compared, gain_without_figures, rival_of

if TYPE_CHECKING:
    from ..cards import Comparison, Study

__all__ = ["FACTS", "Moment", "explain_card", "facts", "rival_of", "what_it_does", "why_better"]


def explain_card(
    view: View,
    card: Card,
    system: System | str,
    study: Study | None = None,
    rival: Card | None = None,
    figures: bool = True,
) -> str:
    """Both parts. Without a study, only what the view shows; without a rival, the most tempting card that is worse.

    Where other percentages are shown beside the reason, it should have no `figures`: its own allow for no slips.
    """
    if study is None:
        return what_it_does(view, card, system)
    rival = rival or rival_of(card, study)
    moment = Moment(view, card, rival, study.compare(card, rival or card), system)
    why = "" if rival is None else compared(moment, "it") if figures else gain_without_figures(moment)
    return f"{in_sentences(moment)} {why}".rstrip()


def what_it_does(
    view: View, card: Card, system: System | str, rival: Card | None = None, found: Comparison | None = None
) -> str:
    return in_sentences(Moment(view, card, rival, found, system))


def why_better(view: View, card: Card, rival: Card, found: Comparison, clued: bool = True) -> str:
    """One sentence that names both cards; none, if `card` never gains. Unless `clued`, it gives only the odds."""
    return compared(Moment(view, card, rival, found), f"the {card.symbol}", clued)


def facts(
    view: View, card: Card, rival: Card | None = None, found: Comparison | None = None, system: System | str = "sayc"
) -> tuple[str, ...]:
    """The names of all the facts that hold, the most telling deed first."""
    return tuple(phrases_of(Moment(view, card, rival, found, system)))
