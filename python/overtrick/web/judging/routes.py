"""The judging page's route. A session is judged one board to a request, so that the page can show each and stop."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from functools import lru_cache
from typing import Annotated

import msgspec

from overtrick.analysis.judging import JudgedBoard, Judging
from overtrick.analysis.judging.systems import system_title
from overtrick.bidding import System
from overtrick.bidding.cards.names import SYSTEMS, system_named
from overtrick.game.messages import typed
from overtrick.model import BridgeError

from ..routes import Request, Routes
from ..uploads import Upload, boards_for_a_page, players_in, streams
from .showing import shown_board, shown_summary

_progress: ContextVar[Callable[[int], None]] = ContextVar("progress")


class _Session(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    files: tuple[Upload, ...] = ()
    text: str | None = None
    player: str = ""
    system: str | None = None  # or else the one that fits his auctions
    index: Annotated[int, msgspec.Meta(ge=0)] = 0


def judging_routes(threads: int | None = None) -> Routes:
    @lru_cache(maxsize=2)
    def work_on(session: _Session) -> tuple[Judging, dict[int, JudgedBoard]]:
        """It outlives the request, so it asks whichever is in hand whether to go on."""
        system = None if session.system is None else system_named(session.system)  # never a file's name
        boards = boards_for_a_page(streams(session.files, session.text))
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
    session = typed(request.content, _Session, "the question")
    systems = [(name, system_title(System(name))) for name in SYSTEMS]
    return {**players_in(streams(session.files, session.text)), "systems": systems}
