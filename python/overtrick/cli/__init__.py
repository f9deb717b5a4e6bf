"""The `overtrick` command."""

import os
import signal
import sys
from typing import NoReturn

_BY_SIGNAL, _INTERRUPTED, _PIPE_CLOSED = 128, 130, 141  # a shell reports a signal as 128 and its number
_REQUESTS_TO_END = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def main() -> NoReturn:
    """Run the command line. A closed pipe, Ctrl-C or a request to end stops it quietly, even while it is loading."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whatever started us
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for number in _REQUESTS_TO_END:
        if signal.getsignal(number) is not signal.SIG_IGN:  # as it is under nohup
            signal.signal(number, _unwind)
    try:
        from .app import run

        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
        status = _PIPE_CLOSED
    sys.exit(status)


def _unwind(number: int, frame: object) -> NoReturn:
    """End as Ctrl-C does, with work saved and temporary files removed."""
    for request in _REQUESTS_TO_END:  # `timeout` and a closing terminal signal twice, which would cut the saving short
        signal.signal(request, lambda *_: None)
    sys.exit(_BY_SIGNAL + number)
