"""The Python interface of DDS 3, on Overtrick's solver. It needs only the standard library and the libdds beside it.

Strains run from 0 to 4 as spades, hearts, diamonds, clubs and no trumps, and seats from 0 to 3 as North, East, South
and West. A vulnerability is 0 for nobody, 1 for both, 2 for North-South and 3 for East-West. A holding has bit 2 for
the two, up to bit 14 for the ace, and binary hands are holdings by seat and then by suit.

A bad argument raises ValueError, a missing key KeyError, and cards that do not make a position RuntimeError.
Every function releases the GIL, and may be called from any thread. `thread_index` has no effect.
"""

import threading
import warnings
from collections.abc import Callable, Mapping, Sequence
from ctypes import byref
from typing import Any

from . import _arguments, _results
from ._arguments import EVERY_CARD, MOST_TRICKS, NO_CARDS, NORTH, NOTRUMP, SKIPS_FORCED_CARD, number
from ._library import check, library
from ._results import Result

__all__ = [
    "SolverContext",
    "analyse_all_plays_pbn",
    "analyse_play_pbn",
    "api_root",
    "calc_all_tables_pbn",
    "calc_dd_table",
    "calc_par",
    "calc_par_from_table",
    "dealer_par",
    "initialise_static_memory",
    "initialize_static_memory",
    "module_name",
    "par",
    "set_max_threads",
    "solve_all_boards_bin",
    "solve_all_boards_pbn",
    "solve_board",
    "solve_board_pbn",
]

_NO_PAR = -1
_EVERY_STRAIN = (0, 0, 0, 0, 0)


class SolverContext:
    """Keeps what one call learned for the next, which speeds deals that share two hands. Give each thread its own."""

    def __init__(self) -> None:
        self._handle = library.dds_c_create_solvercontext_default()


class _ThreadsOwn(threading.local):
    def __init__(self) -> None:
        self.context = SolverContext()


_threads_own = _ThreadsOwn()


def _solve(
    function: Callable[..., int], board: bytes, target: int, solutions: int, mode: int, context: SolverContext | None
) -> Result:
    if context is None:
        context = _threads_own.context
    elif not isinstance(context, SolverContext):
        raise TypeError(f"context must be a SolverContext or None, not {context!r}")
    question, cards = (number("target", target), number("solutions", solutions), number("mode", mode)), _results.Cards()
    check(function(context._handle, board, *question, byref(cards)))
    return cards.result()


def solve_board(
    deal: Mapping[str, Any],
    target: int = MOST_TRICKS,
    solutions: int = EVERY_CARD,
    mode: int = SKIPS_FORCED_CARD,
    thread_index: int = 0,
    context: SolverContext | None = None,
) -> Result:
    """As `solve_board_pbn`, with its first five arguments as the keys of `deal`, and `remain_cards` in binary."""
    return _solve(library.dds_c_solve_board, _arguments.board(deal), target, solutions, mode, context)


def solve_board_pbn(
    remain_cards: str,
    trump: int = NOTRUMP,
    first: int = NORTH,
    current_trick_suit: Sequence[int] = NO_CARDS,
    current_trick_rank: Sequence[int] = NO_CARDS,
    target: int = MOST_TRICKS,
    solutions: int = EVERY_CARD,
    mode: int = SKIPS_FORCED_CARD,
    thread_index: int = 0,
    context: SolverContext | None = None,
) -> Result:
    """The cards to play, and their tricks for the side to play. `first` leads, or led, to this trick.

    `target` is the tricks to reach, or -1 for the most. `solutions` is 1 for one card that reaches it, 2 for all that
    do, and 3 for every card, best first. With `mode` 0 a forced card gets the score -2, unsolved; 1 and 2 solve it.
    The result has `nodes`, `cards`, and the tuples `suit`, `rank`, `equals` and `score`, whose first `cards` count.
    """
    board = _arguments.text_board(remain_cards, trump, first, current_trick_suit, current_trick_rank)
    return _solve(library.dds_c_solve_board_pbn, board, target, solutions, mode, context)


def _solve_all(
    function: Callable[..., int], packed: Sequence[bytes], boards: Sequence[Mapping[str, Any]], max_threads: int
) -> list[Result]:
    asked, cards = _arguments.batch(packed) + _arguments.questions(boards), _results.CardsBatch()
    check(function(asked, byref(cards), number("max_threads", max_threads)))
    return cards.results(len(boards))


def solve_all_boards_bin(boards: Sequence[Mapping[str, Any]], max_threads: int = 0) -> list[Result]:
    """`solve_board` for up to 200 deals, each of which may also have a `target`, `solutions` and `mode`."""
    return _solve_all(library.SolveAllBoardsBinN, [*map(_arguments.board, boards)], boards, max_threads)


def solve_all_boards_pbn(boards: Sequence[Mapping[str, Any]], max_threads: int = 0) -> list[Result]:
    """`solve_board_pbn` for up to 200 dictionaries of its arguments, shared among the cores."""
    return _solve_all(library.SolveAllBoardsN, [*map(_arguments.text_board_in, boards)], boards, max_threads)


def calc_dd_table(table_deal: Mapping[str, Any]) -> Result:
    """From the binary hands under `cards`, `res_table`: declarer's tricks, by strain and then by seat."""
    hands, every_strain, table = _arguments.hands(table_deal, "cards"), _left_out(_EVERY_STRAIN), _results.Table()
    check(library.CalcAllTablesX(1, hands, _NO_PAR, every_strain, byref(table), None, 0))
    return table.result()


def _left_out(trump_filter: Sequence[int]) -> bytes:
    return _arguments.numbers("trump_filter", trump_filter, len(_EVERY_STRAIN), range(2))


def calc_all_tables_pbn(
    deals_pbn: Sequence[str], mode: int = _NO_PAR, trump_filter: Sequence[int] = _EVERY_STRAIN, max_threads: int = 0
) -> Result:
    """The deals' `tables`, their `par_results` if `mode` is a vulnerability, and the cells solved as `no_of_boards`.

    A strain with 1 in `trump_filter` is left out, as zeros. The deals times the other strains may come to 200.
    """
    mode, left_out = number("mode", mode, range(_NO_PAR, 4)), _left_out(trump_filter)
    if mode != _NO_PAR and any(trump_filter):
        raise ValueError("par needs all strains, so trump_filter must be all zeros unless mode is -1")
    deals = _arguments.batch([_arguments.text(f"deals_pbn[{at}]", deal) for at, deal in enumerate(deals_pbn)])
    tables, pars, threads = _results.TableBatch(), _results.ParBatch(), number("max_threads", max_threads)
    check(library.CalcAllTablesPBNN(deals, mode, left_out, byref(tables), byref(pars), threads))
    return {
        "no_of_boards": tables.number,
        "tables": tables.results(len(deals_pbn)),
        "par_results": [] if mode == _NO_PAR else pars.results(len(deals_pbn)),
    }


def par(table_results: Mapping[str, Any], vulnerable: int = 0) -> Result:
    """A table's `par_score` and `par_contracts_string`, each if North-South call first and then if East-West do."""
    found = _results.Par()
    check(library.Par(_arguments.table(table_results), byref(found), _arguments.vulnerability(vulnerable)))
    return found.result()


calc_par_from_table = par


def calc_par(table_deal: Mapping[str, Any], vulnerable: int = 0) -> Result:
    """What `calc_dd_table` gives, as `dd_table`, and what `par` gives, as `par_results`."""
    vulnerable = _arguments.vulnerability(vulnerable)
    table = calc_dd_table(table_deal)
    return {"dd_table": table, "par_results": par(table, vulnerable)}


def dealer_par(table_results: Mapping[str, Any], dealer: int, vulnerable: int = 0) -> Result:
    """North-South's `score` at par, with its `contracts` and their `number`."""
    conditions, found = (
        (number("dealer", dealer, range(4)), _arguments.vulnerability(vulnerable)),
        _results.DealersPar(),
    )
    check(library.DealerPar(_arguments.table(table_results), byref(found), *conditions))
    return found.result()


def _analyse(boards: Sequence[bytes], plays: Sequence[str]) -> list[Result]:
    traces, totals = _arguments.batch([*map(_arguments.play, plays)]), _results.TotalsBatch()
    check(library.AnalyseAllPlaysPBN(_arguments.batch(boards), traces, byref(totals), 1))
    return totals.results(len(boards))


def analyse_play_pbn(
    remain_cards: str,
    play: str,
    trump: int = NOTRUMP,
    first: int = NORTH,
    current_trick_suit: Sequence[int] = NO_CARDS,
    current_trick_rank: Sequence[int] = NO_CARDS,
    thread_index: int = 0,
) -> Result:
    """The `tricks` of `first`'s opponents, before a play such as "SAS2" and after each card, with their `number`."""
    board = _arguments.text_board(remain_cards, trump, first, current_trick_suit, current_trick_rank)
    return _analyse([board], [play])[0]


def analyse_all_plays_pbn(deals: Sequence[Mapping[str, Any]]) -> list[Result]:
    """`analyse_play_pbn` for up to 200 dictionaries of its arguments, shared among the cores."""
    return _analyse([*map(_arguments.text_board_in, deals)], [deal["play"] for deal in deals])


def initialize_static_memory() -> None:
    """It has no effect, as the library needs no setting up."""


initialise_static_memory = initialize_static_memory


def set_max_threads(user_threads: int = 0) -> None:
    """As in DDS 3, it only warns."""
    warnings.warn("set_max_threads has no effect; give a batch max_threads", DeprecationWarning, stacklevel=2)


def api_root() -> str:
    return "dds.hpp"


def module_name() -> str:
    return "_dds3"
