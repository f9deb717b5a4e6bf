"""A board's auction, notes and comments, set beside or under its diagram."""

from __future__ import annotations

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from overtrick.formats.decoding import printable
from overtrick.model import Auction, Board, Seat, Strain
from overtrick.scoring.points import outcome

from .layouts import Area
from .marks import FAINT, PALE, Box, Text

_SUIT_MARK = re.compile(r"[!@\\]([SHDC])(?![a-z]{2})|[!@]([shdc])(?![a-z]{2})")
_STYLE_MARK = re.compile("</?[biu]>")  # BridgeComposer's bold, italics and underlining
_SIZES = (7.0, 6.5, 6.0, 5.5, 5.0, 4.5)  # the largest that holds everything is used
_PADDING, _LEADING = 5, 1.25
_CALL_WIDTH, _LETTER_WIDTH = 3.1, 0.52  # of the type's size
_LEAST_LETTERS = 24  # on a line beside the auction


class Commentary(NamedTuple):
    auction: Auction | None = None
    noted: tuple[int, ...] = ()  # the calls that have a numbered note
    paragraphs: tuple[str, ...] = ()

    @classmethod
    def of(cls, board: Board, auctions: bool, comments: bool) -> Commentary:
        notes = {at: note for at, note in sorted(board.notes.items()) if note and auctions}
        texts = [_result(board)] * auctions + [f"({number}) {note}" for number, note in enumerate(notes.values(), 1)]
        texts += [text.replace("\n", " ") for _, text in board.comments if comments]
        lines = (line for text in texts for line in _STYLE_MARK.sub("", with_suits(text)).split("\n"))
        paragraphs = filter(None, (" ".join(printable(line).split()) for line in lines))
        return cls(board.auction if auctions else None, tuple(notes), tuple(paragraphs))


def with_suits(text: str) -> str:
    """Programs write a suit as `!S`, `@S` or `\\S`, and a line break as `\\n`."""
    return _SUIT_MARK.sub(lambda mark: Strain(mark[1] or mark[2]).symbol, text).replace("\\n", "\n").strip()


def _result(board: Board) -> str:
    if board.contract is None:
        return ""
    result = "" if board.tricks is None else outcome(board.contract, board.tricks)
    by = f" by {board.declarer.full_name}" if board.declarer else ""
    parts = ["Passed out" if board.contract.passed_out else board.contract.symbol + result + by]
    parts += [f"lead {card.symbol}" for card in board.play[:1]]
    return f"{board.room} room: " * bool(board.room) + ", ".join(parts)


def set_out(commentary: Commentary, area: Area) -> tuple[list[Text | Box], bool]:
    """The marks, and whether they hold it all. If not, they end with an ellipsis."""
    bottom = area.y + area.height - _PADDING / 2
    for size in _SIZES:
        marks = list(_marks(commentary, area, size))
        if all(mark.y <= bottom for mark in marks):
            return marks, True
    shown = [mark for mark in marks if mark.y <= bottom - size * _LEADING]
    return [*shown, Text(area.x + area.width - _PADDING, bottom, "…", size, 1)], False


def _marks(commentary: Commentary, area: Area, size: float) -> Iterator[Text | Box]:
    """The text runs beside the auction where there is room, and on under it."""
    left, top, step = area.x + _PADDING, area.y + _PADDING / 2, size * _LEADING
    calls = list(_auction(commentary, left, top, size))
    yield from calls
    row, auction_rows = 0.0, round((max(mark.y for mark in calls) - top) / step + 0.5) if calls else 0
    across = int((area.width - 2 * _PADDING) / (_LETTER_WIDTH * size))
    indent = int(4 * _CALL_WIDTH / _LETTER_WIDTH) + 2
    if across - indent < _LEAST_LETTERS:
        row = auction_rows + 0.4 * bool(calls)
    for paragraph in commentary.paragraphs:
        while paragraph and top + row * step < area.y + area.height:
            taken = indent * (row < auction_rows)
            line, row = _first_line(paragraph, across - taken), row + 1
            yield Text(left + taken * _LETTER_WIDTH * size, top + (row - 0.25) * step, line, size)
            paragraph = paragraph[len(line) :].lstrip()
        if paragraph:
            yield Text(left, area.y + area.height + step, paragraph, size)  # off the record, to show that it overflows
            return


def _first_line(text: str, letters: int) -> str:
    """Capitals and the characters of East Asia are wider than the usual letter."""
    sample = text[:letters]
    wider = sum(0.95 if unicodedata.east_asian_width(sign) == "W" else 0.3 * sign.isupper() for sign in sample)
    return textwrap.wrap(text[: 2 * letters], max(int(letters * len(sample) / (len(sample) + wider)), 1))[0]


def _auction(commentary: Commentary, left: float, top: float, size: float) -> Iterator[Text | Box]:
    if not (auction := commentary.auction):
        return
    width, step = _CALL_WIDTH * size, size * _LEADING
    yield Box(left - 1, top, 4 * width, step, PALE)
    for column in range(4):
        yield Text(left + column * width, top + 0.75 * step, Seat.WEST.after(column), size, colour=FAINT)
    for at, call in enumerate(auction):
        row, column = divmod(at + auction.dealer.left.number, 4)
        x, y = left + column * width, top + (row + 1.8) * step
        yield Text(x, y, call.symbol, size)
        if at in commentary.noted:
            after = x + size * (2.3 if call == "P" else 0.66 * len(call.symbol) + 0.1)
            yield Text(after, y - 0.3 * size, str(commentary.noted.index(at) + 1), 0.65 * size, colour=FAINT)
