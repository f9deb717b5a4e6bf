"""The parts that a measure adds up. Each counts a hand, given as its bits, and bounds that count for a shape.

Terms that count alike have equal `facts`. Pickles hold a table in place of a function that cannot be imported.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from .cells import MOST_HCP, Lengths, lengths_of, shapes

if TYPE_CHECKING:
    from .quantities import Quantity

Span = tuple[float, float]

_JACKS = 0x0200_0200_0200_0200


class SuitTable:
    """A function of one suit's holding, tabulated on first use."""

    def __init__(self, count: Callable[[int], float]) -> None:
        self.count = count

    @cached_property
    def values(self) -> list[float]:
        return list(map(self.count, range(1 << 13)))

    @cached_property
    def span_by_length(self) -> list[Span]:
        table = self.values
        values = ({table[holding] for holding in holdings} for holdings in _holdings_by_length())
        return [(min(found), max(found)) for found in values]

    @cached_property
    def portable(self) -> Callable[[int], float]:
        return self.count if _pickles(self.count) else self.values.__getitem__


table_of = lru_cache(maxsize=256)(SuitTable)  # suits that count alike share one table


@cache
def _holdings_by_length() -> list[list[int]]:
    holdings: list[list[int]] = [[] for _ in range(14)]
    for holding in range(1 << 13):
        holdings[holding.bit_count()].append(holding)
    return holdings


def _pickles(function: object) -> bool:
    import pickle

    try:
        pickle.dumps(function)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True


def high_card_points(cards: int) -> int:
    """Of a hand, or of one holding."""
    jacks, queens, kings, aces = cards & _JACKS, cards & _JACKS << 1, cards & _JACKS << 2, cards & _JACKS << 3
    return jacks.bit_count() + 2 * queens.bit_count() + 3 * kings.bit_count() + 4 * aces.bit_count()


class HighCards:
    """A cell knows these, so they add nothing to a span."""

    def value(self, hand: int) -> float:
        return high_card_points(hand)

    def span(self, lengths: Lengths) -> Span:
        return 0, 0

    def facts(self) -> object:
        return ()


class BySuit:
    def __init__(self, suit: int, count: Callable[[int], float]) -> None:
        self.suit, self.table = suit, table_of(count)

    def value(self, hand: int) -> float:
        return self.table.count(hand >> 16 * self.suit & 0x1FFF)

    def span(self, lengths: Lengths) -> Span:
        return self.table.span_by_length[lengths[self.suit]]

    def facts(self) -> object:
        return self.suit, self.table.values

    def __reduce__(self) -> tuple[Any, ...]:
        return BySuit, (self.suit, self.table.portable)


class ByShape:
    def __init__(self, count: Callable[[Lengths], float]) -> None:
        self.count = count

    def value(self, hand: int) -> float:
        return self.count(lengths_of(hand))

    def span(self, lengths: Lengths) -> Span:
        value = self.count(lengths)
        return value, value

    def facts(self) -> dict[Lengths, float]:
        return {lengths: self.count(lengths) for lengths in shapes()}

    def __reduce__(self) -> tuple[Any, ...]:
        return ByShape, (self.count if _pickles(self.count) else self.facts().__getitem__,)


class ByHand:
    """A function of other counts of the whole hand."""

    def __init__(self, count: Callable[..., float], parts: tuple[Quantity, ...], span: Span) -> None:
        self.count, self.parts, self._span = count, parts, span

    def value(self, hand: int) -> float:
        return self.count(*(part._value(hand) for part in self.parts))

    def span(self, lengths: Lengths) -> Span:
        return self._span

    def facts(self) -> object:
        return self.count, [part._facts() for part in self.parts], self._span

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "parts" not in state:  # release 0.1 stored only the function, as `value`, with any part bound to it
            from .valuation.goren import PARTS_OF_BONUSES

            count = getattr(state["value"], "func", state["value"])
            state = {
                "count": count,
                "parts": PARTS_OF_BONUSES.get(count) or state["value"].args,
                "_span": state["_span"],
            }
        vars(self).update(state)


HandTerm = HighCards | BySuit | ByShape | ByHand


class AtSeat:
    """One seat's part in a count of a deal, which is given as its `packed` bits."""

    def __init__(self, seat: int, term: HandTerm) -> None:
        self.seat, self.term = seat, term

    def value(self, deal: int) -> float:
        return self.term.value(deal >> 64 * self.seat & (1 << 64) - 1)

    def span(self, lengths: Lengths) -> Span:
        return self._span

    def facts(self) -> object:
        return self.seat, self.term.facts()

    @cached_property
    def _span(self) -> Span:
        lows, highs = zip(*map(self.term.span, shapes()), strict=True)
        return (0, MOST_HCP) if isinstance(self.term, HighCards) else (min(lows), max(highs))


Term = HandTerm | AtSeat


def packed(hands: Sequence[int]) -> int:
    return sum(hand << 64 * seat for seat, hand in enumerate(hands))
