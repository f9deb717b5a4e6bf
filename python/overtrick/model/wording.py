"""Small pieces of sentences."""

import re
from collections.abc import Sequence

NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)

_SUIT_MARK = re.compile(r"[!@\\]([SHDC])(?![a-z]{2})|[!@]([shdc])(?![a-z]{2})")
_SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))


def with_suits(text: str) -> str:
    """Programs write a suit as `!S`, `@S` or `\\S`, and a line break as `\\n`."""
    return _SUIT_MARK.sub(lambda mark: _SYMBOLS[(mark[1] or mark[2]).upper()], text).replace("\\n", "\n").strip()


def counted(count: int, noun: str) -> str:
    """`1 trick`, `2 tricks`."""
    return f"{count:,} {noun}{'s' * (abs(count) != 1)}"


def listed(things: Sequence[str], joint: str = "and") -> str:
    """`A, B and C`, with a comma before the last where the things have an `and` of their own."""
    last = f"{',' * any(' and ' in thing for thing in things)} {joint} "
    return last.join(filter(None, [", ".join(things[:-1]), things[-1]]))
