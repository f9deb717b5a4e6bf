"""The line of a card on which something stands. TOML's values carry no place, so ever longer beginnings are read."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

_ENDINGS = ("", "]", '"""', "'''")  # of a value that runs over several lines


def first_line(text: str, shows: Callable[[str], bool]) -> int:
    """The first line with which the text `shows` something."""
    lines = [f"{line}\n" for line in text.split("\n")]
    return 1 + bisect_left(range(len(lines) - 1), True, key=lambda last: shows("".join(lines[: last + 1])))


def closed(beginning: str) -> tuple[str, dict[str, Any]]:
    """With whatever it leaves open closed; and what it then holds, which is nothing if it is not TOML."""
    for ending in _ENDINGS:
        with suppress(ValueError, RecursionError, msgspec.DecodeError):
            return beginning + ending, msgspec.toml.decode(beginning + ending)
    return beginning, {}


def line_of_call(text: str, index: int, key: str | None = None) -> int:
    """Where that entry of `calls` begins, or has `key`."""

    def has_it(beginning: str) -> bool:
        calls = closed(beginning)[1].get("calls", [])
        return len(calls) > index + 1 or (len(calls) > index and (key is None or key in calls[index]))

    return first_line(text, has_it)
