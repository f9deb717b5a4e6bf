"""The steps of a report: check what is asked, score, solve, draw and write."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from overtrick.analysis.boards import marked
from overtrick.formats.atomic import check_writable, checked_path, write_whole
from overtrick.formats.dates import date_in_words
from overtrick.formats.decoding import printable
from overtrick.formats.joining import is_dealt
from overtrick.formats.losses import Losses
from overtrick.formats.pbn.reader import hand_record_title
from overtrick.formats.travellers import identity, turns_between
from overtrick.formats.writing import Boards, numbered
from overtrick.model import Board, BridgeError, TrickTable
from overtrick.model.extras import require_extra
from overtrick.model.values import truth
from overtrick.solver.stream import solve_stream

from .commentary import Commentary
from .html_page import Contents, Entry, html_page
from .layouts import MOST_WITH_TRAVELLERS, Layout, layout_for, traveller_layout
from .records import HandRecord, Heading
from .replays import replay_data
from .results import Results
from .spool import spooled
from .verdicts import Verdicts

if TYPE_CHECKING:
    from overtrick.bidding import System

SUFFIXES = (".pdf", ".html", ".htm")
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
        results: bool = True,
        strict: bool = False,
    ) -> None:
        self._results, self._losses, self._per_page = truth(results, "results"), Losses(strict), per_page
        self._count, self._verdicts = 0, Verdicts()
        self._path, self._threads = Path(checked_path(path)), threads
        self._texts = truth(auctions, "auctions"), truth(comments, "comments")
        self._layout, self._is_pdf = layout_for(paper, per_page, *self._texts), is_pdf(path)
        self._play = truth(play, "play") and not self._is_pdf

    def write(self, boards: Boards, title: str | None, track: Track = lambda work, *_: work) -> int:
        """Gives the number of hand records."""
        with spooled() as spool, spooled() as scorecards:
            first, has_deals, has_play = None, False, False
            for board in numbered(boards):
                first = first or board
                has_deals, has_play = has_deals or bool(board.deal), has_play or self._is_replayed(board)
                spool.add((identity(board), board.hands), marked(board)._keeping(None))
            results = Results(spool, scorecards) if self._results else None
            results = results if results and results.exist else None
            if not (first and (results or any(is_dealt(board) for records in spool for board in records))):
                raise BridgeError("no board has a deal or a traveller to report on")
            heading = heading_of(first, title, bool(results))
            with closing(solve_stream(spool, lambda records: records[0].deal, threads=self._threads)) as solved:
                entries = self._entries(track(solved, "Solving", len(spool)), results)
                write_whole(self._path, self._chunks(entries, results, heading, Contents(has_play, has_deals)))
        return self._count

    def judged(
        self, boards: Boards, player: str | None, system: System | str | None, track: Track = lambda work, *_: work
    ) -> Boards:
        """The same boards, to be written with the verdicts on `player`, if there is one."""
        if player is None:
            if system is not None:
                raise BridgeError("a system is only for judging, so name a player too")
            return boards
        if not self._play:
            raise BridgeError("a player's verdicts go beside the play, which only an .html report has")
        kept = list(numbered(boards))
        self._verdicts.judge(kept, player, system, self._threads, track)
        return kept

    def _is_replayed(self, board: Board) -> bool:
        return bool(self._play and board.deal and ((board.play and board.contract) or self._verdicts.of(board)))

    def _chunks(
        self, entries: Iterable[Entry], results: Results | None, heading: Heading, contents: Contents
    ) -> Iterator[bytes]:
        layouts = self._traveller_layouts() if results else [self._layout]
        if self._is_pdf:
            from .pdf_pages import pdf_pages

            records = [entry.record for entry in entries]
            yield pdf_pages(records, results.rankings() if results else (), heading, layouts, self._losses)
        else:
            for text in html_page(entries, results, heading, layouts[0], contents):
                yield text.encode("utf-8", "replace")
        self._losses.settle()

    def _traveller_layouts(self) -> list[Layout]:
        counts = [self._layout.per_page] if self._per_page else range(MOST_WITH_TRAVELLERS, 1, -1)
        return [traveller_layout(self._layout.paper, count) for count in counts]

    def _entries(
        self, solved: Iterable[tuple[list[Board], TrickTable | None]], results: Results | None
    ) -> Iterator[Entry]:
        """Each board once, or once for each table that has something of its own to show."""
        for place, (boards, table) in enumerate(solved, 1):
            scored, traveller = (results and results.traveller(boards)) or (None, None)
            records = [HandRecord.of(board, table and _turned(table, boards[0], board)) for board in boards]
            shown: dict[HandRecord, dict[Commentary, None]] = {}
            for board, record in sorted(zip(boards, records, strict=True), key=lambda pair: pair[0] is not scored):
                if is_dealt(board) or traveller:
                    commentary = Commentary.of(board, *self._texts)
                    shown.setdefault(record, {}).update({commentary: None} if any(commentary) else {})
                else:
                    self._losses.add_board(board, "has no deal, and is left out")
            played = [pair for pair in zip(boards, records, strict=True) if self._is_replayed(pair[0])]
            anchor, replays = (
                f"board-{place}",
                [replay_data(board, record, self._threads, self._verdicts.of(board)) for board, record in played],
            )
            for record, texts in shown.items():
                for commentary in texts or [Commentary()]:
                    self._count += 1
                    yield Entry(record._replace(commentary=commentary, traveller=traveller), anchor, replays)
                    traveller, anchor, replays = None, "", []


def is_pdf(path: str | os.PathLike[str]) -> bool:
    """Or else it is HTML. A report that could not be written there is refused."""
    suffix = Path(checked_path(path)).suffix.lower()
    if suffix not in SUFFIXES:
        raise BridgeError(f"{path}: a report's name must end in .html or .pdf")
    if suffix == ".pdf":
        require_extra("pdf", "a PDF", "write .html and print it")
    check_writable(path)
    return suffix == ".pdf"


def _turned(table: TrickTable, solved: Board, board: Board) -> TrickTable:
    """For another record of the same board, which may have been turned round the table."""
    turns = turns_between(board, solved)
    return TrickTable([row[turns:] + row[:turns] for row in table.rows], table.size) if turns else table


def heading_of(board: Board, title: str | None, has_results: bool) -> Heading:
    teams = " v ".join(filter(None, map(board.tags.get, ("HomeTeam", "VisitTeam")))) * (not has_results)
    date = date_in_words(board.tags.get("Date", ""))
    details = filter(None, (board.tags.get("Stage"), teams, board.tags.get("Site"), date))
    title = (
        title or hand_record_title(board) or board.tags.get("Event") or ("Results" if has_results else "Hand records")
    )
    return Heading(*(" ".join(printable(str(text)).split()) for text in (title, " · ".join(details))))
