"""An auction as players write it: every call in turn, or one side's with dashes and the opponents' in brackets."""

from __future__ import annotations

import re
from typing import NamedTuple

from .calls import DOUBLE, PASS, REDOUBLE, Call
from .errors import MalformedError, quoted

ALL_PASS = "AP"
LONGEST_TEXT = 20_000  # the longest auction has 319 calls

_DASHES = "-‐‑–—−:"
_PHRASES = (
    (r"\b(?:all\s*pass(?:ed|es)?|passed\s+out|end)\b", ALL_PASS),
    (r"\b([1-7])\s*no[-\s]*trumps?\b", r"\1NT"),
    (r"\bno\s+bid\b", PASS),
    (r"\b([1-7])\s*([cdhs])(?:lub|iamond|eart|pade)s?\b", r"\1\2"),
    (r"\b([1-7])[\s!]+(?=[♣♧♦♢♥♡♠♤]|(?:NT|[CDHSN])\b)", r"\1"),
)
_WORD = re.compile(rf"[(\[]|[)\]]|[^{_DASHES}\s,;.?!*()\[\]]+")


class WrittenCalls(NamedTuple):
    calls: list[str]  # the last may be ALL_PASS
    leaves_out_pass: bool = False  # it is one side's, and the opponent's pass after its last call goes unsaid
    theirs_first: bool = False  # the first call is in brackets


def read_calls(text: str) -> WrittenCalls:
    if len(text) > LONGEST_TEXT:
        raise MalformedError(f"{quoted(text)} is too long for an auction")
    for phrase, spelling in _PHRASES:
        text = re.sub(phrase, spelling, text, flags=re.IGNORECASE)
    written, in_brackets = list[tuple[str, bool]](), False
    for word in _WORD.findall(text):
        if word in "([)]":
            in_brackets = word in "(["
        else:
            written.append((ALL_PASS if word.upper() == ALL_PASS else Call(word), in_brackets))
    if not _is_one_sides(written, any(dash in text for dash in _DASHES)):
        return WrittenCalls([call for call, _ in written])
    calls, theirs_first = list[str](), written[0][1]
    for call, theirs in written:
        if (len(calls) % 2 == 0) != (theirs == theirs_first) and (theirs or call not in (PASS, ALL_PASS)):
            calls.append(PASS)
        calls.append(call)
    unsaid = not written[-1][1] and calls[-1] not in (PASS, ALL_PASS)
    if unsaid and text.rstrip()[-1] in _DASHES + "?":  # the same side is asked for its next call
        return WrittenCalls([*calls, PASS], False, theirs_first)
    return WrittenCalls(calls, unsaid, theirs_first)


def _is_one_sides(written: list[tuple[str, bool]], has_dashes: bool) -> bool:
    """Whoever writes a pass writes them all, unless he brackets it. And nobody doubles his own side."""
    ours = [call for call, theirs in written if not theirs]
    if len(ours) == len(written):
        return has_dashes and bool(ours) and not {PASS, ALL_PASS, DOUBLE, REDOUBLE} & set(ours)
    while ours and ours[-1] in (PASS, ALL_PASS):
        ours.pop()
    return PASS not in ours
