"""What a call does for the opening lead, which double-dummy tricks leave out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np
from played_boards import losses_at

import overtrick as ot
from overtrick.model.holdings import SUIT_BITS

from .experts import is_held_out
from .learning import Array

HINTS = 4
_MOST_OF_EACH = 3000  # leads, which settle a mean to a hundredth of a trick


def hint(auction: ot.Auction, hands: Sequence[int]) -> int:
    """Nought unless the leader's partner bid a side suit of four cards or more; then 1, 2 or 3 if the first such
    has none, one or more of the three top honours. North's hand is first."""
    if auction.declarer is None:
        return 0
    seat = auction.declarer.after(3).number
    for call in auction.calls[(seat - auction.dealer.number) % 4 :: 4]:
        if call.strain not in (None, ot.Strain.NOTRUMP, auction.contract.strain):
            holding = hands[seat] >> 16 * call.strain.number & SUIT_BITS
            if holding.bit_count() >= 4:
                return 1 + min((holding >> 10).bit_count(), 2)
    return 0


def tricks_given(boards: Iterable[ot.Board]) -> Array:
    """For each hint, what experts' leads gave to declarer, beyond what they gave with none."""
    by_hint: list[list[ot.Board]] = [[] for _ in range(HINTS)]
    for board in boards:
        if board.deal and board.auction and board.auction.declarer and board.play and not is_held_out(board.deal):
            by_hint[hint(board.auction, board.deal.bits)].append(board)
    given = np.array([_mean_loss(led[:: 1 + len(led) // _MOST_OF_EACH]) for led in by_hint], np.float32)
    return given - given[0]


def _mean_loss(boards: list[ot.Board]) -> float:
    return float(np.mean([losses_at(board, ())[board.play[0]] for board in boards]))
