"""Entering the auction after an artificial call of their card, such as a strong 1♣ or the Multi."""

from __future__ import annotations

from overtrick.dealing import anything, balanced

from ..engine.rules import Rule, Rules, table
from ..engine.situation import Situation
from ..words import NOTRUMP, cards, fair, good, longest_suit, points, stopped
from . import notrump
from .doubles import takeout_shape

_STRONG, _THEIR_DEAL = 16, 21  # points promised by one hand, and by both


@table("Over their artificial call")
def ENTERING(at: Situation) -> Rules:
    """By what they have shown, whatever they have bid. Closer calls are judgement's."""
    floors = at.lho.has.floor, at.rho.has.floor
    if at.me.acted or at.partner.acted or at.last_bid is None or at.last_bid.level > 3 or sum(floors) >= _THEIR_DEAL:
        return
    lighter, weak = 2 * at.last_chance, max(floors) < _STRONG
    if weak and (level := at.level(NOTRUMP)) <= 2:
        hand = balanced & stopped(at.their_suits) & points(14 + level - lighter, 18)
        says = "Balanced" + ", with their suit stopped" * bool(at.their_suits)
        yield Rule(at.bid(NOTRUMP), hand, says, then=notrump.ADVANCES if level == 1 else notrump.RESPONSES)
    for suit in at.unbid:
        if (level := at.level(suit)) <= 3:
            quality = cards(suit, 6) & fair(suit) | (good(suit) if level < 3 else good(suit) & points(15))
            hand = (
                longest_suit(suit, 5)
                & quality
                & (points(7 + 2 * level - lighter, 18) if weak else points(5 + 2 * level))
            )
            yield Rule(at.bid(suit), hand, f"An overcall in {suit.full_name}")
    if weak and not at.doubles:
        shape = takeout_shape(at) if len(at.their_suits) == 1 else anything
        least = 11 + at.last_bid.level + len(at.their_suits) // 2 * 2 - lighter
        yield Rule("X", shape & points(least) | points(18), "For take-out, with a good hand", artificial=True)
