"""Games in the file. Each only moves on: whatever takes its place at a table leaves it standing where it was."""

from __future__ import annotations

from sqlite3 import Connection

from ..rules.game import Game
from ..rules.record import COMPUTER
from ..rules.state import Aftermath
from ..rules.tallies import deal_counts, unfinished_counts
from . import moments, saves, statistics


def on_table(db: Connection, table: int) -> Game | None:
    row = db.execute("SELECT moment FROM tables WHERE number = ?", (table,)).fetchone()
    return moments.read(db, row[0], "The game in progress") if row else None


def write_counted(db: Connection, game: Game) -> None:
    for result in moments.write(db, game, moments.now()):
        statistics.count(db, moments.id_of(result.record), deal_counts(game, result))


def move(table: int, before: Game | None, game: Game, aftermath: Aftermath, db: Connection) -> list[str]:
    """The game that stood at the last moment moves on with the table, unless it was left there. Gives what to tell."""
    last, moment = moments.id_of(before) if before else None, moments.id_of(game)
    write_counted(db, game)
    if not aftermath.resumed:
        onward = "UPDATE OR IGNORE games SET moment = ? WHERE moment = ?"
        moved = not aftermath.left and db.execute(onward, (moment, last)).rowcount
        if not moved and game.worth_keeping and not _only_a_robot_moved(before, game):
            db.execute("INSERT OR IGNORE INTO games (moment) VALUES (?)", (moment,))
    db.execute("INSERT OR REPLACE INTO tables VALUES (?, ?)", (table, moment))
    if before is None or last is None:
        return []
    moments.pass_by(db, last)
    return _leave(db, before, aftermath.given_up) if aftermath.left and last != moment else []


def _only_a_robot_moved(before: Game | None, game: Game) -> bool:
    """As one may in a save that the player is only looking at."""
    moves = game.current.moves
    one_more = before is not None and before.behind is game.behind and moves[:-1] == before.current.moves != moves
    return one_more and moves[-1].by == COMPUTER and not game.current.scored


def _leave(db: Connection, game: Game, given_up: bool) -> list[str]:
    moment, told = moments.id_of(game), []
    if not db.execute("SELECT 1 FROM games WHERE moment = ?", (moment,)).fetchone():
        return []
    if given_up and (bonuses := unfinished_counts(game)):
        statistics.count(db, moment, bonuses)
        ours, theirs = bonuses.get("our_points", 0), bonuses.get("their_points", 0)
        told.append(f"For the unfinished rubber, you score {ours} more and they score {theirs}.")
    if not game.finished and saves.keep_as_previous(db, moment):
        told.append(f"The game as it stood is saved as '{saves.PREVIOUS}'.")
    return told
