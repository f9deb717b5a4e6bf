"""The core's dealer, set up for one constraint on a deal."""

from __future__ import annotations

import os
import struct
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from overtrick._core import dealing as core
from overtrick.model.errors import BridgeError
from overtrick.model.threads import thread_count
from overtrick.model.values import checked_seed

from .conditions import Clause
from .constraints import Constraint
from .deal_tests import DealTest
from .feasibility import check_feasible, check_within_reach
from .vocabulary import Holds

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_LARGEST_BATCH = 1 << 16
_MANY_TRIES = 4000


class Dealer:
    """Setting one up weights the constraint, so keep it to draw more deals. Any number of threads may use it."""

    def __init__(self, where: Constraint, seed: int | None, threads: int | None) -> None:
        self._source = _secret_key() if seed is None else checked_seed(seed)
        self._threads = thread_count(threads)
        clauses = list(Clause(where, ()).conjuncts())
        known, requirements, programs = [0] * 4, [], []
        tests: list[Callable[[Sequence[int]], bool]] = []
        for clause in clauses:
            wanted = clause.constraint
            if isinstance(wanted, Holds) and len(clause.seats) == 1:
                known[clause.seats[0].number] |= wanted.cards
            elif isinstance(wanted, DealTest):
                program, whole = wanted.core_test()
                requirements += wanted.requirements()
                programs += [program] if program else []
                tests += [] if whole else [_impatient(wanted) if wanted.patience else wanted.fits]
            else:
                requirements.append((clause.condition(), str(clause)))
                tests += [clause.test()] if clause.needs_python() else []
        check_feasible(clauses)
        if tests:
            self._threads = 1  # the core can call Python only from the calling thread
        last_test = (lambda hands: all(test(hands) for test in tests)) if tests else None
        self._core = core.Dealer(known, requirements, programs, last_test)
        if self._core.tries() >= _MANY_TRIES:
            check_within_reach(clauses, known, self._core.share())

    def deal(self, start: int, count: int) -> NDArray[np.uint64]:
        return self._core.deal(self._source, start, count, self._threads)

    def batches(self, count: int) -> Iterator[NDArray[np.uint64]]:
        """The first `count` deals, in batches that start small, so that rare deals are seen as they come."""
        start = 0
        while start < count:
            size = min(start + 1, count - start, _LARGEST_BATCH)
            yield self.deal(start, size)
            start += size


def _impatient(test: DealTest) -> Callable[[Sequence[int]], bool]:
    refusals = 0

    def fits(hands: Sequence[int]) -> bool:
        nonlocal refusals
        refusals = 0 if test.fits(hands) else refusals + 1
        if refusals == test.patience:
            refusals = 0
            raise BridgeError(f"no deal fitted in {test.patience:,} tries: it is rare or impossible that {test}")
        return not refusals

    return fits


def _secret_key() -> list[int]:
    return list(struct.unpack("8I", os.urandom(32)))
