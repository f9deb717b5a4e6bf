"""Acol's opening bids, and the responses to all but one of a suit."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything, balanced, longest, semibalanced, shape
from overtrick.dealing.valuation import length_points, total_points
from overtrick.model import Strain

from ...conventions import BARON, LIGHT_OPENINGS, notrump
from ...conventions.openings import notrump_says, notrump_values, opening_values
from ...conventions.placing import SIGN_OFF
from ...conventions.pre_empts import TO_A_PRE_EMPT
from ...conventions.strong_twos import TO_A_STRONG_TWO, two_clubs
from ...engine.rules import GAME, ONE_ROUND, Rule, Rules, Table, replies, table
from ...engine.situation import Situation
from ...words import (
    CLUBS,
    DIAMONDS,
    DOWNWARDS,
    HEARTS,
    MAJORS,
    NO_MAJOR,
    SPADES,
    cards,
    longer,
    longest_suit,
    others,
    points,
    stopped,
)

EVEN = shape("4-3-3-3", "4-4-3-2").named("balanced with no five-card suit")
_LONG = (length_points >= 2).named("six cards, or two five-card suits")
# The suit below the singleton; hearts if the singleton is a club.
_THREE_SUITERS = ((HEARTS, shape("1=4=4=4", "4=4=4=1")), (DIAMONDS, shape("4=1=4=4")), (CLUBS, shape("4=4=1=4")))


@table("Opening bids", "")
def OPENINGS(at: Situation) -> Rules:
    yield two_clubs(points(23), TO_TWO_NOTRUMPS)
    for suit in DOWNWARDS[:3]:
        then = TO_A_STRONG_TWO.given(suit, points(0, 4))
        yield Rule(
            f"2{suit}",
            points(20) & longest_suit(suit, 5),
            f"Strong, with {suit.full_name}",
            forcing=ONE_ROUND,
            then=then,
        )
    yield Rule("2NT", balanced & points(20), "Very strong and balanced", then=TO_TWO_NOTRUMPS)
    yield Rule("1NT", notrump_values(at, EVEN), notrump_says(at), then=_TO_ONE_NOTRUMP)
    opening = (points(12) | points(11) & (longest >= 7)).named("12+ HCP, or 11 with seven cards")
    if at.position > 2 and at.plays(LIGHT_OPENINGS):
        opening |= (points(10) & (total_points >= 13)).named("13 with shortness, facing a passed hand")
    opening = opening_values(at, opening)
    black_suits = longest_suit(CLUBS) & longer(CLUBS, SPADES, 0) & longer(SPADES, CLUBS, 0)
    for suit, hand in (*_THREE_SUITERS, (CLUBS, black_suits), *((suit, longest_suit(suit)) for suit in DOWNWARDS)):
        yield Rule(f"1{suit}", opening & hand, f"An opening bid with {suit.full_name}")
    for suit in DOWNWARDS if at.position < 4 else ():
        says = f"Pre-emptive, with seven {suit.full_name}"
        yield Rule(f"3{suit}", cards(suit, 7) & points(4, 10), says, then=_TO_A_THREE.given(suit))
    yield Rule("P", anything, "Not worth an opening bid")


def take_outs(at: Situation, hand: Constraint) -> Rules:
    """Out of partner's 1NT, into a long suit."""
    for suit in DOWNWARDS:
        if suit not in at.their_suits:
            says = f"To play in {suit.full_name}"
            yield Rule(f"2{suit}", hand & longest_suit(suit, 5), says, then=SIGN_OFF)


def jumps(at: Situation, hand: Constraint) -> Rules:
    """Over partner's 1NT, to look for game in a long suit."""
    for suit in DOWNWARDS:
        if suit not in at.their_suits:
            unsuited = anything if suit.is_major else ~semibalanced
            yield Rule(
                f"3{suit}", hand & longest_suit(suit, 5) & unsuited, f"Game values with {suit.full_name}", forcing=GAME
            )


@replies("Responses to 1NT")
def _TO_ONE_NOTRUMP(at: Situation) -> Rules:
    game, invitation = notrump.for_game(at), notrump.for_invitation(at)
    yield from jumps(at, points(game) | points(invitation) & _LONG & ~NO_MAJOR)
    yield notrump.stayman(at, (points(invitation) | points(invitation - 1) & _LONG) & ~NO_MAJOR)
    yield from notrump.raises(at, points(game))
    yield Rule("3NT", points(invitation) & _LONG, "Enough for game")
    yield Rule("2NT", points(invitation, game - 1), "Invites game", then=_INVITED)
    yield from take_outs(at, anything)
    yield Rule("P", anything, "Too weak for game, with no suit to show")


@replies("Opener's rebids after 1NT and 2NT")
def _INVITED(at: Situation) -> Rules:
    yield Rule("3NT", points(at.me.has.floor + 1), "More than a minimum")
    yield Rule("P", anything, "A minimum")


@replies("Responses to 2NT")
def TO_TWO_NOTRUMPS(at: Situation) -> Rules:
    game = points(notrump.for_game(at))
    for major in MAJORS:
        yield Rule(f"4{major}", cards(major, 6) & points(2, 8), f"To play in {major.full_name}")
        yield Rule(
            f"3{major}",
            longest_suit(major, 5) & game & balanced,
            f"Five {major.full_name}: choose a game",
            forcing=GAME,
        )
    says = "Baron: asks for four-card suits, lowest first"
    yield Rule("3C", game & ~balanced, says, forcing=GAME, artificial=True, then=_BARON_REPLIES, part_of=BARON)
    yield from notrump.raises(at)
    yield Rule("P", anything, "Too weak to go on")


@replies("Replies to Baron")
def _BARON_REPLIES(at: Situation) -> Rules:
    yield from _up_the_line(at, _AFTER_BARON)
    yield Rule("3NT", anything, "No suit but clubs", part_of=BARON)


@replies("After the reply to Baron")
def _AFTER_BARON(at: Situation) -> Rules:
    assert at.last_bid is not None and at.last_bid.strain is not None
    shown = at.last_bid.strain
    yield from _up_the_line(at, _AFTER_BARON, cards(shown, 0, 3) if shown.is_major else anything)


def _up_the_line(at: Situation, then: Table, hand: Constraint = anything) -> Rules:
    for suit in others(CLUBS):
        says = f"Four or more {suit.full_name}"
        yield Rule(f"3{suit}", hand & cards(suit, 4), says, forcing=GAME, then=then, part_of=BARON)


@replies("Responses to a three-level opening")
def _TO_A_THREE(at: Situation, suit: Strain) -> Rules:
    yield Rule("P", points(0, 15), "No game in sight")
    yield from TO_A_PRE_EMPT(at, suit)
    yield Rule(
        "3NT", stopped(others(suit)) & (cards(suit, 0, 0) if suit.is_major else anything), "To play", then=SIGN_OFF
    )
    yield Rule(f"4{suit}", anything, "A raise, with a strong hand", then=SIGN_OFF if suit.is_major else None)
