"""Between the game's typed values and the plain dictionaries that programs and the page exchange with it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from numbers import Integral
from typing import Any

import msgspec

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

Json = dict[str, Any]

_NESTED = (msgspec.Struct, list, dict)


def typed(message: object, kinds: Any, what: str) -> Any:
    """`message` as one of the tagged union `kinds`. Fields that are null, or that its kind lacks, are passed over."""
    if not isinstance(message, Mapping):
        raise MalformedError(f"{what} must be an object with named fields, not {quoted(message)}")
    given = {name: _builtin(value) for name, value in message.items() if value is not None}
    try:
        return msgspec.convert(given, kinds)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise MalformedError(f"{what} is malformed: {error!s:.200}") from None


def _builtin(value: object) -> object:
    """One of numpy's whole numbers will do for an int."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def one_of(value: object, what: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise MalformedError(f"{what} must be one of {', '.join(choices)}, not {quoted(value)}")
    return str(value)


def as_dict(value: msgspec.Struct) -> Json:
    """Unlike `msgspec.to_builtins`, this leaves seats, calls and cards as they are: they are text already."""
    return dict(_plain(value))


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(part) if isinstance(part, _NESTED) else part for part in value]
    parts = value if isinstance(value, dict) else msgspec.structs.asdict(value)
    return {name: _plain(part) if isinstance(part, _NESTED) else part for name, part in parts.items()}
