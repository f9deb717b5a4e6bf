"""Entering their auction: overcalls, balancing, defences to pre-empts, and partner's advances."""

from __future__ import annotations

from overtrick.dealing import Constraint, all_of, any_of, anything, balanced, honours, longest, semibalanced
from overtrick.dealing.valuation import losers, self_sufficient, support_points, winning_tricks
from overtrick.model import Strain

from ..engine.rules import ONE_ROUND, Rule, Rules, replies, table
from ..engine.situation import Situation, is_game
from ..words import HEARTS, MINORS, SPADES, cards, fair, good, longest_suit, points, semi_solid, solid, stopped
from . import FOUR_CARD_OVERCALLS, WEAK_JUMP_OVERCALLS, notrump
from .doubles import takeout, takeout_shape
from .openings import TWO_SUITS
from .two_suiters import michaels, unusual_notrump


def overcall(at: Situation, suit: Strain, hand: Constraint, says: str = "") -> Rule:
    """The cheapest bid in the suit, with the usual advances."""
    return Rule(at.bid(suit), hand, says or f"An overcall in {suit.full_name}", then=ADVANCES.given(suit))


def weak_jumps(at: Situation) -> Rules:
    for suit in at.unbid:
        for level in (4, 3, 2):
            if level > at.level(suit):
                hand = cards(suit, level + 4) & fair(suit) & points(6, 10)
                says = f"Pre-emptive, with long {suit.full_name}"
                yield Rule(f"{level}{suit}", hand, says, part_of=WEAK_JUMP_OVERCALLS)


def _simple_overcalls(at: Situation, lighter: int = 0) -> Rules:
    for suit in at.unbid:
        five = longest_suit(suit, 5, at.unbid)
        if at.level(suit) == 1:
            yield overcall(
                at,
                suit,
                five
                & (
                    points(8 - lighter, 16) & fair(suit)
                    | points(10 - lighter, 16) & (honours(suit) >= 1)
                    | points(12 if at.by_the_book else 14, 16)
                ),
            )
        elif at.level(suit) == 2:
            sound = cards(suit, 6) | good(suit) & points(6 * len(at.their_suits)) | points(13 - lighter)
            yield overcall(
                at,
                suit,
                five & (sound & points(10 - lighter, 16) | cards(suit, 6) & good(suit) & points(10 - 2 * lighter, 16)),
            )
        elif at.level(suit) == 3:
            yield overcall(at, suit, longest_suit(suit, 6) & points(12 - lighter, 16))


def _close_calls(at: Situation) -> Rules:
    """The end of a table: actions that judgement may take. A system with a manual keeps to its points."""
    assert at.last_bid is not None
    level, lighter, strict = at.last_bid.level, 2 * at.last_chance, at.by_the_book
    for suit in at.unbid:
        cheapest, five = at.level(suit), longest_suit(suit, 5, at.unbid)
        if cheapest <= 3:
            least = ((8, 10, 11) if strict else (6, 9, 11))[cheapest - 1] - lighter
            between = cheapest > 1 and len(at.their_suits) > 1  # both opponents have shown values, and no fit
            quality = honours(suit) >= 1 if cheapest == 1 else fair(suit) | points(12)
            hand = five & (quality & points(least + 2 * between, 18) | good(suit) & points(least + between, 18))
            hand |= longest_suit(suit, 6) & (
                points(least + between, 18) | fair(suit) & points(least - (not strict), 18)
            )
            hand |= cards(suit, 7) & good(suit) & points(min(least, 9), 18)
            if not strict:
                hand |= five & fair(suit) & TWO_SUITS & points(max(5, least + between - 3), 18)
            then = ADVANCES.given(suit) if at.since_opening[0].level == 1 and at.their_suits else None
            yield Rule(at.bid(suit), hand, f"An overcall in {suit.full_name}", then=then, judged="overcall")
        for jump in range(cheapest + 1, 5) if level == 1 and not at.last_chance else ():
            length = max(6, jump + 3 + (strict and cheapest == 1))
            most = 10 if strict else 11 if jump < 4 else 14
            hand = longest_suit(suit, length) & points(5 if strict or at.we.vulnerable else 3, most)
            hand &= fair(suit) | cards(suit, length + 1) if jump > 2 or at.we.vulnerable else honours(suit) >= 1
            says = f"Pre-emptive, with long {suit.full_name}"
            yield Rule(f"{jump}{suit}", hand, says, part_of=WEAK_JUMP_OVERCALLS, judged="jump overcall")
    if at.their_suits:
        theirs, least = (
            at.their_suits[-1],
            (12, 14, 13)[min(level, 3) - 1] if strict else (9, 11, 11)[min(level, 3) - 1],
        )
        support = all_of(*(cards(suit, 3 if suit.is_major else 2) for suit in at.unbid))
        hand = (takeout_shape(at) | support & cards(theirs, 0, 1)) & points(least - lighter)
        hand |= cards(theirs, 0, 3) & (
            support & (longest <= 5) & points(max(least, 11 + level) - lighter)
            | points(15 + level - lighter) & ((longest <= 5) | points(18))
        )
        yield takeout(hand).offered_as("first take-out")


@table("Over their one of a suit", "1x", "1x P 1y|2y|1NT|2x")
def OVERCALLS(at: Situation, *_: Strain) -> Rules:
    even = balanced & stopped(at.their_suits)
    yield from michaels(at)
    yield from unusual_notrump(at)
    if not at.by_the_book:
        for suit in at.unbid:
            if at.level(suit) == 1:
                hand = longest_suit(suit, 5, at.unbid) & fair(suit) & points(11, 17)
                yield overcall(at, suit, hand if suit.is_major else hand & ~(even & points(15)))
    for suit in at.rho.suits[:1] if len(at.their_suits) == 2 else ():
        if at.last_bid == f"1{suit}":
            hand = cards(suit, 6) & good(suit) & points(12, 18)
            yield Rule(at.bid(suit), hand, f"Natural, with six good {suit.full_name}, although responder bid them")
    strong = points(15, 18) if at.by_the_book else points(16 if at.lho.acted else 15, 18) & ~takeout_shape(at)
    yield Rule("1NT", even & strong, "Balanced, with their suit stopped", then=notrump.ADVANCES)
    if at.by_the_book:
        yield from weak_jumps(at)
        yield takeout(takeout_shape(at) & points(12))
        yield from _simple_overcalls(at)
    else:
        yield takeout(takeout_shape(at) & points(13) & (longest <= 4))
    not_theirs = all_of(*(cards(suit, 0, 4) for suit in at.their_suits))
    yield takeout(
        points(17 if at.by_the_book else 18) & ~balanced & not_theirs | points(19), "Too strong for an overcall"
    )
    for suit in at.unbid:
        if at.level(suit) <= 2:
            yield overcall(at, suit, longest_suit(suit, 5, at.unbid) & points(17, 18))
    for major in at.unbid:
        if major.is_major and at.level(major) == 1 and at.plays(FOUR_CARD_OVERCALLS):
            hand = cards(major, 4) & semi_solid(major) & points(11, 16)
            yield overcall(at, major, hand, f"Four very good {major.full_name}")
    yield from _close_calls(at)


@table("Balancing", "1x P P")
def BALANCING(at: Situation, theirs: Strain) -> Rules:
    even = balanced & stopped([theirs])
    yield from michaels(at)
    yield Rule("2NT", even & points(19, 21), "Strong and balanced, not unusual", then=notrump.RESPONSES)
    no_major = ~any_of(*(cards(suit, 5) for suit in at.unbid if suit.is_major))
    yield Rule("1NT", even & no_major & points(12, 14), "Balanced, with their suit stopped", then=notrump.ADVANCES)
    for suit in at.unbid:
        yield Rule(at.bid(suit, 1), cards(suit, 6) & good(suit) & points(13, 16), f"Six good {suit.full_name}")
    if at.by_the_book:
        yield from _balancing_by_points(at)
    else:
        yield takeout(points(18) | points(16) & (balanced | (longest <= 4)), "For take-out, with a strong hand")
    yield from _close_calls(at)


def _balancing_by_points(at: Situation) -> Rules:
    yield takeout(takeout_shape(at) & points(9))
    yield from _simple_overcalls(at, lighter=2)
    yield takeout(points(15), "For take-out, with a strong hand")
    for suit in at.unbid:
        if at.level(suit) == 1 and at.plays(FOUR_CARD_OVERCALLS):
            yield overcall(at, suit, cards(suit, 4) & good(suit) & points(9, 14), f"Four good {suit.full_name}")


@replies("Advances of an overcall", over_bids=True)
def ADVANCES(at: Situation, suit: Strain) -> Rules:
    if at.level(suit) > 3:
        return
    support, guarded = cards(suit, 3), stopped(at.their_suits)
    if suit.is_major and at.by_the_book:
        yield Rule(f"4{suit}", cards(suit, 5) & points(4, 10) & ~balanced, "To play, with many trumps")
    cues = [theirs for theirs in at.their_suits if (at.bid(theirs) or "7NT") < f"3{suit}"]
    for theirs in cues[:1]:
        if suit.is_major or at.level(suit) == 2:
            says = "Cue bid: a limit raise or better"
            hand = support & points(11) if at.by_the_book else support & points(10) & (support_points(suit) >= 11)
            hand &= points(11) | cards(suit, 4) if at.level(theirs) == 3 else anything
            hand &= anything if suit.is_major or at.by_the_book else cards(HEARTS, 0, 4) & cards(SPADES, 0, 4)
            yield Rule(at.bid(theirs), hand, says, forcing=ONE_ROUND, artificial=True, agrees=suit)
    if not at.by_the_book or at.rho.last != "P":
        if at.level(suit) == 2:
            yield Rule(f"3{suit}", cards(suit, 4) & points(2, 10), "Pre-emptive, with four trumps", judged="preference")
        return
    if at.level(suit) == 2:
        yield Rule(f"3{suit}", cards(suit, 4) & points(6, 10), "Pre-emptive, with four trumps")
        yield Rule(f"2{suit}", support & points(6, 10), "A simple raise")
    else:
        yield Rule(f"3{suit}", support & points(8, 10), "A simple raise")
    for own in at.unbid:
        if at.level(own) <= 2:
            least = 8 if at.level(own) == 1 else 10
            hand = longest_suit(own, 5, at.unbid) & (points(least) | cards(own, 6) & points(least - 2))
            hand &= cards(suit, 0, 2) if suit.is_major else anything
            yield Rule(at.bid(own), hand, f"Natural: {own.full_name}", forcing=None if at.passed_hand else ONE_ROUND)
    yield Rule("1NT", guarded & cards(suit, 0, 2) & points(8, 11), "Their suit stopped, and no fit")


@table("Over their weak two", "2x", "2x P P")
def OVER_WEAK_TWOS(at: Situation, theirs: Strain) -> Rules:
    if at.their_suits != (theirs,) or at.bidder is None or at.bidder.has.hcp > 13:
        return
    lighter, even = 2 * at.last_chance, balanced & stopped([theirs])
    yield Rule("3NT", even & points(21, 22), "Very strong and balanced")
    yield Rule(
        "2NT",
        even & points(16 - lighter if at.by_the_book else 15, 18),
        "Balanced, with their suit stopped",
        then=notrump.RESPONSES,
    )
    running = any_of(*(cards(minor, 7) & solid(minor) for minor in MINORS if minor is not theirs))
    says = "A running suit: asks for 3NT with a stopper"
    yield Rule(
        f"3{theirs}",
        running & points(14) & ~stopped([theirs]),
        says,
        forcing=ONE_ROUND,
        artificial=True,
        then=_STOPPER_REPLIES,
    )
    for suit in at.unbid:
        if suit.is_major or at.level(suit) == 2:
            hand = cards(suit, 6) & good(suit) & points(16, 20)
            yield Rule(at.bid(suit, 1), hand, f"Strong, with six {suit.full_name}")
    yield takeout(takeout_shape(at) & points(14 - lighter * (1 + at.by_the_book)) | points(19))
    for suit in at.unbid if at.by_the_book else ():
        least = (10 if at.level(suit) == 2 else 12) - lighter
        hand = longest_suit(suit, 5) & (cards(suit, 6) | good(suit)) & points(least, 18)
        yield Rule(at.bid(suit), hand, f"An overcall in {suit.full_name}")
    yield takeout(cards(theirs, 0, 2) & (points(16 - lighter) if at.by_the_book else points(18)))
    yield from _close_calls(at)


@replies("Replies to a stopper ask")
def _STOPPER_REPLIES(at: Situation) -> Rules:
    yield Rule("3NT", stopped(at.their_suits), "Their suit is stopped")


@table("Over their pre-empt", "3x|4x|5x", "3x|4x|5x P P", "2x P 3x|4x", "1x P 3x")
def OVER_PRE_EMPTS(at: Situation, theirs: Strain) -> Rules:
    assert at.last_bid is not None
    lighter = 2 * at.last_chance
    if is_game(at.last_bid):
        for suit in at.unbid:
            five = cards(suit, 5) & cards(theirs, 0, 1) & (good(suit) & points(11) | TWO_SUITS & points(8))
            hand = cards(suit, 6) & points(7) | five
            if at.level(suit) == 4 and at.by_the_book:
                yield Rule(at.bid(suit), cards(suit, 6) & points(13), f"To play in {suit.full_name}")
            kind = "major game" if at.level(suit) == 4 else "minor game" if suit.is_minor else "five level"
            if at.level(suit) <= 5:
                yield Rule(at.bid(suit), hand, f"To play in {suit.full_name}", judged=kind)
        yield Rule("X", points(17 - lighter) & (longest <= 5), "For penalties")
        yield Rule("X", points(13 - lighter), "For penalties", judged="double of game")
        return
    yield from michaels(at)
    if at.by_the_book:
        yield from _over_a_pre_empt_by_points(at, theirs, lighter)
    elif not (at.lho.acted and at.rho.acted):
        yield Rule("3NT", balanced & stopped([theirs]) & cards(theirs, 3) & points(18, 21), "To play")
    yield from _close_calls(at)


def _over_a_pre_empt_by_points(at: Situation, theirs: Strain, lighter: int) -> Rules:
    for suit in at.unbid:
        hand = cards(suit, 8) & self_sufficient(suit) & points(12) & ((winning_tricks >= 9) | (losers <= 3))
        yield Rule(at.bid(suit, 1), hand, f"Self-sufficient {suit.full_name}")
    no_major = ~any_of(*(cards(suit, 6) for suit in at.unbid if suit.is_major))
    tricks = semibalanced & cards(theirs, 2) | any_of(*(cards(minor, 5) & good(minor) for minor in MINORS))
    yield Rule("3NT", stopped([theirs]) & points(17 - lighter, 23) & tricks & no_major, "To play")
    yield takeout(takeout_shape(at) & points(13 - lighter))
    for suit in at.unbid:
        if suit.is_major:
            yield Rule(f"4{suit}", cards(suit, 6) & points(16), f"Strong, with six {suit.full_name}")
        least = 10 if at.level(suit) == 3 else 12
        hand = cards(suit, 6 + at.we.vulnerable) & points(least, 15) & (winning_tricks >= 6)
        hand |= longest_suit(suit, 5 if at.level(suit) == 3 else 6) & points(14 - lighter, 18)
        yield Rule(at.bid(suit), hand, f"An overcall in {suit.full_name}")
    yield takeout(points(17 - lighter) & (cards(theirs, 0, 2) | points(19)))


@table("Natural bids over their no-trump", "1NT", "1NT P P")
def OVER_NOTRUMP(at: Situation) -> Rules:
    yield Rule("X", points(15), "For penalties: as strong as the opener", then=_AFTER_PENALTY_DOUBLE)
    for suit in at.unbid:
        yield Rule(f"3{suit}", cards(suit, 7) & good(suit) & points(6, 14), f"Long {suit.full_name}")
        hand = cards(suit, 6) & fair(suit) & points(9 if at.by_the_book or not at.we.vulnerable else 12, 14)
        yield Rule(f"2{suit}", hand, f"An overcall in {suit.full_name}")
    yield from _close_calls(at)


@replies("After partner doubles 1NT")
def _AFTER_PENALTY_DOUBLE(at: Situation) -> Rules:
    for suit in at.unbid:
        yield Rule(at.bid(suit), longest_suit(suit, 5) & points(0, 5), f"Weak, with long {suit.full_name}")
    yield Rule("P", anything, "Content to defend")
