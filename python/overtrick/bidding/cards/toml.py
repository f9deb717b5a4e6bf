"""A card as TOML text."""

from __future__ import annotations

import unicodedata
from bisect import bisect_left
from pathlib import Path

import msgspec
from msgspec import Struct

from overtrick.formats.ledger import ledger
from overtrick.model import BridgeError, MalformedError
from overtrick.model.errors import quoted

from .choices import Choices, chosen
from .names import system_named
from .switches import in_force

VERSION = 2
MOST_BYTES, _LONGEST_NAME = 20_000, 80
_IDLE_IN_VERSION_1 = ("ogust", "rolling_gerber")  # it let these be on while what they need was off
_OUTLINE = (
    'A card begins with a line such as base = "2/1", and may have a name there. Under [ranges] go notrump and '
    "openings; under [conventions], switches that are true or false; under [carding], leads, ace_king and signals"
)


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
    base: str = ""
    ranges: _Ranges = msgspec.field(default_factory=_Ranges)
    conventions: dict[str, bool] = msgspec.field(default_factory=dict)
    carding: _Carding = msgspec.field(default_factory=_Carding)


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


def written(title: str, choices: Choices) -> str:
    card = _Card(
        version=VERSION,
        name=title,
        base=choices.base,
        ranges=_Ranges("{}-{}".format(*choices.ranges.notrump), choices.ranges.openings),
        conventions=dict(sorted(choices.switches().items())),
        carding=_Carding(*choices.carding),
    )
    return msgspec.toml.encode(card).decode()


def read_card(text: str, source: str) -> tuple[str, Choices]:
    """The card's name and choices. An error names `source` and the line."""
    if len(text.encode("utf-8", "replace")) > MOST_BYTES:
        raise MalformedError(f"{source}: a card may have at most {MOST_BYTES:,} bytes")
    text = text.removeprefix("\ufeff")
    try:
        return _read(text)
    except MalformedError as error:
        # TOML's values carry no place, so the fault is put on the line with which the text first shows it.
        lines, fault = [f"{line}\n" for line in text.split("\n")], str(error)
        index = bisect_left(range(len(lines) - 1), True, key=lambda last: _fault("".join(lines[: last + 1])) == fault)
        raise MalformedError(f"{source}, line {index + 1}: {fault}") from None


def _fault(text: str) -> str | None:
    try:
        _read(text)
    except MalformedError as error:
        return str(error)
    return None


def _read(text: str) -> tuple[str, Choices]:
    card = _decoded(text)
    if len(card.name) > _LONGEST_NAME or {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, card.name)):
        raise MalformedError(f"the name must be one line of at most {_LONGEST_NAME} characters")
    if not card.base:
        raise MalformedError('the card names no base system; begin it with a line such as base = "2/1"')
    base, switches = system_named(card.base), card.conventions
    if card.version == 1:
        switches = switches | {name: on for name, on in in_force(switches).items() if name in _IDLE_IN_VERSION_1}
    keywords = msgspec.to_builtins(card.ranges) | msgspec.to_builtins(card.carding) | switches
    return card.name.strip() or base, chosen(base, keywords)


def _decoded(text: str) -> _Card:
    try:
        if not 1 <= (version := msgspec.toml.decode(text, type=_Versioned).version) <= VERSION:
            raise MalformedError(f"this release reads versions 1 to {VERSION}, not {quoted(version)}")
        return msgspec.toml.decode(text, type=_Card)
    except MalformedError:
        raise
    except msgspec.ValidationError as error:
        raise MalformedError(f"this does not fit a card ({error}). {_OUTLINE}") from None
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        hint = "Text needs double quotes, a switch is true or false, and nothing is given twice"
        raise MalformedError(f"this is not TOML: {error}. {hint}") from None
