"""Boards on their way to and from the page, where each is a row of the JSON-lines format."""

from __future__ import annotations

import io
import json
from collections.abc import Iterable
from itertools import islice
from typing import Any

import msgspec

from overtrick.analysis.boards import marked
from overtrick.analysis.field import score_field
from overtrick.analysis.variations import Variation, without_variations
from overtrick.formats import read
from overtrick.formats.reading import boards_with_faults
from overtrick.formats.sources import Source, source_name
from overtrick.formats.writing import as_text, numbered
from overtrick.model import Board, BridgeError
from overtrick.model.wording import counted

MOST_BOARDS = 5000
MOST_WARNINGS = 20

Row = dict[str, Any]


class Opened(msgspec.Struct):
    """What a source held. Each row also has `lines`, the variations that were saved with it.

    `travellers` are found by a board's number and deal, with a space between them.
    """

    boards: list[Row]
    travellers: dict[str, object]
    warnings: list[str]


def open_boards(sources: Iterable[Source], strict: bool = False, encoding: str | None = None) -> Opened:
    names, found, warnings = list[str](), list[Board](), list[str]()
    for source in sources:
        names.append(source_name(source))
        found += islice(boards_with_faults(source, warnings.append, strict, encoding), MOST_BOARDS + 1 - len(found))
        if len(found) > MOST_BOARDS:
            raise BridgeError(f"{names[-1]}: more than {MOST_BOARDS:,} boards, which is the limit for exploring")
    boards = [marked(board) for board in numbered(found) if board.deal]
    if not boards:
        raise BridgeError(f"{', '.join(names)}: no board has a deal")
    if len(boards) < len(found):
        warnings.insert(0, f"left out {counted(len(found) - len(boards), 'record')} with no deal")
    rows = [_row(board, warnings) for board in boards]
    if len(warnings) > MOST_WARNINGS:
        warnings[MOST_WARNINGS:] = [f"and {len(warnings) - MOST_WARNINGS:,} more"]
    return Opened(rows, _travellers(boards), warnings)


def _travellers(boards: list[Board]) -> dict[str, object]:
    field = score_field(boards)
    return {
        f"{board.number} {board.deal}": {"scoring": scoring, "results": [result._asdict() for result in results]}
        for board, scoring, results, *_ in (field.travellers if field else ())
    }


def _row(board: Board, warnings: list[str]) -> Row:
    lines = ""
    try:
        bare, stored = without_variations(board)
        if stored:
            board, lines = bare, str(Variation(board))
    except BridgeError as error:
        warnings.append(f"board {board.number}: its variations are kept only as a comment: {error}")
    return {**json.loads(written([board], "jsonl")), "lines": lines}


def board_of(row: Row) -> Board:
    """With the row's `lines` in a comment."""
    record = {key: value for key, value in row.items() if key != "lines"}
    board = read(io.StringIO(json.dumps(record)), strict=True)[0]
    return Variation(board, row["lines"]).board if row.get("lines") else board


def written(boards: Iterable[Board], format: str) -> str:
    return as_text(boards, format)
