"""Goren's count and tests of a suit, as words for rules."""

from __future__ import annotations

from functools import cache

from overtrick.dealing import Constraint, Measure, honours, suit_hcp
from overtrick.dealing.valuation import holdings, total_points
from overtrick.dealing.valuation.goren import penalty_points
from overtrick.model import Strain

from ...words import others

count = (total_points - penalty_points).named("points")  # for every suit bid but an opening or a raise


@cache
def headed(suit: Strain) -> Constraint:
    """By the queen or better, or by the jack and ten."""
    return ((suit_hcp(suit) >= 2) | (honours(suit) >= 2)).named(f"{suit.full_name} headed by the queen or jack-ten")


@cache
def winners(suit: Strain) -> Measure:
    return Measure.of_suits(f"winning tricks in {suit.full_name}", holdings.winning_tricks, [suit.number])


@cache
def quick_tricks_outside(suit: Strain) -> Measure:
    sides = [side.number for side in others(suit)]
    return Measure.of_suits(f"quick tricks outside {suit.full_name}", holdings.quick_tricks, sides, step=0.5)


def tricks_to_pre_empt(level: int, vulnerable: bool) -> int:
    """Within three tricks of the contract, or two when vulnerable: a loss of 500 if doubled."""
    return level + 3 + vulnerable
