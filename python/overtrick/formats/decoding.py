"""Bytes to numbered lines of plain text, whatever the encoding and line ends."""

from __future__ import annotations

import codecs
import io
import re
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, starmap
from typing import NamedTuple

from overtrick.model import BridgeError, MalformedError
from overtrick.model.errors import quoted

from .ledger import ledger
from .limits import LONGEST_DOCUMENT, LONGEST_LINE, LimitError
from .sources import Input

Lines = Iterator[tuple[int, str]]

_BLOCK, _LOOK_AHEAD = 1 << 13, 1 << 20  # bytes
_NOT_ASCII = re.compile(rb"[\x80-\xff]|\0\w\0")  # UTF-16 has zeros round its letters
_DECLARATION = re.compile(
    rb"(?:%\s*content-type:|<\?xml|<meta)[^\n>]{0,200}?(?:charset|encoding)\s*=\W{0,2}([-\w]{1,30})", re.I
)
_UNREADABLE = "\udcff"  # no text holds half a surrogate pair, so this marks bytes that could not be decoded
_COLOUR_CODE = r"\x1b\[[0-9;]{0,20}m"
_UNPRINTABLE = re.compile(
    _COLOUR_CODE + "|[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)
_HOW_TO_NAME = "name the encoding with --encoding"

codecs.register_error("overtrick-mark", lambda error: (_UNREADABLE, error.end))


def printable(text: str) -> str:
    """Text without the control characters that could drive a terminal, and without byte-order marks."""
    return _UNPRINTABLE.sub("", text)


class Rereadable(Iterator[tuple[int, str]]):
    """Lines that a reader can give back, once it finds that a comment or a quote never closes."""

    def __init__(self, lines: Lines) -> None:
        self._lines, self._again = lines, deque[tuple[int, str]]()

    def __iter__(self) -> Lines:
        while self._again:
            yield self._again.popleft()
        for numbered in self._lines:
            yield numbered
            while self._again:
                yield self._again.popleft()

    def __next__(self) -> tuple[int, str]:
        return self._again.popleft() if self._again else next(self._lines)

    def give_back(self, lines: Sequence[tuple[int, str]]) -> None:
        self._again.extendleft(reversed(lines))


class Guess(NamedTuple):
    encoding: str
    binary: str = ""  # the media type of bytes that are not text, of which only the ASCII can be read


def guess(data: bytes, declared: str = "") -> Guess:
    """From the lines that are not ASCII: among the rest, a few names would count for nothing."""
    import chardet

    sample = b"".join(dict.fromkeys(filter(_NOT_ASCII.search, io.BytesIO(data))))
    era = chardet.EncodingEra.ALL if declared else chardet.EncodingEra.MODERN_WEB
    only = [declared, "utf-8"] if declared else None  # an editor that saves as UTF-8 leaves the declaration as it was
    found = chardet.detect(
        sample, encoding_era=era, prefer_superset=True, include_encodings=only, no_match_encoding=declared or "cp1252"
    )
    return Guess(found["encoding"]) if found["encoding"] else Guess("ASCII", str(found["mime_type"]))


def _declared_in(head: bytes) -> str:
    """The 8-bit encoding that a file says it is in. Windows' programs say Latin-1 for their own superset of it."""
    from chardet.registry import lookup_encoding

    found = _DECLARATION.search(head[:_BLOCK])
    name = (lookup_encoding(found[1].decode()) or "") if found else ""
    return "" if name.startswith(("utf", "ascii")) else {"iso8859-1": "cp1252"}.get(name, name)


class Text:
    """A source's lines. `faults` and `notices` gather, each with its line, what was lost and what was guessed."""

    def __init__(self, source: Input, encoding: str | None) -> None:
        self._stream, self._version, self._head = source.stream, source.version, source.head
        given = None if encoding is None else _checked(encoding)
        self.encoding, self.binary = source.encoding or given, ""
        self.faults: list[tuple[int, str]] = []
        self.notices: list[tuple[int, str]] = []
        self._unannounced = False

    def lines(self) -> Lines:
        """Each line without its end."""
        newlines, number, rest = io.IncrementalNewlineDecoder(None, translate=True), 0, ""
        for piece in chain(self._pieces(), [None]):
            text = rest + newlines.decode(piece or "", final=piece is None)
            *whole, rest = text.split("\n")
            if piece and len(text) <= LONGEST_LINE and _is_plain(text):
                yield from enumerate(whole, number + 1)
                number += len(whole)
                continue
            for line in [*whole, rest] if rest and (piece is None or len(rest) > LONGEST_LINE) else whole:
                number += 1
                if len(line) > LONGEST_LINE:
                    raise LimitError(number, "the line", LONGEST_LINE)
                yield number, self._tidied(number, line)

    def whole(self) -> str:
        """For markup, whose lines may be of any length."""
        text = io.StringIO(newline=None)
        for piece in self._pieces():
            if text.tell() + len(piece) > LONGEST_DOCUMENT:
                raise LimitError(1, "the document", LONGEST_DOCUMENT)
            text.write(piece)
        return "\n".join(starmap(self._tidied, enumerate(text.getvalue().split("\n"), 1)))

    def _pieces(self) -> Iterator[str]:
        blocks: Iterator[bytes] = iter(partial(self._stream.read, _BLOCK), b"")
        for block in blocks if self.encoding is None else ():
            if _NOT_ASCII.search(block):
                ahead = block + self._stream.read(_LOOK_AHEAD) + self._stream.readline(_BLOCK)
                self.encoding, self.binary = guess(ahead, declared := _declared_in(self._head))
                self._unannounced = not (declared or self.binary or self.encoding.lower().startswith("utf"))
                blocks = chain([ahead], blocks)
                break
            yield block.decode("ascii")
        try:
            yield from codecs.iterdecode(blocks, self.encoding or "ascii", "overtrick-mark")
        except UnicodeError as error:
            raise MalformedError(f"cannot be read as {self.encoding}: {error}") from None

    def _tidied(self, number: int, line: str) -> str:
        if self._unannounced and not line.isascii():
            self._unannounced = False
            word = next(word for word in re.split('[ "|,;]', line) if not word.isascii())
            taken = f"the text is not Unicode, and is read as {self.encoding}, which gives {quoted(word)}"
            self.notices.append((number, f"{taken}; if that is wrong, {_HOW_TO_NAME}"))
        if not line.isprintable():
            if _UNREADABLE in line:
                self.faults.append((number, f"some bytes cannot be read as {self.encoding}; {_HOW_TO_NAME}"))
                if self._version and not ledger().inputs.get(self._version):
                    ledger().inputs[self._version] = "at line {}, {}".format(*self.faults[-1])
            line = printable(line.replace(_UNREADABLE, "\ufffd"))
        return line


def _is_plain(text: str) -> bool:
    """Most blocks need no tidying, which is quicker to see of a block than of each line."""
    return text.isascii() and text.replace("\n", "").isprintable()


def _checked(encoding: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)
    except (LookupError, TypeError, ValueError):
        raise BridgeError(f"{quoted(encoding)} is not an encoding; expected one such as utf-8 or cp1250") from None
    return encoding
