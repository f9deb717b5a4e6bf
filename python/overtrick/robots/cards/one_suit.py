"""Where one suit decides the contract, the exact suit solver knows how to start it."""

from __future__ import annotations

from functools import lru_cache

from overtrick._core.play import suit_starts
from overtrick.model import BridgeError, Card, View
from overtrick.model.cards import CARDS
from overtrick.model.holdings import SUIT_BITS

from ..equals import mask_of
from ..ranks import masters


def exact_leads(view: View, needed: int) -> list[Card]:
    """For declarer on lead: the best lead in each suit that could alone bring his top tricks up to those `needed`."""
    if view.seat is not view.declarer or len(view.played) % 4:
        return []
    hands = view.remaining(view.turn).bits, view.remaining(view.turn.partner).bits
    out = ~(hands[0] | hands[1] | mask_of(view.played))
    suits = [tuple(bits >> 16 * suit & SUIT_BITS for bits in (*hands, out)) for suit in range(4)]
    longest = [max(near.bit_count(), far.bit_count()) for near, far, _ in suits]
    tops = [
        min(masters(near | far, missing).bit_count(), most)
        for (near, far, missing), most in zip(suits, longest, strict=True)
    ]
    short = needed - sum(tops)
    leads = {
        suit: _best_lead(*cards, tops[suit] + short)
        for suit, cards in enumerate(suits)
        if cards[0] and 0 < short <= longest[suit] - tops[suit]
    }
    return [CARDS[13 * suit + rank] for suit, rank in leads.items() if rank is not None]


@lru_cache(maxsize=1024)
def _best_lead(near: int, far: int, out: int, aim: int) -> int | None:
    """Its rank; None, if the aim is hopeless, the lead should come from the far hand, or the suit is slow to solve."""
    try:
        starts = suit_starts((near, far), out, aim)
    except BridgeError:
        return None
    best = starts[0][2]
    return next((lead for is_far, lead, chance in starts if not is_far and chance > max(best - 1e-9, 0)), None)
