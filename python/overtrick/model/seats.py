"""Seats and vulnerability."""

from __future__ import annotations

from .errors import MalformedError, quoted
from .values import TokenEnum, look_up, whole_number


class Seat(TokenEnum):
    """`N`, `E`, `S` or `W`, numbered clockwise from 0."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    def __init__(self, text: str) -> None:
        self.number = "NESW".index(text)

    @classmethod
    def _missing_(cls, value: object) -> Seat:
        return look_up(SEAT_SPELLINGS, value, "a seat", "N, E, S or W")

    @property
    def full_name(self) -> str:
        """Such as `North`."""
        return self.name.capitalize()

    @property
    def side(self) -> str:
        """`NS` or `EW`."""
        return "EW" if self.number % 2 else "NS"

    @property
    def left(self) -> Seat:
        """The next to call or play."""
        return self.after(1)

    @property
    def partner(self) -> Seat:
        """The seat opposite."""
        return self.after(2)

    @property
    def right(self) -> Seat:
        """The one who calls or plays just before."""
        return self.after(3)

    def after(self, turns: int) -> Seat:
        """The seat so many places to the left."""
        try:
            return SEATS[(self.number + turns) % 4]
        except TypeError:
            raise MalformedError(f"turns must be a whole number, not {quoted(turns)}") from None


SEATS = tuple(Seat)
SEAT_SPELLINGS = {text: seat for seat in SEATS for text in (str(seat), seat.name)}


class Vulnerability(TokenEnum):
    """`None`, `NS`, `EW` or `All`, whose `number` runs from 0 to 3. That is not DDS's order."""

    NONE = "None"
    NS = "NS"
    EW = "EW"
    ALL = "All"

    def __init__(self, text: str) -> None:
        self.number = ("None", "NS", "EW", "All").index(text)

    @classmethod
    def _missing_(cls, value: object) -> Vulnerability:
        if isinstance(value, str) and value.strip() == "-":
            return cls.NONE
        return look_up(_VULNERABILITY_SPELLINGS, value, "a vulnerability", "None, NS, EW or All")

    def includes(self, seat: Seat | str) -> bool:
        """Whether `seat` is vulnerable."""
        return bool(self.number >> Seat(seat).number % 2 & 1)


_VULNERABILITY_SPELLINGS = {
    text: vulnerability
    for vulnerability, texts in {
        Vulnerability.NONE: "NONE LOVE LOVEALL NEITHER NIL",
        Vulnerability.NS: "NS N/S NORTHSOUTH",
        Vulnerability.EW: "EW E/W EASTWEST",
        Vulnerability.ALL: "ALL BOTH GAMEALL",
    }.items()
    for text in texts.split()
}


def dealer_of_board(number: int) -> Seat:
    """The dealer marked on a duplicate board (Law 2)."""
    return Seat.NORTH.after(whole_number(number, "a board's number", 1) - 1)


def vulnerability_of_board(number: int) -> Vulnerability:
    """The vulnerability marked on a duplicate board (Law 2)."""
    cycle, step = divmod(whole_number(number, "a board's number", 1) - 1, 4)
    return tuple(Vulnerability)[(cycle + step) % 4]
