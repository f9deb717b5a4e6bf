"""What keeps other web sites away from the game: every request passes here first."""

from __future__ import annotations

import re
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .replies import refusal

TOKEN_HEADER = "x-overtrick-token"
# Any port will do, so that the game works through an SSH tunnel: it is the name that DNS rebinding cannot fake.
LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)
PAGES = ("/", "/explore")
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


class Guards:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        objection = self._objection(scope) if scope["type"] == "http" else None
        await (refusal(403, objection) if objection else self._app)(scope, receive, send_with_headers)

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not LOOPBACK.fullmatch(host):
            return "the Host must be 127.0.0.1 or localhost"
        if any(origin != f"http://{host}" for origin in headers.getlist("origin")):
            return "the Origin must be the game's own page"
        # A link on another site may open a page, but nothing there may ask for anything else.
        if scope["path"] not in PAGES and headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
            return "the request must come from the game's own page"
        offered = headers.get(TOKEN_HEADER, "").encode()
        if scope["method"] not in ("GET", "HEAD") and not compare_digest(offered, self._token.encode()):
            return "the token is missing, or is from an earlier run of the server"
        return None
