"""The routes in a browser's worker, where there is no server and one thread.

The page sends one request at a time, so nothing here waits: the game's poll makes one move, or says when to ask again.
"""

from __future__ import annotations

import json
import logging
import signal
import time
import traceback
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from types import FrameType
from typing import Any
from urllib.parse import parse_qsl

from overtrick.game import Session
from overtrick.game.session import director_of

from .game_routes import FAULT, game_routes
from .routes import Refusal, Request, Routes, respond

LATER, INTERRUPTED = 202, 503
IDLE = 60.0  # seconds
# These only think, so an exception anywhere in them spoils nothing.
_THINKERS = tuple(f"overtrick.{name}." for name in ("analysis", "coach", "dealing", "robots", "solver"))


class _Later(Exception):
    """There is no news for so many seconds, unless another request brings some."""


class Stepper:
    """Makes the computer's moves when the page asks for news. While the player thinks, the other table plays."""

    def __init__(self, session: Session) -> None:
        self._session, self._revision, self._since = session, 0, 0.0
        self.fault: str | None = None

    def watch(self, seen: int | None, cancelled: Callable[[], bool]) -> dict[str, Any]:
        state = self._session.snapshot()
        if state["revision"] != self._revision:
            self._revision, self._since, self.fault = state["revision"], time.monotonic(), None
        if state["revision"] != seen:
            return state
        if self.fault:
            raise _Later(IDLE)
        if state["auto"] and (left := self._since + state["delay"] - time.monotonic()) > 0:
            raise _Later(left)
        try:
            moved = self._session.advance() if state["auto"] else director_of(self._session).prepare()
        except Exception as error:  # the player can still undo or skip
            logging.getLogger(__name__).exception("the computer could not move")
            self.fault = FAULT.format(error)
            return state
        if not state["auto"]:
            raise _Later(0 if moved else IDLE)
        return self.watch(None, cancelled)


class Worker:
    """A part's routes are loaded when they are first asked for, so that the first hand waits for no other's."""

    def __init__(self, folder: str) -> None:
        self._folder = Path(folder)
        self._parts: dict[str, Routes] = {}

    def respond(self, address: str, body: str | None, cancelled: Callable[[], bool]) -> tuple[int, str]:
        """The status and the JSON. `LATER` comes with the seconds to wait."""
        path, _, query = address.partition("?")
        content: object
        try:
            route = self._routes(path).get(f"{'POST' if body else 'GET'} /{path}", _missing)
            status, content = respond(route, Request(json.loads(body) if body else dict(parse_qsl(query)), cancelled))
        except _Later as later:
            status, content = LATER, later.args[0]
        except KeyboardInterrupt:
            status, content = INTERRUPTED, {"error": "the question was given up"}
        except Exception as error:
            traceback.print_exc()
            status, content = 500, {"error": f"Overtrick failed ({type(error).__name__}: {error})"}
        return status, json.dumps(content, separators=(",", ":"))

    def forget(self) -> None:
        """Before the folder's files are replaced by another tab's. What is needed is then read again."""
        if session := self.__dict__.pop("_session", None):
            session.close()
        self._parts.clear()

    @cached_property
    def _session(self) -> Session:
        return Session(self._folder, threads=1)

    def _routes(self, path: str) -> Routes:
        part = path.split("/")[1] if path.count("/") > 1 else "game"
        if part not in self._parts:
            self._parts[part] = self._part(part)
        return self._parts[part]

    def _part(self, part: str) -> Routes:
        if part == "game":
            return game_routes(self._session, Stepper(self._session))
        if part == "explore":
            from .explore.routes import explore_routes

            return explore_routes(threads=1)
        if part == "practice":
            from .practice.routes import practice_routes

            return practice_routes(self._folder, threads=1)
        if part == "judging":
            from .judging.routes import judging_routes

            return judging_routes(threads=1)
        if part == "records":
            from .records import records_routes

            return records_routes()
        return {}


def _missing(_: Request) -> object:
    raise Refusal(404, "Not Found")


def interrupt_only_thoughts() -> None:
    """The page cancels by SIGINT, repeated until it is heard. Nothing half saved or half imported may hear it."""

    def handle(_: int, frame: FrameType | None) -> None:
        modules = [each.f_globals.get("__name__", "") for each, _ in traceback.walk_stack(frame)]
        if any(name.startswith(_THINKERS) for name in modules) and not any("importlib" in name for name in modules):
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, handle)
