"""Measures, the numbers that describe a hand, and the constraint that one lies in a range."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import ceil, floor, inf
from numbers import Real
from typing import Any
from weakref import WeakValueDictionary

from overtrick._core.dealing import Condition
from overtrick.model.cards import STRAINS
from overtrick.model.deals import DealLike, deal_bits
from overtrick.model.errors import MalformedError, quoted
from overtrick.model.hands import Hand, HandLike
from overtrick.model.seats import Seat

from .cells import EVERY_ROW, MOST_HCP, Lengths, from_rows, real_cells
from .constraints import EVERY_VALUE, Constraint, OfDeal
from .places import Seats, SuitLike, seats_named, seats_text, suit_number
from .quantities import Quantity, Terms
from .tables import WHOLE_HAND, range_condition
from .terms import AtSeat, ByHand, ByShape, BySuit, HighCards, Span, high_card_points, packed

_LARGEST_BOUND = 10**9
_MOST_IN_A_BOX = 127


_by_name: WeakValueDictionary[str, Measure] = WeakValueDictionary()


class Measure(Quantity):
    """A count of a hand. `hcp(15, 17)`, `spades(4)`, `spades >= 5` and `spades > hearts` are constraints.

    Measures add, subtract and multiply by whole numbers. `of` gives a hand's count.

    `at(seat)` makes it a count of a deal, as in `hcp.at("N") > hcp.at("S")`, and `within(suit)` takes one suit's part.
    """

    def __init__(self, name: str, terms: Terms, step: float = 1) -> None:
        super().__init__(name, terms, step)
        self._known_ranges: dict[Span, Range] = {}
        self._place: int | None = None
        self._in_suits: dict[int, Measure] = {}
        _by_name.setdefault(name, self)

    @classmethod
    def of_shape(cls, name: str, count: Callable[[Lengths], float], step: float = 1) -> Measure:
        """From a function of the four lengths, clubs first."""
        return cls(name, ((1, ByShape(count)),), step)

    @classmethod
    def of_suits(
        cls, name: str, count: Callable[[int], float], suits: Iterable[int] = range(4), step: float = 1
    ) -> Measure:
        """The sum over `suits` of a function of a holding: thirteen bits, the two lowest."""
        return cls(name, tuple((1, BySuit(suit, count)) for suit in suits), step)

    @classmethod
    def of_counts(
        cls, name: str, count: Callable[..., float], parts: tuple[Measure, ...], span: Span, step: float = 1
    ) -> Measure:
        """From a function of other measures' values, which are never negative. It stays within `span`."""
        return cls(name, ((1, ByHand(count, parts, span)),), step)

    def counted_at(self, place: int) -> Measure:
        """This measure, which the core has ready for any hand at that place in its `Counted`."""
        self._place = place
        return self

    def named(self, name: str) -> Measure:
        return Measure(name, self._terms, self._step)

    def of(self, hand: HandLike | DealLike) -> float:
        """Of a hand or, for a measure made by `at`, of a deal."""
        cards: Any = hand
        if self._of_deal:
            return self._value(packed(deal_bits(cards)))
        return self._value((cards if isinstance(cards, Hand) else Hand(cards)).bits)

    def at(self, seats: str) -> Measure:
        """A count of a deal: one seat's, or the total of `NS` or `EW`. `hcp.at("N") > hcp.at("S")` compares seats."""
        whose = seats_named(seats)
        self._check_seats(whose)
        terms = [(factor, term) for factor, term in self._terms if not isinstance(term, AtSeat)]
        placed = tuple((factor, AtSeat(seat.number, term)) for seat in whose for factor, term in terms)
        return Measure(f"{seats_text(whose)}'s {self._bracketed()}", placed, self._step)

    def within(self, suit: SuitLike) -> Measure:
        """The part of this count that lies in one suit: `controls.within("S")`."""
        number = suit_number(suit)
        if number not in self._in_suits:  # ranges are tracked by a measure's identity
            name = f"{self._bracketed()} in {STRAINS[number].full_name}"
            self._in_suits[number] = Measure(name, self._terms_within(number), self._step)
        return self._in_suits[number]

    def _terms_within(self, suit: int) -> Terms:
        terms = []
        for factor, term in self._terms:
            own = term.term if isinstance(term, AtSeat) else term
            own = BySuit(suit, high_card_points) if isinstance(own, HighCards) else own
            if not isinstance(own, BySuit):
                raise MalformedError(f"{quoted(self.name)} counts a whole hand, and has no part in one suit")
            if own.suit == suit:
                terms.append((factor, AtSeat(term.seat, own) if isinstance(term, AtSeat) else own))
        if not terms:
            raise MalformedError(f"{quoted(self.name)} counts nothing in {STRAINS[suit].full_name}")
        return tuple(terms)

    def _check_seats(self, seats: Seats) -> None:
        if self._of_deal:
            if seats:
                raise MalformedError(f"{quoted(self.name)} names a seat inside {seats_text(seats)}'s hand")
            return
        if not seats:
            raise MalformedError(f'say whose {self} is meant: north(...) in text, or .at("N")')
        yes_or_no = len(self._terms) == 1 and isinstance(self._terms[0][1].value(0x1FFF), bool)
        extreme = any(isinstance(term, ByShape) and term.count in (min, max) for _, term in self._terms)
        if len(seats) > 1 and (yes_or_no or extreme):
            raise MalformedError(f"{quoted(self.name)} describes one hand, and has no total for {seats_text(seats)}")

    def __call__(self, low: float, high: float | None = None) -> Constraint:
        """From `low` to `high`, or exactly `low`."""
        span = (_number(low), _number(low if high is None else high))
        if span not in self._known_ranges:
            if span[0] > span[1]:
                raise MalformedError(f"the range {low} to {high} for {self} runs backwards")
            self._known_ranges[span] = (DealRange if self._of_deal else Range)(self, *span)
        return self._known_ranges[span]

    def __ge__(self, other: Measure | float) -> Constraint:
        if isinstance(other, Measure):
            return (self - other >= 0).named(f"{self} ≥ {other}", f"{self} < {other}")
        return self(other, inf)

    def __le__(self, other: Measure | float) -> Constraint:
        return other >= self if isinstance(other, Measure) else self(-inf, other)

    def __gt__(self, other: Measure | float) -> Constraint:
        if isinstance(other, Measure):
            return (self - other > 0).named(f"{self} > {other}", f"{self} ≤ {other}")
        return self >= (floor(_finite(other) / self._step) + 1) * self._step

    def __lt__(self, other: Measure | float) -> Constraint:
        if isinstance(other, Measure):
            return other > self
        return self <= (ceil(_finite(other) / self._step) - 1) * self._step

    def __eq__(self, other: Measure | float) -> Constraint:  # type: ignore[override]
        if isinstance(other, Measure):
            return (self - other)(0).named(f"{self} = {other}", f"{self} ≠ {other}")
        return self(other)

    def __ne__(self, other: Measure | float) -> Constraint:  # type: ignore[override]
        return ~(self == other)

    __hash__ = object.__hash__

    def __add__(self, other: Measure) -> Measure:
        if not isinstance(other, Measure):
            return NotImplemented
        if self._of_deal != other._of_deal:
            (other if self._of_deal else self)._check_seats(())
        return Measure(f"{self} + {other}", self._terms + other._terms, min(self._step, other._step))

    def __sub__(self, other: Measure) -> Measure:
        if not isinstance(other, Measure):
            return NotImplemented
        return (self + (-1 * other).named(other.name)).named(f"{self} - {other._bracketed()}")

    def __mul__(self, factor: int) -> Measure:
        if not isinstance(factor, int):
            return NotImplemented
        terms = tuple((factor * own, term) for own, term in self._terms)
        return Measure(f"{factor} * {self._bracketed()}", terms, self._step)

    __rmul__ = __mul__

    def __repr__(self) -> str:
        return f"<Measure: {self}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.name, self._terms, self._step)


def _restored(name: str, terms: Terms, step: float) -> Measure:
    """This process's own measure, if it has the same one: ranges are tracked by a measure's identity."""
    known, copy = _by_name.get(name), Measure(name, terms, step)
    return known if known is not None and known._facts() == copy._facts() else copy


class Range(Constraint):
    """A measure from `low` to `high` or, if not `inside`, anywhere else."""

    def __init__(self, measure: Measure, low: float, high: float, inside: bool = True) -> None:
        self.measure, self.low, self.high, self.inside = measure, low, high, inside

    def on(self, seats: Seats, exact: bool = True, cards: int = WHOLE_HAND) -> Condition:
        """Of those seats' total; see `range_condition`."""
        self.measure._check_seats(seats)
        return range_condition(self.measure, (self.low, self.high), self.inside, seats, exact, cards)

    def _compile(self, cards: int) -> Condition:
        place, least, most = self.measure._place, max(self.low, 0), min(self.high, _MOST_IN_A_BOX)
        if place is None or least > most:
            return self.on((Seat.NORTH,), cards=cards)
        least, most = ceil(least), floor(most)
        if self.inside:
            return Condition.box(place, least, most)
        boxes = [
            Condition.box(place, low, high) for low, high in ((0, least - 1), (most + 1, _MOST_IN_A_BOX)) if low <= high
        ]
        return boxes[0] if len(boxes) == 1 else Condition.any_of(boxes)

    def _negate(self) -> Constraint:
        return type(self)(self.measure, self.low, self.high, not self.inside)

    def _find_cells(self) -> int:
        per_hcp = self.measure.counts_hcp
        if not per_hcp:
            return self._row(0) * EVERY_ROW & real_cells()
        return from_rows(self._row(per_hcp * points) for points in range(MOST_HCP + 1)) & real_cells()

    def _row(self, counted: int) -> int:
        low, high, bands = self.low - counted, self.high - counted, self.measure._bands.items()
        if self.inside:
            return sum(row for (least, most), row in bands if least <= high and most >= low)
        return sum(row for (least, most), row in bands if least < low or most > high)

    def _find_details(self) -> frozenset[Quantity]:
        return frozenset([self.measure] if any(low < high for low, high in self.measure._bands) else [])

    def _values(self, measure: Quantity, cells: int) -> int:
        if measure is not self.measure:
            return EVERY_VALUE
        values = measure._values_between(self.low, self.high)
        return values if self.inside else ~values

    def __str__(self) -> str:
        least, most = self.measure._limits
        if not self.inside and self.low <= least <= self.high < most:
            return str(self.measure > self.high)
        if not self.inside and least < self.low <= most <= self.high:
            return str(self.measure < self.low)
        return f"{'' if self.inside else 'not '}{self._amount()} {self.measure._bracketed()}"

    def _amount(self) -> str:
        least, most = self.measure._limits
        low = 0 if self.low == -inf and least == 0 <= self.high else self.low
        if low == self.high:
            return f"{low:g}"
        if self.high == inf or self.high == most:
            return f"{low:g}+"
        return f"at most {self.high:g}" if low == -inf else f"{low:g}-{self.high:g}"


class DealRange(OfDeal, Range):
    """Of a measure that names its seats."""

    def __str__(self) -> str:
        if self.low == self.high:
            return f"{self.measure} {'=' if self.inside else '≠'} {self.low:g}"
        if self.high == inf:
            return f"{self.measure} {'≥' if self.inside else '<'} {self.low:g}"
        if self.low == -inf:
            return f"{self.measure} {'≤' if self.inside else '>'} {self.high:g}"
        return f"{self.measure} {'' if self.inside else 'not '}from {self.low:g} to {self.high:g}"


def _number(value: float) -> float:
    if type(value) is not int and (not isinstance(value, Real) or isinstance(value, bool) or value != value):
        raise MalformedError(f"a bound must be a number, not {quoted(value)}")
    if _LARGEST_BOUND < abs(value) < inf:
        raise MalformedError(f"a bound must be within {_LARGEST_BOUND:,} of nought")
    return value if type(value) is int else float(value)


def _finite(value: float) -> float:
    if abs(number := _number(value)) == inf:
        raise MalformedError(f"a strict bound must be finite, not {number}")
    return number
