"""What `threads=` means, wherever it is taken."""

from __future__ import annotations

import math
import os
import sys
from functools import cache

from .values import whole_number

MOST_THREADS = 1024
IN_A_BROWSER = sys.platform == "emscripten"  # where a second thread would never start


def thread_count(threads: int | None) -> int:
    count = usable_cores() if threads is None else whole_number(threads, "threads", 1, MOST_THREADS)
    return 1 if IN_A_BROWSER else count


def usable_cores() -> int:
    """The cores that this process may run on, within its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _container_cores())


@cache
def _container_cores() -> int:
    from pathlib import Path  # slow to import

    try:
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
    except (OSError, ValueError):  # no such limit
        return MOST_THREADS
    return math.ceil(quota / period)
