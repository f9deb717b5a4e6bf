"""The question of one player's calls and cards on a board."""

from __future__ import annotations

from typing import Annotated, Literal

import msgspec

from overtrick.analysis.judging import Judging
from overtrick.analysis.judging.reports import remarks
from overtrick.bidding.cards.names import system_named
from overtrick.model import Board, BridgeError, Seat

from .asking import Effort, Question
from .boards import Row, board_of

_MOST_SITTINGS = 64
_HIM = "the player"


class Verdicts(Question):
    """`sittings` are boards and his seat at each. The first is judged, and the others help to tell his system."""

    sittings: Annotated[list[tuple[Row, str]], msgspec.Meta(min_length=1, max_length=_MOST_SITTINGS)]
    system: str | None
    scoring: Literal["imps", "matchpoints"]

    def answer(self, effort: Effort) -> object:
        boards = [_seated(board_of(row), Seat(seat)) for row, seat in self.sittings]
        system = None if self.system is None else system_named(self.system)  # never a file's name
        work = Judging(boards, _HIM, scoring=self.scoring, system=system, **msgspec.structs.asdict(effort))
        if work.sittings[0].board.deal != boards[0].deal:
            raise BridgeError(work.left_out[0])
        return msgspec.to_builtins(remarks(work.board(0), work))


def _seated(board: Board, seat: Seat) -> Board:
    others = {each: f"not {name}" for each, name in board.players.items()}
    return board.replace(players={**others, seat: _HIM})
