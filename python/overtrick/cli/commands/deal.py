"""`overtrick deal`."""

import datetime
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated, NamedTuple

from cyclopts import Parameter
from rich.console import Group

from overtrick.dealing.dealer import Dealer
from overtrick.dealing.generating import MOST_DEALS, Deals
from overtrick.formats.atomic import checked_path, is_standard_output
from overtrick.model import Auction, Board, BridgeError, Seat, Vulnerability
from overtrick.model.errors import quoted
from overtrick.model.seats import dealer_of_board, vulnerability_of_board
from overtrick.model.values import whole_number
from overtrick.reports import write_report
from overtrick.reports.building import SUFFIXES, Report
from overtrick.robots.style import checked_style
from overtrick.simulation.auctions import Bidders, with_auction
from overtrick.simulation.comparing import MOST_TO_SOLVE
from overtrick.simulation.contracts import read_contracts, try_contracts
from overtrick.simulation.tricks import Solving

from ..arguments import whole_number_in
from ..constraint_options import ANY_HANDS, Hands, ScriptFile, read_script
from ..display import diagrams
from ..display.simulation import print_contracts
from ..options import COUNT, FORMAT, OUTPUT, Json, Memory, Threads, in_bytes
from ..output import console, progress_bar, tracked
from ..saving import Output, announce

DEALS_TO_SOLVE = 200
LARGEST_BOARD_NUMBER = 1_000_000


class _Marks(NamedTuple):
    """What is written on the boards."""

    first: int
    dealer: Seat | None
    vulnerable: Vulnerability | None
    tags: dict[str, str]

    def boards(self, batches: Iterable[Deals]) -> Iterator[Board]:
        for number, dealt in enumerate((dealt for batch in batches for dealt in batch), self.first):
            dealer, risk = self.dealer or dealer_of_board(number), self.vulnerable or vulnerability_of_board(number)
            yield Board(dealt, number=number, dealer=dealer, vulnerable=risk, tags=self.tags)


def deal(
    *words: Annotated[str, Parameter(name="[COUNT] [CONTRACT...]")],
    count: Annotated[int | None, Parameter(name=COUNT)] = None,
    hands: Hands = ANY_HANDS,
    script: ScriptFile = None,
    auction: str | None = None,
    theme: str | None = None,
    system: str = "sayc",
    opponents: str | None = None,
    seed: int | None = None,
    dealer: str | None = None,
    vulnerable: str | None = None,
    first_board: int = 1,
    event: str | None = None,
    date: str | None = None,
    output: Annotated[Sequence[str], OUTPUT] = (),
    to: Annotated[str | None, FORMAT] = None,
    solve: bool = False,
    threads: Threads = None,
    memory: Memory = None,
    json: Json = False,
) -> None:
    """Deal hands that meet constraints, or find how often a contract makes on them.

    With --solve, a contract with no declarer is tried from both seats of North-South, or of East-West if only their
    hands are described. IMPs are the gain over the first contract, deal by deal.

    JSON, with --solve: `contract`, `declarer`, `vulnerable`, `deals` and `made`; `chance`, with the `mean`, `low` and
    `high` of Wilson's 95% interval; and `tricks`, `score` and `imps`, each with its `mean`, standard `error` and 95%
    `margin`.

    Parameters
    ----------
    words
        How many deals; then, with --solve, contracts such as 3NT:S or 4SX:EW. By default, the games.
    count
        How many deals: 1, or 200 with --solve.
    auction
        Deal boards on which the system begins with these calls, such as "1NT P 2C". North deals and nobody is
        vulnerable, unless you say otherwise.
    theme
        Deal boards that hinge on one play, such as hold-up, duck, safety play, throw-in, lead or uppercut, each with
        its auction, question and explanation. A .pdf or .html output is then a handout.
    system
        North-South's bidding system, for --auction; with --theme, both sides'.
    opponents
        East-West's, if it differs.
    seed
        Gives the same deals every time. Without it they come from the system's secure randomness.
    dealer
        The dealer of every board; by default, the one marked on a board of that number.
    vulnerable
        None, NS, EW or All; by default, as marked on a board of that number, or None with --solve.
    first_board
        The number of the first board.
    event
        The event's name, to record on each board.
    date
        Its date, such as 2026-03-14, or today.
    output
        A file for the deals, whose suffix gives the format, or - for standard output. Give it again for the same
        deals in another file; .pdf and .html give hand records.
    to
        The format: pbn, lin, vugraph, links, dup, bri, dge, dlm, csv, jsonl or txt. A pipe gets txt, a deal a line.
    solve
        Say how often each contract makes double dummy, instead of showing the deals: --solve 3NT:S 4H:N.
    """
    count, contracts = _count_and_contracts(words, count, solve)
    first = whole_number(first_board, "--first-board", 1, LARGEST_BOARD_NUMBER)
    outputs = _checked_outputs(output, to, solve, json, first + count - 1)
    tags = {name: text for name, text in (("Event", event), ("Date", date and _pbn_date(date))) if text}
    if theme is not None:
        if (
            solve
            or hands != ANY_HANDS
            or any(each is not None for each in (script, auction, opponents, dealer, vulnerable))
        ):
            raise BridgeError("--theme chooses the hands, the dealer and the auction itself, and takes no --solve")
        from ..lessons import deal_problems

        deal_problems(count, theme, checked_style(system, seed, threads), first, tags, outputs, json)
        return
    wanted = hands.constraint()
    if script is not None:
        read = read_script(script)
        wanted, dealer, vulnerable = wanted & read, dealer or read.dealer, vulnerable or read.vulnerable
    calls = None if auction is None else Auction(auction, dealer)
    risk = Vulnerability(vulnerable) if vulnerable is not None else Vulnerability.NONE if solve or calls else None
    if calls:
        wanted = with_auction(wanted, calls, Bidders.of(system, opponents, risk or "None"))
    marks = _Marks(first, calls.dealer if calls else None if dealer is None else Seat(dealer), risk, tags)
    aims = read_contracts(contracts, side=hands.side)
    source = Dealer(wanted, seed, threads)
    if not solve and len(outputs) < 2:
        boards = marks.boards(map(Deals, source.batches(count)))
        if outputs:
            _save(boards, count, outputs[0], json)
        else:
            _show(boards)
        return
    deals = Deals(source.deal(0, count))
    for each in outputs:
        _save(marks.boards([deals]), count, each, json, quietly=solve)
    if solve:
        with progress_bar("Solving", count * len({(contract.strain, seat) for contract, seat in aims})) as show:
            results = try_contracts(deals, aims, risk or Vulnerability.NONE, Solving(threads, in_bytes(memory), show))
        print_contracts(results, json)


def _count_and_contracts(words: Sequence[str], count: int | None, solve: bool) -> tuple[int, list[str]]:
    numbers = [word for word in words if len(word) < 20 and word[:1].isdecimal() and whole_number_in(word) is not None]
    contracts = [word for word in words if word not in numbers]
    if contracts and not solve:
        raise BridgeError(
            f"{quoted(contracts[0])} is not a number of deals; put constraints in quotes, and contracts after --solve"
        )
    if len(numbers) + (count is not None) > 1:
        raise BridgeError("the number of deals is given twice; put constraints in quotes")
    wanted = whole_number_in(numbers[0]) if numbers else count
    if solve:
        wanted = DEALS_TO_SOLVE if wanted is None else wanted
        return whole_number(wanted, "the number of deals to solve", 2, MOST_TO_SOLVE), contracts
    return whole_number(1 if wanted is None else wanted, "the number of deals", 1, MOST_DEALS), contracts


def _checked_outputs(paths: Sequence[str], to: str | None, solve: bool, json: bool, most: int) -> list[Output | str]:
    """A report is only its path. All are checked first, so that a slip in the last does not leave some old."""
    printed = any(map(is_standard_output, paths))
    if solve and (printed or (to and not paths)):
        raise BridgeError("--solve prints its tallies on standard output; give --output a file for the deals")
    if len(paths) > 1 and (to or printed):
        raise BridgeError("with several outputs, each must be a file whose suffix gives its format")
    if len({Path(checked_path(path)).resolve() for path in paths}) < len(paths):
        raise BridgeError("--output names the same file twice")
    reports = [path for path in paths if to is None and path.lower().endswith(SUFFIXES)]
    for path in reports:
        Report(path, "A4", False, None)
    named = paths or ["-"] * bool((to or json) and not solve)
    return [path if path in reports else Output(path, to, json=json, most=most) for path in named]


def _save(boards: Iterator[Board], count: int, output: Output | str, json: bool, quietly: bool = False) -> None:
    if isinstance(output, Output) and output.is_printed:
        output.save(boards)
        return
    with closing(tracked(boards, "Dealing", count)) as dealt:
        if isinstance(output, str):
            write_report(dealt, output)
        else:
            output.save(dealt)
    if not quietly:
        announce("Dealt", count, output if isinstance(output, str) else output.path, json)


def _pbn_date(text: str) -> str:
    if text.lower() == "today":
        return f"{datetime.date.today():%Y.%m.%d}"
    for form in ("%Y-%m-%d", "%Y.%m.%d", "%Y/%m/%d", "%Y%m%d"):
        with suppress(ValueError):
            return f"{datetime.datetime.strptime(text, form):%Y.%m.%d}"
    raise BridgeError(f"{quoted(text)} is not a date; expected one such as 2026-03-14, or today")


def _show(boards: Iterator[Board]) -> None:
    if not sys.stdout.isatty():
        Output("-", "txt").save(board.deal for board in boards if board.deal)
        return
    for board in boards:
        assert board.deal
        console.print(Group(diagrams.board_title(board), diagrams.diagram(board.deal), ""))
