"""One self-contained page: the hand records, and the play of the boards that have it."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from .layouts import PAPERS, Layout
from .marks import INK, RED
from .records import KEY, HandRecord, Heading, marks
from .replays import replay_script, replay_style


def html_page(records: Sequence[HandRecord], replays: Sequence[object], heading: Heading, layout: Layout) -> str:
    script = replay_script() if replays else ""
    page = _templates().get_template("page.html")
    return page.render(
        heading=heading,
        layout=layout,
        paper_height=PAPERS[layout.paper][1],
        sheets=layout.pages(records),
        replays=replays,
        style=Markup(_asset("records.css") + (replay_style() if replays else "")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


@cache
def _templates() -> Environment:
    loader = PackageLoader("overtrick.reports", "assets")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    templates.globals.update(marks=marks, INK=INK, RED=RED, KEY=KEY)
    templates.filters["short"] = "{:.4g}".format
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates


def _asset(name: str) -> str:
    return (files("overtrick.reports") / "assets" / name).read_text(encoding="utf-8")
