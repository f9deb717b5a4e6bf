"""The auction and its Laws."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import overload

from .auction_text import ALL_PASS, read_calls
from .calls import CALLS, DOUBLE, PASS, PASSED_OUT, REDOUBLE, Call, Contract
from .diagrams import as_html
from .errors import IllegalError
from .seats import SEATS, Seat
from .values import Value, items, set_field


class Auction(Value):
    """The legal calls made so far, from text such as `1NT P 3NT` or a list. It is a sequence of its calls.

    `AP` or `all pass` stands for the closing passes. Calls joined by dashes, with no pass among them, are one side's,
    with any of the opponents' in brackets: `1H-(1S)-2H-4H`. A question about the next call is then that side's.
    `dealer` makes the first call, and is North unless given, or that of the auction being copied.

    >>> auction = ot.Auction("1H P 2H P P", dealer="W").after("P")
    >>> auction.finished, auction.contract, auction.declarer
    (True, Contract('2H'), Seat('W'))
    """

    __slots__ = ("_bid_at", "_doubles", "calls", "dealer")
    calls: tuple[Call, ...]
    dealer: Seat
    _bid_at: int  # where the last bid is in `calls`, or -1
    _doubles: int

    def __init__(self, calls: str | Iterable[Call | str] = (), dealer: Seat | str | None = None) -> None:
        if dealer is None:
            dealer = calls.dealer if isinstance(calls, Auction) else Seat.NORTH
        self._set(Seat(dealer), (), -1, 0)
        for call in read_calls(calls).calls if isinstance(calls, str) else items(calls, "calls"):
            all_pass = isinstance(call, str) and call.upper() == ALL_PASS
            self._follow(self, PASS if all_pass else Call(call))
            while all_pass and not self.finished:
                self._follow(self, PASS)

    def _set(self, dealer: Seat, calls: tuple[Call, ...], bid_at: int, doubles: int) -> None:
        set_field(self, "dealer", dealer)
        set_field(self, "calls", calls)
        set_field(self, "_bid_at", bid_at)
        set_field(self, "_doubles", doubles)

    def _follow(self, earlier: Auction, call: Call) -> None:
        """Become `earlier` and one call more."""
        if fault := earlier._fault(call):
            raise IllegalError(f"call {len(earlier) + 1}, {call.symbol} by {earlier.turn.full_name}: {fault}")
        bid_at, doubles = (len(earlier), 0) if call.level else (earlier._bid_at, earlier._doubles + (call is not PASS))
        self._set(earlier.dealer, (*earlier.calls, call), bid_at, doubles)

    def _fault(self, call: Call) -> str:
        """The rule that `call` would break, if any."""
        if self.finished:
            return "the auction is over"
        bid = self.last_bid
        if call is PASS:
            return ""
        if call.level:
            return f"a bid must be higher than {bid.symbol}" if bid and call.number <= bid.number else ""
        ours = (len(self.calls) - self._bid_at) % 2 == 0
        if call is DOUBLE and (bid is None or ours):
            return "only an opponent's bid can be doubled"
        if call is REDOUBLE and not (self._doubles and ours):
            return "only an opponent's double can be redoubled"
        return f"the bid is already {'re' * (self._doubles - 1)}doubled" if self._doubles >= call.number else ""

    def after(self, call: Call | str) -> Auction:
        """The auction with one more call, or an `IllegalError`."""
        auction = object.__new__(Auction)
        auction._follow(self, Call(call))
        return auction

    def is_legal(self, call: Call | str) -> bool:
        """Whether `call` may be made next."""
        return not self._fault(Call(call))

    def legal_calls(self) -> tuple[Call, ...]:
        """Every call that may be made next."""
        return tuple(call for call in CALLS if not self._fault(call))

    @property
    def turn(self) -> Seat:
        """Who calls next."""
        return self.dealer.after(len(self.calls))

    @property
    def finished(self) -> bool:
        """Whether the closing passes have been made."""
        calls = self.calls
        return len(calls) > 3 and calls[-1] is calls[-2] is calls[-3] is PASS

    @property
    def last_bid(self) -> Call | None:
        """The highest bid so far, or None."""
        return self.calls[self._bid_at] if self._bid_at >= 0 else None

    @property
    def contract(self) -> Contract | None:
        """None until the auction is finished."""
        if not self.finished:
            return None
        return Contract(self.last_bid + "X" * self._doubles) if self.last_bid else PASSED_OUT

    @property
    def declarer(self) -> Seat | None:
        """The first of the winning side to name the strain; None if unfinished or passed out."""
        if not self.finished or self.last_bid is None:
            return None
        turns = range(self._bid_at % 2, len(self.calls), 2)
        return self.dealer.after(next(turn for turn in turns if self.calls[turn].strain is self.last_bid.strain))

    def diagram(self) -> str:
        """The calls in columns, West first."""
        seats = (Seat.WEST, *SEATS[:3])
        cells = [seat.full_name for seat in seats] + [""] * seats.index(self.dealer) + [call.symbol for call in self]
        rows = (cells[start : start + 4] for start in range(0, len(cells), 4))
        return "\n".join("".join(f"{cell:7}" for cell in row).rstrip() for row in rows)

    @overload
    def __getitem__(self, index: int) -> Call: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Call, ...]: ...
    def __getitem__(self, index: int | slice) -> Call | tuple[Call, ...]:
        return self.calls[index]

    def __iter__(self) -> Iterator[Call]:
        return iter(self.calls)

    def __len__(self) -> int:
        return len(self.calls)

    def _arguments(self) -> tuple[object, ...]:
        return self.calls, self.dealer

    def __str__(self) -> str:
        return " ".join(self.calls)

    def __repr__(self) -> str:
        return f"Auction({str(self)!r}, dealer={str(self.dealer)!r})"

    def _repr_html_(self) -> str:
        return as_html(self.diagram())


AuctionLike = Auction | str | Iterable[Call | str]


def awaiting_call(calls: AuctionLike, dealer: Seat | str | None = None) -> Auction:
    """For a question about the next call. After one side's calls, such as `1NT-2C`, it is that side's again."""
    if isinstance(calls, Auction) and dealer is None:
        return calls
    auction = Auction(calls, dealer)
    return auction.after(PASS) if isinstance(calls, str) and read_calls(calls).leaves_out_pass else auction
