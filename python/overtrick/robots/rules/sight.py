"""A view as a player thinks of it: suit by suit, from the hand that is to play."""

from __future__ import annotations

from typing import NamedTuple

from overtrick.model import Card, IllegalError, View
from overtrick.model.cards import CARDS, STRAINS, winning_index
from overtrick.model.holdings import SUIT_BITS

from ..ranks import above, masters

ME, LEFT, PARTNER, RIGHT = range(4)
SUITS = range(4)


class Advice(NamedTuple):
    card: Card
    reason: str


def advise(suit: int, rank: int, reason: str) -> Advice:
    """`reason` may name the suit as `{suit}`."""
    return Advice(CARDS[13 * suit + rank], reason.format(suit=STRAINS[suit].full_name))


def by_suit(bits: int) -> list[int]:
    return [bits >> 16 * suit & SUIT_BITS for suit in SUITS]


def rank_of(card: Card) -> int:
    return card.rank - 2


class Sight:
    """Hands are counted from the one to play, and suits and ranks are numbers.

    `may[hand][suit]` is what a hand may hold: its own cards if it is visible, and otherwise every unseen card of
    the suits that it has not shown out of.
    """

    def __init__(self, view: View) -> None:
        self.legal = view.legal_cards()
        if not self.legal or view.contract is None or view.declarer is None:
            raise IllegalError("there is no card to play: the play is over")
        self.view = view
        self.trump = view.strain.number if view.strain.number in SUITS else None
        self.declaring = view.seat is view.declarer
        self.dummy = (view.declarer.partner.number - view.turn.number) % 4
        self.unseen = by_suit(view._unseen)
        seats = [view.turn.after(hand) for hand in range(4)]
        held = [view._held[seat] for seat in seats]
        self.may = [
            by_suit(view._unseen & ~view._voids[seat] if bits is None else bits)
            for seat, bits in zip(seats, held, strict=True)
        ]
        self.mine, self.partners = self.may[ME], self.may[PARTNER]
        self.theirs = [left | right for left, right in zip(self.may[LEFT], self.may[RIGHT], strict=True)]
        self.trick = view.tricks[-1].cards if len(view.played) % 4 else ()
        done = len(view.played) // 4
        self.tricks_left = 13 - done
        to_make = view.contract.tricks_needed - view.declarer_tricks
        self.needed = to_make if self.declaring else self.tricks_left - to_make + 1  # to make or to beat the contract

    @property
    def led(self) -> int:
        return self.trick[0].suit.number

    @property
    def best(self) -> Card:
        """The card that is winning the trick."""
        return self.trick[winning_index(self.trick, self.view.strain)]

    @property
    def partner_winning(self) -> bool:
        return len(self.trick) > 1 and self.best is self.trick[-2]

    def trumps(self, hand: int) -> int:
        return 0 if self.trump is None else self.may[hand][self.trump]

    def ruffs(self, hand: int, suit: int) -> bool:
        """Whether a hand is known to be out of `suit`, and may have a trump."""
        return not self.may[hand][suit] and bool(self.trumps(hand))

    def winners(self, suit: int) -> int:
        return masters(self.mine[suit], self.theirs[suit])

    def beating(self, hand: int, suit: int) -> int:
        """The cards of `suit`, which was led or is trumps, with which a hand may take the lead in this trick."""
        best = self.best
        if best.suit.number == suit:
            return above(self.may[hand][suit], rank_of(best))
        return self.may[hand][suit] if suit == self.trump else 0

    def rounds(self, suit: int) -> int:
        """How often `suit` has been led, before this trick."""
        return sum(trick.cards[0].suit.number == suit for trick in self.view.tricks if trick.winner)

    def first_led_by(self, hand: int) -> list[int]:
        """The suits that a hand was the first to lead, in order."""
        seat, leaders = self.view.turn.after(hand), {}
        for trick in reversed(self.view.tricks):
            leaders[trick.cards[0].suit.number] = trick.leader
        suits = dict.fromkeys(trick.cards[0].suit.number for trick in self.view.tricks)
        return [suit for suit in suits if leaders[suit] is seat]
