"""What a board may hold, so that a format can say what it has a place for, and one message can name the rest."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Collection, Iterator
from enum import Enum

from overtrick.model import Board, BridgeError, BridgeWarning
from overtrick.model.seats import dealer_of_board, vulnerability_of_board
from overtrick.model.travellers import Row
from overtrick.model.wording import listed
from overtrick.scoring.boards import own_row, rows_of

from .pbn.reader import unread_in

_MOST_NAMED = 12  # in one list


class Part(Enum):
    MARKS = "unusual dealers and vulnerabilities"
    AUCTION = "auctions"
    NOTES = "alerts and notes"
    RESULT = "contracts and results"
    PLAY = "the play"
    ENDING = "an ending's strain and play"
    NAMES = "players' names"
    PUNCTUATION = "commas and bars in names"
    COMMENTS = "comments"
    PLACES = "the places of comments"
    SCORING = "the method of scoring"
    VARIANT = "the details of the scoring"
    TRAVELLERS = "travellers with their scores and awards (--travellers split makes a record of each result)"
    SCORES = "scores that no contract gives"
    AWARDS = "awards"
    FIGURES = "published matchpoints and IMPs"
    PAIRS = "pairs' numbers and directions"
    TABLES = "the number of tables that had a result"
    COLUMNS = "the travellers' other columns"
    ANNOTATIONS = "PBN's marks on calls and cards"
    UNREAD = "calls and cards that were not read"


def _own(board: Board) -> Row:
    """The record's one row, or a blank."""
    return rows_of(board)[0] if board.traveller and len(board.traveller.rows) == 1 else _BLANK


def has_unusual_marks(board: Board) -> bool:
    number = board.number or 1
    dealer, vulnerable = dealer_of_board(number), vulnerability_of_board(number)
    return board.dealer not in (None, dealer) or board.vulnerable not in (None, vulnerable)


def _has_other_scores(board: Board) -> bool:
    sides = zip(_own(board).sides, own_row(board).sides, strict=True) if board.traveller else ()
    return any(side.score not in (None, played.score) for side, played in sides)


def _has_other_columns(board: Board) -> bool:
    row = _own(board)
    return bool(row.others or (row.lead and row.lead not in board.play[:1]) or (row.contract and not board.contract))


_BLANK = Row()
_HAS: dict[Part, Callable[[Board], object]] = {
    Part.TRAVELLERS: lambda board: board.traveller and len(board.traveller.rows) > 1,
    Part.MARKS: has_unusual_marks,
    Part.AUCTION: lambda board: board.auction,
    Part.NOTES: lambda board: board.notes,
    Part.RESULT: lambda board: board.contract or board.tricks is not None,
    Part.PLAY: lambda board: board.play and board.contract,
    Part.ENDING: lambda board: board.strain and not board.contract,
    Part.NAMES: lambda board: board.players,
    Part.PUNCTUATION: lambda board: board.players and re.search("[,|]", "".join(board.players.values())),
    Part.COMMENTS: lambda board: board.comments,
    Part.PLACES: lambda board: any(place for place, _ in board.comments),
    Part.SCORING: lambda board: "Scoring" in board.tags or board.scoring,
    Part.VARIANT: lambda board: (
        board.tags.get("Scoring", "MP") not in ("MP", "IMP", "BAM") or "butler" in str(board.scoring)
    ),
    Part.SCORES: _has_other_scores,
    Part.AWARDS: lambda board: board.traveller and any(side.awarded for side in _own(board).sides),
    Part.FIGURES: lambda board: board.traveller and any(side.has_figure > side.awarded for side in _own(board).sides),
    Part.PAIRS: lambda board: board.traveller and any(side.pair.label for side in _own(board).sides),
    Part.TABLES: lambda board: _own(board).tables > 1,
    Part.COLUMNS: _has_other_columns,
    Part.ANNOTATIONS: lambda board: board._origin and unread_in(board).marks,
    Part.UNREAD: lambda board: board._origin and unread_in(board).actions,
}
# These are not worth a word where the whole is lost.
_WITHIN = {Part.PLACES: Part.COMMENTS, Part.PUNCTUATION: Part.NAMES, Part.VARIANT: Part.SCORING}


def warn(loss: str) -> None:
    warnings.warn(loss, BridgeWarning, stacklevel=2)


class Losses:
    """Gathers all that one output leaves out. Then `settle` gives one warning, or with `strict` an error."""

    def __init__(self, strict: bool = False, report: Callable[[str], None] = warn) -> None:
        self.strict, self._report = strict, report
        self._boards: dict[str, tuple[int | None, int]] = {}  # for each fate, the first board and how many more
        self._lists: dict[str, dict[str, None]] = {}

    def add(self, opening: str, thing: str = "") -> None:
        """The things that share an opening, such as `LIN has no place for`, make one clause."""
        self._lists.setdefault(opening, {})[thing] = None

    def add_board(self, board: Board, fate: str) -> None:
        first, more = self._boards.get(fate, (board.number, -1))
        self._boards[fate] = first, more + 1

    def watch(self, opening: str, parts: Collection[Part], tags: Collection[str] | None) -> Callable[[Board], None]:
        """A function to be shown each board, where only those `parts` and `tags` are kept. None stands for all tags."""
        sought = {
            part: has for part, has in _HAS.items() if part not in parts and _WITHIN.get(part, part) in (part, *parts)
        }

        def look_at(board: Board) -> None:
            for part in [part for part, has in sought.items() if has(board)]:
                self.add(opening, part.value)
                del sought[part]
            for name in () if tags is None else board.tags:
                if name != "Scoring" and name not in (tags or ()):
                    self.add(opening, _TAG + name)

        return look_at

    def __str__(self) -> str:
        boards = (
            f"board {first}{f' (like {more:,} more)' * bool(more)} {fate}"
            for fate, (first, more) in self._boards.items()
        )
        return "; ".join(
            [
                *boards,
                *(f"{opening} {listed(list(_grouped(things)))}".strip() for opening, things in self._lists.items()),
            ]
        )

    def settle(self) -> None:
        if message := str(self):
            if self.strict:
                raise BridgeError(f"nothing is written, as {message}")
            self._report(message)


_TAG = "the tag "


def _grouped(things: Collection[str]) -> Iterator[str]:
    yield from (thing for thing in things if not thing.startswith(_TAG))
    if tags := [thing.removeprefix(_TAG) for thing in things if thing.startswith(_TAG)]:
        shown = tags[:_MOST_NAMED] + [f"{len(tags) - _MOST_NAMED} more"] * (len(tags) > _MOST_NAMED)
        yield f"the tag{'s' * (len(tags) > 1)} {listed(shown)}"
