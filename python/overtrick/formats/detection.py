"""Which format the content is in."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import chain

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

from .deal_lists import is_deal_line, read_deal_list
from .decoding import Lines, lines_of, wide_encoding
from .limits import LONGEST_LINE
from .lin.reader import read_lin
from .machines.dlm import read_dlm
from .machines.fixed_size import machine_reader
from .pbn.reader import read_pbn
from .rbn import read_rbn
from .records.drafts import Draft
from .rows.fields import is_csv_header, read_csv, read_json_lines
from .sources import Input

Reader = Callable[[Lines], Iterator[Draft]]

_LIN_KEY = r"(?:qx|md|pn|vg|rs|st|sv|ah|mb|pg|nt)\|"
# The first line that shows one of these signs decides.
_SIGNS: tuple[tuple[str, Reader, Callable[[str], object]], ...] = (
    ("PBN", read_pbn, re.compile(r'%\s*PBN\b|\[\s*\w+\s*["“„].*\]', re.I).match),
    ("RBN", read_rbn, re.compile(r"%\s*RBN\b|H [NESW][:;]", re.I).match),
    ("DLM", read_dlm, re.compile(r"\[Document\]|Board \d+\s*=\s*[a-p]{26}", re.I).match),
    ("JSON lines", read_json_lines, re.compile(r'\{\s*"\w+"\s*:').match),
    ("CSV", read_csv, is_csv_header),
    ("LIN", read_lin, re.compile(rf"(?:[a-z]{{2}}\|(?:.*\|\s*)?)?{_LIN_KEY}", re.I).match),
    ("a list of deals", read_deal_list, is_deal_line),
)
_OTHER_FILES = {
    b"%PDF": "a PDF document",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"\x1f\x8b": "a gzip archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "a rich-text document",
    b"<!doctype html": "a web page",
    b"<html": "a web page",
}
_EXPECTED = "expected PBN, LIN, DUP, BRI, DGE, DLM, GIB, RBN, CSV, JSON lines, handviewer links or one deal a line"


def drafts_of(source: Input, encoding: str | None) -> tuple[str, Iterator[Draft]]:
    """The format's name and its records."""
    if machine := machine_reader(source.head):
        return machine[0], machine[1](source.stream)
    start = source.head.lstrip().lower()
    for mark, kind in _OTHER_FILES.items():
        if start.startswith(mark.lower()):
            raise MalformedError(f"no boards: found {kind}; {_EXPECTED}")
    lines, seen, size, in_comment = lines_of(source, encoding), [], 0, False
    for number, line in lines:
        seen.append((number, line))
        text = line.strip()
        for name, reader, shows in _SIGNS[:1] if in_comment else _SIGNS:
            if text and shows(text):
                return name, reader(chain(seen, lines))
        in_comment = (in_comment or text.startswith("{")) and "}" not in text
        size += len(line) + 10
        if size > LONGEST_LINE:
            break
    raise MalformedError(f"no boards: {_describe(source.head, seen)}")


def _describe(head: bytes, lines: list[tuple[int, str]]) -> str:
    if b"\0" in head and not wide_encoding(head):
        return f"found binary data; {_EXPECTED}"
    first = next((line.strip() for _, line in lines if line.strip()), None)
    return "it is empty" if first is None else f"found text that starts {quoted(first)}; {_EXPECTED}"
