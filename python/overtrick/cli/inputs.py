"""The boards that a command's arguments name."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from overtrick.analysis.boards import marked
from overtrick.formats import iter_boards
from overtrick.formats.sources import is_content
from overtrick.formats.writing import numbered
from overtrick.model import Board, BridgeError, Seat, Vulnerability
from overtrick.model.board import what_is_dealt

_READ_AHEAD = 2000


def read_boards(arguments: Sequence[str], strict: bool, encoding: str | None) -> Iterator[Board]:
    """From files, links, `-` or a deal."""
    if not arguments:
        raise BridgeError("give a deal, a file, a link, or - for standard input")
    return iter_boards(list(sources(arguments)), strict=strict, encoding=encoding)


def sources(arguments: Sequence[str]) -> Sequence[str]:
    """The arguments, or the one deal that the shell split into them."""
    separate = any(os.path.exists(name) or "://" in name for name in arguments)  # noqa: PTH110
    return arguments if separate or not is_content(" ".join(arguments)) else [" ".join(arguments)]


def with_defaults(boards: Iterator[Board], dealer: str | None, vulnerable: str | None) -> Iterator[Board]:
    """Numbered boards, with the options' dealer and vulnerability where they give none, or else their number's."""
    seat, marks = dealer and Seat(dealer), vulnerable and Vulnerability(vulnerable)
    if seat or marks:
        boards = (board.replace(dealer=board.dealer or seat, vulnerable=board.vulnerable or marks) for board in boards)
    return (marked(board) if board.deal or board.auction else board for board in numbered(boards))


def with_total(
    boards: Iterator[Board], enough: Callable[[list[Board]], bool] = lambda boards: False
) -> tuple[Iterator[Board], int | None]:
    """The boards, and their number for a progress bar unless there are too many to wait for.

    Some board must have a deal, unless they are `enough` without.
    """
    first = list(islice(boards, _READ_AHEAD))
    if len(first) < _READ_AHEAD and not any(board.deal for board in first) and not enough(first):
        shown = next((board for board in first if board.hands), None)
        raise BridgeError("no board has a deal" + (f": board {shown.number} {what_is_dealt(shown)}" if shown else ""))
    return chain(first, boards), len(first) if len(first) < _READ_AHEAD else None
