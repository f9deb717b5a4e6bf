"""What the final contract says of the declaring side's two hands, in any system."""

from __future__ import annotations

import numpy as np

from overtrick._core.play import FITS, STRENGTHS
from overtrick.bidding.engine.situation import is_game
from overtrick.model import Auction, Strain

from .fitted import BY_FIT, BY_STRENGTH, SHARES
from .grids import Grid, curve

# Where BY_FIT and BY_STRENGTH are given. At no trumps, the fit is that of the better major.
FIT_KNOTS, STRENGTH_KNOTS = range(5, 12), range(12, 40, 3)


def kinds_of_contract(auction: Auction, heard: bool) -> tuple[str, str]:
    """Its rows of BY_FIT and BY_STRENGTH. Unless the calls are `heard`, the other side may have bid."""
    bid, contract, declarer = auction.last_bid, auction.contract, auction.declarer
    assert bid and contract and declarer
    height = "game" if is_game(bid) else "part-score"
    by_fit = "no trumps" if bid.strain is Strain.NOTRUMP else height
    if bid.level > 5 and not contract.doubles:
        return by_fit, "slam" if bid.level == 6 else "grand slam"
    if bid.strain is Strain.NOTRUMP:
        return by_fit, f"{height} in no trumps"
    theirs = list(auction)[auction.dealer.side == declarer.side :: 2]
    is_contested = not heard or any(call.is_bid for call in theirs)
    return by_fit, ("doubled " if contract.doubles else "contested " * is_contested) + height


def weights_of_partnership(auction: Auction, heard: bool) -> Grid:
    """By fit, then strength, as the core counts them."""
    by_fit, by_strength = kinds_of_contract(auction, heard)
    weights = np.outer(
        curve(np.arange(FITS), FIT_KNOTS, BY_FIT[by_fit]),
        curve(np.arange(STRENGTHS), STRENGTH_KNOTS, BY_STRENGTH[by_strength]),
    )
    return np.asarray(weights ** (SHARES["contract"] if heard else 1), np.float32)
