"""Games saved under a name: by the player, or because something else has taken their place."""

from __future__ import annotations

import hashlib
import os
import re
import unicodedata
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, structs

from overtrick.model import BridgeError
from overtrick.model.errors import quoted

from ..messages import one_line
from ..presenting import scores
from ..presenting.answers import SavedGame
from ..rules.game import Game
from .files import Files, OutOfReachError, Stored, writing
from .games import StoredGame, restored, stored

LONGEST_NAME = 60
PREVIOUS = "previous game"  # the latest game that was displaced; the earlier ones are numbered
FINISHED = "finished game"
_FINISHED_KEPT = 10

Line = Annotated[str, Meta(max_length=200)]


class StoredSave(StoredGame, kw_only=True):
    name: Line
    summary: Line
    saved: Line
    kept: bool = False  # it is a copy that the player did not ask for


class _Keyed(Struct):
    key: str


class _Heading(Stored, kw_only=True):
    """As much of a save as a list needs."""

    name: Line
    summary: Line
    saved: Line
    deals: Annotated[list[_Keyed], Meta(min_length=1)]
    kept: bool = False


def checked_name(name: str) -> str:
    words = one_line(name, "a saved game's name", LONGEST_NAME)
    if not words:
        raise BridgeError("a saved game needs a name")
    return words


def same_game(one: StoredGame, other: StoredGame) -> bool:
    """Whether they are one game at one point."""
    parts = ([getattr(game, name) for name in StoredGame.__struct_fields__] for game in (one, other))
    return len({msgspec.json.encode(part) for part in parts}) == 1


class Saves:
    """A name is only a label, whose case does not matter. Its file is named by a digest, so it is never a path."""

    def __init__(self, files: Files) -> None:
        self._files, self._folder = files, files.folder / "saves"

    def _path(self, name: str) -> Path:
        folded = unicodedata.normalize("NFC", name).casefold()
        readable = "-".join(re.findall("[a-z0-9]+", folded))[:30] or "game"
        return self._folder / f"{readable}-{hashlib.sha256(folded.encode()).hexdigest()[:12]}.json"

    def _read(self, name: str) -> StoredSave | None:
        return self._files.read(self._path(name), StoredSave, lambda save: save)

    def _write(self, name: str, game: Game, kept: bool) -> None:
        summary = f"{scores.title(game)}, deal {game.current.number}. {scores.summary(game)}"
        now = datetime.now(timezone.utc).isoformat(timespec="seconds")
        save = StoredSave(name=name, summary=summary, saved=now, kept=kept, **structs.asdict(stored(game)))
        self._files.write(self._path(name), save)

    def _remove(self, name: str) -> None:
        with writing(self._path(name)):
            self._path(name).unlink(missing_ok=True)

    def save(self, name: str, game: Game, replace: bool = False, kept: bool = False) -> str | None:
        """Unless it is to be replaced, an earlier game of that name moves to another name, which is returned."""
        with self._files.shared():
            earlier, copy = self._read(name), None
            if earlier and not replace and not same_game(earlier, stored(game)):
                copy = self.numbered(earlier.name, 2)
                self._files.write(self._path(copy), structs.replace(earlier, name=copy, kept=True))
            self._write(name, game, kept)
        return copy

    def keep(self, game: Game) -> None:
        """A game that was displaced. All are kept that have anything left to play, and the latest that have not."""
        if not game.finished or game.unplayed:
            content = stored(game)
            twins = [each.name for each in self._copies(PREVIOUS) if each.deals[0].key == game.key]
            self.save(PREVIOUS, game, kept=True)
            for name in twins:
                if (twin := self._read(name)) and same_game(twin, content):
                    self._remove(name)
            return
        with self._files.shared():
            self._write(self.numbered(FINISHED, 1), game, kept=True)
            for heading in self._copies(FINISHED)[:-_FINISHED_KEPT]:
                self._remove(heading.name)

    def holds(self, game: Game) -> bool:
        """Whether the player has saved this very point of the game."""
        names = [each.name for each in self._headings() if not each.kept and each.deals[0].key == game.key]
        with suppress(BridgeError):
            return any((save := self._read(name)) and same_game(save, stored(game)) for name in names)
        return False

    def _copies(self, stem: str) -> list[_Heading]:
        """The automatic copies that are numbered after `stem`, lowest first."""
        found = [heading for heading in self._headings() if heading.kept and _number(heading.name, stem)]
        return sorted(found, key=lambda heading: _number(heading.name, stem))

    def numbered(self, stem: str, least: int) -> str:
        """A name that is free: `stem` with a higher number than any before."""
        stem = stem[: LONGEST_NAME - 7].rstrip()
        number = max([least, *(_number(heading.name, stem) + 1 for heading in self._headings())])
        while os.path.lexists(self._path(f"{stem} {number}")):
            number += 1
        return f"{stem} {number}"

    def load(self, name: str) -> Game:
        existed = os.path.lexists(self._path(name))
        game = self._files.read(self._path(name), StoredSave, restored)
        if game is None and existed:
            raise BridgeError(f"the game saved as {quoted(name)} is damaged, and has been set aside")
        if game is None:
            raise BridgeError(f"no game is saved as {quoted(name)}")
        return game

    def delete(self, name: str) -> None:
        self.load(name)
        self._remove(name)

    def existing(self, name: str) -> str | None:
        """The name, as it was spelled then, of the save that this name stands for."""
        return self._files.read(self._path(name.strip()), _Heading, lambda heading: heading.name)

    def _headings(self, unreadable: list[SavedGame] | None = None) -> list[_Heading]:
        found = []
        with suppress(OSError):
            for path in sorted(self._folder.glob("*.json")):
                try:
                    found.append(self._files.read(path, _Heading, lambda heading: heading))
                except OutOfReachError as error:
                    if unreadable is not None:
                        unreadable.append(SavedGame(path.stem, f"{error}.", "", False))
        return [heading for heading in found if heading]

    def listed(self) -> list[SavedGame]:
        """The player's own before the automatic copies, and the latest first."""
        unreadable: list[SavedGame] = []
        found = [SavedGame(each.name, each.summary, each.saved, each.kept) for each in self._headings(unreadable)]
        return sorted(found + unreadable, key=lambda save: (not save.kept, save.saved), reverse=True)

    def game_keys(self) -> set[str]:
        return {heading.deals[0].key for heading in self._headings()}


def _number(name: str, stem: str) -> int:
    found = re.fullmatch(f"{re.escape(stem)} ([0-9]{{1,6}})", name, re.IGNORECASE)
    return int(found[1]) if found else 0
