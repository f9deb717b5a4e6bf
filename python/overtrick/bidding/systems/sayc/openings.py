"""SAYC's opening bids, and the responses to all but one of a suit."""

from __future__ import annotations

from overtrick.dealing import Constraint, all_of, any_of, anything, balanced, honours, longest, shape, shortest
from overtrick.dealing.valuation import controls, playing_tricks, self_sufficient
from overtrick.model import Strain

from ...conventions import LIGHT_OPENINGS, MINOR_TRANSFERS, TRANSFERS, notrump
from ...conventions.notrump_asks import minor_transfers
from ...conventions.openings import TWO_LONG_SUITS, TWO_SUITS, notrump_says, notrump_values, opening_values
from ...conventions.placing import SIGN_OFF, otherwise_pass
from ...conventions.pre_empts import TO_A_PRE_EMPT, TO_A_WEAK_TWO
from ...engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ...engine.situation import Situation
from ...words import (
    CLUBS,
    DIAMONDS,
    DOWNWARDS,
    MAJORS,
    MINORS,
    NO_MAJOR,
    SPADES,
    cards,
    fair,
    good,
    longer,
    longest_suit,
    points,
    semi_solid,
)

_THREE_DIAMONDS = shape("4=4=3=2")
_SHORT_CLUBS = shape("4=4=4=1", "4=4=5=0", "4=3=5=1", "3=4=5=1")


@table("Opening bids", "")
def OPENINGS(at: Situation) -> Rules:
    yield Rule("3NT", balanced & points(25, 27), "Balanced, with game in hand", then=notrump.RESPONSES)
    yield Rule("2C", points(22), "Strong and artificial", forcing=ONE_ROUND, artificial=True, then=TO_TWO_CLUBS)
    yield Rule("2NT", balanced & points(20, 21), "Very strong and balanced", then=notrump.RESPONSES)
    yield Rule("1NT", notrump_values(at), notrump_says(at), then=TO_ONE_NOTRUMP)
    yield from one_of_a_suit(opening_values(at, points(12, 21) | points(11, 11) & (TWO_LONG_SUITS | (longest >= 7))))
    if at.position > 2:
        yield from _light_openings(at)
    if at.position < 4:
        yield from _pre_empts(at)
    yield Rule("P", anything, "Not worth an opening bid")


def one_of_a_suit(values: Constraint) -> Rules:
    for suit in DOWNWARDS:
        says = f"An opening bid with {'five or more ' * suit.is_major}{suit.full_name}"
        yield Rule(f"1{suit}", values & longest_suit(suit, 5), says)
    yield Rule("1D", values & (cards(DIAMONDS, 4) | _THREE_DIAMONDS), "An opening bid with diamonds")
    yield Rule("1C", values, "An opening bid with clubs")


def _light_openings(at: Situation) -> Rules:
    """Facing a passed hand. In fourth seat only with spades to compete with, or a major to name."""
    light = points(11, 11) | points(10, 10) & (longest <= 5) & TWO_SUITS
    for suit in DOWNWARDS:
        hand = light & longest_suit(suit, 5)
        if at.position == 4 and suit.is_minor:
            hand &= cards(SPADES, 3)
        elif at.position == 4:
            hand |= cards(suit, 7) & points(8, 10)  # would pre-empt in another seat
        yield Rule(
            f"1{suit}",
            hand,
            f"An opening bid with {'five or more ' * suit.is_major}{suit.full_name}",
            part_of=LIGHT_OPENINGS,
        )


def _pre_empts(at: Situation) -> Rules:
    for suit in DOWNWARDS:
        name = suit.full_name
        weak = points(6, 10) & fair(suit) | points(5, 5) & good(suit)
        no_other_major = all_of(*(cards(major, 0, 3) for major in MAJORS if major is not suit and at.position < 3))
        yield Rule(
            f"4{suit}",
            cards(suit, 8) & (weak | points(9, 11)),
            f"Pre-emptive, with eight {name}",
            then=TO_A_PRE_EMPT.given(suit),
        )
        yield Rule(
            f"3{suit}",
            cards(suit, 7) & (weak | points(8, 10)),
            f"Pre-emptive, with seven {name}",
            then=TO_A_PRE_EMPT.given(suit),
        )
        if suit is not CLUBS:
            yield Rule(
                f"2{suit}",
                cards(suit, 6, 6) & weak & no_other_major,
                f"A weak two in {name}",
                then=TO_A_WEAK_TWO.given(suit),
            )


@replies("Responses to 1NT")
def TO_ONE_NOTRUMP(at: Situation) -> Rules:
    for major in MAJORS if at.plays(TRANSFERS) else ():
        hand = cards(major, 6) & semi_solid(major) & points(notrump.for_game(at) + (-1 if at.by_the_book else 3))
        yield Rule(f"3{major}", hand, f"Semi-solid {major.full_name}: slam is possible", forcing=GAME, agrees=major)
    yield from notrump.major_asks(at)
    yield from notrump.natural_suits(at)
    invitation, game = notrump.for_invitation(at), notrump.for_game(at)
    weak = points(0, invitation - 1)
    yield notrump.stayman(at, weak & _SHORT_CLUBS)
    yield from minor_transfers(points(0, game - 2) | points(game + 4))
    if at.plays(MINOR_TRANSFERS):  # which takes 2NT, so an invitation starts with Stayman
        yield notrump.stayman(at, points(game - 1, game - 1) & (longest <= 5))
    for minor in () if at.plays(MINOR_TRANSFERS) else MINORS:
        yield Rule(
            f"3{minor}",
            (cards(minor, 6) & semi_solid(minor) | cards(minor, 7) & good(minor)) & weak,
            f"Semi-solid {minor.full_name}: invites 3NT",
            then=_TO_A_MINOR_INVITATION.given(minor),
        )
    weak_minor = (cards(CLUBS, 6) | cards(DIAMONDS, 6)) & weak
    yield Rule(
        "2S",
        weak_minor,
        "Weak, with a long minor: asks for 3♣",
        forcing=ONE_ROUND,
        artificial=True,
        then=_MINOR_RELAY,
        part_of=TRANSFERS,
    )
    if at.by_the_book:
        yield notrump.gerber_with_long_suit(at)
    yield Rule(
        "3NT",
        points(invitation, game - 1) & any_of(*(cards(minor, 6) & good(minor) for minor in MINORS)),
        "A long minor that may run",
    )
    yield from notrump.raises(at)
    yield from otherwise_pass(at, "Too weak for game, with no suit to show")


@replies("After an invitation in a minor")
def _TO_A_MINOR_INVITATION(at: Situation, minor: Strain) -> Rules:
    yield Rule(
        "3NT", (honours(minor, 3) >= 1) & cards(minor, 3) | (honours(minor, 3) >= 1) & points(17), "The suit should run"
    )
    yield Rule("P", anything, "The suit may not run")


@replies("The relay to 3♣")
def _MINOR_RELAY(at: Situation) -> Rules:
    yield Rule("3C", anything, "As asked", artificial=True, then=_AFTER_MINOR_RELAY, part_of=TRANSFERS)


@replies("After the relay to 3♣")
def _AFTER_MINOR_RELAY(at: Situation) -> Rules:
    yield Rule("3D", longer(DIAMONDS, CLUBS), "To play in diamonds", then=SIGN_OFF)
    yield Rule("P", anything, "To play in clubs", agrees=CLUBS)


@replies("Responses to 2♣")
def TO_TWO_CLUBS(at: Situation) -> Rules:
    for suit in DOWNWARDS:
        hand = longest_suit(suit, 5) & points(8) & ((honours(suit, 3) >= 2) | ~balanced)
        yield Rule(at.bid(suit, suit is DIAMONDS), hand, f"Positive, with {suit.full_name}", forcing=GAME)
    if at.by_the_book:
        yield Rule("2NT", balanced & points(8), "Positive and balanced", forcing=GAME)
    yield Rule("2D", anything, "Negative, or waiting", forcing=ONE_ROUND, artificial=True, then=_AFTER_TWO_DIAMONDS)


@replies("Opener's rebids after 2♣ and 2♦")
def _AFTER_TWO_DIAMONDS(at: Situation) -> Rules:
    for call, least, most in (
        ("2NT", 22, 24),
        ("3NT", 28 if at.by_the_book else 25, 30),
        ("4NT", 31, 32),
        ("5NT", 33, 34),
        ("6NT", 35, 36),
        ("7NT", 37, 37),
    ):
        then = notrump.RESPONSES if least < 31 else None
        yield Rule(call, balanced & points(least, most), f"Balanced, with {least} to {most} points", then=then)
    for suit in DOWNWARDS:
        hand = cards(suit, 7) & self_sufficient(suit) & (playing_tricks >= 10)
        yield Rule(at.bid(suit, 1), hand, f"Self-supporting {suit.full_name}", forcing=GAME, agrees=suit)
        says, then = f"Five or more {suit.full_name}", _AFTER_A_STRONG_SUIT.given(suit)
        yield Rule(at.bid(suit), longest_suit(suit, 5), says, forcing=ONE_ROUND, then=then)
    yield Rule("2NT", points(22, 24), "Three four-card suits", then=notrump.RESPONSES)
    yield Rule("3NT", anything, "Three four-card suits", then=notrump.RESPONSES)


@replies("Responder's rebids after 2♣ and a suit")
def _AFTER_A_STRONG_SUIT(at: Situation, suit: Strain) -> Rules:
    if suit.is_major:
        yield Rule(
            f"3{suit}",
            cards(suit, 3) & (points(7) | points(4) & (controls >= 1)),
            "Support, and some values",
            forcing=GAME,
        )
        yield Rule(f"4{suit}", cards(suit, 4) | cards(suit, 3) & points(3), "Support, and little else")
    else:
        raised = cards(suit, 4) & NO_MAJOR & (points(4) | (shortest <= 1))
        yield Rule(f"4{suit}", raised, "Support, and some values", forcing=GAME)
    negative = "3C" if suit.is_major else "3D" if suit is CLUBS else "3NT"
    yield Rule(negative, points(0, 4), "A second negative", artificial=negative != "3NT")
    for own in DOWNWARDS:
        if own is not suit and at.level(own) <= 3:
            yield Rule(at.bid(own), longest_suit(own, 5), f"Natural: {own.full_name}", forcing=GAME)
    yield Rule("2NT", anything, "Some values, and no fit", forcing=GAME)
