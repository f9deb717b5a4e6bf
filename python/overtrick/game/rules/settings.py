"""The player's settings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Any

import msgspec

from overtrick.bidding import System
from overtrick.bidding.carding import CARDING
from overtrick.bidding.cards.names import SYSTEMS
from overtrick.bidding.cards.switches import switched
from overtrick.model import MalformedError, Seat
from overtrick.model.errors import quoted

from .options import ABOUT_THE_CARDS, GROUPS, OPTIONS, USUAL, Option, Value, checked_switch
from .systems import convention_words, switches_of, system_on_card, system_with

_SIDES = ("our", "their")


@dataclass(frozen=True)
class Settings:
    """Only what the player has set is kept, so the rest follows the defaults of each release.

    Each system keeps its own switches, together under a name such as `our_conventions.acol`.
    """

    chosen: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def stored(cls, stored: Mapping[str, object]) -> Settings:
        """Names that this release does not know are passed over."""
        chosen: dict[str, Any] = {name: checked(name, value) for name, value in stored.items() if name in OPTIONS}
        for whose, system in product(_SIDES, SYSTEMS):
            if (name := switches_name(whose, system)) in stored:
                chosen[name] = msgspec.convert(stored[name], dict[str, bool])
                system_with(system, chosen[name])  # refuses switches that contradict each other
        settings = cls(chosen)
        settings.systems(Seat.SOUTH)  # refuses a card that cannot be read
        return settings

    def __getitem__(self, name: str) -> Any:
        return self.chosen.get(name, OPTIONS[name].default)

    def changed(self, changes: Mapping[str, object]) -> Settings:
        """Switches are for the system that the side plays after the other changes."""
        given = {name: checked(name, value) for name, value in changes.items()}
        new: dict[str, Any] = {name: value for name, value in given.items() if name in OPTIONS}
        for whose in _SIDES:
            system = new.get(f"{whose}_system", self[f"{whose}_system"])
            if f"{whose}_system" in new and self[f"{whose}_card"]:
                new.setdefault(f"{whose}_card", "")  # or the card would hide the choice
            if new.get(f"{whose}_card"):
                Settings(new).system(whose)  # refuses a card that cannot be read
            if asked := self._switches_asked(whose, given):
                own = self.chosen.get(switches_name(whose, system), {})
                playing = system_with(system, own)
                before = playing.conventions
                after = switched(playing.base, before, asked).items()
                new[switches_name(whose, system)] = own | {name: on for name, on in after if on != before[name]}
        return Settings({**self.chosen, **new})

    def _switches_asked(self, whose: str, given: Mapping[str, Value]) -> dict[str, Value]:
        """Whoever sends back a whole form asks only for what they have changed in it."""
        prefix, shown = f"{whose}_conventions.", self.system(whose).conventions
        asked = {name.removeprefix(prefix): on for name, on in given.items() if name.startswith(prefix)}
        return {name: on for name, on in asked.items() if on != shown[name]} if asked.keys() == shown.keys() else asked

    def without_conditions(self) -> Settings:
        """With nothing asked of the cards."""
        return Settings({name: value for name, value in self.chosen.items() if name not in ABOUT_THE_CARDS})

    def system(self, whose: str) -> System:
        """`our` or `their` system."""
        if card := self[f"{whose}_card"]:
            return system_on_card(card, OPTIONS[f"{whose}_card"].label.lower())
        switches = self.chosen.get(switches_name(whose, self[f"{whose}_system"]), {})
        carding = {keyword: self[f"{whose}_{keyword}"] for keyword in CARDING}
        carding = {keyword: choice for keyword, choice in carding.items() if choice != USUAL}
        return system_with(self[f"{whose}_system"], switches, carding)

    def systems(self, seat: Seat) -> dict[str, System]:
        """By side, for a player in `seat`."""
        return {seat.side: self.system("our"), seat.left.side: self.system("their")}

    def values(self) -> dict[str, Value]:
        return {option.name: value for _, option, value in self.fields()}

    def fields(self) -> Iterator[tuple[str, Option, Value]]:
        """Each setting with its group and value, the chosen systems' conventions among them."""
        for group, options in GROUPS.items():
            yield from ((group, option, self[option.name]) for option in options)
            whose = options[0].name.removesuffix("_system")
            if whose != options[0].name and not self[f"{whose}_card"]:
                for switch, on in self.system(whose).conventions.items():
                    label, about = convention_words(switch)
                    yield group, Option(f"{whose}_conventions.{switch}", label, on, about, applies="deal"), on


def applies(name: str) -> str:
    """When a change of this setting takes effect: `now`, or from the next `deal` or `game`."""
    return OPTIONS[name].applies if name in OPTIONS else "deal"


def switches_name(whose: str, system: str) -> str:
    return f"{whose}_conventions.{system}"


def checked(name: object, value: object) -> Value:
    """As far as one setting can be checked alone."""
    if isinstance(name, str) and name in OPTIONS:
        return OPTIONS[name].checked(value)
    if isinstance(name, str) and name.startswith(("our_conventions.", "their_conventions.")):
        switch = name.partition(".")[2]
        if any(switch in switches_of(system) for system in SYSTEMS):
            return checked_switch(value, name)
    raise MalformedError(f"there is no setting {quoted(name)}")
