"""The best start in a suit, part of the way through a deal, for the robots."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from overtrick._core.play import suit_starts
from overtrick.model import BridgeError


class Start(NamedTuple):
    is_far: bool  # whether the lead is from the other hand
    lead: int
    third: int  # if second hand plays low; -1 for a void
    mean: float  # the suit's tricks, against best defence and with entries to spare


@lru_cache(maxsize=1024)
def starts(near: int, far: int, out: int) -> tuple[Start, ...]:
    """One for each run of equal cards in each hand, the best first; none, if the suit is too slow to solve."""
    try:
        found = suit_starts((near, far), out)
    except BridgeError:
        return ()
    return tuple(Start(bool(hand), lead, third, mean) for hand, lead, third, mean in found)
