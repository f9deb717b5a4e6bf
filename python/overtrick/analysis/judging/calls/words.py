"""A call's verdict in sentences, each from a fact about the hand or the layouts."""

from __future__ import annotations

from overtrick.bidding.engine.meanings import Meaning
from overtrick.dealing import Constraint, Measure, hcp, length
from overtrick.dealing.cells import MOST_HCP
from overtrick.model import Hand, Seat, View
from overtrick.model.calls import PASS
from overtrick.model.cards import SUITS
from overtrick.model.wording import counted, with_suits
from overtrick.robots.calls.rollouts import Ending

from ..alerts import Alert
from ..verdicts import SURE
from .costs import PERCENT_AN_IMP, Cost

_LONG, _STRONG = 7, 24  # upper limits from here up are not worth saying
_UNUSUAL = 2  # points beyond all of a sample of the hands that make the call


def quoted_meaning(meaning: Meaning) -> str:
    return f"“{meaning.text.removesuffix('.')}”"


def misfit(meaning: Meaning, hand: Hand) -> str | None:
    """How the hand breaks what the call promises, if it does."""
    call, at = meaning.call, meaning.turn.at
    if meaning.is_made_by(hand.bits):
        return None
    if call is PASS and at.must_call and not meaning.in_system:
        if at.partner.last and at.partner.rule and at.partner.rule.forcing:
            return f"partner's {at.partner.last.symbol} was forcing"
        return "the auction was forcing to game"
    if broken := beyond(meaning.shows, hand):
        return f"{call.symbol} shows {broken}"
    known = meaning.knowledge
    if meaning.in_system and not known.floor - _UNUSUAL < hand.hcp < known.ceiling + _UNUSUAL:
        return f"{call.symbol} usually shows {known.floor}-{known.ceiling} HCP, but the hand has {hand.hcp}"
    if meaning.detail is not None and not meaning.detail(hand):
        return f"{call.symbol} needs {meaning.detail}, which the hand lacks"
    return None


def beyond(shows: Constraint, hand: Hand) -> str | None:
    """The range that the hand is furthest outside: `15-17 HCP, but the hand has 12`."""
    counts = [(hcp, hand.hcp, 1), *((length(suit), hand.lengths[suit.number], 2) for suit in SUITS)]
    outside = []
    for measure, held, weight in counts if shows.possible else ():
        low, high = shows.range(measure)
        outside.append((weight * max(low - held, held - high), f"{_range(measure, low, high, held)}", held or "none"))
    gap, promised, has = max(outside, key=lambda each: each[0], default=(0, "", 0))
    return f"{promised}, but the hand has {has}" if gap > 0 else None


def _range(measure: Measure, low: float, high: float, held: int) -> Constraint:
    open_ended = held < low and (high >= _STRONG if measure is hcp else high >= _LONG)
    return measure >= low if open_ended else measure(low, min(high, MOST_HCP))


def gain(cost: Cost, view: View, scoring: str, rival: str, call: str) -> str:
    """What the rival gains on the call, and how."""
    mean, margin = cost.mean, SURE * cost.error
    if mean <= margin / 2:
        return f"In {counted(cost.layouts, 'layout')}, {call} {'cost little' if mean > 0 else 'scored no worse'}."
    amount = f"{mean:.1f} ±{margin:.1f} IMPs"
    if scoring == "matchpoints":
        amount = f"{PERCENT_AN_IMP * mean:.0f} ±{PERCENT_AN_IMP * margin:.0f}% of a top"
    how = ""
    if cost.swing:
        ours, theirs = cost.swing
        alike = ours.contract == theirs.contract
        reached, missed = (_ending(each, view.seat, alike) for each in (ours, theirs))
        how = f", chiefly where it leads to {missed} and not {reached}"
    return f"{rival} gains {amount} on average{how}."


def _ending(ending: Ending, seat: Seat, by_whom: bool) -> str:
    if ending.declarer is None:
        return "a pass-out"
    if by_whom:
        return f"{ending.contract.symbol} by {ending.declarer.full_name}"
    return "their " * (ending.declarer.side != seat.side) + ending.contract.symbol


def alerted(alert: Alert) -> str:
    return f"explained as “{with_suits(alert.text)}”" if alert.text else "alerted"
