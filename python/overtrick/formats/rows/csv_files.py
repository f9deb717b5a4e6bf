"""CSV, as spreadsheets write and read it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator

from overtrick.model import Board, MalformedError
from overtrick.model.seats import SEATS
from overtrick.model.traveller_text import row_cells, scoring_tag
from overtrick.scoring.boards import scored

from ..decoding import Lines, Rereadable, printable
from ..limits import LONGEST_RECORD, LimitError
from ..records.drafts import Draft
from ..signs import CSV, DEAL_LIST, MACHINE_ROW, REMARK, shows_deal
from ..unread import Unread, format_of_boards
from .columns import HOLDING_FIELDS, SEAT_FIELDS, field_of, headings_of, is_header, separator_of
from .fields import OWN_ROW_FIELDS, TEXT_FIELDS, RowReader, row_of

TAG_COLUMNS = ("Event", "Site", "Date", "Room")
_COLUMNS = (
    *("board", *TEXT_FIELDS, "tricks", "score_ns", "auction", "play", *SEAT_FIELDS),
    *(name.lower() for name in TAG_COLUMNS),
    *("comments", "version", "scoring", "claimed", "strain", "leader"),
    *(field for field in OWN_ROW_FIELDS if field != "score_ns"),
)
_FORMULA = re.compile(r"'*\s*[-=+@]")


def write_csv(boards: Iterable[Board]) -> Iterator[str]:
    yield "\ufeff" + _line(_COLUMNS)  # without the mark, Excel does not read UTF-8
    for board in boards:
        row = row_of(board)
        row.update(auction=" ".join(row["auction"]), play=" ".join(row["play"]))
        row.update({seat.name.lower(): board.players.get(seat) for seat in SEATS})
        row.update({name.lower(): board.tags.get(name) for name in TAG_COLUMNS})
        row["comments"] = "\n".join(text for _, text in board.comments)
        row["scoring"] = scoring_tag(board.tags, board.traveller)
        row = {column: _inert(cell) for column, cell in row.items()} | _own_row(board)
        yield _line(map(row.get, _COLUMNS))


def _own_row(board: Board) -> dict[str, object]:
    if not (board.traveller and len(board.traveller.rows) == 1):
        return {}
    cells = row_cells(scored(board, board.traveller.rows[0]))
    own = {field: cells[column] for field, column in OWN_ROW_FIELDS.items()}
    return {field: _inert(text) if field.startswith("pair") else text for field, text in own.items()}


def _inert(cell: object) -> object:
    """A cell that a spreadsheet will not run as a formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return "'" + text if _FORMULA.match(text) else text


def _as_typed(cell: str) -> str:
    text = cell.strip()
    return text[1:] if text.startswith("'") and _FORMULA.match(text, 1) else text


def _line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


def read_csv(lines: Lines) -> Iterator[Draft]:
    """Each header holds until the next, since files get joined."""
    unread, reader, sheet, rest = Unread(CSV), RowReader("column"), None, Rereadable(lines)
    for number, line in rest:
        if sheet is None and MACHINE_ROW.match(line):
            sheet = _Sheet(separator_of(line).join([*HOLDING_FIELDS, "board", "dealer/vulnerable"]))
        if is_header(line):
            yield from reader.finish()
            yield from unread.drafts()
            sheet = _Sheet(line)
        elif sheet is None or sheet.is_foreign(line):
            unread.add(number, line)
        else:
            yield from unread.drafts()
            cells, closed = sheet.cells(number, line, rest)
            if not closed:
                yield Draft.aside(number, "a quote opens and never closes, so the row ends with its line")
            yield from sheet.drafts(number, cells, reader)
    yield from reader.finish()
    yield from unread.drafts()


class _Sheet:
    def __init__(self, header: str) -> None:
        self._separator = separator_of(header)
        self._headings = [heading or f"number {at}" for at, heading in enumerate(headings_of(header), 1)]
        fields = list(map(field_of, self._headings))
        self._searched_to = 0  # the lines before this one are known to close no quote
        self._deal_at = next((fields.index(name) for name in ("deal", "north", "north_spades") if name in fields), 0)

    def is_foreign(self, line: str) -> bool:
        """Whether a line is a remark, or in another format."""
        if self._separator not in line:
            return bool(REMARK.match(line)) or line.lstrip().startswith("[")
        return line.lstrip()[:1] not in '0123456789"' and format_of_boards(line) not in ("", DEAL_LIST, CSV)

    def cells(self, number: int, line: str, rest: Rereadable) -> tuple[list[str], bool]:
        """A row's cells, and whether its quotes close before the next row. If not, it is one line long."""
        taken, closed = list[tuple[int, str]](), True

        def feed() -> Iterator[str]:
            nonlocal closed
            size = len(line)
            yield line + "\n"
            for later in rest if number >= self._searched_to else ():
                taken.append(later)
                if self._is_row(later[1]):
                    break
                if (size := size + len(later[1]) + 1) > LONGEST_RECORD:
                    raise LimitError(number, "the record", LONGEST_RECORD)
                yield later[1] + "\n"
            closed = False

        try:
            cells = next(csv.reader(feed(), delimiter=self._separator, skipinitialspace=True), [])
        except csv.Error as error:
            raise MalformedError(f"line {number}: {error}") from None
        if not closed:
            self._searched_to = taken[-1][0] if taken else self._searched_to
            rest.give_back(taken)
            cells = [cell.strip().strip('"') for cell in line.split(self._separator)]
        return cells, closed

    def _is_row(self, line: str) -> bool:
        cells = line.split(self._separator)[self._deal_at :]
        return self._separator in line and shows_deal(" ".join(cells).replace('"', ""))

    def drafts(self, number: int, cells: list[str], reader: RowReader) -> Iterator[Draft]:
        width = len(self._headings)
        if not any(map(str.strip, cells)):
            return
        if len(cells) <= self._deal_at or any(map(str.strip, cells[width:])):
            yield Draft(number, faults=[(number, f"the row has {len(cells)} cells, but the header has {width}")])
        else:
            yield from reader.drafts(number, zip(self._headings, map(_as_typed, cells), strict=False))
