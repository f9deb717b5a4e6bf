"""What a board's score is measured against: the file's own figure, the field, the other table or par."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from overtrick.formats.travellers import row_of_record
from overtrick.model import Board
from overtrick.model.travellers import MATCHPOINTS, SIDES, checked_scoring
from overtrick.scoring import imps
from overtrick.scoring.boards import table_score

from ..boards import BoardAnalysis
from ..field import score_field

_AVERAGE = 50.0  # percent
_THE_FIELD = "the field"
_TAGS = {"%": "scorepercentage", "IMPs": "scoreimp"}


class Yardstick(NamedTuple):
    name: str
    earned: Callable[[int], float]  # what a North-South score would earn the side, in IMPs or above 50%
    graded: bool  # by other tables' scores, so that it says what a trick is worth at matchpoints
    total: float | None  # what the side really earned, where that is known
    cause: str  # the part of a split that takes up any difference


class Yardsticks:
    """For the boards of one file."""

    def __init__(self, boards: Sequence[Board], scoring: str | None) -> None:
        self._boards, self.field = boards, score_field(boards, scoring)
        self._trusts_tags = not (self.field and scoring)
        if self.field:
            scoring = self.field.scoring
        elif scoring is None and any(_published(board, "NS", "%") is not None for board in boards):
            scoring = MATCHPOINTS
        self.unit = "%" if scoring is not None and checked_scoring(scoring) == MATCHPOINTS else "IMPs"

    def of(self, analysis: BoardAnalysis, side: str) -> Yardstick:
        found, board = self._of_the_scores(analysis, side), analysis.board
        own = _published(board, side, self.unit) if self._trusts_tags and not board.traveller else None
        if own is None:
            return found
        return found._replace(name=_THE_FIELD if found.name == "par" else found.name, total=own, cause="field")

    def _of_the_scores(self, analysis: BoardAnalysis, side: str) -> Yardstick:
        """In a field the total is the ranking's."""
        board, at, sign = analysis.board, SIDES.index(side), 1 if side == "NS" else -1
        traveller, middle = self.field and self.field.traveller(board), _AVERAGE * (self.unit == "%")
        place = row_of_record(board, traveller.rows) if traveller else None
        name, earned = self._against_one_score(analysis, sign)
        if traveller and sum(row.tables for row in traveller.rows) > (place is not None):
            name, earned = _THE_FIELD, lambda score: traveller.earned_instead(place, side, sign * score) - middle
        graded = name == _THE_FIELD
        if not traveller or place is None:
            counted = table_score(board)
            return Yardstick(name, earned, graded, None if counted is None else earned(counted), "director")
        row, points = traveller.rows[place], traveller.results[place].points[at]
        if points is None or not (graded or row.ns.has_figure or row.ew.has_figure):
            return Yardstick(name, earned, graded, None, "director")
        ruled = row.sides[at].awarded or (graded and analysis.score is not None)
        cause = "director" if ruled else "unsure" if analysis.score is None else "field"
        return Yardstick(_THE_FIELD, earned, graded, points - middle, cause)

    def _against_one_score(self, analysis: BoardAnalysis, sign: int) -> tuple[str, Callable[[int], float]]:
        board = analysis.board
        elsewhere = (each for each in self._boards if each.deal == board.deal and each.room != board.room)
        other = next((points for points in map(table_score, elsewhere) if points is not None), None)
        assert analysis.par
        name, datum = ("par", analysis.par.score) if other is None else ("the other table", other)
        if self.unit == "%":
            return name, lambda points: sign * _AVERAGE * ((points > datum) - (points < datum))
        return name, lambda points: sign * imps(points - datum)


def _published(board: Board, side: str, unit: str) -> float | None:
    """From PBN's ScorePercentage or ScoreIMP, such as `NS 57.65`. A figure that names no side may be anybody's."""
    text = next((text for name, text in board.tags.items() if name.lower() == _TAGS[unit]), "")
    figures = {by: float(figure) for by, figure in re.findall(r"\b(NS|EW) +([-+]?\d{1,3}(?:\.\d+)?)(?![\d.])", text)}
    for by in sorted(figures, key=lambda by: by != side):
        return (figures[by] - _AVERAGE * (unit == "%")) * (1 if by == side else -1)
    return None
