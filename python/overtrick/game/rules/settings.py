"""The player's settings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from overtrick.bidding import System
from overtrick.bidding.carding import CARDING
from overtrick.bidding.cards.names import SYSTEMS
from overtrick.bidding.conventions import NEEDS, RIVALS
from overtrick.model import MalformedError, Seat
from overtrick.model.errors import quoted

from .options import ABOUT_THE_CARDS, GROUPS, OPTIONS, USUAL, Option, Value, checked_switch
from .systems import convention_words, switches_of, system_on_card, system_with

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
        settings = cls({**known, **switches})
        settings.systems(Seat.SOUTH)  # refuses a card that cannot be read
        return settings

    def __getitem__(self, name: str) -> Any:
        return self.chosen.get(name, OPTIONS[name].default)

    def changed(self, changes: Mapping[str, object]) -> Settings:
        new = {name: _checked(name, value) for name, value in changes.items()}
        for whose in ("our", "their"):
            if new.get(f"{whose}_system", self[f"{whose}_system"]) != self[f"{whose}_system"]:
                new.setdefault(f"{whose}_card", "")  # or the card would hide the choice
            new |= self._needed_on(whose, new)
            new |= self._rivals_off(whose, new)
            if new.get(f"{whose}_card"):
                Settings(new).system(whose)  # refuses a card that cannot be read
        return Settings({**self.chosen, **new})

    def _needed_on(self, whose: str, new: Mapping[str, Value]) -> dict[str, Value]:
        """A convention that is switched on brings in those that it builds on."""
        prefix = f"{whose}_conventions."
        fresh = [name for name in NEEDS if new.get(prefix + name) and not self.system(whose).conventions.get(name)]
        return {prefix + needed: True for name in fresh for needed in NEEDS[name]}

    def _rivals_off(self, whose: str, new: Mapping[str, Value]) -> dict[str, Value]:
        """A convention that is switched on takes the place of the others for the same call."""
        prefix, off = f"{whose}_conventions.", dict[str, Value]()
        for rivals in RIVALS:
            wanted = [switch for switch in rivals if new.get(prefix + switch)]
            wanted.sort(key=lambda switch: self.system(whose).conventions.get(switch, False))
            off |= {prefix + switch: False for switch in rivals if wanted and switch != wanted[0]}
        return off

    def without_conditions(self) -> Settings:
        """With nothing asked of the cards."""
        return Settings({name: value for name, value in self.chosen.items() if name not in ABOUT_THE_CARDS})

    def system(self, whose: str) -> System:
        """`our` or `their` system."""
        if card := self[f"{whose}_card"]:
            return system_on_card(card, OPTIONS[f"{whose}_card"].label.lower())
        prefix = f"{whose}_conventions."
        switches = {name.removeprefix(prefix): on for name, on in self.chosen.items() if name.startswith(prefix)}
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


def _checked(name: object, value: object) -> Value:
    if isinstance(name, str) and name in OPTIONS:
        return OPTIONS[name].checked(value)
    if isinstance(name, str) and name.startswith(_CONVENTIONS):
        switch = name.partition(".")[2]
        if any(switch in switches_of(system) for system in SYSTEMS):
            return checked_switch(value, name)
    raise MalformedError(f"there is no setting {quoted(name)}")
