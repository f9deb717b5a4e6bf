"""What champions hold for their calls, whatever their system: a network that tools/fit_auctions.py fits.

It runs in double precision. Processors add up a matrix product in different orders, and the weights that the sampler
gets must still round alike, so that a seed gives the same layouts in a browser.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick.model import Auction, Seat, Vulnerability

from .grids import POINTS, frequencies, lengths
from .outline import outline

WEIGHTS = Path(__file__).with_name("network.npz")
TYPES = 3  # of hand that one seat's calls may stand for: a club opening may be natural, balanced or strong
_MOST_BY_HONOURS = 3  # an absurd auction could give any number
_POINT_STEPS = (0, 3, 5, 7, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 26)
_PLAYING_STEPS = (8, 12, 15, 17, 19, 21, 23, 26, 30, 34)  # points, and the cards of the two longest suits


class Likelihood(NamedTuple):
    """The log of the chance that a hand makes a seat's calls is, but for a constant, its cell's plus its holdings'."""

    cells: NDArray[np.float64]  # as a Grid
    holdings: NDArray[np.float64]  # by suit, then by holding: where the honours lie


@lru_cache(maxsize=16)
def likelihood(auction: Auction, vulnerable: Vulnerability, seat: Seat) -> Likelihood:
    rows, matrices = _fitted()
    bags = ([rows[word] for word in words if word in rows] for words in outline(auction, vulnerable, seat))
    of_hand, of_lengths, of_honours = slopes(matrices, np.array([[matrices["words"][bag].sum(axis=0) for bag in bags]]))
    by_type = np.concatenate([of_hand[0], of_lengths[0]]).T @ cell_traits().T
    most = by_type.max(axis=0)
    cells = most + np.log(np.exp(by_type - most).sum(axis=0))
    holdings = (of_honours[0] @ holding_traits().T).clip(-_MOST_BY_HONOURS, _MOST_BY_HONOURS)
    return Likelihood(cells.reshape(-1, len(POINTS)), holdings)


def slopes(matrices: Mapping[str, Any], sums: Any) -> tuple[Any, Any, Any]:
    """What each trait counts for, from each seat's five sums of words. It takes arrays, or the fit's tensors."""
    count, whole = len(sums), sums[:, 4].clip(0)
    suits = (sums[:, :4] + (whole @ matrices["to suits"]).reshape(count, 4, -1)).clip(0)
    whole = whole + (whole @ matrices["whole"] + suits.sum(1) @ matrices["from suits"]).clip(0)
    suits = suits + (suits @ matrices["suit"] + (whole @ matrices["to each suit"])[:, None]).clip(0)
    of_hand, of_lengths = (whole @ matrices["hand"]), (suits @ matrices["lengths"])
    return of_hand.reshape(count, -1, TYPES), of_lengths.reshape(count, -1, TYPES), suits @ matrices["honours"]


@cache
def cell_traits() -> NDArray[np.float64]:
    """A row for each cell: a constant, the traits of the whole hand, and then eight for each suit's length."""
    fourth, third, second, longest = np.sort(lengths()).T[:, :, None]
    traits = [
        *_ramps(POINTS, _POINT_STEPS),
        *_ramps(POINTS + longest + second, _PLAYING_STEPS),
        *(longest > 4, longest > 5, longest > 6, second > 3, second > 4, third > 2, third > 3, fourth > 0, fourth > 1),
        (fourth > 1) & (third > 2),
        *(held[:, None] > length for held in lengths().T for length in range(8)),
    ]
    table = np.column_stack([trait.ravel() for trait in np.broadcast_arrays(1.0, *traits)])
    table[:, 1:] -= frequencies().ravel() @ table[:, 1:]
    return table


@cache
def holding_traits() -> NDArray[np.float64]:
    """A row for each holding. Each trait is measured from its mean at that length, of which it thus says nothing."""
    cards = np.arange(1 << 13) >> np.arange(13)[::-1, None] & 1
    (ace, king, queen, jack, ten), length, top = cards[:5], cards.sum(axis=0), cards[:3].sum(axis=0)
    stopper = ace | king & (length > 1) | queen & (length > 2) | jack & (length > 3)
    traits = [
        *(honour * among for honour in cards[:4] for among in (length < 3, (length > 2) & (length < 5), length > 4)),
        *(ten, stopper, ace | king, top > 0, top > 1, top > 2, top + jack + ten > 2),
    ]
    return np.array([one - (np.bincount(length, one) / np.bincount(length))[length] for one in traits]).T


def _ramps(counts: NDArray[np.int64], steps: tuple[int, ...]) -> list[NDArray[np.float64]]:
    return [np.clip((counts - low) / (high - low), 0, 1) for low, high in pairwise(steps)]


@cache
def _fitted() -> tuple[dict[str, int], dict[str, NDArray[np.float64]]]:
    with np.load(WEIGHTS) as saved:
        rows = {word: row for row, word in enumerate(saved["vocabulary"].tolist())}
        return rows, {name: saved[name].astype(np.float64) for name in saved.files if name != "vocabulary"}
