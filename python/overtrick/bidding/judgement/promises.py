"""What a natural bid promises. Each promise is made so that the engine can remember its tests."""

from __future__ import annotations

from functools import lru_cache
from math import ceil

from overtrick.dealing import Constraint, any_of, shortest
from overtrick.dealing.cells import MOST_HCP
from overtrick.model import Strain

from ..conventions.openings import TWO_LONG_SUITS, TWO_SUITS
from ..engine.bulk import Promise
from ..engine.situation import Situation
from ..words import UPWARDS, cards, fair, good, points, stopped

FREAK = Promise(shortest(0) & TWO_SUITS | TWO_LONG_SUITS)  # whose points say little of its worth
A_FEW_POINTS = 5  # without them a hand does not suggest no trumps, however strong partner is
A_SHORT_SUIT = shortest <= 1
_A_GOOD_LONG_SUIT = any_of(*(cards(suit, 6) & good(suit) for suit in UPWARDS))
_LIKELY_STOPPED = 0.9


def _strength(least: int, most: int) -> list[Constraint]:
    return [points(least, most)] if least or most < MOST_HCP else []


@lru_cache(maxsize=2048)
def in_suit(suit: Strain, length: int, hcp: int = 0, most: int = MOST_HCP) -> Constraint:
    return Promise(*[cards(suit, length)] * (length > 0), *_strength(hcp, most))


@lru_cache(maxsize=1024)
def with_a_suit(suit: Strain, length: int, hcp: int, most: int = MOST_HCP) -> Constraint:
    """For a suit that partner has not promised to help. A poor one needs another card, or more points."""
    values = points(hcp, most) | points(max(hcp - 3, 3), most) & TWO_SUITS
    return Promise(cards(suit, length), values, fair(suit) | cards(suit, length + 1) | points(hcp + 4))


@lru_cache(maxsize=2048)
def in_notrump(guarded: tuple[Strain, ...], fewest: int, hcp: int, most: int = MOST_HCP) -> Constraint:
    return Promise(*[shortest >= fewest] * (fewest > 0), *_strength(hcp, most), stopped(guarded))


@lru_cache(maxsize=2048)
def on_points_or_length(hand: Constraint, hcp: int) -> Constraint:
    """With so many points, or with two fewer and a long suit to run."""
    return Promise(hand, points(hcp) | points(hcp - 2) & _A_GOOD_LONG_SUIT) if hcp else hand


@lru_cache(maxsize=2048)
def either(one: Constraint, other: Constraint) -> Constraint:
    return Promise(one | other)


@lru_cache(maxsize=2048)
def both(one: Constraint, other: Constraint) -> Constraint:
    return Promise(one, other)


def to_stop(at: Situation) -> tuple[Strain, ...]:
    """Those of the opponents' suits that partner has not promised to stop."""
    known = (suit for suit in at.their_suits if suit not in at.partner.guarded and suit not in at.our_suits)
    is_only_strong = at.partner.actions == 1 and not at.partner.bid_notrump
    return tuple(suit for suit in known if is_only_strong or at.partner.has.stopper[suit] < _LIKELY_STOPPED)


def share_of(at: Situation, total: float) -> int:
    """The high-card points that make `total` with partner's average."""
    return max(0, ceil(total - at.partner.has.hcp))


def short_of_game(at: Situation) -> int:
    """The most high-card points for a bid that partner may pass below game."""
    return share_of(at, 25.5)


def has_only_doubled(at: Situation) -> bool:
    """Whether this seat came in with a take-out double, so that a new strain shows a very good hand."""
    return at.me.doubled_for_take_out and at.me.actions == 1 and not (at.we_opened or at.forced or at.passed_hand)


def partners_major(at: Situation) -> Strain | None:
    """One in which he has promised five cards."""
    return next((suit for suit in at.partner.suits if suit.is_major and at.partner.has.sure[suit] >= 5), None)


def within_reach(at: Situation, hcp: int) -> bool:
    """Whether the seat's earlier calls leave it that strong, near enough."""
    return hcp <= at.me.has.ceiling + 2
