"""A board a row: CSV for spreadsheets and JSON lines for programs."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from overtrick.model import Board, BridgeError, MalformedError
from overtrick.model.errors import quoted
from overtrick.model.seats import SEATS
from overtrick.scoring import score

from ..decoding import Lines, printable
from ..records.drafts import Draft, board_number

VERSION = 1

_FIELDS = ("dealer", "vulnerable", "deal", "contract", "declarer")
_TAG_COLUMNS = ("Event", "Site", "Date", "Room")
_COLUMNS = (
    *("board", *_FIELDS, "tricks", "score_ns", "auction", "play"),
    *(seat.name.lower() for seat in SEATS),
    *(name.lower() for name in _TAG_COLUMNS),
    *("comments", "version"),
)
_FORMULA = r"'*\s*[-=+@]"


def _row(board: Board) -> dict[str, Any]:
    return {
        "version": VERSION,
        "board": board.number,
        **{name: None if (value := getattr(board, name)) is None else str(value) for name in _FIELDS},
        "tricks": board.tricks,
        "score_ns": north_south_score(board),
        "auction": list(board.auction or ()),
        "play": list(board.play),
    }


def north_south_score(board: Board) -> int | None:
    if board.contract and board.contract.passed_out:
        return 0
    if not (board.contract and board.declarer and board.vulnerable) or board.tricks is None:
        return None
    points = score(board.contract, tricks=board.tricks, vulnerable=board.vulnerable.includes(board.declarer))
    return points if board.declarer.side == "NS" else -points


def write_json_lines(boards: Iterable[Board]) -> Iterator[str]:
    for board in boards:
        texts = {name: dict(getattr(board, name)) for name in ("players", "notes", "tags")}
        yield json.dumps({**_row(board), **texts, "comments": board.comments}) + "\n"


def write_csv(boards: Iterable[Board]) -> Iterator[str]:
    yield "\ufeff" + _csv_line(_COLUMNS)  # without the mark, Excel does not read UTF-8
    for board in boards:
        row = _row(board)
        row.update(auction=" ".join(row["auction"]), play=" ".join(row["play"]))
        row.update({seat.name.lower(): board.players.get(seat) for seat in SEATS})
        row.update({name.lower(): board.tags.get(name) for name in _TAG_COLUMNS})
        row["comments"] = "\n".join(text for _, text in board.comments)
        yield _csv_line(_inert(row[column]) for column in _COLUMNS)


def _inert(cell: object) -> object:
    """A cell that a spreadsheet will not run as a formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return "'" + text if re.match(_FORMULA, text) else text


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


def _separator(header: str) -> str:
    return max(",;\t|", key=header.strip().count)


def _names(header: str) -> list[str]:
    return [name.strip().strip('"').lower() for name in header.split(_separator(header))]


def is_csv_header(line: str) -> bool:
    names = set(_names(line))
    return "deal" in names and len(names - {""}) > 1


def read_csv(lines: Lines) -> Iterator[Draft]:
    start, header = next((number, line) for number, line in lines if is_csv_header(line.strip()))
    separator, names = _separator(header), _names(header)
    rows = csv.reader((line + "\n" for _, line in lines), delimiter=separator, skipinitialspace=True)
    try:
        for cells in rows:
            row = {name: cell.strip() for name, cell in reversed(list(zip(names, cells, strict=False)))}
            if any(row.values()) and row.get("deal", "").lower() != "deal":
                yield _csv_draft(start + rows.line_num, row, len(names), cells)
    except csv.Error as error:
        raise MalformedError(f"line {start + rows.line_num}: {error}") from None


def _csv_draft(line: int, cells: dict[str, str], width: int, written: list[str]) -> Draft:
    if "deal" not in cells or any(map(str.strip, written[width:])):
        return Draft(line, faults=[(line, f"the row has {len(written)} cells, but the header has {width}")])
    row: dict[str, Any] = {name: cell[1:] if re.match("'" + _FORMULA, cell) else cell for name, cell in cells.items()}
    row["players"] = {seat: row.get(seat.name.lower()) for seat in SEATS}
    row["tags"] = {name: row.get(name.lower()) for name in _TAG_COLUMNS}
    return _draft(line, {**row, "notes": None, "comments": [[0, row.get("comments")]]})


def read_json_lines(lines: Lines) -> Iterator[Draft]:
    started = False
    for number, line in lines:
        started = started or line.lstrip().startswith("{")
        if started and line.strip():
            try:
                row = json.loads(line.rstrip(", "))
            except (ValueError, RecursionError):
                row = None
            if isinstance(row, dict):
                yield _draft(number, {name.lower(): value for name, value in row.items()})
            else:
                yield Draft(number, faults=[(number, f"{quoted(line)} is not a JSON object")])


def _text(value: object) -> str:
    if isinstance(value, (list, dict)):
        raise MalformedError("a list or object stands where text should be")
    return "" if value is None else printable(str(value)).strip()


def _words(value: object) -> list[str]:
    return list(map(_text, value)) if isinstance(value, list) else _text(value).split()


def _texts(value: object) -> dict[str, str]:
    if not isinstance(value, dict | None):
        raise MalformedError(f"{quoted(value)} stands where an object should be")
    return {key: _text(text) for key, text in (value or {}).items()}


def _draft(line: int, row: dict[str, Any]) -> Draft:
    if row.get("version") not in (None, "", VERSION, str(VERSION), f"{VERSION}.0"):
        raise MalformedError(f"line {line}: the format's version is {quoted(row['version'])}; this reads {VERSION}")
    draft = Draft(line)
    try:
        draft.number = board_number(_text(row.get("board")))
        for name in _FIELDS:
            setattr(draft, name, _text(row.get(name)))
        draft.calls, draft.cards = _words(row.get("auction")), _words(row.get("play"))
        draft.result = _text(row.get("tricks")).removesuffix(".0")
        _read_texts(draft, row)
    except BridgeError as error:
        draft.fault("row", error)
    return draft


def _read_texts(draft: Draft, row: dict[str, Any]) -> None:
    players = _texts(row.get("players"))
    draft.players = {seat: players.get(seat, "") for seat in SEATS}
    draft.notes = {int(at): note for at, note in _texts(row.get("notes")).items() if re.fullmatch("[0-9]{1,3}", at)}
    draft.tags = {name: text for name, text in _texts(row.get("tags")).items() if text and re.fullmatch(r"\w+", name)}
    comments = row.get("comments")
    for comment in comments if isinstance(comments, list) else [comments]:
        place, text = comment if isinstance(comment, list) and len(comment) == 2 else (0, comment)
        if _text(text):
            draft.comments.append((board_number(_text(place)) or 0, _text(text)))
