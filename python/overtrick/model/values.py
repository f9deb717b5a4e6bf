"""What the model's values have in common."""

from __future__ import annotations

import operator
import re
from collections.abc import Hashable, Iterable
from enum import Enum, EnumMeta
from typing import Any, ClassVar, TypeVar

from .errors import MalformedError, quoted

T = TypeVar("T")

_PLAIN = str.maketrans("♣♧♦♢♥♡♠♤–—−", "CCDDHHSS---", "\ufe0e\ufe0f\ufeff\u200b")

set_field = object.__setattr__
# Controls, line breaks, marks that reverse the text after them, and halves of characters.
_NOT_IN_A_LINE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: object) -> str:
    """Text in upper case, with letters for suit symbols and T for 10. Anything else gives what no parser accepts."""
    return text.translate(_PLAIN).strip().upper().replace("10", "T") if isinstance(text, str) else "?"


def whole_number(value: object, what: str, least: int | None = None, most: int | None = None) -> int:
    """`value` as an int, or an error that says what `what` may be."""
    try:
        number = operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        number = None
    if number is None or isinstance(value, (bool, str)):
        raise MalformedError(f"{what} must be a whole number, not {quoted(value)}")
    if (least is not None and number < least) or (most is not None and number > most):
        allowed = f"at least {least}" if most is None else f"from {least} to {most}"
        raise MalformedError(f"{what} must be {allowed}, not {number}")
    return number


def truth(value: object, what: str) -> bool:
    """`value` as a bool. Text is refused, as "no" would count as true."""
    if not isinstance(value, (bool, Hashable)) or value not in (True, False):
        raise MalformedError(f"{what} must be True or False, not {quoted(value)}")
    return bool(value)


def of_kind(value: object, kind: type[T], what: str) -> T:
    if not isinstance(value, kind):
        raise MalformedError(f"{quoted(value)} is not {what}")
    return value


def checked_progress(progress: T) -> T:
    if progress is not None and not callable(progress):
        raise MalformedError(f"progress must be a function, not {quoted(progress)}")
    return progress


def checked_seed(seed: object) -> int:
    return whole_number(seed, "a seed", 0, (1 << 64) - 1)


def items(values: object, what: str) -> list[Any]:
    """The members of a collection, or the words of a text."""
    if isinstance(values, str):
        return values.replace(",", " ").split()
    if not isinstance(values, (list, tuple, Iterable)):  # the first two are much the quicker to test
        raise MalformedError(f"{quoted(values)} is not a list of {what}")
    return list(values)


class Immutable:
    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable")


class Value(Immutable):
    """Equal, hashed and pickled by the arguments that would make it again."""

    __slots__ = ()

    def _arguments(self) -> tuple[object, ...]:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(self._arguments())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments()


def is_one_line(text: str) -> bool:
    """Unlike `str.isprintable`, this allows the no-break spaces and joiners that people's names have."""
    return not _NOT_IN_A_LINE.search(text)


def one_line(text: str, what: str, longest: int) -> str:
    """A user's text, without the spaces round it."""
    text = text.strip()
    if len(text) > longest or not is_one_line(text):
        raise MalformedError(f"{what} must be one line of at most {longest} characters, not {quoted(text)}")
    return text


class OnceATuple:
    """Opens the pickles of a dataclass that release 0.1 stored as a named tuple: they pass its fields to `__new__`."""

    __match_args__: ClassVar[tuple[str, ...]]

    def __new__(cls, *fields: object, **_: object) -> Any:
        made = super().__new__(cls)
        vars(made).update(zip(cls.__match_args__, fields, strict=False))
        return made


class Token(str):
    """One of a small set of values. It is its own text, so `values["SA"]` and JSON just work.

    It sorts in bridge order and indexes lists and arrays, both by `number`.
    """

    __slots__ = ()
    number: int

    def __index__(self) -> int:
        return self.number

    def _number_of(self, other: str) -> int:
        return type(self)(other).number

    def __lt__(self, other: str) -> bool:
        return self.number < self._number_of(other)

    def __le__(self, other: str) -> bool:
        return self.number <= self._number_of(other)

    def __gt__(self, other: str) -> bool:
        return self.number > self._number_of(other)

    def __ge__(self, other: str) -> bool:
        return self.number >= self._number_of(other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return type(self), (str(self),)


class _BySpelling(EnumMeta):
    def __call__(cls, value: object) -> Any:  # type: ignore[override]
        """Enum's own search would compare `value` with each member, which an array answers with an error of its own."""
        found = cls._value2member_map_.get(value) if isinstance(value, str) else None
        return found or cls._missing_(value)  # type: ignore[attr-defined]


class TokenEnum(Token, Enum, metaclass=_BySpelling):
    """An enumeration of tokens, which print as tokens do on every Python."""

    def __setattr__(self, name: str, value: object) -> None:
        if name[0] != "_" and name in vars(self):
            raise AttributeError(f"{type(self).__name__} is immutable")
        set_field(self, name, value)

    __str__ = str.__str__
    __format__ = str.__format__  # type: ignore[assignment]

    def __repr__(self) -> str:
        return Token.__repr__(self)


AnyToken = TypeVar("AnyToken", bound=Token)


def make_token(kind: type[AnyToken], text: str, **fields: object) -> AnyToken:
    token = str.__new__(kind, text)
    for name, value in fields.items():
        set_field(token, name, value)
    return token


def look_up(spellings: dict[str, T], text: object, what: str, hint: str) -> T:
    """The value that `text` spells, ignoring case, spaces and hyphens."""
    found = spellings.get(text) if isinstance(text, str) else None
    if found is None:
        found = spellings.get("".join(plain(text).replace("-", "").split()))
    if found is None:
        raise MalformedError(f"{quoted(text)} is not {what}; expected {hint}")
    return found
