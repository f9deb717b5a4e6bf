"""What one line shows of the format that it is in."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from .rows.columns import is_header

PBN, RBN, DLM, JSON, CSV, LIN, DEAL_LIST = "PBN", "RBN", "DLM", "JSON lines", "CSV", "LIN", "a list of deals"

LINK = re.compile(r"(?:https?://|www\.|bridgebase\.com/|handviewer\.html)[^\s?]{0,200}(?:\?|(?<=[^?])$)|\[hv=", re.I)
FENCE = re.compile(r"```\w*\s*")  # round text that was pasted from Markdown
REMARK = re.compile(r"[#%;]|//|```|(Generated|Produced) \d+ hands|Initial random seed|Time needed", re.I)
HAND = re.compile(r"(?<![\w.])(?=[-.\d]{0,20}[AKQJT])(?:[-AKQJTX\d]{0,14}\.){3}", re.I)

# A dealing machine's CSV has no header: 16 holdings, the board, and perhaps its dealer and vulnerability, as in N/EW.
MACHINE_ROW = re.compile(
    r'(?:[^,;\t]{0,30}[,;\t]){17}\s?"?[NESW]\s?/|\s*(?:"?[-AKQJT\d]{0,14}"?\s?[,;\t]){16}\s?"?\d{1,4}"?\s*$', re.I
)

_RANKS = r"(?:[-AKQJTX\d\s.]{0,30}| ?void )"
_DEAL = re.compile(
    r"\.[-AKQJTX\d]{0,14}\.[-AKQJTX\d]{0,14}\.[-AKQJTX\d]{0,14}[\s,;|/].{0,60}?[2-9X]\.[-AKQJTX\d]{0,14}\."
    r"|^\W{0,3}[NESW]:\s*[-.♠♤SAKQJTX\d]+(?![\w:])"
    rf"|(?:[S♠♤]{_RANKS}[H♥♡]{_RANKS}[D♦♢]{_RANKS}[C♣♧](?:[-AKQJTX\d\s,;|/]{{1,30}}|void)){{2}}"
    r"|^\W{0,3}(?:(?:[-AKQJTX\d]{1,14}|void)[\s,;|/]{1,9}){11}",
    re.I,
)
_LIN_KEY = r"(?:qx|md|pn|vg|rs|st|sv|ah|mb|pc|pg|nt|at)\|"


class Sign(NamedTuple):
    format: str
    has_deal: bool


def shows_deal(line: str) -> bool:
    return bool(_DEAL.search(line[:300]))


def _starts(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern, re.I).match


def _links_to_deal(line: str) -> bool:
    return bool((link := LINK.search(line)) and re.search(r"\b(lin|[nesw])=", line[link.end() :], re.I))


# The first that a line shows is its sign.
_SIGNS: tuple[tuple[Sign, Callable[[str], object]], ...] = (
    (Sign(PBN, True), _starts(r'\[\s*Deal\s*(["“„]|$)')),
    (Sign(PBN, False), _starts(r'%\s*PBN\b|\[\s*\w+\s*["“„].*\]')),
    (Sign(JSON, True), _starts(r'[\[,\s]*\{\s*"\w[^"]*"\s*:|"deal"\s*:|\[\s*"[^"]*\.')),
    (Sign(JSON, False), _starts(r'"\w[^"]*"\s*:|\[$')),
    (Sign(RBN, True), _starts(r"H [NESW][:;]")),
    (Sign(RBN, False), _starts(r"%\s*RBN\b")),
    (Sign(DLM, True), _starts(r"Board \d+\s*=\s*[a-p]{26}")),
    (Sign(DLM, False), _starts(r"\[Document\]")),
    (Sign(CSV, False), is_header),
    (Sign(CSV, True), MACHINE_ROW.match),
    (Sign(LIN, True), _starts(r"(?:[a-z]{2}\|(?:.*\|\s*)?)?md\|")),
    (Sign(LIN, False), _starts(rf"(?:[a-z]{{2}}\|(?:.*\|\s*)?)?{_LIN_KEY}")),
    (Sign(DEAL_LIST, True), lambda line: not REMARK.match(line) and (shows_deal(line) or _links_to_deal(line))),
    (Sign(DEAL_LIST, False), lambda line: not REMARK.match(line) and LINK.search(line)),
)


def sign_of(line: str) -> Sign | None:
    """For a line without spaces round it."""
    return next((sign for sign, shows in _SIGNS if shows(line)), None) if line else None
