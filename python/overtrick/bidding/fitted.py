"""The numbers that tools/fit_bidding.py fits, read from the files beside this one."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from overtrick._core.bidding import Anchor, Network, TrickModel, Weights

FOLDER = Path(__file__).parent / "weights"

# Chosen, and not fitted: about the least that keeps the bidder as steady as an expert. See cpp/bidding/judge.hpp.
ANCHOR = Anchor(slope=0.2, odd=2, steeper=1.2, silence=0.5, silent_slope=0.6)

# Who holds the contract. Every offer but a pass adds the weights of its setting to those of its kind.
SETTINGS = ("unopposed", "ours", "theirs", "last chance")
KINDS = (
    *("pass ours", "pass doubled", "pass game", "pass out", "pass high", "pass direct", "pass alone"),
    *("pass for penalties", "double of game", "double of part-score", "take-out", "late take-out", "first take-out"),
    *("overcall", "jump overcall", "late entry", "rebid", "answer", "new part-score", "preference", "own suit"),
    *("one notrump", "raise", "invitation", "two notrump", "game try", "stopper try"),
    *("new suit", "length", "forcing notrump", "support", "jump shift", "cue bid"),
    *("major game", "minor game", "three notrump", "five level"),
    *("control", "ace ask", "slam invitation", "grand slam force", "slam", "notrump slam", "grand slam"),
    *("last resort", "slam sacrifice"),
)
# How far the charge for rarity applies, where the records understate a kind of call: experts' tries for game and slam
# are often conventions that we cannot read, and many of them played strong jump overcalls.
ANCHORING = {"game try": 0.1, "raise": 0.7, "jump overcall": 0.15, "control": 0.3, "ace ask": 0.25, "last resort": 0}
ANCHORING |= dict.fromkeys(("slam", "notrump slam", "grand slam", "slam sacrifice"), 0.5)
FIRST_ROWS = {kind: number * len(SETTINGS) for number, kind in enumerate(KINDS)}

# The core has a row for each kind in each setting. This gives the fitted rows that add up to it: the settings' first.
ROW_PARTS = np.array(
    [
        [row == kind or (row == setting and not kind.startswith("pass")) for row in (*SETTINGS, *KINDS)]
        for kind in KINDS
        for setting in SETTINGS
    ],
    np.float32,
)


@cache
def trick_model() -> TrickModel:
    return TrickModel(np.load(FOLDER / "tricks.npy").tolist())


def read_weights(folder: Path, anchor: Anchor = ANCHOR) -> Weights:
    return Weights(_network(folder / "allowance.npz"), _network(folder / "habit.npz"), anchor)


def _network(path: Path) -> Network:
    with np.load(path) as layers:
        rows: NDArray[np.float32] = ROW_PARTS @ layers["rows"]
        return Network(layers["to_units"].ravel().tolist(), rows.ravel().tolist())


@cache
def offer_weights() -> Weights:
    return read_weights(FOLDER)
