"""Between a traveller and a record for each table, and what is known only from all of an event's boards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from overtrick.model import Board
from overtrick.model.seats import SEATS
from overtrick.model.travellers import SIDES, Pair, Row, Traveller
from overtrick.scoring.boards import own_row, rows_of

from .losses import Losses

_FEWEST_TABLES = 3  # two are a match
_OF_THE_EVENT = ("Event", "Site", "Date", "Scoring")


def identity(board: Board) -> object:
    """What the records of one board share, even if they were turned round the table."""
    bits = board.deal.bits if board.deal else ()
    return board.number, min((bits[turns:] + bits[:turns] for turns in range(len(bits))), default=None)


def turns_between(board: Board, other: Board) -> int:
    """How far one record of a board must be turned to lie as the other does."""
    return other.deal.bits.index(board.deal.bits[0]) if board.deal and other.deal else 0


def _has_two_winners(travellers: Iterable[Sequence[Row]]) -> bool:
    """In a Mitchell, North-South 3 and East-West 3 are different pairs, and play the same board."""
    for rows in travellers:
        pairs = [[row.sides[at].pair for row in rows] for at in (0, 1)]
        north_south, east_west = ({pair.known_by for pair in seated} - {""} for seated in pairs)
        if north_south & east_west or any(pair.direction for seated in pairs for pair in seated):
            return True
    return False


def with_directions(row: Row) -> Row:
    """In a movement with two winners, a pair that gives no direction has that of its seats."""
    return row.with_pairs(
        pair._replace(direction=pair.direction or seats) if pair.known_by else pair
        for seats, (pair, *_) in zip(SIDES, row.sides, strict=True)
    )


class Names:
    """The names that any board gives to the pairs' numbers."""

    def __init__(self) -> None:
        self._pairs: dict[str, dict[str, str]] = {}

    def add(self, board: Board) -> None:
        if traveller := board.traveller:
            seated = (side.pair for row in map(with_directions, traveller.rows) for side in row.sides)
            for number, names, direction in (*traveller.pairs, *seated):
                if number and names:
                    self._pairs.setdefault(number, {}).setdefault(direction, names)

    def given_to(self, row: Row, two_winners: bool) -> Row:
        pairs = []
        for seats, (pair, *_) in zip(SIDES, row.sides, strict=True):
            known = self._pairs.get(pair.number, {})
            directions = (pair.direction or seats, "") if two_winners else known
            pairs.append(pair._replace(names=pair.names or next(filter(None, map(known.get, directions)), "")))
        return row.with_pairs(pairs)


class Event:
    """Takes boards one at a time, and gathers the rows of each from its traveller or its records."""

    def __init__(self, boards: Iterable[Board] = ()) -> None:
        self.names, self._has_travellers = Names(), False
        self.first: dict[object, Board] = {}  # of each board that has results; its rows lie as this record does
        self._listed: dict[object, dict[tuple[Row, ...], None]] = {}
        self._recorded: dict[object, list[Row]] = {}
        for board in boards:
            self.add(board)

    def add(self, board: Board) -> None:
        self.names.add(board)
        rows = rows_of(board)
        if not rows or not (board.traveller or board.deal or board.number):
            return
        if board.traveller and len(board.traveller.rows) > (board.room is not None):  # or it is a match's adjustment
            self._has_travellers = True
        key = identity(board)
        if turns := turns_between(board, self.first.setdefault(key, board)):
            rows = tuple(row.turned(turns) for row in rows)
        if len(rows) > 1:
            self._listed.setdefault(key, {})[rows] = None  # each table's record may repeat the whole traveller
        else:
            self._recorded.setdefault(key, []).append(rows[0])

    def rows(self, key: object) -> list[Row]:
        """Records count only where the board has no traveller. Two numbered pairs meet once on a board."""
        found: dict[object, Row] = {}
        for place, row in enumerate(row for rows in self._listed.get(key) or [self._recorded[key]] for row in rows):
            found.setdefault(row if row.ns.pair.number and row.ew.pair.number else place, row)
        return list(found.values())

    @property
    def is_field(self) -> bool:
        return self._has_travellers or any(len(rows) >= _FEWEST_TABLES for rows in self._recorded.values())

    @property
    def two_winners(self) -> bool:
        return _has_two_winners(map(self.rows, self.first))


def split_travellers(boards: Iterable[Board], losses: Losses) -> Iterator[Board]:
    """The boards, with a record for each row of a traveller. Both players of a pair get its names, or its number."""
    boards = list(boards)
    event = Event(boards)
    two_winners, waiting = event.two_winners, {key: event.rows(key) for key in event.first}
    listed = {identity(board) for board in boards if len(rows_of(board)) > 1}
    last = {identity(board): place for place, board in enumerate(boards)}
    bare = set()  # boards whose first record has no result: its comments and tags go with the first row
    for place, board in enumerate(boards):
        if (key := identity(board)) not in listed:
            own = board.traveller and board.traveller.rows
            yield _with_row(board, event.names.given_to(own[0], two_winners)) if own else board
            continue
        rows, first = waiting[key], event.first[key]
        # A table's own record stands for its row, and keeps its calls and cards.
        if board.contract or board.auction or len(rows_of(board)) == 1:
            turns = turns_between(first, board)
            named = [event.names.given_to(row.turned(turns), two_winners) for row in rows]
            if (at := row_of_record(board, named)) is None:
                if own_row(board).has_result:
                    losses.add_board(board, "has a result that its traveller lacks, and now counts as another table")
                yield board.replace(traveller=None)
            else:
                del rows[at]
                yield _with_row(board, named[at])
        elif board is first:
            bare.add(key)
        if place == last[key]:
            for at, row in enumerate(event.names.given_to(row, two_winners) for row in rows):
                yield _with_row(first, row) if key in bare and not at else as_played(first, row)


def row_of_record(board: Board, rows: Sequence[Row]) -> int | None:
    """Which of the scored rows tells of the record's own table: of those with its result, the one most like it."""
    own = given[0] if len(given := rows_of(board)) == 1 else own_row(board)

    def likeness(at: int) -> tuple[object, ...]:
        row = rows[at]
        numbers = sum(one.pair.number == other.pair.number for one, other in zip(row.sides, own.sides, strict=True))
        names = sum(name in row.sides[seat.number % 2].pair.names for seat, name in board.players.items())
        return numbers, names, row.ns[1:] == own.ns[1:], row.ns.score == own.ns.score, row.lead == own.lead

    result = own.contract, own.declarer, own.tricks
    same = [at for at, row in enumerate(rows) if (row.contract, row.declarer, row.tricks) == result]
    same = same or [at for at, row in enumerate(rows) if not row.contract and row.ns.score == own.ns.score is not None]
    return max(same, key=likeness, default=None)


def _with_row(board: Board, row: Row) -> Board:
    """A record with no result of its own takes the row's."""
    played = as_played(board, row)
    if board.contract or board.auction:
        return board.replace(traveller=played.traveller)
    taken = ("contract", "declarer", "play", "tricks", "traveller", *["players"] * (not board.players))
    return board.replace(**{name: getattr(played, name) for name in taken})


def as_played(board: Board, row: Row) -> Board:
    """The board at a row's table. A scorer's lead that the leader did not hold stays in the row alone."""
    led = row.lead and row.declarer and board.deal and row.lead in board.deal[row.declarer.left]
    return Board(
        board.deal,
        number=board.number,
        dealer=board.dealer,
        vulnerable=board.vulnerable,
        contract=row.contract,
        declarer=row.declarer,
        play=[row.lead] if row.lead and led else (),
        tricks=row.tricks,
        players={seat: _called(row.sides[seat.number % 2].pair) for seat in SEATS},
        tags={name: text for name, text in board.tags.items() if name in _OF_THE_EVENT},
        traveller=Traveller([row], board.scoring),
    )


def _called(pair: Pair) -> str:
    return pair.names or (pair.number and f"Pair {pair.label}")
