"""The analysis board's routes, which the game's server has too."""

from __future__ import annotations

import asyncio
import threading
from pathlib import Path

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from overtrick.bidding.cards.names import SYSTEMS

from ..replies import json_object, reply
from .asking import Effort
from .boards import Opened
from .questions import answer

_PAGE = Path(__file__).parents[1] / "page" / "explore" / "index.html"


def explore_routes(stopping: threading.Event, threads: int | None = None, opened: Opened | None = None) -> list[Route]:
    """`opened` is what the page shows first. Setting `stopping` ends the solves in progress."""
    page = _PAGE.read_bytes()
    start = {"systems": SYSTEMS, "opened": opened and msgspec.structs.asdict(opened)}

    async def show(_: Request) -> Response:
        return Response(page, media_type="text/html")

    async def begin(_: Request) -> Response:
        return reply(start)

    async def ask(request: Request) -> Response:
        content = await json_object(request)
        # After the body, the only message left to receive is that the page has hung up, which is how it cancels.
        hung_up = asyncio.ensure_future(request.receive())

        def progress(_: int) -> None:
            if stopping.is_set() or hung_up.done():
                raise HTTPException(503, "the question was given up")

        try:
            return reply(await run_in_threadpool(answer, content, Effort(threads, progress)))
        finally:
            hung_up.cancel()

    return [
        Route("/explore", show),
        Route("/api/explore/start", begin),
        Route("/api/explore/ask", ask, methods=["POST"]),
    ]
