"""What is remembered between runs. Nothing here stops the game: what cannot be saved is told, and tried again."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from overtrick.model import BridgeError

from ..presenting.exports import log_entry
from ..rules.game import Game
from ..rules.options import Value
from ..rules.settings import Settings
from ..rules.state import State
from ..rules.tallies import deal_counts, game_counts, unfinished_counts
from .files import VERSION, Files, Stored, append, writing
from .games import stored
from .saves import PREVIOUS, Saves, same_game
from .statistics import Statistics
from .tables import GameFile

Recount = Callable[[Statistics], Statistics]


class StoredSettings(Stored, kw_only=True):
    settings: dict[str, Any]  # a later release's are kept, whatever they are


def default_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("OVERTRICK_DATA") or user_data_path("overtrick", appauthor=False))


class Memory:
    """With no folder, only the statistics are remembered, and only for this run. `tell` hears what happens."""

    has_saves = False

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._recounts: list[Recount] = []  # the changes to the statistics that are not written

    def recall(self) -> tuple[Settings, Game | None]:
        return Settings(), None

    @property
    def saves(self) -> Saves:
        raise BridgeError("this game has no data folder, so nothing is saved")

    def statistics(self) -> Statistics:
        statistics = self._written_statistics()
        for recount in self._recounts:
            statistics = recount(statistics)
        return statistics

    def _written_statistics(self) -> Statistics:
        return Statistics.blank()

    def reset_statistics(self) -> None:
        self._recounts.clear()

    def note(self, before: State, state: State) -> None:
        """Remember the step from one state to the next."""
        game, given_up = state.game, state.aftermath.given_up
        if given_up and (bonuses := unfinished_counts(given_up)):
            key = f"{given_up.key}-unfinished"
            self._recounts.append(lambda statistics: statistics.counting(key, bonuses))
            ours, theirs = bonuses.get("our_points", 0), bonuses.get("their_points", 0)
            self._tell(f"For the unfinished rubber, you score {ours} more and they score {theirs}.")
        if state.aftermath.resumed:
            self._recounts.append(lambda statistics: statistics.resuming(game.key, game_counts(game)))
        elif _same_deal(before, state) and (counts := deal_counts(game)) != deal_counts(before.game):
            place = game.current.key
            self._recounts.append(lambda statistics: statistics.counting(place, counts))

    def close(self) -> None:
        pass


def _same_deal(before: State, state: State) -> bool:
    return state.record.key == before.record.key and not state.aftermath.resumed


class FolderMemory(Memory):
    """Changes wait here until they are written. Files that processes share are changed under a lock."""

    has_saves = True

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        super().__init__(tell)
        self._files = Files(folder, tell)
        self._game_file = GameFile(self._files, tell)
        self._settings_file, self._statistics_file = folder / "settings.json", folder / "statistics.json"
        self._settings: dict[str, Value] = {}
        self._displaced: list[Game] = []
        self._log: list[Game] = []
        self._failing: set[str] = set()

    @property
    def saves(self) -> Saves:
        return Saves(self._files)

    def recall(self) -> tuple[Settings, Game | None]:
        read = self._files.read_or_tell
        settings = read(self._settings_file, StoredSettings, lambda content: Settings.stored(content.settings))
        read(self._statistics_file, Statistics, Statistics.totals)  # so that any damage is told at the start
        return settings or Settings(), self._game_file.recall()

    def _written_statistics(self) -> Statistics:
        return self._files.read(self._statistics_file, Statistics, lambda content: content) or Statistics.blank()

    def reset_statistics(self) -> None:
        with self._files.shared():
            self._written_statistics()  # a file that cannot be read must not be overwritten
            self._files.write(self._statistics_file, Statistics.blank())
        super().reset_statistics()

    def note(self, before: State, state: State) -> None:
        super().note(before, state)
        chosen, displaced = before.settings.chosen, state.aftermath.displaced
        self._settings |= {name: new for name, new in state.settings.chosen.items() if chosen.get(name) != new}
        if displaced and not self._needs_no_copy(displaced, state):
            self._displaced.append(displaced)
        if state.settings["log"] and _same_deal(before, state) and state.record.scored and not before.record.scored:
            self._log.append(state.game)
        self._flush(state.game)

    def _needs_no_copy(self, displaced: Game, state: State) -> bool:
        if state.aftermath.given_up:
            return self.saves.holds(displaced)
        return same_game(stored(displaced), stored(state.game))

    def _flush(self, game: Game) -> None:
        """The statistics go before the game: a deal that is finished again after a crash still counts once."""
        parts: dict[str, Callable[[], None]] = {
            "settings": self._write_settings,
            "statistics": lambda: self._write_statistics(game),
            "game": lambda: self._write_game(game),
            "log": self._write_log,
        }
        failures = {}
        for part, write in parts.items():
            try:
                write()
            except BridgeError as error:
                failures[part] = error
        if fresh := [part for part in failures if part not in self._failing]:
            self._tell(f"Your {' and '.join(fresh)} could not be saved: {failures[fresh[0]]}. You can play on.")
        elif self._failing and not failures:
            self._tell("Saving works again, and everything is saved.")
        self._failing = set(failures)

    def _write_settings(self) -> None:
        def checked(content: StoredSettings) -> dict[str, Any]:
            Settings.stored(content.settings)
            return content.settings

        if self._settings:
            with self._files.shared():
                settings = {**(self._files.read(self._settings_file, StoredSettings, checked) or {}), **self._settings}
                self._files.write(self._settings_file, StoredSettings(version=VERSION, settings=settings))
            self._settings.clear()

    def _write_statistics(self, game: Game) -> None:
        def open_games() -> set[str]:
            return {game.key, *(displaced.key for displaced in self._displaced), *self.saves.game_keys()}

        if self._recounts:
            with self._files.shared():
                self._files.write(self._statistics_file, self.statistics().compacted(open_games))
            self._recounts.clear()

    def _write_game(self, game: Game) -> None:
        """A displaced game's file is written over only once its copy is safe."""
        while self._displaced:
            self.saves.keep(self._displaced[0])
            displaced = self._displaced.pop(0)
            if not displaced.finished or displaced.unplayed:
                self._tell(f"The game as it stood is saved as '{PREVIOUS}'.")
        self._game_file.write(game)

    def _write_log(self) -> None:
        path = self._files.folder / "deals.pbn"
        while self._log:
            with self._files.shared(), writing(path):
                first = not path.exists() or not path.stat().st_size
                append(path, log_entry(self._log[0], first).encode())
            del self._log[0]

    def close(self) -> None:
        self._game_file.close()
