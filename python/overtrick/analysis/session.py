"""A whole file analysed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING

from overtrick.formats import iter_boards
from overtrick.formats.sources import Source
from overtrick.model import Board, MalformedError
from overtrick.model.diagrams import html_table
from overtrick.model.errors import quoted
from overtrick.model.values import OnceATuple, items

if TYPE_CHECKING:
    from overtrick.bidding import System

    from .boards import BoardAnalysis
    from .field import Field
    from .judging import Judgement
    from .totals import Match, PlayerTotals


@dataclass(frozen=True)
class Analysis(OnceATuple):
    """What `analyze` found.

    - `boards`: One for each board that has a deal.
    - `players`: Each player's totals.
    - `matches`: The team matches, where boards were played in an open and a closed room.
    - `field`: The travellers and the ranking, or None.
    """

    boards: tuple[BoardAnalysis, ...]
    players: tuple[PlayerTotals, ...]
    matches: tuple[Match, ...]
    field: Field | None = None

    def _repr_html_(self) -> str:
        from .summary import sentences

        rows = ((one.board.number, one.board.room, " ".join(sentences(one))) for one in self.boards)
        scores = (f"{one.home} {one.imps[0]}, {one.visitors} {one.imps[1]} IMPs." for one in self.matches)
        return html_table("Analysis, double dummy", ("Board", "Room", "What happened"), rows, " ".join(scores))


def analyze(
    source: Source | Board | Iterable[Board], *, threads: int | None = None, memory: int | None = None
) -> Analysis:
    """Go through boards card by card, double dummy: a board, several, or whatever `read` takes.

    >>> board = ot.analyze(ot.read("samples/match.pbn")[2]).boards[0]
    >>> board.makeable, [str(step.card) for step in board.mistakes]
    (11, ['S6', 'D6', 'SK'])
    """
    from .boards import analyses  # loaded on first use
    from .field import FieldTally
    from .totals import Totals

    totals, field, found = Totals(), FieldTally(), []
    for board, analysis in analyses(_boards(source), threads, memory):
        totals.add(board, analysis)
        field.add(board)
        if analysis:
            found.append(analysis)
    return Analysis(tuple(found), totals.players(), totals.matches(), field.field())


def judge(
    source: Source | Board | Iterable[Board],
    player: str,
    *,
    scoring: str | None = None,
    system: System | str | None = None,
    opponents: System | str | None = None,
    seed: int = 0,
    threads: int | None = None,
    memory: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Judgement:
    """Judge a player's calls and cards from what he could see, and split his IMPs or matchpoints into their causes.

    `player` is a name, a pair on the travellers, or a seat. `system` is that by which his auctions are read: by
    default, the one that fits them best. `opponents` is by default a named `system`, or else fitted to each pair.
    `source` is as for `analyze`, and `scoring` as for `score_field`. `progress` is called often, and may raise
    to stop the work.

    >>> deal = "N:K72.AQJ96.Q4.K52 JT95.T4.A87.J984 AQ4.K83.KJ92.T73 863.752.T653.AQ6"
    >>> [verdict] = ot.judge(ot.Board(deal, auction="1H P P P"), "South", system="sayc").boards[0].calls
    >>> verdict.call, verdict.verdict
    (Call('P'), 'error')
    """
    from .judging import Judging  # loaded on first use

    judging = Judging(
        _boards(source),
        player,
        scoring=scoring,
        system=system,
        opponents=opponents,
        seed=seed,
        threads=threads,
        memory=memory,
        progress=progress,
    )
    return judging.judgement(judging)


def _boards(source: Source | Board | Iterable[Board]) -> Iterable[Board]:
    if isinstance(source, Board):
        return [source]
    if isinstance(source, (str, bytes, PathLike)) or hasattr(source, "read"):
        return iter_boards(source)  # type: ignore[arg-type]
    boards = items(source, "boards")
    if boards and all(isinstance(each, (str, PathLike)) for each in boards):
        return iter_boards(boards)
    for board in boards:
        if not isinstance(board, Board):
            raise MalformedError(f"{quoted(board)} is not a Board")
    return boards
