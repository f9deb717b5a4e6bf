"""The steps of a report: check what is asked, solve, draw and write."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from overtrick.analysis.boards import marked
from overtrick.formats.atomic import check_writable, checked_path, write_whole
from overtrick.formats.dates import date_in_words
from overtrick.formats.decoding import printable
from overtrick.formats.losses import warn
from overtrick.formats.pbn.reader import hand_record_title
from overtrick.formats.writing import Boards, numbered
from overtrick.model import Board, BridgeError, Deal
from overtrick.model.extras import require_extra
from overtrick.model.values import truth
from overtrick.solver.stream import solve_stream

from .commentary import Commentary, set_out
from .html_page import html_page
from .layouts import layout_for
from .records import HandRecord, Heading
from .replays import replay_data

# Wraps long work, given what it is called and how many items it has, so that a caller can show progress.
Track = Callable[[Iterable[Any], str, int], Iterable[Any]]


class Report:
    """Refuses a bad request when it is made, before any time goes on solving."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        paper: str,
        play: bool,
        threads: int | None,
        *,
        auctions: bool = False,
        comments: bool = False,
        per_page: int | None = None,
    ) -> None:
        self._path, self._threads = Path(checked_path(path)), threads
        self._texts = truth(auctions, "auctions"), truth(comments, "comments")
        self._is_pdf = self._path.suffix.lower() == ".pdf"
        self._play = truth(play, "play") and not self._is_pdf
        if not self._is_pdf and self._path.suffix.lower() not in (".html", ".htm"):
            raise BridgeError(f"{path}: a report's name must end in .html or .pdf")
        self._layout = layout_for(paper, per_page, *self._texts)
        if self._is_pdf:
            require_extra("pdf", "a PDF", "write .html and print it")
        check_writable(path)

    def write(self, boards: Boards, title: str | None, track: Track = lambda work, *_: work) -> int:
        """Gives the number of hand records."""
        found = list(numbered(boards))
        dealt = [marked(board) for board in found if board.deal]
        if not dealt:
            raise BridgeError("no board has a deal to report on")
        _warn_of([board for board in found if not board.deal], "has no deal, and is left out")
        deals = list(dict.fromkeys(board.deal for board in dealt))
        with closing(solve_stream(deals, Deal, threads=self._threads)) as solved:  # type: ignore[arg-type]
            tables = dict(track(solved, "Solving", len(deals)))
        records = [HandRecord.of(board, tables[board.deal]) for board in dealt]
        shown = zip(dealt, records, strict=True) if self._play else ()
        played = [(board, record) for board, record in shown if board.play and board.contract]
        work = track(played, "Valuing cards", len(played)) if played else ()
        replays = [replay_data(board, record, self._threads) for board, record in work]
        distinct = self._distinct(dealt, records)
        write_whole(self._path, [self._render(distinct, replays, _heading(dealt[0], title))])
        return len(distinct)

    def _distinct(self, boards: Sequence[Board], records: Sequence[HandRecord]) -> list[HandRecord]:
        """Each board once, or once for each table that has something of its own to show."""
        shown: dict[HandRecord, dict[Commentary, None]] = {}
        for board, record in zip(boards, records, strict=True):
            commentary = Commentary.of(board, *self._texts)
            shown.setdefault(record, {}).update({commentary: None} if any(commentary) else {})
        distinct = [
            record._replace(commentary=commentary)
            for record, texts in shown.items()
            for commentary in texts or [Commentary()]
        ]
        if panel := self._layout.panel:
            cut = [record for record in distinct if not set_out(record.commentary, panel)[1]]
            _warn_of(cut, "has more text than fits, and is cut short; fewer boards to a page give more room")
        return distinct

    def _render(self, records: Sequence[HandRecord], replays: Sequence[object], heading: Heading) -> bytes:
        if self._is_pdf:
            from .pdf_pages import pdf_pages

            return pdf_pages(records, heading, self._layout)
        return html_page(records, replays, heading, self._layout).encode("utf-8", "replace")


def _warn_of(boards: Sequence[Board | HandRecord], fault: str) -> None:
    if boards:
        others = f" (like {len(boards) - 1} more)" * (len(boards) > 1)
        warn(f"board {boards[0].number}{others} {fault}")


def _heading(board: Board, title: str | None) -> Heading:
    teams = " v ".join(filter(None, map(board.tags.get, ("HomeTeam", "VisitTeam"))))
    date = date_in_words(board.tags.get("Date", ""))
    details = filter(None, (board.tags.get("Stage"), teams, board.tags.get("Site"), date))
    title = title or hand_record_title(board) or board.tags.get("Event") or "Hand records"
    return Heading(*(" ".join(printable(str(text)).split()) for text in (title, " · ".join(details))))
