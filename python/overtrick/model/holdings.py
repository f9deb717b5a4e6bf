"""A hand as 64 bits, 16 to a suit with clubs lowest, to and from its text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from .cards import CARD_AT_BIT, RANKS, SUITS, Card, Strain
from .errors import MalformedError, quoted
from .values import plain

SUIT_BITS = 0x1FFF
PACK_BITS = 0x1FFF_1FFF_1FFF_1FFF
LONGEST_TEXT = 1000
_BETWEEN_SUITS = ".,:;/| \t\r\n\xa0"


@cache
def holding_texts() -> list[str]:
    """The text of each of one suit's 8,192 holdings, by its bits."""
    texts = [""]
    for rank in RANKS:
        texts += [rank + text for text in texts]
    return texts


@cache
def holding_bits() -> dict[str, int]:
    return {text: bits for bits, text in enumerate(holding_texts())}


def suit_mask(suit: Strain) -> int:
    return SUIT_BITS << 16 * suit.number


def cards_of(bits: int) -> tuple[Card, ...]:
    """Spades first, high cards first."""
    cards = []
    while bits:
        bit = bits.bit_length() - 1
        cards.append(CARD_AT_BIT[bit])
        bits ^= 1 << bit
    return tuple(cards)


def bits_of(cards: Iterable[Card]) -> int:
    bits = 0
    for card in cards:
        if bits >> card.bit & 1:
            raise MalformedError(f"{card.symbol} appears twice")
        bits |= 1 << card.bit
    return bits


def hand_text(bits: int) -> str:
    text = holding_texts()
    return f"{text[bits >> 48]}.{text[bits >> 32 & SUIT_BITS]}.{text[bits >> 16 & SUIT_BITS]}.{text[bits & SUIT_BITS]}"


class Written(NamedTuple):
    """A hand as it was typed: the cards that it names, and a suit for each `x`."""

    bits: int
    small: tuple[Strain, ...] = ()

    @property
    def size(self) -> int:
        return self.bits.bit_count() + len(self.small)

    def holding(self, suit: Strain) -> str:
        return holding_texts()[self.bits >> 16 * suit.number & SUIT_BITS] + "x" * self.small.count(suit)

    def having(self, card: Card) -> Written:
        """With an `x` taken to be `card`, if there is one to take."""
        if self.bits >> card.bit & 1 or card.suit not in self.small:
            return self
        at = self.small.index(card.suit)
        return Written(self.bits | 1 << card.bit, self.small[:at] + self.small[at + 1 :])


def read_hand(text: str) -> Written:
    """From any of the accepted notations, whatever its size."""
    known = holding_bits()
    try:
        spades, hearts, diamonds, clubs = text.split(".")
        return Written(known[spades] << 48 | known[hearts] << 32 | known[diamonds] << 16 | known[clubs])
    except (KeyError, ValueError):
        pass
    if len(text) > LONGEST_TEXT:
        raise MalformedError(f"{quoted(text)} is too long for a hand")
    cards = [(Strain(suit), rank) for suit, ranks in _holdings(text) for rank in _ranks(suit, ranks)]
    named = bits_of(Card(suit + rank) for suit, rank in cards if rank != "X")
    return Written(named, tuple(suit for suit, rank in cards if rank == "X"))


def with_small_cards(hands: Sequence[Written], elsewhere: int = 0) -> list[int]:
    """Each hand's bits, where an `x` is the lowest card that no hand has and that is not `elsewhere`."""
    filled = [hand.bits for hand in hands]
    # A hand that names a low card chooses first, so that its x's stay below that card.
    wanted = [(_lowest_spot(hand, suit), at, suit) for at, hand in enumerate(hands) for suit in hand.small]
    for _, at, suit in sorted(wanted):
        free = suit_mask(suit) & ~reduce(or_, filled, elsewhere)
        if not free:
            raise MalformedError(f"with the x's there are more than 13 {suit.full_name}")
        filled[at] |= free & -free
    return filled


def _lowest_spot(hand: Written, suit: Strain) -> int:
    ranks = hand.bits >> 16 * suit.number & SUIT_BITS | 1 << RANKS.index("T")
    return ranks & -ranks


def _holdings(text: str) -> Iterable[tuple[str, str]]:
    tidy = re.sub(r"!|(?<=S)PADES?|(?<=H)EARTS?|(?<=D)IAMONDS?|(?<=C)LUBS?", "", plain(text).replace("×", "X"))
    tidy = re.sub("VOID|NONE", "-", tidy)
    if re.match("[SHDC]", tidy):
        return [(suit, ranks.strip(_BETWEEN_SUITS)) for suit, ranks in re.findall("([SHDC])([^SHDC]*)", tidy)]
    if re.fullmatch(rf"([-{RANKS}X]+[SHDC][\s,]*)+", tidy):
        return [(suit, ranks) for ranks, suit in re.findall(f"([-{RANKS}X]+)([SHDC])", tidy)]
    for separator in (r"\.", r"[,;/|\n]", r"[\s,]+", " - ", "-"):
        if len(holdings := re.split(separator, tidy)) == 4:
            return zip(SUITS, holdings, strict=True)
    raise MalformedError(f"{quoted(text)} is not a hand; expected four suits, such as AJ975.4.987.AQ54")


def _ranks(suit: str, holding: str) -> str:
    ranks = "".join(holding.replace(",", "").split())
    if not ranks.strip("-"):
        return ""
    for rank in ranks:
        if rank not in RANKS + "X":
            raise MalformedError(f"{quoted(rank)} in {Strain(suit).full_name} is not a rank")
    return ranks
