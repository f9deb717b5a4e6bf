"""Responding to one of a suit without conventions. Each system brings its own count and ranges."""

from __future__ import annotations

from collections.abc import Callable

from overtrick.dealing import Constraint, all_of, anything, balanced, semibalanced
from overtrick.dealing.valuation import support_points
from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, Table, replies, table
from ..engine.situation import Situation
from ..words import cards, longest_suit, points, stopped


def new_suit(at: Situation, suit: Strain, hand: Constraint, rebids: Table, says: str = "") -> Rule:
    """Forcing, unless responder has passed."""
    forcing = None if at.passed_hand else ONE_ROUND
    return Rule(at.bid(suit), hand, says or f"Natural: {suit.full_name}", forcing=forcing, then=rebids)


def new_suits(
    at: Situation,
    level: int,
    hand: Constraint,
    rebids: Table,
    worth_bidding: Callable[[Strain], Constraint] | None = None,
) -> Rules:
    """The longest at this level: the higher of five-card suits, the lower of four. Two of a major needs five."""
    suits = tuple(suit for suit in at.unbid if at.level(suit) == level)
    for suit in suits:
        yield new_suit(at, suit, hand & longest_suit(suit, 5, suits), rebids)
    for suit in suits[::-1]:
        if level == 1 or suit.is_minor:
            yield new_suit(
                at, suit, hand & cards(suit, 4) & (worth_bidding(suit) if worth_bidding else anything), rebids
            )


def longer_suits_first(at: Situation, hand: Constraint, rebids: Table) -> Rules:
    """A hand worth two bids starts with its long suit, even where a shorter one is cheaper."""
    for suit in at.unbid:
        if at.level(suit) == 2:
            higher = [cards(other, 0, 4) | cards(suit, 6) for other in at.unbid if other > suit]
            yield new_suit(at, suit, all_of(hand, longest_suit(suit, 5, at.unbid), *higher), rebids)


def waiting_bid(at: Situation, hand: Constraint, rebids: Table) -> Rules:
    """For a hand that is too good for a limit bid and has no suit of its own."""
    for suit in at.unbid[::-1]:
        if suit.is_minor:
            yield new_suit(at, suit, hand & cards(suit, 3), rebids, f"A waiting bid; {suit.full_name} may be short")


def one_notrump(hand: Constraint, rebids: Table) -> Rule:
    return Rule("1NT", hand, "Weak, with no raise and no suit at the one level", then=rebids)


def jump_shifts(at: Situation, opened: Strain, hand: Constraint, forcing: str | None = GAME) -> Rules:
    """With a five-card suit, or with four and support."""
    for suit in at.unbid:
        shape = longest_suit(suit, 5) | cards(suit, 4) & cards(opened, 4)
        then = _AFTER_A_JUMP_SHIFT.given(opened, suit) if forcing == GAME else None
        yield Rule(at.bid(suit, 1), hand & shape, f"Jump shift in {suit.full_name}", forcing=forcing, then=then)


@replies("Opener's rebids after a jump shift")
def _AFTER_A_JUMP_SHIFT(at: Situation, opened: Strain, partners: Strain) -> Rules:
    """Game is certain, so opener keeps the bidding low and leaves room for slam."""
    if at.level(partners) == 3:
        yield Rule(f"3{partners}", cards(partners, 3 + partners.is_minor), "Support", forcing=GAME, agrees=partners)
    yield Rule(at.bid(opened), cards(opened, 6), f"Six {opened.full_name}", forcing=GAME)
    for suit in at.unbid[::-1]:
        if at.level(suit) <= 3:
            yield Rule(at.bid(suit), cards(suit, 4) & ~balanced, f"A second suit, {suit.full_name}", forcing=GAME)
    yield Rule("2NT", semibalanced, "Nothing else to show", forcing=GAME)


@table("Responses after a take-out double", "1x X")
def AFTER_A_DOUBLE(at: Situation, opened: Strain) -> Rules:
    if opened.is_major:
        yield Rule(f"4{opened}", cards(opened, 5) & points(4, 9) & ~balanced, "Pre-emptive, with five trumps")
    yield Rule("XX", points(10), "Ten points or more")
    yield Rule(f"3{opened}", cards(opened, 4 + opened.is_minor) & points(5) & ~balanced, "Pre-emptive")
    raised = Rule(
        f"2{opened}", cards(opened, 3 if at.partner.has.sure[opened] > 4 else 4) & points(6), "A simple raise"
    )
    if opened.is_major:
        yield raised
    for suit in at.unbid:
        hand = longest_suit(suit, 4 if at.level(suit) == 1 else 6, at.unbid) & points(6)
        yield Rule(at.bid(suit), hand, f"Natural, and not forcing: {suit.full_name}")
    if opened.is_minor:
        yield raised
    yield Rule("1NT", points(7), "Some values, and no fit")
    yield Rule("P", anything, "Too weak to respond")


@table("Responses after an overcall", "1x 1y|2y")
def AFTER_AN_OVERCALL(at: Situation, opened: Strain, theirs: Strain, openers_rebids: Table) -> Rules:
    """Limit raises and natural bids, for a system of four-card suits."""
    if theirs not in at.their_suits:
        return
    rebids = openers_rebids.given(opened)
    if opened.is_major:
        yield from _limit_raises(at, opened)
    yield from longer_suits_first(at, points(12), rebids)
    yield from new_suits(at, 1, points(6), rebids)
    for suit in at.unbid:
        if at.level(suit) == 2:
            yield new_suit(at, suit, longest_suit(suit, 5) & points(10), rebids)
    guarded = stopped(at.their_suits) & semibalanced
    yield Rule("3NT", guarded & points(13, 16), "Game values, with their suit stopped")
    yield Rule("2NT", guarded & points(11, 12), "Invites 3NT, with their suit stopped")
    if opened.is_minor:
        yield from _limit_raises(at, opened)
    yield Rule("1NT", stopped(at.their_suits) & points(7, 10), "Their suit stopped")


def _limit_raises(at: Situation, opened: Strain) -> Rules:
    value = support_points(opened)
    if opened.is_major:
        yield Rule(f"4{opened}", cards(opened, 4) & value(14, 16), "Four trumps and game values")
    if at.level(opened) == 2:
        yield Rule(f"3{opened}", cards(opened, 4) & value(11, 13), "A limit raise")
        yield Rule(f"2{opened}", cards(opened, 4 - opened.is_major) & value(6, 10), "A simple raise")
