"""Lines of text over TCP, with a limit on every wait and on every line."""

from __future__ import annotations

import re
import socket
import time
from collections.abc import Callable, Iterator

from overtrick.model import BridgeError, MalformedError
from overtrick.model.errors import quoted
from overtrick.model.values import whole_number

LONGEST_LINE = 4096
LONGEST_WAIT = 7 * 24 * 3600
_LONGEST_CONNECT = 30


class ProtocolError(BridgeError):
    """The table manager is out of reach, has gone silent, or has said something that cannot be."""


class Connection:
    """`trace` is told of every line, with `>` before those sent and `<` before those received."""

    def __init__(self, host: str, port: int, timeout: float, trace: Callable[[str], None] = lambda line: None) -> None:
        port = whole_number(port, "a port", 1, 65535)
        if not 0 < timeout <= LONGEST_WAIT:
            raise MalformedError(f"the timeout must be above 0 and at most {LONGEST_WAIT} seconds, not {timeout}")
        try:
            self._socket = socket.create_connection((host, port), min(timeout, _LONGEST_CONNECT))
        except (OSError, ValueError) as error:  # a name that cannot be encoded is a ValueError
            raise ProtocolError(f"no table manager at {quoted(host)}, port {port}: {_cause(error)}") from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._timeout, self._trace, self._unread = timeout, trace, b""

    def close(self) -> None:
        self._socket.close()

    def send(self, line: str) -> None:
        self._trace(f"> {line}")
        self._socket.settimeout(self._timeout)
        try:
            self._socket.sendall(line.encode("ascii") + b"\r\n")
        except OSError as error:
            raise ProtocolError(f"the connection was lost while sending {quoted(line)}: {_cause(error)}") from None

    def lines(self, awaited: str) -> Iterator[str]:
        """The lines that arrive within one timeout, so that chatter cannot put it off."""
        deadline = time.monotonic() + self._timeout
        while True:
            first, *rest = re.split(rb"[\r\n]", self._unread, maxsplit=1)
            if len(first) > LONGEST_LINE:
                raise ProtocolError(f"expected {awaited}, but got a line of more than {LONGEST_LINE} bytes")
            if not rest:
                more = self._receive(deadline, awaited)
                if not more and not first.strip():
                    raise ProtocolError(f"the manager closed the connection; expected {awaited}")
                self._unread += more or b"\n"  # the last line may lack its ending
                continue
            self._unread = rest[0]
            if line := first.decode("utf-8", "replace").strip():
                self._trace(f"< {line}")
                yield line

    def _receive(self, deadline: float, awaited: str) -> bytes:
        try:
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            self._socket.settimeout(left)
            return self._socket.recv(LONGEST_LINE)
        except TimeoutError:
            raise ProtocolError(f"waited {self._timeout:g} seconds in vain for {awaited}") from None
        except OSError as error:
            raise ProtocolError(f"the connection was lost while waiting for {awaited}: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
