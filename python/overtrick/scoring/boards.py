"""The score of a record, and of each row of its traveller."""

from __future__ import annotations

from overtrick.model import Board, Contract, Seat, Vulnerability
from overtrick.model.seats import vulnerability_of_board
from overtrick.model.travellers import SIDES, Pair, Row, Side

from .points import points, score


def north_south_score(board: Board) -> int | None:
    """What the record's contract and tricks are worth, whatever a director made of them."""
    return _score(board, board.contract, board.declarer, board.tricks, board.vulnerable)


def table_score(board: Board) -> int | None:
    """North-South's score as it counted: that of the record's own row, if it has one."""
    return (
        rows_of(board)[0].ns.score if board.traveller and len(board.traveller.rows) == 1 else north_south_score(board)
    )


def _score(
    board: Board, contract: Contract | None, declarer: Seat | None, tricks: int | None, vulnerable: Vulnerability | None
) -> int | None:
    """North-South's, by the table from before 1987 if the board was scored by that."""
    if contract and contract.passed_out:
        return 0
    if not (contract and declarer and vulnerable) or tricks is None:
        return None
    risk = vulnerable.includes(declarer)
    total = score(contract, tricks, risk)
    if "oldmp" in board.tags.get("Scoring", "").lower():
        now, then = points(contract, tricks, risk), points(contract, tricks, risk, old_penalties=True)
        total += then.doubled - now.doubled + now.undertricks - then.undertricks
    return total if declarer.side == "NS" else -total


def own_row(board: Board) -> Row:
    """The record's own result, with its players' names for the pairs."""
    names = (" - ".join(sorted({board.players.get(Seat(seat), "") for seat in side} - {""})) for side in SIDES)
    ns, ew = (Side(Pair(names=both)) for both in names)
    return scored(board, Row(ns, ew, board.contract, board.declarer, next(iter(board.play), None), board.tricks))


def rows_of(board: Board) -> tuple[Row, ...]:
    """The traveller's rows, or else the record's own if it has a result, with every score filled in."""
    if board.traveller and board.traveller.rows:
        rows = tuple(scored(board, row) for row in board.traveller.rows)
        if len(rows) == 1 and not any(side.pair.known_by for side in rows[0].sides):
            return (rows[0].with_pairs(side.pair for side in own_row(board).sides),)
        return rows
    return (row,) if board.contract and (row := own_row(board)).has_result else ()


def scored(board: Board, row: Row) -> Row:
    """A side with no score and no award has the opposite of the other's score, or else that of the contract."""
    ours, theirs = row.ns.score, row.ew.score
    if ours is None and theirs is None:
        vulnerable = board.vulnerable or vulnerability_of_board(board.number or 1)
        ours = _score(board, row.contract, row.declarer, row.tricks, vulnerable)
    ours = -theirs if ours is None and theirs is not None else ours
    theirs = -ours if theirs is None and ours is not None else theirs
    ns, ew = (
        side if side.awarded else side._replace(score=total) for side, total in ((row.ns, ours), (row.ew, theirs))
    )
    return row._replace(ns=ns, ew=ew)
