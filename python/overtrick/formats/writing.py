"""Writing boards in any format."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any

from overtrick.model import Board, BridgeError, Deal
from overtrick.model.errors import quoted
from overtrick.model.seats import dealer_of_board, vulnerability_of_board

Boards = Iterable[Board | Deal | str] | Board | Deal | str
Writer = Callable[[Iterable[Board]], Iterable[str | bytes]]


def write(boards: Boards, target: str | os.PathLike[str] | IO[Any], *, format: str | None = None) -> None:
    """Write boards or deals to a path, an open file, or `"-"` for standard output.

    `format` is the path's suffix unless given: pbn, lin, vugraph, links, dup, bri, dge, dlm, csv, jsonl or txt.
    A path is replaced only once all is written.
    """
    from .atomic import write_whole

    chosen, writer = _writer(target, format)
    chunks = writer(numbered(boards, leave_pbn=chosen == "pbn"))
    if isinstance(target, (str, os.PathLike)):
        write_whole(target, map(_encoded, chunks))
    elif hasattr(target, "encoding"):
        target.writelines(chunk if isinstance(chunk, str) else chunk.decode("ascii") for chunk in chunks)
    elif hasattr(target, "writelines"):
        target.writelines(map(_encoded, chunks))
    else:
        raise BridgeError(f"{quoted(target)} is not a path or an open file")


def numbered(boards: Boards, *, leave_pbn: bool = False) -> Iterator[Board]:
    """Boards with no number take their place in the list, and bare deals that board's dealer and vulnerability."""
    several = isinstance(boards, Iterable) and not isinstance(boards, (Deal, str))
    for place, item in enumerate(boards if several else [boards], 1):  # type: ignore[arg-type]
        board = item if isinstance(item, Board) else Board(item)  # type: ignore[arg-type]
        if board.number is not None or (leave_pbn and board._origin):
            yield board
        elif board.dealer or board.vulnerable:
            yield board.replace(number=place)
        else:
            yield board.replace(number=place, dealer=dealer_of_board(place), vulnerable=vulnerability_of_board(place))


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
