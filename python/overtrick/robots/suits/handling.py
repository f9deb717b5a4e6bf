"""What a player calls declarer's handling of one round of a suit."""

from __future__ import annotations

from typing import NamedTuple

from ..ranks import NINE, above, below, bottom, equals, top

_NAMES = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
CASH, FINESSE, RUN, TOWARDS, LEAD, DUCK = "cash", "finesse", "run", "lead low to", "lead", "duck"


class Handling(NamedTuple):
    verb: str
    rank: int  # of the card that matters
    unblocked: int | None = None  # a high card thrown under it


def name_of(rank: int) -> str:
    return _NAMES[rank]


def handling(near: int, far: int, out: int, lead: int, third: int) -> Handling:
    """`near` leads, `far` plays `third` (-1 for none), and `out` is the defenders' cards before the round."""
    high, low = max(lead, third), min(lead, third)
    holder, other = (near, far) if lead > third else (far, near)
    if high > top(out):
        is_wasted = low >= 0 and not equals(other, low, out | holder) >> bottom(other) & 1
        return Handling(CASH, high, low if is_wasted else None)
    has_tenace = bool(above(far, bottom(above(out, high))))
    is_lowest = equals(holder, high, out) >> bottom(holder) & 1
    if not below(out, high) or (is_lowest and high < NINE and not has_tenace):
        return Handling(DUCK, high)
    if lead > third:
        return Handling(RUN if has_tenace else LEAD, high)
    return Handling(FINESSE if has_tenace else TOWARDS, high)
