"""What a report must go through more than once waits on disk, so that memory does not grow with the file."""

from __future__ import annotations

import pickle
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from operator import itemgetter
from typing import Any, Generic, TypeVar

from overtrick.model import BridgeError

T = TypeVar("T")


class Spool(Generic[T]):
    """Items in groups. Iterating gives each group, in the order in which they were begun."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript(
            "CREATE TABLE groups (id INTEGER PRIMARY KEY, name TEXT UNIQUE);"
            "CREATE TABLE items (id INTEGER, item BLOB); CREATE INDEX by_group ON items (id);"
        )

    def add(self, group: object, item: T) -> None:
        """Groups are told apart by their `repr`."""
        self._database.execute("INSERT OR IGNORE INTO groups (name) VALUES (?)", [ascii(group)])
        self._database.execute(
            "INSERT INTO items SELECT id, ? FROM groups WHERE name = ?", [pickle.dumps(item), ascii(group)]
        )

    def __getitem__(self, group: object) -> list[T]:
        query = "SELECT item FROM items JOIN groups USING (id) WHERE name = ? ORDER BY items.rowid"
        return [pickle.loads(item) for (item,) in self._database.execute(query, [ascii(group)])]

    def __iter__(self) -> Iterator[list[T]]:
        rows = self._database.execute("SELECT id, item FROM items ORDER BY id, rowid")
        return ([pickle.loads(item) for _, item in group] for _, group in groupby(rows, itemgetter(0)))

    def __len__(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM groups").fetchone()[0])


@contextmanager
def spooled() -> Iterator[Spool[Any]]:
    try:
        with closing(sqlite3.connect("")) as database:  # with no name, a private file that is deleted on closing
            yield Spool(database)
    except sqlite3.OperationalError as error:
        raise BridgeError(f"the report's temporary file cannot be written: {error}") from error
