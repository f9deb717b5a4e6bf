"""What a script does with the deals that it produces. Values are steps of its graph."""

from __future__ import annotations

from dataclasses import dataclass

from overtrick.model.seats import Seat


@dataclass(frozen=True)
class Layout:
    """Each deal, as `printall` and its like show it."""

    name: str
    value: int | None = None


@dataclass(frozen=True)
class Line:
    """`printes`."""

    pieces: tuple[str | int, ...]


@dataclass(frozen=True)
class Pages:
    """`print`: at the end, a page of hands for each seat."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Average:
    label: str | None
    value: int


@dataclass(frozen=True)
class Axis:
    value: int
    low: int
    high: int

    @property
    def size(self) -> int:
        """With a place for lower values, and one for higher."""
        return self.high - self.low + 3


@dataclass(frozen=True)
class Frequency:
    label: str
    axes: tuple[Axis, ...]
    value: int  # the number of the deal's cell, row by row


Action = Layout | Line | Pages | Average | Frequency
Statistic = Average | Frequency


def values_in(action: Action) -> list[int]:
    if isinstance(action, Line):
        return [piece for piece in action.pieces if isinstance(piece, int)]
    return [] if isinstance(action, Pages) or action.value is None else [action.value]
