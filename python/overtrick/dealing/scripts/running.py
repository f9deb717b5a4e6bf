"""A run of a script: deals are generated until enough are produced, and its statistics are added up."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick.model.threads import thread_count

from .actions import Frequency, Layout, Line, Pages, Statistic, values_in
from .condition import Script
from .programs import Evaluation, Hands, Tricks, Values, unsolved
from .reading import MOST_GENERATED
from .supply import Found, Task

GENERATE = 10_000_000
PRODUCE_TO_PRINT = 40

_SOLVED_AT_ONCE = 256

Totals = list[NDArray[np.int64]]


class Produced(NamedTuple):
    first: int  # the first one's number
    hands: Hands
    values: dict[int, Values]  # of the steps that the actions print


class Run:
    """The results do not depend on the number of threads. A limit of 0 or None is the script's, or else the usual.

    Where the deals come `in_order`, the first ones are no fair sample, so no limit cuts an average or frequency short.
    """

    def __init__(
        self,
        script: Script,
        generate: int | None,
        produce: int | None,
        threads: int | None,
        memory: int | None = None,
        in_order: bool = False,
    ) -> None:
        actions, limits = script.reading.action_list, script.reading.limits
        self.prints = any(isinstance(action, (Layout, Line, Pages)) for action in actions)
        self.generate = generate or limits.get("generate") or GENERATE
        self.produce = produce or limits.get("produce") or (PRODUCE_TO_PRINT if self.prints else self.generate)
        self.generated = self.produced = 0
        self._threads, self._memory = thread_count(threads), memory

        self._statistics = [action for action in actions if isinstance(action, Statistic)]
        self._most_printed = self.produce
        if in_order and self._statistics:
            self.generate = self.produce = MOST_GENERATED
        counted = [action.value for action in self._statistics]
        self.printed = [step for action in actions if not isinstance(action, Statistic) for step in values_in(action)]
        self._sizes = [prod(a.size for a in s.axes) if isinstance(s, Frequency) else 0 for s in self._statistics]
        self._totals = [np.zeros(max(size, 1), np.int64) for size in self._sizes]
        self._counter = script.programs.program(outputs=counted)
        self._rest, self._actions = script.programs.rest, Evaluation(script.programs, self.printed, counted)
        self._solves = self._actions.solves or bool(self._rest and self._rest.solves)

    def total(self, statistic: Statistic) -> list[int]:
        """An average's sum, alone; or a frequency's counts, row by row."""
        return list(map(int, self._totals[self._statistics.index(statistic)]))

    def over(self, supply: Iterable[Task]) -> Generator[Produced, None, None]:
        """The deals as they are produced. It yields often, if only with none, so that progress can be shown."""
        with closing(self._done_in_order(supply)) as results:
            for found, totals in results:
                before = self.generated
                within = int(np.searchsorted(found.places, self.generate - before))
                start = 0
                while True:
                    stop = min(start + self._deals_at_once(within), within)
                    produced, used = self._take(found.hands[start:stop], totals if stop == len(found.hands) else None)
                    start += used
                    finished = start == within and self.produced < self.produce
                    reached = found.generated if finished else int(found.places[start - 1]) + 1
                    self.generated = min(before + reached, self.generate)
                    yield produced
                    if self.produced == self.produce or self.generated == self.generate:
                        return
                    if finished:
                        break

    def _deals_at_once(self, all_of_them: int) -> int:
        if not self._solves:
            return all_of_them
        return min(max(self.produce - self.produced, self._threads), max(_SOLVED_AT_ONCE, 8 * self._threads))

    def _take(self, hands: Hands, totals: Totals | None) -> tuple[Produced, int]:
        """Those of these deals that are produced, and how many had to be looked at. `totals` is for them all."""
        wanted, offered = self.produce - self.produced, len(hands)
        tricks = unsolved(offered) if self._solves else None
        used = min(wanted, offered)
        kept: slice | NDArray[np.intp] = slice(used)
        if self._rest:
            faults, (passes,) = self._rest.on(hands, tricks, self._threads, self._memory)
            kept = np.flatnonzero(passes)[:wanted]
            used = int(kept[-1]) + 1 if len(kept) == wanted else offered
            self._rest.check(hands, faults[:used])
        hands, tricks = hands[kept], None if tricks is None else tricks[kept]
        values: list[Values] = []
        if self.printed or self._actions.may_fail:
            faults, values = self._actions.on(hands, tricks, self._threads, self._memory)
            self._actions.check(hands, faults)
        if totals is None or len(hands) < offered:
            totals = self._add_up(hands, tricks)
        for total, more in zip(self._totals, totals, strict=True):
            total += more
        first, room = self.produced + 1, max(0, self._most_printed - self.produced)
        self.produced += len(hands)
        printed = {step: column[:room] for step, column in zip(self.printed, values, strict=True)}
        return Produced(first, hands[:room], printed), used

    def _add_up(self, hands: Hands, tricks: Tricks | None) -> Totals:
        return self._counter.add_up(hands, tricks, self._sizes)

    def _work(self, task: Task) -> tuple[Found, Totals | None]:
        found = task()
        return found, None if self._solves or self._rest else self._add_up(found.hands, None)

    def _done_in_order(self, supply: Iterable[Task]) -> Generator[tuple[Found, Totals | None], None, None]:
        if self._threads == 1:
            yield from map(self._work, supply)
            return
        pool = ThreadPoolExecutor(self._threads)
        waiting: deque[Future[tuple[Found, Totals | None]]] = deque()
        try:
            for task in supply:
                waiting.append(pool.submit(self._work, task))
                if len(waiting) > 2 * self._threads:
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)
        finally:
            pool.shutdown(cancel_futures=True)
