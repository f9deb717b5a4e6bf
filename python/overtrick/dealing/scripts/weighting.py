"""What the weighted sampler can be told of a script's condition: sums of table look-ups that must lie in ranges.

Whatever is not such a sum counts as anything between its bounds, and whatever is too large is left out. So these hold
on every deal that fits the script, and on others too; the script itself has the last word.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from overtrick._core import dealing as core
from overtrick.model.cards import STRAINS

from .counts import holding_values
from .expressions import LARGEST_VALUE
from .graph import ZERO, Op, Step
from .programs import Programs, holding_table

# Changing any of these changes the deals that seeds give.
_MOST_REQUIREMENTS = 60
_MOST_RANGES = 150  # in one of them
_DEEPEST = 30

_LARGEST_FACTOR = 32767
_NO_BOUND = 1 << 62
_YES_OR_NO = (Op.HOLDS, Op.NOT, Op.LESS, Op.AT_MOST, Op.EQUAL, Op.AND, Op.OR)

Span = tuple[int, int]


class _Sum(NamedTuple):
    """A step's value: look-ups with their factors, and something more from `low` to `high`."""

    terms: dict[Step, int]
    low: int
    high: int

    def times(self, factor: int) -> _Sum:
        terms = {term: own * factor for term, own in self.terms.items()}
        return _Sum(terms, *sorted((self.low * factor, self.high * factor)))

    def plus(self, other: _Sum) -> _Sum:
        terms = Counter(self.terms)
        terms.update(other.terms)
        return _Sum({term: own for term, own in terms.items() if own}, self.low + other.low, self.high + other.high)


class _Range(NamedTuple):
    terms: dict[Step, int]
    low: int
    high: int
    inside: bool = True


class _Join(NamedTuple):
    every: bool
    parts: list[_Join | _Range]


_ALWAYS = _Join(True, [])


def requirements(programs: Programs) -> list[tuple[core.Condition, str]]:
    wanted = programs.script.wanted
    return [] if wanted is None else _Weighting(programs, wanted).requirements()


class _Weighting:
    def __init__(self, programs: Programs, wanted: int) -> None:
        self._programs, self._graph, self._wanted = programs, programs.graph, wanted
        self._holding_spans = [(min(values), max(values)) for values in map(holding_values, programs.counts)]
        self._shape_spans = [(min(values), max(values)) for values in self._graph.shape_tables]
        self._sums: dict[int, _Sum] = {ZERO: _Sum({}, 0, 0)}
        self._spans: dict[int, Span] = {}
        self._ranges_left = 0
        for number in self._graph.needed_for([wanted]):
            step = self._graph.steps[number]
            low, high = self._span(step)
            total = self._sum(step)
            if max(-low, high) > LARGEST_VALUE:  # it may wrap round
                total, low, high = None, -LARGEST_VALUE - 1, LARGEST_VALUE
            usable = total is not None and all(abs(factor) <= _LARGEST_FACTOR // 2 for factor in total.terms.values())
            self._sums[number], self._spans[number] = total if total and usable else _Sum({}, low, high), (low, high)

    def _span(self, step: Step) -> Span:
        op, spans = step.op, [self._spans[operand] for operand in step.operands]
        if op in _YES_OR_NO:
            return 0, 1
        if op in (Op.HOLDING, Op.HAND):
            low, high = self._holding_spans[step.c]
            return (4 * low, 4 * high) if op is Op.HAND else (low, high)
        if op in (Op.NUMBER, Op.SHAPE, Op.TRICKS, Op.NOISE):
            fixed = {Op.NUMBER: (step.a, step.a), Op.TRICKS: (0, 13), Op.NOISE: (0, LARGEST_VALUE)}
            return self._shape_spans[step.c] if op is Op.SHAPE else fixed[op]
        if op is Op.CHOOSE:
            corners = [*spans[1], *spans[2]]
        elif op in (Op.DIVIDE, Op.REMAINDER):
            corners = [0, *spans[0], *(-bound for bound in spans[0] if spans[1][0] < 0)]
        else:
            pairs = [(a, b) for a in spans[0] for b in spans[1]]
            corners = [a + b if op is Op.ADD else a - b if op is Op.SUBTRACT else a * b for a, b in pairs]
        return min(corners), max(corners)

    def _sum(self, step: Step) -> _Sum | None:
        if step.op is Op.HAND:
            return _Sum({Step(Op.HOLDING, step.a, suit.number, step.c): 1 for suit in STRAINS[:4]}, 0, 0)
        if step.seat is not None:
            return _Sum({step: 1}, 0, 0)
        if step.op in (Op.ADD, Op.SUBTRACT):
            return self._sums[step.a].plus(self._sums[step.b].times(1 if step.op is Op.ADD else -1))
        if step.op is Op.MULTIPLY:
            for factor, other in ((step.a, step.b), (step.b, step.a)):
                if number := self._graph.constant(factor):
                    return self._sums[other].times(number)
        return None

    def requirements(self) -> list[tuple[core.Condition, str]]:
        found = []
        for part in self._graph.joined_by(Op.AND, self._wanted)[:_MOST_REQUIREMENTS]:
            place = self._graph.places.get(part)
            words = f"the test at {place} passes" if place else "the condition holds"
            self._ranges_left = _MOST_RANGES
            for whole in _conjuncts(self._implied(part, True, _DEEPEST)):
                # A choice that spans seats may be too costly to weight, though what it says of each seat is not.
                seats = sorted(_seats(whole))
                views = [_for_seat(whole, seat) for seat in seats] if len(seats) > 1 else []
                found += [(self._condition(view), words) for view in (*views, whole) if view != _ALWAYS]
        return found[:_MOST_REQUIREMENTS]

    def _implied(self, number: int, truth: bool, depth: int) -> _Join | _Range:
        """What follows if a step is true, or false."""
        op, a, b, _ = self._graph.steps[number]
        if not depth or self._ranges_left <= 0:
            return _ALWAYS
        if op is Op.NOT:
            return self._implied(a, not truth, depth - 1)
        if op in (Op.AND, Op.OR):
            parts = [self._implied(part, truth, depth - 1) for part in self._graph.joined_by(op, number)]
            return _joined((op is Op.AND) == truth, parts)
        self._ranges_left -= 1
        if op not in (Op.LESS, Op.AT_MOST, Op.EQUAL):
            op, a, b, truth = Op.EQUAL, number, ZERO, not truth
        terms, low, high = self._sums[a].plus(self._sums[b].times(-1))
        if op is Op.EQUAL:
            found = _Range(terms, -high, -low, truth) if truth or low == high else None
        else:
            most = -1 if op is Op.LESS else 0
            found = _Range(terms, -_NO_BOUND, most - low) if truth else _Range(terms, most + 1 - high, _NO_BOUND)
        if found is None or (not terms and (found.low <= 0 <= found.high) == found.inside):
            return _ALWAYS
        return found

    def _condition(self, wanted: _Join | _Range) -> core.Condition:
        if isinstance(wanted, _Join):
            parts = list(map(self._condition, wanted.parts))
            return core.Condition.all_of(parts) if wanted.every else core.Condition.any_of(parts)
        suits, shapes = [], []
        for (op, seat, b, table), factor in wanted.terms.items():
            if op is Op.SHAPE:
                shapes.append((seat, factor, self._programs.shape_tables[table]))
            elif op is Op.HOLDS:
                suits.append((seat, b // 16, factor, holding_table((0,) * (12 - b % 16) + (1,))))
            else:
                suits.append((seat, b, factor, self._programs.holding_tables[table]))
        return core.Condition.range(suits, shapes, [], wanted.low, wanted.high, wanted.inside)


def _joined(every: bool, parts: list[_Join | _Range]) -> _Join | _Range:
    if not every and _ALWAYS in parts:
        return _ALWAYS
    parts = [part for part in parts if part != _ALWAYS]
    return parts[0] if len(parts) == 1 else _Join(every, parts)


def _conjuncts(wanted: _Join | _Range) -> Iterator[_Join | _Range]:
    if isinstance(wanted, _Join) and wanted.every:
        for part in wanted.parts:
            yield from _conjuncts(part)
    else:
        yield wanted


def _seats(wanted: _Join | _Range) -> set[int]:
    if isinstance(wanted, _Range):
        return {term.a for term in wanted.terms}
    return set().union(*map(_seats, wanted.parts))


def _for_seat(wanted: _Join | _Range, seat: int) -> _Join | _Range:
    if isinstance(wanted, _Range):
        return wanted if _seats(wanted) <= {seat} else _ALWAYS
    return _joined(wanted.every, [_for_seat(part, seat) for part in wanted.parts])
