"""Reading the player's lines, and noticing when they have gone away or come back."""

from __future__ import annotations

import select
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from overtrick.model import BridgeError

from ..output import console, printable

_LONGEST_LINE = 100_000  # a link with a whole play in it is far shorter


class IdleError(Exception):
    """Nothing was typed in the time allowed."""


def edited_line(prompt: str, patience: int) -> str:
    """From a keyboard. Unless `patience` is 0, an `IdleError` ends a wait of that many seconds on an empty line."""
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` editing and history)
    if not (patience and hasattr(signal, "SIGALRM")):
        return input(prompt).strip()

    def ring(*_: object) -> None:
        editor = sys.modules.get("readline")
        if not (editor and editor.get_line_buffer().strip()):
            raise IdleError
        signal.alarm(patience)

    earlier = signal.signal(signal.SIGALRM, ring)
    signal.alarm(patience)
    try:
        return input(prompt).strip()
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, earlier)


def plain_line(prompt: str) -> str:
    """From a pipe, or a terminal that cannot be redrawn."""
    console.print(prompt, end="")
    line = sys.stdin.readline(_LONGEST_LINE + 1)
    if not line:
        raise EOFError
    if not sys.stdin.isatty():
        console.print(printable(line.strip()[:200]), soft_wrap=True)
    if len(line) > _LONGEST_LINE:
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(_LONGEST_LINE)
        raise BridgeError(f"the line has more than {_LONGEST_LINE:,} characters")
    return line.strip()


@contextmanager
def single_keys() -> Iterator[None]:
    """Lets `key_within` see a key without Enter. Those that were pressed are thrown away at the end."""
    import termios
    import tty

    earlier = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin)
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, earlier)


def key_within(seconds: float) -> bool:
    return bool(select.select([sys.stdin], [], [], seconds)[0])
