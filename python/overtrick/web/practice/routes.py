"""The practice page's routes, which the game's server has too."""

from __future__ import annotations

from pathlib import Path

from overtrick.bidding import System
from overtrick.coach.themes import THEMES
from overtrick.game.storage.practice import History

from ..routes import Request, Routes
from .questions import Desk, answer


def practice_routes(
    folder: Path | None, threads: int | None = None, system: System | None = None, has_game: bool = True
) -> Routes:
    """`folder` is the game's. `has_game` says whether the page can lead back to the game."""
    history = History(folder)

    def start(_: Request) -> object:
        settings = history.settings().values()
        notices, history.told[:] = history.told[:], []
        themes = [{"name": theme.name, "declares": theme.declares} for theme in THEMES.values()]
        return {"themes": themes, "settings": settings, "notices": notices, "has_game": has_game}

    def ask(request: Request) -> object:
        return answer(request.content, Desk(history, system, threads, request.progress))

    return {"GET /api/practice/start": start, "POST /api/practice/ask": ask}
