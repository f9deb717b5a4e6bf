"""SAYC's responses to one of a suit, with and without interference, and opener's rebids after a limit bid."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything, balanced, longest, semibalanced, shape, shortest
from overtrick.dealing.valuation import support_points
from overtrick.model import Strain

from ...conventions import CUE_BID_RAISES
from ...conventions.doubles import double_for_want_of_a_bid, negative_double
from ...conventions.notrump import SLAM_INVITED
from ...conventions.openings import above_notrump
from ...conventions.placing import SIGN_OFF, otherwise_pass
from ...conventions.raises import jacoby
from ...conventions.rebids import OPENERS_REBIDS
from ...conventions.slams import ace_ask, gerber
from ...engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ...engine.situation import Situation
from ...words import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    NO_MAJOR,
    SPADES,
    cards,
    good,
    longest_suit,
    others,
    points,
    stopped,
)

_FLAT = shape("4-3-3-3")
_LIGHT = points(5, 5) & (longest >= 5) | points(4, 4) & (longest >= 6)
_LIGHT = _LIGHT.named("6 points only by counting length")
_SINGLETON_DIAMOND = shape("3=3=1=6")


def _new_suit(at: Situation, opened: Strain, suit: Strain, hand: Constraint, says: str = "") -> Rule:
    forcing = None if at.passed_hand else ONE_ROUND
    return Rule(
        at.bid(suit), hand, says or f"Natural: {suit.full_name}", forcing=forcing, then=OPENERS_REBIDS.given(opened)
    )


def _new_suits(at: Situation, opened: Strain, level: int, strength: Constraint) -> Rules:
    """The longest first; the higher of five-card suits, and the lower of four-card suits."""
    suits = tuple(suit for suit in others(opened, *at.their_suits) if at.level(suit) == level)
    for suit in suits[::-1]:
        yield _new_suit(at, opened, suit, longest_suit(suit, 5, suits) & strength)
    for suit in suits:
        if not (suit.is_major and (level == 2 or HEARTS in at.their_suits)):
            yield _new_suit(at, opened, suit, cards(suit, 4) & strength)


def _jump_shifts(at: Situation, opened: Strain) -> Rules:
    for suit in others(opened)[::-1]:
        yield Rule(
            at.bid(suit, 1),
            longest_suit(suit, 5) & points(19),
            f"Jump shift in {suit.full_name}: slam is likely",
            forcing=GAME,
        )


def _one_notrump(
    opened: Strain, hand: Constraint, says: str = "Weak, with no raise and no suit at the one level"
) -> Rule:
    return Rule("1NT", hand, says, then=OPENERS_REBIDS.given(opened))


@table("Responses to one of a minor", "1m P")
def TO_A_MINOR(at: Situation, minor: Strain) -> Rules:
    support = cards(minor, 5 if minor is CLUBS else 4)
    yield from _new_suits(at, minor, 1, _LIGHT)
    yield Rule("P", points(0, 5), "Too weak to respond")
    yield from _jump_shifts(at, minor)
    if minor is DIAMONDS:
        yield _new_suit(
            at,
            minor,
            CLUBS,
            longest_suit(CLUBS, 5) & points(13) & cards(HEARTS, 0, 4) & cards(SPADES, 0, 4) & ~balanced,
        )
    else:
        yield ace_ask(at, points(19) & cards(DIAMONDS, 0, 0) & NO_MAJOR, minor)
    even = balanced & NO_MAJOR
    yield Rule(
        "2NT",
        even & points(13, 15),
        "Balanced, with game values and no major",
        forcing=GAME,
        then=_AFTER_NOTRUMP.given(minor),
    )
    yield Rule("3NT", even & points(16, 17), "Balanced and strong, with no major", then=_AFTER_NOTRUMP.given(minor))
    yield from _new_suits(at, minor, 1, points(6))
    yield Rule(f"3{minor}", support & points(11, 12), "A limit raise, with no major")
    if minor is CLUBS:
        yield Rule("3C", _SINGLETON_DIAMOND & points(13, 18), "Strong, with no other suit to bid")
    if minor is DIAMONDS:
        yield _new_suit(at, minor, CLUBS, cards(CLUBS, 4) & points(11) | points(13), "Clubs, or the best forcing bid")
    else:
        yield _new_suit(at, minor, DIAMONDS, points(13), "The best forcing bid; diamonds may be short")
    yield Rule(
        f"2{minor}",
        support & points(6, 10) & ~_FLAT,
        "A simple raise, with no major",
        then=_AFTER_MINOR_RAISE.given(minor),
    )
    yield _one_notrump(minor, anything)


@replies("Opener's rebids after 2NT or 3NT")
def _AFTER_NOTRUMP(at: Situation, opened: Strain) -> Rules:
    low, high = at.partner.has.floor, at.partner.has.ceiling
    yield Rule("5NT", balanced & points(36 - high), "Invites 7NT", forcing=ONE_ROUND, then=SLAM_INVITED.given(7))
    yield Rule("6NT", balanced & points(33 - low), "We have 33 points", then=SIGN_OFF)
    yield Rule("4NT", balanced & points(33 - high), "Invites 6NT", then=SLAM_INVITED.given(6))
    yield gerber(points(33 - low))
    if at.last_bid == "2NT":
        for suit in others(opened)[::-1]:
            yield Rule(
                at.bid(suit),
                cards(suit, 4) & ~balanced & points(16),
                f"{suit.full_name.title()}, and slam interest",
                forcing=GAME,
            )
        yield Rule(
            at.bid(opened), cards(opened, 5) & (shortest <= 1), "Unbalanced: partner may choose the game", forcing=GAME
        )
        yield Rule("3NT", anything, "To play")


@replies("Opener's rebids after a raise in a minor")
def _AFTER_MINOR_RAISE(at: Situation, minor: Strain) -> Rules:
    yield Rule(
        "2NT",
        balanced & above_notrump(at) & stopped(others(minor)),
        "Balanced and strong, with the other suits stopped",
    )
    for major in MAJORS:
        hand = cards(major, 4) & (points(16, 18) | points(12, 18) & (cards(minor, 0, 3) | ~balanced))
        yield Rule(f"2{major}", hand, f"Natural, with four {major.full_name}", forcing=ONE_ROUND)
    open_major = cards(minor, 4) & ~stopped(MAJORS)
    yield Rule(f"3{minor}", open_major & points(16, 18), "Extra values, with a major unstopped")
    yield Rule(f"4{minor}", open_major & points(19, 21) & ~balanced, "A maximum, with a major unstopped")


@table("Responses to one of a major", "1M P")
def TO_A_MAJOR(at: Situation, major: Strain) -> Rules:
    support = cards(major, 3)
    yield Rule(f"4{major}", cards(major, 5) & points(5, 9) & ~balanced, "Pre-emptive, with five trumps")
    yield Rule(f"2{major}", support & _LIGHT, "A simple raise")
    yield from _new_suits(at, major, 1, _LIGHT)
    yield Rule("P", points(0, 5), "Too weak to respond")
    yield from _jump_shifts(at, major)
    shapely = points(11) & (support_points(major) >= 16) | points(11) & cards(major, 6)
    yield jacoby(major, points(13) if at.passed_hand else points(13) | shapely)
    yield Rule(f"2{major}", support & points(6, 10), "A simple raise")
    yield Rule(f"3{major}", support & points(11, 12), "A limit raise")
    even = balanced & cards(major, 2, 2) & cards(SPADES, 0, 3) & (longest <= 4)
    yield Rule("3NT", even & points(15, 17), "Balanced and strong, with two trumps")
    if major is HEARTS:
        yield _new_suit(at, major, SPADES, cards(SPADES, 4) & (points(0, 12) | longest_suit(SPADES)))
    yield from _new_suits(at, major, 2, points(11))
    yield _new_suit(at, major, CLUBS, points(11), "The best forcing bid; clubs may be short")
    yield _one_notrump(major, anything)


@table("Responses after a take-out double", "1x X")
def AFTER_A_DOUBLE(at: Situation, opened: Strain) -> Rules:
    fit = 3 if opened.is_major else 5 if opened is CLUBS else 4
    if opened.is_major:
        yield Rule(f"4{opened}", cards(opened, 5) & points(3, 9), "Pre-emptive, with five trumps")
        yield Rule(
            "2NT",
            cards(opened, 4) & points(10),
            "A limit raise or better",
            forcing=ONE_ROUND,
            artificial=True,
            agrees=opened,
        )
        yield from _weak_raises(opened, fit)
    yield from _new_suits(at, opened, 1, points(6, 9) | points(10) & (cards(HEARTS, 5) | cards(SPADES, 5)))
    yield from _new_suits(at, opened, 1, _LIGHT & (cards(HEARTS, 5) | cards(SPADES, 5)))
    yield Rule("XX", points(10), "Ten points or more")
    if opened.is_minor:
        yield from _weak_raises(opened, fit)
    for suit in others(opened):
        if at.level(suit) == 2:
            yield Rule(at.bid(suit), cards(suit, 6) & points(6, 9), f"Long {suit.full_name}; not forcing")
        elif at.level(suit) == 1:
            yield Rule(f"2{suit}", cards(suit, 6) & points(3, 5), f"Pre-emptive, with long {suit.full_name}")
    yield _one_notrump(opened, points(7, 9) & (anything if at.by_the_book else semibalanced & points(8)))
    yield from otherwise_pass(at, "Too weak to respond")


def _weak_raises(opened: Strain, fit: int) -> Rules:
    yield Rule(f"3{opened}", cards(opened, fit + 1) & points(4, 9) & ~_FLAT, "Pre-emptive")
    yield Rule(f"2{opened}", cards(opened, fit) & points(5, 9), "A simple raise")


@table("Responses after an overcall", "1x 1y|2y")
def AFTER_AN_OVERCALL(at: Situation, opened: Strain, theirs: Strain) -> Rules:
    if theirs not in at.their_suits:
        return
    if opened.is_major:
        yield Rule(f"4{opened}", cards(opened, 5) & points(2, 9), "Pre-emptive, with five trumps")
        yield from _raises_over(at, opened, theirs, 3)
    for major in others(opened, theirs)[::-1]:
        if major.is_major and at.level(major) <= 2:
            yield _new_suit(
                at,
                opened,
                major,
                longest_suit(major, 5, MAJORS) & (points(6) | _LIGHT if at.level(major) == 1 else points(10)),
            )
        elif major.is_major:
            yield Rule(at.bid(major), longest_suit(major, 5) & points(12), f"Natural: {major.full_name}", forcing=GAME)
    for minor in others(opened, theirs):
        if minor.is_minor and at.level(minor) == 2:
            yield _new_suit(at, opened, minor, cards(minor, 6) & (points(10) | good(minor) & points(9)))
    yield from negative_double(at, opened, theirs)
    for suit in others(opened, theirs):
        if at.level(suit) == 2:
            yield Rule(f"3{suit}", cards(suit, 7) & points(4, 8), f"Pre-emptive, with long {suit.full_name}")
    yield from _new_suits(at, opened, 1, points(6))
    even = balanced & stopped([theirs])
    yield Rule("3NT", even & points(13, 18), "Game values, with their suit stopped")
    yield Rule("2NT", even & points(11, 12), "Invites 3NT, with their suit stopped")
    for minor in others(opened, theirs)[::-1]:
        if minor.is_minor and at.level(minor) == 2:
            yield _new_suit(at, opened, minor, longest_suit(minor, 5) & points(10))
    guarded = stopped([theirs]) & cards(theirs, 0, 4) | cards(theirs, 4, 4) & points(9)
    yield Rule("1NT", guarded & points(7 if at.by_the_book else 8, 10), "Their suit stopped, or four cards in it")
    if opened.is_minor:
        yield from _raises_over(at, opened, theirs, 5 if opened is CLUBS else 4)
    for minor in others(opened, theirs):
        if minor.is_minor and at.level(minor) == 2:
            yield _new_suit(at, opened, minor, cards(minor, 4) & points(11))
    if opened.is_minor:
        yield Rule(
            at.bid(theirs), points(13), "Cue bid: game values, with no clear direction", forcing=GAME, artificial=True
        )
        yield Rule(f"2{opened}", cards(opened, 4) & points(8, 10), "A simple raise")
    yield double_for_want_of_a_bid(at, opened, theirs)


def _raises_over(at: Situation, opened: Strain, theirs: Strain, fit: int) -> Rules:
    support = cards(opened, fit)
    if at.plays(CUE_BID_RAISES):
        yield Rule(f"2{opened}", support & (points(6, 10) | points(5, 5) & ~_FLAT), "A simple raise")
        return
    yield Rule(at.bid(theirs), support & points(13), "Cue bid: a game-forcing raise", forcing=GAME, artificial=True)
    if at.level(opened) == 2:
        shapely = cards(opened, fit + 1) & (shortest <= 1)
        yield Rule(f"3{opened}", support & points(11, 12) | shapely & points(9, 10), "A limit raise")
        yield Rule(
            f"2{opened}", support & (points(6, 10) | points(5, 5) & ~_FLAT) | shapely & points(3, 5), "A simple raise"
        )
