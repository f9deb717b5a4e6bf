"""The player's settings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from overtrick.bidding import System
from overtrick.bidding.api import SYSTEMS
from overtrick.model import MalformedError, Seat
from overtrick.model.errors import quoted

from ..messages import one_of
from .options import ABOUT_THE_CARDS, GROUPS, OPTIONS, Option, Value, checked_switch

_CONVENTIONS = ("our_conventions.", "their_conventions.")


@dataclass(frozen=True)
class Settings:
    """Only what the player has set is kept, so the rest follows the defaults of each release."""

    chosen: Mapping[str, Value] = field(default_factory=dict)

    @classmethod
    def stored(cls, stored: Mapping[str, object]) -> Settings:
        """From a file, whose names that this release does not know are passed over."""
        known = {name: OPTIONS[name].checked(value) for name, value in stored.items() if name in OPTIONS}
        switches = {name: checked_switch(on, name) for name, on in stored.items() if name.startswith(_CONVENTIONS)}
        return cls({**known, **switches})

    def __getitem__(self, name: str) -> Any:
        return self.chosen.get(name, OPTIONS[name].default)

    def changed(self, changes: Mapping[str, object]) -> Settings:
        return Settings({**self.chosen, **{name: _checked(name, value) for name, value in changes.items()}})

    def without_conditions(self) -> Settings:
        """With nothing asked of the cards."""
        return Settings({name: value for name, value in self.chosen.items() if name not in ABOUT_THE_CARDS})

    def system(self, whose: str) -> System:
        """`our` or `their` system."""
        prefix = f"{whose}_conventions."
        switches = {name.removeprefix(prefix): on for name, on in self.chosen.items() if name.startswith(prefix)}
        return system_with(self[f"{whose}_system"], switches)

    def systems(self, seat: Seat) -> dict[str, System]:
        """By side, for a player in `seat`."""
        return {seat.side: self.system("our"), seat.left.side: self.system("their")}

    def values(self) -> dict[str, Value]:
        return {option.name: value for _, option, value in self.fields()}

    def fields(self) -> Iterator[tuple[str, Option, Value]]:
        """Each setting with its group and value, the chosen systems' conventions among them."""
        for group, options in GROUPS.items():
            for option in options:
                yield group, option, self[option.name]
                if option.name.endswith("_system"):
                    whose = option.name.removesuffix("_system")
                    for switch, on in self.system(whose).conventions.items():
                        name = f"{whose}_conventions.{switch}"
                        yield group, Option(name, convention_name(switch), on, "", applies="deal"), on


def applies(name: str) -> str:
    """When a change of this setting takes effect: `now`, or from the next `deal` or `game`."""
    return OPTIONS[name].applies if name in OPTIONS else "deal"


def convention_name(switch: str) -> str:
    """`jacoby_2nt` as `Jacoby 2NT`."""
    spelled = {"1nt": "1NT", "2nt": "2NT", "3nt": "3NT", "dopi": "DOPI", "gerber": "Gerber", "notrump": "no-trump"}
    name = " ".join(spelled.get(word, word) for word in switch.split("_"))
    return name[0].upper() + name[1:]


def system_with(name: str, switches: Mapping[str, object]) -> System:
    """The system, with those of the switches that it has."""
    known = _switches(one_of(name, "a system", SYSTEMS))
    return _system(name, tuple((switch, bool(switches[switch])) for switch in known if switch in switches))


@cache
def _switches(name: str) -> tuple[str, ...]:
    return tuple(System(name).conventions)


@lru_cache(maxsize=32)
def _system(name: str, switches: tuple[tuple[str, bool], ...]) -> System:
    return System(name, **dict(switches))


def _checked(name: object, value: object) -> Value:
    if isinstance(name, str) and name in OPTIONS:
        return OPTIONS[name].checked(value)
    if isinstance(name, str) and name.startswith(_CONVENTIONS):
        switch = name.partition(".")[2]
        if any(switch in _switches(system) for system in SYSTEMS):
            return checked_switch(value, name)
    raise MalformedError(f"there is no setting {quoted(name)}")
