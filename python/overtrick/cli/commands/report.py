"""`overtrick report`."""

from typing import Annotated

from overtrick.formats import iter_boards
from overtrick.model import BridgeError
from overtrick.reports.building import Report
from overtrick.reports.handouts import Handout

from ..options import OUTPUT, Encoding, Json, OutputByPosition, Strict, Threads
from ..output import tracked
from ..saving import announce, one_output


def report(
    source: str,
    target: OutputByPosition = None,
    /,
    *,
    output: Annotated[str | None, OUTPUT] = None,
    deals: str | None = None,
    player: str | None = None,
    system: str | None = None,
    title: str | None = None,
    paper: str = "A4",
    auctions: bool = False,
    comments: bool = False,
    handout: bool = False,
    hands: str | None = None,
    per_page: int | None = None,
    no_play: bool = False,
    no_results: bool = False,
    threads: Threads = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Publish hand records with their travellers and the ranking, or pages that step through the play.

    Each diagram has par at the top right, the high-card points at the bottom left, and the highest level that each
    declarer can make at the bottom right. Every table is solved afresh, since some dealing programs write a stand-in
    for any result under seven tricks. A PDF names any letters that its fonts cannot show; the HTML page shows them all.

    In the HTML page, the arrow keys step by a card or a trick, `e` goes to the next costly card, and `n` and `p` to the
    next or previous board.

    Parameters
    ----------
    source
        A file in any format, a handviewer link, or - for standard input.
    output
        The .html or .pdf file to write. HTML also has each pair's scorecard, and steps through played boards.
    deals
        A file of the deals, for a source that has only results. They are joined by board number.
    player
        Judge this player's calls and cards, and open the HTML page with the three errors that cost him most.
    system
        With --player, the system by which his auctions are read; by default, the one that fits them best.
    title
        The heading; by default, the event's name.
    paper
        A4 or Letter.
    auctions
        Add each table's auction, notes and result to the hand records.
    comments
        Add the comments to the hand records.
    handout
        Show only the hands that the player can see, with the auction and the question. The answers follow on pages
        of their own.
    hands
        The one or two hands that a handout shows, such as S or NS.
    per_page
        How many boards to a page: 18, or 6 with --auctions, or 4 with --comments; with travellers, 6 at most.
    no_play
        Leave the play out of an HTML page.
    no_results
        Leave out the travellers and the ranking.
    """
    if (path := one_output(target, output)) is None:
        raise BridgeError("--output is missing; see overtrick report --help")
    boards = iter_boards(source if deals is None else [deals, source], strict=strict, encoding=encoding)
    if handout or hands is not None:
        if player is not None or system is not None:
            raise BridgeError("a handout has no verdicts, so it takes no --player or --system")
        announce("Wrote", Handout(path, paper, hands, per_page, strict).write(boards, title), path, json)
        return
    planned = Report(
        path,
        paper,
        not no_play,
        threads,
        auctions=auctions,
        comments=comments,
        per_page=per_page,
        results=not no_results,
        strict=strict,
    )
    announce("Wrote", planned.write(planned.judged(boards, player, system, tracked), title, tracked), path, json)
