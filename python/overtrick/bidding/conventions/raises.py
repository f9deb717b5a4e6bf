"""Conventional raises: Jacoby 2NT, splinters, Drury, inverted minors, cue-bid raises, and tries for game."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything, balanced, shape
from overtrick.dealing.valuation import stopper, support_points
from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ..engine.situation import Situation
from ..outlook import Outlook
from ..words import CLUBS, NO_MAJOR, cards, others, points, semi_solid
from . import CUE_BID_RAISES, DRURY, INVERTED_MINORS, JACOBY_2NT, SPLINTERS
from .openings import above_notrump

_FLAT = shape("4-3-3-3")


def support(at: Situation, suit: Strain) -> int:
    """The trumps that a raise of partner's opening suit needs."""
    if suit.is_major:
        return 3 if at.partner.has.sure[suit] > 4 else 4
    return 5 if suit is CLUBS and at.partner.has.sure[suit] < 4 else 4


def jacoby(major: Strain, values: Constraint) -> Rule:
    says, then = "Jacoby: four trumps and game values", _AFTER_JACOBY.given(major)
    return Rule(
        "2NT",
        cards(major, 4) & values,
        says,
        forcing=GAME,
        artificial=True,
        agrees=major,
        then=then,
        part_of=JACOBY_2NT,
    )


@replies("Opener's rebids after Jacoby 2NT")
def _AFTER_JACOBY(at: Situation, major: Strain) -> Rules:
    for suit in others(major):
        yield Rule(
            f"4{suit}",
            cards(suit, 5) & semi_solid(suit),
            f"Five semi-solid {suit.full_name}",
            forcing=ONE_ROUND,
            artificial=True,
        )
    for suit in others(major):
        yield Rule(
            f"3{suit}",
            cards(suit, 0, 1),
            f"A singleton or void in {suit.full_name}",
            forcing=ONE_ROUND,
            artificial=True,
        )
    yield Rule(f"3{major}", points(18), "A maximum, with no short suit", forcing=GAME)
    yield Rule("3NT", points(15), "Extra values, with no short suit", forcing=ONE_ROUND, artificial=True)
    yield Rule(f"4{major}", anything, "A minimum, with no short suit")


def _splinters(at: Situation, major: Strain, values: Constraint, suits: tuple[Strain, ...]) -> Rules:
    for suit in suits:
        call = at.bid(suit, 2)
        if call is not None and call < f"4{major}":
            says = f"Splinter: four {major.full_name}, game values, and a singleton or void in {suit.full_name}"
            yield Rule(
                call,
                cards(major, 4) & cards(suit, 0, 1) & values,
                says,
                forcing=GAME,
                artificial=True,
                agrees=major,
                part_of=SPLINTERS,
            )


@table("Splinters", "1M P", part_of=SPLINTERS)
def RESPONDERS_SPLINTERS(at: Situation, major: Strain) -> Rules:
    yield from _splinters(at, major, points(10, 14), others(major))


@table("Opener's splinters", "1x P 1M P", part_of=SPLINTERS)
def OPENERS_SPLINTERS(at: Situation, opened: Strain, major: Strain) -> Rules:
    yield from _splinters(at, major, points(16) & (support_points(major) >= 20), others(opened, major))


@table("Drury", "1M P|X", part_of=DRURY)
def PASSED_HAND_RAISE(at: Situation, major: Strain) -> Rules:
    if at.passed_hand:
        hand = cards(major, support(at, major)) & points(8) & (support_points(major) >= 11)
        says = "Drury: a limit raise, by a passed hand"
        yield Rule(
            "2C",
            hand,
            says,
            forcing=ONE_ROUND,
            artificial=True,
            agrees=major,
            then=_AFTER_DRURY.given(major),
            part_of=DRURY,
        )


@replies("Opener's rebids after Drury")
def _AFTER_DRURY(at: Situation, major: Strain) -> Rules:
    outlook = Outlook(at)
    yield Rule(f"2{major}", points(0, 13) & ~outlook.expects(major, 9.2), "A minimum: no game", part_of=DRURY)
    yield Rule(
        "2D", ~outlook.expects(major, 9.7), "A full opening bid", forcing=ONE_ROUND, artificial=True, part_of=DRURY
    )


@table("Inverted minors", "1m P", part_of=INVERTED_MINORS)
def MINOR_RAISES(at: Situation, minor: Strain) -> Rules:
    fit = cards(minor, support(at, minor)) & NO_MAJOR
    strong = fit & points(10) & ~(_FLAT & points(10, 15)) | cards(minor, 4) & NO_MAJOR & balanced & points(16)
    says, forcing = "Inverted raise: at least an invitation, with no major", None if at.passed_hand else ONE_ROUND
    yield Rule(f"2{minor}", strong, says, forcing=forcing, then=_AFTER_INVERTED.given(minor), part_of=INVERTED_MINORS)
    weak = cards(minor, 5) & NO_MAJOR & points(4, 9) & ~balanced
    yield Rule(f"3{minor}", weak, "Inverted raise: pre-emptive, with no major", part_of=INVERTED_MINORS)


@replies("Opener's rebids after an inverted raise")
def _AFTER_INVERTED(at: Situation, minor: Strain) -> Rules:
    yield Rule("3NT", balanced & above_notrump(at), "Balanced and strong", part_of=INVERTED_MINORS)
    if at.ranges.notrump[0] <= 13 <= at.ranges.notrump[1]:
        yield Rule("2NT", balanced, "Balanced, and too strong to open 1NT", forcing=GAME, part_of=INVERTED_MINORS)
    yield Rule("2NT", balanced & points(0, 13), "Balanced, and a minimum", part_of=INVERTED_MINORS)
    yield Rule(f"3{minor}", points(0, 13), "Unbalanced, and a minimum", part_of=INVERTED_MINORS)
    for suit in sorted(others(minor), key=at.level):
        says = f"Extra values, and a stopper in {suit.full_name}"
        yield Rule(at.bid(suit), stopper(suit), says, forcing=GAME, artificial=True, part_of=INVERTED_MINORS)


@table("Cue-bid raises", "1x 1y|2y", part_of=CUE_BID_RAISES)
def RAISES_OVER_AN_OVERCALL(at: Situation, opened: Strain, theirs: Strain) -> Rules:
    if theirs not in at.their_suits:
        return
    fit = support(at, opened)
    no_major = anything if opened.is_major else ~_unbid_major(at)
    hand = cards(opened, fit) & no_major & points(9) & (support_points(opened) >= 11)
    if opened.is_minor:
        hand &= points(11) & ~(balanced & stopper(theirs))
    agrees = opened if opened.is_major else None
    says = "Cue bid: a limit raise or better"
    yield Rule(at.bid(theirs), hand, says, forcing=ONE_ROUND, artificial=True, agrees=agrees, part_of=CUE_BID_RAISES)
    if at.level(opened) == 2:
        weak = cards(opened, max(fit + opened.is_major, 4 + opened.is_minor)) & no_major & points(3, 7) & ~_FLAT
        weak &= cards(opened, 0, 4) | balanced if opened.is_major else anything
        yield Rule(f"3{opened}", weak, "A pre-emptive raise", part_of=CUE_BID_RAISES)


def _unbid_major(at: Situation) -> Constraint:
    majors = [cards(suit, 4) for suit in at.unbid if suit.is_major]
    return majors[0] | majors[-1] if majors else points(38)
