"""The parts of opener's rebid after one of a suit. Each system orders them, and brings its own count and ranges."""

from __future__ import annotations

from overtrick.dealing import Constraint, Measure, anything
from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rule, Rules
from ..engine.situation import Situation
from ..outlook import Outlook
from ..words import cards, longer, others


def response(at: Situation) -> tuple[Strain, bool]:
    """Partner's strain, and whether it came at the two level."""
    assert at.last_bid is not None and at.last_bid.strain is not None
    return at.last_bid.strain, at.last_bid.level > 1


def raises(at: Situation, value: Measure, medium: int, strong: int) -> Rules:
    """Of responder's suit: four cards, or three of a major in which responder has promised five."""
    suit, high = response(at)
    fit = cards(suit, 3 if suit.is_major and at.partner.has.sure[suit] > 4 else 4)
    if suit.is_major:
        game = fit & (value >= (medium if high else strong)) & ~Outlook(at).worth(suit, 6, 0, 1)
        yield Rule(f"4{suit}", game, "Support, and enough for game")
    if not high:
        yield Rule(f"3{suit}", fit & value(medium, strong - 1), "Support, and extra values")
    yield Rule(at.bid(suit), fit & (value < medium), "Support, and a minimum")


def second_suits(
    at: Situation,
    opened: Strain,
    level: int,
    reverse: Constraint,
    jump: Constraint,
    least: int = 4,
    jump_forces: str = GAME,
) -> Rules:
    """Those that can be shown at `level`. Going past two of the first suit takes the values for a `reverse`."""
    partners, high = response(at)
    unlimited = high and at.partner.calls[0] != "P"
    for suit in others(opened, partners, *at.their_suits):
        held, name = cards(suit, least), suit.full_name
        if at.level(suit) != level:
            continue
        if level == 3:
            yield Rule(at.bid(suit), held & reverse, f"A second suit, {name}, and extra values", forcing=jump_forces)
        elif level == 2 and suit > opened:
            hand = held & reverse & longer(opened, suit)
            yield Rule(at.bid(suit), hand, f"A reverse in {name}: extra values", forcing=GAME if high else ONE_ROUND)
        else:
            yield Rule(at.bid(suit, 1), held & jump, f"Jump shift in {name}", forcing=jump_forces)
            yield Rule(at.bid(suit), held, f"A second suit, {name}", forcing=ONE_ROUND if unlimited else None)


def long_suit(
    at: Situation, opened: Strain, jump: Constraint, game: Constraint, minimum: Constraint = anything
) -> Rules:
    """Six cards or more, at the level that the hand is worth."""
    six, high = cards(opened, 6), response(at)[1]
    if opened.is_major:
        yield Rule(f"4{opened}", six & game, "Game in its own suit")
    if at.level(opened) == 2:
        yield Rule(f"3{opened}", six & jump, "Six cards and extra values", forcing=GAME if high else None)
    yield Rule(at.bid(opened), six & minimum, "Six cards and a minimum")
