"""The judging page's route. A session is judged one board to a request, so that the page can show each and stop."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from functools import lru_cache
from typing import Annotated

import msgspec

from overtrick.analysis.field import score_field
from overtrick.analysis.judging import JudgedBoard, Judging
from overtrick.analysis.judging.systems import system_title
from overtrick.bidding import System
from overtrick.bidding.cards.names import SYSTEMS, system_named
from overtrick.formats.reading import boards_of_all
from overtrick.game.messages import typed
from overtrick.model import Board, BridgeError, Seat

from ..explore.boards import MOST_BOARDS, MOST_WARNINGS
from ..explore.questions import Upload, streams
from ..routes import Request, Routes
from .showing import shown_board, shown_summary

_progress: ContextVar[Callable[[int], None]] = ContextVar("progress")


class _Session(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    files: tuple[Upload, ...] = ()
    text: str | None = None
    player: str = ""
    system: str | None = None  # or else the one that fits his auctions
    index: Annotated[int, msgspec.Meta(ge=0)] = 0

    def boards(self, warn: Callable[[str], None]) -> list[Board]:
        boards = []
        for board in boards_of_all(streams(self.files, self.text), warn, False, None):
            boards.append(board)
            if len(boards) > MOST_BOARDS:
                raise BridgeError(f"there are more than {MOST_BOARDS:,} boards, which is the limit")
        return boards


def judging_routes(threads: int | None = None) -> Routes:
    @lru_cache(maxsize=2)
    def work_on(session: _Session) -> tuple[Judging, dict[int, JudgedBoard]]:
        """It outlives the request, so it asks whichever is in hand whether to go on."""
        system = None if session.system is None else system_named(session.system)  # never a file's name
        boards = session.boards(lambda _: None)
        return Judging(boards, session.player, system=system, threads=threads, progress=_go_on), {}

    def judge(request: Request) -> object:
        session = typed(request.content, _Session, "the question")
        _progress.set(request.progress)
        work, judged = work_on(msgspec.structs.replace(session, index=0))
        if session.index >= len(work):
            raise BridgeError(f"{work.player} has only {len(work)} of these boards")
        for index in range(session.index + 1):
            judged[index] = judged.get(index) or work.board(index)
        so_far = work.judgement(judged[index] for index in range(session.index + 1))
        return {"count": len(work), "board": shown_board(so_far.boards[-1], work), "summary": shown_summary(so_far)}

    return {"POST /api/judging/players": _players, "POST /api/judging/board": judge}


def _go_on(done: int) -> None:
    _progress.get()(done)


def _players(request: Request) -> object:
    """Each as a name to judge by and a label: those with most boards, then the pairs of a club's field, then seats."""
    warnings: list[str] = []
    boards = typed(request.content, _Session, "the question").boards(warnings.append)
    names = Counter(name for board in boards for name in board.players.values() if name)
    players = [(name, name) for name, _ in names.most_common()]
    for pair in field.ranking if (field := score_field(boards)) else ():
        label = f"{pair.direction} {pair.pair}".strip()
        players.append((label, f"Pair {label} {pair.names}".strip()))
    players += [(seat.full_name, f"{seat.full_name}, on every board") for seat in Seat]
    systems = [(name, system_title(System(name))) for name in SYSTEMS]
    return {"players": players, "systems": systems, "warnings": warnings[:MOST_WARNINGS]}
