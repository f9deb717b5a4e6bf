"""The allowance for what may follow a call, fitted to what other calls scored in practice."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick._core.bidding import CONSTANT_FEATURE
from overtrick.bidding.fitted import KINDS, SETTINGS
from overtrick.bidding.judgement import LAST_RESORT

from .learning import Array, descend
from .network import Network

# How far a weight may be from where the fit began, and one result from its mean, as standard deviations in IMPs.
_DOUBT_OF_ROWS, _DOUBT_OF_CONSTANTS, _DOUBT_OF_UNITS, _NOISE = 0.04, 0.2, 0.03, 3.2
_BATCH, _RATE, _PASSES = 1024, 0.002, 10
_NEVER = -60  # IMPs


class Tries(NamedTuple):
    """Pairs of offers, the usual one first, and what the second won beyond the difference in their worth."""

    kinds: NDArray[np.int16]
    features: NDArray[np.float16]
    gains: Array
    trust: Array


def blank() -> Network:
    network = Network.blank()
    network.rows[len(SETTINGS) + KINDS.index(LAST_RESORT), CONSTANT_FEATURE] = _NEVER
    return network


def by_kind(kinds: NDArray[np.int16], gains: Array) -> Array:
    """The part of each pair's gain that the kinds of its two offers account for."""
    count = len(KINDS) * len(SETTINGS)
    pairs, totals = np.zeros((count, count)), np.zeros(count)
    np.add.at(pairs, tuple(kinds.T), 1)
    np.add.at(totals, kinds, np.outer(gains, (-1, 1)))
    pairs += pairs.T
    levels = np.linalg.solve(np.diag(pairs.sum(axis=1) + (_NOISE / _DOUBT_OF_CONSTANTS) ** 2) - pairs, totals)
    return np.asarray(np.diff(levels[kinds])[:, 0], np.float32)


def fitted(start: Network, tries: Tries) -> Network:
    """It is held near `start` where the results say little."""
    network, count = Network(start.rows.copy(), start.to_units.copy()), len(tries.gains)
    of_rows = np.full(network.rows.shape[1], _DOUBT_OF_ROWS, np.float32)
    of_rows[CONSTANT_FEATURE] = _DOUBT_OF_CONSTANTS

    def gradients(pairs: NDArray[np.int64]) -> tuple[float, list[Array]]:
        ratings, slopes = network.rate(tries.kinds[pairs].ravel(), tries.features[pairs].reshape(2 * len(pairs), -1))
        errors = ratings[1::2] - ratings[::2] - tries.gains[pairs]
        found = slopes(np.outer(errors * tries.trust[pairs], np.float32([-1, 1])).ravel())
        for slope, layer, first, doubt in zip(found, network, start, (of_rows, _DOUBT_OF_UNITS), strict=True):
            slope += len(pairs) / count * (_NOISE / doubt) ** 2 * (layer - first)
        return float(np.mean(errors**2)), found

    descend(list(network), gradients, count, 100 + round(_PASSES * count / _BATCH), _RATE, _BATCH)
    return network
