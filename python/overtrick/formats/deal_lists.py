"""Files with a board a line: deals, GIB's library format, and handviewer links."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from overtrick.model import Board
from overtrick.model.errors import quoted

from .decoding import Lines
from .lin.links import LINK, read_link
from .records.drafts import Draft, board_number

_HAND = r"(?:[-\w]*\.){3}[-\w]*"
_SHOWS_DEAL = re.compile(
    r"\.[-AKQJTX\d]{0,14}\.[-AKQJTX\d]{0,14}\.[-AKQJTX\d]{0,14}[\s,;|/].{0,60}?[2-9]\.[-AKQJT\d]{0,14}\."
    r"|^\W{0,3}[NESW]:\s*[-.♠♤SAKQJT\d]+(?![\w:])"
    r"|(?:[S♠♤][-AKQJT\d\s.]{0,30}[H♥♡][-AKQJT\d\s.]{0,30}[D♦♢][-AKQJT\d\s.]{0,30}[C♣♧][-AKQJT\d\s,;|/]{1,30}){2}"
    r"|^\W{0,3}(?:[-AKQJT\d]{1,14}[\s,;|/]{1,9}){11}",
    re.I,
)
_LABEL = re.compile(
    r"(?:(?:board|deal)\s*#?\s*([0-9]+)[.:)]?|([0-9]+)[.:)]?(?=[\s,;\"]+[NESW]:|(?<=[.:)])\s))[\s,;]+", re.I
)
_GIB = re.compile(rf"((?:{_HAND}\s+){{3}}{_HAND})\s*:\s*([-0-9A-D]{{20}})", re.I)
_DEALER = re.compile(rf"n ({_HAND}) e ({_HAND}) s ({_HAND}) w ({_HAND})", re.I)  # the dealer program's one-line form
_REMARK = re.compile(r"[#%;]|//|(Generated|Produced) \d+ hands|Initial random seed|Time needed", re.I)
_PADDING = "\"' \t\xa0,;“”"


def is_deal_line(line: str) -> bool:
    return not _REMARK.match(line) and bool(LINK.search(line) or _SHOWS_DEAL.search(line[:300]))


def read_deal_list(lines: Lines) -> Iterator[Draft]:
    """Text above the first deal is a title. Below it, a line that is neither a deal nor a remark is a fault."""
    started = False
    for number, line in lines:
        text = line.strip(_PADDING)
        if not text or _REMARK.match(line.lstrip()):
            continue
        if link := LINK.search(text):
            yield from read_link(number, text[link.end() :])
        elif _SHOWS_DEAL.search(text[:300]):
            yield _draft(number, text.partition("#")[0] if " #" in text[8:] else text)
        elif started:
            yield Draft(number, faults=[(number, f"{quoted(text)} is not a deal")])
        else:
            continue
        started = True


def _draft(number: int, text: str) -> Draft:
    draft = Draft(number)
    if label := _LABEL.match(text):
        draft.number, text = board_number(label[1] or label[2]), text[label.end() :]
    draft.deal = text = text.strip(_PADDING)
    if gib := _GIB.fullmatch(text):
        draft.deal = "W:" + gib[1]
        if "-" not in gib[2]:
            draft.tags["DoubleDummyTricks"] = _declarers_tricks(gib[2])
    elif dealer := _DEALER.fullmatch(text):
        draft.deal = "N:" + " ".join(dealer.groups())
    return draft


def _declarers_tricks(digits: str) -> str:
    """GIB's table, which counts North-South's tricks for declarers E N W S, as PBN has it."""
    counts = [int(digit, 16) for digit in digits]
    return "".join(f"{count if seat % 2 else 13 - count:x}" for seat in (1, 3, 0, 2) for count in counts[seat::4])


def write_deal_list(boards: Iterable[Board]) -> Iterator[str]:
    return (f"{board.deal}\n" for board in boards if board.deal)
