"""The files that have been read, so that no output replaces one of them without a copy."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

Version = tuple[int, int, int, int]  # a file as it was at one moment

_MOST_FILES = 100_000  # remembered; the oldest are forgotten


def version_of(file: str | os.PathLike[str] | IO[Any]) -> Version | None:
    """None if it is not there, or is no file of the system's."""
    with suppress(OSError, ValueError, AttributeError):
        status = os.stat(file if isinstance(file, (str, os.PathLike)) else file.fileno())  # noqa: PTH116
        return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns
    return None


class Ledger:
    def __init__(self, tell: Callable[[str], None] = lambda message: None) -> None:
        self.tell = tell  # hears of each copy that is made
        self.inputs: dict[Version | None, str] = {}  # with what could not be decoded in each, if anything
        self.rewritten: dict[Version | None, str] = {}  # our own new versions of inputs, whose copies are made

    def note(self, file: str | os.PathLike[str] | IO[Any]) -> Version | None:
        if version := version_of(file):
            self.inputs[version] = ""
            for known in (self.inputs, self.rewritten):
                if len(known) > _MOST_FILES:
                    known.pop(next(iter(known)), None)
        return version


_ledgers = [Ledger()]


def ledger() -> Ledger:
    """The running command's, or else the whole program's."""
    return _ledgers[-1]


@contextmanager
def own_ledger(tell: Callable[[str], None]) -> Iterator[None]:
    _ledgers.append(own := Ledger(tell))
    try:
        yield
    finally:
        _ledgers.remove(own)
