"""The suits, seats and sides that a constraint can be about."""

from overtrick.model.cards import Strain
from overtrick.model.errors import MalformedError, quoted
from overtrick.model.seats import SEAT_SPELLINGS, SEATS, Seat
from overtrick.model.values import plain, whole_number

Seats = tuple[Seat, ...]  # one seat, or a side
SuitLike = Strain | str | int

_SIDES = {"NS": SEATS[::2], "NORTHSOUTH": SEATS[::2], "EW": SEATS[1::2], "EASTWEST": SEATS[1::2]}


def seats_named(text: str) -> Seats:
    letters = "".join(filter(str.isalpha, plain(text)))
    if letters in _SIDES:
        return _SIDES[letters]
    if letters in SEAT_SPELLINGS:
        return (SEAT_SPELLINGS[letters],)
    raise MalformedError(f"{quoted(text)} is not a seat or a side; expected N, E, S, W, NS or EW")


def seats_text(seats: Seats) -> str:
    return "-".join(seat.full_name for seat in seats)


def suit_number(suit: SuitLike) -> int:
    number = whole_number(suit, "a suit's number", 0, 3) if isinstance(suit, int) else Strain(suit).number
    if number > 3:
        raise MalformedError("no trumps is not a suit")
    return number
