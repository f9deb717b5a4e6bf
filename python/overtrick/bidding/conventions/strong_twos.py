"""Bidding after a strong, natural two, and after an artificial 2♣ that forces to game."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything, balanced, semibalanced
from overtrick.dealing.valuation import playing_tricks
from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, Table, replies
from ..engine.situation import Situation
from ..words import DIAMONDS, DOWNWARDS, cards, good, longest_suit, points, stopped


def negative(opened: Strain, hand: Constraint) -> Rule:
    return Rule("2NT", hand, "Negative", forcing=ONE_ROUND, artificial=True, then=_AFTER_THE_NEGATIVE.given(opened))


@replies("Responses to a strong two")
def TO_A_STRONG_TWO(at: Situation, opened: Strain, weak: Constraint) -> Rules:
    yield negative(opened, weak)
    raised = Rule(f"3{opened}", cards(opened, 3), "Support, and some values", forcing=GAME, agrees=opened)
    if opened.is_major:
        yield raised
    for suit in at.unbid:
        yield Rule(at.bid(suit), longest_suit(suit, 5), f"Positive, with {suit.full_name}", forcing=GAME)
    if opened.is_minor:
        yield raised
    yield Rule("3NT", points(0, 11), "Some values, with no fit and no suit")


@replies("A strong two's rebids after the negative")
def _AFTER_THE_NEGATIVE(at: Situation, opened: Strain) -> Rules:
    if opened.is_major:
        yield Rule(f"4{opened}", cards(opened, 6) & (playing_tricks >= 9.5), "Game in its own suit")
    for suit in at.unbid:
        hand = cards(suit, 4) & (cards(opened, 0, 5) | cards(suit, 5)) if suit.is_minor else cards(suit, 4)
        yield Rule(at.bid(suit), hand, f"A second suit, {suit.full_name}", forcing=ONE_ROUND, then=_AFTER_A_STRONG_SUIT)
    yield Rule("3NT", semibalanced & stopped(at.unbid) & points(22), "The other suits are stopped")
    yield Rule(at.bid(opened), anything, "Nothing more to show; partner may pass")


@replies("A weak responder's second call")
def _AFTER_A_STRONG_SUIT(at: Situation) -> Rules:
    for suit in at.partner.suits:
        if suit.is_major:
            support = cards(suit, 3 if suit is at.partner.suits[0] else 4)
            yield Rule(f"3{suit}", support & points(4), "Support, and some values", forcing=GAME)
            yield Rule(f"4{suit}", support, "Support, and little else")
    for suit in at.unbid:
        if at.level(suit) <= 3:
            yield Rule(at.bid(suit), longest_suit(suit, 5), f"The best suit, {suit.full_name}", forcing=ONE_ROUND)
    yield Rule("3NT", semibalanced | cards(at.partner.suits[0], 0, 1), "Weak, with no fit and no suit")


def two_clubs(hand: Constraint, after_notrump: Table, positive_suits: bool = True) -> Rule:
    """`after_notrump` has the system's responses to 2NT."""
    then = _TO_TWO_CLUBS.given(after_notrump, positive_suits)
    return Rule("2C", hand, "Strong and artificial", forcing=ONE_ROUND, artificial=True, then=then)


@replies("Responses to 2♣")
def _TO_TWO_CLUBS(at: Situation, after_notrump: Table, positive_suits: bool) -> Rules:
    yield Rule(
        "2D",
        points(0, 7),
        "Negative",
        forcing=ONE_ROUND,
        artificial=True,
        then=_AFTER_TWO_DIAMONDS.given(after_notrump),
    )
    for suit in DOWNWARDS if positive_suits else ():
        hand = longest_suit(suit, 5) & good(suit)
        yield Rule(at.bid(suit, suit is DIAMONDS), hand, f"Positive, with good {suit.full_name}", forcing=GAME)
    yield Rule("2NT", anything, "Positive", forcing=GAME)


@replies("Opener's rebids after 2♣ and 2♦")
def _AFTER_TWO_DIAMONDS(at: Situation, after_notrump: Table) -> Rules:
    for suit in DOWNWARDS:
        hand = longest_suit(suit, 5) & (~balanced | points(25) if suit.is_major else ~balanced)
        yield Rule(at.bid(suit), hand, f"The real suit, {suit.full_name}", forcing=GAME, then=_AFTER_A_STRONG_SUIT)
    yield Rule("2NT", points(0, 24), "No long suit; partner may pass", then=after_notrump)
    yield Rule("3NT", anything, "No long suit, and game in hand")
