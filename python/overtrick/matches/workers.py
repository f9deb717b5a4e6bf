"""A match's boards on several processes. Much of a robot's time goes in Python, which threads could not share."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from overtrick.model import BridgeError

Item = TypeVar("Item")
Result = TypeVar("Result")

_AHEAD = 4  # items for each worker, so that one slow item does not leave the others idle


def in_order(work: Callable[[Item], Result], items: Iterable[Item], workers: int) -> Generator[Result, None, None]:
    """Like `map`. Closing the generator, or the death of this process, ends the workers at once."""
    if workers == 1:
        yield from map(work, items)
        return
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    pending: deque[Future[Result]] = deque()
    with lifeline, ProcessPoolExecutor(workers, context, _live_while_open, (lifeline,)) as pool, held:
        try:
            for item in items:
                with _interrupts_held():
                    pending.append(pool.submit(work, item))
                if len(pending) >= _AHEAD * workers:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BrokenExecutor:
            raise BridgeError("a worker process was killed; if memory is short, try fewer --threads") from None
        pool.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started here inherits the mask, so that Ctrl-C cannot catch it while it is still loading."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _live_while_open(lifeline: Connection) -> None:
    def watch() -> None:
        with suppress(OSError):
            lifeline.poll(None)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
