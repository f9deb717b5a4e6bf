"""The game's routes. They carry JSON between the page and a `Session`, and know nothing of bridge."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, Protocol

from overtrick.game import Session

from .routes import Refusal, Request, Routes

FAULT = "The computer could not move ({}). Undo, or skip this deal."


class Pace(Protocol):
    """Whatever makes the computer's moves."""

    fault: str | None

    def watch(self, seen: int | None, cancelled: Callable[[], bool]) -> dict[str, Any]:
        """The snapshot, for a page that has `seen` a revision and waits for another."""


def game_routes(session: Session, pace: Pace) -> Routes:
    def state(request: Request) -> object:
        snapshot = pace.watch(_revision_seen(request), request.cancelled)
        return {"fault": pace.fault, "state": snapshot}

    return {
        "GET /api/state": state,
        "POST /api/act": lambda request: session.act(request.content, request.cancelled),
        "POST /api/ask": lambda request: session.ask(request.content),
    }


def _revision_seen(request: Request) -> int | None:
    after = request.content.get("after")
    if after is not None and not re.fullmatch("[0-9]{1,18}", after):
        raise Refusal(400, "`after` must be a revision number")
    return None if after is None else int(after)
