"""A card as TOML text."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from overtrick.formats.ledger import ledger
from overtrick.model import BridgeError, MalformedError
from overtrick.model.errors import quoted
from overtrick.model.values import one_line

from ..engine.own_calls import OwnCall
from .calls import FaultyCall, checked_calls
from .choices import Choices, chosen
from .names import MOST_BYTES, base_named
from .places import closed, first_line, line_of_call
from .switches import in_force

VERSION = 2
_LONGEST_NAME, _LONGEST_SUMMARY = 80, 200
_MOST_BYTES_OF_CALLS = 90_000  # as we write them, so that a card that was read can be stored and read again
_IDLE_IN_VERSION_1 = ("ogust", "rolling_gerber")  # it let these be on while what they need was off
_OUTLINE = (
    'A card begins with a line such as base = "2/1", and may have a name there. Under [ranges] go notrump and '
    "openings; under [conventions], switches that are true or false; under [carding], leads, ace_king and signals"
)
_OUTLINE_OF_A_CALL = (
    "Under each [[calls]] go after, call, shows, means, forcing and agrees, in quotes, and artificial, vulnerable and "
    "base_replies, which are true or false"
)


class Card(NamedTuple):
    title: str
    choices: Choices
    summary: str = ""
    text: str = ""  # as it was written


class _Part(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class _Ranges(_Part):
    notrump: str | tuple[int, int] | None = None
    openings: str | None = None


class _Carding(_Part):
    leads: str | None = None
    ace_king: str | None = None
    signals: str | None = None


class _Versioned(Struct):
    version: int = 1


class _Card(_Part):
    version: int = 1
    name: str = ""
    summary: str = ""
    base: str = ""
    ranges: _Ranges = msgspec.field(default_factory=_Ranges)
    conventions: dict[str, bool] = msgspec.field(default_factory=dict)
    carding: _Carding = msgspec.field(default_factory=_Carding)
    calls: tuple[OwnCall, ...] = ()


def text_of_file(path: str) -> str:
    try:
        with Path(path).expanduser().open("rb") as file:
            ledger().note(file)
            return file.read(MOST_BYTES + 1).decode("utf-8")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise MalformedError(f"{path}, line {line}: a card must be saved as UTF-8") from None
    except (OSError, ValueError) as error:
        raise BridgeError(f"cannot read the card {path}: {getattr(error, 'strerror', None) or error}") from None


@cache
def shipped(name: str) -> Card:
    return read_card((Path(__file__).parent / "shipped" / f"{name}.toml").read_text(encoding="utf-8"), name)


def written(card: Card) -> str:
    choices = card.choices
    head = _Card(
        version=VERSION,
        name=card.title,
        summary=card.summary,
        base=choices.base,
        ranges=_Ranges("{}-{}".format(*choices.ranges.notrump), choices.ranges.openings),
        conventions=dict(sorted(choices.switches().items())),
        carding=_Carding(*choices.carding),
    )
    return msgspec.toml.encode(head).decode() + _written_calls(choices.calls)


def _written_calls(calls: tuple[OwnCall, ...]) -> str:
    """One by one, since the library would put short entries in a list that a user's next `[[calls]]` cannot join."""
    return "".join(f"\n[[calls]]\n{msgspec.toml.encode(own).decode()}" for own in calls)


def read_card(text: str, source: str) -> Card:
    """An error names `source` and the line."""
    if len(text.encode("utf-8", "replace")) > MOST_BYTES:
        raise MalformedError(f"{source}: a card may have at most {MOST_BYTES:,} bytes")
    text = text.removeprefix("\ufeff")
    try:
        card, calls = _read_head(text)
        calls = checked_calls(calls)
    except FaultyCall as error:
        raise MalformedError(f"{source}, line {line_of_call(text, error.index, error.key)}: {error}") from None
    except MalformedError as error:
        fault = str(error)
        line = first_line(text, lambda beginning: _fault(closed(beginning)[0]) == fault)
        raise MalformedError(f"{source}, line {line}: {fault}") from None
    if len(_written_calls(calls).encode("utf-8", "replace")) > _MOST_BYTES_OF_CALLS:
        raise MalformedError(f"{source}: a card's calls, written in full, may take {_MOST_BYTES_OF_CALLS:,} bytes")
    return card._replace(choices=card.choices._replace(calls=calls), text=text)


def _fault(text: str) -> str | None:
    try:
        _read_head(text)
    except MalformedError as error:
        return str(error)
    return None


def _read_head(text: str) -> tuple[Card, tuple[OwnCall, ...]]:
    """All but the calls, which come with it unchecked."""
    card = _decoded(text)
    name = one_line(card.name, "the name", _LONGEST_NAME)
    summary = one_line(card.summary, "the summary", _LONGEST_SUMMARY)
    if not card.base:
        raise MalformedError('the card names no base system; begin it with a line such as base = "2/1"')
    base, switches = base_named(card.base), card.conventions
    if card.version == 1:
        switches = switches | {name: on for name, on in in_force(switches).items() if name in _IDLE_IN_VERSION_1}
    keywords = msgspec.to_builtins(card.ranges) | msgspec.to_builtins(card.carding) | switches
    return Card(name or base, chosen(base, keywords), summary), card.calls


def _decoded(text: str) -> _Card:
    try:
        if not 1 <= (version := msgspec.toml.decode(text, type=_Versioned).version) <= VERSION:
            raise MalformedError(f"this release reads versions 1 to {VERSION}, not {quoted(version)}")
        return msgspec.toml.decode(text, type=_Card)
    except MalformedError:
        raise
    except msgspec.ValidationError as error:
        outline = _OUTLINE_OF_A_CALL if "$.calls" in str(error) else _OUTLINE
        raise MalformedError(f"this does not fit a card ({error}). {outline}") from None
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        hint = "Text needs double quotes, a switch is true or false, and nothing is given twice"
        raise MalformedError(f"this is not TOML: {error}. {hint}") from None
