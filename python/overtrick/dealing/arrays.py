"""Measures and constraints on a whole array of deals at once."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from .cells import shapes
from .conditions import Clause, placed_terms
from .constraints import AllOf, Constraint
from .deal_tests import DealTest
from .measures import Measure, Range
from .places import Seats
from .terms import ByShape, BySuit, HandTerm, HighCards, high_card_points, table_of


def value_each(measure: Measure, deals: NDArray[np.uint64], seats: Seats = ()) -> NDArray[np.float64]:
    total = np.zeros(len(deals))
    for seat, factor, term in placed_terms(measure, seats):
        total += factor * _term_values(term, deals[:, seat])
    return total


def fit_each(constraint: Constraint, deals: NDArray[np.uint64], seats: Seats = ()) -> NDArray[np.bool_]:
    if isinstance(constraint, DealTest):
        return np.array(list(map(constraint.fits, deals.tolist())), bool)
    if isinstance(constraint, Range):
        values = value_each(constraint.measure, deals, seats)
        inside: NDArray[np.bool_] = (constraint.low <= values) & (values <= constraint.high)
        return inside if constraint.inside else ~inside
    every = isinstance(constraint, AllOf)
    fits = np.full(len(deals), every)
    for part in Clause(constraint, seats).parts():
        answers = fit_each(part.constraint, deals, part.seats)
        fits = fits & answers if every else fits | answers
    return fits


def _term_values(term: HandTerm, hands: NDArray[np.uint64]) -> NDArray[np.float64]:
    def looked_up(table: Iterable[float], suit: int) -> NDArray[np.float64]:
        return np.array(table, float)[(hands >> np.uint64(16 * suit) & np.uint64(0x1FFF)).astype(np.intp)]

    if isinstance(term, BySuit):
        return looked_up(term.table.values, term.suit)
    if isinstance(term, HighCards):
        return sum((looked_up(table_of(high_card_points).values, suit) for suit in range(4)), np.zeros(len(hands)))
    if isinstance(term, ByShape):
        by_lengths = np.zeros((14, 14, 14))
        for lengths in shapes():
            by_lengths[lengths[:3]] = term.count(lengths)
        return by_lengths[tuple(looked_up(table_of(int.bit_count).values, suit).astype(np.intp) for suit in range(3))]
    return np.array(list(map(term.value, hands.tolist())), float)
