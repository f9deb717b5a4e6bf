"""The two places where the parser's own reading of a word would be wrong."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

import cyclopts

from overtrick.model.errors import quoted

_MARK = "\0"  # which no argument can hold
_WHOLE_NUMBERS = (int, int | None, list[int], list[int] | None)


def whole_number_in(text: str) -> int | None:
    """The whole number that `text` spells exactly, so `1e6` is a million and `2.5` is none."""
    with suppress(ValueError):
        if float(text).is_integer() and (number := Decimal(text)) == int(number):
            return int(number)
    return None


def marked(word: str) -> str:
    """`word`, hidden from the parser if it only looks like an option: `-`, or a hand that begins with a void."""
    return _MARK + word if re.match(r"-$|-+[^\w-]", word) else word


def converted(kind: Any, tokens: Sequence[cyclopts.Token]) -> Any:
    """Every argument's converter. Left alone, the parser would round a fraction."""
    words = [token.value.removeprefix(_MARK) for token in tokens]
    values = [whole_number_in(word) if kind in _WHOLE_NUMBERS else word for word in words]
    if None in values:
        raise ValueError(f"{quoted(words[values.index(None)])} is not a whole number.")
    return cyclopts.convert(kind, [token.evolve(value=str(value)) for token, value in zip(tokens, values, strict=True)])
