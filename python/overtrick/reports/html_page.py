"""One self-contained page: the ranking, the hand records with their travellers, and any play."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from .layouts import HEIGHT, PAPERS, WIDTH, Layout
from .marks import INK, RED
from .records import KEY, HandRecord, Heading, marks
from .replays import replay_scripts, replay_style
from .results import Results


class Entry(NamedTuple):
    record: HandRecord
    anchor: str = ""  # that of a board's first record
    replays: Sequence[object] = ()


class Contents(NamedTuple):
    """What must be known before the first board is written."""

    has_play: bool
    has_deals: bool


def html_page(
    entries: Iterable[Entry], results: Results | None, heading: Heading, layout: Layout, contents: Contents
) -> Iterator[str]:
    """In pieces, so that the page is never whole in memory."""
    scripts = replay_scripts() if contents.has_play else None
    return (
        _templates()
        .get_template("page.html")
        .generate(
            heading=heading,
            layout=layout,
            paper_height=PAPERS[layout.paper][1],
            sheets=(page for _, part in groupby(entries, _section) for page in layout.pages(part)),
            results=results,
            contents=contents,
            style=Markup((replay_style() if scripts else "") + _asset("records.css")),
            scripts=scripts,
        )
    )


def _section(entry: Entry) -> str:
    return entry.record.section


def _coloured(text: str) -> Markup:
    return Markup(re.sub("[♥♦]", r'<span class="red">\g<0></span>', str(escape(text))))


@cache
def _templates() -> Environment:
    loader = PackageLoader("overtrick.reports", "assets")
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.globals.update(marks=marks, INK=INK, RED=RED, WIDTH=WIDTH, HEIGHT=HEIGHT, KEY=KEY)
    templates.filters.update(short="{:.4g}".format, coloured=_coloured)
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates


def _asset(name: str) -> str:
    return (files("overtrick.reports") / "assets" / name).read_text(encoding="utf-8")
