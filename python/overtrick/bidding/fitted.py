"""The numbers that tools/fit_bidding.py fits, read from the files beside this one."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

import numpy as np

from overtrick._core.bidding import TrickModel, Weights

FOLDER = Path(__file__).parent / "weights"

# What the core measures of each offer, in its order. Scores are in about IMPs, and are the offer's own subtracted.
FEATURES = (
    "one",
    "better",  # the best contract that we could still bid, where that is a gain
    "worse",  # and where it is a loss
    "game",  # the best game still open, as a gain
    "slam",  # the best slam over the best contract below it
    "close_game",  # what partner's opinion on game is worth
    "close_slam",
    "close_strain",
    "strain",  # how far this strain is behind the best
    "threat",  # the loss if they bid on to their best contract
    "room",  # that, times the room that they have to find it
    "doubled",  # the loss if we are doubled
    "penalty",  # the gain from doubling them
    "gain",  # over letting the last bid stand
    "loss",
    "length",  # cards in the suit beyond those shown
    "fit",  # our trumps beyond eight
    "quality",  # points in the suit
    "points",  # beyond those shown
    "undefined",  # how little this hand has shown
    "doubt",  # how little partner's has
    "level",
    "jump",
    "vulnerable",
    "they_vulnerable",
    "better*doubt",  # partner bids on only with more than he has shown
    "game*doubt",
    "slam*doubt",
    "better*undefined",  # and only if he knows what we hold
    "slam*undefined",
    "worth",  # of the offer itself
    "makes",  # the chance that its contract does
    "notrump",  # the gain from 3NT or more
    "major",  # and from a game in a major
    "no_game",  # how far short of game we are
    "no_slam",
    "unshown",  # the most cards in another suit beyond those shown
    "other_minor",  # our best fit there
    "other_major",
    "partners_length",
    "shown_length",
    "in_major",
    "shortest",
    "our_points",
    "our_aces",
    "in_their_suit",  # this hand's cards
    "their_fit",
    "their_doubt",
)
# Who holds the contract. Every offer but a pass adds the weights of its setting to those of its kind.
SETTINGS = ("unopposed", "ours", "theirs", "last chance")


@cache
def trick_model() -> TrickModel:
    return TrickModel(np.load(FOLDER / "tricks.npy").tolist())


@cache
def offer_weights() -> tuple[dict[str, int], Weights]:
    """Each kind's first row, and the weights, with a row for each kind in each setting."""
    kinds = json.loads((FOLDER / "offers.json").read_text(encoding="utf-8"))
    settings = np.array([kinds.pop(setting) for setting in SETTINGS])
    to_units = np.load(FOLDER / "units.npy")
    rows = np.concatenate([own + settings * (not kind.startswith("pass")) for kind, own in kinds.items()])
    parts = np.split(rows, [len(FEATURES), len(FEATURES) + to_units.shape[1]], axis=1)
    first_rows = {kind: number * len(SETTINGS) for number, kind in enumerate(kinds)}
    return first_rows, Weights(to_units.tolist(), list(zip(*(part.tolist() for part in parts), strict=True)))
