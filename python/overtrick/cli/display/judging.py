"""A player's judged boards, for people and as JSON lines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rich.console import Group, RenderableType

from overtrick.analysis.judging import CallVerdict, JudgedBoard, Judgement, Split, Verdict
from overtrick.analysis.judging.reports import amount_text, heading, opponents_text
from overtrick.analysis.judging.systems import Fit
from overtrick.analysis.judging.verdicts import ASSUMES
from overtrick.analysis.summary import result_line
from overtrick.model.wording import counted

from ..output import console, print_json
from . import diagrams
from .analysis import tricks_played

_PARTS = {"bidding": "Bidding", "lead": "Opening leads", "declaring": "Declarer's play", "defending": "Defence"}
_LUCK = {
    "auction": "the rest of the auction",
    "lie": "the lie of the cards",
    "partner": "partner's cards",
    "opponents": "the opponents' cards",
    "field": "the other tables",
    "director": "the director's rulings",
    "unsure": "what could not be judged",
}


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
    if (split := judged.split) is not None:
        parts = [
            *((name.lower(), getattr(split, part)) for part, name in _PARTS.items()),
            ("luck and others", split.luck),
        ]
        named = ", ".join(f"{name} {_signed(amount)}" for name, amount in parts if round(amount, 1))
        lines.append(f"{_total(split, unit)} against {judged.against}{': ' * bool(named)}{named}.")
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


def _signed(amount: float) -> str:
    return f"{amount:+.1f}" if round(amount, 1) else "0.0"


def _total(split: Split, unit: str) -> str:
    return f"{50 + split.total:.1f}%" if unit == "%" else f"{_signed(split.total)} IMPs"


def show_summary(judgement: Judgement) -> None:
    split, unit = judgement.summary, judgement.unit
    scored = sum(board.split is not None for board in judgement.boards)
    total = f"{_total(split, unit)} on {counted(scored, 'board')}" if scored else "no board has a result"
    console.print(diagrams.text(f"{judgement.player}: {total}", "bold"))
    if scored:
        rows = [
            *((name, _signed(getattr(split, part))) for part, name in _PARTS.items()),
            ("Luck and others", _signed(split.luck)),
        ]
        rows += [(f"  {name}", _signed(got)) for part, name in _LUCK.items() if round(got := getattr(split, part), 1)]
        console.print(diagrams.table(("From", "% above 50" if unit == "%" else "IMPs"), rows, right=(1,)))
    lines = list(judgement.left_out)
    for title, kind in (("Calls", "calls"), ("Cards", "verdicts")):
        if names := Counter(each.verdict for board in judgement.boards for each in getattr(board, kind)):
            lines.append(f"{title}: " + ", ".join(f"{name} {count}" for name, count in names.most_common()))
    lines += [f"The odds of a card are {ASSUMES}."] * any(board.verdicts for board in judgement.boards)
    lines += ["Only the player's own errors are charged, at what they cost on average."] * bool(scored)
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
