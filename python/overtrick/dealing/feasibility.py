"""Contradictions that arithmetic shows, each refused with its sum. The core finds subtler ones by counting deals."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from functools import reduce
from math import floor, log10
from typing import NoReturn

from overtrick._core import dealing as core
from overtrick.model.errors import BridgeError
from overtrick.model.seats import SEATS, Seat
from overtrick.model.wording import listed

from .conditions import Clause
from .constraints import Constraint, all_of
from .measures import Measure, Range
from .places import Seats, seats_text
from .valuation import aces, controls, kings
from .vocabulary import clubs, diamonds, hcp, hearts, spades

_IN_THE_PACK = {hcp: 40, spades: 13, hearts: 13, diamonds: 13, clubs: 13, aces: 4, kings: 4, controls: 12}
_SIDES = (SEATS[::2], SEATS[1::2])

_STEPS_TO_COUNT = 40_000_000
_HOPELESS = 0.01  # the chance that the dealer finds one deal before it gives up

_Shares = dict[Seats, float]


def _hands(clauses: Sequence[Clause]) -> dict[Seat, Constraint]:
    return {seat: all_of(*(constraint for constraint, seats in clauses if seats == (seat,))) for seat in SEATS}


def check_within_reach(clauses: Sequence[Clause], known: Sequence[int], share: float) -> None:
    """Refuse at once what tries from this `share` of the deals would never find.

    A count that is bounded in several seats is too costly to weight seat by seat, but its total is not.
    """
    hands = _hands(clauses)
    for measure in sorted({measure for hand in hands.values() for measure in hand._details}, key=str):
        spans = {seat: hand.range(measure) for seat, hand in hands.items() if measure in hand._details}
        if len(spans) < 2 or not isinstance(measure, Measure):
            continue
        low, high = (sum(bounds) for bounds in zip(*spans.values(), strict=True))
        total = reduce(operator.add, map(measure.at, spans))(low, high)
        fitting = core.share(known, Clause(total, ()).condition(), _STEPS_TO_COUNT)
        if fitting is not None and fitting / share * core.MOST_TRIES < _HOPELESS:
            between = f"{listed([seat.full_name for seat in spans])} have {measure(low, high)} between them"
            if not fitting:
                _refuse(f"it cannot be that {between}")
            odds = f"less than once in 10^{floor(-log10(fitting))} deals"
            raise BridgeError(f"the constraints are too rare to deal: {between} {odds}")


def check_feasible(clauses: Sequence[Clause]) -> None:
    hands = _hands(clauses)
    for seat, hand in hands.items():
        if not hand.possible:
            _refuse(f"{seat.full_name} cannot have {hand}")
    loose = frozenset().union(*(hand._details for hand in hands.values()))
    for measure, in_pack in _IN_THE_PACK.items():
        if measure in loose or in_pack >= 13:  # the others' tables are not worth making unless they are asked for
            _check_total(measure, in_pack, hands, clauses)


def _check_total(measure: Measure, in_pack: int, hands: dict[Seat, Constraint], clauses: Sequence[Clause]) -> None:
    fewest: _Shares = {}
    most: _Shares = {}
    for side in _SIDES:
        lows, highs = _side_bounds(measure, side, hands, clauses)
        fewest |= lows
        most |= highs
    if sum(fewest.values()) > in_pack:
        _refuse(f"{_shares('at least', measure, fewest)}, but the pack has {in_pack}")
    if sum(most.values()) < in_pack:
        _refuse(f"{_shares('at most', measure, most)}, but the pack has {in_pack}")


def _side_bounds(
    measure: Measure, side: Seats, hands: dict[Seat, Constraint], clauses: Sequence[Clause]
) -> tuple[_Shares, _Shares]:
    """A side's bounds: its hands', or its total's where that is tighter."""
    lows: _Shares = {(seat,): hands[seat].range(measure)[0] for seat in side}
    highs: _Shares = {(seat,): hands[seat].range(measure)[1] for seat in side}
    for total, seats in clauses:
        if seats == side and isinstance(total, Range) and total.measure is measure and total.inside:
            lows = {side: total.low} if total.low > sum(lows.values()) else lows
            highs = {side: total.high} if total.high < sum(highs.values()) else highs
    if sum(lows.values()) > sum(highs.values()):
        _refuse(f"{_shares('at least', measure, lows)}, but {_shares('at most', measure, highs)}")
    return lows, highs


def _shares(bound: str, measure: Measure, shares: _Shares) -> str:
    """`North and South have at least 25 + 20 = 45 HCP`."""
    named = {seats: share for seats, share in shares.items() if share} if bound == "at least" else shares
    named = named or shares
    who = listed(list(map(seats_text, named)))
    amount = " + ".join(f"{share:g}" for share in named.values())
    total = f" = {sum(named.values()):g}" if len(named) > 1 else ""
    return f"{who} {'has' if sum(map(len, named)) == 1 else 'have'} {bound} {amount}{total} {measure}"


def _refuse(reason: str) -> NoReturn:
    raise BridgeError(f"no deal fits: {reason}")
