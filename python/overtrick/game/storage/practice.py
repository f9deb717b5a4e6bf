"""The practice history, in the game's file. Problems and attempts are only added to; all else is worked out."""

from __future__ import annotations

import hashlib
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime, timezone
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from overtrick.coach import Problem
from overtrick.coach.schedule import Try, due_at
from overtrick.coach.text import problem_text, read_problem
from overtrick.model import BridgeError

from ..rules.record import PLAYER, DealLog
from ..rules.settings import Settings
from . import moments, settings
from .database import Database

T = TypeVar("T")

_LATEST_GAMES = 3  # whose deals are searched for errors


class Met(NamedTuple):
    """A problem that the player has met, at the table or here."""

    id: str
    theme: str
    own: bool
    tries: list[Try]
    due: datetime | None


def id_of(problem: Problem) -> str:
    """The same for the same view, however the hidden cards lie and whatever is said of it."""
    view = problem.view
    seen = (view.seat, view.hand, view.dummy, view.auction.dealer, view.auction, *view.played)
    return hashlib.sha256("|".join(map(str, seen)).encode()).hexdigest()[:16]


def now() -> datetime:
    return datetime.now(timezone.utc)


class History:
    """With no `folder` it lasts only for this run. Any number of threads and programs may use it."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._lock = folder, threading.Lock()
        self.told: list[str] = []  # of the file's upgrade or repair
        self._database = Database(folder, self._migrate, self.told.append)

    def _migrate(self, db: Connection) -> None:
        from .migration import migrate

        if self._folder:
            migrate(self._folder, db, self.told.append)

    def _run(self, work: Callable[[Connection], T], writing: bool = False) -> T:
        with self._lock:
            try:
                return self._database.run(work, writing)
            finally:
                if self._folder:  # it may be exported or replaced between two requests
                    self._database.close()

    def settings(self) -> Settings:
        return self._run(partial(settings.read, tell=lambda _: None))

    def add(self, problems: Iterable[Problem], examined: str | None = None) -> int:
        """The player's own errors, and the game's deal that they are from. Gives how many were new."""
        rows = [_row(id_of(problem), problem, own=True) for problem in problems]

        def write(db: Connection) -> int:
            if examined:
                db.execute("INSERT OR IGNORE INTO examined VALUES (?)", (examined,))
            return sum(db.execute("INSERT OR IGNORE INTO problems VALUES (?, ?, ?, ?)", row).rowcount for row in rows)

        return self._run(write, writing=True)

    def note(self, setting: str, id: str, problem: Problem, solved: bool) -> None:
        """Only the first result of each `setting` of a problem counts."""

        def write(db: Connection) -> None:
            db.execute("INSERT OR IGNORE INTO problems VALUES (?, ?, ?, ?)", _row(id, problem, own=False))
            row = setting, id, solved, now().isoformat(timespec="seconds")
            db.execute("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?)", row)

        self._run(write, writing=True)

    def met(self) -> list[Met]:
        """In the order in which they were met."""

        def read(db: Connection) -> list[Met]:
            tries = defaultdict(list)
            for id, solved, time in db.execute("SELECT problem, solved, time FROM attempts ORDER BY rowid"):
                with suppress(ValueError, TypeError):  # a damaged row
                    tries[id].append(Try(datetime.fromisoformat(time).astimezone(timezone.utc), bool(solved)))
            rows = db.execute("SELECT id, theme, own FROM problems ORDER BY rowid")
            return [Met(id, theme, bool(own), tries[id], due_at(tries[id], own)) for id, theme, own in rows]

        return self._run(read)

    def problem(self, id: str) -> Problem:
        return read_problem(
            self._run(lambda db: db.execute("SELECT content FROM problems WHERE id = ?", (id,)).fetchone())[0]
        )

    def unexamined(self) -> dict[str, DealLog]:
        """By id, the scored deals of the latest games in which the player made a move, the last first."""

        def read(db: Connection) -> dict[str, DealLog]:
            latest = "SELECT id FROM games JOIN moments ON id = moment ORDER BY time DESC LIMIT ?"
            done, records = {id for (id,) in db.execute("SELECT deal FROM examined")}, []
            for (moment,) in db.execute(latest, (_LATEST_GAMES,)).fetchall():
                with suppress(BridgeError):  # the game itself tells of its damage
                    records += [result.record for result in reversed(moments.read(db, moment, "A game").results)]
            played = (record for record in records if any(move.by == PLAYER for move in record.moves))
            return {id: record for record in played if (id := moments.id_of(record)) not in done}

        return self._run(read)


def _row(id: str, problem: Problem, own: bool) -> tuple[str, str, bool, str]:
    return id, problem.theme, own, problem_text(problem)
