"""Landy and DONT, two defences to their 1NT."""

from __future__ import annotations

from overtrick.dealing import Constraint, any_of, anything
from overtrick.model import Strain

from ..engine.rules import Rule, Rules, replies, table
from ..engine.situation import Situation
from ..words import CLUBS, DIAMONDS, DOWNWARDS, HEARTS, MAJORS, SPADES, UPWARDS, cards, longer, longest_suit, points
from . import DONT, LANDY


def _five_four(one: Strain, other: Strain) -> Constraint:
    return cards(one, 4) & cards(other, 4) & (cards(one, 5) | cards(other, 5))


def _values(at: Situation) -> Constraint:
    return points(8 + 2 * at.we.vulnerable - 2 * at.last_chance)


@table("Landy", "1NT", "1NT P P", part_of=LANDY)
def BOTH_MAJORS(at: Situation) -> Rules:
    hand = _five_four(*MAJORS) & _values(at)
    yield Rule("2C", hand, "Landy: both majors", artificial=True, then=_TO_LANDY, part_of=LANDY)


@replies("Advances of Landy")
def _TO_LANDY(at: Situation) -> Rules:
    equal = longer(HEARTS, SPADES, 0) & longer(SPADES, HEARTS, 0) & cards(HEARTS, 0, 3) & points(0, 12)
    yield Rule("2D", equal, "Asks for the longer major", artificial=True, then=_THE_LONGER_MAJOR, part_of=LANDY)


@replies("Naming the longer major")
def _THE_LONGER_MAJOR(at: Situation) -> Rules:
    yield Rule("2S", longer(SPADES, HEARTS), "Spades are longer", part_of=LANDY)
    yield Rule("2H", anything, "Hearts are at least as long", part_of=LANDY)


@table("DONT", "1NT", "1NT P P", part_of=DONT)
def DISTURBING(at: Situation) -> Rules:
    values = _values(at)
    for suit, rest in ((HEARTS, "spades"), (DIAMONDS, "a major"), (CLUBS, "a higher suit")):
        hand = values & any_of(*(_five_four(suit, higher) for higher in UPWARDS if higher > suit))
        says, then = f"DONT: {suit.full_name} and {rest}", _TO_TWO_SUITS.given(suit)
        yield Rule(f"2{suit}", hand, says, then=then, part_of=DONT)
    yield Rule("2S", values & cards(SPADES, 6) & points(0, 11), "DONT: long spades", part_of=DONT)
    hand = values & any_of(*(cards(suit, 6) for suit in UPWARDS))
    yield Rule("X", hand, "DONT: one long suit", artificial=True, then=_TO_THE_DOUBLE, part_of=DONT)


@replies("Advances of a DONT two-suiter")
def _TO_TWO_SUITS(at: Situation, suit: Strain) -> Rules:
    if suit is not HEARTS:
        says = "Asks partner to pass or to bid the other suit"
        yield Rule(at.step(1), cards(suit, 0, 2), says, artificial=True, then=_NAMING.given(suit), part_of=DONT)


@replies("Advances of the DONT double")
def _TO_THE_DOUBLE(at: Situation) -> Rules:
    says = "Asks partner to pass or to bid the long suit"
    yield Rule("2C", anything, says, artificial=True, then=_NAMING.given(None), part_of=DONT)


@replies("Naming the suit after DONT")
def _NAMING(at: Situation, named: Strain | None) -> Rules:
    assert at.last_bid is not None
    suits = tuple(suit for suit in DOWNWARDS if named is None or suit > named)
    for suit in suits[::-1]:
        hand, says = longest_suit(suit, 4, suits), f"The suit is {suit.full_name}"
        yield Rule("P" if suit is at.last_bid.strain else at.bid(suit), hand, says, agrees=suit, part_of=DONT)
