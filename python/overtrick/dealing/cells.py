"""Sets of (high-card points, shape) pairs, each set one integer.

Bit `ROW * hcp + n` stands for the hands with that many points and the shape `shapes()[n]`. Sets of cells are closed
under and, or and not, which is what makes a constraint's ranges exact.
"""

import operator
from collections.abc import Iterable
from functools import cache, reduce

Lengths = tuple[int, ...]  # clubs first

ROW = 560
MOST_HCP = 37
EVERY_ROW = sum(1 << ROW * points for points in range(MOST_HCP + 1))


@cache
def shapes() -> tuple[Lengths, ...]:
    return tuple((c, d, h, 13 - c - d - h) for c in range(14) for d in range(14 - c) for h in range(14 - c - d))


def lengths_of(hand: int) -> Lengths:
    return (
        (hand & 0x1FFF).bit_count(),
        (hand >> 16 & 0x1FFF).bit_count(),
        (hand >> 32 & 0x1FFF).bit_count(),
        (hand >> 48).bit_count(),
    )


@cache
def real_cells() -> int:
    """The cells that hold a hand: a thirteen-card suit, for one, has exactly 10 points."""
    totals: dict[Lengths, set[int]] = {}
    rows = [0] * (MOST_HCP + 1)
    for number, lengths in enumerate(shapes()):
        pattern = tuple(sorted(lengths))
        if pattern not in totals:
            totals[pattern] = _totals(map(_suit_points, pattern))
        for points in totals[pattern]:
            rows[points] |= 1 << number
    return from_rows(rows)


@cache
def _suit_points(length: int) -> set[int]:
    honours = [[points for points in (1, 2, 3, 4) if held >> points - 1 & 1] for held in range(16)]
    return {sum(held) for held in honours if length - 9 <= len(held) <= length}


def _totals(choices: Iterable[set[int]]) -> set[int]:
    totals = {0}
    for values in choices:
        totals = {total + value for total in totals for value in values}
    return totals


def from_rows(rows: Iterable[int]) -> int:
    return sum(row << ROW * points for points, row in enumerate(rows))


def hcp_range(cells: int) -> tuple[int, int]:
    return ((cells & -cells).bit_length() - 1) // ROW, (cells.bit_length() - 1) // ROW


def cells_in_words(cells: int) -> str:
    """The ranges of points and lengths that say anything: `15-17 HCP, 2-5 spades`."""
    any_row = reduce(operator.or_, (cells >> ROW * points for points in range(MOST_HCP + 1))) & (1 << ROW) - 1
    possible = [lengths for number, lengths in enumerate(shapes()) if any_row >> number & 1]
    spans = [(min(lengths), max(lengths)) for lengths in zip(*possible, strict=True)]
    spare = 13 - sum(fewest for fewest, _ in spans)
    parts = [f"{_amount(*hcp_range(cells), MOST_HCP)} HCP"] if hcp_range(cells) != (0, MOST_HCP) else []
    for suit, (fewest, most) in zip(("spades", "hearts", "diamonds", "clubs"), spans[::-1], strict=True):
        if most < fewest + spare or most == fewest > 0:
            parts.append(f"{_amount(fewest, most, 13)} {suit}")
        elif fewest:  # the most is only what the other suits leave
            parts.append(f"{fewest}+ {suit}")
    return ", ".join(parts) or "anything"


def _amount(low: int, high: int, limit: int) -> str:
    return f"{low}" if low == high else f"{low}+" if high == limit else f"{low}-{high}"
