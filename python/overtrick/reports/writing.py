"""From boards to a finished report."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from overtrick.formats.writing import Boards

if TYPE_CHECKING:
    from overtrick.bidding import System


def write_report(
    boards: Boards,
    path: str | os.PathLike[str],
    *,
    title: str | None = None,
    paper: str = "A4",
    play: bool = True,
    threads: int | None = None,
    auctions: bool = False,
    comments: bool = False,
    per_page: int | None = None,
    results: bool = True,
    player: str | None = None,
    system: System | str | None = None,
) -> None:
    """Solve the boards and write their hand records, 18 to an `A4` or `Letter` page, to a `.html` or `.pdf` file.

    Where the boards have travellers, the ranking comes first and each board has its traveller beside it, at up to 6
    to a page, unless `results` is false. The HTML page also steps through each played board, unless `play` is false.
    With `auctions` or `comments` the records carry those too, at 6 or 4 to a page unless `per_page` says otherwise.
    `title` is the event's by default. With a `player`, the HTML page marks his calls and cards as `judge` does by
    `system`, and opens with the three errors that cost him most.
    """
    from .building import Report  # loaded on first use

    planned = Report(
        path, paper, play, threads, auctions=auctions, comments=comments, per_page=per_page, results=results
    )
    planned.write(planned.judged(boards, player, system), title)
