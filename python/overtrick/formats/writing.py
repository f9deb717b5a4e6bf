"""Writing boards in any format."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Iterator
from typing import IO, TYPE_CHECKING, Any

from overtrick.model import Board, BridgeError, Deal
from overtrick.model.errors import quoted
from overtrick.model.seats import dealer_of_board, vulnerability_of_board
from overtrick.model.values import truth

if TYPE_CHECKING:
    from .losses import Losses

Boards = Iterable[Board | Deal | str] | Board | Deal | str
Target = str | os.PathLike[str] | IO[Any]

_SPOOLED = 1 << 24  # bytes that wait in memory; more wait on disk


def write(boards: Boards, target: Target, *, format: str | None = None, strict: bool = False) -> None:
    """Write boards or deals to a path, an open file, or `"-"` for standard output.

    `format` is the path's suffix unless given: pbn, lin, vugraph, links, dup, bri, dge, dlm, csv, jsonl or txt. One
    `BridgeWarning` names all that the format leaves out; with `strict` it is an error, and nothing is written. A path
    is replaced only once all is written, and never if it is read-only or there is no board to put in it. A file that
    this program has read is first copied to `NAME.bak`.

    A board with no number gets its place in the list, and a bare deal that board's dealer and vulnerability too.

    >>> ot.write(ot.generate(1, seed=1), "-", format="txt")
    N:...
    """
    from .losses import Losses  # the writers are loaded on first use

    write_counted(boards, target, format, Losses(truth(strict, "strict")))


def as_text(boards: Boards, format: str) -> str:
    """For an export from something that stays as it is, so that what the format leaves out is not lost."""
    from .losses import Losses

    write_counted(boards, text := io.StringIO(), format, Losses(report=lambda loss: None))
    return text.getvalue()


def write_counted(boards: Boards, target: Target, format: str | None, losses: Losses) -> int:
    """`write`, giving the number of boards that went in."""
    from .atomic import is_standard_output, write_whole
    from .writers import WRITERS, writer_for

    if not (isinstance(target, (str, os.PathLike)) or hasattr(target, "writelines")):
        raise BridgeError(f"{quoted(target)} is not a path or an open file; give the boards first, and then the file")
    writer, count = writer_for(target, format), 0
    is_file = isinstance(target, (str, os.PathLike)) and os.path.isfile(target) and not is_standard_output(target)  # noqa: PTH113

    def passing() -> Iterator[Board]:
        nonlocal count
        for board in writer.held(numbered(boards, leave_pbn=writer is WRITERS["pbn"]), losses):
            count += 1
            yield board
        if not count and (str(losses) or is_file):
            raise BridgeError(f"nothing is written, as {str(losses) or 'there are no boards'}")

    def chunks() -> Iterator[bytes]:
        for chunk in writer.write(passing()):
            yield chunk.encode("utf-8", "replace") if isinstance(chunk, str) else chunk
        losses.settle()

    content = _all_or_nothing(chunks()) if losses.strict and not is_file else chunks()
    if isinstance(target, (str, os.PathLike)):
        write_whole(target, content)
    else:
        target.writelines((chunk.decode() for chunk in content) if hasattr(target, "encoding") else content)
    return count


def _all_or_nothing(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """A stream cannot take back what it was given."""
    from tempfile import SpooledTemporaryFile

    with SpooledTemporaryFile(_SPOOLED) as waiting:
        for chunk in chunks:
            waiting.write(chunk)
        waiting.seek(0)
        yield from waiting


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
