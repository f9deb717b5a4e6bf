"""Diagrams and tables for people. Print them with `output.console`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from overtrick.model import Auction, Board, Deal, Position

from ..output import console, printable, spelled_out


def text(words: object, style: str = "") -> Text:
    """One line with its red suits red. Safe for words from a file."""
    return console.highlighter(Text(spelled_out(printable(words)), style=style))


def lines(block: str) -> Text:
    """Several lines of Overtrick's own, kept as they are laid out."""
    return console.highlighter(Text(block, overflow="fold"))


def diagram(value: Deal | Position | Auction) -> Text:
    return lines(value.diagram())


def board_title(board: Board) -> Text:
    parts = [f"Board {board.number}" if board.number else "", f"{board.room} room" if board.room else ""]
    parts += [f"Dealer {board.dealer.full_name}" if board.dealer else "", f"{board.vulnerable} vulnerable"]
    return text("   ".join(filter(None, parts)), "bold")


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], right: Iterable[int] = ()) -> Table:
    """A plain table, with the columns numbered in `right` set to the right. Cells are safe for words from a file."""
    grid, numeric = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True), set(right)
    for column, heading in enumerate(headings):
        grid.add_column(text(heading), justify="right" if column in numeric else "left", overflow="fold")
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Text) else text(cell) for cell in row))
    return grid


def side_by_side(*parts: RenderableType) -> RenderableType:
    """Or one under another, where the terminal is too narrow to show them whole."""
    grid = Table.grid(padding=(0, 4))
    grid.add_row(*parts)
    needed = console.measure(grid, options=console.options.update_width(1000)).maximum
    return grid if needed <= console.width else Group(*parts)
