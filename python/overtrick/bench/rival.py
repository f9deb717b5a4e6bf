"""DDS in a process of its own, where its memory can be measured and Ctrl-C can stop it."""

from __future__ import annotations

import multiprocessing
import os
import re
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

from . import dds


class Run(NamedTuple):
    answers: list[Any]
    seconds: float  # of CPU time
    memory: int  # how far the process has grown since before DDS was loaded; 0 where the system does not say


class Rival:
    def __init__(self, stand_in: str | None = None) -> None:
        """`stand_in` is the path of another library with DDS's interface, to be run in its place."""
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, stand_in), daemon=True)
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # inherited, so that only this process answers Ctrl-C
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        far_end.close()

    def run(self, work: Callable[[], list[Any]]) -> Run:
        self._pipe.send(work)
        return Run(*self._pipe.recv())

    def close(self) -> None:
        self._process.terminate()
        self._process.join()
        self._pipe.close()


def _serve(pipe: Connection[Any, Any], stand_in: str | None) -> None:
    before = _peak_memory()
    dds.stand_in = stand_in
    dds.load()
    while True:
        try:
            work = pipe.recv()
        except EOFError:
            os._exit(0)
        began = dds.seconds_spent
        answers = work()
        pipe.send((answers, dds.seconds_spent - began, _peak_memory() - before))


def _peak_memory() -> int:
    status = Path("/proc/self/status")
    found = re.search(r"VmHWM:\s*(\d+) kB", status.read_text()) if status.exists() else None
    return 1024 * int(found[1]) if found else 0
