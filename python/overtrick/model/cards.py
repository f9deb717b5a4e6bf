"""Strains and cards."""

from __future__ import annotations

from collections.abc import Sequence

from .values import Immutable, Token, TokenEnum, look_up, make_token

RANKS = "23456789TJQKA"


class Strain(TokenEnum):
    """A suit or no trumps: `C`, `D`, `H`, `S` or `NT`, whose `number` runs from 0 to 4.

    It also has a `symbol` and a `full_name`, and says whether it `is_major` or `is_minor`.
    """

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    NOTRUMP = "NT"

    symbol: str
    full_name: str
    is_major: bool
    is_minor: bool

    def __init__(self, text: str) -> None:
        self.number = "CDHSNT".index(text)
        self.symbol = ("♣", "♦", "♥", "♠", "NT")[self.number]
        self.full_name = ("clubs", "diamonds", "hearts", "spades", "no trumps")[self.number]
        self.is_major, self.is_minor = self.number in (2, 3), self.number < 2

    @classmethod
    def _missing_(cls, value: object) -> Strain:
        return look_up(STRAIN_SPELLINGS, value, "a strain", "C, D, H, S or NT")


STRAINS = tuple(Strain)
SUITS = STRAINS[3::-1]  # spades first, as a hand is written
STRAIN_SPELLINGS = {
    text: strain
    for strain in STRAINS
    for text in (str(strain), strain[0], strain.name.rstrip("S"), strain.name.rstrip("S") + "S")
}


class Card(Immutable, Token):
    """A card, such as `SA`, `♥10` or `TH`. It has a `suit`, a `rank` from 2 to 14, and its `bit` in a hand's `bits`.

    Cards sort, and index arrays, by `number`: from 0 for ♣2, through the diamonds and hearts, to 51 for ♠A.
    """

    __slots__ = ("bit", "number", "rank", "suit")
    suit: Strain
    rank: int
    bit: int

    def __new__(cls, text: Card | str) -> Card:
        return look_up(_CARD_SPELLINGS, text, "a card", "a suit and a rank, such as SA or HT")

    @property
    def symbol(self) -> str:
        """`♠A`."""
        return self.suit.symbol + self[1]


CARDS = tuple(
    make_token(
        Card, suit + letter, suit=suit, rank=rank + 2, number=13 * suit.number + rank, bit=16 * suit.number + rank
    )
    for suit in STRAINS[:4]
    for rank, letter in enumerate(RANKS)
)
CARD_AT_BIT = {card.bit: card for card in CARDS}
_CARD_SPELLINGS = {text: card for card in CARDS for text in (str(card), card[::-1])}


def winning_index(trick: Sequence[Card], strain: Strain) -> int:
    """Which of a trick's cards is winning it, counted from the lead."""
    best = 0
    for index, card in enumerate(trick):
        if card.rank > trick[best].rank if card.suit is trick[best].suit else card.suit is strain:
            best = index
    return best
