"""What happened at each table that played a board: the rows of PBN's ScoreTable, or a record for each table."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from overtrick.model import Board, BridgeError, Card, Contract, MalformedError, Seat
from overtrick.model.errors import quoted
from overtrick.model.seats import SEATS, vulnerability_of_board

from .pbn.tables import cells_of, columns_of, table_in
from .records.results import read_outcome, read_tricks
from .rows import north_south_score

SIDES = ("NS", "EW")

_AWARD = re.compile(r"(?:A|AVE?|AVG)([-+=]?)|%?A?([0-9]{1,3})%?", re.I)
_POINTS = re.compile(r"[-+]?[0-9]{0,4}0")
_FIGURE = re.compile(r"[-+]?[0-9]{1,6}(?:[.,][0-9]{1,9})?")


class Side(NamedTuple):
    """One pair's half of a result."""

    pair: str  # its number, or else its names; empty if the file has neither
    names: str
    score: int | None
    percentage: float | None = None  # a director's award, in place of a score
    imps: float | None = None  # likewise


class Table(NamedTuple):
    contract: Contract | None
    declarer: Seat | None
    lead: Card | None
    tricks: int | None
    sides: tuple[Side, Side]  # North-South and East-West


def has_traveller(board: Board) -> bool:
    return "\n" in table_in(board.tags, "ScoreTable")


def own_table(board: Board) -> Table | None:
    """The result that the record itself gives, if any."""
    score = _score(board, board.contract, board.declarer, board.tricks)
    if score is None:
        return None
    names = [" - ".join(sorted({board.players.get(Seat(seat), "") for seat in side} - {""})) for side in SIDES]
    sides = Side(names[0], names[0], score), Side(names[1], names[1], -score)
    return Table(board.contract, board.declarer, next(iter(board.play), None), board.tricks, sides)


def traveller_tables(board: Board, report: Callable[[str], None] = lambda fault: None) -> list[Table]:
    """The sound rows of the board's ScoreTable. What is wrong with any other goes to `report`."""
    header, *rows = table_in(board.tags, "ScoreTable").split("\n")
    columns, tables = columns_of(header), []
    for number, cells in enumerate(map(cells_of, rows), 1):
        try:
            if len(cells) != len(columns):
                raise MalformedError(f"it has {len(cells)} cells, but the header has {len(columns)}")
            tables.append(_table(board, dict(zip(columns, cells, strict=True))))
        except BridgeError as error:
            report(f"row {number} of the ScoreTable is not scored: {error}")
    return tables


def _table(board: Board, row: Mapping[str, str]) -> Table:
    written = [row.get("score_ns") or row.get("score", ""), row.get("score_ew", "")]
    scores = [int(text) if _POINTS.fullmatch(text) else None for text in written]
    try:
        contract, declarer, tricks = _outcome(row)
    except BridgeError:
        if not any(written) and not any(_awarded(row, side, "") != (None, None) for side in SIDES):
            raise
        contract = declarer = tricks = None  # scorers write a ruling, such as `Ave`, where the contract would be
    if not any(written):
        scores[0] = _score(board, contract, declarer, tricks)
    sides = []
    for side, text, ours, theirs in zip(SIDES, written, scores, scores[::-1], strict=True):
        score = -theirs if not text and ours is None and theirs is not None else ours
        award = _awarded(row, side, text) if score is None else (None, None)
        sides.append(Side(*_pair(row, side), score, *award))
    return Table(contract, declarer, _lead(row.get("lead", "")), tricks, (sides[0], sides[1]))


def _outcome(row: Mapping[str, str]) -> tuple[Contract | None, Seat | None, int | None]:
    if row.get("contract", "").upper() in ("", "NP"):  # not played
        return None, None, None
    contract, by, result = read_outcome(row["contract"])
    if contract.passed_out:
        return contract, None, None
    by, result = row.get("declarer", "").lstrip("^") or by, row.get("result") or result
    declarer = Seat(by) if by else None
    return contract, declarer, read_tricks(result, contract, declarer) if result else None


def _lead(text: str) -> Card | None:
    with suppress(BridgeError):  # players often enter only the suit
        return Card(text)
    return None


def _score(board: Board, contract: Contract | None, declarer: Seat | None, tricks: int | None) -> int | None:
    vulnerable = board.vulnerable or vulnerability_of_board(board.number or 1)
    return north_south_score(Board(vulnerable=vulnerable, contract=contract, declarer=declarer, tricks=tricks))


def _pair(row: Mapping[str, str], side: str) -> tuple[str, str]:
    number, names = row.get(f"pairid_{side.lower()}", ""), row.get(f"names_{side.lower()}", "")
    return (row.get("section", "") + number if number else names), names


def _awarded(row: Mapping[str, str], side: str, score: str) -> tuple[float | None, float | None]:
    """The percentage and IMPs of a pair that has no score: those of the row, or else of `60%` or `A+` as a score."""
    percentage, imps = (_figure(row.get(f"{name}_{side.lower()}", "")) for name in ("percentage", "imp"))
    if not score or percentage is not None:
        return percentage, imps
    award = _AWARD.fullmatch(score)
    if not award or not (score[0].isalpha() or "%" in score) or int(award[2] or 0) > 100:
        raise MalformedError(f"{quoted(score)} is not a score or an award")
    return float(award[2] or {"+": 60, "-": 40}.get(award[1], 50)), imps


def _figure(text: str) -> float | None:
    return float(text.replace(",", ".")) if _FIGURE.fullmatch(text) else None


def listed_names(board: Board) -> Iterator[tuple[str, str, str]]:
    """Each pair's number, direction and names, from the board's TotalScoreTable."""
    header, *rows = table_in(board.tags, "TotalScoreTable").split("\n")
    for cells in map(cells_of, rows):
        row = dict(zip(columns_of(header), cells, strict=False))
        if row.get("pairid") and row.get("names"):
            direction = re.sub("[^NSEW]", "", row.get("direction", "").upper())
            yield row.get("section", "") + row["pairid"], direction, row["names"]


def split_travellers(boards: Iterable[Board]) -> Iterator[Board]:
    """The boards, with a record for each row of a traveller. Both players of a pair get its names, or its number."""
    names: dict[tuple[str, str], str] = {}
    last = None
    for board in boards:
        for pair, direction, listed in listed_names(board):
            names[pair, direction] = names[pair, ""] = listed
        if not has_traveller(board):
            yield board
            continue
        traveller = board.number, table_in(board.tags, "ScoreTable")
        tables, last = traveller_tables(board) if traveller != last else [], traveller
        if own := own_table(board):  # it stands for the first row with its result, and keeps its calls and cards
            same = (table for table in tables if (*table[:2], table.tricks) == (*own[:2], own.tricks))
            if row := next(same, None):
                tables.remove(row)
            yield board.replace(tags={name: text for name, text in board.tags.items() if name.lower() != "scoretable"})
        yield from (_record(board, table, names) for table in tables)


def _record(board: Board, table: Table, names: Mapping[tuple[str, str], str]) -> Board:
    pairs = [
        side.names or names.get((side.pair, seats)) or names.get((side.pair, "")) or (side.pair and f"Pair {side.pair}")
        for seats, side in zip(SIDES, table.sides, strict=True)
    ]
    return as_played(board, table.contract, table.declarer, table.lead, table.tricks).replace(
        players={seat: pairs[seat.number % 2] for seat in SEATS},
        tags={name: text for name, text in board.tags.items() if name in ("Event", "Site", "Date", "Scoring")},
    )


def as_played(
    board: Board, contract: Contract | None, declarer: Seat | None, lead: Card | None, tricks: int | None
) -> Board:
    """The board at another table. A scorer's lead may be a card that the leader did not hold, and is then left out."""
    led = lead and declarer and board.deal and lead in board.deal[declarer.left]
    return Board(
        board.deal,
        number=board.number,
        dealer=board.dealer,
        vulnerable=board.vulnerable,
        contract=contract,
        declarer=declarer,
        play=[lead] if lead and led else (),
        tricks=tricks,
    )
