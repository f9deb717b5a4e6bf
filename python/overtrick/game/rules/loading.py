"""Deals that the player types, pastes or uploads. What is given is always the content, and never a path."""

from __future__ import annotations

import base64
import io
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from overtrick.formats.reading import boards_with_faults
from overtrick.model import Board, BridgeError, Deal, Hand, MalformedError, Seat, Vulnerability
from overtrick.model.errors import quoted
from overtrick.model.values import whole_number
from overtrick.model.wording import counted

from .record import Waiting

MOST_BOARDS = 1000
MOST_BYTES = 8 << 20
_MOST_FAULTS = 3
_NAMELESS = "the text"


class Upload(NamedTuple):
    """Boards as a file's bytes in base64, as text, and as hands typed seat by seat, in that order."""

    text: str | None = None
    base64: str | None = None
    hands: Mapping[str, str] | None = None
    name: str = ""
    encoding: str = ""
    dealer: str = ""  # for boards that name none
    vulnerable: str = ""
    start: int = 1

    def read(self, strict: bool = False) -> tuple[tuple[Waiting, ...], tuple[str, ...]]:
        """The whole deals, each once, and messages about what was wrong with the rest."""
        try:
            return self._read(strict)
        except MalformedError as error:  # whoever has typed one line need not be told which it was
            one_line = "\n" not in (self.text or "").strip()
            raise MalformedError(str(error).removeprefix(f"{_NAMELESS}, line 1: " * one_line)) from error.__cause__

    def _read(self, strict: bool) -> tuple[tuple[Waiting, ...], tuple[str, ...]]:
        seat = Seat(self.dealer) if self.dealer else None
        marks = Vulnerability(self.vulnerable) if self.vulnerable else None
        found: dict[Deal, Waiting] = {}
        faults: list[str] = []
        short = 0
        for board in self._boards(faults, strict):
            if board.deal and board.deal.size == 13:  # a match has each deal at two tables
                waiting = Waiting(board.deal, board.number, board.dealer or seat, board.vulnerable or marks)
                found.setdefault(board.deal, waiting)
            else:
                short += 1
            if len(found) > MOST_BOARDS:
                raise BridgeError(f"there are more than {MOST_BOARDS:,} deals, which is the limit")
        if not found:
            raise MalformedError(faults[0] if faults else "there is no deal with thirteen cards in each hand")
        first = whole_number(self.start, "the deal to start from", 1, len(found))
        more = [f"… and {counted(len(faults) - _MOST_FAULTS, 'more fault')}."] * (len(faults) > _MOST_FAULTS)
        more += [f"Left out: {counted(short, 'record')} without thirteen cards in each hand."] * bool(short)
        return tuple(found.values())[first - 1 :], (*faults[:_MOST_FAULTS], *more)

    def _boards(self, faults: list[str], strict: bool) -> Iterator[Board]:
        if (self.base64, self.text, self.hands) == (None, None, None):
            raise MalformedError("the deals must be given as text, base64 or hands")
        if 3 * len(self.base64 or "") + 4 * len(self.text or "") > 4 * MOST_BYTES + 8:
            raise BridgeError(f"the deals take more than {MOST_BYTES >> 20} MB, which is the limit")
        name = self.name[:200] or _NAMELESS
        if self.base64 is not None:
            try:
                file = io.BytesIO(base64.b64decode(self.base64, validate=True))
            except ValueError:
                raise MalformedError("the file's bytes are not in base64") from None
            file.name, name = name, _NAMELESS
            yield from boards_with_faults(file, faults.append, strict, self.encoding or None)
        if self.text:
            text = io.StringIO(self.text, "")
            text.name = name
            yield from boards_with_faults(text, faults.append, strict, None)
        if self.hands is not None:
            yield Board(_typed(self.hands))


def _typed(hands: Mapping[str, str]) -> Deal:
    """One hand may be left blank, for the rest of the pack."""
    return Deal({Seat(seat): _typed_hand(Seat(seat), text.strip()) for seat, text in hands.items() if text.strip(" -")})


def _typed_hand(seat: Seat, text: str) -> str:
    """It stays text, as an `x` in it depends on the other hands."""
    try:
        if (size := len(Hand(text))) != 13:
            raise MalformedError(f"it has {counted(size, 'card')}, and needs 13")
    except BridgeError as error:
        raise MalformedError(f"{seat.full_name}'s hand, {quoted(text)}: {error}") from None
    return text
