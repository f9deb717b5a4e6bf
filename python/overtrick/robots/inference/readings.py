"""The ways to read one call, from the letter of the system to no system at all."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from overtrick.bidding.engine.meanings import Meaning, Turn
from overtrick.dealing.cells import lengths_of
from overtrick.dealing.terms import high_card_points
from overtrick.model import Call, Strain
from overtrick.model.calls import PASS

from .grids import POINTS, Grid, blur_points, blur_shape, grid_of, lengths, share_of_hands

# How much each length invites a bid of the suit: a new one, and one that either partner has bid.
_NEW_SUIT = np.array([0.02, 0.04, 0.07, 0.2, 0.8, 2.2, 4.5, 7, 8, 8, 8, 8, 8, 8])
_PARTNERS_SUIT = np.array([0.02, 0.06, 0.25, 1.3, 2.6, 3, 3, 3, 3, 3, 3, 3, 3, 3])
_OWN_SUIT = np.array([0.02, 0.02, 0.03, 0.05, 0.12, 0.4, 1.6, 3.2, 5, 5, 5, 5, 5, 5])

_RAREST = 0.01  # the least chance of a call from a hand that keeps its promise

# The weight of each of `readings`, by the kind of call. Players in other systems agree most about openings in a
# major or no trumps, and least about late calls.
_MIXTURES = {
    "first pass": (0.8, 0.1, 0.08, 0.01, 0.005, 0.005),
    "pass": (0.15, 0.2, 0.2, 0.15, 0.27, 0.03),
    "later pass": (0.1, 0.2, 0.15, 0.25, 0.28, 0.02),
    "plain opening": (0.1, 0.6, 0.2, 0.09, 0.007, 0.003),
    "other opening": (0.3, 0.2, 0.4, 0.03, 0.03, 0.04),
    "overcall": (0.05, 0.55, 0.22, 0.15, 0.02, 0.01),
    "response": (0.05, 0.35, 0.25, 0.23, 0.06, 0.06),
    "rebid": (0.05, 0.35, 0.25, 0.12, 0.14, 0.09),
    "later call": (0.05, 0.2, 0.05, 0.2, 0.3, 0.2),
}


def kind_of(turn: Turn, call: Call) -> str:
    at = turn.at
    if call is PASS:
        return "first pass" if at.last_bid is None else "later pass" if at.me.acted or at.partner.acted else "pass"
    if at.last_bid is None:
        return "plain opening" if call.level > 2 or call in ("1H", "1S", "1NT", "2S", "2NT") else "other opening"
    if at.me.acted:
        return "later call" if len(at.me.calls) - at.me.calls.count(PASS) > 1 else "rebid"
    return "response" if at.partner.acted else "overcall"


def readings(meaning: Meaning) -> list[Grid]:
    """The chance that each hand makes the call, for a player who keeps to the rules exactly; who counts points his
    own way; who is loose about shape too; who is far out; who bids what he holds; and who might mean anything."""
    exact = grid_of(meaning.cells_alone) * _leaning(meaning)
    by_points = blur_points(exact, 3)
    by_shape = blur_shape(by_points)
    far = blur_shape(blur_points(by_shape, 10))
    # A rare call is rare in any system, so even a stray one is more often what it seems.
    rarity = np.float32(max(share_of_hands(exact), 0.002) ** 0.5)
    natural = _natural(meaning.turn, meaning.call)
    return [exact, by_points, by_shape, far, natural * (rarity / share_of_hands(natural)), np.full_like(exact, rarity)]


@lru_cache(maxsize=128)
def chances(meaning: Meaning) -> tuple[Grid, Grid]:
    """That each hand makes the call: if the player bids the system, and if he may not."""
    ways = readings(meaning)
    weights = _MIXTURES[kind_of(meaning.turn, meaning.call)]
    loose = np.asarray(sum(np.float32(weight) * way for weight, way in zip(weights, ways, strict=True)), np.float32)
    return np.float32(0.8) * ways[0] + np.float32(0.19) * ways[1] + np.float32(0.01) * loose, loose


def _leaning(meaning: Meaning) -> Grid:
    """Within its cells, which hands a call favours: as a bell curve of each count after it, over the one before."""
    if not meaning.turns_on_details:
        return np.ones((1, 1), np.float32)
    before, after = (_counts(known.shown.hands) for known in (meaning.turn.at.me.has, meaning.knowledge))
    by_points = _log_ratio(before[:, 0], after[:, 0], POINTS)
    by_length = np.array([_log_ratio(before[:, 1 + suit], after[:, 1 + suit], np.arange(14)) for suit in range(4)])

    def of_shapes(shapes: NDArray[np.int64]) -> NDArray[np.float64]:
        return np.asarray(0.75 * by_length[range(4), shapes].sum(axis=1))  # four lengths have three degrees of freedom

    typical = np.median(by_points[after[:, 0]] + of_shapes(after[:, 1:]))
    return np.asarray(
        np.exp(np.clip(of_shapes(lengths())[:, None] + by_points - typical, np.log(_RAREST), 0.3)), np.float32
    )


def _counts(hands: list[int]) -> NDArray[np.int64]:
    return np.array([(high_card_points(hand), *lengths_of(hand)) for hand in hands])


def _log_ratio(before: NDArray[np.int64], after: NDArray[np.int64], counts: NDArray[np.int64]) -> NDArray[np.float64]:
    wide = before.var() + 0.3
    return np.asarray(
        ((counts - before.mean()) ** 2 / wide - (counts - after.mean()) ** 2 / min(wide, after.var() + 0.3)) / 2
    )


def _natural(turn: Turn, call: Call) -> Grid:
    at, strain, held = turn.at, call.strain, lengths()
    if call is PASS:
        by_shape, by_points = 0.75 ** np.maximum(held.max(axis=1) - 5, 0), 0.92**POINTS
    else:
        by_points = 1 / (1 + np.exp((7 - POINTS) / 2.5))
        if strain is Strain.NOTRUMP:
            by_shape = np.array([0.15, 0.45, 1, 1.3])[held.min(axis=1)]
        elif strain is None or strain in at.their_suits:
            by_shape = np.ones(len(held))
        else:
            invites = (
                _PARTNERS_SUIT if strain in at.partner.suits else _OWN_SUIT if strain in at.me.suits else _NEW_SUIT
            )
            by_shape = invites[held[:, strain.number]]
    return np.outer(by_shape, by_points).astype(np.float32)
