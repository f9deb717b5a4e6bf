"""Natural bidding past the tables. It offers the calls that partner could read, and the core weighs them."""

from __future__ import annotations

from overtrick.dealing import anything
from overtrick.model import Strain

from ..engine.rules import Rule, Rules, offer
from ..engine.situation import Situation, is_game
from ..outlook import Outlook
from ..words import NOTRUMP, cards
from .contracts import notrump_bids, suit_bids
from .defending import cue_bids, doubles, penalty_pass
from .slams import slam_bids

LAST_RESORT = "last resort"


def offers(at: Situation) -> Rules:
    if at.last_bid is None:
        yield offer("P", anything, "Not worth an opening bid", "pass ours")
        return
    if at.asked_to_take_out:
        yield penalty_pass(at)
    elif not at.forced:
        yield _pass(at)
    if not at.ours and not at.doubles:
        yield from doubles(at)
    outlook = Outlook(at)
    if _has_dropped_out(at):
        if at.last_bid.level == 4 and at.they.trumps is at.last_bid.strain:
            yield from suit_bids(at, outlook)  # a sacrifice
        return
    yield from slam_bids(at, outlook)
    yield from suit_bids(at, outlook)
    yield from notrump_bids(at)
    yield from cue_bids(at)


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
        kind = "pass game" if is_game(at.last_bid) else "pass ours" if not at.doubles else "pass doubled"
        return offer("P", anything, "Content with this contract", kind)
    if at.last_chance:
        return offer("P", anything, "Content to defend", "pass out")
    kind = "pass high" if is_game(at.last_bid) else "pass direct" if at.partner.acted else "pass alone"
    return offer("P", anything, "Nothing more to say" if at.me.acted else "Nothing to say", kind)


def last_resorts(at: Situation) -> Rules:
    """For a hand that must bid, and keeps no offer's promise. The first that is free for any hand ends the list."""
    if not at.forced:
        yield offer("P", anything, "Nothing to say", LAST_RESORT)
    best = at.we.trumps or Outlook(at).best_suit()
    suits = at.open_suits
    for suit in suits:
        if at.level(suit) <= max(3, at.level(best)) and not at.we.trumps:
            least = 2 if suit in at.partner.suits else 3 if at.asked_to_take_out else 4
            yield offer(at.bid(suit), cards(suit, least), f"The best that is left: {suit.full_name}", LAST_RESORT)
    cheap_notrump: tuple[Strain, ...] = (NOTRUMP,) if at.level(NOTRUMP) <= 3 and not at.we.trumps else ()
    for jump in range(7):
        for strain in (*cheap_notrump, best, *suits, NOTRUMP):
            yield offer(at.bid(strain, jump), anything, "Nothing better to say", LAST_RESORT)
    yield Rule("P", anything, "No bid is left", agrees=NOTRUMP, judged=LAST_RESORT)
