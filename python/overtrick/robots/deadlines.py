"""A time cap that holds inside a solve."""

from __future__ import annotations

import math
import time
from collections.abc import Callable


class OutOfTime(Exception):
    """Ends a call into the core. It never reaches a user."""


class Deadline:
    def __init__(self, seconds: float | None, progress: Callable[[int], object] | None = None) -> None:
        """A caller's `progress` is called whenever the time is looked at inside a solve, and may raise."""
        self._progress = progress
        self._ends = math.inf if seconds is None else time.monotonic() + seconds

    @property
    def passed(self) -> bool:
        return time.monotonic() > self._ends

    def watch(self, jobs: float = math.inf) -> Callable[[int], None] | None:
        """A `progress` for the core, which raises OutOfTime once the time is up, unless all its `jobs` are done."""

        def check(done: int) -> None:
            if self._progress:
                self._progress(done)
            if done < jobs and self.passed:
                raise OutOfTime

        return check if self._ends < math.inf or self._progress else None
