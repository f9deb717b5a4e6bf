"""Which format the content is in."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

from . import signs
from .deal_lists import read_deal_list
from .decoding import Lines, Text
from .diagrams import DIAGRAMS, read_diagrams, shows_diagrams
from .limits import LONGEST_LINE
from .lin.reader import read_lin
from .machines.dlm import read_dlm
from .machines.fixed_size import machine_reader
from .pbn.reader import read_pbn
from .rbn import read_rbn
from .records.drafts import Draft
from .rows.columns import field_of, headings_of, separator_of
from .rows.csv_files import read_csv
from .rows.json_files import read_json
from .sources import Input

# In the order that settles a tie.
_READERS: dict[str, Callable[[Lines], Iterator[Draft]]] = {
    signs.PBN: read_pbn,
    signs.RBN: read_rbn,
    signs.DLM: read_dlm,
    signs.JSON: read_json,
    signs.CSV: read_csv,
    signs.LIN: read_lin,
    signs.DEAL_LIST: read_deal_list,
}
_MOST_SIGNS, _MOST_LINES = 50, 500  # looked at, from the first sign on
_VOTES_FOR_A_DEAL = 10  # where any other sign has one
# These are text, and may show a deal, but only through markup that would garble it.
_DOCUMENTS = {"%PDF": "a PDF document", r"\{\\rtf": "a rich-text document", r"<\?xml": "XML that is not USEBIO"}
_ACCESS_DATABASE = re.compile(rb".{4}Standard (?:Jet|ACE) DB", re.S)
_EXPECTED = (
    "expected PBN, LIN, DUP, BRI, DGE, DLM, GIB, RBN, CSV, JSON, USEBIO, a page of BBO or the ACBL, handviewer links, "
    "diagrams or one deal a line"
)


def drafts_of(source: Input, encoding: str | None) -> tuple[str, Iterator[Draft]]:
    """The format's name and its records."""
    if _ACCESS_DATABASE.match(source.head):
        found = "an Access database, such as a Bridgemate .bws file"
        raise MalformedError(f"no boards: found {found}; export USEBIO or PBN from the scoring program instead")
    if machine := machine_reader(source.head):
        return machine[0], machine[1](source.stream)
    text = Text(source, encoding)
    if markup := _markup_reader(source.head):
        return markup[0], _with_asides(markup[1](text.whole()), text)
    lines, seen = text.lines(), list[tuple[int, str]]()
    votes = _votes(lines, seen)
    first = next((line.strip() for _, line in seen if line.strip()), "")
    document = next((kind for start, kind in _DOCUMENTS.items() if re.match(start, first, re.I)), None)
    format = max(_READERS, key=votes.__getitem__)
    is_unsettled = format == signs.DEAL_LIST or votes[format] <= 1
    if is_unsettled and not (document or text.binary) and shows_diagrams(seen):
        return DIAGRAMS, _with_asides(read_diagrams(chain(seen, lines)), text)
    if document or votes[format] < (_VOTES_FOR_A_DEAL if text.binary else 1):
        found = document or _described(text, source.head, first)
        raise MalformedError(f"no boards: found {found}; {_EXPECTED}" if found else "no boards: it is empty")
    return format, _with_asides(_READERS[format](chain(seen, lines)), text)


def _markup_reader(head: bytes) -> tuple[str, Callable[[str], Iterator[Draft]]] | None:
    """The name and reader of a format that is read whole. Each is slow to load, so it waits until it is needed."""
    start = head.replace(b"\0", b"").decode("ascii", "ignore").lstrip().lower()  # whatever the encoding
    if re.match(r"(?s)(?=<|.{0,300}<\?xml).*?<usebio[\s>]", start):
        from .results.usebio import read_usebio

        return "USEBIO", read_usebio
    if re.match(r'(?s)[^{<]{0,300}\{.*?"(?:hand_records|board_results|pair_summaries|acbl_board_top)"\s*:', start):
        from .results.acbl import read_acbl

        return "an ACBL club's results", read_acbl
    is_archive = re.match(r"(?s)(?:from|mime-version):.{0,2000}?multipart/related", start)
    if is_archive or re.match(r"(?s)(?=<).*?<(?:!doctype html|html|table|tr|a|iframe|result-details)[\s>]", start):
        from .results.pages import read_archive, read_page

        return "a web page", read_archive if is_archive else read_page
    return None


def _votes(lines: Lines, seen: list[tuple[int, str]]) -> Counter[str]:
    """Each of the first lines votes, so that no stray one decides. Those that are taken go into `seen`."""
    votes, size, voters, last_line, separator, in_comment = Counter[str](), 0, 0, 0, "", False
    for number, line in lines:
        seen.append((number, line))
        text, size = line.strip(), size + len(line) + 10
        if (sign := signs.sign_of(text)) and not (in_comment and sign.format not in (signs.PBN, signs.JSON)):
            separator = separator_of(text) if sign.format == signs.CSV else separator
            is_row = sign.format == signs.DEAL_LIST and separator and separator in line
            is_item = sign.format == signs.DEAL_LIST and votes[signs.JSON] and text.startswith('"')
            format = signs.CSV if is_row else signs.JSON if is_item else sign.format
            votes[format] += _VOTES_FOR_A_DEAL if sign.has_deal else 1
            voters, last_line = voters + 1, last_line or number + _MOST_LINES
        in_comment = (in_comment or text.startswith("{")) and "}" not in text
        if size > LONGEST_LINE or voters == _MOST_SIGNS or number == last_line:
            break
    return votes


def _described(text: Text, head: bytes, first_line: str) -> str:
    is_wide = (text.encoding or "").lower().startswith(("utf-16", "utf-32"))
    if text.binary or (b"\0" in head and not is_wide):
        return "binary data" + f" ({text.binary})" * (text.binary not in ("", "application/octet-stream"))
    if {"board", "contract"} & set(map(field_of, headings_of(first_line))) and separator_of(first_line) in first_line:
        return "a table with no column headed deal"
    read_as = f" when read as {text.encoding}, which --encoding can correct"
    return first_line and f"text that starts {quoted(first_line, 20 if is_wide else 60)}" + read_as * is_wide


def _with_asides(drafts: Iterator[Draft], text: Text) -> Iterator[Draft]:
    """The records, and between them what came of decoding the text."""
    for draft in chain(drafts, [None]):
        if text.notices or text.faults:
            yield Draft(0, faults=text.faults, notices=text.notices, is_record=False)
            text.faults, text.notices = [], []
        if draft is not None:
            yield draft
