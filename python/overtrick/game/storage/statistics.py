"""Running totals, as a query. A game that was played again from an earlier moment counts once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from sqlite3 import Connection

_CARRIED = "carried"  # the subject of what was counted for games that the file does not have

# Of the games with one origin, the last that was finished counts; or if none was, the last in which a deal was scored.
_TOTALS = f"""
WITH RECURSIVE
ranked AS (
    SELECT moment, last_scored,
        row_number() OVER (PARTITION BY origin ORDER BY finished DESC, serial DESC, number DESC) AS place
    FROM games JOIN moments ON moments.id = moment LEFT JOIN deals ON deals.id = last_scored
),
subjects (id) AS (
    SELECT '{_CARRIED}'
    UNION SELECT moment FROM ranked WHERE place = 1
    UNION SELECT last_scored FROM ranked WHERE place = 1
    UNION SELECT follows FROM deals JOIN subjects USING (id)
)
SELECT name, CAST(total(amount) AS INTEGER) FROM counts WHERE subject IN subjects GROUP BY name
"""


def totals(db: Connection) -> Counter[str]:
    return Counter(dict(db.execute(_TOTALS)))


def count(db: Connection, subject: str, counts: Mapping[str, int]) -> None:
    db.executemany("INSERT OR REPLACE INTO counts VALUES (?, ?, ?)", ((subject, *each) for each in counts.items()))


def carry(db: Connection, wanted: Counter[str]) -> None:
    """Makes these the totals, whichever games are there."""
    db.execute("DELETE FROM counts WHERE subject = ?", (_CARRIED,))
    found = totals(db)
    count(db, _CARRIED, {name: wanted[name] - found[name] for name in {*wanted, *found} if wanted[name] != found[name]})


def forget(db: Connection, moment: str) -> None:
    """What its deals add. Once that is carried, play from a save that shares them must not add it again."""
    db.execute(
        "WITH RECURSIVE subjects (id) AS (SELECT ? UNION SELECT last_scored FROM moments WHERE id = ?"
        " UNION SELECT follows FROM deals JOIN subjects USING (id)) DELETE FROM counts WHERE subject IN subjects",
        (moment, moment),
    )


def reset(db: Connection) -> None:
    db.execute("DELETE FROM counts")
