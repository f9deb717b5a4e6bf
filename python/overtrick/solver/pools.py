"""The core's worker pools. A new one is costly, so idle ones are kept for the next call."""

from __future__ import annotations

import os
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from overtrick.model.errors import BridgeError, quoted
from overtrick.model.threads import IN_A_BROWSER, thread_count
from overtrick.model.values import whole_number

if TYPE_CHECKING:
    from overtrick._core import Pool

MOST_MEMORY = 1 << 40
BROWSER_MEMORY = 32 << 20  # WebAssembly takes all that is reserved, and never gives it back

# What idle pools may hold together. The latest is kept whatever its size: its caller has just allowed it that much.
IDLE_BYTES = 256 << 20
IDLE_POOLS = 16


class Settings(NamedTuple):
    threads: int
    memory: int
    path: str


class _Idle(NamedTuple):
    settings: Settings
    pool: Pool
    held: int  # the most bytes it has used


# Oldest first. Each operation on a dict is atomic, so there is no lock for a fork or a signal to leave held.
_idle: dict[int, _Idle] = {}


class _Build(NamedTuple):
    paths: list[str]
    least_memory: int
    default_memory: int


@cache
def _build() -> _Build:
    from overtrick._core import DEFAULT_MEMORY, MIN_MEMORY, cpu_paths

    return _Build(cpu_paths(), MIN_MEMORY, BROWSER_MEMORY if IN_A_BROWSER else DEFAULT_MEMORY)


def cpu_path() -> str:
    """The solver's code path: the fastest that this CPU runs, unless the variable OVERTRICK_CPU names another."""
    paths = _build().paths
    path = os.environ.get("OVERTRICK_CPU") or paths[-1]
    if path not in paths:
        raise BridgeError(f"OVERTRICK_CPU is {quoted(path)}, but this CPU runs only {', '.join(paths)}")
    return path


def settings(threads: int | None, memory: int | None) -> Settings:
    build = _build()
    if memory is None:
        memory = build.default_memory
    return Settings(
        thread_count(threads),
        whole_number(memory, "memory, in bytes for each thread,", build.least_memory, MOST_MEMORY),
        cpu_path(),
    )


def task_options(threads: int | None, memory: int | None) -> dict[str, Any]:
    """The checked keywords for each of an executor's tasks. It runs many at once, so each has one thread by default."""
    checked = settings(1 if threads is None else threads, memory)
    return {"threads": checked.threads, "memory": checked.memory}


class borrowed:
    """`with borrowed(threads, memory) as pool` gives a pool that nobody else is using."""

    def __init__(self, threads: int | None, memory: int | None) -> None:
        self._settings = settings(threads, memory)

    def __enter__(self) -> Pool:
        self._taken = _take(self._settings)
        return self._taken.pool

    def __exit__(self, *raised: object) -> None:
        wanted, pool, held = self._taken
        _idle[id(pool)] = _Idle(wanted, pool, max(held, pool.memory_used))
        if len(_idle) > 1:
            _drop_oldest()


def _take(wanted: Settings) -> _Idle:
    for key, idle in reversed(_idle.copy().items()):
        if idle.settings == wanted and (taken := _idle.pop(key, None)):
            return taken
    from overtrick._core import Pool

    return _Idle(wanted, Pool(*wanted), 0)


def _drop_oldest() -> None:
    held = 0
    for newer, (key, idle) in enumerate(reversed(_idle.copy().items())):
        held += idle.held
        if newer and (held > IDLE_BYTES or newer >= IDLE_POOLS):
            _idle.pop(key, None)
