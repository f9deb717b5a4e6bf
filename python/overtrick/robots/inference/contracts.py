"""What the final contract says of the declaring side's two hands, in any system."""

from __future__ import annotations

import numpy as np

from overtrick._core.play import FITS, STRENGTHS
from overtrick.bidding.engine.situation import is_game
from overtrick.model import Auction, Call, Strain

from .grids import Grid

# By the number of trumps, or of cards in the better major at no trumps.
_PART_SCORE_FIT = (0.002,) * 6 + (0.06, 0.7, 1, 0.8, 0.8, 0.8, 0.8, 0.8)
_GAME_FIT = (0.002,) * 6 + (0.008, 0.1, 1, 1, 1, 1, 1, 1)
_NOTRUMP_FIT = (1,) * 8 + (0.35, 0.12, 0.05, 0.05, 0.05, 0.05)


def weights_of_partnership(auction: Auction, outbid: bool) -> Grid:
    """By fit, then strength, as the core counts them. `outbid` is whether the other side bid too."""
    bid = auction.last_bid
    assert bid is not None
    by_fit = _NOTRUMP_FIT if bid.strain is Strain.NOTRUMP else _GAME_FIT if is_game(bid) else _PART_SCORE_FIT
    least, most = _strength_range(bid, outbid)
    strength = np.arange(STRENGTHS) + np.zeros((FITS, 1))
    if bid.strain is not Strain.NOTRUMP:
        strength += np.maximum(np.arange(FITS) - 8, 0)[:, None]
    plausible = 1 / (1 + np.exp(least - strength)) / (1 + np.exp(strength - most))
    return np.asarray(np.array(by_fit)[:, None] * (plausible + 1e-4), np.float32)


def _strength_range(bid: Call, outbid: bool) -> tuple[float, float]:
    """Where the contract is half as likely as at its best."""
    notrump = bid.strain is Strain.NOTRUMP
    if bid.level >= 6:
        return (25 if outbid and not notrump else 30 + 3 * (bid.level - 6)), 26 + 2 * bid.level
    if is_game(bid):
        return (23.5, 32) if notrump else (22 if outbid else 24, 33.5)
    return (19.5, 25) if notrump else (18, 27.5)
