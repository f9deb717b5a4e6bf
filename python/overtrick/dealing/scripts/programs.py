"""Parts of a script's graph as the core's programs, and the solving that their values need."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray

from overtrick._core import dealing as core
from overtrick.model import BridgeError, Deal
from overtrick.solver.pools import borrowed

from .counts import holding_values
from .graph import CELLS, ZERO, Op
from .reading import Reading

Hands = NDArray[np.uint64]
Tricks = NDArray[np.int8]
Values = NDArray[np.int32]

# Changing any of these changes the order of a condition's tests, and so the deals that seeds give.
_MOST_GATES = 64
_TRIAL_BLOCKS = 4
_STEPS_TO_DEAL_A_HAND = 40


@lru_cache(maxsize=64)
def holding_table(count: str | tuple[int, ...]) -> core.HoldingTable:
    return core.HoldingTable(holding_values(count))


class Programs:
    """A condition is split at its `and`s. The parts that can have no fault are `gates`, and come before the `rest`."""

    def __init__(self, script: Reading) -> None:
        self.script, self.graph = script, script.graph
        self.counts = [script.scales.get(count, count) for count in self.graph.holding_tables]
        self.holding_tables = list(map(holding_table, self.counts))
        self.shape_tables = list(map(core.ShapeTable, self.graph.shape_tables))
        parts = [] if script.wanted is None else self.graph.joined_by(Op.AND, script.wanted)
        gates = [part for part in parts if self.graph.fault(part) == ZERO]
        rest = [part for part in parts if self.graph.fault(part) != ZERO]
        if len(gates) > _MOST_GATES:
            gates[_MOST_GATES - 1 :] = [self._all(gates[_MOST_GATES - 1 :])]
        self.gates = self.program(gates=self._best_first(gates))
        self.rest = Evaluation(self, [self._all(rest)]) if rest else None

    def _all(self, parts: Sequence[int]) -> int:
        return reduce(lambda first, then: self.graph.apply(Op.AND, first, then), parts)

    def _best_first(self, gates: Sequence[int]) -> list[int]:
        """By the work that each takes for a deal that it stops, in a short trial."""
        _, _, passes = self.program(outputs=gates).sift_shuffled(self.script.known, 0, 0, _TRIAL_BLOCKS)
        costs = {}
        for gate, values in zip(gates, passes, strict=True):
            steps = [self.graph.steps[step] for step in self.graph.needed_for([gate])]
            work = len(steps) + _STEPS_TO_DEAL_A_HAND * len({step.seat for step in steps} - {None})
            costs[gate] = work / (1 + len(values) - np.count_nonzero(values))
        return sorted(gates, key=costs.__getitem__)

    def program(self, gates: Sequence[int] = (), outputs: Sequence[int] = ()) -> core.Program:
        steps: list[tuple[int, int, int, int]] = []
        places: dict[int, int] = {}

        def add(wanted: Sequence[int]) -> None:
            for number in self.graph.needed_for(wanted, besides=places):
                step = self.graph.steps[number]
                a, b, c = (*map(places.__getitem__, step.operands), *step[1 + len(step.operands) :])
                places[number] = len(steps)
                steps.append((step.op, a, b, c))

        for gate in gates:
            add([gate])
            steps.append((Op.REQUIRE, places[gate], 0, 0))
        add(outputs)
        return core.Program(steps, [places[output] for output in outputs], self.holding_tables, self.shape_tables)


class Evaluation:
    """The values of some steps, with the faults of those and of any that are only `checked`."""

    def __init__(self, programs: Programs, steps: Sequence[int], checked: Sequence[int] = ()) -> None:
        self._script, graph = programs.script, programs.graph
        fault = graph.first_of(map(graph.fault, [*steps, *checked]))
        self.may_fail = fault != ZERO
        self.solves = any(graph.steps[step].op is Op.TRICKS for step in graph.needed_for([fault]))
        self._program = programs.program(outputs=[fault, *steps])

    def on(
        self, hands: Hands, tricks: Tricks | None, threads: int | None, memory: int | None = None
    ) -> tuple[Values, list[Values]]:
        """Each deal's fault, and the values. `tricks` is filled in with the cells that were needed, and no others."""
        while True:
            faults, *values = self._program.sift(hands, tricks)[2]
            rows = np.flatnonzero((faults > 0) & (faults <= CELLS))
            if not len(rows):
                return faults, values
            assert tricks is not None
            cells = (faults[rows] - 1).astype(np.int8)
            no_cards = np.full((len(rows), 3), -1, np.int8)
            with borrowed(threads, memory) as pool:
                tricks[rows, cells] = 13 - pool.tricks(hands[rows], cells // 4, (cells + 1) % 4, no_cards, None)

    def check(self, hands: Hands, faults: Values) -> None:
        for row in np.flatnonzero(faults)[:1]:
            place, deal = self._script.graph.divisions[faults[row] - CELLS - 1], Deal.from_bits(hands[row].tolist())
            raise BridgeError(f"{self._script.name}, {place}: division by zero, on the deal {deal}")


def unsolved(deals: int) -> Tricks:
    return np.full((deals, CELLS), -1, np.int8)
