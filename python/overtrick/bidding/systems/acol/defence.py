"""Acol's overcalls and take-out double, and the replies to them."""

from __future__ import annotations

from overtrick.dealing import all_of, anything, balanced
from overtrick.model import Strain

from ...conventions import notrump
from ...engine.rules import ONE_ROUND, Rule, Rules, replies, table
from ...engine.situation import Situation
from ...words import NOTRUMP, cards, good, longest_suit, points, stopped
from .openings import jumps, take_outs


@table("Over their one of a suit", "1x", "1x P 1y|2y|1NT|2x")
def OVERCALLS(at: Situation, opened: Strain, *_: Strain) -> Rules:
    even = balanced & stopped(at.their_suits)
    yield Rule("1NT", even & points(15, 17), "Balanced, with their suit stopped", then=_TO_ONE_NOTRUMP)
    yield Rule("2NT", even & points(18, 21), "Strong and balanced, with their suit stopped")
    for suit in at.unbid:
        if at.level(suit) <= 2:
            hand = longest_suit(suit, 6) & points(14, 17)
            yield Rule(at.bid(suit, 1), hand, f"Strong, with six {suit.full_name}")
    short = cards(opened, 0, 1) & all_of(*(cards(suit, 3) for suit in at.unbid))
    yield Rule("X", short & points(14) | points(16), "For take-out", artificial=True, then=_TO_A_DOUBLE)
    for suit in at.unbid:
        hand = longest_suit(suit, 5 if at.level(suit) < 3 else 6, at.unbid)
        hand &= cards(suit, 6) & points(11) | points(12)
        yield Rule(at.bid(suit), hand, f"An overcall in {suit.full_name}", then=_TO_AN_OVERCALL.given(suit))
    yield Rule("P", anything, "No suitable way into the auction")


@table("Over their 1NT", "1NT", "1NT P P")
def OVER_NOTRUMP(at: Situation) -> Rules:
    """List it before the shared table, which has the double and the six-card suits."""
    for suit in at.unbid:
        least = 10 if suit.is_major else 12
        hand = longest_suit(suit, 5) & cards(suit, 5, 5) & ~balanced & points(least, 14)
        yield Rule(f"2{suit}", hand, f"An overcall in {suit.full_name}")


@replies("Replies to a 1NT overcall")
def _TO_ONE_NOTRUMP(at: Situation) -> Rules:
    yield from jumps(at, points(12))
    yield from notrump.raises(at, balanced | points(10))
    yield from take_outs(at, ~balanced)
    yield from notrump.raises(at)
    yield Rule("P", anything, "Too weak to go on")


@replies("Replies to an overcall", over_bids=True)
def _TO_AN_OVERCALL(at: Situation, suit: Strain) -> Rules:
    if at.level(suit) > 3:
        return
    if suit.is_major or at.level(suit) == 2:
        yield Rule(at.bid(suit, 1), cards(suit, 3) & points(12, 15 if at.level(suit) == 2 else 17), "A jump raise")
    yield Rule(at.bid(suit), cards(suit, 3) & points(6, 11), "A single raise")
    if at.interfered:
        return
    for own in at.unbid:
        if at.level(own) <= 2:
            hand = cards(own, 6) & cards(suit, 0, 2) & points(6, 11)
            yield Rule(at.bid(own), hand, f"Six {own.full_name}; not forcing")
    yield Rule("1NT", cards(suit, 0, 2) & stopped(at.their_suits) & points(7, 11), "No liking for partner's suit")


@replies("Replies to a take-out double")
def _TO_A_DOUBLE(at: Situation) -> Rules:
    assert at.last_bid is not None and at.last_bid.strain is not None
    theirs = at.last_bid.strain
    if at.doubles != 1 or theirs is NOTRUMP:
        return
    yield Rule("P", longest_suit(theirs, 5) & good(theirs), "Their suit is the best one: for penalties")
    for suit in at.unbid:
        best = longest_suit(suit, 4, tuple(other for other in at.unbid if other.is_major or suit.is_minor))
        # With their suit stopped, no trumps is a better goal than three of a minor.
        values = points(9) if suit.is_major or at.level(suit) == 1 else points(9) & ~stopped([theirs])
        yield Rule(at.bid(suit, 1), best & values, f"The best suit, {suit.full_name}, with values", forcing=ONE_ROUND)
        yield Rule(at.bid(suit), best & points(0, 8), f"The best suit, {suit.full_name}, and perhaps no points")
