"""Cards and suits, as they are named in a sentence."""

from __future__ import annotations

from overtrick.model import Card
from overtrick.model.cards import RANKS, STRAINS
from overtrick.model.wording import listed

from ..ranks import ranks_of


def plural(suit: int) -> str:
    return STRAINS[suit].full_name


def singular(suit: int) -> str:
    return plural(suit)[:-1]


def shown(suit: int, holding: int) -> str:
    """`♠AQ`."""
    return STRAINS[suit].symbol + "".join(RANKS[rank] for rank in ranks_of(holding))


def named(suit: int, holding: int, joint: str = "and") -> str:
    """`the ♠K and ♠J`."""
    return "the " + listed([shown(suit, 1 << rank) for rank in ranks_of(holding)], joint)


def the(card: Card) -> str:
    return f"the {card.symbol}"


def loosely(card: Card) -> str:
    """An honour by its name, and a spot card as `a heart`."""
    return the(card) if card.rank >= 10 else f"a {singular(card.suit.number)}"


def sentence(phrase: str) -> str:
    return f"{phrase[0].upper()}{phrase[1:]}."
