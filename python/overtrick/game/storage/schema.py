"""The tables of the game's file. Its `user_version` is the number of `VERSIONS` that have been applied to it."""

from __future__ import annotations

import sqlite3

APPLICATION_ID = 0x4F56544B  # "OVTK"

# A release never changes these statements. It adds a version.
VERSIONS = [
    (
        # Only those that the player has changed, as JSON.
        "CREATE TABLE settings (name TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL)",
        # Scored deals, which never change. A score sheet is a deal and those that it follows.
        "CREATE TABLE deals (serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, follows TEXT, content TEXT NOT NULL)",
        # A game at one point, which never changes either. Moments with one `origin` began with the same deal.
        "CREATE TABLE moments (id TEXT PRIMARY KEY NOT NULL, origin TEXT NOT NULL, last_scored TEXT,"
        " content TEXT NOT NULL, summary TEXT NOT NULL, finished INTEGER NOT NULL, time TEXT NOT NULL)",
        # Where each game stands. Play that goes on from any other moment is a new game.
        "CREATE TABLE games (number INTEGER PRIMARY KEY AUTOINCREMENT, moment TEXT NOT NULL UNIQUE)",
        # A name for a moment. It is `kept` if the player did not choose it.
        "CREATE TABLE saves (key TEXT PRIMARY KEY NOT NULL, name TEXT NOT NULL, moment TEXT NOT NULL,"
        " kept INTEGER NOT NULL, time TEXT NOT NULL)",
        # What is on show. Programs that run at once each have a table.
        "CREATE TABLE tables (number INTEGER PRIMARY KEY, moment TEXT NOT NULL)",
        # What a deal, or a moment at which a rubber was given up, adds to the statistics.
        "CREATE TABLE counts (subject TEXT NOT NULL, name TEXT NOT NULL, amount INTEGER NOT NULL,"
        " PRIMARY KEY (subject, name))",
    ),
    (
        # The problems that the player has met, in the text of `coach.text`. `own` if it is one of his errors.
        "CREATE TABLE problems (id TEXT PRIMARY KEY NOT NULL, theme TEXT NOT NULL, own INTEGER NOT NULL,"
        " content TEXT NOT NULL)",
        # The first try each time that a problem was set. When it is due again is worked out from these.
        "CREATE TABLE attempts (id TEXT PRIMARY KEY NOT NULL, problem TEXT NOT NULL, solved INTEGER NOT NULL,"
        " time TEXT NOT NULL)",
        # The game's deals that have been searched for errors.
        "CREATE TABLE examined (deal TEXT PRIMARY KEY NOT NULL)",
    ),
]


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection, version: int | None = None) -> None:
    """To that version, or else the latest."""
    for number in range(version_of(db), version or len(VERSIONS)):
        for statement in VERSIONS[number]:
            db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {number + 1}")


def tables_of(db: sqlite3.Connection) -> dict[str, str]:
    """The statement that made each."""
    return dict(db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"))
