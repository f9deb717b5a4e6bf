"""The file of the game in progress. Each process has one of its own, held by a lock."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, Timeout

from overtrick.model import BridgeError

from ..rules.game import Game
from .files import Files, OutOfReachError, writing
from .games import StoredGame, restored, stored
from .saves import Saves

_MOST_TABLES = 100


class GameFile:
    def __init__(self, files: Files, tell: Callable[[str], None]) -> None:
        self._files, self._tell = files, tell
        self._held: tuple[Path, BaseFileLock] | None = None
        self._written: Game | None = None

    def recall(self) -> Game | None:
        try:
            self._written = self._take_table(resume=True)
        except BridgeError:  # a folder that cannot be written may still hold a game
            return self._files.read_or_tell(self._path(1), StoredGame, restored)
        self._gather_other_tables()
        return self._written

    def write(self, game: Game) -> None:
        if game is not self._written:
            if self._held is None:
                self._take_table(resume=False)
            assert self._held
            self._files.write(self._held[0], stored(game))
            self._written = game

    def close(self) -> None:
        if self._held:
            self._held[1].release()
            self._held = None

    def _path(self, table: int) -> Path:
        return self._files.folder / ("game.json" if table == 1 else f"game-{table}.json")

    def _lock_if_free(self, path: Path) -> BaseFileLock | None:
        lock = self._files.lock(path.stem)
        with writing(Path(lock.lock_file)), suppress(Timeout):
            lock.acquire(timeout=0)
        return lock if lock.is_locked else None

    def _take_table(self, resume: bool) -> Game | None:
        """Lock the first game file that is free, and give its game. Except to `resume`, only an unused one will do."""
        for table in range(1, _MOST_TABLES + 1):
            path = self._path(table)
            lock = self._lock_if_free(path)
            if lock is None:
                if resume and table == 1:
                    self._tell("Another Overtrick is playing your saved game, so this table has a game of its own.")
                continue
            try:
                if resume or not os.path.lexists(path):
                    game = self._files.read(path, StoredGame, restored)
                    self._held = path, lock
                    return game
            except OutOfReachError as error:
                self._tell(f"{error}.")
            lock.release()
        raise BridgeError(f"all {_MOST_TABLES} tables of {self._files.folder} are in use")

    def _gather_other_tables(self) -> None:
        """A game that a second process left behind becomes a named save, where the player can find it."""
        for path in sorted(self._files.folder.glob("game-*.json")):
            with suppress(BridgeError, OSError):
                if lock := self._lock_if_free(path):
                    try:
                        self._gather(path)
                    finally:
                        lock.release()

    def _gather(self, path: Path) -> None:
        game, saves = self._files.read(path, StoredGame, restored), Saves(self._files)
        if game and (game.unplayed or not game.untouched):
            name = saves.numbered("table", 2)
            saves.save(name, game, kept=True)
            self._tell(f"The game from another table is now saved as '{name}'.")
        path.unlink(missing_ok=True)
