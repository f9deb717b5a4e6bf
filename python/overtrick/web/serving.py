"""Starting and stopping the server."""

from __future__ import annotations

import errno
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable
from functools import partial
from types import FrameType

import uvicorn

from overtrick.game import Session
from overtrick.model import BridgeError
from overtrick.model.values import whole_number

from .application import application
from .guards import Guards

ADDRESS = "127.0.0.1"
USUAL_PORT = 5213  # always the same, so that an open page finds the server again
LAST_REQUESTS = 10  # seconds that requests in progress are given when the server stops

Builder = Callable[[threading.Event], Guards]  # is given the event that is set when the server stops


def say_address(address: str) -> None:
    print(f"Overtrick is at {address} (Ctrl-C stops it)", flush=True)


def serve(session: Session, *, port: int | None = None, open_browser: bool = True) -> None:
    """Prints the game's address and serves it until Ctrl-C. Port 0 is any free one."""
    serve_application(partial(application, session), USUAL_PORT if port is None else port, open_browser)


def serve_application(
    build: Builder, port: int, open_browser: bool, fragment: str = "", announce: Callable[[str], None] = say_address
) -> None:
    with _listen(whole_number(port, "port", 0, 65535)) as listener:
        _Server(build, open_browser, fragment, announce).run([listener])


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((ADDRESS, port))
    except OSError as error:
        cause = "is in use, perhaps by another Overtrick" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise BridgeError(f"port {port} {cause}; choose another with --port, or any free one with --port 0") from error
    # Connections inherit this. Without it each reply's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Server(uvicorn.Server):
    def __init__(
        self, build: Builder, open_browser: bool, fragment: str = "", announce: Callable[[str], None] = say_address
    ) -> None:
        self._stopping, self._open_browser, self._fragment = threading.Event(), open_browser, fragment
        self._announce, self._guards = announce, build(self._stopping)
        config = uvicorn.Config(
            self._guards,
            lifespan="on",
            ws="none",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=LAST_REQUESTS,
        )
        super().__init__(config)

    def address(self, listener: socket.socket, token: str) -> str:
        return f"http://{ADDRESS}:{listener.getsockname()[1]}/?token={token}{self._fragment}"

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            self._announce(self.address(listener, self._guards.token))
            if self._open_browser:  # some browsers do not return until they are closed
                address = self.address(listener, self._guards.ticket())
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Stops once the robots' thought in progress ends. The game is saved, so a second signal may simply kill."""
        signal.signal(sig, signal.SIG_DFL)
        self._stopping.set()
        self.should_exit = True
