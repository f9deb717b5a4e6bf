"""`overtrick deal`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import Annotated

from cyclopts import Parameter
from rich.console import Group

from overtrick import formats
from overtrick.dealing.dealer import Dealer
from overtrick.dealing.generating import MOST_DEALS, Deals, described
from overtrick.model import Board, BridgeError, Seat, Vulnerability
from overtrick.model.errors import quoted
from overtrick.model.seats import dealer_of_board, vulnerability_of_board
from overtrick.model.values import whole_number

from .. import simulation
from ..constraint_options import EastWest, North, NorthSouth, OtherSeat, Where
from ..display import diagrams
from ..options import COUNT, FORMAT, OUTPUT, Json, Memory, Threads, in_bytes
from ..output import console, tracked
from ..saving import announce, print_boards, save_boards

DEALS_TO_SOLVE = 200
MOST_TO_SOLVE = 1_000_000


def deal(
    *words: Annotated[str, Parameter(name="[COUNT] [CONTRACT...]")],
    count: Annotated[int | None, Parameter(name=COUNT)] = None,
    north: North = None,
    east: OtherSeat = None,
    south: OtherSeat = None,
    west: OtherSeat = None,
    north_south: NorthSouth = None,
    east_west: EastWest = None,
    where: Where = None,
    seed: int | None = None,
    dealer: str | None = None,
    vulnerable: str | None = None,
    output: Annotated[str | None, OUTPUT] = None,
    to: Annotated[str | None, FORMAT] = None,
    solve: bool = False,
    threads: Threads = None,
    memory: Memory = None,
    json: Json = False,
) -> None:
    """Deal hands that meet constraints.

    Parameters
    ----------
    words
        How many deals; then, with --solve, contracts such as 3NT:S or 4SX:EW. By default, the games.
    count
        How many deals: 1, or 200 with --solve.
    seed
        Gives the same deals every time. Without it they come from the system's secure randomness.
    dealer
        The dealer of every board; by default, the one marked on a board of that number.
    vulnerable
        None, NS, EW or All; by default, as marked on a board of that number, or None with --solve.
    output
        A file for the deals, whose suffix gives the format, or - for standard output.
    to
        The format: pbn, lin, vugraph, links, dup, bri, dge, dlm, csv, jsonl or txt. A pipe gets txt, a deal a line.
    solve
        Say how often each contract makes double dummy, instead of showing the deals: --solve 3NT:S 4H:N.
    """
    count, contracts = _count_and_contracts(words, count, solve)
    _check_output(output, to, solve)
    first_call = None if dealer is None else Seat(dealer)
    marks = Vulnerability(vulnerable) if vulnerable is not None else Vulnerability.NONE if solve else None
    only_east_west = any((east, west, east_west)) and not any((north, south, north_south))
    aims = simulation.read_aims(contracts, side="EW" if only_east_west else "NS")
    source = Dealer(described(north, east, south, west, north_south, east_west, where), seed, threads)
    if not solve:
        _show(_boards(map(Deals, source.batches(count)), first_call, marks), count, output, to, json)
        return
    deals = Deals(source.deal(0, count))
    if output is not None:
        formats.write(_boards([deals], first_call, marks), output, format=to)
    tallies = simulation.simulate(deals, aims, marks or Vulnerability.NONE, threads, in_bytes(memory))
    (simulation.print_records if json else simulation.print_table)(tallies)


def _count_and_contracts(words: Sequence[str], count: int | None, solve: bool) -> tuple[int, list[str]]:
    numbers = [word for word in words if word.isdecimal() and len(word) < 20]
    contracts = [word for word in words if word not in numbers]
    if contracts and not solve:
        raise BridgeError(
            f"{quoted(contracts[0])} is not a number of deals; put constraints in quotes, and contracts after --solve"
        )
    if len(numbers) + (count is not None) > 1:
        raise BridgeError("the number of deals is given twice; put constraints in quotes")
    wanted = int(numbers[0]) if numbers else count
    if solve:
        wanted = DEALS_TO_SOLVE if wanted is None else wanted
        return whole_number(wanted, "the number of deals to solve", 2, MOST_TO_SOLVE), contracts
    return whole_number(1 if wanted is None else wanted, "the number of deals", 1, MOST_DEALS), contracts


def _check_output(output: str | None, to: str | None, solve: bool) -> None:
    if solve and (output == "-" or (to and output is None)):
        raise BridgeError("--solve prints its tallies on standard output; give --output a file for the deals")


def _boards(batches: Iterable[Deals], dealer: Seat | None, vulnerable: Vulnerability | None) -> Iterator[Board]:
    for number, dealt in enumerate((dealt for batch in batches for dealt in batch), 1):
        marks = vulnerable or vulnerability_of_board(number)
        yield Board(dealt, number=number, dealer=dealer or dealer_of_board(number), vulnerable=marks)


def _show(boards: Iterator[Board], count: int, output: str | None, to: str | None, json: bool) -> None:
    if output is not None and output != "-":
        with closing(tracked(boards, "Dealing", count)) as dealt:
            save_boards(dealt, output, to)
        announce("Dealt", count, output, json)
    elif output or to or json:
        print_boards(boards, to, json)
    elif not sys.stdout.isatty():
        print_boards(boards, "txt", json)
    else:
        for board in boards:
            assert board.deal
            console.print(Group(diagrams.board_title(board), diagrams.diagram(board.deal), ""))
