"""What each try gained over the usual call, in IMPs: on its deal, and as its maker could expect at the end."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

import overtrick as ot
from overtrick.bidding.judgement.stakes import declarers_worth, punished
from overtrick.model.calls import BIDS

from .learning import Array
from .tricks import COUNTS, TrickModel

_IMPS = np.array([ot.imps(10 * tens) for tens in range(1600)], np.int8)
_BY_TRICKS = (2, 3, len(BIDS), 14)  # vulnerability, doubles, bid and tricks


def scored(notes: Mapping[str, NDArray[np.generic]]) -> Array:
    """Double dummy; the mean of the scores as bid and with failures doubled."""
    view, bid, doubles, declarer, vulnerable, _ = notes["endings"].T
    tricks = notes["tricks"][view, bid % 5, declarer]
    usual, tried = _sign(bid, declarer)[..., None] * _points()[vulnerable, doubles, bid, tricks]
    return (np.sign(tried - usual) * _IMPS[abs(tried - usual) // 10]).mean(axis=1, dtype=np.float32)


def expected(notes: Mapping[str, NDArray[np.generic]], model: TrickModel, given_by_lead: Array) -> Array:
    """By the trick model, from the maker's hand and the whole auction, so without the luck of the unseen cards."""
    view, bid, doubles, declarer, vulnerable, hint = notes["endings"].T
    chances = model.chances(notes["inputs"])[view, bid % 5, declarer % 2]
    chances += given_by_lead[hint, None] * np.gradient(-chances, axis=-1)
    by_tricks = np.reshape([declarers_worth(each, "imps", 0) for each in (False, True)], _BY_TRICKS)
    worth = by_tricks[vulnerable, doubles, bid, -len(COUNTS) - 1 :]
    usual, tried = _sign(bid, declarer) * (worth[..., 0] + (np.diff(worth) * chances).sum(axis=-1))
    return np.asarray(tried - usual, np.float32)


def _sign(bid: NDArray[np.int32], declarer: NDArray[np.int32]) -> NDArray[np.int32]:
    return (1 - 2 * (declarer % 2)) * (bid >= 0)


@cache
def _points() -> NDArray[np.int64]:
    """Declarer's, as bid and punished."""
    found = [
        ot.score(each, tricks, bool(vulnerable))
        for vulnerable, doubles, bid, tricks in np.ndindex(_BY_TRICKS)
        for contract in [ot.Contract(BIDS[bid] + "X" * doubles)]
        for each in (contract, punished(contract, tricks))
    ]
    return np.reshape(found, (*_BY_TRICKS, 2))
