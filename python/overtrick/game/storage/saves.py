"""The names by which a game is found again: those of saves, and each game's own, such as `finished game 3`."""

from __future__ import annotations

import re
import unicodedata
from itertools import count
from sqlite3 import Connection

from overtrick.model import BridgeError
from overtrick.model.errors import quoted
from overtrick.model.values import one_line

from ..presenting.answers import SavedGame
from ..rules.game import Game
from . import moments, statistics

LONGEST_NAME = 60
PREVIOUS = "previous game"  # the unfinished game that was left last
NUMBERED = re.compile("(?:un)?finished game(?: ([0-9]{1,9}))?")

# A game's own name is left out where it would only repeat a save, or the game on this table.
_LISTED = """
SELECT name, summary, saves.time, kept, 0 FROM saves JOIN moments ON id = moment
UNION ALL
SELECT CASE WHEN finished THEN '' ELSE 'un' END || 'finished game ' || number, summary, time, 1, number
FROM games JOIN moments ON id = moment
WHERE moment NOT IN (SELECT moment FROM saves WHERE kept)
    AND (finished OR moment NOT IN (SELECT moment FROM saves UNION SELECT moment FROM tables WHERE number = ?))
ORDER BY 4, 3 DESC, 5 DESC
"""


def checked_name(name: str) -> str:
    words = one_line(name, "a saved game's name", LONGEST_NAME)
    if not words:
        raise BridgeError("a saved game needs a name")
    return words


def key_of(name: str) -> str:
    """A name is only a label, whose case does not matter."""
    return unicodedata.normalize("NFC", name).casefold()


def existing(db: Connection, name: str) -> str | None:
    """The name, as it was spelled then, of the save that this name stands for."""
    row = db.execute("SELECT name FROM saves WHERE key = ?", (key_of(name),)).fetchone()
    return str(row[0]) if row else None


def add(db: Connection, name: str, moment: str, kept: bool, time: str) -> None:
    db.execute("INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?)", (key_of(name), name, moment, kept, time))


def save(db: Connection, name: str, moment: str, replace: bool, kept: bool = False) -> str | None:
    """Unless it is to be replaced, an earlier save of that name gets another name, which is returned."""
    earlier = db.execute("SELECT name, moment, time FROM saves WHERE key = ?", (key_of(name),)).fetchone()
    if NUMBERED.fullmatch(key_of(name)):
        raise BridgeError(f"{quoted(name)} is a name that the game gives; choose another")
    copy = None
    if earlier and not replace and earlier[1] != moment:
        names = (f"{earlier[0][: LONGEST_NAME - 7].rstrip()} {number}" for number in count(2))
        copy = next(free for free in names if not existing(db, free))
        add(db, copy, earlier[1], True, earlier[2])
    add(db, name, moment, kept, moments.now())
    return copy


def keep_as_previous(db: Connection, moment: str) -> bool:
    """Unless it has a name already. The game that was so called before is still there, under its number."""
    if db.execute("SELECT 1 FROM saves WHERE moment = ?", (moment,)).fetchone():
        return False
    players_own = db.execute("SELECT 1 FROM saves WHERE key = ? AND NOT kept", (PREVIOUS,)).fetchone()
    save(db, PREVIOUS, moment, replace=not players_own, kept=True)
    return True


def _named(db: Connection, name: str) -> tuple[str, bool]:
    """The moment, and whether the name is one that the game gave."""
    row = db.execute("SELECT moment, kept FROM saves WHERE key = ?", (key_of(name),)).fetchone()
    if row is None and (numbered := NUMBERED.fullmatch(key_of(name))):
        row = db.execute("SELECT moment, 1 FROM games WHERE number = ?", (numbered[1],)).fetchone()
    if row is None:
        raise BridgeError(f"no game is saved as {quoted(name)}")
    return row[0], bool(row[1])


def load(db: Connection, name: str) -> Game:
    return moments.read(db, _named(db, name)[0], f"the game saved as {quoted(name)}")


def delete(db: Connection, name: str) -> None:
    """A name of the player's own goes alone, and any other takes its game along. The statistics stay as they are."""
    (moment, with_game), totals = _named(db, name), statistics.totals(db)
    db.execute("DELETE FROM saves WHERE key = ?", (key_of(name),))
    if with_game:
        db.execute("DELETE FROM games WHERE moment = ?", (moment,))
        statistics.forget(db, moment)
    moments.erase_unnamed(db)
    statistics.carry(db, totals)


def listed(db: Connection, table: int) -> list[SavedGame]:
    """The player's own saves before the rest, and the latest first."""
    rows = db.execute(_LISTED, (table,))
    return [SavedGame(str(name), str(summary), str(time), bool(kept)) for name, summary, time, kept, _ in rows]
