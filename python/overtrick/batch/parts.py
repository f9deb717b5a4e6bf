"""The parts in a job's folder, which are its only record of what is done.

Part k holds the deals from number k * PART_ROWS, with no gap. The part being filled is replaced whole every few
seconds. So no moment leaves a deal in two places, and the files do not depend on when the job was stopped.
"""

from __future__ import annotations

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from overtrick.formats.atomic import write_whole
from overtrick.model.errors import BridgeError
from overtrick.model.layouts import layout_text
from overtrick.solver.arrays import Hands, Small

from .layouts import CELLS, Layout, Rows
from .sources import Job

PART_ROWS = 50_000  # a part of the format: more would mean fewer files, but more to write again each time
SAVE_SECONDS = 2.0


class _Solved(NamedTuple):
    first: int
    hands: Hands
    tables: Small


class _Open(NamedTuple):
    number: int
    end: int  # the index after its last row
    content: Any | None


class Parts:
    def __init__(self, folder: Path, layout: Layout, job: Job) -> None:
        self._folder, self._layout, self._job = folder, layout, job
        names = (re.fullmatch(rf"part-([0-9]{{6}})\.{layout.suffix}", path.name) for path in folder.iterdir())
        self._found = {int(name[1]): self._rows_in(int(name[1])) for name in names if name}
        self.rows_found = sum(self._found.values())
        self._open = _Open(-1, 0, None)
        self._unsaved: list[_Solved] = []
        self._due = time.monotonic() + SAVE_SECONDS

    def first_missing(self, index: int) -> int:
        """The first index from this one that earlier runs did not write."""
        while index % PART_ROWS < (rows := self._found.get(index // PART_ROWS, 0)):
            index += rows - index % PART_ROWS
        return index

    @staticmethod
    def room_from(index: int) -> int:
        return PART_ROWS - index % PART_ROWS

    def add(self, first: int, hands: Hands, tables: Small) -> None:
        """Takes the next missing deals, which must fit in one part."""
        number = first // PART_ROWS
        if number != self._open.number:
            self.save()
            self._open = _Open(number, first, self._load(number) if number in self._found else None)
        self._unsaved.append(_Solved(first, hands, tables))

    def save_if_due(self) -> None:
        if time.monotonic() >= self._due:
            self.save()

    def save(self) -> None:
        """Safe to call again after Ctrl-C or an error has cut it short anywhere."""
        if not self._unsaved:
            return
        number, end, content = self._open
        if fresh := [solved for solved in self._unsaved if solved.first >= end]:
            rows = _rows(fresh)
            content = self._layout.extended(content, rows)
            self._open = _Open(number, end + len(rows.deals), content)
        _write(self._path(number), self._layout.encoded(content, self._job))
        self._unsaved, self._due = [], time.monotonic() + SAVE_SECONDS

    def _path(self, number: int) -> Path:
        return self._folder / f"part-{number:06}.{self._layout.suffix}"

    def _rows_in(self, number: int) -> int:
        try:
            span = self._layout.span(self._path(number), self._job)
        except (OSError, ValueError) as error:
            raise self._unusable(number, error) from error
        if span.start != number * PART_ROWS or not 0 < len(span) <= PART_ROWS:
            raise self._unusable(number)
        return len(span)

    def _load(self, number: int) -> Any:
        try:
            return self._layout.load(self._path(number))
        except (OSError, ValueError) as error:
            raise self._unusable(number, error) from error

    def _unusable(self, number: int, error: Exception | None = None) -> BridgeError:
        if isinstance(error, OSError) and error.strerror:
            return BridgeError(f"{self._path(number)}: cannot be read: {error.strerror}")
        return BridgeError(f"{self._path(number)} is damaged or not this job's; remove it, and it will be solved again")


def _write(part: Path, content: bytes) -> None:
    """By way of a file beside the folder, since polars refuses a folder with a half-written file in it."""
    folder = part.parent.resolve()
    beside = folder.parent / f".{folder.name}.part.tmp"
    try:
        beside.unlink(missing_ok=True)  # left by a run that was killed
        with beside.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        beside.replace(part)
    except OSError:  # the folder is a disk of its own, or its parent cannot be written
        write_whole(part, [content])
    finally:
        with suppress(OSError):
            beside.unlink()


def _rows(solved: list[_Solved]) -> Rows:
    deals = [layout_text(layout) for _, hands, _ in solved for layout in hands.tolist()]
    by_declarer = np.concatenate([tables for _, _, tables in solved]).transpose(0, 2, 1)
    return Rows(solved[0].first, deals, by_declarer.reshape(-1, len(CELLS)))
