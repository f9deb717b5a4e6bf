"""The player's errors in one of the game's deals, as problems."""

from __future__ import annotations

from overtrick.coach import Problem
from overtrick.coach.errors import problems_of
from overtrick.coach.weighing import Progress
from overtrick.formats.dates import date_in_words

from .presenting.verdicts import own_moves_judged
from .rules.record import PLAYER, DealLog


def errors_in(record: DealLog, threads: int | None, progress: Progress = None) -> list[Problem]:
    own = [at for at, move in enumerate(record.moves) if move.by == PLAYER and move.kind in ("call", "card")]
    if not own:
        return []
    judged, _ = own_moves_judged(record, record.until(own[0]).turn, threads, progress)
    source = ", ".join(filter(None, (f"Deal {record.number} of your game", date_in_words(record.date))))
    return list(problems_of(judged, source, threads, progress))
