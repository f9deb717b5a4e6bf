"""The ways to read one call by the system's rule for it, from the letter of that rule to not at all."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from overtrick.bidding.engine.meanings import Meaning, Turn
from overtrick.dealing.cells import lengths_of
from overtrick.dealing.terms import high_card_points
from overtrick.model import Call, Strain
from overtrick.model.calls import PASS

from .fitted import MIXTURES
from .grids import POINTS, Grid, blur_points, blur_shape, grid_of, lengths, share_of_hands

_RAREST = 0.01  # the least chance of a call from a hand that keeps its promise
# At the table the range of a 1NT opening is announced, which the records leave out. This is the weight of a hand that
# is more than a point outside it.
_BEYOND_THE_ANNOUNCED = 0.2


def kind_of(turn: Turn, call: Call) -> str:
    at = turn.at
    if call is PASS:
        return "first pass" if at.last_bid is None else "later pass" if at.me.acted or at.partner.acted else "pass"
    if not call.is_bid:
        return "later double" if at.me.acted or at.partner.acted else "double"
    bid = "no-trump " * (call.strain is Strain.NOTRUMP)
    if at.last_bid is None:
        in_a_suit = "minor opening" if call < "1H" else "two-bid" if "1NT" < call < "2S" else "pre-empt"
        return f"{bid}opening" if bid or call in ("1H", "1S") else in_a_suit
    if at.me.acted:
        return "later call" if len(at.me.calls) - at.me.calls.count(PASS) > 1 else f"{bid}rebid"
    return f"{bid}response" if at.partner.acted else "overcall"


@lru_cache(maxsize=32)
def readings(meaning: Meaning) -> list[Grid]:
    """The chance that each hand makes the call, for a player who keeps to the rules exactly; who counts points his
    own way; who is loose about shape too; who is far out; and who might mean anything."""
    exact = grid_of(meaning.cells_alone) * _leaning(meaning)
    by_points = blur_points(exact, 3)
    by_shape = blur_shape(by_points)
    far = blur_shape(blur_points(by_shape, 10))
    # A rare call is rare in any system, so even a stray one is more often what it seems.
    rarity = np.float32(max(share_of_hands(exact), 0.002) ** 0.5)
    return [exact, by_points, by_shape, far, np.full_like(exact, rarity)]


@lru_cache(maxsize=128)
def chances(meaning: Meaning) -> tuple[Grid, Grid]:
    """That each hand makes the call: if the player bids the system, and if he may not."""
    ways = readings(meaning)
    weights = MIXTURES[kind_of(meaning.turn, meaning.call)]
    loose = np.asarray(sum(np.float32(weight) * way for weight, way in zip(weights, ways, strict=True)), np.float32)
    if meaning.call == "1NT" and meaning.turn.at.last_bid is None:
        is_near = blur_points(ways[0].max(axis=0, keepdims=True), 1) > 0
        loose *= np.where(is_near, np.float32(1), np.float32(_BEYOND_THE_ANNOUNCED))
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
