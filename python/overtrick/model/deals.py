"""Four hands."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from .cards import Card
from .diagrams import as_html, compass
from .errors import MalformedError
from .hands import Hand, HandLike, card_bits
from .layouts import Layout, check_layout, layout_text, read_layout
from .seats import SEATS, Seat
from .values import Value, items, set_field


class Deal(Value):
    """Four hands of one size: thirteen cards each, or fewer for an ending.

    It is made from PBN text, a pasted diagram, a sequence of hands starting with North's, or a mapping of seats to
    hands. A fourth hand that is left out gets the other cards. Iterating gives the hands from North, and `bits` has
    their `Hand.bits`.

    >>> deal = ot.Deal("E:K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98")
    >>> deal["N"], deal.holder("HK")
    (Hand('AJ975.4.987.AQ54'), Seat('W'))
    """

    __slots__ = ("bits",)
    bits: Layout

    def __init__(self, hands: DealLike) -> None:
        set_field(self, "bits", deal_bits(hands))

    @classmethod
    def from_bits(cls, hands: Iterable[int]) -> Deal:
        """From four `Hand.bits`, North first: a row of the arrays that the solver takes."""
        layout = tuple(map(card_bits, hands if isinstance(hands, (list, tuple)) else items(hands, "hands")))
        if len(layout) != 4:
            raise MalformedError(f"a deal has four hands, not {len(layout)}")
        deal = object.__new__(cls)
        set_field(deal, "bits", _checked(layout))
        return deal

    @property
    def size(self) -> int:
        """The cards in each hand."""
        return self.bits[0].bit_count()

    def holder(self, card: Card | str) -> Seat | None:
        """Who holds `card`; None only in an ending."""
        bit = Card(card).bit
        return next((seat for seat in SEATS if self.bits[seat] >> bit & 1), None)

    def diagram(self) -> str:
        """The hands round a compass, as text. A notebook shows it."""
        return compass(self.bits)

    def __getitem__(self, seat: Seat | str) -> Hand:
        return Hand.from_bits(self.bits[Seat(seat).number])

    def __iter__(self) -> Iterator[Hand]:
        return map(Hand.from_bits, self.bits)

    def _arguments(self) -> tuple[object, ...]:
        return self.bits

    def __reduce__(self) -> tuple[Any, ...]:
        return Deal, (str(self),)

    def __str__(self) -> str:
        return layout_text(self.bits)

    def __repr__(self) -> str:
        return f"Deal({str(self)!r})"

    def _repr_html_(self) -> str:
        return as_html(self.diagram())


DealLike = Deal | str | Iterable[HandLike] | Mapping[Seat, HandLike] | Mapping[str, HandLike]


def deal_bits(hands: DealLike) -> Layout:
    """`Deal(hands).bits`, without making the deal."""
    return hands.bits if isinstance(hands, Deal) else _checked(read_layout(hands))


def _checked(layout: Layout) -> Layout:
    check_layout(layout)
    if not layout[0]:
        raise MalformedError("the deal has no cards")
    return layout
