"""A player's judged boards, for people and as JSON lines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rich.console import Group, RenderableType

from overtrick.analysis.judging import CallVerdict, JudgedBoard, Judgement, Split, Verdict
from overtrick.analysis.judging.reports import (
    amount_text,
    heading,
    opponents_text,
    split_line,
    summary_rows,
    total_line,
)
from overtrick.analysis.judging.systems import Fit
from overtrick.analysis.judging.verdicts import ASSUMES
from overtrick.analysis.summary import result_line

from ..output import console, print_json
from . import diagrams
from .analysis import tricks_played


def show_system(fit: Fit) -> None:
    console.print(diagrams.text(f"{fit}{'' if fit.named else ' Name another with --system.'}"), "", sep="\n")


def show_judged(judged: JudgedBoard, unit: str) -> None:
    board, seats = judged.analysis.board, " and ".join(seat.full_name for seat in judged.seats)
    verdicts: list[CallVerdict | Verdict] = [*judged.calls, *judged.verdicts]
    lines = [f"As {seats}. {result_line(judged.analysis)}"]
    lines += [f"{heading(each, board)}. {each.text}" for each in verdicts]
    played = any(judged.analysis.chooser(step) in judged.seats for step in judged.analysis.steps)
    fine = ["every call was sound"] * bool(board.auction and not judged.calls)
    fine += ["no card cost a trick or was clearly wrong"] * (played and not judged.verdicts)
    lines += [f"{', and '.join(fine).capitalize()}."] * bool(fine) + list(judged.gaps)
    lines += [theirs] if (theirs := opponents_text(judged)) and verdicts else []
    lines += filter(None, [split_line(judged, unit)])
    console.print(diagrams.board_title(board))
    if verdicts:
        console.print(diagrams.side_by_side(*_diagrams(judged)))
    console.print(*map(diagrams.text, lines), "", sep="\n")


def _diagrams(judged: JudgedBoard) -> Iterator[RenderableType]:
    """The hands; and beside them the auction, and the tricks as far as the last card that has a verdict."""
    board, beside = judged.analysis.board, list[RenderableType]()
    hands = "\n".join(f"{seat.full_name}: {hand.symbol}" for seat, hand in board.hands.items())
    yield diagrams.diagram(board.deal) if board.deal else diagrams.lines(hands)
    if board.auction:
        beside.append(diagrams.diagram(board.auction))
    if judged.verdicts:
        steps = judged.analysis.steps[: 4 * judged.verdicts[-1].trick]
        beside += [""] * bool(beside) + [tricks_played(steps, {each.card for each in judged.verdicts})]
    yield Group(*beside)


def show_summary(judgement: Judgement) -> None:
    unit, rows = judgement.unit, summary_rows(judgement)
    console.print(diagrams.text(total_line(judgement), "bold"))
    if rows:
        console.print(diagrams.table(("From", "% above 50" if unit == "%" else "IMPs"), rows, right=(1,)))
    lines = list(judgement.left_out)
    for title, kind in (("Calls", "calls"), ("Cards", "verdicts")):
        if names := Counter(each.verdict for board in judgement.boards for each in getattr(board, kind)):
            lines.append(f"{title}: " + ", ".join(f"{name} {count}" for name, count in names.most_common()))
    lines += [f"The odds of a card are {ASSUMES}."] * any(board.verdicts for board in judgement.boards)
    lines += ["Only the player's own errors are charged, at what they cost on average."] * bool(rows)
    for line in (*lines, str(judgement.fit)):
        console.print(diagrams.text(line))
    if judgement.costliest:
        console.print("", diagrams.text("What cost most", "bold"), sep="\n")
    for place, (board, verdict, amount) in enumerate(judgement.costliest, 1):
        what = f"Board {board.number}{f', {board.room.lower()} room' if board.room else ''}. {heading(verdict, board)}"
        console.print(diagrams.text(f"{place}. {amount_text(amount, unit)}. {what}; {verdict.best.symbol} was better."))


def print_judged_record(judged: JudgedBoard, unit: str) -> None:
    board = judged.analysis.board
    verdicts = [{name: part for name, part in each._asdict().items() if name != "options"} for each in judged.verdicts]
    facts = {name: getattr(board, name) for name in ("room", "contract", "declarer", "tricks")}
    found = {"calls": [each._asdict() for each in judged.calls], "verdicts": verdicts, "gaps": judged.gaps}
    record = {"board": board.number, **facts, "seats": judged.seats, **found, "against": judged.against}
    print_json({"kind": "judged", **record, "unit": unit, "split": judged.split and _figures(judged.split)})


def print_summary_record(judgement: Judgement) -> None:
    record = {"player": judgement.player, "boards": len(judgement.boards), "unit": judgement.unit}
    costliest = [
        {"board": each.board.number, "place": each.place, "amount": each.amount, "text": each.verdict.text}
        for each in judgement.costliest
    ]
    found = {"system": judgement.system and judgement.system.title, "costliest": costliest}
    print_json(
        {"kind": "summary", **record, "split": _figures(judgement.summary), **found, "left_out": judgement.left_out}
    )


def _figures(split: Split) -> dict[str, float]:
    return {**split._asdict(), "luck": split.luck, "total": split.total}
