"""`overtrick report`."""

from typing import Annotated

from overtrick.formats import read
from overtrick.reports.building import Report

from ..options import OUTPUT, Encoding, Json, Strict, Threads
from ..output import tracked
from ..saving import announce


def report(
    source: str,
    /,
    output: Annotated[str, OUTPUT],
    *,
    title: str | None = None,
    paper: str = "A4",
    no_play: bool = False,
    threads: Threads = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Make hand records, or pages that step through the play.

    Parameters
    ----------
    source
        A file in any format, a handviewer link, or - for standard input.
    output
        The .html or .pdf file to write. A PDF holds the hand records; HTML also steps through played boards.
    title
        The heading; by default, the event's name.
    paper
        A4 or Letter.
    no_play
        Leave the play out of an HTML page.
    """
    planned = Report(output, paper, not no_play, threads)
    announce("Wrote", planned.write(read(source, strict=strict, encoding=encoding), title, tracked), output, json)
