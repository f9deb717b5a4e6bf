"""Text that a reader has no use for, which is never passed over without a word."""

from __future__ import annotations

from overtrick.model.errors import quoted

from .records.drafts import Draft
from .signs import HAND, REMARK, sign_of

_LONGEST_TITLE = 5  # lines


def format_of_boards(line: str) -> str:
    """The format in which a line holds a deal, or an empty text."""
    sign = sign_of(line.strip())
    return sign.format if sign and sign.has_deal else ""


class Unread:
    """Gathers each run of such lines into one fault. Remarks need none, nor does a short title above the boards."""

    def __init__(self, format: str) -> None:
        self._format, self._above_boards = format, True
        self._clear()

    def _clear(self) -> None:
        self._first, self._last, self._count = (0, ""), 0, 0
        self._other_format, self._has_cards = "", False

    def add(self, number: int, line: str) -> None:
        text = line.strip(" \t\xa0,;")
        if not text or REMARK.match(line.lstrip()):
            return
        self._first = self._first if self._count else (number, text)
        self._count, self._last = self._count + (number != self._last), number
        self._other_format = self._other_format or format_of_boards(text)
        self._has_cards = self._has_cards or bool(self._other_format or HAND.search(text))

    def end(self) -> list[tuple[int, str]]:
        """The run's line and cause, if it is a fault. Call this at each line that is read, and at the end."""
        above_boards, self._above_boards = self._above_boards, False
        if not self._count:
            return []
        (first, text), last, other = self._first, self._last, self._other_format
        is_title = above_boards and self._count <= _LONGEST_TITLE and not self._has_cards
        self._clear()
        what = quoted(text, 40) if first == last else f"the text from {quoted(text, 40)} to line {last}"
        if other and other != self._format:
            return [(first, f"{what} is not read: it looks like {other}, and the file is read as {self._format}")]
        return [] if is_title else [(first, f"{what} is not read: it is not {self._format}")]

    def drafts(self) -> list[Draft]:
        """`end`, for a reader to give out between its records."""
        return [Draft.aside(*fault) for fault in self.end()]
