"""A script's arithmetic. Each distinct calculation is one step, known by its number, and is worked out once a deal.

The core works out both sides of `and`, `or` and `?:`, and gives a value even to a division by zero or to tricks that
have not been solved. So a step that rests on one has a *fault*: another step, which is 0 if reading the script from
left to right would never have met it, and otherwise says which it met first.
"""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from functools import reduce
from typing import NamedTuple

from .grammar import Place

MOST_STEPS = 50_000
CELLS = 20  # of a deal's table. A fault from 1 to this is a cell to solve, and one above it a division.
ZERO = 0  # the step whose value is 0


# As in cpp/dealing/program.hpp.
class Op(IntEnum):
    NUMBER, HOLDS, HOLDING, HAND, SHAPE, TRICKS, NOISE, NOT, REQUIRE = range(9)
    ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, LESS, AT_MOST, EQUAL, AND, OR, CHOOSE = range(9, 20)


class Step(NamedTuple):
    op: Op
    a: int = 0
    b: int = 0
    c: int = 0

    @property
    def operands(self) -> tuple[int, ...]:
        return self[1:][: 0 if self.op < Op.NOT else 1 if self.op < Op.ADD else 2 if self.op < Op.CHOOSE else 3]

    @property
    def seat(self) -> int | None:
        return self.a if Op.HOLDS <= self.op <= Op.SHAPE else None


class TooLarge(Exception):
    pass


class Graph:
    def __init__(self) -> None:
        self.steps: list[Step] = []  # each after those that it reads
        self.holding_tables: dict[str, int] = {}  # the tables' numbers, by what they count
        self.shape_tables: dict[tuple[int, ...], int] = {}  # and by their values
        self.divisions: list[Place] = []
        self.places: dict[int, Place] = {}  # of the steps that errors may name
        self.most_steps: int | None = MOST_STEPS  # lifted once the script is read
        self._numbers: dict[Step, int] = {}
        self._faults: dict[int, int] = {}
        self.number(0)

    def plain(self, op: Op, a: int = 0, b: int = 0, c: int = 0) -> int:
        """A step, without working out its fault."""
        step = Step(op, a, b, c)
        if step not in self._numbers:
            if len(self.steps) == self.most_steps:
                raise TooLarge
            self._numbers[step] = len(self.steps)
            self.steps.append(step)
        return self._numbers[step]

    def number(self, value: int) -> int:
        return self.plain(Op.NUMBER, value)

    def constant(self, step: int) -> int | None:
        return self.steps[step].a if self.steps[step].op is Op.NUMBER else None

    def holding(self, count: str, seat: int, suit: int | None) -> int:
        table = self.holding_tables.setdefault(count, len(self.holding_tables))
        return self.plain(Op.HAND, seat, 0, table) if suit is None else self.plain(Op.HOLDING, seat, suit, table)

    def shape(self, values: tuple[int, ...], seat: int) -> int:
        return self.plain(Op.SHAPE, seat, 0, self.shape_tables.setdefault(values, len(self.shape_tables)))

    def tricks(self, cell: int) -> int:
        step = self.plain(Op.TRICKS, cell)
        return self.with_fault(step, self._where(self.plain(Op.LESS, step, ZERO), self.number(1 + cell), ZERO))

    def apply(self, op: Op, *operands: int) -> int:
        first, *others = map(self.fault, operands)
        if op in (Op.AND, Op.OR, Op.CHOOSE):
            if_true, if_false = (ZERO, *others) if op is Op.OR else (*others, ZERO)[:2]
            others = [self._where(operands[0], if_true, if_false)]
        return self.with_fault(self.plain(op, *operands), self.first_of([first, *others]))

    def divide(self, op: Op, dividend: int, divisor: int, place: Place) -> int:
        faults = [self.fault(dividend), self.fault(divisor)]
        if not self.constant(divisor):
            self.divisions.append(place)
            faults.append(self._where(divisor, ZERO, self.number(CELLS + len(self.divisions))))
        return self.with_fault(self.plain(op, dividend, divisor), self.first_of(faults))

    def fault(self, step: int) -> int:
        return self._faults.get(step, ZERO)

    def with_fault(self, step: int, fault: int) -> int:
        self._faults.setdefault(step, fault)
        return step

    def first_of(self, faults: Iterable[int]) -> int:
        distinct = [fault for fault in dict.fromkeys(faults) if fault != ZERO]
        return reduce(lambda first, then: self._where(first, first, then), distinct) if distinct else ZERO

    def _where(self, test: int, if_true: int, if_false: int) -> int:
        return if_true if if_true == if_false else self.plain(Op.CHOOSE, test, if_true, if_false)

    def joined_by(self, op: Op, step: int) -> list[int]:
        """The distinct parts of a chain of `and`, or of `or`, from left to right."""
        seen: dict[int, None] = {}
        waiting = [step]
        while waiting:
            if (part := waiting.pop()) not in seen:
                seen[part] = None
                waiting += self.steps[part].operands[::-1] if self.steps[part].op is op else ()
        return [part for part in seen if self.steps[part].op is not op]

    def needed_for(self, steps: Iterable[int], besides: Iterable[int] = ()) -> list[int]:
        """In order, those steps and all that they read, but for the ones already worked out."""
        known, found, waiting = set(besides), set[int](), list(steps)
        while waiting:
            if (step := waiting.pop()) not in found and step not in known:
                found.add(step)
                waiting += self.steps[step].operands
        return sorted(found)
