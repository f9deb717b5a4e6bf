"""What a route is: a function from a request to plain data. A server or a browser's worker carries both."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from overtrick.game import StaleError
from overtrick.model import BridgeError


class Refusal(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Request(NamedTuple):
    content: dict[str, Any]  # a POST's JSON object, or a GET's query
    cancelled: Callable[[], bool]  # whether the page has stopped waiting

    def progress(self, _done: int = 0) -> None:
        """For the `progress=` of long work, which it ends once the request is cancelled."""
        if self.cancelled():
            raise Refusal(503, "the question was given up")


Route = Callable[[Request], object]
Routes = Mapping[str, Route]  # by method and path: "POST /api/act"


def respond(route: Route, request: Request) -> tuple[int, object]:
    """The reply's status and content."""
    try:
        return 200, route(request)
    except Refusal as refusal:
        return refusal.status, {"error": str(refusal)}
    except BridgeError as error:
        return 409 if isinstance(error, StaleError) else 422, {"error": str(error)}
