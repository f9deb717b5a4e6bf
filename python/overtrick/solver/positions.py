"""Questions about a position. Every answer counts tricks from here, for the side to play."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from overtrick.model.cards import CARD_AT_BIT, Card, Strain
from overtrick.model.deals import DealLike
from overtrick.model.positions import Position
from overtrick.model.seats import Seat
from overtrick.model.values import checked_progress, items, whole_number

from .arrays import Hands, Small, checked_position, hands_array, position_arguments, position_arrays, sample_arrays
from .deals import Progress
from .executors import TABLES_IN_A_TASK, map_rows
from .pools import borrowed, task_options

if TYPE_CHECKING:
    from concurrent.futures import Executor


def card_values(position: Position, *, threads: int | None = None, memory: int | None = None) -> dict[Card, int]:
    """For each legal card, the tricks that the side to play takes from here. Spades and high cards come first.

    >>> ot.card_values(ot.Position("N:AQ... 65... 43... K2...", "NT", leader="N"))
    {Card('SA'): 1, Card('SQ'): 1}
    """
    return card_values_many([position], threads=threads, memory=memory)[0]


def card_values_many(
    positions: Iterable[Position],
    *,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> list[dict[Card, int]]:
    """`card_values` of each position, in order, on all cores. `progress` is as for `solve_many`."""
    checked_progress(progress)
    asked = [checked_position(position) for position in items(positions, "positions")]
    arrays = position_arrays([position for position in asked if any(position.bits)])
    with borrowed(threads, memory) as pool:
        rows = iter(pool.card_values(*arrays, progress).tolist())
    return [_by_card(position, next(rows)) if any(position.bits) else {} for position in asked]


def _by_card(position: Position, row: list[int]) -> dict[Card, int]:
    return {card: row[card.number] for card in position.legal_cards()}


def card_values_array(
    hands: Hands | Iterable[DealLike],
    strain: Strain | str,
    leader: Seat | str,
    trick: str | Iterable[Card | str] = (),
    *,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
    executor: Executor | None = None,
) -> Small:
    """Every card's value in many layouts of one position, with no Python work for each.

    `hands` is uint64 (n, 4), the unplayed cards; `strain`, `leader` and `trick` are as for a `Position`. The answer is
    int8 (n, 52), indexed by `Card.number`, with -1 for a card that cannot be played. `progress` and `executor` are as
    for `solve_many`.
    """
    checked_progress(progress)
    cards = [Card(card) for card in items(trick, "cards")]
    arrays = sample_arrays(hands_array(hands), Strain(strain), Seat(leader), cards)
    if executor is not None:
        work = partial(card_values_array, strain=strain, leader=leader, trick=cards, **task_options(threads, memory))
        return map_rows(work, arrays[0], executor, most_rows=4 * TABLES_IN_A_TASK, progress=progress)
    with borrowed(threads, memory) as pool:
        return pool.card_values(*arrays, progress)


def can_take(position: Position, tricks: int, *, memory: int | None = None) -> bool:
    """Whether the side to play can take at least `tricks` more. Quicker than asking how many."""
    target = whole_number(tricks, "tricks", 0, 13)
    if checked_position(position).tricks_left < target or target == 0:
        return target == 0
    with borrowed(1, memory) as pool:
        return pool.can_take(*position_arguments(position), target)


def optimal_line(position: Position, *, memory: int | None = None) -> list[Card]:
    """Every remaining card, in an order in which nobody gives up a trick."""
    if not checked_position(position).tricks_left:
        return []
    with borrowed(1, memory) as pool:
        return [CARD_AT_BIT[bit] for bit in pool.optimal_line(*position_arguments(position))]
