"""A situation as the core's judge is told it."""

from __future__ import annotations

from overtrick._core.bidding import Standing
from overtrick.model.calls import BIDS, PASS

from .situation import Situation


def setting_of(at: Situation) -> int:
    """Its place in SETTINGS."""
    return at.contested if at.ours else 2 + at.last_chance


def standing_of(at: Situation) -> Standing:
    meant, we, they, partner, told = at.meant, at.we, at.they, at.partner, Standing()
    assert at.last_bid is not None and meant is not None
    goes_on = meant.artificial or meant.forcing or (we if at.ours else they).game_forced
    told.bid, told.doubles, told.ours = at.last_bid.number - BIDS[0].number, at.doubles_for_keeps, at.ours
    told.playable = not goes_on or at.last_chance or (at.doubles > 0 and not at.ours)
    told.we_are_vulnerable, told.they_are_vulnerable = we.vulnerable, they.vulnerable
    told.forced, told.game_forced, told.they_are_game_forced = at.forced, we.game_forced, they.game_forced
    told.we_opened, told.passed_hand, told.partner_passed_hand = at.we_opened, at.passed_hand, at.partner_passed_hand
    told.values_shown, told.own_actions, told.partners_actions = at.me.limited, at.me.actions, partner.actions
    told.partners_call = -1 if partner.last is None else partner.last.number
    told.partner_jumped, told.partner_bid_notrump = partner.jumped, partner.bid_notrump
    told.right_passed = at.rho.last is PASS
    told.trumps = -1 if we.trumps is None else we.trumps.number
    told.our_suits = sum(1 << suit.number for suit in at.our_suits)
    told.their_suits = sum(1 << suit.number for suit in at.their_suits)
    told.setting = setting_of(at)
    return told
