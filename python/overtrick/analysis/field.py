"""Each table's result against the others on its board, and the pairs ranked."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from overtrick.formats.travellers import SIDES, Side, Table, has_traveller, listed_names, own_table, traveller_tables
from overtrick.model import Board, Card, Contract, Seat
from overtrick.model.values import of_kind, whole_number

from .field_scoring import MATCHPOINTS, checked_scoring, datum, factored, stated_scoring, valuer

_FEWEST_TABLES = 3  # two are a match
_IMPS_FOR_A_PERCENT = 0.3  # average plus is 60% or 3 IMPs (Law 12C2)


class Result(NamedTuple):
    """One table's line of a traveller. `pairs` and `points` are North-South's and then East-West's."""

    pairs: tuple[str, str]  # their numbers, or else their names; empty if unknown
    contract: Contract | None
    declarer: Seat | None
    lead: Card | None
    tricks: int | None
    score: int | None  # North-South's; None where a director made an award
    points: tuple[float | None, float | None]  # a percentage at matchpoints, or else IMPs


class Traveller(NamedTuple):
    board: Board  # its first record
    scoring: str
    results: tuple[Result, ...]  # North-South's best first

    @property
    def datum(self) -> int | None:
        """North-South's, in a Butler."""
        return datum(self._scores(), self.scoring)

    def earned(self, score: int) -> float:
        """The points that North-South would get for `score` at one more table."""
        value = valuer([*self._scores(), whole_number(score, "a score")], self.scoring)(score)
        return 100 * value if self.scoring == MATCHPOINTS else value

    def _scores(self) -> list[int]:
        return [result.score for result in self.results if result.score is not None]


class Standing(NamedTuple):
    rank: int  # tied pairs share the higher
    tied: bool
    pair: str
    names: str
    direction: str  # `NS` or `EW` where each is ranked apart, or else empty
    boards: int
    total: float  # matchpoints, at 2 for each result beaten; or IMPs
    average: float  # a percentage, or IMPs a board


class Field(NamedTuple):
    scoring: str
    travellers: tuple[Traveller, ...]
    ranking: tuple[Standing, ...]

    def traveller(self, board: Board) -> Traveller | None:
        """The one that any record of a board belongs to."""
        return next((found for found in self.travellers if _identity(found.board) == _identity(board)), None)


def score_field(boards: Iterable[Board], scoring: str | None = None) -> Field | None:
    """The boards' travellers and a ranking; None unless some board has a ScoreTable or was played three times.

    `scoring` is `matchpoints`, `cross-imps`, `butler`, `butler-2` or `butler-median`; by default, the file's.
    """
    tally = FieldTally(scoring)
    for board in boards:
        tally.add(of_kind(board, Board, "a Board"))
    return tally.field()


def _identity(board: Board) -> object:
    return board.number, board.deal


class FieldTally:
    """Takes boards one at a time, and keeps only those that have results."""

    def __init__(self, scoring: str | None = None) -> None:
        self._scoring = None if scoring is None else checked_scoring(scoring)
        self._boards: dict[object, Board] = {}
        self._listed: dict[object, list[Table]] = defaultdict(list)  # from ScoreTables
        self._recorded: dict[object, list[Table]] = defaultdict(list)  # from a record for each table
        self._names: dict[tuple[str, str], str] = {}

    def add(self, board: Board) -> None:
        key = _identity(board)
        for pair, direction, names in listed_names(board):
            self._names[pair, direction] = self._names[pair, ""] = names
        if has_traveller(board):
            known = set(self._listed[key])  # each table's record may repeat the whole traveller
            self._listed[key] += [table for table in traveller_tables(board) if table not in known]
        elif (table := own_table(board)) and (board.deal or board.number):
            self._recorded[key].append(table)
        else:
            return
        self._boards.setdefault(key, board)
        self._scoring = self._scoring or stated_scoring(board)

    def field(self) -> Field | None:
        found = ((board, self._listed.get(key) or self._recorded[key]) for key, board in self._boards.items())
        played = [(board, scored) for board, tables in found if (scored := list(filter(_counts, tables)))]
        most = max((len(tables) for _, tables in played), default=0)
        if not played or (most < _FEWEST_TABLES and not self._listed):
            return None
        scoring = self._scoring or MATCHPOINTS
        travellers = tuple(Traveller(board, scoring, _results(tables, scoring, most)) for board, tables in played)
        sides = (named for _, tables in played for table in tables for named in zip(SIDES, table.sides, strict=True))
        names = {(side.pair, way): side.names for seats, side in sides for way in (seats, "") if side.names}
        top = 2 * (most - 1) / 100 if scoring == MATCHPOINTS else 1
        return Field(scoring, travellers, tuple(_ranking(travellers, names | self._names, top)))


def _counts(table: Table) -> bool:
    return any(value is not None for side in table.sides for value in (side.score, side.percentage, side.imps))


def _results(tables: list[Table], scoring: str, most: int) -> tuple[Result, ...]:
    ours, theirs = (_points([table.sides[at] for table in tables], scoring, most) for at in (0, 1))
    results = (
        Result((ns.pair, ew.pair), contract, declarer, lead, tricks, ns.score, points)
        for (contract, declarer, lead, tricks, (ns, ew)), points in zip(
            tables, zip(ours, theirs, strict=True), strict=True
        )
    )
    return tuple(sorted(results, key=lambda result: (result.score is None, -(result.score or 0))))


def _points(sides: list[Side], scoring: str, most: int) -> list[float | None]:
    """Each direction is scored apart, as a ruling may give the two sides of a table different scores."""
    scores = [side.score for side in sides if side.score is not None]
    value = valuer(scores, scoring)

    def points(side: Side) -> float | None:
        if scoring == MATCHPOINTS:
            return side.percentage if side.score is None else 100 * factored(value(side.score), len(scores), most)
        if side.score is not None:
            return value(side.score)
        return side.imps if side.imps is not None or side.percentage is None else _as_imps(side.percentage)

    return list(map(points, sides))


def _as_imps(percentage: float) -> float:
    return round((percentage - 50) * _IMPS_FOR_A_PERCENT, 2)


def _ranking(travellers: tuple[Traveller, ...], names: dict[tuple[str, str], str], unit: float) -> Iterator[Standing]:
    """By the average, so that a pair which sat out loses nothing. `unit` turns points into the total's."""
    apart = any(map(_numbered_by_direction, travellers))
    earned: dict[tuple[str, str], list[float]] = defaultdict(list)
    for result in (result for traveller in travellers for result in traveller.results):
        for pair, side, points in zip(result.pairs, SIDES, result.points, strict=True):
            if pair and points is not None:
                earned[pair, side * apart].append(points)
    for direction in SIDES if apart else ("",):
        averages = {key: round(sum(got) / len(got), 9) for key, got in earned.items() if key[1] == direction}
        ties, ranks = Counter(averages.values()), dict[float, int]()
        in_order = sorted(averages, key=lambda key: (-averages[key], len(key[0]), key[0]))
        for place, key in enumerate(in_order, 1):
            average, points_won = averages[key], earned[key]
            rank, total = ranks.setdefault(average, place), round(sum(points_won) * unit, 9)
            called = names.get(key, "")
            yield Standing(rank, ties[average] > 1, key[0], called, direction, len(points_won), total, average)


def _numbered_by_direction(traveller: Traveller) -> bool:
    """In a Mitchell, North-South 3 and East-West 3 are different pairs, and play the same board."""
    north_south, east_west = ({result.pairs[at] for result in traveller.results} for at in (0, 1))
    return bool(north_south & east_west - {""})
