"""Where an auction ends, in each layout, if all four seats bid on by their rules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from overtrick.bidding.engine.meanings import Turn
from overtrick.model import Auction, Call, Contract, Seat


class Ending(NamedTuple):
    contract: Contract
    declarer: Seat | None  # None if passed out


def ending(turn: Turn, call: Call, hands: Sequence[int], dealer: Seat) -> Ending:
    """After `call` at `turn`. North's hand is first."""
    return _ending_of(turn.bid_out([*hands[dealer.number :], *hands[: dealer.number]], call), dealer)


@lru_cache(maxsize=512)
def _ending_of(calls: tuple[Call, ...], dealer: Seat) -> Ending:
    auction = Auction(calls, dealer)
    assert auction.contract is not None
    return Ending(auction.contract, auction.declarer)
