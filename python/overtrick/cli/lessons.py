"""What `overtrick deal --theme` writes."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from overtrick.coach import problems
from overtrick.reports.handouts import Handout
from overtrick.robots.style import Style

from .output import console, progress_bar
from .saving import Output, announce


def deal_problems(
    count: int, theme: str, style: Style, first: int, tags: dict[str, str], outputs: Sequence[Output | str], json: bool
) -> None:
    """An output that is only a path is a handout. With none, a terminal gets diagrams and a pipe PBN."""
    with progress_bar("Finding problems", count) as show:
        found = problems(count, theme, style.seed, system=style.system, threads=style.threads, progress=show)
    boards = [problem.annotated().replace(number=number, tags=tags) for number, problem in enumerate(found, first)]
    if not outputs and sys.stdout.isatty():
        for number, problem in enumerate(found, first):
            parts = (f"Board {number}", problem.view, problem.question, problem.deal.diagram(), problem.explanation)
            console.print(*map(str, parts), sep="\n\n", end="\n\n")
    for output in outputs or [Output("-", "pbn")] * (not sys.stdout.isatty()):
        if isinstance(output, str):
            Handout(output).write(boards)
        else:
            output.save(boards)
        if isinstance(output, str) or not output.is_printed:
            announce("Dealt", count, output if isinstance(output, str) else output.path, json)
