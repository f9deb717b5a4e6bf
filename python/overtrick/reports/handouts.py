"""Handouts: each board with only one or two hands, and on later pages the whole deal with its answer."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence

from overtrick.analysis.boards import marked
from overtrick.formats.atomic import write_whole
from overtrick.formats.joining import is_dealt
from overtrick.formats.losses import Losses
from overtrick.formats.writing import Boards, numbered
from overtrick.model import Board, BridgeError, Play, Seat
from overtrick.model.board import contract_text
from overtrick.model.errors import quoted
from overtrick.model.plays import Trick
from overtrick.model.seats import SEATS

from .building import heading_of, is_pdf
from .commentary import Commentary
from .html_page import Contents, Entry, html_page
from .layouts import layout_for
from .records import HandRecord

ANSWERS = "Answers"
MOST_BOARDS = 1000


class Handout:
    """`hands` names the seats to show; by default they are those that the player who is asked can see."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        paper: str = "A4",
        hands: str | None = None,
        per_page: int | None = None,
        strict: bool = False,
    ) -> None:
        self._path, self._is_pdf, self._losses = path, is_pdf(path), Losses(strict)
        self._layout = layout_for(paper, per_page, auctions=True, comments=True)
        self._seats = None if hands is None else _seats(hands)

    def write(self, boards: Boards, title: str | None = None) -> int:
        """Gives the number of boards."""
        dealt: list[Board] = []
        for board in numbered(boards):
            if not is_dealt(board):
                self._losses.add_board(board, "has no deal, and is left out")
            elif len(dealt) == MOST_BOARDS:
                raise BridgeError(f"more than {MOST_BOARDS:,} boards, which is the limit for a handout")
            else:
                dealt.append(marked(board))
        if not dealt:
            raise BridgeError("no board has a deal to hand out")
        records = [*(_question(board, self._seats) for board in dealt), *map(_answer, dealt)]
        write_whole(self._path, self._chunks(records, dealt[0], title or dealt[0].tags.get("Event") or "Problems"))
        return len(dealt)

    def _chunks(self, records: list[HandRecord], first: Board, title: str) -> Iterator[bytes]:
        heading = heading_of(first, title, has_results=False)
        if self._is_pdf:
            from .pdf_pages import pdf_pages

            yield pdf_pages(records, (), heading, [self._layout], self._losses)
        else:
            for text in html_page(map(Entry, records), None, heading, self._layout, Contents(False, False)):
                yield text.encode("utf-8", "replace")
        self._losses.settle()


def _seats(text: str) -> set[Seat]:
    words = text.replace(",", " ").replace("-", " ").split()
    letters = [name for word in words for name in (word if len(word) <= 2 else [word])]
    if not 0 < len(set(letters)) <= 2:
        raise BridgeError(f"a handout shows one or two hands, such as S or NS, not {quoted(text)}")
    return set(map(Seat, letters))


def _question(board: Board, seats: set[Seat] | None) -> HandRecord:
    """A comment that ends with a question mark is the question, and the record is shown as far as it."""
    calls = board.auction.calls if board.auction else ()
    asked = next(((at, text) for at, text in board.comments if text.rstrip().endswith("?")), None)
    shown = asked[0] if asked and asked[0] else len(calls) + 1  # else up to the opening lead
    if shown < len(calls):
        notes = {at: note for at, note in board.notes.items() if at < shown}
        board = board.replace(auction=calls[:shown], notes=notes, contract=None, declarer=None, play=(), tricks=None)
    board = board.replace(play=board.play[: max(shown - len(calls), 0)], tricks=None, comments=[asked] if asked else [])
    play = None
    if board.deal and board.contract and board.declarer:
        play = Play(board.deal, board.contract, board.declarer, board.play)
    seats = seats or _seen(board, play, at_question=bool(asked and asked[0]))
    record, words = HandRecord.of(board), Commentary.of(board, auctions=True, comments=True)
    tricks = _tricks(play.tricks) if play and len(play.cards) > 1 else []
    before = len(words.paragraphs) - len(Commentary.of(board, auctions=False, comments=True).paragraphs)
    return record._replace(
        hands=tuple(hand if seat in seats else None for seat, hand in zip(SEATS, record.hands, strict=True)),
        setting=_setting(board) or record.setting,
        commentary=words._replace(paragraphs=(*words.paragraphs[:before], *tricks, *words.paragraphs[before:])),
    )


def _seen(board: Board, play: Play | None, at_question: bool) -> set[Seat]:
    if board.hands:
        return set(board.hands)
    if play is None:
        return {board.auction.turn if board.auction and not board.auction.finished else Seat.SOUTH}
    if not at_question or play.turn.side == play.declarer.side:
        return {play.declarer, play.dummy}
    return {play.turn, play.dummy} if play.cards else {play.turn}


def _setting(board: Board) -> tuple[str, ...]:
    return (contract_text(board.contract, board.declarer),) if board.contract else ()


def _tricks(tricks: Sequence[Trick]) -> list[str]:
    return [
        f"Trick {number}, led by {trick.leader.full_name}: {' '.join(card.symbol for card in trick.cards)}"
        for number, trick in enumerate(tricks, 1)
    ]


def _answer(board: Board) -> HandRecord:
    record = HandRecord.of(board)
    words = Commentary.of(board, auctions=not board.comments or _asks_for_a_call(board), comments=True)
    return record._replace(setting=_setting(board) or record.setting, commentary=words, section=ANSWERS)


def _asks_for_a_call(board: Board) -> bool:
    return any(0 < at < len(board.auction or ()) for at, _ in board.comments)
