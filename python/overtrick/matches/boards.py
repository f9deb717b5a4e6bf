"""The boards of a match."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator

from overtrick.dealing import generate
from overtrick.model import Board, BridgeWarning
from overtrick.model.seats import dealer_of_board, vulnerability_of_board

BOARDS, MOST_BOARDS = 16, 100_000


def dealt(seed: int, start: int, count: int) -> list[Board]:
    return list(distinct(map(Board, generate(count, seed=seed, start=start - 1, threads=1)), start))


def distinct(boards: Iterable[Board], start: int = 1) -> Iterator[Board]:
    """Each whole deal once, however many tables played it, with the number and marks that it lacks."""
    seen = set()
    for place, board in enumerate(boards, start):
        number = board.number or place
        dealer, vulnerable = board.dealer or dealer_of_board(number), board.vulnerable or vulnerability_of_board(number)
        bare = Board(board.deal, number=number, dealer=dealer, vulnerable=vulnerable)
        if board.deal is None or board.deal.size < 13:
            warnings.warn(f"board {number} has no whole deal, and is left out", BridgeWarning, stacklevel=1)
        elif bare not in seen:
            seen.add(bare)
            yield bare
