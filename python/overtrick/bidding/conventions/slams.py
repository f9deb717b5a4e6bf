"""Asking for aces, kings and trump honours: Blackwood with DOPI, ROPI and DEPO; Gerber; the grand slam force."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from overtrick.dealing import Constraint, Measure, any_of, anything, holds, honours, nothing
from overtrick.dealing.valuation import aces, keycards, kings, losers
from overtrick.model import Call, Strain
from overtrick.model.calls import BIDS

from ..engine.rules import ONE_ROUND, Rule, Rules, Table, replies, table
from ..engine.situation import Situation
from ..outlook import Outlook
from ..words import CLUBS, DOWNWARDS, HEARTS, NOTRUMP, SPADES, cards
from . import BLACKWOOD, DOPI, GERBER, GRAND_SLAM_FORCE, KEYCARD, ROLLING_GERBER
from .keycard import keycard_ask
from .placing import SIGN_OFF, cannot_stop, place, stop

Steps = Sequence[tuple[int, ...]]  # the counts that each reply shows
_FOUR_STEPS: Steps = ((0, 4), (1,), (2,), (3,))
_FIVE_STEPS: Steps = ((0,), (1,), (2,), (3,), (4,))
_EVEN_OR_ODD: Steps = ((0, 2, 4), (1, 3))

_STRONG = 18  # points, with which partner seldom has fewer than two aces

LAYDOWN = "Thirteen tricks in one hand"


def ace_ask(at: Situation, hand: Constraint, trumps: Strain) -> Rule:
    """4NT, in the form that we play."""
    return (keycard_ask if at.plays(KEYCARD) else blackwood)(hand, trumps)


def blackwood(hand: Constraint, trumps: Strain) -> Rule:
    then = _ACE_REPLIES.given(trumps, BLACKWOOD)
    return Rule(
        "4NT",
        hand,
        "Blackwood: asks for aces",
        forcing=ONE_ROUND,
        artificial=True,
        agrees=trumps,
        then=then,
        part_of=BLACKWOOD,
    )


@cache
def _own_share(trumps: Strain, keycard: bool, partner_is_strong: bool) -> Constraint:
    if not keycard:
        return aces >= (2 if trumps is CLUBS else 1) - partner_is_strong
    least = (1 if trumps is SPADES else 2) - partner_is_strong
    queen = holds("HQ") if trumps is HEARTS else nothing  # so that partner cannot reply 5♠
    return (keycards(trumps) >= least) | (keycards(trumps) >= least - 1) & queen


def enough_to_ask(at: Situation, trumps: Strain) -> Constraint:
    """With less, the reply could take us too high."""
    return _own_share(trumps, at.plays(KEYCARD), at.partner.has.hcp > _STRONG and not at.in_game)


@table("A grand slam in hand", "", "*", "* ?", "* ? ?", overrules=True)
def LAYDOWNS(at: Situation) -> Rules:
    return () if at.me.calls else _laydowns()


@cache
def _laydowns() -> list[Rule]:
    hands = {suit: (cards(suit, 10) & losers(0)).named(f"10+ {suit.full_name} and no losers") for suit in DOWNWARDS}
    return [Rule(f"7{suit}", hand, LAYDOWN, then=SIGN_OFF) for suit, hand in hands.items()]


def gerber(hand: Constraint, trumps: Strain = NOTRUMP) -> Rule:
    says, then = "Gerber: asks for aces", _ACE_REPLIES.given(trumps, GERBER)
    return Rule("4C", hand, says, forcing=ONE_ROUND, artificial=True, then=then, part_of=GERBER)


def grand_slam_force(trumps: Strain, hand: Constraint) -> Rule:
    hand &= aces(4) & honours(trumps, 3)(1)
    says = "Grand slam force: asks for seven with two of the top three trumps"
    return Rule(
        "5NT",
        hand,
        says,
        forcing=ONE_ROUND,
        artificial=True,
        agrees=trumps,
        then=_TRUMP_REPLIES.given(trumps),
        part_of=GRAND_SLAM_FORCE,
    )


@replies("Replies to the grand slam force", over_bids=True)
def _TRUMP_REPLIES(at: Situation, trumps: Strain) -> Rules:
    yield Rule(f"7{trumps}", honours(trumps, 3) >= 2, "Two of the top three trumps", then=SIGN_OFF)
    yield Rule(f"6{trumps}", anything, "Fewer than two of the top three trumps", then=SIGN_OFF)


@replies("Replies to an ace ask", over_bids=True)
def _ACE_REPLIES(at: Situation, trumps: Strain, ask: str) -> Rules:
    yield from _step_replies(at, aces, _AFTER_ACES, trumps, ask)


@replies("Replies to a king ask", over_bids=True)
def _KING_REPLIES(at: Situation, trumps: Strain, ask: str) -> Rules:
    yield from _step_replies(at, kings, _AFTER_KINGS, trumps, ask)


def _step_replies(at: Situation, asked: Measure, then: Table, trumps: Strain, ask: str) -> Rules:
    assert at.last_bid is not None
    steps = _FIVE_STEPS if asked is kings and ask == GERBER and at.plays(ROLLING_GERBER) else _FOUR_STEPS
    calls: list[str] = list(BIDS[BIDS.index(at.last_bid) + 1 :][: len(steps)])
    name, shown, switch = "", steps, ask
    if at.plays(DOPI) and ask == BLACKWOOD and at.rho.last != "P":
        switch = DOPI
        if not at.interfered:
            name, calls = "ROPI: ", ["XX", "P", *calls]
        elif at.last_bid < ("5H" if asked is aces else "6H"):
            name, calls = "DOPI: ", ["X", "P", *calls]
        else:
            name, calls, shown = "DEPO: ", ["X", "P"], _EVEN_OR_ODD
    elif at.interfered:
        return
    for call, counts in zip(calls, shown, strict=False):
        says = f"{name}{' or '.join(map(str, counts))} {asked.name[: -1 if counts == (1,) else None]}"
        artificial = Call(call).strain is not trumps
        follow_up = then.given(trumps, ask, counts)
        yield Rule(call, any_of(*map(asked, counts)), says, artificial=artificial, then=follow_up, part_of=switch)


def _between_us(asked: Measure, counts: tuple[int, ...], least: int) -> Constraint:
    """We hold at least `least`. Of the counts that the reply allows, partner is credited with the most that can be."""
    held = [own for own in range(5) if own + max((n for n in counts if own + n <= 4), default=0) >= least]
    return any_of(*map(asked, held))


@replies("After the reply about aces", over_bids=True)
def _AFTER_ACES(at: Situation, trumps: Strain, ask: str, counts: tuple[int, ...]) -> Rules:
    outlook = Outlook(at)
    counts = counts[:1] + tuple(count for count in counts[1:] if 4 * count <= at.partner.has.hcp + 2)
    all_aces = _between_us(aces, counts, 4) & outlook.expects(trumps, 11.95)
    king_ask = "5NT" if ask == BLACKWOOD else at.step(1) if at.plays(ROLLING_GERBER) else "5C"
    then = _KING_REPLIES.given(trumps, ask)
    yield Rule(
        king_ask,
        all_aces,
        "We have every ace: asks for kings",
        forcing=ONE_ROUND,
        artificial=True,
        then=then,
        part_of=ask,
    )
    tricks = anything if cannot_stop(at, trumps) else outlook.expects(trumps, 11.35)
    enough = _between_us(aces, counts, 4) | _between_us(aces, counts, 3) & tricks
    yield from place(at, trumps, 6, enough, "At most one ace is missing")
    if not at.ours:
        yield Rule("P" if at.doubles else "X", anything, "Too much is missing, so we defend", then=SIGN_OFF)
    yield from stop(at, trumps, "Too much is missing for a slam")


@replies("After the reply about kings", over_bids=True)
def _AFTER_KINGS(at: Situation, trumps: Strain, ask: str, counts: tuple[int, ...]) -> Rules:
    outlook = Outlook(at)
    enough = _between_us(kings, counts, 4) & outlook.expects(trumps, 12.4) | outlook.expects(trumps, 12.65)
    yield from place(at, trumps, 7, enough, "Every ace and enough kings")
    yield from place(at, trumps, 6, anything, "Too few kings for seven")
    yield from stop(at, NOTRUMP, "The reply took us past our suit")
