"""The settings in the file. Each has a row, so tables that change different ones keep each other's."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from sqlite3 import Connection

from msgspec import json

from ..rules.settings import Settings
from .encoding import DAMAGE


def write(db: Connection, changes: Mapping[str, object]) -> None:
    rows = [(name, json.encode(value).decode()) for name, value in changes.items()]
    db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)


def read(db: Connection, tell: Callable[[str], None]) -> Settings:
    chosen: dict[str, object] = {}
    for name, text in db.execute("SELECT name, value FROM settings").fetchall():
        try:
            chosen |= Settings.stored({name: json.decode(text)}).chosen
        except DAMAGE as error:
            tell(f"The setting {name} cannot be read, so it has its usual value: {error!s:.200}.")
    return Settings(chosen)
