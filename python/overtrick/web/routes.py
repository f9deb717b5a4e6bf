"""The server's routes. They carry JSON between the page and a `Session`, and know nothing of bridge."""

from __future__ import annotations

import asyncio
import re
import secrets
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Lifespan

from overtrick.game import Session, StaleError
from overtrick.model import BridgeError

from .explore.routes import explore_routes
from .guards import Guards
from .pacing import GLANCE, Pacer
from .replies import json_object, refusal, reply

PAGE = Path(__file__).with_name("page")
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
LONGEST_POLL = 20.0  # seconds


def application(session: Session, stopping: threading.Event) -> Guards:
    """Setting `stopping` ends the requests that are waiting, and the robots' moves."""
    token, pacer = secrets.token_urlsafe(32), Pacer(session, stopping)

    async def state(request: Request) -> Response:
        pacer.watched()
        after, end = _revision_seen(request), time.monotonic() + LONGEST_POLL
        snapshot = await run_in_threadpool(session.snapshot)
        while snapshot["revision"] == after and time.monotonic() < end:
            snapshot = await run_in_threadpool(session.wait, snapshot["revision"], GLANCE)
            if stopping.is_set() or pacer.fault or await request.is_disconnected():
                break
            pacer.watched()
        return reply({"fault": pacer.fault, "state": snapshot})

    async def act(request: Request) -> Response:
        action = await json_object(request)
        hung_up = asyncio.ensure_future(request.receive())  # the only message that can follow the body
        try:
            return reply(await run_in_threadpool(session.act, action, lambda: hung_up.done() or stopping.is_set()))
        finally:
            hung_up.cancel()

    async def ask(request: Request) -> Response:
        return reply(await run_in_threadpool(session.ask, await json_object(request)))

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        pacer.start()
        try:
            yield
        finally:
            stopping.set()
            pacer.join()

    routes = [
        Route("/api/state", state),
        Route("/api/act", act, methods=["POST"]),
        Route("/api/ask", ask, methods=["POST"]),
        *explore_routes(stopping),
    ]
    return guarded(routes, token, lifespan)


def guarded(routes: list[Route], token: str, lifespan: Lifespan[Starlette] | None = None) -> Guards:
    """The routes and then the page's files, behind the guards."""
    routes = [*routes, *(_file_route(path) for path in PAGE.rglob("*") if path.suffix in MEDIA_TYPES)]
    handlers = dict.fromkeys((HTTPException, BridgeError, Exception), _explain)
    return Guards(Starlette(routes=routes, exception_handlers=handlers, lifespan=lifespan), token)


def _revision_seen(request: Request) -> int | None:
    after = request.query_params.get("after")
    if after is not None and not re.fullmatch("[0-9]{1,18}", after):
        raise HTTPException(400, "`after` must be a revision number")
    return None if after is None else int(after)


def _file_route(path: Path) -> Route:
    """The page's files are read once, here: no request ever leads to the file system."""
    content, name = path.read_bytes(), path.relative_to(PAGE).as_posix()

    async def endpoint(_: Request) -> Response:
        return Response(content, media_type=MEDIA_TYPES[path.suffix])

    return Route("/" if name == "index.html" else f"/{name}", endpoint)


async def _explain(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    if isinstance(error, BridgeError):
        return refusal(409 if isinstance(error, StaleError) else 422, str(error))
    return refusal(500, "the server failed; its terminal has the details")
