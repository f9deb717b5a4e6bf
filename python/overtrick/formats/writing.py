"""Writing boards in any format."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any

from overtrick.model import Board, BridgeError, BridgeWarning, Deal
from overtrick.model.errors import quoted
from overtrick.model.seats import dealer_of_board, vulnerability_of_board

Boards = Iterable[Board | Deal | str] | Board | Deal | str
Target = str | os.PathLike[str] | IO[Any]
Writer = Callable[[Iterable[Board]], Iterable[str | bytes]]
Report = Callable[[str], None]

_MACHINES = {"dup": None, "dlm": None, "bri": 1, "dge": 1}  # the number that a set must start from, if any


def write(boards: Boards, target: Target, *, format: str | None = None) -> None:
    """Write boards or deals to a path, an open file, or `"-"` for standard output.

    `format` is the path's suffix unless given: pbn, lin, vugraph, links, dup, bri, dge, dlm, csv, jsonl or txt.
    A path is replaced only once all is written. A board that the format cannot hold gives a `BridgeWarning`.
    """
    write_counted(boards, target, format)


def warn(loss: str) -> None:
    warnings.warn(loss, BridgeWarning, stacklevel=2)


def write_counted(
    boards: Boards, target: Target, format: str | None, report: Report = warn, kept: Report | None = None
) -> int:
    """`write`, giving the number of boards that went in. `report` hears of any loss; `kept` is `write_whole`'s."""
    from .atomic import write_whole

    chosen, writer = _writer(target, format)
    count = 0

    def passing() -> Iterator[Board]:
        nonlocal count
        for board in _held_by(chosen, numbered(boards, leave_pbn=chosen == "pbn"), report):
            count += 1
            yield board

    chunks = writer(passing())
    if isinstance(target, (str, os.PathLike)):
        write_whole(target, map(_encoded, chunks), kept)
    elif hasattr(target, "encoding"):
        target.writelines(chunk if isinstance(chunk, str) else chunk.decode("ascii") for chunk in chunks)
    elif hasattr(target, "writelines"):
        target.writelines(map(_encoded, chunks))
    else:
        raise BridgeError(f"{quoted(target)} is not a path or an open file")
    return count


def numbered(boards: Boards, *, leave_pbn: bool = False) -> Iterator[Board]:
    """Boards with no number take their place in the list, and bare deals that board's dealer and vulnerability."""
    several = isinstance(boards, Iterable) and not (isinstance(boards, (Deal, str)) or hasattr(boards, "to_pbn"))
    for place, item in enumerate(boards if several else [boards], 1):  # type: ignore[arg-type]
        board = item if isinstance(item, Board) else Board(item)  # type: ignore[arg-type]
        if board.number is not None or (leave_pbn and board._origin):
            yield board
        elif board.dealer or board.vulnerable:
            yield board.replace(number=place)
        else:
            yield board.replace(number=place, dealer=dealer_of_board(place), vulnerable=vulnerability_of_board(place))


def _held_by(format: str, boards: Iterator[Board], report: Report) -> Iterator[Board]:
    """The boards that the format has room for."""
    from .machines.board_sets import board_set

    if format in _MACHINES:
        yield from board_set(boards, format.upper(), _MACHINES[format], report)
        return
    for board in boards:
        if board.deal or format != "txt":
            yield board
        else:
            report(f"board {board.number} has no deal, so a list of deals leaves it out")


def _encoded(chunk: str | bytes) -> bytes:
    return chunk.encode("utf-8", "replace") if isinstance(chunk, str) else chunk


def _writer(target: object, format: str | None) -> tuple[str, Writer]:
    from . import deal_lists
    from .lin import links
    from .lin import writer as lin_writer
    from .machines import dlm, fixed_size
    from .pbn import writer as pbn_writer
    from .rows import csv_files, json_files

    writers: dict[str, Writer] = {
        "pbn": pbn_writer.write_pbn,
        "lin": lin_writer.write_lin,
        "vugraph": lin_writer.write_vugraph,
        "links": links.write_links,
        "dup": fixed_size.write_dup,
        "bri": fixed_size.write_bri,
        "dge": fixed_size.write_dge,
        "dlm": dlm.write_dlm,
        "csv": csv_files.write_csv,
        "jsonl": json_files.write_json_lines,
        "txt": deal_lists.write_deal_list,
    }
    name = str(target if isinstance(target, (str, os.PathLike)) else getattr(target, "name", "the stream"))
    chosen = str(format or name.rpartition(".")[2]).lower().lstrip(".")
    if chosen not in writers:
        cause = f"{quoted(format)} is not a format" if format else f"{quoted(name, 200)} has no suffix of a format"
        raise BridgeError(f"{cause} that can be written; expected {', '.join(writers)}")
    return chosen, writers[chosen]
