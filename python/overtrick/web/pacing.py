"""The thread on which the computer makes its moves, at the player's chosen speed."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable
from typing import Any

from overtrick.game import Session

from .game_routes import FAULT

GLANCE = 0.25  # seconds for which anything waits before it looks whether the server is stopping
AUDIENCE_LINGERS = 3.0  # seconds
RETRY_AFTER = 5.0  # seconds
LONGEST_POLL = 20.0  # seconds


class Pacer(threading.Thread):
    """Moves only while a page is watching: nothing is missed, and a forgotten demonstration costs nothing."""

    def __init__(self, session: Session, stopping: threading.Event) -> None:
        super().__init__(name="overtrick-robots")
        self._session, self._stopping = session, stopping
        self._watched_until = 0.0
        self.fault: str | None = None

    def watch(self, seen: int | None, cancelled: Callable[[], bool]) -> dict[str, Any]:
        end = time.monotonic() + LONGEST_POLL
        while True:
            self._watched_until = time.monotonic() + AUDIENCE_LINGERS
            snapshot = self._session.snapshot() if seen is None else self._session.wait(seen, GLANCE)
            if snapshot["revision"] != seen or self.fault or cancelled() or time.monotonic() > end:
                return snapshot

    def run(self) -> None:
        while not self._stopping.is_set():
            state = self._session.snapshot()
            if not state["auto"] or time.monotonic() > self._watched_until:
                self._session.wait(state["revision"], GLANCE)
            elif self._stays(state["revision"], state["delay"]):
                self._advance(state["revision"])

    def _stays(self, revision: int, seconds: float) -> bool:
        """Waits, and tells whether the game is still at this revision and the server still running."""
        end = time.monotonic() + seconds
        while not self._stopping.is_set():
            left = end - time.monotonic()
            if left <= 0:
                return True
            if self._session.wait(revision, min(left, GLANCE))["revision"] != revision:
                break
        return False

    def _advance(self, revision: int) -> None:
        try:
            self._session.advance()
        except Exception as error:  # the player can still undo or skip, so the thread must live
            logging.getLogger(__name__).exception("the computer could not move")
            self.fault = FAULT.format(error)
            self._stays(revision, RETRY_AFTER)
        self.fault = None
