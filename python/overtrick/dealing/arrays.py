"""Measures and constraints on a whole array of deals at once."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from .cells import shapes
from .conditions import Clause
from .constraints import Constraint
from .measures import Measure
from .places import Seats
from .tables import placed_terms
from .terms import ByShape, BySuit, HandTerm, HighCards, high_card_points, table_of


def value_each(measure: Measure, deals: NDArray[np.uint64], seats: Seats = ()) -> NDArray[np.float64]:
    total = np.zeros(len(deals))
    for seat, factor, term in placed_terms(measure, seats):
        total += factor * _term_values(term, deals[:, seat])
    return total


def fit_each(constraint: Constraint, deals: NDArray[np.uint64]) -> NDArray[np.bool_]:
    return Clause(constraint, ()).exact().holds_each(np.ascontiguousarray(deals))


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
