"""Between the game's typed values and the plain dictionaries that programs and the page exchange with it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from numbers import Integral
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

import msgspec

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

Json = dict[str, Any]
Kind = TypeVar("Kind", bound=msgspec.Struct)

_NESTED = (msgspec.Struct, list, dict)


def typed(message: object, kinds: Mapping[str, type[Kind]], what: str) -> Kind:
    """`message` as the one of `kinds` that its `type` names. Fields that the kind lacks are passed over."""
    if not isinstance(message, Mapping):
        raise MalformedError(f"{what} must be an object with named fields, not {quoted(message)}")
    name = one_of(message.get("type"), f"{what}'s type", kinds)
    kind = kinds[name]
    given = {field: _builtin(message[field]) for field in kind.__struct_fields__ if message.get(field) is not None}
    try:
        return msgspec.convert(given, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause, _, place = str(error).replace("`", "").partition(" - at $.")
        if choices := _choices(get_type_hints(kind).get(place)):
            one_of(given[place], f"{name}: {place}", choices)
        raise MalformedError(": ".join(filter(None, (name, place, cause[0].lower() + cause[1:])))) from None


def _builtin(value: object) -> object:
    """One of numpy's whole numbers will do for an int."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def _choices(annotation: object) -> list[str]:
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for part in get_args(annotation) for choice in _choices(part)]


def one_of(value: object, what: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise MalformedError(f"{what} must be one of {', '.join(choices)}, not {quoted(value)}")
    return str(value)


def one_line(words: str, what: str, longest: int) -> str:
    """A user's text, without the spaces round it."""
    words = words.strip()
    if len(words) > longest or not words.isprintable():
        raise MalformedError(f"{what} must be one line of at most {longest} characters, not {quoted(words)}")
    return words


def as_dict(value: msgspec.Struct) -> Json:
    """Unlike `msgspec.to_builtins`, this leaves seats, calls and cards as they are: they are text already."""
    return dict(_plain(value))


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(part) if isinstance(part, _NESTED) else part for part in value]
    parts = value if isinstance(value, dict) else msgspec.structs.asdict(value)
    return {name: _plain(part) if isinstance(part, _NESTED) else part for name, part in parts.items()}
