"""The strength for an opening bid, by the partnership's card."""

from __future__ import annotations

from overtrick.dealing import Constraint, Measure, balanced, hcp, longest

from ..engine.situation import Situation
from ..words import points
from . import SHAPELY_OPENINGS

TWO_LONGEST = Measure.of_shape("cards in the two longest suits", lambda lengths: sum(sorted(lengths)[2:]))
TWO_SUITS = TWO_LONGEST >= 10
TWO_LONG_SUITS = TWO_LONGEST >= 11
_WITH_SHAPE = hcp + TWO_LONGEST


def _rule_of(total: int) -> Constraint:
    return (total <= _WITH_SHAPE).named(f"the rule of {total}", f"short of the rule of {total}")


_SOUND = points(13) | points(11) & _rule_of(22)
_SHAPELY = points(10) & _rule_of(20) | points(9) & _rule_of(21) & (longest <= 6)
_LIGHT = points(11) | points(10) & _rule_of(19)


def opening_values(at: Situation, usual: Constraint) -> Constraint:
    """For one of a suit, where `usual` is the system's own test."""
    if at.ranges.openings == "sound":
        return usual & _SOUND
    values = usual | _LIGHT if at.ranges.openings == "light" else usual
    return values | _SHAPELY if at.plays(SHAPELY_OPENINGS) else values


def notrump_values(at: Situation, shape: Constraint = balanced) -> Constraint:
    return shape & points(*at.ranges.notrump)


def above_notrump(at: Situation) -> Constraint:
    """The points for a jump rebid in no trumps. A weak no-trump leaves the cheapest rebid for those just above it."""
    low, high = at.ranges.notrump
    return points(min(high + 1, 19) if low >= 14 else 18, 19)


def notrump_says(at: Situation) -> str:
    return "Strong and balanced" if at.ranges.notrump[1] > 15 else "Weak and balanced"
