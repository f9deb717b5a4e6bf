"""Doubles, leaving them in, and bids of the opponents' suit."""

from __future__ import annotations

from functools import lru_cache

from overtrick.dealing import Constraint, all_of, anything, balanced
from overtrick.model import Strain
from overtrick.model.calls import DOUBLE

from ..engine.bulk import Promise
from ..engine.rules import ONE_ROUND, Rule, Rules, offer
from ..engine.situation import Situation, is_game
from ..outlook import Outlook
from ..words import NOTRUMP, cards, fair, good, points
from .promises import A_SHORT_SUIT, both, has_only_doubled, in_suit, share_of, within_reach

SLAM_SACRIFICE = "slam sacrifice"
_STRONG = 14  # points, on average; over a stronger artificial opening, a good hand waits


def takes_out(at: Situation) -> bool:
    """Whether a double now is for take-out: they are low in a suit, and we have not settled on a strain."""
    bid = at.last_bid
    if bid is None or bid.strain not in at.their_suits or is_game(bid) or at.we.trumps or at.we.penalising:
        return False
    if at.partner.bid_notrump:  # only a hand that began with a convention still has its shape to show
        return at.last_chance and at.me.rule is not None and at.me.rule.artificial and at.me.last is not DOUBLE
    if not at.partner.acted:
        return True
    if at.we.game_forced or max(at.partner.has.sure) >= 6:
        return False
    raised = bid.strain in at.lho.suits and bid.strain in at.rho.suits
    return bid.level <= 3 and not at.me.bid_notrump and (raised or bid.level <= 2 or not at.me.acted)


@lru_cache(maxsize=512)
def _short_or_strong(theirs: Strain, unbid: tuple[Strain, ...], hcp: int, strong: int) -> Constraint:
    support = [cards(suit, 3) for suit in unbid if suit.is_major]
    short = cards(theirs, 0, 2) & points(hcp) | cards(theirs, 0, 1) & points(max(hcp - 2, 7))
    return Promise(Promise(short, *support) | cards(theirs, 0, 3) & points(strong))


@lru_cache(maxsize=8)
def _defence_alone(strain: Strain) -> Constraint:
    return Promise(points(10) if strain is NOTRUMP else points(10) | points(6) & cards(strain, 4) & good(strain))


def doubles(at: Situation) -> Rules:
    bid, meant = at.last_bid, at.meant
    assert bid is not None and bid.strain is not None and meant is not None
    if takes_out(at) and not meant.artificial:
        hcp = max(share_of(at, 15 + bid.level), 6 + bid.level)
        if DOUBLE in at.me.calls:
            hcp = max(hcp, round(at.me.has.hcp))  # a second double needs more than the first promised
        if within_reach(at, hcp):
            kind = "take-out" if at.me.acted or at.partner.acted else "late take-out"
            hand = _short_or_strong(
                bid.strain, at.unbid, hcp, max(hcp + 4, min(17, share_of(at, 23)) if at.partner.acted else 17)
            )
            yield offer("X", hand, "For take-out", kind, artificial=True)
    elif meant.artificial and not at.last_chance:
        if len(at.since_opening) == 1 and at.rho.has.hcp < _STRONG:
            yield offer("X", points(13), "For take-out, with a good hand", "first take-out", artificial=True)
    elif is_game(bid):
        hand = points(max(3, share_of(at, 15))) if at.partner.acted or at.me.acted else _defence_alone(bid.strain)
        yield offer("X", hand, "For penalties", "double of game")
    elif within_reach(at, hcp := min(16, share_of(at, 22 if bid.strain is NOTRUMP else 17))):
        hand = points(hcp) if bid.strain is NOTRUMP else in_suit(bid.strain, max(2, 5 - bid.level), hcp)
        yield offer("X", hand, "For penalties", "double of part-score")


@lru_cache(maxsize=128)
def _trumps_to_defend(trumps: Strain, level: int, unbid: tuple[Strain, ...]) -> Constraint:
    """At the three level, an even hand with no major to bid may have nothing better to do."""
    if level < 3:
        solid_defence = fair(trumps) | cards(trumps, 7 - level) | points(10)
        return Promise(cards(trumps, 6 - level) & solid_defence | cards(trumps, 4) & fair(trumps) & points(10))
    no_major = all_of(*(cards(suit, 0, 3) for suit in unbid if suit.is_major))
    return Promise(cards(trumps, 4) | cards(trumps, 3) & good(trumps) | (cards(trumps, 3) | balanced) & no_major)


def penalty_pass(at: Situation) -> Rule:
    assert at.last_bid is not None and at.last_bid.strain is not None
    strain, level = at.last_bid.strain, at.last_bid.level
    hand = anything if strain is NOTRUMP or level > 3 else _trumps_to_defend(strain, level, at.unbid)
    return offer("P", hand, "Turns the double into penalties", "pass for penalties")


def slam_sacrifices(at: Situation, outlook: Outlook) -> Rules:
    """In a big fit, and with a short suit unless they are already in their slam."""
    assert at.last_bid is not None and at.meant is not None
    if at.ours or at.doubles or at.last_bid.level < 5 or at.meant.artificial or not at.partner.acted:
        return
    for suit in at.our_suits:
        if (level := at.level(suit)) in (6, 7):
            hand = in_suit(suit, min(max(3, outlook.cards_for(suit, level + 3.2)), 7))
            hand = hand if at.last_bid.level > 5 else both(hand, A_SHORT_SUIT)
            yield offer(at.bid(suit), hand, f"To play in {suit.full_name}", SLAM_SACRIFICE)


def cue_bids(at: Situation) -> Rules:
    cued = any(call.strain in at.their_suits for call in (*at.me.calls, *at.partner.calls))
    has_a_try = at.has_agreed_a_major and at.we.trumps in at.me.suits
    if cued or has_a_try or at.in_game or at.partner_is_captain or not at.partner.acted:
        return
    hcp = max(share_of(at, 22.5 + at.partner.has.spread / 2), 18 * has_only_doubled(at))
    if not within_reach(at, hcp):
        return
    for suit in at.their_suits:
        if at.level(suit) <= 3 and suit not in at.our_suits:
            says = "Cue bid: a good hand, with no clear bid"
            yield offer(at.bid(suit), points(hcp), says, "cue bid", forcing=ONE_ROUND, artificial=True)
            return
