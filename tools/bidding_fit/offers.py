"""The weights by which judgement rates its offers: a bridge player's first guess, and its correction by results."""

from __future__ import annotations

import json

import numpy as np
from numpy.typing import NDArray

from overtrick.bidding.fitted import FEATURES, SETTINGS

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
_GUESS = np.array([[guess.get(name, 0) for name in FEATURES] for guess in FIRST_GUESS.values()])

# How far a weight may be from the guess, and how far one result from its mean, as standard deviations in IMPs.
_DOUBTS = {"one": 0.6, "close_game": 0.3, "close_slam": 0.3, "close_strain": 0.3, "vulnerable": 0.25}
_DOUBT, _NOISE = 0.13, 4.5


def as_json(weights: NDArray[np.float64] = _GUESS) -> str:
    rows = (
        f"  {json.dumps(kind)}: {json.dumps(row.round(3).tolist())}" for kind, row in zip(KINDS, weights, strict=True)
    )
    return "{\n" + ",\n".join(rows) + "\n}\n"


def fit(
    kinds: NDArray[np.int64], features: NDArray[np.float32], gains: NDArray[np.float32], trust: NDArray[np.float64]
) -> str:
    """Ridge regression towards the first guess, on pairs of offers.

    `kinds` has the setting and the two offers' kinds, `features` those of the two offers, and `gains` what the second
    won over the first beyond the difference in their expected scores.
    """
    size = len(FEATURES)
    stiffness = np.tile([(_NOISE / _DOUBTS.get(name, _DOUBT)) ** 2 for name in FEATURES], len(KINDS))
    normal, wanted = np.diag(stiffness), stiffness * _GUESS.ravel()
    groups, members = np.unique(kinds, axis=0, return_inverse=True)
    for number, (setting, *pair) in enumerate(groups):
        rows = members.ravel() == number
        blocks: dict[int, NDArray[np.float64]] = {}
        for sign, kind, values in zip((-1, 1), pair, features[rows].astype(float).swapaxes(0, 1), strict=True):
            for block in (kind,) if KINDS[kind].startswith("pass") else (kind, KINDS.index(SETTINGS[setting])):
                blocks[block] = blocks.get(block, 0) + sign * values
        columns = np.concatenate([np.arange(size) + size * block for block in blocks])
        design = np.hstack(list(blocks.values()))
        normal[np.ix_(columns, columns)] += design.T * trust[rows] @ design
        wanted[columns] += design.T * trust[rows] @ gains[rows]
    return as_json(np.linalg.solve(normal, wanted).reshape(-1, size))
