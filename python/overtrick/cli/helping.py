"""How `--help` lists options."""

from __future__ import annotations

from cyclopts.help import DefaultFormatter, HelpEntry, HelpPanel
from rich.console import Console, ConsoleOptions

_PLACEHOLDERS = {
    **dict.fromkeys(("north", "east", "south", "west", "north-south", "east-west", "where", "title"), "TEXT"),
    **dict.fromkeys(("dealer", "declarer", "leader"), "SEAT"),
    **dict.fromkeys(("trick", "play"), "CARDS"),
    **dict.fromkeys(("on", "off", "team", "encoding"), "NAME"),
    **{"auction": "CALLS", "opponents": "SYSTEM", "vulnerable": "SIDES", "to": "FORMAT", "output": "PATH"},
    **{"data-dir": "PATH", "scheduler": "ADDRESS", "set": "NAME=VALUE", "rotate": "TURN", "travellers": "HOW"},
    "deals": "PATH",
}


class HelpFormatter(DefaultFormatter):
    """Names each option's value instead of its Python type, and gives no default for what is merely absent."""

    def __call__(self, console: Console, options: ConsoleOptions, panel: HelpPanel) -> None:
        super().__call__(console, options, panel.copy(entries=list(map(_plainer, panel.entries))))


def _plainer(entry: HelpEntry) -> HelpEntry:
    default = None if entry.default in ("False", '""', "()", "[]") else entry.default
    kind = getattr(entry, "metavar", None)  # the cyclopts that Python 3.10 gets shows none
    if not (kind and entry.names):
        return entry.copy(default=default)
    name = entry.names[0].lstrip("-")
    is_number = kind.startswith(("INT", "FLOAT"))
    return entry.copy(default=default, metavar="N" if is_number else _PLACEHOLDERS.get(name, name.upper()))
