"""A board's auction, notes and comments, as a report shows them."""

from __future__ import annotations

import re
from typing import NamedTuple

from overtrick.analysis.variations import for_readers
from overtrick.formats.decoding import printable
from overtrick.model import Auction, Board
from overtrick.model.wording import with_suits
from overtrick.scoring.points import outcome

_STYLE_MARK = re.compile("</?[biu]>")  # BridgeComposer's bold, italics and underlining


class Commentary(NamedTuple):
    auction: Auction | None = None
    noted: tuple[int, ...] = ()  # the calls that have a numbered note
    paragraphs: tuple[str, ...] = ()

    @classmethod
    def of(cls, board: Board, auctions: bool, comments: bool) -> Commentary:
        notes = {at: note for at, note in sorted(board.notes.items()) if note and auctions}
        texts = [_result(board)] * auctions + [f"({number}) {note}" for number, note in enumerate(notes.values(), 1)]
        texts += [for_readers(text).replace("\n", " ") for _, text in board.comments if comments]
        lines = (line for text in texts for line in _STYLE_MARK.sub("", with_suits(text)).split("\n"))
        paragraphs = filter(None, (" ".join(printable(line).split()) for line in lines))
        return cls(board.auction if auctions else None, tuple(notes), tuple(paragraphs))

    def rounds(self) -> list[list[tuple[str, str]]]:
        """The calls in rows that begin with West, each with its note's number."""
        if not self.auction:
            return []
        numbers = {at: str(number) for number, at in enumerate(self.noted, 1)}
        calls = [("", "")] * self.auction.dealer.left.number
        calls += [(call.symbol, numbers.get(at, "")) for at, call in enumerate(self.auction)]
        return [calls[start : start + 4] for start in range(0, len(calls), 4)]


def _result(board: Board) -> str:
    if board.contract is None:
        return ""
    result = "" if board.tricks is None else outcome(board.contract, board.tricks)
    by = f" by {board.declarer.full_name}" if board.declarer else ""
    parts = ["Passed out" if board.contract.passed_out else board.contract.symbol + result + by]
    parts += [f"lead {card.symbol}" for card in board.play[:1]]
    return f"{board.room} room: " * bool(board.room) + ", ".join(parts)
