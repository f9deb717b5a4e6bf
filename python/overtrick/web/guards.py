"""What keeps other web sites and other accounts away from the game: every request passes here first."""

from __future__ import annotations

import re
from secrets import compare_digest, token_urlsafe

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .replies import refusal

TOKEN_HEADER = "x-overtrick-token"
# Any port will do, so that the game works through an SSH tunnel: it is the name that DNS rebinding cannot fake.
LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)
PAGE_ADDRESS = re.compile(r"/(\w+(\.html)?)?")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}
NO_TOKEN = (
    "the token is missing, or is from an earlier run of the server. Open the whole address that Overtrick printed "
    "when it started, with its ?token=, in a browser that allows cookies"
)


class Guards:
    """Lets in those who have the token: in the address, in a header, or in the cookie that the address leaves."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self.token = app, token
        self._tickets: set[str] = set()

    def ticket(self) -> str:
        """A token that works once, for a browser's command line, which other accounts can read."""
        self._tickets.add(ticket := token_urlsafe(32))
        return ticket

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, app, headers = Request(scope), self._app, dict(HEADERS)
        visiting = request.headers.get("sec-fetch-mode") == "navigate"
        if objection := _foreign(request):
            app = refusal(403, objection)
        elif self._invited(request.query_params.get("token", "")):
            headers["set-cookie"] = f"{_cookie_name(request)}={self.token}; Path=/; HttpOnly; SameSite=Lax"
            if visiting:  # so that the token is in no bookmark, and in no link that is shared
                app = RedirectResponse(request.url.remove_query_params("token"), 303)
        elif not self._known(request):
            app = PlainTextResponse(f"Overtrick: {NO_TOKEN}.", 403) if visiting else refusal(403, NO_TOKEN)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        return await app(scope, receive, send_with_headers)

    def _is_token(self, offered: str) -> bool:
        return compare_digest(offered.encode(), self.token.encode())

    def _known(self, request: Request) -> bool:
        offered = request.headers.get(TOKEN_HEADER, ""), request.cookies.get(_cookie_name(request), "")
        return any(map(self._is_token, offered))

    def _invited(self, offered: str) -> bool:
        invited = offered in self._tickets or self._is_token(offered)
        self._tickets.discard(offered)
        return invited


def _cookie_name(request: Request) -> str:
    """A browser sends a host's cookies to all its ports, so each server has a name of its own."""
    return f"overtrick-{request.headers['host'].rpartition(']')[2].partition(':')[2]}"


def _foreign(request: Request) -> str | None:
    """Why the request is taken for another site's, if it is."""
    headers, host = request.headers, request.headers.get("host", "")
    if not LOOPBACK.fullmatch(host):
        return "the Host must be 127.0.0.1 or localhost"
    if any(origin != f"http://{host}" for origin in headers.getlist("origin")):
        return "the Origin must be the game's own page"
    # A link on another site may open a page, but nothing there may ask for anything else.
    elsewhere = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    if elsewhere and not PAGE_ADDRESS.fullmatch(request.scope["path"]):
        return "the request must come from the game's own page"
    return None
