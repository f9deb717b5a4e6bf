"""The work that is timed. A task is one chunk of a workload, which either solver can answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np

from overtrick import solver
from overtrick.model import Deal, Hand, Position
from overtrick.model.cards import CARDS

from . import dds
from .samples import random_deal, random_position, redealt

# Of 40 random deals with a void in each hand, those that cost Overtrick most nodes.
HARD = (
    "N:985432.QJT4.QJ6. AQT..K9742.KJT32 .K962.AT853.AQ96 KJ76.A8753..8754",
    "N:Q86.KQJ32.K9865. KJ32.AT64..T8732 AT9754..QT2.AKJ9 .9875.AJ743.Q654",
    "N:K98643.KQ76..AJ7 AJ75..JT7.T96542 QT2.AJT54.K8542. .9832.AQ963.KQ83",
    "N:.AQ632.AKQ83.J94 K987.T754..KQ876 Q652..T975.AT532 AJT43.KJ98.J642.",
    "N:.KJ954.T9842.AQ3 T862.AT87..JT765 Q954..AK63.K9842 AKJ73.Q632.QJ75.",
)
FREAK = "N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962"


class Task(NamedTuple):
    """The same questions for each solver. `theirs` can be sent to another process; `ours` take `threads`."""

    size: int
    theirs: Callable[[], list[Any]]
    ours: Sequence[Callable[..., Any]]
    as_theirs: Callable[[list[Any]], list[Any]]  # our results, in the form of DDS's


def _each(function: Callable[[Position], Any], positions: list[Position]) -> list[Any]:
    return [function(position) for position in positions]


def _chunks(work: Iterable[Any], size: int) -> Iterator[list[Any]]:
    listed = list(work)
    return (listed[start : start + size] for start in range(0, len(listed), size))


def _table_tasks(deals: Iterable[Deal], chunk: int) -> Iterator[Task]:
    for some in _chunks(deals, chunk):
        theirs = partial(dds.tables, [deal.bits for deal in some])
        yield Task(len(some), theirs, [partial(solver.solve_many, some)], lambda results: results[0].tolist())


def _tables(rng: Random, count: int) -> Iterator[Task]:
    return _table_tasks((random_deal(rng) for _ in range(count)), 5)


def _hard(rng: Random, count: int) -> Iterator[Task]:
    return _table_tasks(map(Deal, HARD[: max(count // 10, 1)]), 1)


def _freak(rng: Random, count: int) -> Iterator[Task]:
    return _table_tasks([Deal(FREAK)], 1)


def _contracts(rng: Random, count: int) -> Iterator[Task]:
    for leads in _chunks((random_position(rng, random_deal(rng)) for _ in range(4 * count)), 20):
        ours = [partial(solver.tricks, Deal.from_bits(lead.bits), lead.strain, lead.leader.right) for lead in leads]
        yield Task(len(leads), partial(_each, dds.most_tricks, leads), ours, lambda made: [13 - n for n in made])


def _every_card(played: int, times: int, rng: Random, count: int) -> Iterator[Task]:
    for some in _chunks((random_position(rng, random_deal(rng), played) for _ in range(times * count)), 10 * times):
        ours = [partial(solver.card_values_many, some)]
        yield Task(len(some), partial(_each, dds.card_values, some), ours, lambda results: results[0])


def decisions(trick: int, rng: Random, count: int) -> Iterator[list[Position]]:
    """Decisions by second hand, each on 200 deals that have two hands in common. Later tricks get more of them."""
    for _ in range(max(count * (trick + 3) // 20, 1)):
        seen = random_position(rng, random_deal(rng), 4 * trick - 3)
        layouts = [redealt(rng, seen) for _ in range(min(200, 8 * count))]
        yield [Position(map(Hand.from_bits, layout), seen.strain, seen.leader, seen.trick) for layout in layouts]


def _robot(trick: int, rng: Random, count: int) -> Iterator[Task]:
    return map(_decision, decisions(trick, rng, count))


def _decision(positions: list[Position]) -> Task:
    def as_dicts(results: list[Any]) -> list[Any]:
        return [{card: n for card, n in zip(CARDS, row, strict=True) if n >= 0} for row in results[0].tolist()]

    seen, layouts = positions[0], np.array([position.bits for position in positions], dtype=np.uint64)
    ours = partial(solver.card_values_array, layouts, seen.strain, seen.leader, seen.trick)
    return Task(len(layouts), partial(_each, dds.card_values, positions), [ours], as_dicts)


WORKLOADS: dict[str, Callable[[Random, int], Iterator[Task]]] = {
    "tables": _tables,
    "contracts": _contracts,
    "leads": partial(_every_card, 0, 1),
    "mid-play": partial(_every_card, 9, 5),
    **{f"robot-{trick}": partial(_robot, trick) for trick in (1, 4, 7, 10)},
    "hard": _hard,
    "freak": _freak,
}
USUAL = tuple(name for name in WORKLOADS if name != "freak")


def batch_and_singles(count: int, seed: int) -> dict[str, list[Callable[..., Any]]]:
    """The same tables asked for in one call, and in a call each."""
    rng = Random(f"{seed}/tables")
    deals = [random_deal(rng) for _ in range(count)]
    return {"batch": [partial(solver.solve_many, deals)], "single": [partial(solver.solve, deal) for deal in deals]}


def tasks(workload: str, count: int, seed: int) -> list[Task]:
    """`count` is the number of tables; the other workloads grow with it."""
    return list(WORKLOADS[workload](Random(f"{seed}/{workload}"), count))
