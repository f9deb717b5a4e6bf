"""Questions about whole deals."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from overtrick.model.cards import STRAINS, Strain
from overtrick.model.deals import Deal, DealLike
from overtrick.model.positions import Position
from overtrick.model.seats import Seat
from overtrick.model.tables import TrickTable
from overtrick.model.values import checked_progress

from .arrays import Small, hands_array, position_arrays, strain_numbers
from .executors import TABLES_IN_A_TASK, map_rows
from .pools import borrowed, task_options

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from numpy.typing import NDArray

Progress = Callable[[int], object]


def solve(deal: DealLike, *, threads: int | None = None, memory: int | None = None) -> TrickTable:
    """Declarer's tricks for each declarer and strain. An ending is solved as an ending.

    Here and in every solving function, `threads=None` uses all usable cores, and `memory` is the most bytes that
    each thread's solver may hold.
    """
    deal = Deal(deal)
    return TrickTable(solve_many([deal], threads=threads, memory=memory)[0].tolist(), deal.size)


def solve_many(
    deals: Iterable[DealLike] | NDArray[Any],
    *,
    strains: Iterable[Strain | str] | None = None,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
    executor: Executor | None = None,
) -> Small:
    """The tables of deals, as int8 (n, 5, 4): strains by declarers. With `strains`, only those rows, in that order.

    An array of deals is uint64 (n, 4), each hand's bits; integers (n, 52), each card's seat; or bool (n, 4, 52).
    `progress` is called on this thread, many times a second, with the number finished. With an `executor` the deals
    go to it in small tasks, and `threads` is for each task: by default, one.
    """
    hands, progress = hands_array(deals), checked_progress(progress)
    chosen = strain_numbers(strains)
    if executor is not None:
        work = partial(solve_many, strains=[STRAINS[number] for number in chosen], **task_options(threads, memory))
        return map_rows(work, hands, executor, most_rows=TABLES_IN_A_TASK, progress=progress)
    with borrowed(threads, memory) as pool:
        return pool.tables(hands, progress, chosen)


def tricks(
    deal: DealLike,
    strain: Strain | str,
    declarer: Seat | str,
    *,
    threads: int | None = None,
    memory: int | None = None,
) -> int:
    """One cell of the table, without the other nineteen."""
    deal = Deal(deal)
    arrays = position_arrays([Position(deal, strain, Seat(declarer).left)])
    with borrowed(threads, memory) as pool:
        return deal.size - int(pool.tricks(*arrays)[0])
