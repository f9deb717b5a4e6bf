"""Legal cards that are equals, because no card still in play lies between them."""

from __future__ import annotations

from collections.abc import Iterable

from overtrick.model import Card, View
from overtrick.model.holdings import PACK_BITS, cards_of

from .decisions import Option
from .ranks import equals

Runs = dict[Card, list[Card]]  # each run from the lowest card up, under that card


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card.bit for card in cards)


def touching_cards(view: View) -> Runs:
    legal = mask_of(view.legal_cards())
    others = PACK_BITS & ~legal & ~mask_of(view.played[: len(view.played) // 4 * 4])
    others |= ~PACK_BITS & (1 << 64) - 1  # the spare bits between suits part them
    runs = (cards_of(equals(legal, card.bit, others))[::-1] for card in reversed(cards_of(legal)))
    return {run[0]: list(run) for run in runs}


def listed(chosen: Card, runs: Runs, figures: Iterable[Option]) -> tuple[Option, ...]:
    """An option for every card of each run, the chosen one first."""
    options = [option._replace(action=card) for option in figures for card in runs[Card(option.action)]]
    return tuple(sorted(options, key=lambda option: (option.action is not chosen, -option.score)))
