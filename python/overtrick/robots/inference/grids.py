"""Weights over hands, by shape (rows) and high-card points (columns), and ways to blur them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from overtrick.dealing.cells import MOST_HCP, ROW, shapes

Grid = NDArray[np.float32]
POINTS = np.arange(MOST_HCP + 1)


def grid_of(cells: int) -> Grid:
    packed = np.frombuffer(cells.to_bytes(ROW * len(POINTS) // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").reshape(len(POINTS), ROW).T.astype(np.float32, order="C")


@cache
def lengths() -> NDArray[np.int64]:
    """Of each suit, for each shape."""
    return np.array(shapes())


@cache
def frequencies() -> Grid:
    """Roughly how often each cell is dealt."""
    by_shape = np.array([float(prod(comb(13, length) for length in shape)) for shape in shapes()])
    grid = np.outer(by_shape, np.exp(-0.5 * ((POINTS - 10) / 4.2) ** 2))
    return np.asarray(grid / grid.sum(), np.float32)


def share_of_hands(grid: Grid) -> float:
    return float((grid * frequencies()).sum())


def curve(counts: NDArray[np.int64], knots: Sequence[int], values: Sequence[float]) -> NDArray[np.float64]:
    """Through `values` at `knots`, by even factors between them, and level beyond."""
    return np.asarray(np.exp(np.interp(counts, knots, np.log(values))))


def blur_points(grid: Grid, times: int) -> Grid:
    """Each time, a hand is taken for one a point better or worse as often as for itself."""
    for _ in range(times):
        padded = np.concatenate([grid[:, :1], grid, grid[:, -1:]], axis=1)
        grid = (padded[:, :-2] + grid + padded[:, 2:]) / np.float32(3)
    return grid


def blur_shape(grid: Grid) -> Grid:
    """A hand is taken for one with a card moved from one suit to another."""
    return np.asarray(sum(grid[moved] for moved in _moves()) / np.float32(len(_moves())), np.float32)


@cache
def _moves() -> list[NDArray[np.int64]]:
    numbers = {shape: number for number, shape in enumerate(shapes())}

    def moved(shape: tuple[int, ...], source: int, target: int) -> int:
        after = tuple(length - (suit == source) + (suit == target) for suit, length in enumerate(shape))
        return numbers.get(after, numbers[shape])

    return [np.array([moved(shape, *suits) for shape in shapes()]) for suits in permutations(range(4), 2)]
