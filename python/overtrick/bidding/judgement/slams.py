"""Slams: show a control, ask about aces, invite, or bid one outright."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from math import ceil

from overtrick.dealing import Constraint, all_of, nothing, shortest
from overtrick.dealing.valuation import aces
from overtrick.model import Call, Strain

from ..conventions import BLACKWOOD, CONTROL_BIDS, KEYCARD
from ..conventions.keycard import keycard_ask
from ..conventions.openings import TWO_LONG_SUITS
from ..conventions.slams import LAYDOWN, blackwood, enough_to_ask, gerber, grand_slam_force
from ..engine.bulk import Promise
from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, offer
from ..engine.situation import GAME_LEVEL, Situation, is_game
from ..outlook import Outlook
from ..words import NOTRUMP, cards, control, good, others, points
from .defending import SLAM_SACRIFICE
from .promises import (
    A_SHORT_SUIT,
    FREAK,
    both,
    either,
    in_notrump,
    in_suit,
    on_points_or_length,
    share_of,
    to_stop,
    within_reach,
)

_MORE_THAN_SHOWN = 3  # points above its average, for a limited hand to go past the game that partner chose
_AN_OPENING = 12  # points
_ACES_FOR_SIX = 2.7  # between us, on average, for a slam that is bid without asking
_A_VOID = shortest(0)
MADE_FOR_SLAM = Promise(A_SHORT_SUIT | (aces >= 2))  # which partner, choosing a game, could not count on
_ACES = [aces >= least for least in range(5)]


def enough_aces(at: Situation, slam: Call, rule: Rule) -> Constraint | None:
    """What this hand needs for us to lack one ace at most, or none for a grand slam; None if any hand will do."""
    committed = at.forced and at.last_bid is not None and at.last_bid >= "5NT"
    lacking = slam.level - 3 - at.partner.has.most_aces
    is_exempt = committed or rule.says is LAYDOWN or rule.judged == SLAM_SACRIFICE
    return None if lacking <= 0 or is_exempt else _ACES[lacking]


def presumed_trumps(at: Situation) -> Strain:
    """The agreed suit; or else the game or the second major that partner has just bid; or else our longest."""
    last = at.partner.last
    if at.we.trumps is None and last is not None and is_game(last) and last.strain in at.partner.suits:
        return at.partner.suits[at.partner.suits.index(last.strain)]
    if at.we.trumps is None and last is not None and last.strain in at.partner.suits[1:] and last.strain.is_major:
        return last.strain
    return at.we.trumps or Outlook(at).best_suit()


def is_after_notrump(at: Situation) -> bool:
    """Whether 4NT would raise partner's no trumps. With a major agreed it never does."""
    if at.last_bid is None or at.has_agreed_a_major:
        return False
    named_no_suit = at.we.trumps is None and at.meant is not None and at.meant.artificial  # as in reply to Stayman
    return at.ours and at.partner.bid_notrump and (at.last_bid.strain is NOTRUMP or named_no_suit)


def _is_invited(at: Situation) -> bool:
    """Whether partner has gone past game to ask for this hand's opinion, so that it need only like its cards."""
    rule, last = at.partner.rule, at.partner.last
    if rule is None or last is None or not at.ours:
        return False
    if rule.judged == "control":
        return at.we.trumps is not None and last.number > Call.bid(GAME_LEVEL[at.we.trumps], at.we.trumps).number
    return last == "4NT" and not rule.artificial and at.me.bid_notrump


def slam_bids(at: Situation, outlook: Outlook) -> Rules:
    assert at.last_bid is not None
    if not at.partner.acted or (at.ours and at.last_bid.level >= 6 and not at.forced):
        return
    if at.me.rule is not None and at.me.rule.judged == "double of game":
        return
    trumps, after_notrump = presumed_trumps(at), is_after_notrump(at)
    invited = _is_invited(at)
    hcp = share_of(at, 20 if invited else 24)
    safe = _their_suits_controlled(at)
    if at.me.limited and at.in_game and at.bidder is at.partner and not invited:
        safe = both(safe, _better_than_shown(round(at.me.has.hcp), at.last_bid.level))
    may_ask = at.level(NOTRUMP) <= 4 and not after_notrump and (at.ours or at.last_bid.level < 4 or at.we.trumps)
    has_more_to_learn = at.last_bid.level <= 2 and not (at.partner.limited or at.we.trumps)
    if may_ask and (trumps in at.partner.suits or not has_more_to_learn):  # even from a limited hand: people do ask
        least = outlook.cards_for(trumps, 8.3) if has_more_to_learn else _for_slam(at, outlook, trumps)
        hand = _for_asking(trumps, least, hcp + 3 * has_more_to_learn, enough_to_ask(at, trumps), safe)
        if trumps.is_minor and at.level(NOTRUMP) <= 3:  # it gives up on 3NT
            hand = both(hand, either(points(hcp + 4), A_SHORT_SUIT))
        yield _offered("ace ask", keycard_ask if at.plays(KEYCARD) else blackwood, hand, trumps)
    if not within_reach(at, hcp - 4):
        return
    if after_notrump and at.last_bid.level <= 2:
        yield _offered("ace ask", gerber, points(share_of(at, 28)))
    if after_notrump and within_reach(at, share_of(at, 30.5)):
        yield offer("4NT", points(share_of(at, 30.5)), "Invites 6NT", "slam invitation")
    if at.ours and at.last_bid.level < 5:
        yield from _control_bids(at, outlook, trumps, hcp)
    if not has_more_to_learn:
        yield from _suit_slams(at, outlook, hcp, safe, bool(may_ask) and not invited)
    for level, total, kind in ((6, 30.7, "notrump slam"), (7, 36.5, "grand slam")):
        if within_reach(at, share_of(at, total - 1)) and not (has_more_to_learn or at.has_agreed_a_major):
            hand = both(on_points_or_length(in_notrump(to_stop(at), 0, 0), share_of(at, total)), safe)
            yield offer(f"{level}NT", hand, "To play", kind)
    if at.level(NOTRUMP) <= 4 and at.we.trumps and within_reach(at, hcp + 10):
        yield grand_slam_force(trumps, points(hcp + 10)).offered_as("grand slam force")


def _suit_slams(at: Situation, outlook: Outlook, hcp: int, safe: Constraint, may_ask: bool) -> Rules:
    assert at.last_bid is not None
    has_an_ask = at.plays(BLACKWOOD) or at.plays(KEYCARD)
    first_rounds = 0 if _is_invited(at) else ceil(_ACES_FOR_SIX - at.partner.has.aces)
    for suit in at.open_suits:
        least, name = _for_slam(at, outlook, suit), suit.full_name
        if least > at.me.has.most[suit] + 2 or (at.we.trumps and suit not in (at.we.trumps, *at.our_suits)):
            continue
        hand = both(_for_six(suit, least, hcp, first_rounds), safe)
        if (may_ask and has_an_ask) or at.last_bid.level <= 2:
            hand = both(hand, _without_asking(hcp, suit.is_minor and suit in at.our_suits))
        elif suit not in at.partner.suits and suit is not at.we.trumps:
            hand = both(hand, either(points(hcp + 4), good(suit)))
        yield offer(f"6{suit}", hand, f"To play a slam in {name}", "slam")
        if within_reach(at, hcp + 6) and not (has_an_ask and at.level(NOTRUMP) <= 4):
            yield offer(f"7{suit}", both(in_suit(suit, least, hcp + 6), safe), f"To play seven in {name}", "grand slam")


@lru_cache(maxsize=1024)
def _offered(kind: str, convention: Callable[..., Rule], *arguments: object) -> Rule:
    return convention(*arguments).offered_as(kind)


def _for_slam(at: Situation, outlook: Outlook, suit: Strain) -> int:
    """The trumps that this hand needs: a likely fit of eight, and a certain one of seven unless the suit is long."""
    return min(max(outlook.cards_for(suit, 7.8), 7 - at.partner.has.sure[suit]), 6)


@lru_cache(maxsize=1024)
def _for_six(suit: Strain, length: int, hcp: int, first_rounds: int) -> Constraint:
    """Shortness makes up for some points, and a void for an ace."""
    values = points(hcp + 2) | points(hcp - 2) & A_SHORT_SUIT | points(hcp - 4) & FREAK
    return Promise(cards(suit, length), values, (aces >= first_rounds) | (aces >= first_rounds - 1) & _A_VOID)


@lru_cache(maxsize=128)
def _better_than_shown(shown: int, level: int) -> Constraint:
    """For a limited hand to go past partner's game. The higher that is, the less there is to lose by it."""
    shapely = nothing if level == 3 else MADE_FOR_SLAM & points(max(shown + 1, _AN_OPENING) if level == 4 else 0)
    return Promise(points(shown + _MORE_THAN_SHOWN) | shapely | FREAK)


@lru_cache(maxsize=128)
def _without_asking(hcp: int, in_a_minor: bool) -> Constraint:
    """With a void the number of aces settles nothing; and in a minor, the reply often commits us anyway."""
    shape = A_SHORT_SUIT if in_a_minor else _A_VOID
    return Promise(shape & points(hcp + 2) | _A_VOID & TWO_LONG_SUITS)


def _their_suits_controlled(at: Situation) -> Constraint:
    """Those of which partner has said nothing. If both opponents have the suit, length in it leaves him short."""
    partner = at.partner
    named = {call.strain for call in partner.calls} | set(partner.guarded)
    suits = tuple(suit for suit in at.their_suits if suit not in named and partner.has.most[suit] > 1)
    return _controlled(suits, tuple(suit for suit in suits if suit in at.lho.suits and suit in at.rho.suits))


@lru_cache(maxsize=128)
def _controlled(suits: tuple[Strain, ...], raised: tuple[Strain, ...]) -> Constraint:
    return all_of(*(control(suit) | cards(suit, 3) if suit in raised else control(suit) for suit in suits))


@lru_cache(maxsize=1024)
def _for_asking(trumps: Strain, length: int, hcp: int, *own_cards: Constraint) -> Constraint:
    return Promise(in_suit(trumps, length, hcp), *own_cards, shortest >= 1)


@lru_cache(maxsize=1024)
def _first_control(suit: Strain, skipped: tuple[Strain, ...], support: Constraint) -> Constraint:
    return Promise(support, control(suit), *(~control(other) for other in skipped))


def _control_bids(at: Situation, outlook: Outlook, trumps: Strain, hcp: int) -> Rules:
    """Once trumps are agreed and a new suit cannot be a try for game. The cheapest control comes first."""
    assert at.last_bid is not None
    game = Call.bid(GAME_LEVEL[trumps], trumps)
    past_game = trumps.is_major and at.last_bid is game and at.bidder is at.partner
    has_tried = at.me.rule is not None and at.me.rule.judged == "control"
    if past_game and at.me.limited and at.partner_is_captain and not has_tried:
        return
    if past_game:
        game = Call.bid(5, trumps)
    elif at.we.trumps is not trumps or at.last_bid >= game or (at.level(trumps) < 4 and not at.we.game_forced):
        return
    in_order = at.plays(CONTROL_BIDS)
    if not in_order and (at.partner.has.spread < 1.5 or past_game):
        return
    extra = -1 if trumps.is_major else 5 if at.level(NOTRUMP) <= 3 else 2  # in a minor, it gives up on 3NT
    if at.me.limited and not (at.we.game_forced or at.forced):
        extra = max(extra, 2)
    support = in_suit(trumps, min(outlook.cards_for(trumps, 7.6), 6), hcp + extra)
    skipped: tuple[Strain, ...] = ()
    bids = {suit: max(at.bid(suit) or game, Call.bid(4 if trumps.is_minor else 3, suit)) for suit in others(trumps)}
    for suit, bid in sorted(bids.items(), key=lambda pair: pair[1].number):
        if bid < game and not (trumps.is_minor and bid.level == 4 and suit.is_major and suit in at.our_suits):
            says = f"A control in {suit.full_name}: a try for slam in {trumps.full_name}"
            hand = _first_control(suit, skipped if in_order else (), support)
            convention = CONTROL_BIDS if in_order else None
            yield Rule(
                bid,
                hand,
                says,
                forcing=GAME if in_order else ONE_ROUND,
                artificial=True,
                agrees=trumps,
                part_of=convention,
                judged="control",
            )
            skipped = (*skipped, suit)
