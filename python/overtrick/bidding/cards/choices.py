"""What a partnership has chosen, checked against its base system."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

from ..carding import CARDING, Carding, carding_of
from ..conventions import NEEDS, RIVALS
from ..engine.agreements import Ranges, definition_of

OPENING_STYLES = ("sound", "standard", "light")
_NOTRUMP_LIMITS, _WIDEST_NOTRUMP = (10, 19), 4


class Choices(NamedTuple):
    base: str
    conventions: frozenset[str]
    ranges: Ranges
    carding: Carding

    def keywords(self) -> dict[str, object]:
        """All that `chosen` takes to make these again."""
        switches = {name: name in self.conventions for name in definition_of(self.base).switches}
        low, high = self.ranges.notrump
        return {**switches, "notrump": f"{low}-{high}", "openings": self.ranges.openings, **self.carding._asdict()}


def chosen(base: str, keywords: Mapping[str, object]) -> Choices:
    definition = definition_of(base)
    usual = frozenset(name for name, on in definition.switches.items() if on)
    return changed(Choices(base, usual, definition.ranges, carding_of(base)), keywords)


def changed(choices: Choices, keywords: Mapping[str, object]) -> Choices:
    """Switching a convention on turns its rivals off, and one goes off with a convention that it builds on."""
    base, playing, ranges, carding = choices.base, set(choices.conventions), choices.ranges, choices.carding._asdict()
    for name, value in keywords.items():
        if name == "notrump":
            ranges = ranges._replace(notrump=_notrump_range(value))
        elif name == "openings":
            ranges = ranges._replace(openings=_opening_style(value))
        elif name in CARDING:
            carding[name] = value
        else:
            (playing.add if _switch(base, name, value) else playing.discard)(name)
    for rivals in RIVALS:
        newest_first = sorted((name for name in rivals if name in playing), key=choices.conventions.__contains__)
        playing.difference_update(newest_first[1:])
    conventions = frozenset(name for name in playing if playing.issuperset(NEEDS.get(name, ())))
    return Choices(base, conventions, ranges, carding_of(base, **carding))


def perhaps(name: str, known: Iterable[str]) -> str:
    """The end of a message about a name that is not among the `known`."""
    known = list(known)
    close = get_close_matches(name.lower().replace("-", "_").replace(" ", "_"), known, 1, 0.75)
    return f"did you mean {close[0]}?" if close else f"it has {', '.join(known)}"


def _switch(base: str, name: str, on: object) -> bool:
    if name not in (known := definition_of(base).switches):
        raise MalformedError(f"{base} has no convention {quoted(name)}; {perhaps(name, known)}")
    if not isinstance(on, bool):
        raise MalformedError(f"{name} must be True or False, not {quoted(on)}")
    return on


def _notrump_range(value: object) -> tuple[int, int]:
    text = "-".join(map(str, value)) if isinstance(value, (list, tuple)) else value
    found = re.fullmatch(r"\s*([0-9]{1,2})\s*[-–]\s*([0-9]{1,2})\s*", text) if isinstance(text, str) else None
    if found is None:
        raise MalformedError(f'notrump must be a range of points such as "15-17", not {quoted(value)}')
    (low, high), (least, most) = map(int, found.groups()), _NOTRUMP_LIMITS
    if low > high:
        raise MalformedError(f"the no-trump range {low}-{high} runs backwards")
    if low < least or high > most:
        raise MalformedError(f"the no-trump range {low}-{high} must lie within {least}-{most}; stronger hands open two")
    if high - low >= _WIDEST_NOTRUMP:
        raise MalformedError(f"the no-trump range {low}-{high} is too wide: it may span {_WIDEST_NOTRUMP} points")
    return low, high


def _opening_style(value: object) -> str:
    if not isinstance(value, str) or value.strip().lower() not in OPENING_STYLES:
        raise MalformedError(f"openings must be {' or '.join(OPENING_STYLES)}, not {quoted(value)}")
    return value.strip().lower()
