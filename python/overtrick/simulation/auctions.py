"""Deals that a system bids in a given way, and the rest of their auctions."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from overtrick.bidding import System
from overtrick.dealing import Constraint, all_of
from overtrick.dealing.conditions import Clause
from overtrick.dealing.deal_tests import DealTest
from overtrick.dealing.vocabulary import Holds
from overtrick.model import Auction, BridgeError, Call, Deal, Hand, Seat, Vulnerability
from overtrick.model.auctions import AuctionLike


class Bidders(NamedTuple):
    north_south: System
    east_west: System
    vulnerable: Vulnerability

    @classmethod
    def of(cls, system: System | str, opponents: System | str | None, vulnerable: str) -> Bidders:
        ours = system if isinstance(system, System) else System(system)
        theirs = ours if opponents is None else opponents if isinstance(opponents, System) else System(opponents)
        return cls(ours, theirs, Vulnerability(vulnerable))

    def call(self, hand: Hand, auction: Auction) -> Call:
        ours, theirs = [self.north_south, self.east_west][:: 1 if auction.turn.side == "NS" else -1]
        return ours.choose(hand, auction, self.vulnerable, theirs).call

    def finish(self, deal: Deal, auction: Auction) -> Auction:
        while not auction.finished:
            auction = auction.after(self.call(deal[auction.turn], auction))
        return auction


def bidding_goes(
    auction: AuctionLike,
    system: System | str = "sayc",
    *,
    dealer: str | None = None,
    vulnerable: str = "None",
    opponents: System | str | None = None,
) -> Constraint:
    """For `where=`: North-South, playing `system`, and their `opponents` begin with the calls of `auction`.

    A hand that is given whole need not be one for its calls.

    >>> deal = ot.generate(where=ot.bidding_goes("1NT P 2C", "acol", dealer="S"), seed=1)[0]
    >>> 12 <= deal["S"].hcp <= 14
    True
    """
    return BiddingGoes(Auction(auction, dealer), Bidders.of(system, opponents, vulnerable))


def with_auction(wanted: Constraint, auction: Auction, bidders: Bidders) -> Constraint:
    """A player whose whole hand is given has made his calls, whatever the system would have done."""
    given = [
        seats[0]
        for part, seats in Clause(wanted, ()).conjuncts()
        if isinstance(part, Holds) and len(seats) == 1 and part.cards.bit_count() == 13
    ]
    return wanted & BiddingGoes(auction, bidders, given)


class BiddingGoes(DealTest):
    patience = 20_000

    def __init__(self, auction: Auction, bidders: Bidders, excused: Collection[Seat] = ()) -> None:
        self._auction, self._bidders = auction, bidders
        choices = bidders.north_south.explain(auction, bidders.vulnerable, bidders.east_west)
        self._calls: list[tuple[Auction, Call]] = []
        shown = []
        for number, choice in enumerate(choices):
            if choice.seat in excused:
                continue
            before = Auction(auction[:number], auction.dealer)
            words = f"a hand for {choice.call.symbol}" + (f" after {before}" if before else "")
            if choice.source == "none" or not choice.shows.possible:
                system = bidders.north_south if choice.seat.side == "NS" else bidders.east_west
                raise BridgeError(f"no deal fits: in {system.name}, {choice.seat.full_name} never has {words}")
            self._calls.append((before, choice.call))
            shown.append(choice.shows.named(words).at(choice.seat))
        self.implied = all_of(*shown)

    def fits(self, hands: Sequence[int]) -> bool:
        return all(
            self._bidders.call(Hand.from_bits(hands[before.turn.number]), before) == call
            for before, call in self._calls
        )

    def __str__(self) -> str:
        systems = " against ".join(dict.fromkeys(map(repr, self._bidders[:2])))
        marks = f"{self._auction.dealer.full_name} dealing and {self._bidders.vulnerable} vulnerable"
        return f"{systems} bids {self._auction}, with {marks}"
