"""Bids of game or at the five level in a suit, to make or as a sacrifice."""

from __future__ import annotations

from functools import cache

from overtrick.dealing import Constraint, balanced
from overtrick.model import Strain
from overtrick.model.calls import DOUBLE

from ..engine.bulk import Promise
from ..engine.rules import Rules, offer
from ..engine.situation import Situation, is_game
from ..outlook import Outlook
from ..words import NOTRUMP, cards, good, points
from .promises import (
    A_SHORT_SUIT,
    FREAK,
    both,
    either,
    in_suit,
    share_of,
    with_a_suit,
    within_reach,
)

_MORE_THAN_A_BARE_OPENING = points(13) | ~balanced
_LIKELY_FOUR = 3.7  # cards, on average


def suit_game(at: Situation, outlook: Outlook, suit: Strain, level: int) -> Rules:
    jumps, partners = level > at.level(suit), at.partner.last
    no_news = at.partner.actions > 1 and not (at.partner.jumped or at.partner.bid_notrump or at.forced or at.doubles)
    if jumps and at.ours and at.me.signed_off and no_news:
        return
    least = _trumps_for_game(at, outlook, suit, level)
    hcp = (
        0
        if at.contested or (at.forced and not jumps)
        else share_of(at, (15 if suit.is_major else 18) + 5 * (suit not in at.our_suits))
    )
    if jumps and at.bidder is not None and at.bidder.pre_empted and not (at.me.acted or at.partner.acted):
        hcp = 12  # nobody pre-empts against a pre-empt
    hand = in_suit(suit, least, hcp)
    if at.me.actions == 1 and at.partner.limited and not (at.contested or at.forced or at.is_responder):
        hand = both(hand, _MORE_THAN_A_BARE_OPENING)
    if at.partner.has.sure[suit] < 3 and suit not in at.our_suits and least == 5 and partners is not DOUBLE:
        hand = either(in_suit(suit, 6, hcp), with_a_suit(suit, 5, share_of(at, 22)))
    elif _may_be_a_sacrifice(at, level, jumps):
        trumps = min(max(least, outlook.cards_for(suit, 8.7)), level + 2)
        trumps = min(trumps, max(least, outlook.cards_for(suit, 8), 4)) if level == 4 else trumps
        hand = either(in_suit(suit, trumps, hcp), in_suit(suit, least, max(hcp, share_of(at, 14 + 2 * level))))
        hand = either(hand, both(in_suit(suit, least, hcp), A_SHORT_SUIT if least > 2 and level == 5 else FREAK))
    elif _were_content_with_a_part_score(at):
        hand = in_suit(suit, min(max(least, outlook.cards_for(suit, 9.5)), 7), hcp)
    if level == 4 and not jumps and least > 5:
        hand = either(hand, _a_good_five(suit))
    if within_reach(at, hcp) and least <= at.me.has.most[suit.number] + 2:
        kind = "minor game" if suit.is_minor else "major game" if level == 4 else "five level"
        yield offer(f"{level}{suit}", hand, f"To play in {suit.full_name}", kind)


@cache
def _a_good_five(suit: Strain) -> Constraint:
    """With a strong or freakish hand, and no room to look for a fit."""
    return Promise(cards(suit, 5), good(suit) & points(15) & ~balanced | FREAK)


def _were_content_with_a_part_score(at: Situation) -> bool:
    only_competes = at.contested and at.partner.signed_off and not at.forced if at.ours else at.last_chance
    return at.me.acted and at.me.signed_off and only_competes


def _may_be_a_sacrifice(at: Situation, level: int, jumps: bool) -> bool:
    """Then it takes more trumps, or freakish shape, unless we have the points to make it."""
    over_their_game = not at.ours and at.last_bid is not None and is_game(at.last_bid)
    return over_their_game and at.me.acted if level == 4 else over_their_game or (jumps and at.contested)


def _trumps_for_game(at: Situation, outlook: Outlook, suit: Strain, level: int) -> int:
    """A fit of seven will do only when it is too late for 3NT."""
    jumps = level > at.level(suit)
    if level == 5:
        trumps = 8.2 if jumps else 7.5
    else:
        trumps = 7.6 if at.partner.last == "3NT" else 7.5 if at.level(NOTRUMP) <= 3 else 7.1
    least = min(outlook.cards_for(suit, trumps), 6)
    if level == 5 and at.in_game and not at.doubles:  # that gives up a cheaper game
        least = max(least, 4)
    if at.partner.has.length[suit] >= _LIKELY_FOUR or suit in at.partner.suits:
        return least
    if at.partner.doubled_for_take_out and suit.is_major and not jumps:
        return 4
    if at.asked_to_take_out and (not jumps or at.partner.has.sure[suit] == 3):
        return 4
    likely = at.partner.has.length[suit.number] > (3.3 if at.partner.last == "3NT" else 2.75)
    hinted = at.partner.acted and (likely or (at.contested and not (at.partner.bid_notrump or at.in_game)))
    return max(least, 5 if hinted and not (at.in_game and level == 5) else 6)
