"""One suit's cards as thirteen bits: the two is rank 0 and the ace rank 12."""

from __future__ import annotations

NINE, TEN, JACK, QUEEN, KING, ACE = range(7, 13)


def top(holding: int) -> int:
    """The highest rank; -1, below every card, for a void."""
    return holding.bit_length() - 1


def bottom(holding: int) -> int:
    return top(holding & -holding)


def ranks_of(holding: int) -> list[int]:
    """Highest first."""
    return [rank for rank in range(top(holding), -1, -1) if holding >> rank & 1]


def above(holding: int, rank: int) -> int:
    return holding >> rank + 1 << rank + 1


def below(holding: int, rank: int) -> int:
    return holding & (1 << max(rank, 0)) - 1


def masters(holding: int, others: int) -> int:
    """The cards that none of `others` beats."""
    return above(holding, top(others))


def equals(holding: int, rank: int, others: int) -> int:
    """The cards of `holding` that no card of `others` parts from `rank`."""
    higher = above(others, rank)
    return above(below(holding, bottom(higher)) if higher else holding, top(below(others, rank)))


def runs_in(holding: int, others: int) -> list[int]:
    """`holding` in runs of equals, lowest first."""
    runs = []
    while holding:
        runs.append(equals(holding, bottom(holding), others))
        holding &= ~runs[-1]
    return runs
