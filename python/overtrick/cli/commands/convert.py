"""`overtrick convert`."""

from itertools import chain
from typing import Annotated

from overtrick.formats import iter_boards

from ..options import FORMAT, OUTPUT, Encoding, Json, Strict
from ..output import tracked
from ..saving import announce, print_boards, save_boards


def convert(
    source: str,
    /,
    output: Annotated[str, OUTPUT] = "-",
    *,
    to: Annotated[str | None, FORMAT] = None,
    renumber: bool = False,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Convert a file of boards to another format.

    Parameters
    ----------
    source
        A file in any format, a handviewer link, or - for standard input.
    output
        The file to write, whose suffix gives the format, or - for standard output.
    to
        The format: pbn, lin, vugraph, links, dup, bri, dge, dlm, csv, jsonl or txt. Standard output gets pbn.
    renumber
        Write each deal once, as boards 1, 2, 3… with their standard dealer and vulnerability, and nothing else.
    """
    found = iter_boards(source, strict=strict, encoding=encoding)
    boards = chain([next(found)], found)  # a source that cannot be read stops here, before any output
    chosen = dict.fromkeys(board.deal for board in boards if board.deal) if renumber else boards
    if output == "-":
        print_boards(chosen, to, json)
    else:
        announce("Converted", save_boards(tracked(chosen, "Converting"), output, to), output, json)
