"""The fitted model of how good players choose a card."""

from __future__ import annotations

from overtrick.model import Card, View

from ..records import calls_of, record_of
from ..sampling import choices_in
from ..style import Style


def card_odds(view: View, style: Style) -> dict[Card, float]:
    """The chance that a good player chooses each legal card. It needs no solver."""
    cards = view.legal_cards()
    chances = record_of(view).habits(calls_of(view.auction, choices_in(view, style)))
    return {card: chances[card.bit] for card in cards}
