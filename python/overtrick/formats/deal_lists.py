"""Files with a board a line: deals, GIB's library format, and handviewer links."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from overtrick.model import Board
from overtrick.model.errors import quoted

from .decoding import Lines
from .lin.links import read_link
from .records.drafts import Draft, board_number
from .signs import DEAL_LIST, HAND, LINK, REMARK, shows_deal, sign_of
from .unread import Unread

_HAND = r"(?:[-\w]*\.){3}[-\w]*"
_LABEL = re.compile(
    r"(?:(?:board|deal)\s*#?\s*([0-9]+)[.:)]?|([0-9]+)[.:)]?(?=[\s,;\"]+[NESW]:|(?<=[.:)])\s))[\s,;]+", re.I
)
_GIB = re.compile(rf"((?:{_HAND}\s+){{3}}{_HAND})\s*:\s*([-0-9A-D]{{20}})", re.I)
_DEALER = re.compile(rf"n ({_HAND}) e ({_HAND}) s ({_HAND}) w ({_HAND})(?!\S)", re.I)  # that program's one-line form
_DEAL_AND_MORE = re.compile(rf"((?:[NESW]:\s*)?(?:{_HAND}[\s,;|/]+){{3}}{_HAND})[\"'\s,;|:]+(\S.*)", re.I)
_CELLS_BEFORE = re.compile(r"([^:]{1,200})[,;\t|][\s\"]*[NESW]:")
_PADDING = "\"' \t\xa0,;“”"


def read_deal_list(lines: Lines) -> Iterator[Draft]:
    """Text above the first deal is a title. Below it, a line that is neither a deal nor a remark is a fault."""
    unread, started, told = Unread(DEAL_LIST), False, False
    for number, line in lines:
        text = line.strip(_PADDING)
        if not text or REMARK.match(line.lstrip()):
            continue
        text = text.partition("#")[0] if " #" in text[8:] and "?" not in text else text
        link = LINK.search(text) if "/" in text or "?" in text or "www." in text.lower() else None
        query = text[link.end() :] if link else ""
        if _in_another_format(text) or not (started or query or (link and not link.start()) or shows_deal(text)):
            unread.add(number, text)
            continue
        yield from unread.drafts()
        started = True
        if link and (query or not shows_deal(text)):
            yield from read_link(number, query)
        elif shows_deal(text):
            draft, more = _draft(number, text)
            if more and (not told or HAND.search(more)):
                yield Draft.aside(number, f"what follows a deal on its line, such as {quoted(more, 30)}, is not read")
            told = told or bool(more)
            yield draft
        else:
            yield Draft(number, faults=[(number, f"{quoted(text)} is not a deal")])
    yield from unread.drafts()


def _in_another_format(text: str) -> bool:
    sign = sign_of(text) if text[:1] in "[{" or text[2:3] == "|" else None
    return sign is not None and sign.format != DEAL_LIST


def _draft(number: int, text: str) -> tuple[Draft, str]:
    """The line's record, and the text after its deal, where data sets put their figures."""
    draft, more = Draft(number), ""
    if label := _LABEL.match(text):
        draft.number, text = board_number(label[1] or label[2]), text[label.end() :]
    draft.deal = text = text.strip(_PADDING)
    if gib := _GIB.fullmatch(text):
        draft.deal = "W:" + gib[1]
        if "-" not in gib[2]:
            draft.tags["DoubleDummyTricks"] = _declarers_tricks(gib[2])
    elif dealer := _DEALER.match(text):
        draft.deal, more = "N:" + " ".join(dealer.groups()), text[dealer.end() :].strip()
    elif (longer := _DEAL_AND_MORE.fullmatch(text)) and (text[1] == ":" or text[longer.end(1) :].lstrip()[0] != ":"):
        draft.deal, more = longer.groups()  # but not a damaged line of GIB's, whose hands start with West's
    elif before := _CELLS_BEFORE.match(text):
        draft.deal = ""
        draft.fault("deal", f"{quoted(before[1])} stands before the deal; add a header row that names the columns")
    return draft, more


def _declarers_tricks(digits: str) -> str:
    """GIB's table, which counts North-South's tricks for declarers E N W S, as PBN has it."""
    counts = [int(digit, 16) for digit in digits]
    return "".join(f"{count if seat % 2 else 13 - count:x}" for seat in (1, 3, 0, 2) for count in counts[seat::4])


def write_deal_list(boards: Iterable[Board]) -> Iterator[str]:
    """Lines are numbered from the first board whose number is not its place."""
    numbered = False
    for place, board in enumerate(boards, 1):
        numbered = numbered or board.number != place
        yield f"{board.number}. " * numbered + f"{board.deal}\n"
