"""A sum of terms, and the values that it can take in a set of cells. A `Measure` is one that makes constraints."""

from __future__ import annotations

from functools import cached_property, lru_cache
from math import ceil, floor, inf

from overtrick.model.errors import MalformedError, quoted

from .cells import EVERY_ROW, hcp_range, real_cells, shapes
from .terms import AtSeat, HighCards, Span, Term

Terms = tuple[tuple[int, Term], ...]  # each with its factor

_STEPS = (1, 0.5, 0.25, 0.125)  # exact in floating point


class Quantity:
    def __init__(self, name: str, terms: Terms, step: float = 1) -> None:
        if step not in _STEPS:
            raise MalformedError(f"the step of {name} must be one of {_STEPS}, not {quoted(step)}")
        self.name, self._terms, self._step = name, terms, step
        self._of_deal = bool(terms) and isinstance(terms[0][1], AtSeat)
        self._value = lru_cache(maxsize=16)(self._add_up)

    def __str__(self) -> str:
        return self.name

    def _facts(self) -> object:
        return self._step, [(factor, term.facts()) for factor, term in self._terms]

    def _bracketed(self) -> str:
        return f"({self})" if " + " in self.name or " - " in self.name else self.name

    def _add_up(self, hand: int) -> float:
        total: float = 0
        for factor, term in self._terms:
            total += factor * term.value(hand)
        return total

    @cached_property
    def counts_hcp(self) -> int:
        return sum(factor for factor, term in self._terms if isinstance(term, HighCards))

    @cached_property
    def _bands(self) -> dict[Span, int]:
        """The shapes, as rows of bits, by the span of what this counts besides high-card points."""
        bands: dict[Span, int] = {}
        for number, lengths in enumerate(shapes()):
            low = high = 0.0
            for factor, term in self._terms:
                least, most = term.span(lengths)[:: -1 if factor < 0 else 1]
                low, high = low + factor * least, high + factor * most
            bands[low, high] = bands.get((low, high), 0) | 1 << number
        return bands

    @cached_property
    def _band_cells(self) -> list[tuple[float, float, int]]:
        return [(low, high, row * EVERY_ROW) for (low, high), row in self._bands.items()]

    @cached_property
    def _limits(self) -> Span:
        return self._span_in(real_cells())

    def _span_in(self, cells: int) -> Span:
        least, most = inf, -inf
        for low, high, band in self._band_cells:
            if found := cells & band:
                if self.counts_hcp:
                    fewest, greatest = sorted(self.counts_hcp * points for points in hcp_range(found))
                    low, high = low + fewest, high + greatest
                least, most = min(least, low), max(most, high)
        return least, most

    def _values_in(self, cells: int) -> int:
        return self._values_between(*self._span_in(cells))

    def _values_between(self, low: float, high: float) -> int:
        """A bit for each value in the range; bit 0 is the least that any hand counts."""
        least, most = self._limits
        low, high = max(low, least), min(high, most)
        if low > high:
            return 0
        return (2 << floor((high - least) / self._step)) - (1 << ceil((low - least) / self._step))

    def _span_of(self, values: int) -> Span:
        first, last = (values & -values).bit_length() - 1, values.bit_length() - 1
        return _tidy(self._limits[0] + first * self._step), _tidy(self._limits[0] + last * self._step)


def _tidy(value: float) -> float:
    return int(value) if value == int(value) else value
