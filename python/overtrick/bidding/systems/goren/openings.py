"""Goren's opening bids, and the responses to a two-demand or a pre-empt."""

from __future__ import annotations

from functools import cache

from overtrick.dealing import Constraint, any_of, anything, balanced, honours, longest, shortest, suit_hcp
from overtrick.dealing.valuation import (
    controls,
    distribution_points,
    playing_points,
    quick_tricks,
    stoppers,
    total_points,
    winning_tricks,
)
from overtrick.dealing.valuation.goren import demand_points, notrump_points
from overtrick.model import Strain

from ...conventions import WEAK_TWOS, notrump
from ...conventions.openings import notrump_says, notrump_values, opening_values
from ...conventions.placing import SIGN_OFF
from ...conventions.pre_empts import TO_A_PRE_EMPT, TO_A_WEAK_TWO
from ...conventions.strong_twos import negative, two_clubs
from ...engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ...engine.situation import Situation
from ...outlook import Outlook
from ...words import CLUBS, DIAMONDS, DOWNWARDS, cards, longer, longest_suit, others, points, usually
from ..swedish import openings as natural
from .notrump import TO_ONE_NOTRUMP
from .valuation import count, headed, tricks_to_pre_empt, winners

_ONE_NOTRUMP = (
    balanced
    & (longest == 4)
    & (points(16, 17) | points(18, 18) & (shortest == 3))
    & usually((stoppers >= 3) & (notrump_points + distribution_points).named("adjusted points")(16, 18))
)


@table("Opening bids", "")
def OPENINGS(at: Situation) -> Rules:
    yield from _demands(at, 5)
    if at.ranges.notrump == (16, 18):
        yield Rule("1NT", _ONE_NOTRUMP, "Strong and balanced", then=TO_ONE_NOTRUMP)
    else:  # Goren's adjustments and responses are for his own range
        yield Rule("1NT", notrump_values(at), notrump_says(at), then=natural.TO_ONE_NOTRUMP)
    for call, least, most in (("2NT", 22, 24), ("3NT", 25, 27), ("4NT", 28, 29)):
        hand = balanced & points(least, most) & usually(stoppers(4))
        then = notrump.RESPONSES if least < 28 else None
        yield Rule(call, hand, f"Balanced, with {least} to {most} points and every suit stopped", then=then)
    yield from _demands(at, 4)
    light = at.position == 4 and at.they.vulnerable and not at.we.vulnerable
    yield from _one_of_a_suit(opening_values(at, points(9) & (playing_points >= (11 if light else 13))))
    if at.position < 4:
        yield from _pre_empts(at)
    yield Rule("P", anything, "Not worth an opening bid")


def _one_of_a_suit(opening: Constraint) -> Rules:
    def rule(suit: Strain, hand: Constraint) -> Rule:
        return Rule(f"1{suit}", opening & hand, f"An opening bid with {suit.full_name}")

    for suit in DOWNWARDS:
        yield rule(suit, longest_suit(suit, 5) & usually(cards(suit, 6) | (suit_hcp(suit) >= 1)))
    for suit in DOWNWARDS:
        yield rule(suit, longest_suit(suit, 5))
    # Of equal minors, four-card suits start below the short major; three-card suits start with clubs.
    four_each = cards(DIAMONDS, 4) & usually((suit_hcp(DIAMONDS) >= 3) | (suit_hcp(CLUBS) < 3))
    three_each = cards(DIAMONDS, 3) & cards(CLUBS, 3, 3) & ~usually((suit_hcp(CLUBS) >= 2) | (suit_hcp(DIAMONDS) < 2))
    yield rule(DIAMONDS, longer(DIAMONDS, CLUBS) | four_each | three_each)
    yield rule(CLUBS, anything)


def _demands(at: Situation, length: int) -> Rules:
    if at.plays(WEAK_TWOS):
        yield two_clubs(any_of(*(_demand(suit, length) for suit in DOWNWARDS)), notrump.RESPONSES, positive_suits=False)
        return
    for suit in DOWNWARDS:
        says = f"A two-demand in {suit.full_name}: game alone, or nearly"
        yield Rule(f"2{suit}", _demand(suit, length), says, forcing=ONE_ROUND, then=_TO_A_DEMAND.given(suit))


@cache
def _demand(suit: Strain, length: int) -> Constraint:
    """The longer the good suits, the fewer points it takes."""

    def second(least: int) -> Constraint:
        found = any_of(*(cards(other, least) & usually(headed(other)) for other in others(suit)))
        return found.named(f"a second good suit of {least}+", f"no second good suit of {least}+")

    if length == 4:
        hand = second(4) & (demand_points >= (26 if suit.is_major else 27)) | points(30)
    else:
        hand = any_of(
            cards(suit, 7) & (demand_points >= 21),
            second(6) & (demand_points >= 22),
            cards(suit, 6) & (demand_points >= 23),
            second(5) & (demand_points >= (24 if suit.is_major else 26)),
            demand_points >= (25 if suit.is_major else 26),
        )
    return points(16) & longest_suit(suit, length) & usually(headed(suit)) & hand


def _pre_empts(at: Situation) -> Rules:
    vulnerable = at.we.vulnerable
    for suit in DOWNWARDS:
        weak = longest_suit(suit, 6) & points(0, 9 + vulnerable) & (winners(suit) >= 4)
        for level in range(4 if suit.is_major else 5, 2, -1):
            tricks = tricks_to_pre_empt(level, vulnerable)
            hand = weak & cards(suit, level + 3) & (winning_tricks >= tricks)
            says, then = f"Pre-emptive: {tricks} tricks with {suit.full_name}", _TO_A_PRE_EMPT.given(suit, tricks)
            yield Rule(f"{level}{suit}", hand, says, then=then)
    for suit in DOWNWARDS[:3]:
        hand = cards(suit, 6) & total_points(6, 12) & (suit_hcp(suit) >= 5)
        yield Rule(
            f"2{suit}", hand, f"A weak two in {suit.full_name}", then=TO_A_WEAK_TWO.given(suit), part_of=WEAK_TWOS
        )


@replies("Responses to a pre-empt")
def _TO_A_PRE_EMPT(at: Situation, suit: Strain, tricks: int) -> Rules:
    if suit.is_major:
        enough = (
            (winning_tricks >= 10 - tricks) & (quick_tricks >= 9 - tricks) & points(10) & ~Outlook(at).worth(suit, 6, 1)
        )
        yield Rule(f"4{suit}", enough, "The tricks that partner lacks for game", then=SIGN_OFF)
    yield from TO_A_PRE_EMPT(at, suit)


@replies("Responses to a two-demand")
def _TO_A_DEMAND(at: Situation, opened: Strain) -> Rules:
    positive = (count >= 7) & usually(quick_tricks >= 1) | (count >= 8) & usually(quick_tricks >= 0.5)
    support = cards(opened, 5) | cards(opened, 4) & usually(honours(opened, 3) >= 1)
    if opened.is_major:
        nothing_else = support & (count <= 6) & controls(0) & (shortest >= 2)
        yield Rule(f"4{opened}", nothing_else, "Good trumps, but no ace, king or short suit")
    for suit in at.unbid:
        first = anything if suit.is_major and opened.is_minor else ~support | (count >= 11)
        hand = positive & first & longest_suit(suit, 5) & usually(suit_hcp(suit) >= 3)
        yield Rule(at.bid(suit), hand, f"Positive, with {suit.full_name}", forcing=GAME)
    yield Rule(f"3{opened}", positive & support, "Positive, with good trumps", forcing=GAME, agrees=opened)
    yield Rule("3NT", points(8, 9) & usually(controls >= 1) & cards(opened, 0, 3) & (shortest >= 2), "Scattered values")
    yield Rule(f"3{opened}", positive & cards(opened, 3), "Positive, with three trumps", forcing=GAME, agrees=opened)
    for suit in at.unbid:
        yield Rule(
            at.bid(suit), positive & points(8) & longest_suit(suit), f"Positive, with {suit.full_name}", forcing=GAME
        )
    yield negative(opened, anything)
