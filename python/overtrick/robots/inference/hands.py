"""What a seat's calls suggest together, trusted as far as its side seems to play the system."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import prod

import numpy as np
from numpy.typing import NDArray

from overtrick._core.dealing import Condition
from overtrick.bidding import Choice
from overtrick.bidding.api import meaning_of
from overtrick.bidding.engine.meanings import Meaning
from overtrick.dealing import Constraint
from overtrick.dealing.conditions import Clause
from overtrick.model import Hand, Seat, View

from ..records import visible_hands
from .fitted import SHARES, TRUSTS
from .grids import Grid, share_of_hands
from .network import Likelihood
from .readings import chances, kind_of

_LEAST_WEIGHT = 1e-12
AGAINST_A_REPLY = 1e-7  # from a side that keeps to the system it is a fact, which only the cards can overrule


def hidden_bidders(view: View, choices: Sequence[Choice]) -> Iterator[tuple[list[Choice], bool]]:
    """The telling calls of each hidden seat that made any, and whether its side has kept to the system."""
    visible, bid = visible_hands(view), view.auction.last_bid
    # No rule binds a player who lets a slam go undoubled: a double would only tell declarer where his tricks are.
    telling = choices[:-3] if view.declarer and bid and bid.level >= 6 else choices
    for seat in Seat:
        if seat not in visible and (own := [choice for choice in telling if choice.seat is seat]):
            yield own, _keeps_to_system([choice for choice in choices if choice.seat.side == seat.side], visible)


def _keeps_to_system(choices: Sequence[Choice], visible: dict[Seat, Hand]) -> bool:
    """Whether each of a side's calls has a rule, and is the one that the hand would make, where it can be seen."""
    return all(
        meaning_of(choice).is_made_by(visible[choice.seat].bits)
        if choice.seat in visible
        else meaning_of(choice).in_system
        for choice in choices
    )


def fitted_trust(choices: Sequence[Choice]) -> float:
    """The chance that a stranger, whose side has not been seen to stray, meant all these calls as the system does."""
    return prod(TRUSTS[kind_of(meaning_of(choice).turn, choice.call)] for choice in choices)


def weights_of_hands(choices: Sequence[Choice], usual: Likelihood, trust: float) -> Grid:
    """`trust` is the chance that the seat bids the system throughout.

    Otherwise each call is read loosely, and what champions hold for such calls, which is `usual`, counts too.
    """
    strict, loose = _readings(tuple(map(meaning_of, choices)))
    loose = _product([loose, np.exp(SHARES["cells"] * (usual.cells - usual.cells.max())).astype(np.float32)])
    return np.maximum(np.float32(trust) * strict + np.float32(1 - trust) * loose, np.float32(_LEAST_WEIGHT))


def weights_of_holdings(usual: Likelihood) -> NDArray[np.float32]:
    return np.asarray(np.exp(SHARES["holdings"] * usual.holdings), np.float32)


@lru_cache(maxsize=32)
def _readings(meanings: tuple[Meaning, ...]) -> list[Grid]:
    return [_product(grids) for grids in zip(*map(chances, meanings), strict=True)]


def _product(grids: Sequence[Grid]) -> Grid:
    """Scaled so that the mean over all hands is 1."""
    product = np.ones_like(grids[0])
    for grid in grids:
        product = np.maximum(product * grid, np.float32(_LEAST_WEIGHT**2))
        product /= np.float32(share_of_hands(product))
    return product


def hints(choices: Sequence[Choice], trusted: bool) -> Iterator[tuple[Condition, float]]:
    """What one seat's calls say beyond points and shape, each with the weight of a hand that lacks it."""
    found: dict[Constraint, float] = {}
    for choice in choices:
        meaning, weight = meaning_of(choice), SHARES["detail" if trusted else "stray detail"]
        if meaning.is_reply:
            found[choice.shows] = AGAINST_A_REPLY if trusted else weight
        elif meaning.detail is not None:
            found[meaning.detail] = weight
    for constraint, otherwise in found.items():
        yield Clause(constraint, (choices[0].seat,)).condition(), otherwise
