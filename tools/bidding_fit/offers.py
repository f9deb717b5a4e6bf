"""The weights by which judgement rates its offers: a bridge player's first guess, and its correction by results."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick.bidding.fitted import FEATURES, SETTINGS

from .learning import Array, descend, random_layers

_PART_SCORE = {"one": -0.2, "better": 0.15, "better*doubt": 0.1, "doubled": 0.1, "close_game": 0.2}
_INVITATION = {"one": -0.4, "better": 0.4, "worse": 0.1, "close_game": 0.9, "close_slam": 0.2}
_FORCING = {"one": -0.7, "close_strain": 0.9, "close_slam": 0.5, "strain": 0.05, "length": 0.15, "close_game": 0.4}
_GAME = {"one": -0.1, "slam": 0.1, "close_slam": 0.15, "slam*doubt": 0.12, "slam*undefined": -0.1}
_SLAM_TRY = {"one": -1.3, "close_slam": 1.1, "slam": 0.15, "strain": 0.3}

FIRST_GUESS: dict[str, dict[str, float]] = {
    "unopposed": {"threat": 0.1},
    "ours": {"threat": 0.3, "doubled": 0.15},
    "theirs": {"threat": 0.4, "room": 0.15, "doubled": 0.2},
    "last chance": {"threat": 0.25, "doubled": 0.2},
    "pass ours": {"threat": 0.2},
    "pass doubled": {"threat": 0.2, "better": 0.2},
    "pass game": {"threat": 0.2},
    "pass out": {},
    "pass high": {"threat": 0.3, "better": 0.2, "penalty": 0.3, "better*undefined": -0.15},
    "pass direct": {"threat": 0.45, "room": 0.2, "better": 0.4, "penalty": 0.2, "better*undefined": -0.15},
    "pass alone": {"threat": 0.45, "room": 0.2, "better": 0.3, "penalty": 0.1},
    "pass for penalties": {"one": -0.3},
    "double of game": {"one": -0.4},
    "double of part-score": {"one": -0.8},
    "take-out": {"one": -0.9, "penalty": 0.3, "close_strain": 0.5, "length": -0.15},
    "late take-out": {"one": -1, "penalty": 0.2, "close_strain": 0.5},
    "first take-out": {"one": -0.3, "penalty": 0.2, "close_strain": 0.5},
    "overcall": {"one": 0.3, "better": 0.5, "close_game": 0.3},
    "jump overcall": {"one": 0.6, "better": 0.3},
    "late entry": {**_PART_SCORE, "better": 0.4},
    **dict.fromkeys(("rebid", "answer", "new part-score", "preference", "own suit", "one notrump"), _PART_SCORE),
    **dict.fromkeys(("raise", "invitation", "two notrump"), _INVITATION),
    **dict.fromkeys(("new suit", "length", "forcing notrump"), _FORCING),
    "support": {**_FORCING, "strain": 0.3, "close_slam": 0.8, "close_strain": 0.5},
    "jump shift": {**_FORCING, "one": -1.1},
    "cue bid": {**_FORCING, "one": -1, "length": 0},
    **dict.fromkeys(("major game", "minor game", "three notrump", "five level"), _GAME),
    "control": {**_SLAM_TRY, "one": -1.0},
    "ace ask": _SLAM_TRY,
    "slam invitation": {**_SLAM_TRY, "one": -1.5},
    "grand slam force": {"one": -1},
    "slam": {"one": -0.6},
    "notrump slam": {"one": -0.4},
    "grand slam": {"one": -1.5},
    "last resort": {"one": -60},
}
KINDS = list(FIRST_GUESS)
UNITS = 24
_SEEN = len(FEATURES) + UNITS  # a kind's row has a weight for each feature and unit, and then the units' biases
_GUESS = np.array([[guess.get(name, 0) for name in FEATURES] + [0] * UNITS for guess in FIRST_GUESS.values()])

# For each setting and kind, the rows that add up to its weights.
_ROWS = np.array(
    [
        [[row == kind or (row == setting and not kind.startswith("pass")) for row in KINDS] for kind in KINDS]
        for setting in SETTINGS
    ],
    np.float32,
)

# How far a weight may be from the guess, and how far one result from its mean, as standard deviations in IMPs.
_DOUBTS = {"one": 0.6, "close_game": 0.3, "close_slam": 0.3, "close_strain": 0.3, "vulnerable": 0.2}
_DOUBT, _DOUBT_OF_BIASES, _DOUBT_OF_UNITS, _NOISE = 0.11, 0.3, 0.2, 4.5
_STIFFNESS = np.array([(_NOISE / _DOUBTS.get(name, _DOUBT)) ** 2 for name in (*FEATURES, *[""] * UNITS)], np.float32)
_BATCH = 2048


class Tries(NamedTuple):
    """Pairs of offers: the one that was taken, and another."""

    kinds: NDArray[np.int8]  # the setting, and the two offers' kinds
    features: NDArray[np.float16]
    gains: Array  # what the second won over the first, beyond the difference in their expected scores
    trust: Array


class Weights(NamedTuple):
    rows: Array  # by kind
    to_units: Array  # by feature

    @classmethod
    def first_guess(cls) -> Weights:
        rows = np.hstack([_GUESS, np.zeros((len(KINDS), UNITS))]).astype(np.float32)
        return cls(rows, random_layers([(len(FEATURES), UNITS)])[0][:-1])

    @classmethod
    def read(cls, folder: Path) -> Weights:
        named = json.loads((folder / "offers.json").read_text(encoding="utf-8"))
        return cls(np.array([named[kind] for kind in KINDS], np.float32), np.load(folder / "units.npy"))

    def write(self, folder: Path) -> None:
        rows = zip(KINDS, self.rows.astype(float).round(3).tolist(), strict=True)
        text = ",\n".join(f"  {json.dumps(kind)}: {json.dumps(row)}" for kind, row in rows)
        (folder / "offers.json").write_text(f"{{\n{text}\n}}\n", encoding="utf-8")
        np.save(folder / "units.npy", self.to_units)


def fit(weights: Weights, tries: Tries, steps: int) -> None:
    """Changes `weights`: all by gradient descent, and then the last layer exactly, which the rare kinds need."""
    descend(list(weights), lambda rows: _gradients(weights, tries, rows), len(tries.gains), steps, 0.004, _BATCH)
    weights.rows[:, :_SEEN] = _last_layer(weights, tries)


def _seen(weights: Weights, own: Array, features: Array) -> Array:
    """The features and the units of offers, given the sum of each one's rows."""
    return np.concatenate([features, np.maximum(features @ weights.to_units + own[..., _SEEN:], 0)], axis=-1)


def _gradients(weights: Weights, tries: Tries, rows: NDArray[np.int64]) -> tuple[float, list[Array]]:
    kinds, features = tries.kinds[rows], tries.features[rows].reshape(2 * len(rows), -1).astype(np.float32)
    members = _ROWS[kinds[:, :1], kinds[:, 1:]].reshape(2 * len(rows), -1)
    own = members @ weights.rows
    seen = _seen(weights, own, features)
    values = np.einsum("ij,ij->i", seen, own[:, :_SEEN])
    errors = values[1::2] - values[::2] - tries.gains[rows]
    slopes = np.outer(errors * tries.trust[rows], np.float32([-1, 1])).reshape(-1, 1)
    to_units = slopes * own[:, len(FEATURES) : _SEEN] * (seen[:, len(FEATURES) :] > 0)
    by_row, by_feature = members.T @ np.hstack([slopes * seen, to_units]), features.T @ to_units
    share = len(rows) / len(tries.gains)
    by_row[:, :_SEEN] += share * _STIFFNESS * (weights.rows[:, :_SEEN] - _GUESS)
    by_row[:, _SEEN:] += share * (_NOISE / _DOUBT_OF_BIASES) ** 2 * weights.rows[:, _SEEN:]
    by_feature += share * (_NOISE / _DOUBT_OF_UNITS) ** 2 * weights.to_units
    return float(np.mean(errors**2)), [by_row, by_feature]


def _last_layer(weights: Weights, tries: Tries) -> NDArray[np.float64]:
    """Ridge regression towards the first guess."""
    stiffness = np.tile(_STIFFNESS.astype(float), len(KINDS))
    normal, wanted = np.diag(stiffness), stiffness * _GUESS.ravel()
    groups = np.ravel_multi_index(tuple(tries.kinds.T), (len(SETTINGS), len(KINDS), len(KINDS)))
    order = np.argsort(groups)
    for rows in np.split(order, np.flatnonzero(np.diff(groups[order])) + 1):
        setting, *pair = tries.kinds[rows[0]]
        members = _ROWS[setting, pair]
        seen = _seen(weights, members @ weights.rows, tries.features[rows].astype(np.float32))
        used = np.flatnonzero(members.any(axis=0))
        design = np.hstack([members[1, row] * seen[:, 1] - members[0, row] * seen[:, 0] for row in used])
        columns = (_SEEN * used[:, None] + np.arange(_SEEN)).ravel()
        normal[np.ix_(columns, columns)] += design.T * tries.trust[rows] @ design
        wanted[columns] += design.T * tries.trust[rows] @ tries.gains[rows]
    return np.linalg.solve(normal, wanted).reshape(-1, _SEEN)
