"""Views of deals without an auction: each hand is given a rough, true description, as a call or two might give it.

They cost a hundredth of an auction, so they let the trick model learn the cards from every solved deal.
"""

from __future__ import annotations

import random
from bisect import bisect
from collections.abc import Hashable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from overtrick._core.bidding import Forecaster
from overtrick.bidding.engine.knowledge import Knowledge
from overtrick.bidding.fitted import trick_model
from overtrick.dealing import aces, anything, hcp
from overtrick.dealing.cells import EVERY_ROW, Lengths, lengths_of, shapes
from overtrick.dealing.constraints import condition_of
from overtrick.dealing.terms import high_card_points

_POINT_STEPS = ((0, 12, 38), (0, 6, 11, 16, 22, 38), (0, 5, 10, 13, 15, 18, 20, 22, 38), (0, 4, 8, 10, 12, 15, 19, 38))


@cache
def _shape_label(lengths: Lengths, detail: int, asked: int) -> Hashable:
    """Nothing; the longest suit; a second suit too; and then the length in the `asked` suit."""
    first, second = sorted(range(4), key=lambda suit: (lengths[suit], suit))[:1:-1]
    longest = (first, min(lengths[first], 4 + detail)) if lengths[first] > 4 else None
    other = (second, min(lengths[second], 2 + detail)) if lengths[second] > 3 and longest else None
    return (longest, other, min(max(lengths[asked], 1), 4))[:detail]


@cache
def _shapes_by_label(detail: int, asked: int) -> dict[Hashable, int]:
    rows: dict[Hashable, int] = {}
    for number, lengths in enumerate(shapes()):
        label = _shape_label(lengths, detail, asked)
        rows[label] = rows.get(label, 0) | 1 << number
    return rows


@cache
def _knowledge(points: tuple[int, int], detail: int, asked: int, label: Hashable, held_aces: int | None) -> Knowledge:
    cells = _shapes_by_label(detail, asked)[label] * EVERY_ROW & hcp(*points)._cells
    return Knowledge(None, [(condition_of(anything if held_aces is None else aces(held_aces)), True)], None, 0, cells)


def _described(hand: int, detail: int, chance: random.Random) -> Knowledge:
    steps, asked = _POINT_STEPS[chance.randrange(2 + min(detail, 2))], chance.randrange(4) * (detail == 3)
    step = bisect(steps, high_card_points(hand))
    held_aces = int(aces._value(hand)) if detail == 2 and chance.random() < 0.2 else None
    label = _shape_label(lengths_of(hand), detail, asked)
    return _knowledge((steps[step - 1], steps[step] - 1), detail, asked, label, held_aces)


def sketches(deals: list[list[int]], tables: NDArray[np.int8]) -> dict[str, NDArray[np.generic]]:
    """Two views of each deal, one from each side, in the form of a round's notes."""
    chance, inputs, tricks = random.Random(1), [], []
    for seat in (0, 1):
        for hands in deals:
            partner = _described(hands[seat + 2], chance.choice((1, 2, 2, 3, 3)), chance)
            left, right = (
                _described(hands[other], chance.choice((0, 0, 1, 2)), chance) for other in (seat + 1, seat - 1)
            )
            forecaster = Forecaster(trick_model(), partner.profile, left.profile, right.profile)
            inputs.append(np.array(forecaster.inputs(hands[seat]), np.float32))
        tricks.append(np.roll(tables, -seat, axis=2))
    return {"inputs": np.array(inputs, np.float16), "tricks": np.concatenate(tricks)}
