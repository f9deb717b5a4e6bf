"""Two-over-one's responses to one of a suit, and the rebids after 1NT and after a game-forcing suit."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything, balanced, longest, semibalanced, shape
from overtrick.dealing.valuation import aces, support_points
from overtrick.model import Strain

from ...conventions import FORCING_NOTRUMP, INVERTED_MINORS, SEMI_FORCING_NOTRUMP
from ...conventions.openings import above_notrump
from ...conventions.raises import jacoby, support
from ...conventions.rebids import OPENERS_REBIDS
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
    fair,
    longer,
    longest_suit,
    others,
    points,
    semi_solid,
)

_GAME_VALUES = (points(13) | points(12) & (longest >= 5) & ~balanced).named("13+ HCP, or 12 with shape")
_MAKES_UP_A_POINT = cards(HEARTS, 5) | cards(SPADES, 5) | (longest >= 6) | (aces >= 1)
_RESPONDS = (points(5) | points(4) & _MAKES_UP_A_POINT).named("5+ HCP, or 4 with an ace or a long suit")
_FLAT = shape("4-3-3-3")


def _one_over_one(at: Situation, opened: Strain, suit: Strain, hand: Constraint) -> Rule:
    forcing = None if at.passed_hand else ONE_ROUND
    return Rule(f"1{suit}", hand, f"Natural: {suit.full_name}", forcing=forcing, then=OPENERS_REBIDS.given(opened))


def _two_over_one(at: Situation, opened: Strain, suit: Strain, shape: Constraint) -> Rule:
    if at.passed_hand:
        return Rule(f"2{suit}", shape & cards(suit, 5) & points(10), f"Natural, by a passed hand: {suit.full_name}")
    says = f"Two over one: game values with {suit.full_name}" + ", or a balanced hand" * (
        suit is CLUBS and opened.is_major
    )
    return Rule(f"2{suit}", shape & _GAME_VALUES, says, forcing=GAME, then=_AFTER_TWO_OVER_ONE.given(opened, suit))


def _invitational_jumps(opened: Strain) -> Rules:
    for suit in others(opened):
        if suit < opened:
            hand = cards(suit, 6) & fair(suit) & points(9, 11) & cards(opened, 0, 2 if opened.is_major else 3)
            hand &= anything if suit.is_major else NO_MAJOR
            yield Rule(f"3{suit}", hand, f"Invites game, with six {suit.full_name}")


@table("Responses to one of a minor", "1m P")
def TO_A_MINOR(at: Situation, minor: Strain) -> Rules:
    for major in MAJORS:
        yield Rule(f"2{major}", cards(major, 6) & points(2, 5), f"A weak jump, with six {major.full_name}")
    escapes = (
        points(3) & cards(minor, 0, 2) & (cards(HEARTS, 5) | cards(SPADES, 5))
        | points(4) & cards(minor, 0, 2) & ~NO_MAJOR
    )
    yield Rule("P", ~(_RESPONDS | escapes), "Too weak to respond")
    no_long_major = cards(HEARTS, 0, 4) & cards(SPADES, 0, 4)
    if minor is DIAMONDS:
        yield _two_over_one(
            at,
            minor,
            CLUBS,
            longest_suit(CLUBS, 5) & (no_long_major | cards(CLUBS, 6)) & (NO_MAJOR if at.passed_hand else anything),
        )
    else:
        yield _one_over_one(at, minor, DIAMONDS, longest_suit(DIAMONDS, 5) & (NO_MAJOR | points(12) & no_long_major))
    yield _one_over_one(
        at, minor, SPADES, cards(SPADES, 5) & longer(SPADES, HEARTS, 0) | cards(SPADES, 4) & cards(HEARTS, 0, 3)
    )
    yield _one_over_one(at, minor, HEARTS, cards(HEARTS, 4))
    yield Rule("3NT", balanced & points(13, 15), "Balanced, with game values and no major")
    yield Rule("2NT", balanced & points(11, 12), "Balanced, with no major: invites 3NT")
    if not at.plays(INVERTED_MINORS):
        fit = cards(minor, support(at, minor))
        yield Rule(f"3{minor}", fit & points(11, 12), "A limit raise, with no major")
        yield Rule(f"2{minor}", fit & points(5, 10) & ~_FLAT, "A simple raise, with no major")
    yield from _invitational_jumps(minor)
    if minor is DIAMONDS:
        yield _two_over_one(at, minor, CLUBS, cards(CLUBS, 0 if not at.plays(INVERTED_MINORS) else 4))
    else:
        yield _one_over_one(at, minor, DIAMONDS, cards(DIAMONDS, 4) & ~balanced | points(13))
    yield Rule("P", points(0, 5), "Too weak to respond")
    yield Rule("1NT", anything, "Weak, with no major", then=OPENERS_REBIDS.given(minor))


@table("Responses to one of a major", "1M P")
def TO_A_MAJOR(at: Situation, major: Strain) -> Rules:
    value, three = support_points(major), cards(major, 3)
    yield Rule(f"4{major}", cards(major, 5) & points(2, 9) & ~balanced, "Pre-emptive, with five trumps")
    if not at.passed_hand:
        yield jacoby(major, points(13) | points(11) & (value >= 14))
    yield Rule(f"3{major}", cards(major, 4) & points(7, 12) & (value >= 11), "A limit raise, with four trumps")
    yield Rule(f"2{major}", three & points(4, 10) & value(6, 10), "A simple raise")
    yield Rule("P", points(0, 4) | points(5, 5) & cards(major, 2, 2) & cards(SPADES, 0, 3), "Too weak to respond")
    lower = tuple(suit for suit in others(major) if suit < major)
    for suit in lower[::-1]:
        spades_first = longer(suit, SPADES) & (cards(SPADES, 0, 3) if at.passed_hand else anything)
        yield _two_over_one(
            at, major, suit, longest_suit(suit, 5, lower) & (spades_first if major is HEARTS else anything)
        )
    if major is HEARTS:
        yield _one_over_one(at, major, SPADES, cards(SPADES, 4))
    yield _two_over_one(at, major, DIAMONDS, cards(DIAMONDS, 4) & cards(CLUBS, 0, 3))
    yield _two_over_one(at, major, CLUBS, anything)
    yield from _invitational_jumps(major)
    yield _one_notrump(at, major)


def _one_notrump(at: Situation, major: Strain) -> Rule:
    convention = next((name for name in (FORCING_NOTRUMP, SEMI_FORCING_NOTRUMP) if at.plays(name)), None)
    forcing = convention == FORCING_NOTRUMP and not at.passed_hand
    name = "Forcing" if forcing else "Semi-forcing" if convention else "Natural"
    says, then = f"{name}: short of game values, and any shape", _AFTER_ONE_NOTRUMP.given(major)
    return Rule("1NT", anything, says, forcing=ONE_ROUND if forcing else None, then=then, part_of=convention)


@replies("Opener's rebids after 1NT")
def _AFTER_ONE_NOTRUMP(at: Situation, major: Strain) -> Rules:
    lower = tuple(suit for suit in others(major) if suit < major)[::-1]
    then = _RESPONDERS_REBIDS.given(major)
    yield Rule("2NT", balanced & above_notrump(at), "Balanced, too strong to open 1NT")
    yield Rule(
        f"4{major}",
        cards(major, 7) & points(15) | cards(major, 6) & semi_solid(major) & points(19),
        "Game in its own suit",
    )
    for suit in lower:
        yield Rule(f"3{suit}", cards(suit, 4) & points(19), f"Jump shift in {suit.full_name}", forcing=GAME)
    if major is HEARTS:
        yield Rule("2S", cards(SPADES, 4) & points(17), "A reverse in spades: extra values", forcing=ONE_ROUND)
    for suit in lower:
        hand = cards(suit, 5) | cards(suit, 4) & (anything if suit.is_major else cards(major, 5, 5) | points(14, 15))
        yield Rule(f"2{suit}", hand & longest_suit(suit, 4, lower if suit.is_minor else ()), _second(suit), then=then)
    yield Rule(f"3{major}", cards(major, 6) & points(16, 18), "Six cards and extra values")
    yield Rule(f"2{major}", cards(major, 6) & points(0, 15), "Six cards and a minimum")
    yield Rule("3NT", points(19), "A maximum, with no second suit")
    yield Rule(
        "P",
        points(0, 12 if at.plays(SEMI_FORCING_NOTRUMP) or at.plays(FORCING_NOTRUMP) else 14),
        "A minimum, with an even hand",
    )
    yield Rule("2D", longer(DIAMONDS, CLUBS), _second(DIAMONDS), then=then)
    yield Rule("2C", anything, _second(CLUBS), then=then)


def _second(suit: Strain) -> str:
    return (
        f"A second suit, {suit.full_name}" if suit.is_major else f"The longer minor, {suit.full_name}; it may be short"
    )


@replies("Responder's rebids after 1NT")
def _RESPONDERS_REBIDS(at: Situation, major: Strain) -> Rules:
    limit_raise = cards(major, 3) & points(8)
    yield Rule(f"3{major}", limit_raise & points(0, 12), "A limit raise, with three trumps", judged="invitation")


@replies("Opener's rebids after two over one")
def _AFTER_TWO_OVER_ONE(at: Situation, opened: Strain, partners: Strain) -> Rules:
    then = _SHOWING_THE_FIT.given(opened)
    if partners.is_major:
        yield Rule(f"3{partners}", cards(partners, 3), f"Support for {partners.full_name}", forcing=GAME)
    if opened.is_minor:
        yield Rule(f"2{opened}", cards(opened, 5), f"Five or more {opened.full_name}", forcing=GAME)
    for suit in sorted(others(opened, partners), key=lambda suit: suit.is_minor):
        if at.level(suit) == 2:
            hand = cards(suit, 4) & (cards(opened, 0, 5) | cards(suit, 5) if suit.is_minor else anything)
            yield Rule(f"2{suit}", hand, f"A second suit, {suit.full_name}", forcing=GAME, then=then)
    if partners.is_minor:
        hand = cards(partners, 4) & cards(opened, 0, 5)
        yield Rule(f"3{partners}", hand, f"Support for {partners.full_name}", forcing=GAME, then=then)
    for suit in others(opened, partners):
        if at.level(suit) == 3:
            hand = cards(suit, 5) & points(13) | cards(suit, 4) & points(15) & cards(opened, 0, 5)
            yield Rule(
                f"3{suit}",
                hand,
                f"A second suit, {suit.full_name}, with extra values or length",
                forcing=GAME,
                then=then,
            )
    if opened.is_major:
        yield Rule(
            f"3{opened}",
            cards(opened, 6) & semi_solid(opened) & points(16),
            "A fine suit, and extra values",
            forcing=GAME,
            agrees=opened,
        )
    yield Rule("2NT", semibalanced & cards(opened, 0, 5), "An even hand", forcing=GAME, then=then)
    yield Rule(f"2{opened}", anything, "Six cards, or no better rebid", forcing=GAME, then=then)


@replies("Responder's rebids after two over one")
def _SHOWING_THE_FIT(at: Situation, opened: Strain) -> Rules:
    for major in at.partner.suits:
        fit, level = cards(major, 3 if major is opened else 4), at.level(major)
        if major.is_major and level <= 3:
            hand = fit & (points(14) if level == 3 else anything)
            yield Rule(at.bid(major), hand, f"Sets {major.full_name} as trumps", forcing=GAME, agrees=major)
