"""What a partnership has chosen, checked against its base system."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

from ..carding import CARDING, Carding, carding_of
from ..engine.agreements import Ranges, definition_of, switches_of
from ..engine.own_calls import OwnCall
from .switches import switched

OPENING_STYLES = ("sound", "standard", "light")
_NOTRUMP_LIMITS, _WIDEST_NOTRUMP = (10, 19), 4


class Choices(NamedTuple):
    base: str
    conventions: frozenset[str]
    ranges: Ranges
    carding: Carding
    calls: tuple[OwnCall, ...] = ()

    def switches(self) -> dict[str, bool]:
        return {name: name in self.conventions for name in switches_of(self.base)}

    def keywords(self) -> dict[str, object]:
        """All that `chosen` takes to make these again, but for the calls."""
        low, high = self.ranges.notrump
        ranges = {"notrump": f"{low}-{high}", "openings": self.ranges.openings}
        return {**self.switches(), **ranges, **self.carding._asdict()}


def chosen(base: str, keywords: Mapping[str, object]) -> Choices:
    definition = definition_of(base)
    usual = frozenset(name for name, on in switches_of(base).items() if on)
    return changed(Choices(base, usual, definition.ranges, carding_of(base)), keywords)


def changed(choices: Choices, keywords: Mapping[str, object]) -> Choices:
    base, ranges, carding, switches = choices.base, choices.ranges, choices.carding._asdict(), {}
    for name, value in keywords.items():
        if name == "notrump":
            ranges = ranges._replace(notrump=_notrump_range(value))
        elif name == "openings":
            ranges = ranges._replace(openings=_opening_style(value))
        elif name in CARDING:
            carding[name] = value
        else:
            switches[name] = value
    conventions = frozenset(name for name, on in switched(base, choices.switches(), switches).items() if on)
    return Choices(base, conventions, ranges, carding_of(base, **carding), choices.calls)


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
