"""`overtrick match`."""

import secrets
import time
import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from math import ceil
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from overtrick import formats
from overtrick.formats.atomic import check_writable, checked_path
from overtrick.matches.bidding_only import BidBoard, BiddingMatch, SolvedDeals, Table
from overtrick.matches.boards import BOARDS, MOST_BOARDS, dealt, distinct
from overtrick.matches.duplicates import Duplicate, Fixture
from overtrick.matches.teams import team_named
from overtrick.matches.workers import in_order
from overtrick.model import Board, BridgeError, BridgeWarning
from overtrick.model.threads import thread_count
from overtrick.model.values import checked_seed, whole_number
from overtrick.solver import solve_many

from ..display import bidding_match
from ..display.match import print_board, print_heading, print_record, print_summary, print_summary_record
from ..inputs import read_boards, with_defaults
from ..options import COUNT, OUTPUT, Encoding, Json, Strict
from ..output import complain, tracked
from ..saving import pbn_output

_SECONDS_BETWEEN_SAVES = 60
_BOARDS_BY_RULE = 2500  # the most to a process at a time; the more, the more turns they share


def match(
    home: str = "normal",
    visitors: str = "quick",
    /,
    *,
    boards: Annotated[int | None, Parameter(name=("--boards", *COUNT))] = None,
    file: Annotated[str | None, Parameter(name=("--deals", "--file"))] = None,
    start: int = 1,
    seed: int | None = None,
    output: Annotated[str | None, OUTPUT] = None,
    threads: int | None = None,
    one_at_a_time: bool = False,
    bidding_only: bool = False,
    tables: str | None = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Play two robots against each other over duplicated boards.

    The result is the home team's mean IMPs a board, ± its standard error, with the time taken over calls and cards.
    Ctrl-C or an error reports and saves the boards played so far, and names the flags that play the rest.

    `--json` gives a line of `kind` `board` for each board, with `board`, `deal`, `dealer`, `vulnerable`, the home
    team's `imps`, and `open` and `closed`, each with `auction`, `contract`, `declarer`, `play`, `tricks` and
    North-South's `score`. A last line of `kind` `match` has `home`, `visitors`, `seed`, `boards`, `output`, the `imps`
    won by each, `imps_a_board`, its `error` and the `seconds` taken. With `--bidding-only`, a board has no `play` or
    `tricks`, and adds `punished_imps` and its `parting`; the match adds `punished_imps_a_board` and the `charges`.

    Parameters
    ----------
    home
        A level (quick, normal, strong, cheating), a system (such as sayc, 2/1 or precision, or a card's file), or
        both, as in strong:acol. A number, as in normal:40, is how many layouts to simulate for a choice.
        Or your own player, as module:Class or file.py:Class, with the methods call(view) and card(view).
    visitors
        Likewise.
    boards
        How many boards: 16, or all those of --deals.
    file
        Take the deals from a file in any format, or - for standard input.
    start
        The first board's number, or its place in --deals. With one --seed, a match can be played in pieces.
    seed
        Fixes the deals and the robots' choices. Without it, one is drawn and shown.
    output
        A PBN file for the auctions and play of both rooms.
    threads
        How many cores to use, each on a board of its own; by default, every usable core.
    one_at_a_time
        Put all the cores on one board, to time the robots as they play at a table.
    bidding_only
        Only bid the boards, and score each contract double dummy. A robot with no level given bids by its rules alone.
    tables
        With --bidding-only and --seed, a NumPy file that keeps the seed's solved deals from one match to the next.
    """
    if tables is not None and (not bidding_only or seed is None or file is not None):
        raise BridgeError(
            "--tables keeps the tables of a seed's deals: give it with --bidding-only and --seed, and no --deals"
        )
    seed = secrets.randbits(32) if seed is None else checked_seed(seed)
    cores = thread_count(threads)
    level = "quick" if bidding_only else "normal"
    fixture = Fixture(team_named(home, level), team_named(visitors, level), seed, cores if one_at_a_time else 1)
    start = whole_number(start, "--start", 1, 10**9)
    count = None if boards is None else whole_number(boards, "--boards", 1, MOST_BOARDS)
    _check_output(output, file)
    if tables is not None and not Path(checked_path(tables)).exists():  # one that is there may only be read
        check_writable(tables)
    chosen = dealt(seed, start, count or BOARDS) if file is None else _filed(file, start, count, strict, encoding)
    if bidding_only:
        solved = (
            solve_many([board.deal for board in chosen if board.deal], threads=cores)
            if file is not None
            else SolvedDeals(seed, Path(tables) if tables else None, cores).tables(start - 1, len(chosen))
        )
        _bid_only(fixture, list(zip(chosen, solved.tolist(), strict=True)), 1 if one_at_a_time else cores, output, json)
        return
    if not json:
        print_heading(fixture)
    results = in_order(fixture.play, chosen, 1 if one_at_a_time else min(cores, len(chosen)))
    played: list[Duplicate] = []
    try:
        with closing(results), closing(tracked(results, "Playing", len(chosen))) as arriving:
            _collect(arriving, played, output, json)
    finally:
        _save(played, output)
        if played:
            (print_summary_record if json else print_summary)(fixture, played, output)
        if 0 < len(played) < len(chosen):
            rest = f"--seed {seed} --start {start + len(played)} --boards {len(chosen) - len(played)}"
            rest += " and another --output" * bool(output)
            complain(f"stopped after {len(played)} of {len(chosen)} boards; for the rest, give {rest}")


def _bid_only(fixture: Fixture, boards: list[tuple[Board, Table]], cores: int, output: str | None, json: bool) -> None:
    home, visitors, seed, threads = fixture
    match = BiddingMatch(home.player(visitors, seed, threads), visitors.player(home, seed, threads))
    size = min(_BOARDS_BY_RULE, max(256, ceil(len(boards) / cores))) if match.rules else 1
    batches = [boards[first : first + size] for first in range(0, len(boards), size)]
    results: list[BidBoard] = []
    bidding = in_order(match.bid_all, batches, min(cores, len(batches)))
    try:
        with closing(bidding), closing(tracked(bidding, "Bidding", len(batches))) as arriving:
            for batch in arriving:
                results += batch
                for result in batch if json else ():
                    bidding_match.print_record(result)
    finally:
        if results and output is not None:
            rooms = (
                (result.board.replace(auction=auction), room)
                for result in results
                for room, auction in (("Open", result.open), ("Closed", result.closed))
            )
            formats.write((fixture.labelled(*room) for room in rooms), output)
        if results:
            (bidding_match.print_summary_record if json else bidding_match.print_summary)(fixture, results)
        if 0 < len(results) < len(boards):
            complain(f"stopped after {len(results)} of {len(boards)} boards")


def _check_output(output: str | None, file: str | None) -> None:
    if output is None:
        return
    if pbn_output(output).is_printed:
        raise BridgeError("the results go to standard output; give --output a file for the boards")
    if file is not None and Path(output).resolve() == Path(file).resolve():  # a match that stops needs the rest
        raise BridgeError(f"--output would replace {output}, which the deals come from")


def _filed(file: str, start: int, count: int | None, strict: bool, encoding: str | None) -> list[Board]:
    boards = distinct(with_defaults(read_boards([file], strict, encoding), None, None))
    chosen = list(islice(boards, start - 1, start - 1 + (count or MOST_BOARDS + 1)))
    if not chosen:
        raise BridgeError(f"{file} has no whole deal" if start == 1 else f"{file} has fewer than {start} whole deals")
    if len(chosen) > MOST_BOARDS:
        raise BridgeError(f"{file} has more than {MOST_BOARDS:,} deals; choose some with --start and --boards")
    if count and len(chosen) < count:
        warnings.warn(f"{file} has only {len(chosen)} of the {count} boards asked for", BridgeWarning, stacklevel=1)
    return chosen


def _collect(arriving: Iterator[Duplicate], played: list[Duplicate], output: str | None, json: bool) -> None:
    """Show each board, and save now and then so that even a power cut loses little."""
    next_save = 0.0
    for result in arriving:
        played.append(result)
        (print_record if json else print_board)(result)
        if time.monotonic() >= next_save:
            _save(played, output)
            next_save = time.monotonic() + _SECONDS_BETWEEN_SAVES


def _save(played: list[Duplicate], output: str | None) -> None:
    if played and output is not None:
        formats.write((room for result in played for room in (result.open, result.closed)), output)
