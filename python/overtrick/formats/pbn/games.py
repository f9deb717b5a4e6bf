"""PBN's entries gathered into games, each of which stands alone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..limits import LONGEST_RECORD, MOST_TAGS, LimitError
from .entries import Entry

Game = list[Entry]

_ONCE_A_GAME = frozenset(("board", "deal", "auction", "play"))
_OF_THE_TABLE = frozenset(("auction", "play", "contract"))
_OF_A_BOARD = _ONCE_A_GAME | _OF_THE_TABLE
_SHARED_BY_TABLES = ("board", "dealer", "vulnerable", "deal")


def games_of(entries: Iterable[Entry]) -> Iterator[Game]:
    """The games that hold a board. Any other text goes with its neighbour, so that none is lost."""
    inheritance = _Inheritance()
    last: Game = []
    spare = Entry(1)
    for written, overrun in _split(entries):
        game = inheritance.applied(written)
        if overrun and _breaks_off(game, last):
            start = next(entry.line for entry in game if entry.key)
            spare.add("".join(entry.text() for entry in game))
            spare.faults = ((start, "the record before this one breaks off with no call, card or result; skipped"),)
        elif any(entry.key in _OF_A_BOARD for entry in game):
            if last:
                yield last
            last, spare = [spare, *game] if spare.body else game, Entry(game[-1].line)
        elif text := "".join(entry.text() for entry in game):
            spare.add(text + "\n")
            spare.faults = spare.faults or tuple(fault for entry in game for fault in entry.faults)
    if spare.body:
        spare.body = ["\n" + "".join(spare.body)[:-1]]
    if last:
        yield [*last, spare] if spare.body else last


def _breaks_off(game: Game, before: Game) -> bool:
    """Whether a record stops at an empty auction, with a deal that the one before has: it tells of no table."""
    tags = {entry.key: entry for entry in game}
    if not {"auction", "deal"} <= tags.keys() or {"play", "result"} & tags.keys() or tags["auction"].data().strip():
        return False
    return any(entry.key == "deal" and entry.value == tags["deal"].value for entry in before)


def _split(entries: Iterable[Entry]) -> Iterator[tuple[Game, bool]]:
    """Each game, and whether the next followed with no blank line.

    A blank line ends a game only if what follows cannot belong to it, since people add and drop blank lines.
    """
    game = _Gathering()
    for entry in entries:
        if cut := game.end_before(entry):
            ended, rest = game.entries[:cut], game.entries[cut:]
            yield ended, cut != game.gap
            game = _Gathering(run_on=cut != game.gap)
            for moved in rest:
                game.add(moved)
        game.add(entry)
    yield game.entries, False


class _Gathering:
    __slots__ = ("entries", "gap", "places", "repeat", "run_on", "size")

    def __init__(self, run_on: bool = False) -> None:
        self.run_on = run_on  # no blank line came before this game, so none may follow it
        self.entries: Game = []
        self.places: dict[str, int] = {}
        self.gap = self.repeat = self.size = 0  # where the last blank line is, and the first repeated tag

    def end_before(self, entry: Entry) -> int:
        """Where the game ends, if `entry` shows that another has begun."""
        place = self.places.get(entry.key)
        if place is None:
            return self._end_of_second_table(entry) if entry.key in ("board", "deal") else 0
        if self.gap > place:
            return self.gap
        return (self.repeat or len(self.entries)) if entry.key in _ONCE_A_GAME else 0

    def _end_of_second_table(self, entry: Entry) -> int:
        """A second table's record may have no Board or Deal tag for the next game's to repeat."""
        table = [place for key, place in self.places.items() if key in _OF_THE_TABLE]
        if not table or "board" in self.places or "deal" in self.places:
            return 0
        if self.gap > max(table):
            return self.gap
        return len(self.entries) if self.run_on and entry.key == "board" and "contract" in self.places else 0

    def add(self, entry: Entry) -> None:
        place = len(self.entries)
        if not entry.key:
            self.gap = place
        elif entry.key != "note" and self.places.setdefault(entry.key, place) != place:
            self.repeat = self.repeat or place
        elif entry.key in _ONCE_A_GAME:
            self.repeat = 0  # a tag was written twice within this game
        self.entries.append(entry)
        self.size += entry.size
        if self.size > LONGEST_RECORD:
            raise LimitError(self.entries[0].line, "the record", LONGEST_RECORD)
        if place > MOST_TAGS and sum(bool(entry.key) for entry in self.entries) > MOST_TAGS:
            raise LimitError(self.entries[0].line, "the record", MOST_TAGS, "tags")


class _Inheritance:
    """Fills in what a game takes from earlier ones: `#`, `##`, and the deal that a second table leaves out."""

    def __init__(self) -> None:
        self._last: dict[str, Entry] = {}
        self._standing: dict[str, Entry] = {}

    def applied(self, game: Game) -> Game:
        tags = {entry.key: entry for entry in reversed(game) if entry.key}
        for entry in tags.values():
            if entry.value.startswith("#"):
                self._resolve(entry)
        taken = [entry for key, entry in self._standing.items() if key not in tags and _OF_A_BOARD & tags.keys()]
        if "deal" not in tags and "board" not in tags and _OF_THE_TABLE & tags.keys():
            taken += [self._last[key] for key in _SHARED_BY_TABLES if key in self._last and key not in tags]
        elif "deal" in tags or "board" in tags:
            for key in _SHARED_BY_TABLES:
                self._last.pop(key, None)
        if len(self._last) > MOST_TAGS:
            self._last.clear()
        self._last.update(tags)
        if not taken:
            return game
        first = next(place for place, entry in enumerate(game) if entry.key)
        return [*game[:first], *(Entry(game[first].line, old.name, old.value) for old in taken), *game[first:]]

    def _resolve(self, entry: Entry) -> None:
        if entry.value.startswith("##"):
            entry.value = entry.value[2:]
            self._standing[entry.key] = entry
            if len(self._standing) > MOST_TAGS:
                raise LimitError(entry.line, "the record", MOST_TAGS, "tags")
        elif entry.value == "#":
            entry.value = self._last[entry.key].value if entry.key in self._last else ""
            if entry.key == "deal" and "deal" not in self._last:
                entry.faults += ((entry.line, "the deal is to be copied from the record before, which has none"),)
