"""A card about to be played, as its player thinks of it: suit by suit, from the hand that plays it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from overtrick.bidding import System
from overtrick.model import Card, IllegalError, View
from overtrick.model.cards import winning_index
from overtrick.model.holdings import SUIT_BITS

from ..equals import mask_of
from ..ranks import above, bottom, equals, masters, top

if TYPE_CHECKING:
    from ..cards import Comparison

ME, LEFT, PARTNER, RIGHT = range(4)
SUITS = range(4)

Layout = list[list[int]]  # the unplayed cards, by hand and suit

_LAYOUTS = 12  # that a fact about the hidden hands is tried on


def by_suit(bits: int) -> list[int]:
    return [bits >> 16 * suit & SUIT_BITS for suit in SUITS]


def rank_of(card: Card) -> int:
    return card.rank - 2


class Moment:
    """Hands are counted from the one to play, suits and ranks are numbers, and holdings are thirteen bits.

    `may[hand][suit]` is what a hand may hold: its own cards if it is visible, and otherwise every unseen card of the
    suits that it has not shown out of. `found` compares `card` with `rival`; `deal`, if known, is the hands' bits.
    """

    def __init__(
        self,
        view: View,
        card: Card,
        rival: Card | None = None,
        found: Comparison | None = None,
        system: System | str = "sayc",
        deal: Sequence[int] | None = None,
    ) -> None:
        self.legal = view.legal_cards()
        if card not in self.legal:
            raise IllegalError(f"{card.symbol} is not one of the cards that can be played")
        assert view.declarer and view.contract
        self.view, self.card, self.rival, self.found, self._deal = view, card, rival, found, deal
        self.system = system if isinstance(system, System) else System(system)
        self.suit, self.rank = card.suit.number, rank_of(card)
        self.trump = view.strain.number if view.strain.number in SUITS else None
        self.declaring = view.seat is view.declarer
        self.seats = [view.turn.after(hand) for hand in range(4)]
        self.dummy = self.seats.index(view.declarer.partner)
        self.seen = [view._held[seat] is not None for seat in self.seats]
        self.may = [
            by_suit(view._unseen & ~view._voids[seat] if (held := view._held[seat]) is None else held)
            for seat in self.seats
        ]
        self.mine, self.partners = self.may[ME], self.may[PARTNER]
        self.theirs = [left | right for left, right in zip(self.may[LEFT], self.may[RIGHT], strict=True)]
        self.trick = view.tricks[-1].cards if len(view.played) % 4 else ()
        self.place = len(self.trick)
        self.led = self.trick[0].suit.number if self.trick else self.suit
        self.tricks_left = 13 - len(view.played) // 4
        contract = view.contract.tricks_needed
        self.goal = contract if self.declaring else 14 - contract  # the side's tricks, to make it or to beat it
        self.won = view.declarer_tricks if self.declaring else 13 - self.tricks_left - view.declarer_tricks

    @property
    def holding(self) -> int:
        return self.mine[self.suit]

    @property
    def best(self) -> Card:
        """The card that is winning the trick."""
        return self.trick[winning_index(self.trick, self.view.strain)]

    @property
    def partner_winning(self) -> bool:
        return self.place > 1 and self.best is self.trick[-2]

    def trumps(self, hand: int) -> int:
        return 0 if self.trump is None else self.may[hand][self.trump]

    def ruffs(self, hand: int, suit: int) -> bool:
        """Whether a hand is known to be out of `suit`, and may have a trump."""
        return not self.may[hand][suit] and bool(self.trumps(hand))

    def winners(self, suit: int, hand: int = ME) -> int:
        return masters(self.may[hand][suit], self.theirs[suit])

    def beating(self, suit: int, hand: int = ME) -> int:
        """The cards of `suit` with which a hand would head the trick as it stands."""
        if self.best.suit.number == suit:
            return above(self.may[hand][suit], rank_of(self.best))
        return self.may[hand][suit] if suit == self.trump else 0

    @property
    def heads(self) -> bool:
        return bool(self.beating(self.suit) >> self.rank & 1)

    @property
    def takers(self) -> int:
        """Our cards of the suit led that head the trick, and that the next hand cannot beat but by a surprise ruff."""
        if self.place == 3:
            return self.beating(self.led)
        return 0 if self.ruffs(LEFT, self.led) else masters(self.beating(self.led), self.may[LEFT][self.led])

    @property
    def partner_holds(self) -> bool:
        """Whether partner's card is winning, and the last hand is not known to be able to beat it."""
        if not self.partner_winning or self.place == 3:
            return self.partner_winning
        return not self.beating(self.led, LEFT) and not self.ruffs(LEFT, self.led)

    @property
    def must_be_overtaken(self) -> bool:
        """Whether declarer's other hand, which is yet to play, has nothing but cards that beat this one."""
        if not self.declaring or self.place > 1:
            return False
        if following := self.partners[self.led]:
            return self.suit == self.led and bottom(following) > self.rank
        return sum(self.partners) == self.trumps(PARTNER) and self.suit != self.trump

    def run(self, rank: int) -> int:
        """Our cards of the card's suit that are the equals of `rank`."""
        others = self.theirs[self.suit] | self.partners[self.suit]
        for card in self.trick:
            others |= (card.suit.number == self.suit) << rank_of(card)
        return equals(self.holding, rank, others)

    @property
    def is_lowest(self) -> bool:
        return bool(self.run(self.rank) >> bottom(self.holding) & 1)

    @property
    def is_highest(self) -> bool:
        return bool(self.run(self.rank) >> top(self.holding) & 1)

    def first_leader(self, suit: int) -> int | None:
        leaders = (trick.leader for trick in self.view.tricks if trick.cards[0].suit.number == suit)
        return next(map(self.seats.index, leaders), None)

    def who(self, hand: int) -> str:
        if hand == self.dummy:
            return "dummy"
        if self.declaring:
            return self.seats[hand].full_name if hand % 2 else "hand"
        return "declarer" if hand % 2 else "partner"

    def whose(self, hand: int) -> str:
        return "your" if self.seats[hand] is self.view.seat else f"{self.who(hand)}'s"

    @cached_property
    def layouts(self) -> list[Layout]:
        """An even spread of those in which the card gains on its rival, or if it has none, does well."""
        deals = [] if self._deal is None else [list(map(int, self._deal))]
        if self.found:
            tricks = self.found.tricks
            weights = self.found.weights * (tricks > self.found.other_tricks if self.rival else tricks >= tricks.mean())
            rows = np.searchsorted(np.cumsum(weights), (np.arange(_LAYOUTS) + 0.5) / _LAYOUTS * weights.sum())
            deals = self.found.layouts[rows].tolist() if weights.any() else []
        gone = mask_of(self.view.played)
        return [[by_suit(hands[seat.number] & ~gone) for seat in self.seats] for hands in deals]

    def side_winners(self, suit: int) -> int:
        """Those of both declarer's hands."""
        return masters(self.mine[suit] | self.partners[suit], self.theirs[suit])

    def is_often(self, count: int) -> bool:
        """Whether so many are at least half of `layouts`."""
        return 2 * count >= len(self.layouts) > 0
