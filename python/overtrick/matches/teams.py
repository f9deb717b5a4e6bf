"""Who plays a match: one of our robots, or anybody's object that calls and plays."""

from __future__ import annotations

import pkgutil
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable

from overtrick.bidding import System
from overtrick.bidding.cards.names import SYSTEMS, is_card_file, is_system
from overtrick.model import BridgeError, Call, Card, Deal, MalformedError, View
from overtrick.model.errors import quoted
from overtrick.robots import Robot
from overtrick.robots.style import LEVELS, checked_style


@runtime_checkable
class Player(Protocol):
    def call(self, view: View) -> Call | str: ...
    def card(self, view: View) -> Card | str: ...


def checked_player(player: object) -> Player:
    if isinstance(player, type):
        raise MalformedError(f"{player.__name__} is a class; a match takes a player, such as {player.__name__}()")
    if not isinstance(player, Player):
        raise MalformedError(f"{quoted(player)} is not a player: it needs the methods call(view) and card(view)")
    return player


def action_of(player: Player, view: View, deal: Deal) -> Call | Card:
    """Only our own cheating robot is shown the deal."""
    shown = {"deal": deal} if isinstance(player, Robot) and player.level == "cheating" else {}
    return Card(player.card(view, **shown)) if view.auction.finished else Call(player.call(view, **shown))


class Entrant(Protocol):
    """A team as a match knows it. Its `str` names it in the boards."""

    @property
    def system(self) -> System | str | None: ...
    def player(self, against: Entrant, seed: int, threads: int | None) -> Player: ...


class Team(NamedTuple):
    """One of our robots, before it knows its seed and its opponents."""

    level: str = "normal"
    system: str = "sayc"
    samples: int | None = None

    def player(self, against: Entrant, seed: int, threads: int | None) -> Player:
        return Robot(self.system, seed, threads, level=self.level, opponents=against.system, samples=self.samples)

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None)


class Guest(NamedTuple):
    """Somebody else's player, by its `module:Class`. Each process makes its own, so it need not be picklable."""

    name: str
    folder: str  # where the module is, unless it is installed
    system: None = None  # so our robots read its calls as they would their own

    def player(self, against: Entrant, seed: int, threads: int | None) -> Player:
        return self

    def call(self, view: View) -> Call | str:
        with redirect_stdout(sys.stderr):  # what it prints must not get among the results
            return self.loaded().call(view)

    def card(self, view: View) -> Card | str:
        with redirect_stdout(sys.stderr):
            return self.loaded().card(view)

    def loaded(self) -> Player:
        if self.folder not in sys.path:
            sys.path.append(self.folder)
        try:
            with redirect_stdout(sys.stderr):
                return _made_once(pkgutil.resolve_name(self.name))
        except (ImportError, AttributeError, SyntaxError, TypeError, ValueError) as error:
            raise BridgeError(f"cannot load the player {self.name}: {error}") from error

    def __str__(self) -> str:
        return self.name


@cache
def _made_once(make: Callable[[], object]) -> Player:
    return checked_player(make() if isinstance(make, type) or not isinstance(make, Player) else make)


def team_named(text: str, usual_level: str = "normal") -> Team | Guest:
    """`module:Class`; or a level, a system and a number of samples, each optional, in any order: `strong:acol:200`."""
    parts = re.split(r"(?<!\b[A-Za-z]):|:(?![\\/])", text)  # but not after a drive's letter
    kinds = list(map(_kind_of, parts))
    if kinds == [None, None] and parts[1].isidentifier():
        path = Path(parts[0])
        module, folder = (path.stem, path.parent) if path.suffix == ".py" else (parts[0], Path())
        guest = Guest(f"{module}:{parts[1]}", str(folder.resolve()))
        guest.loaded()  # a faulty player is refused before any board is played
        return guest
    if None in kinds or len(set(kinds)) < len(kinds):
        raise MalformedError(
            f"{quoted(text)} is not a robot; expected a level ({', '.join(LEVELS)}), a system ({', '.join(SYSTEMS)}"
            " or a card's .toml file) or both, such as normal:acol; or your own player's module:Class"
        )
    found = {kind: part if is_card_file(part) else part.lower() for kind, part in zip(kinds, parts, strict=True)}
    samples = checked_style(samples=int(found["samples"])).samples if "samples" in found else None
    system = found.get("system", "sayc")
    System(system)  # and so is a faulty card
    return Team(found.get("level", usual_level), system, samples)


def _kind_of(word: str) -> str | None:
    if word.lower() in LEVELS:
        return "level"
    if is_system(word) or is_card_file(word):
        return "system"
    return "samples" if word.isdecimal() and len(word) < 20 else None
