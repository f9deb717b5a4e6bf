"""The analysis board's routes, which the game's server has too."""

from __future__ import annotations

import msgspec

from overtrick.bidding.cards.names import SYSTEMS

from ..routes import Routes
from .asking import Effort
from .boards import Opened
from .questions import answer


def explore_routes(threads: int | None = None, opened: Opened | None = None) -> Routes:
    """`opened` is what the page shows first."""
    start = {"systems": SYSTEMS, "opened": opened and msgspec.structs.asdict(opened)}
    return {
        "GET /api/explore/start": lambda _: start,
        "POST /api/explore/ask": lambda request: answer(request.content, Effort(threads, request.progress)),
    }
