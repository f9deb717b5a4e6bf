"""A moment in the play."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .cards import Card, Strain, winning_index
from .deals import Deal, DealLike
from .diagrams import as_html, compass
from .errors import IllegalError, MalformedError
from .hands import Hand
from .holdings import cards_of, suit_mask
from .layouts import Layout, check_layout, layout_text, read_layout
from .seats import SEATS, Seat
from .values import Value, items, set_field


class Position(Value):
    """A moment in the play, without its history: the unplayed cards, the strain, and the `trick` on the table, which
    `leader` led to.

    >>> finesse = ot.Position("N:987... K54... AQ2... T3...", strain="S", leader="W", trick=["S6"])
    >>> finesse.turn, finesse.after("S9").turn
    (Seat('N'), Seat('E'))
    """

    __slots__ = ("bits", "leader", "strain", "trick")
    bits: Layout
    strain: Strain
    leader: Seat
    trick: tuple[Card, ...]

    def __init__(
        self, hands: DealLike, strain: Strain | str, leader: Seat | str, trick: str | Iterable[Card | str] = ()
    ) -> None:
        cards = tuple(map(Card, trick if isinstance(trick, (list, tuple)) else items(trick, "cards")))
        layout = hands.bits if isinstance(hands, Deal) else read_layout(hands, sum({1 << card.bit for card in cards}))
        self._set(layout, Strain(strain), Seat(leader), cards)
        if cards:
            self._check_trick()
        else:
            check_layout(layout)

    def _set(self, layout: Layout, strain: Strain, leader: Seat, trick: tuple[Card, ...]) -> Position:
        set_field(self, "bits", layout)
        set_field(self, "strain", strain)
        set_field(self, "leader", leader)
        set_field(self, "trick", trick)
        return self

    def _check_trick(self) -> None:
        if len(self.trick) > 3:
            raise MalformedError(f"a trick in progress has at most 3 cards, not {len(self.trick)}")
        hands, led = list(self.bits), self.trick[0].suit
        for turn, card in enumerate(self.trick):
            seat = self.leader.after(turn)
            if (hands[0] | hands[1] | hands[2] | hands[3]) >> card.bit & 1:
                raise MalformedError(self._repeated(card))
            if card.suit is not led and hands[seat.number] & suit_mask(led):
                raise IllegalError(_revoke(seat, card, led))
            hands[seat.number] |= 1 << card.bit
        try:
            check_layout(tuple(hands))
        except MalformedError as error:
            raise MalformedError(f"counting the cards on the table, {error}") from None

    def _repeated(self, card: Card) -> str:
        for seat in SEATS:
            if self.bits[seat] >> card.bit & 1:
                return f"{card.symbol} is both on the table and in {seat.full_name}'s hand"
        return f"{card.symbol} is on the table twice"

    @property
    def turn(self) -> Seat:
        """Who plays next."""
        return self.leader.after(len(self.trick))

    @property
    def tricks_left(self) -> int:
        """The tricks still to be won, counting the one on the table."""
        return self.bits[self.turn.number].bit_count()

    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that may be played next."""
        return cards_of(self._legal_bits())

    def _legal_bits(self) -> int:
        hand = self.bits[self.turn.number]
        return (self.trick and hand & suit_mask(self.trick[0].suit)) or hand

    def after(self, card: Card | str) -> Position:
        """The position once `card` is played. After a trick's fourth card its winner is the leader."""
        card, seat, hands = Card(card), self.turn, list(self.bits)
        if not hands[seat.number] >> card.bit & 1:
            raise IllegalError(f"{seat.full_name} cannot play {card.symbol}: it is not in the hand")
        if not self._legal_bits() >> card.bit & 1:
            raise IllegalError(_revoke(seat, card, self.trick[0].suit))
        hands[seat.number] ^= 1 << card.bit
        leader, trick = self.leader, (*self.trick, card)
        if len(trick) == 4:
            leader, trick = leader.after(winning_index(trick, self.strain)), ()
        return object.__new__(Position)._set(tuple(hands), self.strain, leader, trick)

    def diagram(self) -> str:
        """The hands round a compass, as text. A notebook shows it."""
        corner = [f"In {self.strain.symbol}", f"{self.turn} to play"]
        if self.trick:
            corner += [f"{self.leader} led", " ".join(card.symbol for card in self.trick)]
        return compass(self.bits, corner)

    def __getitem__(self, seat: Seat | str) -> Hand:
        return Hand.from_bits(self.bits[Seat(seat).number])

    def _arguments(self) -> tuple[object, ...]:
        return self.bits, self.strain, self.leader, self.trick

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (layout_text(self.bits), self.strain, self.leader, self.trick)

    def __str__(self) -> str:
        table = f" ({self.leader} led: {' '.join(self.trick)})" if self.trick else ""
        return f"{layout_text(self.bits)} in {self.strain}, {self.turn} to play{table}"

    def __repr__(self) -> str:
        trick = f", trick={list(map(str, self.trick))}" if self.trick else ""
        return f"Position({layout_text(self.bits)!r}, strain='{self.strain}', leader='{self.leader}'{trick})"

    def _repr_html_(self) -> str:
        return as_html(self.diagram())


def _revoke(seat: Seat, card: Card, led: Strain) -> str:
    return f"{seat.full_name} cannot play {card.symbol}: a player who holds {led.full_name} must follow suit"
