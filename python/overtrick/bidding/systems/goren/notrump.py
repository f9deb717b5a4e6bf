"""Bidding after Goren's 1NT."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything, balanced, honours, longest, semibalanced
from overtrick.dealing.valuation.goren import notrump_response_points as value
from overtrick.model import Strain

from ...conventions import STAYMAN
from ...conventions.placing import SIGN_OFF
from ...conventions.slams import gerber
from ...engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ...engine.situation import Situation
from ...words import CLUBS, DOWNWARDS, HEARTS, MAJORS, SPADES, cards, longest_suit, points, usually


@replies("Responses to 1NT")
def TO_ONE_NOTRUMP(at: Situation) -> Rules:
    four_card_major = cards(HEARTS, 4, 4) & cards(SPADES, 0, 5) | cards(SPADES, 4, 4) & cards(HEARTS, 0, 5)
    says = "Stayman: asks for a four-card major"
    yield Rule(
        "2C",
        four_card_major & points(8),
        says,
        forcing=ONE_ROUND,
        artificial=True,
        then=_STAYMAN_REPLIES,
        part_of=STAYMAN,
    )
    yield gerber((longest >= 6) & points(14, 18))
    yield Rule("7NT", points(21), "We have 37 points", then=SIGN_OFF)
    for suit in DOWNWARDS:
        yield Rule(f"3{suit}", longest_suit(suit) & points(19, 20), f"Game values with {suit.full_name}", forcing=GAME)
    yield from _raises(balanced)
    for suit in DOWNWARDS:
        if suit is not CLUBS or not at.plays(STAYMAN):
            hand = longest_suit(suit, 5) & (value < 8)
            yield Rule(f"2{suit}", hand, f"Weak, with {suit.full_name}", then=_AFTER_A_TAKE_OUT.given(suit))
    yield Rule("P", value < 8, "Too weak for game")
    for major in MAJORS:
        yield Rule(f"4{major}", cards(major, 6) & (value <= 14), f"To play in {major.full_name}", then=SIGN_OFF)
    for suit in DOWNWARDS:
        hand = longest_suit(suit, 5) & (value >= 10) & (anything if suit.is_major else ~semibalanced & points(10))
        yield Rule(f"3{suit}", hand, f"Game values with {suit.full_name}", forcing=GAME)
    yield from _raises(anything)


def _raises(shape: Constraint) -> Rules:
    yield Rule("6NT", shape & (value >= 17), "We have 33 points", then=SIGN_OFF)
    yield Rule("4NT", shape & value(15, 16), "Invites 6NT", then=_INVITED.given("6NT", 17))
    yield Rule("3NT", shape & value(10, 14), "Enough for game", then=SIGN_OFF)
    yield Rule("2NT", shape & value(8, 9), "Invites game", then=_INVITED.given("3NT", 17))


@replies("Opener's rebids after an invitation in no trumps")
def _INVITED(at: Situation, call: str, least: int) -> Rules:
    yield Rule(call, points(least), "Accepts", then=SIGN_OFF)
    yield Rule("P", anything, "Declines")


@replies("Opener's rebids after a weak take-out")
def _AFTER_A_TAKE_OUT(at: Situation, suit: Strain) -> Rules:
    yield Rule(f"3{suit}", points(18) & cards(suit, 3) & (honours(suit, 3) >= 2), "A maximum, with two top trumps")
    yield Rule("P", anything, "Partner has chosen the contract")


@replies("Replies to Stayman")
def _STAYMAN_REPLIES(at: Situation) -> Rules:
    for major in (SPADES, HEARTS):
        hand = cards(major, 4) & usually(honours(major, 3) >= 1)
        says = f"Four {major.full_name}, headed by the queen or better"
        yield Rule(f"2{major}", hand, says, forcing=ONE_ROUND, then=_AFTER_STAYMAN.given(major), part_of=STAYMAN)
    yield Rule(
        "2D",
        anything,
        "No major to show",
        forcing=ONE_ROUND,
        artificial=True,
        then=_AFTER_STAYMAN.given(None),
        part_of=STAYMAN,
    )


@replies("After the reply to Stayman")
def _AFTER_STAYMAN(at: Situation, shown: Strain | None) -> Rules:
    below_slam = points(0, 14)
    if shown is not None:
        yield Rule(f"4{shown}", cards(shown, 4) & points(0, 13), "A fit, and enough for game", then=SIGN_OFF)
        below_slam &= cards(shown, 0, 3)
    for major in MAJORS:
        if major is not shown:
            yield Rule(
                f"3{major}", cards(major, 5) & below_slam, f"Five {major.full_name}: choose a game", forcing=GAME
            )
    yield Rule("3NT", below_slam, "No fit, and enough for game")


@table("After three of a suit over 1NT", "1NT P 3x P * P")
def TOWARDS_SEVEN(at: Situation, suit: Strain) -> Rules:
    yield Rule("6NT", points(19, 20), "Too good for a direct 6NT: invites seven", then=_INVITED.given("7NT", 18))
