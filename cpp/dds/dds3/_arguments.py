"""Python's values, checked and packed as the structures of dll.h. Nothing is ever cut to fit."""

from collections.abc import Mapping, Sequence
from operator import index
from struct import pack
from typing import Any

BOARDS = 200  # the room in each batch
NOTRUMP, NORTH, NO_CARDS = 4, 0, (0, 0, 0)
MOST_TRICKS, EVERY_CARD, SKIPS_FORCED_CARD = -1, 3, 0

_TEXT_BYTES, _PLAY_BYTES = 80, 106
_RANKS = frozenset((0, *range(2, 15)))
_ANY_INT = range(-(2**31), 2**31)


def number(name: str, value: int, allowed: range | frozenset[int] = _ANY_INT) -> int:
    try:
        whole = index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if whole not in allowed:
        choices = f"from {allowed[0]} to {allowed[-1]}" if isinstance(allowed, range) else f"in {sorted(allowed)}"
        raise ValueError(f"{name} has the invalid value {whole}; it must be {choices}")
    return whole


def _sized(name: str, values: Sequence[Any], size: int) -> Sequence[Any]:
    if len(values) != size:
        raise ValueError(f"{name} must have {size} items, not {len(values)}")
    return values


def numbers(name: str, values: Sequence[int], size: int, allowed: range | frozenset[int]) -> bytes:
    return pack(f"{size}i", *[number(name, value, allowed) for value in _sized(name, values, size)])


def _rows(name: str, rows: Sequence[Sequence[int]], count: int, allowed: range) -> bytes:
    return b"".join([numbers(f"a row of {name}", row, 4, allowed) for row in _sized(name, rows, count)])


def text(name: str, value: str | bytes, room: int = _TEXT_BYTES) -> bytes:
    encoded = value.encode() if isinstance(value, str) else value
    if not isinstance(encoded, bytes):
        raise TypeError(f"{name} must be text, not {value!r}")
    if len(encoded) >= room:
        raise ValueError(f"{name} is too long: it has {len(encoded)} bytes, and may have {room - 1}")
    return encoded.ljust(room, b"\0")


def hands(given: Mapping[str, Any], key: str) -> bytes:
    return _rows(key, given[key], 4, range(0x7FFC + 1))


def table(given: Mapping[str, Any]) -> bytes:
    return _rows("res_table", given["res_table"], 5, range(14))


def vulnerability(vulnerable: int) -> int:
    return number("vulnerable", vulnerable, range(4))


def _start(trump: int, first: int, suits: Sequence[int], ranks: Sequence[int]) -> bytes:
    return (
        pack("2i", number("trump", trump, range(5)), number("first", first, range(4)))
        + numbers("current_trick_suit", suits, 3, range(4))
        + numbers("current_trick_rank", ranks, 3, _RANKS)
    )


def board(given: Mapping[str, Any]) -> bytes:
    start = _start(given["trump"], given["first"], given["current_trick_suit"], given["current_trick_rank"])
    return start + hands(given, "remain_cards")


def text_board(cards: str, trump: int, first: int, suits: Sequence[int], ranks: Sequence[int]) -> bytes:
    return _start(trump, first, suits, ranks) + text("remain_cards", cards)


def text_board_in(given: Mapping[str, Any]) -> bytes:
    trick = given.get("current_trick_suit", NO_CARDS), given.get("current_trick_rank", NO_CARDS)
    return text_board(given["remain_cards"], given.get("trump", NOTRUMP), given.get("first", NORTH), *trick)


def play(cards: str) -> bytes:
    letters = text("play", cards, _PLAY_BYTES)
    if len(cards) % 2:
        raise ValueError(f"play must be of even length, with a suit and a rank for each card, not {cards!r}")
    return pack(f"i{_PLAY_BYTES}s0i", len(cards) // 2, letters)


def batch(items: Sequence[bytes]) -> bytes:
    """The count, and the items in their room. Of an empty batch the library reads only the count."""
    if len(items) > BOARDS:
        raise ValueError(f"a batch of {len(items)} is too many: the maximum is {BOARDS}")
    return pack("i", len(items)) + b"".join(items).ljust(BOARDS * max(map(len, items), default=0), b"\0")


def questions(boards: Sequence[Mapping[str, Any]]) -> bytes:
    """The columns that follow a batch of boards."""
    usual, unused = {"target": MOST_TRICKS, "solutions": EVERY_CARD, "mode": SKIPS_FORCED_CARD}, BOARDS - len(boards)
    columns = ([number(key, one.get(key, usual[key])) for one in boards] + [0] * unused for key in usual)
    return b"".join(pack(f"{BOARDS}i", *column) for column in columns)
