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
    """Declarer's double-dummy tricks for each declarer and strain. An ending is solved as an ending.

    Here and in every solving function, `threads` is from 1 to 1,024, or None for all usable cores; even one table is
    shared among them. `memory` is the most bytes that each thread's solver may hold: from 16 MiB, and by default 256
    MiB. Too little costs time, but never changes an answer. Up to 16 solvers are kept between calls, because fresh
    memory is slow.

    >>> table = ot.solve("N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98")
    >>> table["W", "H"]
    9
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
    """The tables of deals, as int8 (n, 5, 4): strains C D H S NT by declarers N E S W.

    - `deals`: Any number of deals or texts, or an array. That is uint64 (n, 4), each hand's `bits`; integers (n, 52),
      the seat that holds each card by `Card.number`, or -1 for one that has gone; or bool (n, 4, 52), one-hot.
    - `strains`: Only those rows, in that order.
    - `progress`: Called on this thread, many times a second, with the number finished. Raise from it to stop the work.
    - `executor`: Any `concurrent.futures` executor, to which the deals go in small tasks. `threads` is then for each
      task, and by default one.

    >>> ot.solve_many(["N:A... K... Q... J..."] * 3, strains=["NT"]).tolist()
    [[[1, 0, 1, 0]], [[1, 0, 1, 0]], [[1, 0, 1, 0]]]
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
    """Declarer's double-dummy tricks in one strain: a cell of the table, without the other nineteen."""
    deal = Deal(deal)
    arrays = position_arrays([Position(deal, strain, Seat(declarer).left)])
    with borrowed(threads, memory) as pool:
        return deal.size - int(pool.tricks(*arrays)[0])
