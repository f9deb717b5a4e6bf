"""An analysis for people."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from overtrick.analysis.boards import BoardAnalysis, Claim
from overtrick.analysis.steps import Step
from overtrick.analysis.totals import Match, PlayerTotals
from overtrick.model import Card
from overtrick.model.board import contract_text
from overtrick.model.hands import by_suit
from overtrick.model.wording import counted
from overtrick.scoring.boards import table_score
from overtrick.scoring.points import outcome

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
    console.print(Group(*parts, *map(diagrams.text, _verdicts(analysis)), ""))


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


def _verdicts(analysis: BoardAnalysis) -> Iterator[str]:
    board = analysis.board
    if board.contract:
        yield result_line(analysis)
    elif board.strain and board.leader:
        yield f"In {board.strain.symbol}, with {board.leader.full_name} to lead."
    if analysis.par:
        gap = analysis.points_over_par
        against = "" if gap is None else f". Against par: NS {gap:+} points, {analysis.imps_over_par:+} IMPs"
        yield f"Par {analysis.par}{against}."
    if analysis.lead and not analysis.lead.cost:
        yield f"Lead: {_card_by(analysis, analysis.lead)} cost nothing."
    for step in analysis.mistakes:
        place = "Lead" if step is analysis.lead else f"Trick {step.trick}"
        cost = counted(step.cost, "trick") + _stakes(analysis, step)
        yield f"{place}: {_card_by(analysis, step)} cost {cost}; right: {by_suit(step.best)}."
    if analysis.claim:
        yield _claim(analysis.claim)


def result_line(analysis: BoardAnalysis) -> str:
    board = analysis.board
    if board.contract is None:
        return "The contract is not recorded."
    if board.contract.passed_out:
        return "Passed out."
    words = contract_text(board.contract, board.declarer)
    if board.tricks is not None and analysis.score is not None:
        words += f": {counted(board.tricks, 'trick')} ({outcome(board.contract, board.tricks)}), NS {analysis.score:+}"
        if (counted_as := table_score(board)) != analysis.score:
            words += ", set aside for an award" if counted_as is None else f", adjusted to NS {counted_as:+}"
    return words + ("." if analysis.makeable is None else f". Double dummy: {counted(analysis.makeable, 'trick')}.")


def _card_by(analysis: BoardAnalysis, step: Step) -> str:
    assert step.card
    chooser = analysis.chooser(step)
    name = analysis.board.players.get(chooser)
    who = f"{name} ({chooser.full_name})" if name else chooser.full_name
    return f"{step.card.symbol}{'' if chooser is step.seat else ' from dummy'} by {who}"


def _stakes(analysis: BoardAnalysis, step: Step) -> str:
    if analysis.board.contract is None:
        return ""
    needed = analysis.board.contract.tricks_needed
    if (step.before >= needed) == (step.after >= needed):
        return ""
    return " and the contract" if step.declaring else " and let the contract make"


def _claim(claim: Claim) -> str:
    verdict = f"best play gives declarer {claim.possible}" if claim.excess else "right"
    return f"Claim of {counted(claim.claimed, 'trick')} at trick {claim.cards // 4 + 1}: {verdict}."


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
