"""Boards with the travellers and the ranking that their results give."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from overtrick.model import Board, BridgeError, travellers
from overtrick.model.text_tables import table_text
from overtrick.model.traveller_text import NAMES_TAG
from overtrick.model.travellers import MATCHPOINTS, Pair, Row, Side

from .field import Field, Traveller, score_field


def with_travellers(boards: Sequence[Board]) -> Iterator[Board]:
    """Each board's first record gets its traveller, and the first of all the ranking, unless the file has them."""
    field = score_field(boards)
    if field is None:
        raise BridgeError("there are no travellers to add: no board has a result at three tables")
    pairs = sorted({standing.pair for standing in field.ranking})
    numbered = any(side.pair.number for traveller in field.travellers for row in traveller.rows for side in row.sides)
    numbered = numbered or all(pair.isdecimal() for pair in pairs)
    numbers = {pair: pair if numbered else str(at) for at, pair in enumerate(pairs, 1)}
    scored = {id(traveller.board): traveller for traveller in field.travellers}
    ranked = not pairs or any(name.lower() == NAMES_TAG.lower() for board in boards for name in board.tags)
    for board in boards:
        if (traveller := scored.get(id(board))) and not (board.traveller and len(board.traveller.rows) > 1):
            board = board.replace(traveller=travellers.Traveller(_published(traveller, numbers), field.scoring))
        yield board if ranked else board.replace(tags={**board.tags, NAMES_TAG: _ranking_text(field, numbers)})
        ranked = True


def _published(traveller: Traveller, numbers: dict[str, str]) -> Iterator[Row]:
    """Its rows, with the pairs' numbers and what each earned."""
    datum = () if traveller.datum is None else (("ButlerDatum", str(traveller.datum)),)

    def with_points(side: Side, points: float | None) -> Side:
        pair: Pair = side.pair
        side = side._replace(pair=pair._replace(number=numbers.get(pair.known_by, pair.number)))
        if side.awarded or points is None:
            return side
        figure = round(points, 2)
        return side._replace(percentage=figure) if traveller.scoring == MATCHPOINTS else side._replace(imps=figure)

    for row, result in zip(traveller.rows, traveller.results, strict=True):
        ns, ew = map(with_points, row.sides, result.points)
        yield row._replace(ns=ns, ew=ew, others=tuple(sorted(dict(row.others + datum).items())))


def _ranking_text(field: Field, numbers: dict[str, str]) -> str:
    figures = "TotalScoreMP TotalPercentage" if field.scoring == MATCHPOINTS else "TotalScoreIMP MeanScore"
    columns = f"Rank PairId Direction Names NrBoards {figures}".split()
    rows = (
        (rank, numbers[pair], "-".join(direction), names, boards, f"{total:.2f}", f"{average:.2f}")
        for rank, _, pair, names, direction, boards, total, average in field.ranking
    )
    return table_text([dict(zip(columns, row, strict=True)) for row in rows])
