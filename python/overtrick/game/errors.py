"""The player's errors in one of the game's deals, as problems."""

from __future__ import annotations

from overtrick.analysis.judging import Judging
from overtrick.coach import Problem
from overtrick.coach.errors import problems_of
from overtrick.coach.weighing import Progress
from overtrick.formats.dates import date_in_words

from .rules.record import PLAYER, DealLog


def errors_in(record: DealLog, threads: int | None, progress: Progress = None) -> list[Problem]:
    """Only his own choices count: not partner's, nor those that he asked the computer to make."""
    own = {at for at, move in enumerate(record.moves) if move.by == PLAYER and move.kind in ("call", "card")}
    if not own:
        return []
    seats = {record.until(at).turn for at in own}
    declarer = record.auction.declarer
    if declarer and any(at >= len(record.auction) and record.until(at).turn is declarer.partner for at in own):
        seats.add(declarer)
    system, opponents = record.systems_from(next(iter(seats)))
    board = record.board.replace(players=dict.fromkeys(seats, "You"))
    (judged,) = Judging([board], "You", system=system, opponents=opponents, threads=threads, progress=progress)
    source = ", ".join(filter(None, (f"Deal {record.number} of your game", date_in_words(record.date))))
    found = problems_of(judged, source, threads, progress)
    return [problem for problem in found if len(problem.view.auction) + len(problem.view.played) in own]
