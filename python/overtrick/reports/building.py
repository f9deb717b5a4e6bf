"""The steps of a report: check what is asked, solve, draw and write."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from overtrick.analysis.boards import marked
from overtrick.formats.atomic import check_writable, checked_path, write_whole
from overtrick.formats.decoding import printable
from overtrick.formats.pbn.reader import hand_record_title
from overtrick.formats.writing import Boards, numbered
from overtrick.model import Board, BridgeError, Deal
from overtrick.model.errors import quoted
from overtrick.model.extras import require_extra
from overtrick.model.values import truth
from overtrick.solver.stream import solve_stream

from .html_page import html_page
from .records import PAPERS, Heading, Record
from .replays import replay_data

# Wraps long work, given what it is called and how many items it has, so that a caller can show progress.
Track = Callable[[Iterable[Any], str, int], Iterable[Any]]


class Report:
    """Refuses a bad request when it is made, before any time goes on solving."""

    def __init__(self, path: str | os.PathLike[str], paper: str, play: bool, threads: int | None) -> None:
        self._path, self._paper, self._threads = Path(checked_path(path)), str(paper).capitalize(), threads
        self._is_pdf = self._path.suffix.lower() == ".pdf"
        self._play = truth(play, "play") and not self._is_pdf
        if not self._is_pdf and self._path.suffix.lower() not in (".html", ".htm"):
            raise BridgeError(f"{path}: a report's name must end in .html or .pdf")
        if self._paper not in PAPERS:
            raise BridgeError(f"{quoted(paper)} is not a paper size; expected {' or '.join(PAPERS)}")
        if self._is_pdf:
            require_extra("pdf", "a PDF", "write .html and print it")
        check_writable(path)

    def write(self, boards: Boards, title: str | None, track: Track = lambda work, *_: work) -> int:
        """Gives the number of hand records."""
        dealt = [marked(board) for board in numbered(boards) if board.deal]
        if not dealt:
            raise BridgeError("no board has a deal to report on")
        deals = list(dict.fromkeys(board.deal for board in dealt))
        with closing(solve_stream(deals, Deal, threads=self._threads)) as solved:  # type: ignore[arg-type]
            tables = dict(track(solved, "Solving", len(deals)))
        records = [Record.of(board, tables[board.deal]) for board in dealt]
        played = [(board, record) for board, record in zip(dealt, records, strict=True) if board.play and self._play]
        work = track(played, "Valuing cards", len(played)) if played else ()
        replays = [replay_data(board, record, self._threads) for board, record in work]
        distinct = list(dict.fromkeys(records))
        write_whole(self._path, [self._render(distinct, replays, _heading(dealt[0], title))])
        return len(distinct)

    def _render(self, records: Sequence[Record], replays: Sequence[object], heading: Heading) -> bytes:
        if self._is_pdf:
            from .pdf_pages import pdf_pages

            return pdf_pages(records, heading, self._paper)
        return html_page(records, replays, heading, self._paper).encode("utf-8", "replace")


def _heading(board: Board, title: str | None) -> Heading:
    teams = " v ".join(filter(None, map(board.tags.get, ("HomeTeam", "VisitTeam"))))
    date = board.tags.get("Date", "").replace("?", "").strip(".")
    details = filter(None, (board.tags.get("Stage"), teams, board.tags.get("Site"), date))
    title = title or hand_record_title(board) or board.tags.get("Event") or "Hand records"
    return Heading(*(" ".join(printable(str(text)).split()) for text in (title, " · ".join(details))))
