"""A deal of which at most two hands are known, as a lesson shows it, and the play as far as those can check it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from .cards import Card, Strain, winning_index
from .errors import IllegalError, MalformedError, quoted
from .hands import Hand, HandLike, written_hand
from .holdings import suit_mask, with_small_cards
from .layouts import shared_cards
from .seats import SEATS, Seat
from .values import of_kind

KnownHands = Mapping[Seat, HandLike] | Mapping[str, HandLike] | str


def known_hands(hands: KnownHands) -> dict[Seat, Hand]:
    """From a mapping, or a deal's text with `-` for each of the others."""
    if isinstance(hands, str):
        first, _, rest = hands.rpartition(":")
        if len(words := rest.split()) != 4:
            raise MalformedError(f"{quoted(hands)} is not four hands, with - for each that is not known")
        hands = {Seat(first or "N").after(turn): word for turn, word in enumerate(words) if word != "-"}
    pairs = of_kind(hands, Mapping, "a mapping of seats to hands").items()  # type: ignore[type-abstract]
    written = {Seat(seat): written_hand(hand) for seat, hand in pairs}
    given = dict(zip(written, map(Hand.from_bits, with_small_cards(list(written.values()))), strict=True))
    known = {seat: given[seat] for seat in SEATS if given.get(seat)}
    if len(known) > 2:
        raise MalformedError("three or four hands are a deal")
    if fault := shared_cards(_layout(known)):
        raise MalformedError(fault)
    sizes = [len(hand) for hand in known.values()]
    if set(sizes) - {13} and not (len(sizes) == 2 and sizes[0] == sizes[1]):  # two of one size are from an ending
        seat, hand = next((seat, hand) for seat, hand in known.items() if len(hand) != 13)
        raise MalformedError(f"{seat.full_name} holds {len(hand)} cards, not 13")
    return known


def hands_text(hands: Mapping[Seat, Hand], first: Seat = Seat.NORTH) -> str:
    return f"{first}:" + " ".join(str(hands.get(first.after(turn), "-")) for turn in range(4))


def _layout(hands: Mapping[Seat, Hand]) -> tuple[int, ...]:
    return tuple(hands[seat].bits if seat in hands else 0 for seat in SEATS)


class PartialPosition(NamedTuple):
    """What a `Position` is to a whole deal. A hand that is not known may play any card that is not seen elsewhere."""

    hands: Mapping[Seat, Hand]
    strain: Strain
    leader: Seat
    trick: tuple[Card, ...] = ()
    played: tuple[Card, ...] = ()

    @property
    def turn(self) -> Seat:
        return self.leader.after(len(self.trick))

    @property
    def tricks_left(self) -> int:
        return max(map(len, self.hands.values()), default=13) - len(self.played) // 4

    def after(self, card: Card) -> PartialPosition:
        if fault := self._fault(card):
            raise IllegalError(f"{self.turn.full_name} cannot play {card.symbol}: {fault}")
        leader, trick = self.leader, (*self.trick, card)
        if len(trick) == 4:
            leader, trick = leader.after(winning_index(trick, self.strain)), ()
        return self._replace(leader=leader, trick=trick, played=(*self.played, card))

    def _fault(self, card: Card) -> str:
        holder = next((seat for seat, hand in self.hands.items() if card in hand), None)
        if not self.tricks_left:
            return "the play is over"
        if card in self.played or holder != (self.turn if self.turn in self.hands else None):
            return "it is not in the hand"
        if holder and self.trick and card.suit is not (led := self.trick[0].suit):
            left = self.hands[holder].bits & ~sum(1 << gone.bit for gone in self.played)
            return f"a player who holds {led.full_name} must follow suit" * bool(left & suit_mask(led))
        return ""
