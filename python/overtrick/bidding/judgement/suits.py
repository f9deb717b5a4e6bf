"""Natural bids in a suit: part-scores, invitations, and forcing bids that look for the strain."""

from __future__ import annotations

from overtrick.dealing import Constraint
from overtrick.dealing.cells import MOST_HCP
from overtrick.model import Strain
from overtrick.model.calls import DOUBLE

from ..conventions import WEAK_JUMP_OVERCALLS
from ..conventions.openings import TWO_SUITS
from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, offer
from ..engine.situation import GAME_LEVEL, Situation
from ..outlook import Outlook
from ..words import NOTRUMP, cards
from .games import suit_game
from .promises import (
    A_FEW_POINTS,
    both,
    either,
    has_only_doubled,
    in_suit,
    partners_major,
    share_of,
    short_of_game,
    with_a_suit,
    within_reach,
)


def new_suit_forces(at: Situation, suit: Strain) -> bool:
    if suit in at.our_suits or not at.partner.acted or at.asked_to_take_out or at.rho.last == "1NT":
        return False
    if at.is_running or at.partner.doubled_for_take_out or (DOUBLE in at.me.calls and at.partner.has.floor < 4):
        return False
    if at.me.bid_notrump and at.me.limited and at.me.has.hcp < 10 and not at.partner.bid_notrump:
        return False  # a weak hand can only be looking for a place to rest
    if at.level(suit) == 3:
        return at.ours or not at.passed_hand
    return at.me.has.ceiling > 15 and not at.passed_hand and at.partner.last != "1NT" and at.is_responder


def _playable_suits(at: Situation) -> tuple[Strain, ...]:
    """Once a major is agreed, a bid of another suit is a try or a control."""
    trumps = at.we.trumps
    return (trumps,) if trumps is not None and trumps.is_major else at.open_suits


def suit_bids(at: Situation, outlook: Outlook) -> Rules:
    assert at.last_bid is not None
    at_game = at.in_game
    for suit in _playable_suits(at):
        level, game = at.level(suit), GAME_LEVEL[suit.number]
        if at_game and (suit is at.last_bid.strain or (at.bidder is at.me and not at.doubles)):
            continue
        if level < game and not at_game and not (at.we.trumps and suit in at.unbid):
            yield from _with_partner(at, outlook, suit) if at.partner.acted else _alone(at, suit)
        elif level < game and at.is_running and suit in at.our_suits:
            hand = in_suit(suit, min(outlook.cards_for(suit, 7.8), 6))
            yield offer(at.bid(suit), hand, f"Runs to {suit.full_name}", "preference")
        if level <= 5:
            yield from suit_game(at, outlook, suit, max(level, game))


def _alone(at: Situation, suit: Strain) -> Rules:
    level, name = at.level(suit), suit.full_name
    if suit in at.me.suits:
        yield offer(at.bid(suit), in_suit(suit, 5 if level < 3 else 6), f"Competes, with long {name}", "rebid")
    elif at.me.acted:
        says = f"Competes, with {name}" + " too" * bool(at.me.suits)
        least = 4 if level < 3 and (level == 1 or not at.is_running or _scrambles(at)) else 5
        yield offer(at.bid(suit), in_suit(suit, least), says, "rebid")
    else:
        hand = with_a_suit(suit, 5 if level < 4 else 6, 4 + level + 2 * (at.we.vulnerable and not at.last_chance))
        yield offer(at.bid(suit), hand, f"Natural, with long {name}", "late entry")
        if level <= 2 and at.plays(WEAK_JUMP_OVERCALLS) and not at.last_chance:
            yield offer(at.bid(suit, 1), with_a_suit(suit, 6, 4, 11), f"Pre-emptive, with long {name}", "jump overcall")


def _with_partner(at: Situation, outlook: Outlook, suit: Strain) -> Rules:
    level, new = at.level(suit), suit not in at.our_suits
    if at.asked_to_take_out and suit not in at.me.suits:
        yield _answer(at, outlook, suit)
    elif new and (at.we.game_forced or new_suit_forces(at, suit)):
        if level < 4 or not at.we.trumps:
            yield _forcing_new_suit(at, suit)
        return
    elif new:
        yield _free_bid(at, suit) if at.partner.doubled_for_take_out else _new_part_score(at, suit)
    elif at.we.game_forced or (level == 4 and at.level(NOTRUMP) <= 3 and _chooses_to_pass_3nt(at)):
        yield _forcing_old_suit(at, outlook, suit)
        return
    else:
        yield _old_part_score(at, outlook, suit)
    if level < 3:
        yield from _jump(at, outlook, suit)


def _is_partners(at: Situation, suit: Strain) -> bool:
    return suit in at.partner.suits or suit is at.we.trumps


def _for_a_part_score(at: Situation, outlook: Outlook, suit: Strain) -> int:
    """The cards that this hand needs in one of our suits."""
    partners, must_choose = _is_partners(at, suit), _asks_for_preference(at)
    seven_will_do = at.level(suit) < 3 or (partners and suit.is_major and must_choose)
    least = min(outlook.cards_for(suit, 6.6 if seven_will_do else 7.2), 6)
    if not partners:
        return _to_rebid(at, suit) if at.forced else max(least, _to_rebid(at, suit))
    return least if must_choose else max(least, min(outlook.cards_for(suit, 7.3), 4))


def _answer(at: Situation, outlook: Outlook, suit: Strain) -> Rule:
    level = at.level(suit)
    least = 3 if level < 2 + suit.is_major else 4
    if suit in at.our_suits:
        least = max(_for_a_part_score(at, outlook, suit), 3)
    hand = in_suit(suit, least, 0, max(10, short_of_game(at)) if level < 3 else MOST_HCP)
    return offer(at.bid(suit), hand, f"Answers the double, in {suit.full_name}", "answer")


def _forcing_new_suit(at: Situation, suit: Strain) -> Rule:
    level = at.level(suit)
    least = 5 if level > 3 or (level == 3 and at.their_suits and (suit.is_minor or not at.ours)) else 4
    if suit.is_major or at.me.bid_notrump or at.partner.pre_empted:
        least = max(least, _to_suggest(at, suit))
    total = 23.5 if level == 3 and at.partner.bid_notrump and not at.contested else 16 + 2 * min(level, 3)
    hand = _without_a_raise(at, in_suit(suit, least, 0 if at.we.game_forced else share_of(at, total)))
    return offer(at.bid(suit), hand, f"Natural, with {suit.full_name}", "new suit", forcing=ONE_ROUND)


def _free_bid(at: Situation, suit: Strain) -> Rule:
    """Opposite a take-out double. Length makes up for points."""
    level = at.level(suit)
    hand = in_suit(suit, 4 if level < 4 else 5, 2 * level + 1, max(10, short_of_game(at)))
    hand = either(hand, in_suit(suit, 5 if level < 4 else 6, 2 * level - 2, 2 * level))
    hand = either(hand, both(in_suit(suit, 5, 0, 2 * level), TWO_SUITS))
    return offer(at.bid(suit), hand, f"A free bid in {suit.full_name}; not forcing", "new part-score")


def _new_part_score(at: Situation, suit: Strain) -> Rule:
    level = at.level(suit)
    least = _to_suggest(at, suit) if level == 1 or (level == 2 and at.me.acted and not at.is_running) else 5
    finds_support = suit.is_major and not at.ours and at.partner.has.length[suit] > 3.2
    if level < 3 and (_scrambles(at) or finds_support):
        least = 4
    hcp = 15 if _reverses(at, suit) else 0 if at.forced or at.ours else A_FEW_POINTS - 1
    hand = _without_a_raise(at, either(in_suit(suit, least, hcp), in_suit(suit, 6)))
    if has_only_doubled(at):
        hand = in_suit(suit, 4 if level == 1 else 5, 15)
    return offer(at.bid(suit), hand, f"Natural, with {suit.full_name}", "new part-score")


def _forcing_old_suit(at: Situation, outlook: Outlook, suit: Strain) -> Rule:
    name, partners = suit.full_name, _is_partners(at, suit)
    least = min(outlook.cards_for(suit, 7.1) if partners else max(5, at.me.has.sure[suit]), 6)
    says = f"Support for {name}" if partners and suit not in at.me.suits else f"Length in {name}"
    if suit is at.we.trumps:
        least, says = min(least, max(4, at.me.has.sure[suit])), f"Keeps the bidding open in {name}"
    hand = in_suit(suit, least, 0 if at.we.game_forced else share_of(at, 23))
    return offer(at.bid(suit), hand, says, "support" if partners else "length", forcing=GAME)


def _old_part_score(at: Situation, outlook: Outlook, suit: Strain) -> Rule:
    level, name, bid = at.level(suit), suit.full_name, at.bid(suit)
    least = _for_a_part_score(at, outlook, suit)
    most = short_of_game(at) if suit.is_major else short_of_game(at) + (3 if at.contested else 1)
    if at.ours and level < 3 and not at.forced:
        most = share_of(at, 23)  # there is room to invite
    if at.ours and at.last_bid is not None and at.last_bid.strain is suit:
        says = f"Extra length or values in {name}" if suit in at.me.suits else f"A raise in {name}"
        says = f"Invites game in {name}" if level + 1 == GAME_LEVEL[suit.number] else says
        return offer(bid, in_suit(suit, least, 0, most), says, "raise")
    if _is_partners(at, suit):
        says = f"Returns to {name}" if at.ours else f"Competes in {name}"
        says = f"Signs off in {name}, with nothing to spare" if at.forced and suit is at.we.trumps else says
        return offer(bid, in_suit(suit, least, 0, most + 1), says, "preference")
    return offer(bid, in_suit(suit, least, 0, most), f"Long {name}; not forcing", "own suit")


def _scrambles(at: Situation) -> bool:
    """Whether we are doubled with no long suit of this hand's to play in, so that four cards are worth a try."""
    return at.is_running and max(at.me.has.sure) < 5


def _reverses(at: Situation, suit: Strain) -> bool:
    """Whether opener, unasked, would make partner go to the three level to return to his first suit."""
    is_opener = at.we_opened and at.me.actions == 1 and not at.is_responder
    is_higher = at.level(suit) > 1 and any(suit > own for own in at.me.suits)
    return is_opener and is_higher and not (at.forced or at.is_running)


def _to_rebid(at: Situation, suit: Strain) -> int:
    """The cards for a suit that partner has not supported."""
    if at.forced:
        return 4 if at.me.has.hcp < 6 or at.partner.has.sure[suit] >= 3 else 5
    return 5 if at.level(suit) < 3 or at.partner.bid_notrump or DOUBLE in at.partner.calls else 6


def _chooses_to_pass_3nt(at: Situation) -> bool:
    """That shows strength; but in a contested auction, a hand that must bid may have nowhere else to go."""
    return at.ours and not (at.contested and at.forced) and not at.partner.pre_empted


def _without_a_raise(at: Situation, hand: Constraint) -> Constraint:
    """With support for the major that partner has overcalled, a first bid in a new suit would hide it."""
    major = partners_major(at)
    return hand if major is None or at.we_opened or at.me.acted or at.forced else both(hand, cards(major, 0, 2))


def _asks_for_preference(at: Situation) -> bool:
    """Whether we must get out of the last bid, if need be into a suit of partner's in which we have a doubleton."""
    mine = (NOTRUMP, *at.me.suits)
    return at.forced or at.is_running or (at.ours and at.last_bid is not None and at.last_bid.strain not in mine)


def _to_suggest(at: Situation, suit: Strain) -> int:
    """The cards for a new suit: four only if partner may have four, and there was no way to ask him."""
    could_ask = (at.partner.bid_notrump or at.partner.pre_empted) and not at.me.acted
    could_ask |= at.me.bid_notrump and at.me.limited and not (at.forced or at.we.game_forced)
    return 5 if could_ask or at.partner.has.most[suit] < 4 else 4


def _jump(at: Situation, outlook: Outlook, suit: Strain) -> Rules:
    name, least = suit.full_name, min(outlook.cards_for(suit, 7.7), 6)
    if at.asked_to_take_out:
        least = _for_a_part_score(at, outlook, suit) if suit in at.me.suits else 4
    if suit not in at.our_suits and not at.partner.doubled_for_take_out:
        if within_reach(at, hcp := share_of(at, 23)):
            yield offer(at.bid(suit, 1), in_suit(suit, 5, hcp), f"Game values, with {name}", "jump shift", forcing=GAME)
    elif within_reach(at, hcp := share_of(at, 18)):
        hand = in_suit(suit, least, hcp, short_of_game(at) + 1)
        yield offer(at.bid(suit, 1), hand, f"Invites game, with {name}", "invitation")
