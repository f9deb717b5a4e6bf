"""Responder's ways to ask after three one-level bids: new minor forcing, and XYZ."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything
from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ..engine.situation import Situation
from ..outlook import Outlook
from ..words import CLUBS, DIAMONDS, HEARTS, NOTRUMP, SPADES, cards, longest_suit, other_major, points
from . import NEW_MINOR_FORCING, XYZ
from .notrump import maximum


def _major_to_find(major: Strain) -> Constraint:
    return cards(major, 5, 5) | cards(major, 5) & cards(HEARTS, 4) if major is SPADES else cards(major, 5, 5)


def _game_values(at: Situation) -> int:
    return round(25.4 - at.partner.has.hcp)


@table("New minor forcing", "1x P 1M P 1NT|2NT P", part_of=NEW_MINOR_FORCING)
def NEW_MINOR(at: Situation, opened: Strain, major: Strain) -> Rules:
    low = at.last_bid == "1NT"
    hand = _major_to_find(major) & points(_game_values(at) - 2) | cards(major, 6) & points(_game_values(at) + 2)
    says = f"New minor forcing: five or more {major.full_name}, and at least an invitation"
    call, then = at.bid(DIAMONDS if opened is CLUBS else CLUBS), _REPLIES.given(major, NEW_MINOR_FORCING)
    yield Rule(
        call, hand, says, forcing=ONE_ROUND if low else GAME, artificial=True, then=then, part_of=NEW_MINOR_FORCING
    )


@replies("Replies to the new minor, or to XYZ's 2♦")
def _REPLIES(at: Situation, partners: Strain, convention: str) -> Rules:
    may_jump = not at.we.game_forced
    if partners.is_major:
        if may_jump:
            says = "Three trumps and a maximum"
            yield Rule(at.bid(partners, 1), cards(partners, 3) & maximum(at), says, forcing=GAME, part_of=convention)
        yield Rule(at.bid(partners), cards(partners, 3), "Three trumps", part_of=convention)
        other = other_major(partners)
        if other not in at.me.suits:
            yield Rule(at.bid(other), cards(other, 4), f"Four {other.full_name}", forcing=ONE_ROUND, part_of=convention)
    if at.me.bid_notrump:
        if may_jump:
            yield Rule("3NT", points(at.me.has.ceiling), "A maximum, with no fit", part_of=convention)
        yield Rule(at.bid(NOTRUMP), anything, "No fit in a major", part_of=convention)


@table("XYZ", "1x P 1y P 1NT|1z P", part_of=XYZ)
def TWO_WAY(at: Situation, opened: Strain, own: Strain, *second: Strain) -> Rules:
    game, outlook = _game_values(at) + len(second), Outlook(at)
    if not at.passed_hand:
        says = "XYZ: game values, and asks for more"
        yield Rule("2D", points(game), says, forcing=GAME, artificial=True, then=_REPLIES.given(own, XYZ), part_of=XYZ)
    no_raise = ~outlook.fit(second[0]) if second else anything
    hand = no_raise & (points(game - 2) | points(0, game - 3) & longest_suit(DIAMONDS, 6))
    says = "XYZ: asks for 2♦, to play there or to invite game"
    yield Rule("2C", hand, says, forcing=ONE_ROUND, artificial=True, then=_RELAY.given(own, game), part_of=XYZ)


@replies("XYZ's relay")
def _RELAY(at: Situation, partners: Strain, game: int) -> Rules:
    hand = anything if at.me.bid_notrump else points(0, 16)
    yield Rule("2D", hand, "As asked", artificial=True, then=_AFTER_THE_RELAY.given(partners, game), part_of=XYZ)


@replies("After XYZ's relay")
def _AFTER_THE_RELAY(at: Situation, own: Strain, game: int) -> Rules:
    yield Rule("P", points(0, game - 3), "To play in diamonds", agrees=DIAMONDS, part_of=XYZ)
    for major in (suit for suit in (*at.partner.suits[:1], own) if suit.is_major):
        least = 5 if major is own else 3
        yield Rule(f"2{major}", cards(major, least), f"Invites game, with {least}+ {major.full_name}", part_of=XYZ)
