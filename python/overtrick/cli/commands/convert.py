"""`overtrick convert`."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Annotated

from overtrick.analysis.field_tables import with_travellers
from overtrick.formats import iter_boards
from overtrick.formats.rotation import Rotation
from overtrick.formats.travellers import split_travellers
from overtrick.formats.writing import Report, numbered, warn, write_counted
from overtrick.model import Board, BridgeError, Deal
from overtrick.model.errors import quoted

from ..options import FORMAT, OUTPUT, Encoding, Json, OutputByPosition, Strict
from ..output import tracked
from ..saving import announce, one_output, print_boards, refuse, safeguard


def convert(
    source: str,
    target: OutputByPosition = None,
    /,
    *,
    output: Annotated[str | None, OUTPUT] = None,
    to: Annotated[str | None, FORMAT] = None,
    renumber: bool = False,
    rotate: str | None = None,
    travellers: str | None = None,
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
        The file to write, whose suffix gives the format. By default, or as -, it is standard output.
    to
        The format: pbn, lin, vugraph, links, dup, bri, dge, dlm, csv, jsonl or txt. Standard output gets pbn.
    renumber
        Write each deal once, as boards 1, 2, 3… with their standard dealer and vulnerability, and nothing else.
    rotate
        Turn each board clockwise by 90, 180 or 270, or say who goes where: N:S, dealer:W, declarer:S.
    travellers
        split makes a record of each row of a ScoreTable; add scores the records, and adds ScoreTables and a ranking.
    """
    path, report = one_output(target, output), refuse if strict else warn
    turn = None if rotate is None else Rotation(rotate)
    if travellers not in (None, "split", "add"):
        raise BridgeError(f"--travellers must be split or add, not {quoted(travellers)}")
    kept = None if path in (None, "-") else safeguard(str(path), [source], encoding, by_position=target is not None)
    found = iter_boards(source, strict=strict, encoding=encoding)
    boards: Iterator[Board] = chain([next(found)], found)  # a source that cannot be read stops here, before any output
    if travellers:
        boards = split_travellers(boards) if travellers == "split" else with_travellers(list(boards))
    if renumber:
        boards = _each_deal_once(boards, report)
    elif (to or (path or "").rpartition(".")[2]).lower() in ("lin", "vugraph", "links", "csv"):
        boards = _minding_travellers(boards)
    if turn:
        boards = turn.turned(numbered(boards), lambda lost: report(f"turning the boards leaves out {lost}"))
    chosen: Iterable[Board | Deal] = (board.deal for board in boards if board.deal) if renumber else boards
    if path is None or path == "-":
        print_boards(chosen, to, json, report)
    else:
        announce("Converted", write_counted(tracked(chosen, "Converting"), path, to, report, kept), path, json)


def _minding_travellers(boards: Iterator[Board]) -> Iterator[Board]:
    for board in boards:
        yield board
        if board.traveller and len(board.traveller.rows) > 1:
            warn("this format has no place for travellers; --travellers split makes a record of each result")
            yield from boards


def _each_deal_once(boards: Iterable[Board], report: Report) -> Iterator[Board]:
    seen = set[Deal]()
    for board in numbered(boards):
        if board.deal is None:
            report(f"board {board.number} has no deal, so --renumber leaves it out")
        elif board.deal not in seen:
            seen.add(board.deal)
            yield board
