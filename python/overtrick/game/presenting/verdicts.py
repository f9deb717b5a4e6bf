"""The player's own calls and cards on a finished deal, judged."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from overtrick.analysis.judging import JudgedBoard, Judging
from overtrick.analysis.judging.reports import Remarks, remarks
from overtrick.model import Seat

from ..rules.record import PLAYER, DealLog

_HIM = "You"


@lru_cache(maxsize=16)
def verdicts(record: DealLog, seat: Seat, threads: int | None) -> Remarks:
    return remarks(*own_moves_judged(record, seat, threads))


def own_moves_judged(
    record: DealLog, seat: Seat, threads: int | None, progress: Callable[[int], object] | None = None
) -> tuple[JudgedBoard, Judging]:
    """He answers for no move that the computer made, and for his partner's cards only if he played them."""
    own = {place for place, move in enumerate(record.moves) if move.by == PLAYER}
    ours, theirs = record.systems_from(seat)
    board = record.board.replace(players=dict.fromkeys((seat, seat.partner), _HIM))
    work = Judging([board], _HIM, system=ours, opponents=theirs, threads=threads, progress=progress)
    return work.board(0, own.__contains__), work
