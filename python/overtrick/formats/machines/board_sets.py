"""Boards as a dealing machine has them: each once, in one run, with the marks that are printed on the board."""

from __future__ import annotations

from collections.abc import Iterable

from overtrick.model import Board, Deal
from overtrick.model.seats import dealer_of_board, vulnerability_of_board

from ..losses import Losses, has_unusual_marks
from ..records.drafts import Draft


def standard_draft(line: int, number: int) -> Draft:
    return Draft(line, number=number, dealer=dealer_of_board(number), vulnerable=vulnerability_of_board(number))


def board_set(boards: Iterable[Board], kind: str, losses: Losses, first: int | None = None) -> list[Board]:
    """Each board once, however many tables played it, under the number that a machine will give it."""
    found: dict[tuple[int, Deal | None], None] = {}
    marked_otherwise = None
    for board in boards:
        found[board.number or 1, board.deal] = None
        marked_otherwise = marked_otherwise or (board.number if has_unusual_marks(board) else None)
    numbers = sorted(number for number, _ in found)
    start = first or min(numbers, default=1)
    if numbers != list(range(start, start + len(numbers))):
        cause = f"{kind} holds one run of boards{' from 1' * bool(first)}, so these become boards 1 to {len(found)}"
        losses.add(f"{cause}, with the dealer and vulnerability of their new numbers")
        return [Board(deal, number=number) for number, (_, deal) in enumerate(found, 1)]
    if marked_otherwise:
        losses.add(f"{kind} holds no dealer or vulnerability, so board {marked_otherwise} takes those of its number")
    return [Board(deal, number=number) for number, deal in sorted(found)]


def deals_by_number(boards: Iterable[Board]) -> dict[int, Deal]:
    return {board.number: board.deal for board in boards if board.number and board.deal}
