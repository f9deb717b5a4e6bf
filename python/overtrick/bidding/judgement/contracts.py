"""Natural bids up to the five level: part-scores, invitations, games, and forcing bids that look for the strain."""

from __future__ import annotations

from functools import cache

from overtrick.dealing import Constraint, balanced
from overtrick.dealing.cells import MOST_HCP
from overtrick.model import Strain
from overtrick.model.calls import DOUBLE

from ..conventions import WEAK_JUMP_OVERCALLS
from ..engine.bulk import Promise
from ..engine.rules import GAME, ONE_ROUND, Rules, offer
from ..engine.situation import GAME_LEVEL, Situation, is_game
from ..outlook import Outlook
from ..words import NOTRUMP, cards, good, points
from .promises import (
    A_SHORT_SUIT,
    FREAK,
    TWO_SUITS,
    both,
    either,
    has_only_doubled,
    in_notrump,
    in_suit,
    on_points_or_length,
    partners_major,
    share_of,
    short_of_game,
    to_stop,
    with_a_suit,
    within_reach,
)

_MORE_THAN_A_BARE_OPENING = points(13) | ~balanced
_LIKELY_FOUR = 3.7  # cards, on average
_A_FEW_POINTS = 5  # without them a hand does not suggest no trumps, however strong partner is


def new_suit_forces(at: Situation, suit: Strain) -> bool:
    if suit in at.our_suits or not at.partner.acted or at.asked_to_take_out or at.rho.last == "1NT":
        return False
    if at.is_running or at.partner.doubled_for_take_out or (DOUBLE in at.me.calls and at.partner.has.floor < 4):
        return False
    if at.me.bid_notrump and at.me.limited and at.me.has.hcp < 10 and not at.partner.bid_notrump:
        return False  # a weak hand can only be looking for a place to rest
    if at.level(suit) == 3:
        return at.ours or not at.passed_hand
    return at.me.has.ceiling > 15 and not at.passed_hand and at.partner.last != "1NT" and _is_responder(at)


def _is_responder(at: Situation) -> bool:
    """Whether partner entered the auction first."""
    entered = [next((n for n, call in enumerate(seat.calls) if call != "P"), 99) for seat in (at.me, at.partner)]
    return entered[1] < entered[0] + (len(at.partner.calls) > len(at.me.calls))


def playable_suits(at: Situation) -> tuple[Strain, ...]:
    """Once a major is agreed, a bid of another suit is a try or a control."""
    trumps = at.we.trumps
    return (trumps,) if trumps is not None and trumps.is_major else at.open_suits


def suit_bids(at: Situation, outlook: Outlook) -> Rules:
    assert at.last_bid is not None
    at_game = at.in_game
    for suit in playable_suits(at):
        level, game = at.level(suit), GAME_LEVEL[suit.number]
        if at_game and (suit is at.last_bid.strain or (at.bidder is at.me and not at.doubles)):
            continue
        if level < game and not at_game and not (at.we.trumps and suit in at.unbid):
            yield from _with_partner(at, outlook, suit) if at.partner.acted else _alone(at, suit)
        elif level < game and at.is_running and suit in at.our_suits:
            hand = in_suit(suit, min(outlook.cards_for(suit, 7.8), 6))
            yield offer(at.bid(suit), hand, f"Runs to {suit.full_name}", "preference")
        if level <= 5:
            yield from _game(at, outlook, suit, max(level, game))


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
    level, name, bid = at.level(suit), suit.full_name, at.bid(suit)
    new, partners = suit not in at.our_suits, suit in at.partner.suits or suit is at.we.trumps
    seven_will_do = level < 3 or (partners and suit.is_major and _asks_for_preference(at))
    least = min(outlook.cards_for(suit, 6.6 if seven_will_do else 7.2), 6)
    if at.asked_to_take_out and suit not in at.me.suits:
        most = max(10, short_of_game(at)) if level < 3 else MOST_HCP
        hand = in_suit(suit, max(least, 3) if not new else 3 if level < 2 + suit.is_major else 4, 0, most)
        yield offer(bid, hand, f"Answers the double, in {name}", "answer")
        least = 4
    elif new and (at.we.game_forced or new_suit_forces(at, suit)):
        least = 5 if level > 3 or (level == 3 and at.their_suits and (suit.is_minor or not at.ours)) else 4
        if suit.is_major or at.me.bid_notrump or at.partner.pre_empted:
            least = max(least, _to_suggest(at, suit))
        total = 23.5 if level == 3 and at.partner.bid_notrump and not at.contested else 16 + 2 * min(level, 3)
        hand = in_suit(suit, least, 0 if at.we.game_forced else share_of(at, total))
        if level < 4 or not at.we.trumps:
            yield offer(bid, _without_a_raise(at, hand), f"Natural, with {name}", "new suit", forcing=ONE_ROUND)
        return
    elif new and at.partner.doubled_for_take_out:
        hand = in_suit(suit, 4 if level < 4 else 5, 2 * level + 1, max(10, short_of_game(at)))
        hand = either(hand, in_suit(suit, 5 if level < 4 else 6, 2 * level - 2, 2 * level))
        hand = either(hand, both(in_suit(suit, 5, 0, 2 * level), TWO_SUITS))
        yield offer(bid, hand, f"A free bid in {name}; not forcing", "new part-score")
        least = 4
    elif new:
        least = _to_suggest(at, suit) if level == 1 or (level == 2 and at.me.acted and not at.is_running) else 5
        finds_support = suit.is_major and not at.ours and at.partner.has.length[suit] > 3.2
        least = 4 if level < 3 and (_scrambles(at) or finds_support) else least
        hand = in_suit(suit, least, 15 if _reverses(at, suit) else 0 if at.forced or at.ours else _A_FEW_POINTS - 1)
        hand = either(hand, in_suit(suit, 6))
        hand = in_suit(suit, 4 if level == 1 else 5, 15) if has_only_doubled(at) else _without_a_raise(at, hand)
        yield offer(bid, hand, f"Natural, with {name}", "new part-score")
        least = 5
    elif at.we.game_forced or (level == 4 and at.level(NOTRUMP) <= 3 and _chooses_to_pass_3nt(at)):
        least = min(outlook.cards_for(suit, 7.1), 6) if partners else min(max(5, at.me.has.sure[suit]), 6)
        says = f"Support for {name}" if partners and suit not in at.me.suits else f"Length in {name}"
        if suit is at.we.trumps:
            least, says = min(least, max(4, at.me.has.sure[suit])), f"Keeps the bidding open in {name}"
        hand = in_suit(suit, least, 0 if at.we.game_forced else share_of(at, 23))
        yield offer(bid, hand, says, "support" if partners else "length", forcing=GAME)
        return
    else:
        least = least if partners else _to_rebid(at, suit) if at.forced else max(least, _to_rebid(at, suit))
        if partners and not _asks_for_preference(at):
            least = max(least, min(outlook.cards_for(suit, 7.3), 4))
        most = short_of_game(at) if suit.is_major else short_of_game(at) + (3 if at.contested else 1)
        if at.ours and level < 3 and not at.forced:
            most = share_of(at, 23)  # there is room to invite
        if at.ours and at.last_bid is not None and at.last_bid.strain is suit:
            says = f"Extra length or values in {name}" if suit in at.me.suits else f"A raise in {name}"
            says = f"Invites game in {name}" if level + 1 == GAME_LEVEL[suit.number] else says
            yield offer(bid, in_suit(suit, least, 0, most), says, "raise")
        elif partners:
            says = f"Returns to {name}" if at.ours else f"Competes in {name}"
            says = f"Signs off in {name}, with nothing to spare" if at.forced and suit is at.we.trumps else says
            yield offer(bid, in_suit(suit, least, 0, most + 1), says, "preference")
        else:
            yield offer(bid, in_suit(suit, least, 0, most), f"Long {name}; not forcing", "own suit")
    if level < 3:
        yield from _jump(at, suit, least if at.asked_to_take_out else min(outlook.cards_for(suit, 7.7), 6), new)


def _scrambles(at: Situation) -> bool:
    """Whether we are doubled with no long suit of this hand's to play in, so that four cards are worth a try."""
    return at.is_running and max(at.me.has.sure) < 5


def _reverses(at: Situation, suit: Strain) -> bool:
    """Whether opener, unasked, would make partner go to the three level to return to his first suit."""
    is_opener = at.we_opened and at.me.actions == 1 and not _is_responder(at)
    return (
        is_opener and not (at.forced or at.is_running) and at.level(suit) > 1 and any(suit > own for own in at.me.suits)
    )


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


def _jump(at: Situation, suit: Strain, least: int, new: bool) -> Rules:
    name = suit.full_name
    if new and not at.partner.doubled_for_take_out:
        if within_reach(at, hcp := share_of(at, 23)):
            yield offer(at.bid(suit, 1), in_suit(suit, 5, hcp), f"Game values, with {name}", "jump shift", forcing=GAME)
    elif within_reach(at, hcp := share_of(at, 18)):
        hand = in_suit(suit, least, hcp, short_of_game(at) + 1)
        yield offer(at.bid(suit, 1), hand, f"Invites game, with {name}", "invitation")


def _game(at: Situation, outlook: Outlook, suit: Strain, level: int) -> Rules:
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
    if at.me.actions == 1 and at.partner.limited and not (at.contested or at.forced or _is_responder(at)):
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


def _for_one_notrump(at: Situation, least: int) -> tuple[int, int]:
    """The range of points. Opener's lies outside his range for opening 1NT."""
    if not at.we_opened or _is_responder(at):
        return max(least, share_of(at, 16)), share_of(at, 23.5)
    low, high = at.ranges.notrump
    return (high + 1, 17) if low < 14 else (least, max(low - 1, 14))


def notrump_bids(at: Situation) -> Rules:
    level, guarded, major_agreed = at.level(NOTRUMP), to_stop(at), at.has_agreed_a_major
    if level > 3:
        return
    stopper = ", with their suit stopped" if guarded else ""
    if level < 3 and at.partner.acted and not major_agreed:
        if at.we.game_forced:
            says = f"Suited to no trumps{stopper}"
            yield offer(at.bid(NOTRUMP), in_notrump(guarded, 1, 0), says, "forcing notrump", forcing=ONE_ROUND)
        else:
            extra = 17 if has_only_doubled(at) else _A_FEW_POINTS
            if level == 1:
                hand = in_notrump(guarded, 1, *_for_one_notrump(at, extra))
                yield offer("1NT", hand, f"To play{stopper}", "one notrump")
            if within_reach(at, hcp := max(extra, share_of(at, 20.5))):
                yield offer(
                    "2NT", in_notrump(guarded, 1, hcp, short_of_game(at)), f"Invites 3NT{stopper}", "two notrump"
                )
    total = 24.5 if major_agreed or at.partner.pre_empted else 21.5 if at.partner.acted else 23
    hcp = 0 if at.we.game_forced else share_of(at, total)
    if within_reach(at, hcp - 2):
        hand = on_points_or_length(in_notrump(guarded, 2 * major_agreed, 0), hcp)
        yield offer("3NT", hand, f"To play{stopper}", "three notrump")
