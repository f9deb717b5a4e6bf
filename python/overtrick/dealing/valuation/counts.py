"""The counts in common use, as measures of the constraint language."""

from collections.abc import Callable
from functools import cache

from overtrick.model.cards import STRAINS

from ..cells import Lengths
from ..constraints import Constraint
from ..measures import Measure
from ..places import SuitLike, suit_number
from ..vocabulary import hcp
from . import holdings

_RUFFING_POINTS = {0: 5, 1: 3, 2: 1}  # by the length of a side suit


def for_suit(make: Callable[[int], Measure]) -> Callable[[SuitLike], Measure]:
    """One measure a suit, however the suit is spelt: ranges are tracked by a measure's identity."""
    made = cache(make)
    return lambda suit: made(suit_number(suit))


def ruffing_points(lengths: Lengths, trump: int) -> int:
    return sum(_RUFFING_POINTS.get(length, 0) for suit, length in enumerate(lengths) if suit != trump)


def _shortness(lengths: Lengths) -> int:
    return sum(3 - length for length in lengths if length < 3)


aces = Measure.of_suits("aces", holdings.aces).counted_at(7)
kings = Measure.of_suits("kings", holdings.kings)
queens = Measure.of_suits("queens", holdings.queens)
jacks = Measure.of_suits("jacks", holdings.jacks)
tens = Measure.of_suits("tens", holdings.tens)
high_cards = Measure.of_suits("high cards", holdings.high_cards)
controls = (2 * aces + kings).named("controls")
losers = Measure.of_suits("losers", holdings.losers)
stoppers = Measure.of_suits("suits stopped", holdings.is_stopped)
quick_tricks = Measure.of_suits("quick tricks", holdings.quick_tricks, step=0.5)
winning_tricks = Measure.of_suits("winning tricks", holdings.winning_tricks)
playing_tricks = Measure.of_suits("playing tricks", holdings.playing_tricks, step=0.25)
_honour_tricks = Measure.of_suits("honour tricks", holdings.honour_tricks, step=0.25)
voids = Measure.of_shape("voids", lambda lengths: lengths.count(0))
distribution_points = Measure.of_shape("distribution points", _shortness)
length_points = Measure.of_shape("length points", lambda lengths: sum(max(0, length - 4) for length in lengths))
total_points = (hcp + distribution_points).named("points")


@for_suit
def support_points(trump: int) -> Measure:
    """High cards, and side shortness at 5-3-1 with four trumps, 3-2-1 with three, nothing with fewer."""

    def extra(lengths: Lengths) -> int:
        if lengths[trump] >= 4:
            return ruffing_points(lengths, trump)
        return _shortness(lengths) if lengths[trump] == 3 else 0

    return (hcp + Measure.of_shape("ruffing points", extra)).named(f"points in support of {STRAINS[trump].full_name}")


@for_suit
def trick_points(trump: int) -> Measure:
    """Amiga Bridge's count: the honours' tricks, a half for each long side card and one for each long trump."""

    def long_cards(lengths: Lengths) -> float:
        return sum(max(0, length - 3) for length in (*lengths, lengths[trump])) / 2

    exact = _honour_tricks + Measure.of_shape("long cards", long_cards, step=0.5)
    fraction = Measure.of_counts("fraction", _fraction, (exact,), (0, 0.75), step=0.25)
    return (exact - fraction).named(f"trick points in {STRAINS[trump].full_name}")


def _fraction(tricks: float) -> float:
    return tricks % 1


def keycards(trump: SuitLike) -> Measure:
    """How many key cards a hand holds: the four aces, and the king of the `trump` suit."""
    return _keycards(trump)


@for_suit
def _keycards(trump: int) -> Measure:
    return (aces + kings.within(trump)).named(f"key cards for {STRAINS[trump].full_name}")


def stopper(suit: SuitLike) -> Constraint:
    """The constraint that a hand stops `suit`: it holds A, Kx, Qxx or Jxxx there, or better."""
    return suit_is(holdings.is_stopped, "a stopper in {}", "no stopper in {}", suit_number(suit))


def rebiddable(suit: SuitLike) -> Constraint:
    return suit_is(holdings.is_rebiddable, "rebiddable {}", "no rebiddable {}", suit_number(suit))


def self_sufficient(suit: SuitLike) -> Constraint:
    return suit_is(holdings.is_self_sufficient, "self-sufficient {}", "no self-sufficient {}", suit_number(suit))


@cache
def suit_is(test: Callable[[int], bool], words: str, denied: str, suit: int) -> Constraint:
    """One suit's holding passes `test`. The suit's name goes into `words` and `denied` at the braces."""
    name = STRAINS[suit].full_name
    return Measure.of_suits(words.format(name), test, [suit])(1).named(words.format(name), denied.format(name))
