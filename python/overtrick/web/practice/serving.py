"""The practice page with a server of its own."""

from __future__ import annotations

import threading
from pathlib import Path

from overtrick.bidding import System

from ..application import guarded
from ..explore.routes import explore_routes
from ..guards import Guards
from .routes import practice_routes

USUAL_PORT = 5215  # not the game's or the board's, so that all three can run at once


def application(
    stopping: threading.Event, folder: Path | None, threads: int | None = None, system: System | None = None
) -> Guards:
    routes = {**practice_routes(folder, threads, system, has_game=False), **explore_routes(threads)}
    return guarded(routes, "practice.html", stopping)
