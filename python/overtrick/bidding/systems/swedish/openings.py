"""The Swedish opening bids, and the responses to 1NT."""

from __future__ import annotations

from overtrick.dealing import anything, balanced
from overtrick.dealing.valuation import total_points, trick_points

from ...conventions import notrump
from ...conventions.openings import notrump_says, notrump_values, opening_values
from ...conventions.placing import SIGN_OFF
from ...conventions.pre_empts import TO_A_PRE_EMPT
from ...conventions.strong_twos import TO_A_STRONG_TWO, two_clubs
from ...engine.rules import ONE_ROUND, Rule, Rules, replies, table
from ...engine.situation import Situation
from ...words import CLUBS, DIAMONDS, DOWNWARDS, HEARTS, SPADES, cards, fair, longest_suit, points

_FOUR_CARD_ORDER = (HEARTS, CLUBS, SPADES, DIAMONDS)


@table("Opening bids", "")
def OPENINGS(at: Situation) -> Rules:
    yield Rule("1NT", notrump_values(at), notrump_says(at), then=TO_ONE_NOTRUMP)
    yield Rule("2NT", balanced & points(20, 21), "Very strong and balanced", then=notrump.RESPONSES)
    yield two_clubs(points(22) | points(20) & (total_points >= 24), notrump.RESPONSES)
    for suit in DOWNWARDS[:3]:
        hand = points(16) & longest_suit(suit, 5) & (cards(suit, 6) | points(19)) & (trick_points(suit) >= 8)
        says, then = f"Strong: eight tricks with {suit.full_name}", TO_A_STRONG_TWO.given(suit, points(0, 6))
        yield Rule(f"2{suit}", hand, says, forcing=ONE_ROUND, then=then)
    for least, suits in ((5, DOWNWARDS), (4, _FOUR_CARD_ORDER)):
        for suit in suits:
            hand = opening_values(at, (total_points >= 13) & points(10)) & longest_suit(suit, least)
            yield Rule(f"1{suit}", hand, f"An opening bid with {suit.full_name}")
    for suit in DOWNWARDS if at.position < 4 else ():
        for level in (4, 3):
            hand = cards(suit, level + 4) & fair(suit) & points(5, 10)
            says = f"Pre-emptive, with {level + 4} {suit.full_name}"
            yield Rule(f"{level}{suit}", hand, says, then=TO_A_PRE_EMPT.given(suit))
    yield Rule("P", anything, "Not worth an opening bid")


@replies("Responses to 1NT")
def TO_ONE_NOTRUMP(at: Situation) -> Rules:
    yield from notrump.major_asks(at, with_transfers=False)
    yield from notrump.natural_suits(at)
    yield notrump.stayman(
        at, points(notrump.for_invitation(at), notrump.for_game(at) - 1) & (cards(HEARTS, 5) | cards(SPADES, 5))
    )
    yield from notrump.raises(at)
    yield Rule("2D", cards(DIAMONDS, 5) & ~balanced, "Weak, with diamonds: to play", then=SIGN_OFF)
    yield Rule("P", anything, "Too weak for game, with no suit to show")
