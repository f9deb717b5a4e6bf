"""A card as TOML text."""

from __future__ import annotations

import re
from pathlib import Path

import msgspec

from overtrick.model import BridgeError, MalformedError
from overtrick.model.errors import quoted

from ..carding import CARDING
from ..conventions import NEEDS, RIVALS
from ..engine.agreements import Ranges, definition_of
from .choices import Choices, chosen, perhaps
from .names import system_named

VERSION = 1
MOST_BYTES, _LONGEST_NAME = 20_000, 80
_HEADER = ("version", "name", "base")
_SECTIONS = {"ranges": Ranges._fields, "conventions": (), "carding": tuple(CARDING)}


def text_of_file(path: str) -> str:
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(MOST_BYTES + 1).decode("utf-8")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise MalformedError(f"{path}, line {line}: a card must be saved as UTF-8") from None
    except (OSError, ValueError) as error:
        raise BridgeError(f"cannot read the card {path}: {getattr(error, 'strerror', None) or error}") from None


def written(title: str, choices: Choices) -> str:
    keywords = choices.keywords()
    sections = {**_SECTIONS, "conventions": sorted(definition_of(choices.base).switches)}
    card = {"version": VERSION, "name": title, "base": choices.base}
    card |= {section: {key: keywords[key] for key in keys} for section, keys in sections.items()}
    return msgspec.toml.encode(card).decode()


class CardReader:
    """Reads `text`, and names `source` and the line in any error."""

    def __init__(self, text: str, source: str) -> None:
        self._text, self._source = text.removeprefix("\ufeff"), source

    def read(self) -> tuple[str, Choices]:
        """The card's name and choices."""
        card = self._decoded()
        for key in card:
            if key not in (*_HEADER, *_SECTIONS):
                raise self._fault(key, self._misplaced(key, "a card", (*_HEADER, *_SECTIONS)))
        base, title = self._header(card)
        keywords: dict[str, object] = {}
        for section in _SECTIONS:
            keywords |= self._section(base, section, card.get(section, {}))
        self._check_agreement(base, keywords)
        return title, chosen(base, keywords)

    def _decoded(self) -> dict[str, object]:
        if len(self._text.encode("utf-8", "replace")) > MOST_BYTES:
            raise MalformedError(f"{self._source}: a card may have at most {MOST_BYTES:,} bytes")
        try:
            return msgspec.toml.decode(self._text, type=dict[str, object])
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            cause, _, place = str(error).partition(" (at ")
            line = int(found[1]) if (found := re.match(r"line (\d+)", place)) else self._text.rstrip().count("\n") + 1
            hint = "; text needs double quotes, and a switch is true or false" * ("value" in cause and "Inv" in cause)
            cause = "this is given twice" if "overwrite" in cause else f"this is not TOML ({cause.lower()}){hint}"
            raise MalformedError(f"{self._source}, line {line}: {cause}") from None

    def _header(self, card: dict[str, object]) -> tuple[str, str]:
        if card.get("version", VERSION) != VERSION:
            raise self._fault("version", f"this release reads version {VERSION}, not {quoted(card['version'])}")
        if "base" not in card:
            raise self._fault("base", 'the card names no base system; begin it with a line such as base = "2/1"')
        try:
            base = system_named(card["base"])
        except MalformedError as error:
            raise self._fault("base", str(error)) from None
        title = card.get("name", base)
        if not isinstance(title, str) or not title.isprintable() or len(title) > _LONGEST_NAME:
            raise self._fault("name", f"the name must be one line of at most {_LONGEST_NAME} characters")
        return base, title.strip() or base

    def _section(self, base: str, section: str, values: object) -> dict[str, object]:
        if not isinstance(values, dict):
            raise self._fault(section, f"{section} is a section: write [{section}] on a line of its own")
        for key, value in values.items():
            if key in _HEADER or (self._section_of(key) or "conventions") != section:
                raise self._fault(key, self._misplaced(key, f"[{section}]", _SECTIONS[section]), section)
            try:
                chosen(base, {key: value})
            except MalformedError as error:
                raise self._fault(key, str(error).replace("True or False", "true or false"), section) from None
        return values

    @staticmethod
    def _section_of(key: str) -> str | None:
        return next((name for name, keys in _SECTIONS.items() if key in keys), None)

    def _misplaced(self, key: str, place: str, known: tuple[str, ...]) -> str:
        if key in _HEADER:
            return f"{key} belongs at the top, before any section"
        if section := self._section_of(key) or "conventions" * (key in definition_of("2/1").switches):
            return f"{key} belongs under [{section}]"
        return f"{place} has no {quoted(key)}; {perhaps(key, known)}"

    def _check_agreement(self, base: str, keywords: dict[str, object]) -> None:
        switches = {**definition_of(base).switches, **keywords}
        for name in (name for name, on in keywords.items() if on is True):
            earlier = list(keywords)[: list(keywords).index(name)]
            for rival in (rival for group in RIVALS if name in group for rival in group):
                if rival in earlier and keywords[rival]:
                    raise self._fault(name, f"{name} and {rival} give the same calls different meanings; choose one")
            for needed in NEEDS.get(name, ()):
                if not switches.get(needed):
                    raise self._fault(name, f"{name} needs {needed}, which is off")

    def _fault(self, key: str, cause: str, section: str = "") -> MalformedError:
        lines = [line.partition("#")[0] for line in self._text.split("\n")]
        start = next((number for number, line in enumerate(lines) if section in line), 0)
        named = re.compile(rf"""(^|[\s\[{{,."']){re.escape(key)}["']?\s*[=\].]""")
        line = next((number for number in range(start, len(lines)) if named.search(lines[number])), start)
        return MalformedError(f"{self._source}, line {line + 1}: {cause}")
