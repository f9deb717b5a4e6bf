"""Natural bidding past the tables. It offers the calls that partner could read, and the core weighs them."""

from __future__ import annotations

from functools import cache

from overtrick.dealing import Constraint, anything, nothing
from overtrick.dealing.cells import hcp_range
from overtrick.model import Strain
from overtrick.model.calls import DOUBLE

from ..engine.bulk import Promise
from ..engine.rules import Rule, Rules, narrowed, offer
from ..engine.situation import Situation, is_game
from ..outlook import Outlook
from ..words import NOTRUMP, cards, good, points
from .defending import cue_bids, doubles, penalty_pass, slam_sacrifices, takes_out
from .notrumps import notrump_bids
from .promises import FREAK, both, has_only_doubled, in_notrump, partners_major, share_of, to_stop
from .slams import MADE_FOR_SLAM, slam_bids
from .suits import suit_bids
from .tries import game_tries

LAST_RESORT = "last resort"
_STRONG = 18  # points
_CERTAIN_GAME, _OUR_DEAL = 26, 24  # points between us, with which we do not stop short or sell out


def offers(at: Situation) -> Rules:
    if at.last_bid is None:
        yield offer("P", anything, "Not worth an opening bid", "pass ours")
        return
    if at.asked_to_take_out:
        yield penalty_pass(at)
    elif not at.forced:
        yield _pass(at)
    if _has_pre_empted(at):
        return
    if not at.ours and not at.doubles:
        yield from doubles(at)
    outlook = Outlook(at)
    if _has_dropped_out(at):
        if at.last_bid.level == 4 and at.they.trumps is at.last_bid.strain:
            yield from suit_bids(at, outlook)  # a sacrifice
        return
    yield from slam_sacrifices(at, outlook)
    if _partner_has_placed_it(at):
        if at.in_game:
            tries = (rule for rule in slam_bids(at, outlook) if rule.judged != "grand slam")
            yield from (narrowed(rule, MADE_FOR_SLAM) for rule in tries)
        return
    freak = _to_overrule_partner(at)
    yield from (rule if freak is None else narrowed(rule, freak) for rule in _bids(at, outlook))


def _bids(at: Situation, outlook: Outlook) -> Rules:
    yield from slam_bids(at, outlook)
    yield from suit_bids(at, outlook)
    yield from game_tries(at)
    yield from notrump_bids(at)
    yield from cue_bids(at)


def _has_pre_empted(at: Situation) -> bool:
    """A pre-empt tells the whole story, so its bidder speaks again only if partner asks or suggests another strain."""
    last = at.partner.last
    return at.me.pre_empted and not at.forced and last is not None and last.strain in (None, *at.me.suits[:1])


def _partner_has_placed_it(at: Situation) -> bool:
    """Whether he has declined our try, or as captain chosen a slam or a game. Over 3NT a hand may know of a fit."""
    last, rule = at.partner.last, at.partner.rule
    if at.forced or last is None or rule is None or rule.forcing or rule.artificial:
        return False
    if at.ours and at.me.rule is not None and at.me.rule.judged == "game try" and not at.doubles:
        return last.strain is at.we.trumps and not is_game(last)  # he has declined
    if not at.partner_is_captain or at.me.has.hcp > _STRONG or (at.me.rule is not None and at.me.rule.artificial):
        return False  # points are not the whole of such a hand
    return is_game(last) and (last.strain is not NOTRUMP or last.level > 5) and (at.ours or last.level > 4)


def _to_overrule_partner(at: Situation) -> Constraint | None:
    """What it takes to pull his penalty double at the five level, or to bid the slam that he has just declined."""
    bid = at.last_bid
    if bid is None or bid.strain is None or bid.level < 5 or at.forced:
        return None
    if at.partner.last is DOUBLE and not at.ours:
        return FREAK if bid.level == 5 else nothing
    tried = at.me.rule is not None and at.me.rule.judged == "control"
    return FREAK if tried and at.bidder is at.partner and bid.strain is at.we.trumps else None


def _has_dropped_out(at: Situation) -> bool:
    """Whether we have both passed over their bidding, and it is not dying low enough for us to think again."""
    assert at.last_bid is not None
    if at.me.acted or at.partner.acted or len(at.since_opening) <= 4:
        return False
    meant = at.meant
    return at.last_bid.level > 2 or at.they.game_forced or bool(meant and (meant.forcing or meant.artificial))


def _pass(at: Situation) -> Rule:
    assert at.last_bid is not None
    if at.ours:
        kind = "pass game" if at.makes_game(at.last_bid) else "pass doubled" if at.doubles_for_keeps else "pass ours"
        hand = _without_game_in_sight(at) if kind == "pass ours" else anything
        return offer("P", hand, "Content with this contract", kind)
    if at.last_chance:
        hand = anything if at.doubles or is_game(at.last_bid) else _short_of(at, _OUR_DEAL)
        return offer("P", _as_a_doubler(at, hand), "Content to defend", "pass out")
    kind = "pass high" if is_game(at.last_bid) else "pass direct" if at.partner.acted else "pass alone"
    if not at.me.acted and not at.partner.acted and len(at.since_opening) <= 4:
        cheap = tuple(suit for suit in at.unbid if at.level(suit) <= 3)
        return offer("P", _without_a_fine_suit(cheap), "Nothing to say", kind)
    hand = anything
    most = _STRONG - 1 if at.we_opened and at.partner.acted else _STRONG + 1
    if at.me.actions == 1 and (at.we_opened or not at.partner.acted) and at.last_bid.level <= 2 and not at.doubles:
        hand = points(0, most) if at.me.has.ceiling > most else hand  # a stronger hand has more to say
    if kind == "pass direct" and not (at.me.acted or at.doubles) and at.last_bid.strain in at.their_suits:
        hand = _unless_trapping(_short_of(at, _OUR_DEAL - 1), at.last_bid.strain, partners_major(at))
    return offer("P", _as_a_doubler(at, hand), "Nothing more to say" if at.me.acted else "Nothing to say", kind)


def _as_a_doubler(at: Situation, hand: Constraint) -> Constraint:
    """For a pass of their part-score. A take-out double promises little, so a hand that owns the deal must say so."""
    assert at.last_bid is not None
    if at.doubles or is_game(at.last_bid) or not (at.me.doubled_for_take_out and at.me.actions == 1):
        return hand
    return both(hand, points(0, share_of(at, _OUR_DEAL) - 1)) if at.partner.acted else hand


def _without_game_in_sight(at: Situation) -> Constraint:
    """For a pass of our part-score. A hand that has spoken only once may have much more than it has shown."""
    assert at.last_bid is not None and at.last_bid.strain is not None
    hand, strain = _short_of(at, _CERTAIN_GAME), at.last_bid.strain
    earlier = at.me.rule.judged if at.me.rule else None
    if earlier == "game try":
        return anything
    if earlier == "cue bid":
        return points(0, share_of(at, 25) - 1)
    if at.me.actions == 1 and not at.contested and strain in at.partner.suits[1:] and at.partner.has.ceiling > 16:
        return _unless_keeping_it_open(hand, at.partner.suits[0], strain, at.last_bid.level)
    if at.me.actions > 1 or at.me.limited or at.bidder is at.me or at.last_bid.level > 3:
        return hand
    if has_only_doubled(at) and at.last_bid.level <= 2 and strain.is_major:
        return _unless_fitting(hand, strain, _STRONG)
    return both(hand, points(0, share_of(at, 25 if strain is at.we.trumps and strain.is_major else 25.5) - 1))


@cache
def _unless_keeping_it_open(hand: Constraint, first: Strain, second: Strain, level: int) -> Constraint:
    """Opener's second suit may hide eighteen points, so nine bid again if they can do so safely."""
    safe = anything if level == 1 else cards(first, 3 - first.is_major) | cards(second, 4)
    return Promise(hand, ~(points(9) & safe))


@cache
def _unless_fitting(hand: Constraint, suit: Strain, hcp: int) -> Constraint:
    return Promise(hand, ~(cards(suit, 4) & points(hcp)))


@cache
def _unless_trapping(weak: Constraint, theirs: Strain, partners: Strain | None) -> Constraint:
    """A good hand may wait for partner's double if it has their suit, and not his."""
    no_fit = anything if partners is None else cards(partners, 0, 2)
    return anything if weak is anything else Promise(weak | cards(theirs, 4) & no_fit)


@cache
def _without_a_fine_suit(suits: tuple[Strain, ...]) -> Constraint:
    """Seven good cards and some values, or five and a strong hand, are worth a bid at the first chance."""
    fine = (good(suit) & (cards(suit, 7) & points(9) | cards(suit, 5) & points(17)) for suit in suits)
    return Promise(*(~each for each in fine)) if suits else anything


def _short_of(at: Situation, total: int) -> Constraint:
    """Hands that do not know of so many points between us. Any hand, if this seat has shown that it cannot."""
    most = total - 1 - at.partner.has.floor
    return points(0, most) if at.partner.acted and 0 <= most < hcp_range(at.me.has.cells)[1] else anything


def last_resorts(at: Situation) -> Rules:
    """For a hand that must bid, and keeps no offer's promise. The first that is free for any hand ends the list."""
    if not (at.forced or at.ours or at.doubles) and at.partner.acted:
        yield offer("X", anything, "The deal is ours, and no bid suits", LAST_RESORT, artificial=takes_out(at))
    if not at.forced:
        yield offer("P", anything, "Nothing to say", LAST_RESORT)
    best = at.we.trumps or Outlook(at).best_suit()
    suits = at.open_suits
    for suit in suits:
        if at.level(suit) <= max(3, at.level(best)) and not at.we.trumps:
            least = 2 if suit in at.partner.suits else 3 if at.asked_to_take_out else 4
            yield offer(at.bid(suit), cards(suit, least), f"The best that is left: {suit.full_name}", LAST_RESORT)
    if at.level(NOTRUMP) <= 3 and not (at.we.trumps or at.asked_to_take_out):
        hand = in_notrump(to_stop(at), 0, 0 if at.we.game_forced else 4) if at.contested else anything
        yield offer(at.bid(NOTRUMP), hand, "Nothing better to say", LAST_RESORT)
    for jump in range(7):
        for strain in (best, *suits, NOTRUMP):
            yield offer(at.bid(strain, jump), anything, "Nothing better to say", LAST_RESORT)
    yield Rule("P", anything, "No bid is left", agrees=NOTRUMP, judged=LAST_RESORT)
