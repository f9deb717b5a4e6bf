"""The trick model of cpp/bidding/forecast.hpp, and its fit to double-dummy tables."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from .learning import Array, cross_entropy, descend, gradient, random_layers, through

SUIT_INPUTS, HAND_INPUTS, BANK, HEAD_UNITS = 33, 6, 16, 24
COUNTS = np.arange(2, 14)
SIZES = [(SUIT_INPUTS, 4 * BANK), *[(2 * BANK + HAND_INPUTS, HEAD_UNITS), (HEAD_UNITS, 2 * len(COUNTS))] * 2]


def first_weights() -> Array:
    layers = random_layers(SIZES)
    for output in (layers[2], layers[4]):  # all counts begin with one opinion of the hand, and differ in their biases
        for side in (0, len(COUNTS)):
            output[:-1, side : side + len(COUNTS)] = output[:-1, side : side + 1]
            output[-1, side : side + len(COUNTS)] = 6.5 - COUNTS
    return np.concatenate([layer.ravel() for layer in layers])


def fit(weights: Array, inputs: NDArray[np.float16], tricks: NDArray[np.int8], steps: int, rate: float) -> float:
    """Changes `weights`. `tricks` is by sample, strain and declarer, clockwise from the seat that is to call."""
    ends = np.cumsum([(rows + 1) * units for rows, units in SIZES])
    layers = [part.reshape(-1, units) for part, (_, units) in zip(np.split(weights, ends[:-1]), SIZES, strict=True)]
    return descend(layers, lambda rows: _gradients(layers, inputs[rows], tricks[rows]), len(inputs), steps, rate)


def _gradients(layers: list[Array], inputs: NDArray[np.float16], tricks: NDArray[np.int8]) -> tuple[float, list[Array]]:
    count = len(inputs)
    by_suit = inputs[:, :-HAND_INPUTS].astype(np.float32).reshape(-1, SUIT_INPUTS)
    whole = inputs[:, -HAND_INPUTS:].astype(np.float32)
    units = np.maximum(through(layers[0], by_suit), 0).reshape(count, 4, -1)
    total = units.sum(axis=1, keepdims=True)
    sides = total[..., BANK : 2 * BANK] - units[..., BANK : 2 * BANK]
    in_suits = np.concatenate([units[..., :BANK], sides, whole[:, None].repeat(4, axis=1)], axis=2).reshape(
        4 * count, -1
    )
    in_notrump = np.concatenate([total[:, 0, 2 * BANK :], whole], axis=1)
    reached = (tricks[..., None] >= COUNTS).astype(np.float32)
    truth = ((reached[:, :, :2] + reached[:, :, 2:]) / 2).reshape(count, 5, -1)  # either partner may declare
    loss, slopes, back = _head(layers[1:3], in_suits, truth[:, :4].reshape(4 * count, -1))
    _, notrump_slopes, notrump_back = _head(layers[3:], in_notrump, truth[:, 4])
    back = back.reshape(count, 4, -1)
    to_sides = back[..., BANK : 2 * BANK]
    to_notrump = 2 * notrump_back[:, None, : 2 * BANK].repeat(4, axis=1)
    errors = np.concatenate([back[..., :BANK], to_sides.sum(axis=1, keepdims=True) - to_sides, to_notrump], axis=2)
    return loss, [gradient(by_suit, (errors * (units > 0)).reshape(4 * count, -1)), *slopes, *notrump_slopes]


def _head(layers: list[Array], inputs: Array, truth: Array) -> tuple[float, list[Array], Array]:
    hidden = np.maximum(through(layers[0], inputs), 0)
    loss, errors = cross_entropy(through(layers[1], hidden), truth)
    inner = errors @ layers[1][:-1].T * (hidden > 0)
    return loss, [gradient(inputs, inner), gradient(hidden, errors)], inner @ layers[0][:-1].T
