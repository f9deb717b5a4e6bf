"""PBN's export format: the order of the tags, and the layout of sections and comments."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from overtrick.model import BridgeError, Call, Card, Seat

from .entries import Entry, is_comment, is_table

MANDATORY = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South"),
    *("Dealer", "Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)
HEADER, COMMENTS, TRAILER = "%", "{", "}"  # keys for the text round a game's tags

_WIDEST = 253  # 255 with the line's end
_WRAPPER = textwrap.TextWrapper(_WIDEST, break_long_words=False, break_on_hyphens=False)
_FIRST = [HEADER, *map(str.lower, MANDATORY), COMMENTS]
_SECTIONS = ("auction", "play")
_WORD = re.compile(r"=[0-9]+=|\$[0-9]+|\^\w|[!?]{1,2}|--?|[^\s=$!?,]+")
_GLYPHS = ("!", "?", "!!", "??", "!?", "?!")  # $1 to $6 for a call, and $7 to $12 for a card


def rank(key: str) -> tuple[int, int, str]:
    """The mandatory tags, the other tags by name, the auction and play, and then the tables by name."""
    if key in _FIRST:
        return 0, _FIRST.index(key), ""
    if key in _SECTIONS:
        return 2, _SECTIONS.index(key), ""
    return 4 if key == TRAILER else 3 if is_table(key) else 1, 0, key


def wrapped(comment: str) -> str:
    """A comment in braces, without tabs or overlong lines."""
    lines = comment.replace("\t", " ").split("\n")
    return "\n".join(line if len(line) <= _WIDEST else _WRAPPER.fill(line) for line in lines)


def tidied(entry: Entry) -> Entry:
    """The entry with its comments wrapped and, if it is a sound auction or play, four actions to a line."""
    copy = Entry(entry.line, entry.name, entry.value)
    copy.body = [wrapped(piece) if piece[0] == "{" else piece.replace("\t", " ") for piece in entry.body if piece]
    if entry.key in _SECTIONS:
        try:
            copy.value, copy.body = _in_rows(entry.key == "auction", Seat(entry.value), copy.body)
            copy.name = entry.key.capitalize()
        except BridgeError:
            pass  # damaged text stays as it was written
    return copy


def _in_rows(calling: bool, seat: Seat, pieces: Sequence[str]) -> tuple[str, list[str]]:
    text, actions, waiting = "", 0, ""
    for piece in pieces:
        for word in [piece] if is_comment(piece) else _with_marks_in_order(_WORD.findall(piece), calling):
            starts_row = piece[0] == "%"
            if word[0] == "^" and word.upper() != "^S":  # it belongs to the call or card that follows
                waiting += word + " "
                continue
            if calling and word[0] == "-" and not actions:  # a seat before the dealer's
                seat = seat.left
                continue
            if not is_comment(piece) and word[0] not in "=$":
                word, starts_row = waiting + _action(word, calling), actions % 4 == 0 or word == "*"
                actions, waiting = actions + 1, ""
            width = len(text) - text.rfind("\n") + len(word.partition("\n")[0])
            text += ("\n" if starts_row or width > _WIDEST else " ") * (text[-1:] not in ("", "\n")) + word
    return str(seat), [text]


def _with_marks_in_order(words: list[str], calling: bool) -> Iterator[str]:
    """After a call or card come its note's number, and then its glyphs as numbers that rise."""
    coded = (f"${_GLYPHS.index(word) + (1 if calling else 7)}" if word in _GLYPHS else word for word in words)
    for _, run in groupby(coded, lambda word: word[0] in "=$"):
        yield from sorted(run, key=lambda mark: (mark[0] == "$", len(mark), mark) if mark[0] in "=$" else ())


def _action(word: str, calling: bool) -> str:
    if word[0] in "-^" or word in ("*", "+") or (calling and word.upper() == "AP"):
        return word[0] if word[0] == "-" else word.upper()
    return ("Pass" if (call := Call(word)) == "P" else call) if calling else Card(word)
