"""Constraints on a hand, and their combination by and, or and not."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, reduce
from typing import NoReturn

from overtrick._core.dealing import Condition
from overtrick.model.errors import BridgeError, MalformedError, quoted
from overtrick.model.hands import Hand, HandLike
from overtrick.model.values import of_kind

from .cells import cells_in_words, real_cells
from .nesting import Nested
from .places import Seats, seats_named, seats_text
from .quantities import Quantity
from .tables import WHOLE_HAND

EVERY_VALUE = -1
_MOST_IN_PLAIN = 16  # parts and levels


class Constraint(Nested):
    """Something that a hand may fit. Combine with `&`, `|` and `~`; call it with a hand; `str` gives it in words."""

    _remembered = ("possible", "_opposite", "_cells", "_details", "_text", "_ranges", "_condition")
    _is_plain = True  # small, and likely to be joined in the same way again

    def __call__(self, hand: HandLike) -> bool:
        bits = (hand if isinstance(hand, Hand) else Hand(hand)).bits
        cards = bits.bit_count()
        return (self._condition if cards == WHOLE_HAND else self._compile(cards)).fits(bits)

    def named(self, words: str, denied: str | None = None) -> Constraint:
        """The same constraint, described as `words`, and its opposite as `denied`."""
        return Named(self, words, denied or f"not {words}")

    def at(self, seats: str) -> Constraint:
        """A constraint on a deal, for `generate`'s `where`: this, of one seat, or of the totals of `NS` or `EW`."""
        return Seated(self, seats_named(seats))

    @cached_property
    def possible(self) -> bool:
        """False only if no hand fits. Exact for high cards and shape; other counts can hide a contradiction."""
        cells = self._cells
        return bool(cells) and all(
            self._values(measure, cells) & measure._values_in(cells) for measure in self._details
        )

    def implies(self, other: Constraint) -> bool:
        """True only if every hand that fits this fits `other`."""
        return not (self & ~of_kind(other, Constraint, "a constraint")).possible

    def range(self, measure: Quantity) -> tuple[float, float]:
        """Bounds on `measure` for the hands that fit: the least and the most, where `possible` is exact."""
        if not isinstance(measure, Quantity) or measure._of_deal:
            raise MalformedError(f"{quoted(measure)} is not a count; expected one such as hcp or spades")
        if measure not in self._ranges:
            cells = self._cells
            values = cells and measure._values_in(cells)
            if measure in self._details:
                values &= self._values(measure, cells)
            if not values:
                raise BridgeError(f"no hand has {self}")
            self._ranges[measure] = measure._span_of(values)
        return self._ranges[measure]

    def summary(self) -> str:
        """What it comes to in high-card points and suit lengths: `15-17 HCP, 2-5 spades, ...`."""
        return cells_in_words(self._cells) if self.possible else str(nothing)

    def __and__(self, other: Constraint) -> Constraint:
        if self._is_plain and getattr(other, "_is_plain", False):
            return _join_plain(AllOf, (self, other))
        return _join(AllOf, (self, other))

    def __or__(self, other: Constraint) -> Constraint:
        if self._is_plain and getattr(other, "_is_plain", False):
            return _join_plain(AnyOf, (self, other))
        return _join(AnyOf, (self, other))

    def __invert__(self) -> Constraint:
        return self._opposite

    def __bool__(self) -> NoReturn:
        raise TypeError("join constraints with &, | and ~, and write a range as hcp(15, 17), not 15 <= hcp <= 17")

    def __repr__(self) -> str:
        return f"<Constraint: {self}>"

    def _compile(self, cards: int) -> Condition:
        """For a hand of so many cards."""
        raise NotImplementedError

    def _negate(self) -> Constraint:
        raise NotImplementedError

    def _find_cells(self) -> int:
        raise NotImplementedError

    def _find_details(self) -> frozenset[Quantity]:
        raise NotImplementedError

    def _values(self, measure: Quantity, cells: int) -> int:
        """A bit for each value of `measure` that this allows a hand in `cells`."""
        raise NotImplementedError

    @cached_property
    def _condition(self) -> Condition:
        self._work_up_to("_condition")
        return self._compile(WHOLE_HAND)

    @cached_property
    def _opposite(self) -> Constraint:
        self._work_up_to("_opposite")
        opposite = self._negate()
        opposite.__dict__.setdefault("_opposite", self)
        return opposite

    @cached_property
    def _cells(self) -> int:
        """Every cell that may hold a hand that fits."""
        self._work_up_to("_cells")
        return self._find_cells()

    @cached_property
    def _details(self) -> frozenset[Quantity]:
        self._work_up_to("_details")
        return self._find_details()

    @cached_property
    def _text(self) -> str:
        return str(self)

    @cached_property
    def _ranges(self) -> dict[Quantity, tuple[float, float]]:
        return {}


class Joined(Constraint):
    def __init__(self, parts: tuple[Constraint, ...]) -> None:
        self.parts = parts
        self._rest_on(*parts)
        self._is_plain = len(parts) + self._levels <= _MOST_IN_PLAIN and all(part._is_plain for part in parts)

    def _find_details(self) -> frozenset[Quantity]:
        return frozenset().union(*(part._details for part in self.parts))

    def _compile(self, cards: int) -> Condition:
        parts = []
        for part in self.parts:  # with no frame between one level and the next
            parts.append(part._condition if cards == WHOLE_HAND else part._compile(cards))
        return Condition.all_of(parts) if isinstance(self, AllOf) else Condition.any_of(parts)

    def _phrases(self) -> list[str]:
        self._work_up_to("_text")
        return [f"({part._text})" if isinstance(part, Joined) and part.parts else part._text for part in self.parts]


class AllOf(Joined):
    def _negate(self) -> Constraint:
        return any_of(*(~part for part in self.parts))

    def _find_cells(self) -> int:
        return reduce(operator.and_, (part._cells for part in self.parts), real_cells())

    def _values(self, measure: Quantity, cells: int) -> int:
        cells, values = cells & self._cells, EVERY_VALUE
        for part in self.parts:
            if measure in part._details:
                values &= part._values(measure, cells)
        return values

    def __str__(self) -> str:
        return ", ".join(self._phrases()) or "anything"


class AnyOf(Joined):
    def _negate(self) -> Constraint:
        return all_of(*(~part for part in self.parts))

    def _find_cells(self) -> int:
        return reduce(operator.or_, (part._cells for part in self.parts), 0)

    def _values(self, measure: Quantity, cells: int) -> int:
        values = 0
        for part in self.parts:
            if part._cells & cells:
                values |= part._values(measure, cells)
        return values

    def __str__(self) -> str:
        return " or ".join(self._phrases()) or "nothing"


class Named(Constraint):
    def __init__(self, inner: Constraint, words: str, denied: str) -> None:
        self.inner, self._words, self._denied = inner, words, denied
        self._rest_on(inner)

    def _compile(self, cards: int) -> Condition:
        return self.inner._condition if cards == WHOLE_HAND else self.inner._compile(cards)

    def _negate(self) -> Constraint:
        return Named(~self.inner, self._denied, self._words)

    def _find_cells(self) -> int:
        return self.inner._cells

    def _find_details(self) -> frozenset[Quantity]:
        return self.inner._details

    def _values(self, measure: Quantity, cells: int) -> int:
        return self.inner._values(measure, cells)

    def __str__(self) -> str:
        return self._words


class Opaque(Constraint):
    """One of which points, shape and the other counts say nothing. It makes its own `Condition`."""

    _is_plain = False

    def _find_cells(self) -> int:
        return real_cells()

    def _find_details(self) -> frozenset[Quantity]:
        return frozenset()

    def _values(self, measure: Quantity, cells: int) -> int:
        return EVERY_VALUE


class OfDeal(Constraint):
    """What only a whole deal can fit."""

    def _refuse(self, *_: object) -> NoReturn:
        raise BridgeError(f"{quoted(str(self))} describes a deal, not a hand")

    _compile = _find_cells = _find_details = _values = _refuse  # type: ignore[assignment]


class Seated(OfDeal):
    def __init__(self, inner: Constraint, seats: Seats) -> None:
        self.inner, self.seats = inner, seats
        self._rest_on(inner)

    def _negate(self) -> Constraint:
        return Seated(~self.inner, self.seats)

    def __str__(self) -> str:
        return f"{seats_text(self.seats)} {'has' if len(self.seats) == 1 else 'have'} ({self.inner})"


def condition_of(constraint: Constraint) -> Condition:
    """The core's test of a whole hand. Nothing else decides whether a hand fits."""
    return constraint._condition


def details_of(constraint: Constraint) -> frozenset[Quantity]:
    """The measures in it that high-card points and shape do not settle: stoppers, losers, aces."""
    return constraint._details


def all_of(*constraints: Constraint) -> Constraint:
    return _join_any(AllOf, constraints)


def any_of(*constraints: Constraint) -> Constraint:
    return _join_any(AnyOf, constraints)


def _join_any(kind: type[Joined], constraints: tuple[Constraint, ...]) -> Constraint:
    for constraint in constraints:
        if not getattr(constraint, "_is_plain", False):
            return _join(kind, constraints)
    return (_join_plain if len(constraints) <= _MOST_IN_PLAIN else _join)(kind, constraints)


def _join(kind: type[Joined], constraints: Iterable[Constraint]) -> Constraint:
    parts: list[Constraint] = []
    for constraint in constraints:
        if isinstance(constraint, kind):
            parts += constraint.parts
        elif isinstance(constraint, Constraint):
            parts.append(constraint)
        else:
            raise MalformedError(f"{quoted(constraint)} is not a constraint; bracket comparisons: (hcp >= 12) & ...")
    return parts[0] if len(parts) == 1 else kind(tuple(parts))


# The bidder writes the same rules turn after turn, and what it has worked out of one is found by identity.
_join_plain: Callable[..., Constraint] = lru_cache(maxsize=8192)(_join)

anything = all_of()
nothing = any_of()
