"""An analysis for people."""

from __future__ import annotations

from collections.abc import Container, Iterable

from rich.console import Group, RenderableType
from rich.text import Text

from overtrick.analysis.boards import BoardAnalysis
from overtrick.analysis.steps import Step
from overtrick.analysis.summary import sentences
from overtrick.analysis.totals import Match, PlayerTotals
from overtrick.model import Card

from ..output import console
from . import diagrams


def show_board(analysis: BoardAnalysis) -> None:
    board = analysis.board
    assert board.deal
    parts: list[RenderableType] = [diagrams.board_title(board)]
    if board.players:
        parts.append(diagrams.text("   ".join(f"{seat} {board.players[seat]}" for seat in sorted(board.players))))
    beside = tricks_played(analysis.steps) if analysis.steps else diagrams.lines(f"\n{analysis.table}")
    parts.append(diagrams.side_by_side(diagrams.diagram(board.deal), beside))
    console.print(Group(*parts, *map(diagrams.text, sentences(analysis)), ""))


def tricks_played(steps: tuple[Step, ...], marked: Container[Card] | None = None) -> Text:
    """A trick a line from its leader, each card with declarer's total after it. By default, costly cards are marked."""
    text = Text.assemble(("Declarer's total after each card", "dim"), no_wrap=True)
    for index, step in enumerate(steps):
        assert step.card
        if index % 4 == 0:
            text.append(f"\n{step.trick:2} {step.seat} ")
        mark = bool(step.cost) if marked is None else step.card in marked
        text.append(" " + step.card.symbol, "bold" if mark else "")
        text.append(f"{'?' if mark else ' '}{step.after:<3}", "bold" if mark else "dim")
    return console.highlighter(text)


def show_players(players: Iterable[PlayerTotals]) -> None:
    headings = ["player", "boards", "cards", "mistakes", "declaring", "leading", "defending", "v par"]
    console.print("Players: tricks lost, and IMPs against par", style="bold")
    console.print(diagrams.table(headings, players, right=range(1, len(headings))))


def show_match(match: Match) -> None:
    rows: list[list[object]] = [
        [swing.number, swing.open_score, swing.closed_score, max(swing.imps, 0) or "", max(-swing.imps, 0) or ""]
        for swing in match.swings
    ]
    rows += [["IMPs", "", "", *match.imps], ["VPs", "", "", *(f"{points:.2f}" for points in match.victory_points)]]
    console.print(diagrams.text(""), diagrams.text(f"{match.home} v {match.visitors}", "bold"), sep="\n")
    console.print(diagrams.table(["board", "open NS", "closed NS", match.home, match.visitors], rows, right=range(5)))
