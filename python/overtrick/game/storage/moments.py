"""Moments and their deals, into the file and out of it."""

from __future__ import annotations

import secrets
from datetime import datetime, timezone
from sqlite3 import Connection
from weakref import WeakKeyDictionary

from msgspec import json

from overtrick.model import BridgeError

from ..presenting import scores
from ..rules.game import Game
from ..rules.ledger import Result
from ..rules.record import DealLog
from .encoding import DAMAGE, StoredDeal, StoredMoment, restored, stored_deal, stored_moment

_IDS: WeakKeyDictionary[Game | DealLog, str] = WeakKeyDictionary()
_NAMED = "SELECT moment FROM games UNION ALL SELECT moment FROM saves UNION ALL SELECT moment FROM tables"


def id_of(value: Game | DealLog) -> str:
    """Of a moment, or of a scored deal. Neither ever changes, so each object keeps the one that it is first given."""
    return _IDS.setdefault(value, secrets.token_hex(8))


def now() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="milliseconds")


def write(db: Connection, game: Game, time: str) -> list[Result]:
    """Adds what the file lacks of this moment, and gives the deals that were new to it."""
    results = game.ledger.results
    ids, known = [None, *(id_of(result.record) for result in results)], len(results)
    while known and not db.execute("SELECT 1 FROM deals WHERE id = ?", (ids[known],)).fetchone():
        known -= 1
    for place in range(known, len(results)):
        row = ids[place + 1], ids[place], json.encode(stored_deal(results[place].record)).decode()
        db.execute("INSERT INTO deals (id, follows, content) VALUES (?, ?, ?)", row)
    summary = f"{scores.title(game)}, deal {game.current.number}. {scores.summary(game)}"
    moment = id_of(game), game.origin, ids[-1], json.encode(stored_moment(game)).decode(), summary, game.finished, time
    db.execute("INSERT OR IGNORE INTO moments VALUES (?, ?, ?, ?, ?, ?, ?)", moment)
    return list(results[known:])


def read(db: Connection, moment: str, what: str) -> Game:
    """`what` names it, if it is damaged."""
    try:
        origin, last, text = db.execute(
            "SELECT origin, last_scored, content FROM moments WHERE id = ?", (moment,)
        ).fetchone()
        content, deals = json.decode(text, type=StoredMoment), dict[str, StoredDeal]()
        while last is not None and last not in deals:
            follows, text = db.execute("SELECT follows, content FROM deals WHERE id = ?", (last,)).fetchone()
            deals[last], last = json.decode(text, type=StoredDeal), follows
        game = restored(origin, content, [*reversed(deals.values()), *filter(None, [content.unscored])])
        _IDS.update(zip((result.record for result in game.ledger.results), reversed(deals), strict=True))
    except DAMAGE as error:
        raise BridgeError(f"{what} is damaged" + f" ({error})" * isinstance(error, BridgeError)) from error
    _IDS[game] = moment
    return game


def pass_by(db: Connection, moment: str) -> None:
    """A moment that play has left behind stays only if something names it."""
    if not db.execute(f"SELECT 1 FROM ({_NAMED}) WHERE moment = ?", (moment,)).fetchone():
        db.execute("DELETE FROM moments WHERE id = ?", (moment,))


def erase_unnamed(db: Connection) -> None:
    """After the player has deleted something."""
    db.execute(f"DELETE FROM moments WHERE id NOT IN ({_NAMED})")
    db.execute(
        "WITH RECURSIVE needed (id) AS"
        " (SELECT last_scored FROM moments UNION SELECT follows FROM deals JOIN needed USING (id))"
        " DELETE FROM deals WHERE id NOT IN (SELECT id FROM needed WHERE id IS NOT NULL)"
    )
