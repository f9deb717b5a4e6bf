"""Reading a data folder of release 0.1, which had a JSON file for each thing. Those files are left as they are."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime, timezone
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from msgspec import Meta, Struct, json, structs

from overtrick.bidding.cards.names import BASES
from overtrick.bidding.engine.agreements import definition_of
from overtrick.model import BridgeError

from ..rules.game import Game
from ..rules.settings import switches_name
from ..rules.systems import system_with
from . import moments, saves, settings, statistics
from .encoding import DAMAGE, StoredDeal, StoredOutset, restored

T = TypeVar("T")
Counts = dict[str, Annotated[int, Meta(ge=-(10**15), le=10**15)]]


class _Deal(StoredDeal, kw_only=True):
    key: str  # under which the statistics counted it


class _Game(StoredOutset):
    version: Literal[1]
    deals: Annotated[list[_Deal], Meta(min_length=1)]
    name: str = ""  # this and the rest are a save's
    saved: datetime | None = None
    kept: bool = False


class _Settings(Struct):
    version: Literal[1]
    settings: dict[str, Any]


class _Statistics(Struct):
    version: Literal[1]
    earlier: Counts
    recent: dict[str, Counts]


class _Found(NamedTuple):
    stored: _Game
    game: Game
    time: datetime


def migrate(folder: Path, db: Connection, tell: Callable[[str], None]) -> None:
    def read(paths: str, parse: Callable[[Path], T]) -> Iterator[T]:
        for path in sorted(folder.glob(paths)):
            try:
                if not path.is_file():
                    raise BridgeError("it is not a file")
                yield parse(path)
            except (OSError, *DAMAGE) as error:
                tell(f"{path} is left as it is, as it cannot be read: {getattr(error, 'strerror', error)!s:.200}.")

    for chosen in read("settings.json", _settings):
        settings.write(db, chosen)
    counted = next(read("statistics.json", lambda path: json.decode(path.read_bytes(), type=_Statistics)), None)
    saved = sorted(read("saves/*.json", _game), key=lambda found: found.time)
    for found in read("game-*.json", _game):  # of a second table, which that release too would have made a save
        taken = {saves.key_of(each.stored.name) for each in saved}
        name = next(name for number in count(2) if (name := f"table {number}") not in taken)
        saved.append(found._replace(stored=structs.replace(found.stored, name=name, kept=True)))
    _add_games(db, saved, list(read("game.json", _game)), counted.recent if counted else {})
    totals = Counter[str]()
    for counts in (counted.earlier, *counted.recent.values()) if counted else ():
        totals.update(counts)
    statistics.carry(db, totals)


def _settings(path: Path) -> dict[str, Any]:
    """All systems shared their switches. Now the chosen one has them, and the others get only those that it lacks."""
    chosen = json.decode(path.read_bytes(), type=_Settings).settings
    for whose in ("our", "their"):
        prefix, playing = f"{whose}_conventions.", chosen.get(f"{whose}_system", "sayc")
        shared = {name.removeprefix(prefix): chosen.pop(name) for name in list(chosen) if name.startswith(prefix)}
        taken = definition_of(playing).switches if playing in BASES else ()  # a base had only its own switches
        for system in BASES:
            had = definition_of(system).switches.keys() - (() if system == playing else taken)
            own = {name: on for name, on in shared.items() if name in had}
            with suppress(BridgeError):
                usual, wanted = system_with(system, {}).conventions, system_with(system, own).conventions
                if changes := {name: on for name, on in wanted.items() if on != usual[name]}:
                    chosen[switches_name(whose, system)] = changes
    return chosen


def _game(path: Path) -> _Found:
    stored = json.decode(path.read_bytes(), type=_Game)
    time = stored.saved or datetime.fromtimestamp(int(path.stat().st_mtime), timezone.utc)
    deals = [structs.replace(deal, date=time.astimezone().strftime("%Y.%m.%d")) for deal in stored.deals]
    # A game kept its key when it was begun again under other terms.
    origin = f"{stored.deals[0].key} {stored.terms.scoring} {stored.terms.seat}"
    return _Found(stored, restored(origin, stored, deals), time.astimezone(timezone.utc))


def _add_games(db: Connection, saved: list[_Found], on_table: list[_Found], recent: dict[str, Counts]) -> None:
    """The automatic copies and the game in progress are games now. So is a save that is all there is of its game."""
    numbers = [re.search(" ([0-9]{1,6})$", found.stored.name) for found in saved if found.stored.kept]
    number = max(
        (int(found[1]) for found in numbers if found), default=0
    )  # so that no old name comes to mean two games
    origins, seen = set[str](), dict[bytes, str]()
    kept, own = ([found for found in saved if found.stored.kept is flag] for flag in (True, False))
    for stored, game, time in (*kept, *on_table, *reversed(own)):
        content, when = json.encode(structs.replace(stored, name="", saved=None, kept=False)), time.isoformat()
        moment = seen.setdefault(content, moments.id_of(game))
        if moment == moments.id_of(game):
            for result, deal in zip(moments.write(db, game, when), stored.deals, strict=False):
                statistics.count(db, moments.id_of(result.record), recent.get(deal.key, {}))
            statistics.count(db, moment, recent.get(f"{stored.deals[0].key}-unfinished", {}))
            if game.worth_keeping and (stored.kept or not stored.name or game.origin not in origins):
                db.execute("INSERT INTO games VALUES (?, ?)", (number := number + 1, moment))
                origins.add(game.origin)
        if stored.name:
            saves.add(db, stored.name, moment, stored.kept, when)
        else:
            db.execute("INSERT OR REPLACE INTO tables VALUES (1, ?)", (moment,))
