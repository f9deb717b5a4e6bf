"""What a script's evaluators give for each holding in a suit, and which shapes its patterns stand for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import permutations

from ..cells import Lengths, shapes
from ..terms import high_card_points
from ..valuation.holdings import ACE, HIGH_CARDS, JACK, KING, QUEEN, TEN, losers

# The counts that give each rank a value, ace first, in the order in which `altcount` numbers them.
SCALES: dict[str, Sequence[int]] = {
    "hcp": (4, 3, 2, 1),
    "control": (2, 1),
    "ten": (0, 0, 0, 0, 1),
    "jack": (0, 0, 0, 1),
    "queen": (0, 0, 1),
    "king": (0, 1),
    "ace": (1,),
    **{f"top{cards}": (1,) * cards for cards in (2, 3, 4, 5)},
    "c13": (6, 4, 2, 1),
    "length": (1,) * 13,
}
ALTERABLE = tuple(SCALES)[:-1]
FIRST_ALTERNATE = 2  # the place of pt0 among those

_NINE, _EIGHT = TEN >> 1, TEN >> 2


def count_named(word: str) -> str:
    return ALTERABLE[FIRST_ALTERNATE + int(word[2])] if word.startswith("pt") else word.removesuffix("s")


@lru_cache(maxsize=64)
def holding_values(count: str | tuple[int, ...]) -> list[int]:
    """For each holding: of a count by its name, or of a scale."""
    if isinstance(count, str):
        return list(map(_BY_HOLDING[count], range(1 << 13)))
    values = [0]
    for worth in (*count, *[0] * 13)[12::-1]:
        values += [value + worth for value in values]
    return values


def _quality(holding: int) -> int:
    """Kaplan and Rubens's suit quality (The Bridge World, October 1982), in hundredths of a point."""
    length, honours = holding.bit_count(), (holding & HIGH_CARDS).bit_count()
    tenths = 10 * high_card_points(holding)
    if length > 6:  # length makes up for a missing queen and jack
        tenths += 10 * min(2 * (not holding & QUEEN) + (not holding & JACK), length - 6)
        return tenths * length
    if holding & TEN:
        tenths += 10 if honours >= 2 or holding & JACK else 5
    if holding & _NINE and (honours == 2 or holding & (TEN | _EIGHT)):
        tenths += 5
    return tenths * length


def _cccc(holding: int) -> int:
    """A suit's part in their count: its quality, and its honours at 3-2-1 as far as they are guarded."""
    length = holding.bit_count()
    above_jack, above_ten = (holding & (ACE | KING | QUEEN)).bit_count(), (holding & HIGH_CARDS).bit_count()
    points = _quality(holding) + (300 if holding & ACE else 0)
    if holding & KING:
        points += 200 if length > 1 else 50
    if holding & QUEEN and length > 1:
        points += (75 if length > 2 else 50) + (25 if holding >= KING else 0)
    if holding & JACK and above_jack < 3:
        points += 25 * above_jack
    if holding & TEN and (above_ten == 2 or (above_ten == 1 and holding & _NINE)):
        points += 25
    return points


def _cccc_shortness(lengths: Lengths) -> int:
    """3-2-1, without the first point; and half a point off for 4-3-3-3."""
    shortness = sum(max(0, 3 - length) for length in lengths)
    return 100 * (shortness - 1) if shortness else -50


@cache
def cccc_by_shape() -> tuple[int, ...]:
    return tuple(map(_cccc_shortness, shapes()))


_BY_HOLDING: dict[str, Callable[[int], int]] = {"loser": losers, "quality": _quality, "cccc": _cccc}


@lru_cache(maxsize=1024)
def shapes_matching(pattern: str, any_order: bool) -> int:
    """A bit for each of `shapes()`. The pattern runs from spades to clubs."""
    found = 0
    for order in set(permutations(pattern)) if any_order else [tuple(pattern)]:
        fitting = (1 << len(shapes())) - 1
        for suit, cards in enumerate(order[::-1]):
            fitting &= -1 if cards == "x" else _shapes_with(suit, int(cards))
        found |= fitting
    return found


@cache
def _shapes_with(suit: int, cards: int) -> int:
    return sum(1 << number for number, lengths in enumerate(shapes()) if lengths[suit] == cards)
