"""`overtrick play --demo`: the computer in all four seats."""

from __future__ import annotations

from overtrick.game.director import Director
from overtrick.game.presenting.table import Table
from overtrick.model import Deal

from ..output import complain, console, print_json
from . import panels
from .terminal import Terminal


def demonstrate(director: Director, deals: int | None, json: bool) -> None:
    terminal = Terminal(director, silent=json)
    for notice in terminal.table.notices:
        complain(notice.text)
    for table in terminal.played_deals(deals):
        if json:
            print_json(_record(table))
        else:
            terminal.draw()
    sheet = terminal.table.sheet
    if not json and (terminal.live or not sheet.finished):  # a pipe has had a finished sheet already
        console.print("", *panels.sheet(sheet), sep="\n")


def _record(table: Table) -> dict[str, object]:
    result, sheet = table.result, table.sheet
    assert result
    return {
        "board": table.number,
        "deal": str(Deal([hand.cards or [] for hand in table.hands.values()])),
        **{name: getattr(table, name) for name in ("dealer", "vulnerable")},
        "auction": [made.call for made in table.auction],
        **{name: getattr(result, name) for name in ("contract", "declarer", "tricks")},
        "score": result.points * (1 if sheet.us == "NS" else -1),
        **{name: getattr(sheet, name) for name in ("totals", "finished")},
    }
