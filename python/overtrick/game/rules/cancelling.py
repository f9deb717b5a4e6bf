"""Giving up long work when whoever asked for it has gone."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from overtrick.model import BridgeError

_cancelled: ContextVar[Callable[[], bool] | None] = ContextVar("cancelled", default=None)


class _Cancelled(Exception):
    """Not a `BridgeError`, which would be taken for a hand that cannot be dealt."""


@contextmanager
def cancellable(cancelled: Callable[[], bool] | None) -> Iterator[None]:
    earlier = _cancelled.set(cancelled)
    try:
        yield
    except _Cancelled:
        raise BridgeError("the action was cancelled, so nothing was done") from None
    finally:
        _cancelled.reset(earlier)


def stop_if_cancelled() -> None:
    if (cancelled := _cancelled.get()) and cancelled():
        raise _Cancelled
