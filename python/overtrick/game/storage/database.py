"""The SQLite file: made whole or not at all, checked when it is opened, and rebuilt if it is damaged.

It has a rollback journal and no write-ahead log, so between two transactions the one file is all that there is to copy.
"""

from __future__ import annotations

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from overtrick.model import BridgeError

from . import schema
from .folder import PATIENCE, lock, make_private

T = TypeVar("T")

NAME = "overtrick.sqlite"
# SQLite's own message may quote damaged bytes.
_FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)


class OutOfReachError(BridgeError):
    """The file cannot be used now, and has been left as it is."""


class Database:
    """With no `folder` it lasts only for this run. `fill` gives a new file its first rows."""

    def __init__(self, folder: Path | None, fill: Callable[[Connection], None], tell: Callable[[str], None]) -> None:
        self._path = folder and folder / NAME
        self._fill, self._tell = fill, tell
        self._connection: Connection | None = None
        self._unwritten: Connection | None = None  # a new file's content, until there is room for it

    def run(self, work: Callable[[Connection], T], writing: bool = False) -> T:
        """In one transaction."""
        was_open = self._connection is not None
        try:
            self._connection = self._connection or self._opened()
            with _transaction(self._connection, writing):
                return work(self._connection)
        except _FAULTS as error:
            if self._path is None:
                raise
            self._disconnect()
            if not was_open:
                raise OutOfReachError(f"{self._path}: {getattr(error, 'strerror', None) or error}") from error
        return self.run(work, writing)  # the file may have been damaged or replaced since it was opened

    def copy(self) -> Connection:
        """Of as much as can be read, in memory."""

        def back_up(db: Connection) -> None:
            schema.version_of(db)  # takes the lock, for which a backup would wait for ever
            db.backup(copy)

        copy = blank()
        try:
            self.run(back_up)
        except OutOfReachError:
            if self._unwritten:
                self._unwritten.backup(copy)
        return copy

    def close(self) -> None:
        self._disconnect()
        self._drop_unwritten()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _drop_unwritten(self) -> None:
        if self._unwritten:
            self._unwritten.close()
        self._unwritten = None

    def _opened(self) -> Connection:
        if (path := self._path) is None:
            return blank()
        if not is_sound(path):
            self._unwritten = self._unwritten or self._first_content(path)
            make_private(path.parent)
            with lock(path.parent, "making"):
                if not is_sound(path):  # another program may have been quicker
                    self._put_in_place(self._unwritten, path)
        self._drop_unwritten()
        db = _connect(path)
        try:
            if schema.version_of(db) < len(schema.VERSIONS):
                with _transaction(db, writing=True):
                    schema.upgrade(db)
        except BaseException:
            db.close()
            raise
        return db

    def _first_content(self, path: Path) -> Connection:
        db = blank()
        with _transaction(db, writing=True):
            if not _salvage(path, db):
                self._fill(db)
        return db

    def _put_in_place(self, content: Connection, path: Path) -> None:
        new, aside = path.with_suffix(".new"), None
        try:
            for leftover in (new, _journal(new)):
                leftover.unlink(missing_ok=True)
            new.touch(0o600)
            with closing(_connect(new)) as db:
                content.backup(db)
            if path.exists():
                aside = path.with_name(f"{NAME}.damaged-{time.strftime('%Y%m%d')}-{os.urandom(4).hex()}")
                shutil.copy2(path, aside)
            _journal(path).unlink(missing_ok=True)  # or it would be played back into the new file
            new.replace(path)
        except _FAULTS:
            for partial in filter(None, (new, aside)):
                partial.unlink(missing_ok=True)
            raise
        if aside:
            self._tell(f"{path} is damaged. All that could be read is kept, and the file is set aside as {aside.name}.")


def blank(version: int | None = None) -> Connection:
    schema.upgrade(db := _connect(None), version)
    return db


def _connect(path: Path | None) -> Connection:
    name = f"{path.as_uri()}?mode=rw" if path else ":memory:"
    db = sqlite3.connect(name, PATIENCE, isolation_level=None, check_same_thread=False, uri=True)
    db.text_factory = lambda text: text.decode(errors="replace")
    return db


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


@contextmanager
def _transaction(db: Connection, writing: bool) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield


def is_sound(path: Path) -> bool:
    """False if the file is missing or damaged. One that is only busy, forbidden or too new raises."""
    if not path.exists():
        return False
    try:
        with closing(_connect(path)) as db, _transaction(db, writing=False):
            version = schema.version_of(db)
            if version < 1 or db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
                return False
            if version > len(schema.VERSIONS):
                raise OutOfReachError(f"{path} is from a newer Overtrick (format {version}), and is left as it is")
            with closing(blank(version)) as model:
                tables_hold = schema.tables_of(model).items() <= schema.tables_of(db).items()
            return tables_hold and db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except sqlite3.OperationalError:
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False


def _salvage(path: Path, db: Connection) -> bool:
    """Copies each table from both its ends as far as the damage, and tells whether that was anything."""
    before = db.total_changes
    with suppress(*_FAULTS), closing(_connect(path)) as damaged:
        damaged.execute("PRAGMA writable_schema = ON")  # so that a file which is cut short can be read
        for table in schema.tables_of(db):
            for order in ("ASC", "DESC"):
                with suppress(*_FAULTS):
                    for row in damaged.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
                        db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    return db.total_changes > before
