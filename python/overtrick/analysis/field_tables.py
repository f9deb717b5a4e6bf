"""A scored field as PBN's ScoreTable and TotalScoreTable."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from overtrick.formats.pbn.tables import table_in, table_text
from overtrick.formats.travellers import has_traveller
from overtrick.model import Board, BridgeError

from .field import Field, Traveller, score_field
from .field_scoring import MATCHPOINTS


def with_travellers(boards: Sequence[Board]) -> Iterator[Board]:
    """Each board's first record gets its traveller, and the first of all the ranking, unless the file has them."""
    field = score_field(boards)
    if field is None:
        raise BridgeError("there are no travellers to add: no board has a result at three tables")
    pairs = list(dict.fromkeys(standing.pair for standing in field.ranking))
    numbered = any(map(has_traveller, boards)) or all(pair.isdecimal() for pair in pairs)
    numbers = {pair: pair if numbered else str(at) for at, pair in enumerate(sorted(pairs), 1)}
    travellers = {id(traveller.board): traveller for traveller in field.travellers}
    ranked = not pairs or any(table_in(board.tags, "TotalScoreTable") for board in boards)
    for board in boards:
        tags = {} if ranked else {"TotalScoreTable": _total_score_table(field, numbers)}
        if (traveller := travellers.get(id(board))) and not has_traveller(board):
            tags["ScoreTable"] = _score_table(traveller, numbers)
        ranked = True
        yield board.replace(tags={**board.tags, **tags}) if tags else board


def _score_table(traveller: Traveller, numbers: dict[str, str]) -> str:
    unit = "Percentage" if traveller.scoring == MATCHPOINTS else "IMP"
    columns = f"PairId_NS PairId_EW Contract Declarer Result Lead Score_NS {unit}_NS {unit}_EW ButlerDatum".split()
    rows = [
        (*map(numbers.get, pairs), contract, declarer, tricks, lead, score, *points, traveller.datum)
        for pairs, contract, declarer, lead, tricks, score, points in traveller.results
    ]
    return table_text(columns, rows)


def _total_score_table(field: Field, numbers: dict[str, str]) -> str:
    figures = "TotalScoreMP TotalPercentage" if field.scoring == MATCHPOINTS else "TotalScoreIMP MeanScore"
    rows = [
        (rank, numbers[pair], "-".join(direction), names, boards, float(total), float(average))
        for rank, _, pair, names, direction, boards, total, average in field.ranking
    ]
    return table_text(f"Rank PairId Direction Names NrBoards {figures}".split(), rows)
