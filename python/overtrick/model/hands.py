"""One player's cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from .cards import SUITS, Card, Strain
from .diagrams import as_html, hand_lines
from .errors import IllegalError, MalformedError
from .holdings import (
    PACK_BITS,
    SUIT_BITS,
    Written,
    bits_of,
    cards_of,
    hand_text,
    holding_texts,
    read_hand,
    with_small_cards,
)
from .values import Value, items, set_field, whole_number

_POINTS = [sum(honour + 1 for honour in range(4) if held >> honour & 1) for held in range(16)]  # by J Q K A as bits


class Hand(Value):
    """Up to thirteen cards, from text or a collection of cards. It iterates spades first, high cards first.

    In text an `x` is the lowest card that is free, and a void is nothing, dashes or `void`: `KJxxx Qx void Qxxxxx`.

    It has its `hcp`, its `lengths` from clubs to spades, and its `bits`, as in `from_bits`.

    >>> hand = ot.Hand("KJxxx Qx void Qxxxxx")
    >>> hand.hcp, hand.lengths, "SK" in hand
    (8, (6, 0, 2, 5), True)
    """

    __slots__ = ("bits", "hcp", "lengths")
    bits: int
    hcp: int
    lengths: tuple[int, ...]

    def __init__(self, cards: HandLike) -> None:
        self._hold(hand_bits(cards))

    @classmethod
    def from_bits(cls, bits: int) -> Hand:
        """From bit 16 * suit + rank for each card, with clubs 0 and the two 0."""
        return object.__new__(cls)._hold(card_bits(bits))

    def _hold(self, bits: int) -> Hand:
        if bits.bit_count() > 13:
            raise MalformedError(f"{hand_text(bits)} has {bits.bit_count()} cards; a hand holds at most 13")
        c, d, h, s = bits & SUIT_BITS, bits >> 16 & SUIT_BITS, bits >> 32 & SUIT_BITS, bits >> 48
        set_field(self, "bits", bits)
        set_field(self, "hcp", _POINTS[c >> 9] + _POINTS[d >> 9] + _POINTS[h >> 9] + _POINTS[s >> 9])
        set_field(self, "lengths", (c.bit_count(), d.bit_count(), h.bit_count(), s.bit_count()))
        return self

    def length(self, suit: Strain | str) -> int:
        """How many cards it has in `suit`."""
        return self._suit_bits(suit).bit_count()

    def holding(self, suit: Strain | str) -> str:
        """One suit's ranks, such as `AJ975`."""
        return holding_texts()[self._suit_bits(suit)]

    def without(self, card: Card | str) -> Hand:
        """The hand once `card` has gone."""
        if card not in self:
            raise IllegalError(f"{self} does not hold {Card(card).symbol}")
        return Hand.from_bits(self.bits ^ 1 << Card(card).bit)

    def _suit_bits(self, suit: Strain | str) -> int:
        return self.bits >> 16 * Strain(suit).number & SUIT_BITS

    @property
    def symbol(self) -> str:
        """`♠AJ975 ♥4 ♦987 ♣AQ54`."""
        return " ".join(suit.symbol + (self.holding(suit) or "-") for suit in SUITS)

    def __contains__(self, card: Card | str) -> bool:
        return bool(self.bits >> Card(card).bit & 1)

    def __iter__(self) -> Iterator[Card]:
        return iter(cards_of(self.bits))

    def __len__(self) -> int:
        return self.bits.bit_count()

    def _arguments(self) -> tuple[object, ...]:
        return (hand_text(self.bits),)

    def __str__(self) -> str:
        return hand_text(self.bits)

    def __repr__(self) -> str:
        return f"Hand({str(self)!r})"

    def _repr_html_(self) -> str:
        return as_html("\n".join(hand_lines(self.bits)))


HandLike = Hand | str | Iterable[Card | str]


def hand_bits(cards: HandLike) -> int:
    hand = written_hand(cards)
    return with_small_cards([hand])[0] if hand.small else hand.bits


def written_hand(cards: HandLike) -> Written:
    """With any `x` still open, to be settled beside other cards."""
    if isinstance(cards, Hand):
        return Written(cards.bits)
    if callable(to_pbn := getattr(cards, "to_pbn", None)):  # another library's hand, such as endplay's
        cards = str(to_pbn())
    return read_hand(cards) if isinstance(cards, str) else Written(bits_of(map(Card, items(cards, "cards"))))


def card_bits(bits: int) -> int:
    """`bits` as an int, if every one of them is a card."""
    if type(bits) is not int:
        bits = whole_number(bits, "a hand's bits")
    if bits & ~PACK_BITS:
        raise MalformedError(f"{bits:#x} has bits that are not cards")
    return bits


def by_suit(cards: Iterable[Card]) -> str:
    """`♠AJ ♦7`."""
    hand = Hand(cards)
    return " ".join(suit.symbol + hand.holding(suit) for suit in SUITS if hand.length(suit))
