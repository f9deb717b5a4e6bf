"""Routes and the pages' files over HTTP, behind the guards."""

from __future__ import annotations

import asyncio
import secrets
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette import routing
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request as HttpRequest
from starlette.responses import Response
from starlette.types import Lifespan

from overtrick.game import Session
from overtrick.game.session import director_of
from overtrick.page import MEDIA_TYPES, page_files

from .explore.routes import explore_routes
from .game_routes import game_routes
from .guards import Guards
from .judging.routes import judging_routes
from .pacing import Pacer
from .practice.routes import practice_routes
from .replies import json_object, refusal, reply
from .routes import Request, Route, Routes, respond


def application(session: Session, stopping: threading.Event) -> Guards:
    """The game's. Setting `stopping` ends the requests that are waiting, and the robots' moves."""
    pacer = Pacer(session, stopping)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        pacer.start()
        try:
            yield
        finally:
            stopping.set()
            pacer.join()

    director = director_of(session)
    threads, practice = director.threads, practice_routes(director.folder, director.threads)
    routes = {**game_routes(session, pacer), **explore_routes(threads), **practice, **judging_routes(threads)}
    return guarded(routes, "play.html", stopping, lifespan)


def guarded(
    routes: Routes, home: str, stopping: threading.Event, lifespan: Lifespan[Starlette] | None = None
) -> Guards:
    """The routes and then the pages' files, with the page `home` at "/". Setting `stopping` cancels every request."""
    files = page_files()
    pages = {name.removesuffix(".html"): path for name, path in files.items() if path.suffix == ".html"}
    served = [
        *(_carried(name, route, stopping) for name, route in routes.items()),
        *(_file_route(name, path) for name, path in {"": files[home], **pages, **files}.items()),
    ]
    handlers = dict.fromkeys((HTTPException, Exception), _explain)
    return Guards(Starlette(routes=served, exception_handlers=handlers, lifespan=lifespan), secrets.token_urlsafe(32))


def _carried(name: str, route: Route, stopping: threading.Event) -> routing.Route:
    method, path = name.split()

    async def endpoint(http: HttpRequest) -> Response:
        content = await json_object(http) if method == "POST" else dict(http.query_params)
        hung_up = asyncio.ensure_future(_hanging_up(http))
        try:
            request = Request(content, lambda: hung_up.done() or stopping.is_set())
            status, answer = await run_in_threadpool(respond, route, request)
        finally:
            hung_up.cancel()
        return reply(answer, status)

    return routing.Route(path, endpoint, methods=[method])


async def _hanging_up(http: HttpRequest) -> None:
    """Which is how a page cancels."""
    while (await http.receive())["type"] != "http.disconnect":
        pass


def _file_route(name: str, path: Path) -> routing.Route:
    """The pages' files are read once, here: no request ever leads to the file system."""
    content = path.read_bytes()

    async def endpoint(_: HttpRequest) -> Response:
        return Response(content, media_type=MEDIA_TYPES[path.suffix])

    return routing.Route(f"/{name}", endpoint)


async def _explain(_: HttpRequest, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    return refusal(500, "the server failed; its terminal has the details")
