"""`overtrick convert`."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Annotated

from overtrick.analysis.field_tables import with_travellers
from overtrick.formats import iter_boards
from overtrick.formats.joining import is_dealt, joined
from overtrick.formats.losses import Losses, Part
from overtrick.formats.rotation import Rotation
from overtrick.formats.sources import source_name
from overtrick.formats.travellers import split_travellers
from overtrick.formats.writing import numbered
from overtrick.model import Board, BridgeError, Deal
from overtrick.model.errors import quoted

from ..options import FORMAT, OUTPUT, Encoding, Json, OutputByPosition, Strict
from ..output import tracked
from ..saving import Output, one_output


def convert(
    source: str,
    target: OutputByPosition = None,
    /,
    *,
    output: Annotated[str | None, OUTPUT] = None,
    to: Annotated[str | None, FORMAT] = None,
    deals: str | None = None,
    renumber: bool = False,
    rotate: str | None = None,
    travellers: str | None = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Convert a file of boards to another format.

    Rotation moves the hands, dealer, vulnerability, names, double-dummy results and travellers together, but does not
    reword comments. A quarter turn also swaps the rooms of a match, so that every ranking stays as it was.

    JSON: with no output file, each board; otherwise how many `boards` were written, and the `output`.

    Parameters
    ----------
    source
        A file in any format, a handviewer link, or - for standard input.
    output
        The file to write, whose suffix gives the format. By default, or as -, it is standard output.
    to
        The format: pbn, lin, vugraph, links, dup, bri, dge, dlm, csv, jsonl or txt. Standard output gets pbn.
    deals
        A file of the deals, for a source that has only results. They are joined by board number.
    renumber
        Write each deal once, as boards 1, 2, 3… with their standard dealer and vulnerability, and nothing else.
    rotate
        Turn each board clockwise by 90, 180 or 270, or say who goes where: N:S, dealer:W, declarer:S.
    travellers
        split makes a record of each row of a traveller; add scores the records, and adds travellers and a ranking.
    """
    saved = Output(one_output(target, output), to, json=json, strict=strict)
    turn = None if rotate is None else Rotation(rotate)
    if travellers not in (None, "split", "add"):
        raise BridgeError(f"--travellers must be split or add, not {quoted(travellers)}")
    found = iter_boards(source, strict=strict, encoding=encoding)
    boards: Iterator[Board] = chain([next(found)], found)  # a source that cannot be read stops here, before any output
    if deals is not None:
        results = list(boards)
        if any(map(is_dealt, results)):
            raise BridgeError(f"{source_name(source)} has deals of its own, so --deals has nothing to add")
        dealt = list(numbered(iter_boards(deals, strict=strict, encoding=encoding)))
        boards = joined(dealt, results, saved.losses.add)
    if travellers:
        boards = split_travellers(boards, saved.losses) if travellers == "split" else with_travellers(list(boards))
    if renumber:
        boards = _each_deal_once(boards, saved.losses)
    if turn:
        boards = turn.turned(numbered(boards), saved.losses)
    chosen: Iterable[Board | Deal] = (board.deal for board in boards if board.deal) if renumber else boards
    saved.announce("Converted", saved.save(chosen if saved.is_printed else tracked(chosen, "Converting")))


def _each_deal_once(boards: Iterable[Board], losses: Losses) -> Iterator[Board]:
    seen, look_at = set[Deal](), losses.watch("--renumber keeps only the deals, and leaves out", [Part.MARKS], ())
    for board in numbered(boards):
        if board.deal is None:
            losses.add_board(board, "has no whole deal, so --renumber leaves it out")
            continue
        look_at(board)
        if board.deal not in seen:
            seen.add(board.deal)
            yield Board(board.deal, number=board.number, dealer=board.dealer, declarer=board.declarer)
