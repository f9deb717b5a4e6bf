"""Goren's adjustments, as Tommy's Tricks defines them. The count changes with the call in view."""

from functools import cache

from overtrick.model.cards import STRAINS

from ..cells import Lengths
from ..measures import Measure
from ..terms import high_card_points
from ..vocabulary import hcp
from . import holdings
from .counts import aces, for_suit, quick_tricks, ruffing_points, stoppers, total_points


def _ace_bonus(aces: float) -> int:
    return (aces == 4) - (aces == 0)


def _notrump_bonus(strong_fives: float, stopped: float, unguarded: float, honours: float) -> int:
    return (strong_fives > 0) - (stopped < 4) - (unguarded > 0) - (honours < 6)


def _is_strong_five(holding: int) -> bool:
    return holding.bit_count() == 5 and holdings.honours(holding) >= 4


_unguarded_points = Measure.of_suits("unguarded points", holdings.unguarded_points)
PARTS_OF_BONUSES: dict[object, tuple[Measure, ...]] = {
    _ace_bonus: (aces,),
    _notrump_bonus: (
        Measure.of_suits("strong five-card suits", _is_strong_five),
        stoppers,
        _unguarded_points,
        Measure.of_suits("honours", holdings.honours),
    ),
}

penalty_points = Measure.of_suits("penalty points", holdings.penalty_points)  # PP
bonus_points = Measure.of_counts("bonus points", _ace_bonus, (aces,), (-1, 1))  # BP
notrump_bonus_points = Measure.of_counts(  # BP2
    "no-trump bonus points", _notrump_bonus, PARTS_OF_BONUSES[_notrump_bonus], (-3, 1)
)

playing_points = (total_points - penalty_points + bonus_points).named("playing points")
notrump_points = (hcp + bonus_points + notrump_bonus_points).named("no-trump points")
# A two-demand assumes that partner has nothing, so an unguarded honour is worth nothing either.
demand_points = (total_points + bonus_points - _unguarded_points).named("sure points")
_long_suit_points = Measure.of_suits("long-suit points", holdings.long_suit_points)
notrump_response_points = (hcp + _long_suit_points).named("points with long suits")


@for_suit
def long_suit_points(suit: int) -> Measure:
    """DP2."""
    return Measure.of_suits(f"long-suit points in {STRAINS[suit].full_name}", holdings.long_suit_points, [suit])


@for_suit
def rebid_points(trump: int) -> Measure:
    """RBP, for a hand that rebids its suit or has been raised."""
    return (total_points + long_suit_points(trump)).named(f"points with {STRAINS[trump].full_name} as trumps")


@for_suit
def responder_raise_points(trump: int) -> Measure:
    """HCP + TP: side shortness at 5-3-1, less one for only three trumps and one for 4-3-3-3."""

    def extra(lengths: Lengths) -> int:
        return ruffing_points(lengths, trump) - (lengths[trump] <= 3) - (min(lengths) == 3)

    return (hcp + Measure.of_shape("TP", extra)).named(f"points as dummy in {STRAINS[trump].full_name}")


@for_suit
def opener_raise_points(trump: int) -> Measure:
    """HCP + TP2: in the side suits, shortness at 5-3-1, one for each card after the fourth, and only two for a king."""
    sides = [suit for suit in range(4) if suit != trump]

    def extra(lengths: Lengths) -> int:
        return ruffing_points(lengths, trump) + sum(max(0, lengths[suit] - 4) for suit in sides)

    side_kings = Measure.of_suits("side kings", holdings.kings, sides)
    return (hcp + Measure.of_shape("TP2", extra) - side_kings).named(f"points to raise {STRAINS[trump].full_name}")


def _queen_and_jack(holding: int) -> int:
    return high_card_points(holding & (holdings.QUEEN | holdings.JACK))


@for_suit
def opener_notrump_points(partners_suit: int) -> Measure:
    """TP2 for no trumps: high cards without the queen and jack of responder's suit."""
    wasted = Measure.of_suits("queen and jack", _queen_and_jack, [partners_suit])
    return (hcp - wasted).named(f"HCP without the queen and jack of {STRAINS[partners_suit].full_name}")


@cache
def defensive_tricks(left_bid: frozenset[int], right_bid: frozenset[int]) -> Measure:
    """Quick tricks, with a half off each tenace that lies under an opponent's suit and onto each that lies over one."""
    under = Measure.of_suits("under", holdings.tenace_tricks, left_bid, step=0.5)
    over = Measure.of_suits("over", holdings.tenace_tricks, right_bid, step=0.5)
    return (quick_tricks + over - under).named("defensive tricks")
