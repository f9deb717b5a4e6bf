"""Each table's result against the others on its board, and the pairs ranked."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from overtrick.formats.travellers import Event, identity, turns_between, with_directions
from overtrick.model import Board, Card, Contract, Seat
from overtrick.model.diagrams import html_table
from overtrick.model.travellers import MATCHPOINTS, SIDES, Pair, Row, Side, checked_scoring
from overtrick.model.values import of_kind, whole_number
from overtrick.scoring.fields import Scores

_IMPS_FOR_A_PERCENT = 0.3  # average plus is 60% or 3 IMPs (Law 12C2)


class Result(NamedTuple):
    """One line of a traveller. Of each pair of values, North-South's comes first.

    - `pairs`, `names`: The pairs' numbers, or else their names; `3NS` is North-South 3 when it sits East-West.
    - `contract`, `declarer`, `lead`, `tricks`: What happened.
    - `score`: North-South's, or None where a director made an award.
    - `points`: A percentage at matchpoints, or else IMPs.
    - `tables`: How many had this result.
    """

    pairs: tuple[str, str]
    contract: Contract | None
    declarer: Seat | None
    lead: Card | None
    tricks: int | None
    score: int | None
    points: tuple[float | None, float | None]
    names: tuple[str, str] = ("", "")
    tables: int = 1


class Traveller(NamedTuple):
    """A board's traveller once it is scored.

    It has the first record of its `board`, its `results` with North-South's best first, and in a Butler its `datum`.
    `earned(score)` is what North-South would get for that score at one more table.
    """

    board: Board
    scoring: str
    results: tuple[Result, ...]
    rows: tuple[Row, ...] = ()  # as the scorer wrote each of the results, with the pairs' names and directions
    field_size: int = 0  # the most tables that played any board of the event

    @property
    def datum(self) -> int | None:
        """North-South's, in a Butler."""
        return Scores(self._counts(), self.scoring).datum

    def earned(self, score: int) -> float:
        """The points that North-South would get for `score` at one more table."""
        score = whole_number(score, "a score")
        return Scores(self._counts() + Counter([score]), self.scoring).value(score)

    def earned_instead(self, place: int | None, side: str, score: int) -> float:
        """The points that one side of a result, or of one more table, would have got for a `score` of its own."""
        counts = _counts(self.rows, at := SIDES.index(side))
        if place is not None and (own := _score(self.rows[place].sides[at])) is not None:
            counts[own] -= 1
        counts[score] += 1
        return Scores(counts, self.scoring).value(score, self.field_size)

    def _counts(self) -> Counter[int]:
        return _tally((result.score, result.tables) for result in self.results)


class Standing(NamedTuple):
    """A pair's place in the ranking.

    - `rank`, `tied`: Tied pairs share the higher rank.
    - `pair`, `names`, `boards`: Who they are, and how many boards they played.
    - `direction`: `NS` or `EW` where each is ranked apart, or else empty.
    - `total`: Matchpoints, at 2 for each result beaten; or IMPs.
    - `average`: A percentage, or IMPs a board.
    """

    rank: int
    tied: bool
    pair: str
    names: str
    direction: str
    boards: int
    total: float
    average: float

    def side_in(self, row: Row) -> str | None:
        """Where the pair sat in one of a scored traveller's rows, if it did."""
        pairs = [pair_key(side.pair) for side in row.sides]
        return SIDES[pairs.index(own)] if (own := (self.pair, self.direction)) in pairs else None


class Field(NamedTuple):
    """An event's `travellers`, scored by the method `scoring`, and its `ranking`."""

    scoring: str
    travellers: tuple[Traveller, ...]
    ranking: tuple[Standing, ...]

    def traveller(self, board: Board) -> Traveller | None:
        """The one that any record of a board belongs to."""
        key = identity(board)
        same_number = (found for found in self.travellers if found.board.number == board.number)
        found = next((found for found in same_number if identity(found.board) == key), None)
        if found and (turns := turns_between(found.board, board)):
            return scored_traveller(board, [row.turned(turns) for row in found.rows], self.scoring, found.field_size)
        return found

    def _repr_html_(self) -> str:
        rows = (
            (f"{one.rank}{'=' * one.tied}", f"{one.pair} {one.direction}", one.names, one.boards, f"{one.average:.2f}")
            for one in self.ranking
        )
        average = "Percentage" if self.scoring == MATCHPOINTS else "IMPs a board"
        return html_table(f"Ranking by {self.scoring}", ("Rank", "Pair", "Names", "Boards", average), rows)


def score_field(boards: Iterable[Board], scoring: str | None = None) -> Field | None:
    """The boards' travellers and a ranking; None unless some board has a traveller or was played three times.

    `scoring` is by default that of the file's Scoring tag or its columns, or else matchpoints:

    - `matchpoints`: A board with fewer results is factored up by Neuberg's formula.
    - `cross-imps`: A result's IMPs against each other result, averaged.
    - `butler`: Its IMPs against the mean score, which is rounded to 10.
    - `butler-2`, `butler-median`: The same without the highest and lowest scores, or against the median.

    A row's score is taken as written, or else worked out from its contract, by the table from before 1987 if the
    Scoring tag says `OldMP`. A director's award, such as `60%`, `A6040` or `A+`, stands; at IMPs, 60% counts as 3.
    Teams and individuals are ranked as pairs.
    """
    tally = FieldTally(scoring)
    for board in boards:
        tally.add(of_kind(board, Board, "a Board"))
    return tally.field()


class FieldTally:
    """Takes boards one at a time, and keeps only those that have results."""

    def __init__(self, scoring: str | None = None) -> None:
        self._scoring = None if scoring is None else checked_scoring(scoring)
        self._event = Event()

    def add(self, board: Board) -> None:
        self._event.add(board)
        if board.traveller or board.contract:
            self._scoring = self._scoring or board.scoring

    def field(self) -> Field | None:
        event, two_winners = self._event, self._event.two_winners
        played = []
        for key, board in event.first.items():
            rows = [event.names.given_to(row, two_winners) for row in event.rows(key) if is_scored(row)]
            if rows:
                played.append((board, list(map(with_directions, rows)) if two_winners else rows))
        size = max((sum(row.tables for row in rows) for _, rows in played), default=0)
        if not played or not event.is_field:
            return None
        scoring = self._scoring or MATCHPOINTS
        travellers = tuple(scored_traveller(board, rows, scoring, size) for board, rows in played)
        return Field(scoring, travellers, tuple(ranking_of(travellers, scoring, size)))


def is_scored(row: Row) -> bool:
    return any(side.score is not None or side.awarded for side in row.sides)


def _score(side: Side) -> int | None:
    return None if side.awarded else side.score


def _tally(scores: Iterable[tuple[int | None, int]]) -> Counter[int]:
    counts = Counter[int]()
    for score, tables in scores:
        if score is not None:
            counts[score] += tables
    return counts


def _counts(rows: Iterable[Row], at: int) -> Counter[int]:
    return _tally((_score(row.sides[at]), row.tables) for row in rows)


def scored_traveller(board: Board, rows: Sequence[Row], scoring: str, size: int) -> Traveller:
    rows = sorted(rows, key=lambda row: (_score(row.ns) is None, -(_score(row.ns) or 0)))
    points = zip(*(_points(rows, at, scoring, size) for at in (0, 1)), strict=True)
    results = (
        Result(
            (_shown(row.ns.pair, "NS"), _shown(row.ew.pair, "EW")),
            row.contract,
            row.declarer,
            row.lead,
            row.tricks,
            _score(row.ns),
            (ours, theirs),
            (row.ns.pair.names, row.ew.pair.names),
            row.tables,
        )
        for row, (ours, theirs) in zip(rows, points, strict=True)
    )
    return Traveller(board, scoring, tuple(results), tuple(rows), size)


def _shown(pair: Pair, seats: str) -> str:
    return pair.known_by if pair.direction in ("", seats) else pair.label


def _points(rows: Sequence[Row], at: int, scoring: str, size: int) -> Iterator[float | None]:
    """Each direction is scored apart, as a ruling may give the two sides of a table different scores."""
    scores, alone = Scores(_counts(rows, at), scoring), len(rows) == rows[0].tables == 1
    shared = (
        row.ns.matchpoints + row.ew.matchpoints
        for row in sorted(rows, key=lambda row: row.ns.awarded)
        if row.ns.matchpoints is not None and row.ew.matchpoints is not None
    )
    top = next(shared, 0)
    for row in rows:
        side = row.sides[at]
        published = _published(side, scoring, top)
        if alone and published is None and (theirs := _published(row.sides[1 - at], scoring, top)) is not None:
            published = None if row.sides[1 - at].awarded else 100 * (scoring == MATCHPOINTS) - theirs
        if side.awarded or (alone and published is not None):  # with the other tables missing, the scorer knew more
            yield published
        else:
            yield None if side.score is None else scores.value(side.score, size)


def _published(side: Side, scoring: str, top: float) -> float | None:
    """In the method's unit. Only an award is turned from one unit into the other."""
    percentage = side.percentage
    if percentage is None and side.matchpoints is not None and top:
        percentage = 100 * side.matchpoints / top
    if scoring == MATCHPOINTS:
        if percentage is None and side.awarded and side.imps is not None:
            return min(max(round(50 + side.imps / _IMPS_FOR_A_PERCENT, 2), 0), 100)
        return percentage
    if side.imps is None and side.awarded and percentage is not None:
        return round((percentage - 50) * _IMPS_FOR_A_PERCENT, 2)
    return side.imps


def pair_key(pair: Pair) -> tuple[str, str]:
    return pair.known_by, pair.direction


def ranking_of(travellers: Iterable[Traveller], scoring: str, size: int) -> Iterator[Standing]:
    """By the average, so that a pair which sat out loses nothing. `size` is the most tables that played a board."""
    unit = 2 * (size - 1) / 100 if scoring == MATCHPOINTS else 1  # from points to the total's
    earned: dict[tuple[str, str], list[float]] = defaultdict(list)
    names: dict[tuple[str, str], str] = {}
    for traveller in travellers:
        for row, result in zip(traveller.rows, traveller.results, strict=True):
            for (pair, *_), points in zip(row.sides, result.points, strict=True):
                if pair.known_by and points is not None:
                    earned[pair_key(pair)].append(points)
                    names[pair_key(pair)] = names.get(pair_key(pair)) or pair.names
    for direction in ("", *SIDES):
        averages = {key: round(sum(got) / len(got), 9) for key, got in earned.items() if key[1] == direction}
        ties, ranks = Counter(averages.values()), dict[float, int]()
        in_order = sorted(averages, key=lambda key: (-averages[key], len(key[0]), key[0]))
        for place, key in enumerate(in_order, 1):
            average, points_won = averages[key], earned[key]
            rank, total = ranks.setdefault(average, place), round(sum(points_won) * unit, 9)
            yield Standing(rank, ties[average] > 1, key[0], names[key], direction, len(points_won), total, average)
