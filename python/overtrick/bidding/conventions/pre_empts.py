"""Responding to partner's weak two or pre-empt."""

from __future__ import annotations

from overtrick.dealing import all_of, anything, honours, nothing
from overtrick.dealing.valuation import aces, stopper
from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, replies
from ..engine.situation import Situation
from ..outlook import Outlook
from ..words import MAJORS, NOTRUMP, cards, control, good, longest_suit, others, points, solid, stopped
from . import OGUST
from .placing import SIGN_OFF, otherwise_pass
from .slams import ace_ask, grand_slam_force


def _slam_tries(at: Situation, suit: Strain) -> Rules:
    outlook = Outlook(at)
    yield grand_slam_force(suit, cards(suit, 2) & outlook.expects(suit, 12.3))
    controls = all_of(*map(control, others(suit)))
    yield ace_ask(at, cards(suit, 2) & (aces >= 2) & controls & outlook.worth(suit, 6, -1), suit)


@replies("Responses to a weak two", over_bids=True)
def TO_A_WEAK_TWO(at: Situation, suit: Strain) -> Rules:
    if at.level(NOTRUMP) > 2:
        return
    yield from _slam_tries(at, suit)
    if suit.is_major:
        hand = (cards(suit, 4) & points(5) | cards(suit, 2) & Outlook(at).worth(suit, 4, 0, 1.3)) & points(0, 18)
        yield Rule(f"4{suit}", hand, f"To play in {suit.full_name}", then=SIGN_OFF)
    for own in others(suit, *at.their_suits)[::-1]:
        hand = cards(own, 5) & good(own) & (points(15) | cards(own, 6) & points(13))
        hand &= points(17) if own.is_minor and suit.is_major and not at.by_the_book else anything
        hand |= cards(own, 5) & points(15) if own.is_major and suit.is_minor else nothing
        hand &= cards(suit, 0, 2) if suit.is_major else anything
        yield Rule(
            at.bid(own), hand, f"A good hand with {own.full_name}", forcing=ONE_ROUND, then=_AFTER_NEW_SUIT.given(suit)
        )
    if at.by_the_book:
        yield Rule("3NT", points(18) & stopped(others(suit)), "To play", then=SIGN_OFF)
    ask = cards(suit, 2) & points(15) | cards(suit, 3) & points(14) | points(18)
    ask |= cards(suit, 3) & points(11) & Outlook(at).expects(suit, 9.2) if suit.is_major else nothing
    says = "Ogust: asks about the hand and the suit"
    yield Rule("2NT", ask, says, forcing=ONE_ROUND, artificial=True, then=_OGUST_REPLIES.given(suit), part_of=OGUST)
    yield Rule("2NT", ask, "Asks for a feature", forcing=ONE_ROUND, artificial=True, then=_FEATURES.given(suit))
    yield Rule(f"3{suit}", cards(suit, 3) & points(5), "Pre-emptive", then=SIGN_OFF)
    if at.rho.last == "P":
        yield from otherwise_pass(at, "No game in sight")


@replies("Replies to Ogust")
def _OGUST_REPLIES(at: Situation, suit: Strain) -> Rules:
    yield Rule("3NT", solid(suit), "The three top honours", part_of=OGUST)
    strong, two_honours = points(8), honours(suit, 3) >= 2
    for call, hand, says in (
        ("3C", ~strong & ~two_honours, "A minimum, with a poor suit"),
        ("3D", ~strong & two_honours, "A minimum, with two of the three top honours"),
        ("3H", strong & ~two_honours, "A maximum, with a poor suit"),
        ("3S", anything, "A maximum, with two of the three top honours"),
    ):
        yield Rule(call, hand, says, artificial=call != f"3{suit}", part_of=OGUST)


@replies("Replies to the feature ask")
def _FEATURES(at: Situation, suit: Strain) -> Rules:
    maximum = points(9)
    yield Rule("3NT", maximum & solid(suit), "A maximum, with a solid suit")
    for side in others(suit, *at.their_suits):
        if at.level(side) <= 3:
            feature = maximum & stopper(side) & (honours(side, 3) >= 1)
            yield Rule(at.bid(side), feature, f"A maximum, with a feature in {side.full_name}", artificial=True)
    yield Rule(at.bid(suit), anything, "A minimum, or no feature")


@replies("A weak two's rebids after a new suit")
def _AFTER_NEW_SUIT(at: Situation, suit: Strain) -> Rules:
    partners = at.partner.suits[-1] if at.partner.suits else suit
    support = cards(partners, 3) | cards(partners, 2) & (honours(partners, 3) >= 1)
    yield Rule(at.bid(partners), support, "Three cards or a doubleton honour")
    yield Rule(at.bid(NOTRUMP), points(9) & solid(suit), "A maximum, with a solid suit")
    for side in others(suit, partners, *at.their_suits):
        if at.level(side) <= 3:
            feature = points(9) & cards(side, 2) & (honours(side, 2) >= 1)
            yield Rule(at.bid(side), feature, f"A maximum, with a feature in {side.full_name}", artificial=True)
    yield Rule(at.bid(suit), anything, "Nothing better to show")


@replies("Responses to a pre-empt")
def TO_A_PRE_EMPT(at: Situation, suit: Strain) -> Rules:
    yield from _slam_tries(at, suit)
    if at.by_the_book:
        hand = cards(suit, 3) & points(6, 13)
        yield Rule(f"4{suit}", hand, f"To play in {suit.full_name}" if suit.is_major else "Pre-emptive", then=SIGN_OFF)
        if suit.is_minor:
            yield Rule("3NT", stopped(others(suit)) & cards(suit, 2) & points(16, 19), "To play", then=SIGN_OFF)
    for major in MAJORS:
        if major is not suit:
            hand = cards(major, 6) & points(14)
            hand |= nothing if at.by_the_book else longest_suit(major, 5) & good(major) & points(17)
            yield Rule(f"3{major}", hand, f"Long {major.full_name}", forcing=GAME)
