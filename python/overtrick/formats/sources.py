"""Where boards come from: a file, standard input, an open stream, or the text itself."""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Any, NamedTuple

from overtrick.model import BridgeError, MalformedError
from overtrick.model.errors import quoted

from .ledger import Version, ledger

Source = str | bytes | os.PathLike[str] | IO[bytes] | IO[str]

_HEAD_BYTES = 1 << 16


class Input(NamedTuple):
    head: bytes  # the first bytes of `stream`, from which the format and encoding are found
    stream: io.BufferedReader
    encoding: str | None  # known when the source was text already
    version: Version | None = None  # in the ledger, if it is a file


class _Bytes(io.RawIOBase):
    """Any stream as bytes, with a look at its start. Closing it leaves the stream open."""

    def __init__(self, stream: IO[Any]) -> None:
        self._stream = stream
        self.was_text = False
        self.waiting = b""
        while len(self.waiting) < _HEAD_BYTES and (more := self._more()):
            self.waiting += more

    def _more(self) -> bytes:
        data: bytes | str = _attempt(self._stream.read, _HEAD_BYTES)
        if isinstance(data, str):
            self.was_text = True
            return data.encode("utf-8", "replace")
        return data

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self.waiting or self._more()
        count = min(len(buffer), len(data))
        buffer[:count], self.waiting = data[:count], data[count:]
        return count


@contextmanager
def opened(source: Source) -> Iterator[Input]:
    with _stream(source) as stream:
        version, raw = ledger().note(stream), _Bytes(stream)
        yield Input(raw.waiting, io.BufferedReader(raw, _HEAD_BYTES), "utf-8" if raw.was_text else None, version)


def _attempt(action: Callable[..., Any], *arguments: object) -> Any:
    try:
        return action(*arguments)
    except (OSError, ValueError) as error:
        raise MalformedError(f"cannot be read: {getattr(error, 'strerror', None) or error}") from error


def source_name(source: Source) -> str:
    """What messages call the source."""
    if isinstance(source, str) and source == "-":
        return "standard input"
    if isinstance(source, str) and is_content(source):
        return "the link" if re.match(r"\s*(https?://|www\.)", source) else "the text"
    name = os.fspath(source) if isinstance(source, (str, os.PathLike)) else getattr(source, "name", None)
    if not isinstance(name, str):
        return "the input"
    return name if name.isprintable() and name else quoted(name, 200)


def in_source(name: str, error: MalformedError) -> MalformedError:
    """A reader's error, with the source's name in front."""
    return MalformedError(f"{name}{', ' if str(error).startswith(('line ', 'board ')) else ': '}{error}")


@contextmanager
def _stream(source: Source) -> Iterator[IO[Any]]:
    if isinstance(source, str) and source == "-":
        yield getattr(sys.stdin, "buffer", sys.stdin)
    elif isinstance(source, bytes):
        yield io.BytesIO(source)
    elif isinstance(source, str) and is_content(source):
        yield io.StringIO(source, newline="")
    elif isinstance(source, (str, os.PathLike)):
        with _attempt(open, source, "rb") as file:
            yield file
    elif hasattr(source, "read"):
        yield source
    else:
        raise BridgeError(f"{quoted(source)} is not a path, a link, text or an open file")


def is_content(text: str) -> bool:
    """Whether `text` is boards rather than the name of a file, which may be missing."""
    looks_like_boards = re.search(r'[\n\r\0|♠]|"\s*[\]:]|^\s*(https?://|www\.|[NESWnesw]:[^\\/])|[?&]\w+=', text)
    return bool(looks_like_boards or text.count(".") >= 9) and not os.path.exists(text)  # noqa: PTH110
