"""Tables, auctions and comments as lines of a PDF, and those lines poured into the room that there is."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from overtrick.model import Seat

from .commentary import Commentary
from .layouts import Area
from .marks import FAINT, INK, PALE, Box, Text
from .pdf_type import width_of
from .results import Table

PADDING = 5
_LEADING, _GAP, _CALL_WIDTH = 1.28, 0.9, 3.1  # of the type's size
_LEAST_BESIDE = 13  # likewise: the room for text beside an auction

Marks = list[Text | Box]


class Line(NamedTuple):
    """Its marks are placed from its own top left corner. A `heading` stands above it if it comes first in a panel."""

    height: float
    marks: Marks
    heading: Line | None = None

    def headed(self, *titles: Line) -> Line:
        """As one line with its heading, and any titles above that, so that they are never parted."""
        marks, height = Marks(), 0.0
        for line in filter(None, (*titles, self.heading, self)):
            marks, height = marks + _moved(line.marks, 0, height), height + line.height
        return Line(height, marks)


def poured(lines: deque[Line], area: Area) -> Marks:
    """Takes as many of the lines as fit, and at least one."""
    marks, top = Marks(), area.y + PADDING / 2
    if lines:
        lines[0] = lines[0].headed()
    while lines and (not marks or top + lines[0].height <= area.y + area.height - PADDING / 2):
        line = lines.popleft()
        marks += _moved(line.marks, area.x + PADDING, top)
        top += line.height
    return marks


def _moved(marks: Marks, across: float, down: float) -> Marks:
    return [mark._replace(x=mark.x + across, y=mark.y + down) for mark in marks]


def _first_line(text: str, width: float, size: float) -> str:
    """As many words as fit, or as much of a word that does not."""
    ends = accumulate(width_of(Text(0, 0, letter, size)) for letter in text[: int(5 * width / size) + 1])
    fitting = text[: max(sum(end <= width + 0.01 for end in ends), 1)]
    return fitting if fitting == text else text[: len(fitting) + 1].rpartition(" ")[0] or fitting


def _wrapped(text: str, width: float, size: float) -> Iterator[str]:
    """A pair's names part between the two players, if anywhere."""
    if _first_line(text, width, size) != text and (pair := re.fullmatch(r"(.+?) [-–&/] (.+)", text)):
        for name in pair.groups():
            yield from _wrapped(name, width, size)
        return
    while text:
        yield (line := _first_line(text, width, size))
        text = text[len(line) :].lstrip()


def table_lines(table: Table, width: float, size: float, spacing: float = _LEADING) -> Iterator[Line]:
    """The names share what the other columns leave. Each row has the headings, for the top of a panel."""
    step, gap = size * spacing, size * _GAP
    widths = [
        max(width_of(Text(0, 0, text, size)) for text in (column.heading, *(row[at] for row in table.rows)))
        for at, column in enumerate(table.columns)
    ]
    named = [at for at, column in enumerate(table.columns) if column.kind == "names"]
    spare = width - gap * len(widths) - sum(each for at, each in enumerate(widths) if at not in named)
    widths = [spare / len(named) if at in named else each for at, each in enumerate(widths)]
    gap += 0 if named else min(spare / len(widths), 3 * size)
    lefts = list(accumulate((each + gap for each in widths), initial=gap / 2))

    def line(cells: Sequence[str], under: Box, colour: str = INK) -> Line:
        marks, count = Marks(), 1
        for column, cell, left, room in zip(table.columns, cells, lefts, widths, strict=False):
            right = column.kind == "figure"
            for row, text in enumerate(_wrapped(cell, room, size), 1):
                marks.append(Text(left + room * right, (row - 0.5) * step + 0.36 * size, text, size, right, colour))
                count = max(count, row)
        return Line(count * step, [under._replace(width=lefts[-1] - gap / 2), *marks])

    heading = line([column.heading for column in table.columns], Box(0, 0, 0, step, PALE), FAINT)
    for row in table.rows:
        yield line(row, Box(0, 0, 0, 0.3, PALE))._replace(heading=heading)


def commentary_lines(commentary: Commentary, width: float, size: float) -> Iterator[Line]:
    """The text runs beside the auction where there is room, and on under it."""
    step, calls = size * _LEADING, deque(_auction_rows(commentary, size))
    indent = (4 * _CALL_WIDTH + _GAP) * size
    while calls and width - indent < _LEAST_BESIDE * size:
        yield Line(step, calls.popleft())
    for paragraph in commentary.paragraphs:
        while paragraph:
            left, beside = (indent, calls.popleft()) if calls else (0, [])
            text = _first_line(paragraph, width - left, size)
            yield Line(step, [*beside, Text(left, 0.78 * step, text, size)])
            paragraph = paragraph[len(text) :].lstrip()
    yield from (Line(step, row) for row in calls)


def _auction_rows(commentary: Commentary, size: float) -> list[Marks]:
    if not commentary.auction:
        return []
    width, step = _CALL_WIDTH * size, size * _LEADING
    seats = (Text(1 + column * width, 0.78 * step, Seat.WEST.after(column), size, colour=FAINT) for column in range(4))
    rows: list[Marks] = [[Box(0, 0, 4 * width, step, PALE), *seats]]
    for calls in commentary.rounds():
        rows.append([])
        for column, (call, note) in enumerate(calls):
            rows[-1].append(made := Text(1 + column * width, 0.78 * step, call, size))
            rows[-1].append(Text(made.x + width_of(made) + 0.5, made.y - 0.3 * size, note, 0.7 * size, colour=FAINT))
    return rows
