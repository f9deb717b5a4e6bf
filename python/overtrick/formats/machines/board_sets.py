"""Boards as a dealing machine has them: each once, in one run, with the marks that are printed on the board."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from overtrick.model import Board, Deal
from overtrick.model.seats import dealer_of_board, vulnerability_of_board

from ..records.drafts import Draft


def standard_draft(line: int, number: int) -> Draft:
    return Draft(line, number=number, dealer=dealer_of_board(number), vulnerable=vulnerability_of_board(number))


def board_set(boards: Iterable[Board], kind: str, first: int | None, report: Callable[[str], None]) -> list[Board]:
    """Each board once, however many tables played it, under the number that a machine will give it."""
    found: dict[tuple[int, Deal], None] = {}
    marked_otherwise = None
    for board in boards:
        if board.deal and board.deal.size == 13:
            found[board.number or 1, board.deal] = None
            marked_otherwise = marked_otherwise or (None if _has_standard_marks(board) else board.number)
        else:
            report(f"board {board.number} has no whole deal, so {kind} leaves it out")
    numbers = sorted(number for number, _ in found)
    start = first or min(numbers, default=1)
    if numbers != list(range(start, start + len(numbers))):
        cause = f"{kind} holds one run of boards{' from 1' * bool(first)}, so these become boards 1 to {len(found)}"
        report(f"{cause}, with the dealer and vulnerability of their new numbers")
        return [Board(deal, number=number) for number, (_, deal) in enumerate(found, 1)]
    if marked_otherwise:
        report(f"{kind} holds no dealer or vulnerability, so board {marked_otherwise} takes those of its number")
    return [Board(deal, number=number) for number, deal in sorted(found)]


def _has_standard_marks(board: Board) -> bool:
    number = board.number or 1
    return board.dealer in (None, dealer_of_board(number)) and board.vulnerable in (
        None,
        vulnerability_of_board(number),
    )


def deals_by_number(boards: Iterable[Board]) -> dict[int, Deal]:
    return {board.number: board.deal for board in boards if board.number and board.deal}
