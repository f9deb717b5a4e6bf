"""What is remembered between runs. Nothing here stops the game: what cannot be saved is told, and tried again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from overtrick.model import BridgeError
from overtrick.model.values import is_one_line

from ..presenting.answers import SavedGame
from ..rules.game import Game
from ..rules.settings import Settings
from ..rules.state import State
from . import games, moments, saves, settings, statistics
from .database import Database, OutOfReachError
from .folder import add_to_log, free_table

T = TypeVar("T")

Change = Callable[[Connection], list[str] | None]  # gives what is to be told once it is written


class Memory:
    """One table's use of the file. With no `folder`, only the statistics are remembered, and only for this run."""

    def __init__(self, folder: Path | None, tell: Callable[[str], None]) -> None:
        self._folder, self._tell = folder, tell
        self._database = Database(folder, self._migrate, tell)
        self._table, self._lock = free_table(folder) if folder else (1, None)
        self._game: Game | None = None  # as it was last noted
        self._changes: list[Change] = []  # that wait to be written, as do the deals for the log
        self._log: list[Game] = []
        self._failing: set[str] = set()

    def _migrate(self, db: Connection) -> None:
        from .migration import migrate

        if self._folder:
            migrate(self._folder, db, self._tell)

    def recall(self) -> tuple[Settings, Game | None]:
        if self._table > 1:
            self._tell("Another Overtrick is playing your saved game, so this table has a game of its own.")
        chosen = self._read(partial(settings.read, tell=self._tell))
        try:
            self._game = self._read(partial(games.on_table, table=self._table))
        except BridgeError as error:
            self._tell(f"{error}, so a new one begins.")
        return chosen, self._game

    def statistics(self) -> Counter[str]:
        return self._read(statistics.totals)

    def listed(self) -> list[SavedGame]:
        return self._read(partial(saves.listed, table=self._table)) if self._folder else []

    def existing(self, name: str) -> str | None:
        return self._read(partial(saves.existing, name=name.strip())) if is_one_line(name) else None

    def load(self, name: str) -> Game:
        self._need_folder()
        return self._read(partial(saves.load, name=saves.checked_name(name)))

    def save(self, name: str, game: Game, replace: bool) -> str | None:
        """Gives the new name of an earlier save that had this one."""

        def named(db: Connection) -> str | None:
            games.write_counted(db, game)
            return saves.save(db, name, moments.id_of(game), replace)

        self._need_folder()
        return self._write(named)

    def delete(self, name: str) -> None:
        self._need_folder()
        self._write(partial(saves.delete, name=saves.checked_name(name)))

    def reset_statistics(self) -> None:
        self._write(statistics.reset)

    def note(self, before: State, state: State) -> None:
        """Remember the step from one state to the next."""
        game, chosen = state.game, before.settings.chosen
        if changed := {name: new for name, new in state.settings.chosen.items() if chosen.get(name) != new}:
            self._changes.append(partial(settings.write, changes=changed))
        if game is not self._game:
            self._changes.append(partial(games.move, self._table, self._game, game, state.aftermath))
            self._game = game
        just_scored = game.current.scored and not before.record.scored and not state.aftermath.resumed
        if just_scored and state.settings["log"] and self._folder:
            self._log.append(game)
        self._flush()

    def close(self) -> None:
        with suppress(BridgeError):
            self._write_changes()
        self._database.close()
        if self._lock:
            self._lock.release()

    def _need_folder(self) -> None:
        if self._folder is None:
            raise BridgeError("this game has no data folder, so nothing is saved")

    def _read(self, query: Callable[[Connection], T]) -> T:
        """What the file lacks as yet is added to a copy, so that the answer is right even when the disk is full."""
        if not self._changes:
            with suppress(OutOfReachError):
                return self._database.run(query)
        with closing(self._database.copy()) as copy:
            for change in self._changes:
                change(copy)
            return query(copy)

    def _write(self, work: Callable[[Connection], T]) -> T:
        """Now, or else refuse."""
        self._write_changes()
        return self._database.run(work, writing=True)

    def _write_changes(self) -> None:
        while self._changes:
            for words in self._database.run(self._changes[0], writing=True) or ():
                self._tell(words)
            del self._changes[0]

    def _write_log(self) -> None:
        while self._log and self._folder:
            add_to_log(self._folder, self._log[0])
            del self._log[0]

    def _flush(self) -> None:
        failing = set()
        for part, write in (("game", self._write_changes), ("log", self._write_log)):
            try:
                write()
            except BridgeError as error:
                failing.add(part)
                if part not in self._failing:
                    self._tell(f"Your {part} could not be saved: {error}. You can play on.")
        if self._failing and not failing:
            self._tell("Saving works again, and everything is saved.")
        self._failing = failing
