"""Boards on their way to and from the page, where each is a row of the JSON-lines format."""

from __future__ import annotations

import io
import json
import re
from collections.abc import Sequence
from typing import Any

import msgspec

from overtrick.analysis.boards import marked
from overtrick.analysis.field import Traveller, score_field
from overtrick.formats import read
from overtrick.formats.joining import is_dealt
from overtrick.formats.sources import Source, source_name
from overtrick.formats.travellers import row_of_record
from overtrick.formats.writing import as_text, numbered
from overtrick.model import Board, BridgeError
from overtrick.model.wording import counted

from ..uploads import MOST_WARNINGS, boards_for_a_page

_NO_HAND = "-", "..."  # a hand that is not given, as a file and as the page write it

Row = dict[str, Any]


class Opened(msgspec.Struct):
    """What some sources held. Each of `links` is the part after the "#" of an address that the page made.

    `travellers` are found by a board's number and deal, with a space between them. `places` says for each board
    which of its traveller's results is the record's own.
    """

    boards: list[Row] = []
    travellers: dict[str, object] = {}
    places: list[int | None] = []
    warnings: list[str] = []
    links: list[str] = []


def open_boards(sources: Sequence[Source], strict: bool = False, encoding: str | None = None) -> Opened:
    names, warnings = ", ".join(map(source_name, sources)), list[str]()
    found = boards_for_a_page(sources, warnings.append, strict, encoding)
    boards = [marked(board) for board in numbered(found) if is_dealt(board)]
    if not boards:
        raise BridgeError(f"{names}: no board has a deal")
    if len(boards) < len(found):
        warnings.insert(0, f"left out {counted(len(found) - len(boards), 'record')} with no deal")
    rows = list(map(json.loads, as_text(boards, "jsonl").splitlines()))
    for row in rows:
        row["deal"] = row["deal"].replace(*_NO_HAND)
    if len(warnings) > MOST_WARNINGS:
        warnings[MOST_WARNINGS:] = [f"and {len(warnings) - MOST_WARNINGS:,} more"]
    travellers = _travellers(boards)
    scored = {key: _traveller_row(traveller) for key, traveller in travellers.items()}
    places = [
        row_of_record(board, travellers[key].rows) if (key := _key(board)) in scored and board.contract else None
        for board in boards
    ]
    return Opened(rows, scored, places, warnings)


def _key(board: Board) -> str:
    return f"{board.number} {board.deal}"


def _travellers(boards: list[Board]) -> dict[str, Traveller]:
    field = score_field(boards)
    if field is None:
        return {}
    found = {_key(traveller.board): traveller for traveller in field.travellers}
    # A record that was turned round the table needs its traveller turned too.
    others = {_key(board): board for board in boards if board.contract and _key(board) not in found}
    return found | {key: turned for key, board in others.items() if (turned := field.traveller(board))}


def _traveller_row(traveller: Traveller) -> object:
    results = [
        {
            **result._asdict(),
            "scores": [None if side.awarded else side.score for side in row.sides],
            "standings": [side.pair.label for side in row.sides],
        }
        for result, row in zip(traveller.results, traveller.rows, strict=True)
    ]
    return {"scoring": traveller.scoring, "size": traveller.field_size, "results": results}


def board_of(row: Row) -> Board:
    hands = [_NO_HAND[0] if hand == _NO_HAND[1] else hand for hand in re.split("([: ])", str(row.get("deal", "")))]
    return read(io.StringIO(json.dumps({**row, "deal": "".join(hands)})), strict=True)[0]
