"""`overtrick solve`."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Annotated

from rich.console import Group

from overtrick import formats
from overtrick.analysis.boards import par_of
from overtrick.formats.losses import warn
from overtrick.model import Board, BridgeError, TrickTable
from overtrick.model.board import what_is_dealt
from overtrick.scoring import Par
from overtrick.solver.stream import solve_stream

from ..display import diagrams
from ..inputs import read_boards, with_defaults, with_total
from ..options import OUTPUT, Encoding, Json, Memory, Strict, Threads, in_bytes
from ..output import console, print_json, tracked
from ..saving import Output, pbn_output

Solved = tuple[Board, TrickTable | None]


def solve(
    *source: str,
    dealer: str | None = None,
    vulnerable: str | None = None,
    output: Annotated[str | None, OUTPUT] = None,
    threads: Threads = None,
    memory: Memory = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Find the double-dummy table and par of each board.

    A board with no dealer or vulnerability takes those given here, or else those marked on a board of its number.

    JSON: `board`, `deal`, `dealer` and `vulnerable`; the `table`, by declarer and strain; and `par`, with North-South's
    `score` and its `contracts`, or null for an ending.

    Parameters
    ----------
    source
        A deal, files of boards in any format, a handviewer link, or - for standard input.
    dealer
        The dealer of boards that give none; by default, the one marked on a board of that number.
    vulnerable
        None, NS, EW or All, for boards that give none; by default, as marked on a board of that number.
    output
        A PBN file to write, with the results added to each board; - for standard output.
    """
    saved = None if output is None else pbn_output(output)
    if saved and saved.is_printed and json:
        raise BridgeError("--output - and --json cannot share standard output")
    boards, total = with_total(with_defaults(read_boards(source, strict, encoding), dealer, vulnerable))
    stream = solve_stream(boards, lambda board: board.deal, threads=threads, memory=in_bytes(memory))
    with closing(stream), closing(tracked(stream, "Solving", total)) as solved:
        if saved:
            _write(solved, saved, json)
            return
        for board, table in solved:
            if table:
                (_print_record if json else _print_board)(board, table)
            else:
                warn(f"board {board.number} {what_is_dealt(board)}, so it is not solved")


def _write(solved: Iterable[Solved], saved: Output, json: bool) -> None:
    count = 0

    def with_results() -> Iterator[Board]:
        nonlocal count
        for board, table in solved:
            count += table is not None
            if table and json:
                _print_record(board, table)
            yield formats.with_solution(board, table) if table else board

    saved.save(with_results())
    if not json:
        saved.announce("Solved", count)


def solution_record(board: Board, table: TrickTable, par: Par | None) -> dict[str, object]:
    return {
        "board": board.number,
        "deal": str(board.deal),
        "dealer": board.dealer,
        "vulnerable": board.vulnerable,
        "table": table.to_dict(),
        "par": par and {"score": par.score, "contracts": list(map(str, par.contracts))},
    }


def _print_record(board: Board, table: TrickTable) -> None:
    print_json(solution_record(board, table, par_of(board, table)))


def _print_board(board: Board, table: TrickTable) -> None:
    assert board.deal
    results, par = ["", str(table), ""], par_of(board, table)
    if par and par.contracts:
        results += [f"Par: NS {par.score:+}", *(contract.symbol for contract in par.contracts)]
    elif par:
        results.append("Par: passed out")
    body = diagrams.side_by_side(diagrams.diagram(board.deal), diagrams.lines("\n".join(results)))
    console.print(Group(diagrams.board_title(board), body, ""))
