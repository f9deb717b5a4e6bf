"""JSON: written an object a line, and read in that form or as an array, however it is laid out."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from overtrick.model import Board, MalformedError
from overtrick.model.errors import quoted
from overtrick.model.traveller_text import with_traveller

from ..decoding import Lines, Rereadable
from ..limits import LONGEST_RECORD, LimitError
from ..records.drafts import Draft
from ..signs import JSON, shows_deal
from ..unread import Unread
from .columns import field_of, is_board
from .fields import RowReader, row_of

_BETWEEN_VALUES = re.compile(r"(?:[\s,\]]|\[(?!\s*\w))*")  # an array's own marks; `[Event` is not one
_DEEPEST = 6  # objects round the boards
_DECODER = json.JSONDecoder()


def write_json_lines(boards: Iterable[Board]) -> Iterator[str]:
    for board in boards:
        texts = {name: dict(getattr(board, name)) for name in ("players", "notes")}
        texts["tags"] = with_traveller(board.tags, board.traveller)
        yield json.dumps({**row_of(board), **texts, "comments": board.comments}) + "\n"


def read_json(lines: Lines) -> Iterator[Draft]:
    unread, reader, rest = Unread(JSON), RowReader("key"), Rereadable(lines)
    for number, line in rest:
        at = 0
        while (at := _BETWEEN_VALUES.match(line, at).end()) < len(line):  # type: ignore[union-attr]
            if line[at] not in '{"':
                unread.add(number, line[at:])
                break
            yield from unread.drafts()
            value, at = _value(number, line, at, rest)
            if value is None:
                yield Draft(number, faults=[(number, f"{quoted(line.strip())} is not a JSON object")])
            for row in _rows(value):
                yield from reader.drafts(number, row.items())
    yield from reader.finish()
    yield from unread.drafts()


def _value(number: int, line: str, at: int, rest: Rereadable) -> tuple[object, int]:
    """The value that starts at `at`, or None, and where the line goes on."""
    text, taken = line, list[tuple[int, str]]()
    while True:
        try:
            value, end = _DECODER.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            if taken and isinstance(error, RecursionError):  # each of these lines would fail in turn
                raise MalformedError(f"line {number}: the JSON is nested too deeply to be boards") from None
            cut_short = getattr(error, "pos", -1) == len(text)
            if cut_short and len(text) > LONGEST_RECORD:
                raise LimitError(number, "the record", LONGEST_RECORD) from None
            more = _more_lines(rest, len(text) - at) if cut_short else []
            taken += more
            text += "".join("\n" + later for _, later in more)
            if more:
                continue
            value, end = None, len(line)
        if used := len(taken) and text.count("\n", 0, end):
            taken[:used] = [(taken[used - 1][0], text[end:].partition("\n")[0])]
        rest.give_back(taken)
        return value, min(end, len(line))


def _more_lines(rest: Lines, size: int) -> list[tuple[int, str]]:
    """About `size` characters: doubling the text at each try keeps the time in step with its length."""
    more = list[tuple[int, str]]()
    while size >= 0 and (later := next(rest, None)):
        more.append(later)
        size -= len(later[1]) + 1
    return more


def _rows(value: object) -> list[dict[str, object]]:
    """A text stands for a deal. An object may wrap the boards, under any name and at any depth."""
    if not isinstance(value, dict):
        return [] if value is None else [{"deal": value}]
    return _wrapped(value, _DEEPEST) or [value]


def _wrapped(value: dict[str, object], depth: int) -> list[dict[str, object]]:
    """The boards in an object, each with what the objects round it say."""
    if is_board(key for key, other in value.items() if not (field_of(key) == "deal" and _holds_boards(other))):
        return [value]
    found: dict[str, list[dict[str, object]]] = {}
    for key, other in value.items() if depth else ():
        if isinstance(other, dict):
            found[key] = _wrapped(other, depth - 1)
        elif isinstance(other, list):
            found[key] = _listed(other, depth - 1, surely=key == "boards")
    shared = {key: other for key, other in value.items() if not found.get(key)}
    return [shared | row for rows in found.values() for row in rows]


def _listed(items: list[Any], depth: int, surely: bool) -> list[dict[str, object]]:
    """If any item is a board then all are, so that a damaged one is told."""
    rows: list[Any] = [
        {"deal": item} if isinstance(item, str) and (surely or shows_deal(item)) else item for item in items
    ]
    inside = [_wrapped(row, depth) if isinstance(row, dict) else [] for row in rows]
    if not (surely or any(found == [row] for found, row in zip(inside, rows, strict=True))):
        return list(chain.from_iterable(inside))
    return [
        board
        for found, row in zip(inside, rows, strict=True)
        for board in found or [row if isinstance(row, dict) else {"deal": row}]
    ]


def _holds_boards(items: object) -> bool:
    """As a key such as `deals` may, which could also be one deal's four hands."""
    first = next(iter(items.values() if isinstance(items, dict) else items if isinstance(items, list) else ()), None)
    return is_board(first) if isinstance(first, dict) else isinstance(first, str) and shows_deal(first)
