"""The analysis board with a server of its own."""

from __future__ import annotations

import threading
from collections.abc import Callable

from ..application import guarded
from ..guards import Guards
from ..serving import serve_application
from .boards import Opened
from .routes import explore_routes

USUAL_PORT = 5214  # always the same, since a browser keeps the work on boards for each port apart


def application(stopping: threading.Event, threads: int | None = None, opened: Opened | None = None) -> Guards:
    return guarded(explore_routes(threads, opened), "explore.html", stopping)


def serve(
    opened: Opened | None,
    *,
    threads: int | None,
    port: int | None,
    open_browser: bool,
    announce: Callable[[str], None],
) -> None:
    """Serves until Ctrl-C."""
    port = USUAL_PORT if port is None else port
    serve_application(lambda stopping: application(stopping, threads, opened), port, open_browser, announce=announce)
