"""A range of a measure, as the sum of table look-ups that the core tests."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from overtrick._core import dealing as core
from overtrick.model.errors import BridgeError

from .cells import Lengths, shapes
from .places import Seats
from .quantities import Quantity
from .terms import AtSeat, ByHand, ByShape, BySuit, HandTerm, HighCards, Span, SuitTable, high_card_points, table_of

WHOLE_HAND = 13
_LARGEST_VALUE = 32767
_NO_BOUND = 1 << 62

Placed = tuple[int, int, HandTerm]  # a term, after its seat and its factor


class _Sum(NamedTuple):
    suits: list[tuple[int, int, int, core.HoldingTable]]
    shapes: list[tuple[int, int, core.ShapeTable]]


def placed_terms(measure: Quantity, seats: Seats) -> list[Placed]:
    terms = measure._terms
    own = [(term.seat, factor, term.term) for factor, term in terms if isinstance(term, AtSeat)]
    return own + [
        (seat.number, factor, term) for seat in seats for factor, term in terms if not isinstance(term, AtSeat)
    ]


def range_condition(
    measure: Quantity, span: Span, inside: bool, seats: Seats, exact: bool = True, cards: int = WHOLE_HAND
) -> core.Condition:
    """For hands of so many `cards`. If not `exact`, a count of the whole hand may be anything within its bounds."""
    scale, terms = round(1 / measure._step), placed_terms(measure, seats)
    if any(abs(factor) > _LARGEST_VALUE for _, factor, _ in terms):
        raise BridgeError(f"the dealer cannot multiply by more than {_LARGEST_VALUE}, as {measure} does")
    derived, unseen_low, unseen_high = [], 0.0, 0.0
    for seat, factor, term in terms:
        if isinstance(term, ByHand) and exact:
            index, values = _derived(term, seat, scale, cards)
            derived.append((*index, [factor * value for value in values]))
        elif isinstance(term, ByHand):
            least, most = sorted(factor * bound for bound in term.span(()))
            unseen_low, unseen_high = unseen_low + least, unseen_high + most
    off_low, off_high = (unseen_high, unseen_low) if inside else (unseen_low, unseen_high)
    low, high = _bounded((span[0] - off_low) * scale), _bounded((span[1] - off_high) * scale)
    return core.Condition.range(*_looked_up(terms, scale, cards), derived, ceil(low), floor(high), inside)


def _looked_up(terms: Sequence[Placed], scale: int, cards: int) -> _Sum:
    found = _Sum([], [])
    for seat, factor, term in terms:
        if isinstance(term, HighCards):
            table = _holding_table(table_of(high_card_points), scale)
            found.suits.extend((seat, suit, factor, table) for suit in range(4))
        elif isinstance(term, BySuit):
            found.suits.append((seat, term.suit, factor, _holding_table(term.table, scale)))
        elif isinstance(term, ByShape):
            found.shapes.append((seat, factor, _shape_table(term.count, scale, cards)))
    return found


@lru_cache(maxsize=64)
def _derived(term: ByHand, seat: int, scale: int, cards: int) -> tuple[_Sum, list[int]]:
    """Its parts are the digits of one index, the last the lowest, into a table of its values."""
    index, stride = _Sum([], []), 1
    totals = [[part._step * steps for steps in range(round(part._limits[1] / part._step) + 1)] for part in term.parts]
    for part, each in zip(term.parts[::-1], totals[::-1], strict=True):
        placed = [(seat, stride * factor, own) for factor, own in part._terms if not isinstance(own, AtSeat)]
        digit = _looked_up(placed, round(1 / part._step), cards)
        index, stride = _Sum(index.suits + digit.suits, index.shapes + digit.shapes), stride * len(each)
    return index, _scaled([term.count(*counts) for counts in product(*totals)], scale)


def _bounded(bound: float) -> float:
    return max(-_NO_BOUND, min(bound, _NO_BOUND))


@lru_cache(maxsize=256)
def _holding_table(table: SuitTable, scale: int) -> core.HoldingTable:
    return core.HoldingTable(_scaled(table.values, scale))


@lru_cache(maxsize=256)
def _shape_table(count: Callable[[Lengths], float], scale: int, cards: int) -> core.ShapeTable:
    """The core finds a shape by its first three suits, so a smaller hand has that many fewer spades."""
    held = ((*lengths[:3], lengths[3] + cards - WHOLE_HAND) for lengths in shapes())
    return core.ShapeTable(_scaled([count(lengths) if lengths[3] >= 0 else 0 for lengths in held], scale))


def _scaled(values: Sequence[float], scale: int) -> list[int]:
    whole = {value: int(value * scale) for value in set(values)}
    for value, scaled in whole.items():
        if scaled != value * scale or abs(scaled) > _LARGEST_VALUE:
            raise BridgeError(f"a measure that goes in steps of {1 / scale:g} cannot count {value}")
    return [whole[value] for value in values]
