"""An event's travellers, ranking and scorecards, scored one board at a time and put into words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from overtrick.analysis.field import Result, Standing, Traveller, is_scored, pair_key, ranking_of, scored_traveller
from overtrick.formats.decoding import printable
from overtrick.formats.travellers import Event, Names, with_directions
from overtrick.model import Board
from overtrick.model.travellers import MATCHPOINTS, SIDES, Pair, Row
from overtrick.scoring.points import outcome

from .spool import Spool

_METHODS = {
    MATCHPOINTS: "Matchpoints",
    "cross-imps": "Cross-IMPs",
    "butler": "Butler IMPs",
    "butler-2": "Butler IMPs, without the highest and lowest scores",
    "butler-median": "Butler IMPs against the median",
}
_MOST_INDEXED = 500  # boards; a longer event has no index and no scorecards
_SIDE_NAMES = {"NS": "North–South", "EW": "East–West"}


class Column(NamedTuple):
    heading: str
    kind: str = "figure"  # or a "word"; a "result", which is wider; or "names", which may take several lines


class Table(NamedTuple):
    title: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[str, ...], ...]
    links: tuple[str, ...] = ()  # in a page, for each row, the place that its first names or its first cell leads to

    @classmethod
    def of(
        cls, title: str, columns: Sequence[Column], rows: Iterable[Sequence[str]], links: Iterable[str] = ()
    ) -> Table:
        """Without the columns that have nothing in them."""
        cells = [[" ".join(printable(cell).split()) for cell in row] for row in rows]
        used = [at for at in range(len(columns)) if any(row[at] for row in cells)]
        kept = tuple(tuple(row[at] for at in used) for row in cells)
        return cls(title, tuple(columns[at] for at in used), kept, tuple(links))


class Results:
    """What `score_field` gives, for `boards` that are grouped by their identity and need not fit in memory.

    Each pair's results go into `lines`. `index` has the boards' numbers.
    """

    def __init__(self, boards: Spool[Board], lines: Spool[tuple[str, ...]]) -> None:
        self._lines, self._names, self._two_winners, self._size = lines, Names(), False, 0
        is_field, scoring, is_indexed = False, None, len(boards) <= _MOST_INDEXED
        self.index = [records[0].number for records in boards] if is_indexed else []
        for records in boards:
            event = Event(records)
            for board in records:
                self._names.add(board)
                scoring = scoring or (board.scoring if board.traveller or board.contract else None)
            is_field, self._two_winners = is_field or event.is_field, self._two_winners or event.two_winners
            self._size = max(self._size, sum(row.tables for row in _rows(event)))
        self.exist, self._scoring = is_field and self._size > 0, scoring or MATCHPOINTS
        self._unit = "%" if self._scoring == MATCHPOINTS else "IMPs"
        self.standings = list(ranking_of(self._noted(boards), self._scoring, self._size)) if self.exist else []

    def _traveller(self, records: Sequence[Board]) -> Traveller | None:
        event = Event(records)
        rows = [self._names.given_to(row, self._two_winners) for row in _rows(event)] if self.exist else []
        rows = list(map(with_directions, rows)) if self._two_winners else rows
        return scored_traveller(next(iter(event.first.values())), rows, self._scoring, self._size) if rows else None

    def _noted(self, boards: Spool[Board]) -> Iterator[Traveller]:
        for place, records in enumerate(boards, 1):
            if traveller := self._traveller(records):
                for row, result in zip(traveller.rows, traveller.results, strict=True):
                    for at in (0, 1) if self.index else ():
                        played = str(traveller.board.number), _called(row.sides[1 - at].pair), "–".join(SIDES[at])
                        figures = _score(row, at), self._points(result.points[at])
                        self._lines.add(
                            pair_key(row.sides[at].pair), (f"board-{place}", *played, *_play(result), *figures)
                        )
                yield traveller

    def _points(self, points: float | None, digits: int = 1) -> str:
        if points is None:
            return ""
        if self._scoring == MATCHPOINTS:
            return f"{points:.{digits}f}"
        return _signed(points, "g" if self._scoring.startswith("butler") and digits == 1 else ".2f")

    def traveller(self, records: Sequence[Board]) -> tuple[Board, Table] | None:
        """With the record as which it lies."""
        if not (traveller := self._traveller(records)):
            return None
        names = [Column(name, "names") for name in _SIDE_NAMES.values()]
        sign = " %" * (self._scoring == MATCHPOINTS)
        figures = map(Column, ("Score", f"N–S{sign}", f"E–W{sign}", "Tables"))
        counted = any(row.tables > 1 for row in traveller.rows)
        rows = (
            (
                *(_called(side.pair) for side in row.sides),
                *_play(result),
                _score(row, 0) + (f" / {_score(row, 1)}" if _is_split(row) else ""),
                *map(self._points, result.points),
                str(row.tables) * counted,
            )
            for row, result in zip(traveller.rows, traveller.results, strict=True)
        )
        datum = "" if traveller.datum is None else f", from a datum of {_signed(traveller.datum)}"
        return traveller.board, Table.of(f"IMPs{datum}" * (not sign), [*names, *_PLAY, *figures], rows)

    def rankings(self) -> Iterator[Table]:
        """One for each direction that is ranked apart."""
        totals = ("MPs", "%") if self._scoring == MATCHPOINTS else ("IMPs", "A board")
        columns = [Column("Rank"), Column("Pair"), Column("Names", "names"), *map(Column, ("Boards", *totals))]
        for direction in dict.fromkeys(standing.direction for standing in self.standings):
            chosen = {place: each for place, each in enumerate(self.standings, 1) if each.direction == direction}
            title = " · ".join(filter(None, ["Ranking", _SIDE_NAMES.get(direction), _METHODS[self._scoring]]))
            yield Table.of(
                title, columns, map(self._standing, chosen.values()), (f"pair-{at}" for at in chosen if self.index)
            )

    def _standing(self, standing: Standing) -> tuple[str, ...]:
        number = standing.pair * (standing.pair != standing.names)
        figures = str(standing.boards), self._points(standing.total), self._points(standing.average, 2)
        return f"{standing.rank}{'=' * standing.tied}", number, standing.names, *figures

    def scorecards(self) -> Iterator[Table]:
        """In the order of the standings."""
        columns = [Column("Board", "word"), Column("Against", "names"), Column("As", "word"), *_PLAY]
        columns += [Column("Score"), Column(self._unit)]
        for standing in self.standings if self.index else ():
            lines = self._lines[standing.pair, standing.direction]
            number = f"Pair {standing.pair}" * (standing.pair != standing.names)
            title = " · ".join(filter(None, [_SIDE_NAMES.get(standing.direction), number, standing.names]))
            yield Table.of(title, columns, (line[1:] for line in lines), (line[0] for line in lines))


_PLAY = Column("Contract", "result"), Column("Lead", "word")


def _rows(event: Event) -> list[Row]:
    return [row for key in event.first for row in event.rows(key) if is_scored(row)]


def _called(pair: Pair) -> str:
    return f"{pair.number} {pair.names}"


def _play(result: Result) -> tuple[str, str]:
    contract, lead = result.contract, result.lead.symbol if result.lead else ""
    if contract is None or contract.passed_out:
        return "Passed out" if contract else "", lead
    tricks = "" if result.tricks is None else outcome(contract, result.tricks).replace("-", "−")
    return f"{contract.symbol}{tricks} {result.declarer or ''}", lead


def _score(row: Row, at: int) -> str:
    side = row.sides[at]
    return "Award" if side.awarded else "" if side.score is None else _signed(side.score)


def _is_split(row: Row) -> bool:
    """A ruling may give the two sides scores that do not match."""
    return None not in (row.ns.score, row.ew.score) and (row.ns.score or 0) + (row.ew.score or 0) != 0


def _signed(number: float, form: str = "g") -> str:
    return format(number, f"+{form}").replace("-", "−") if round(number, 2) else format(0, form)
