"""A player's judged boards, for people and as JSON lines."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from overtrick.model.wording import counted

from ..output import console, print_json
from . import diagrams
from .analysis import result_line

if TYPE_CHECKING:
    from overtrick.analysis.judging import JudgedBoard, Judgement, Split, Verdict

_PARTS = {"bidding": "Bidding", "lead": "Opening leads", "declaring": "Declarer's play", "defending": "Defence"}
_LUCK = {
    "lie": "the lie of the cards",
    "partner": "partner's cards",
    "opponents": "the opponents' cards",
    "field": "the other tables",
    "director": "the director's rulings",
    "unsure": "what could not be judged",
}


def show_judged(judged: JudgedBoard, unit: str) -> None:
    board, seats = judged.analysis.board, " and ".join(seat.full_name for seat in judged.seats)
    assert board.deal
    lines = [f"As {seats}. {result_line(judged.analysis)}", *map(_verdict_line, judged.verdicts)]
    if not judged.verdicts and any(judged.analysis.chooser(step) in judged.seats for step in judged.analysis.steps):
        lines.append("No recorded card cost a trick, or was clearly wrong.")
    if (split := judged.split) is not None:
        parts = [*((name.lower(), getattr(split, part)) for part, name in _PARTS.items()), ("luck", split.luck)]
        named = ", ".join(f"{name} {_signed(amount)}" for name, amount in parts if round(amount, 1))
        lines.append(f"{_total(split, unit)} against {judged.against}{': ' * bool(named)}{named}.")
    console.print(diagrams.board_title(board))
    if judged.verdicts:
        auction = [diagrams.diagram(board.auction)] if board.auction else []
        console.print(diagrams.side_by_side(diagrams.diagram(board.deal), *auction))
    console.print(*map(diagrams.text, lines), "", sep="\n")


def _verdict_line(verdict: Verdict) -> str:
    cost = f" cost {counted(verdict.cost, 'trick')}" if verdict.cost else ""
    return f"Trick {verdict.trick}: {verdict.card.symbol}{cost}. {verdict.text}"


def _signed(amount: float) -> str:
    return f"{amount:+.1f}" if round(amount, 1) else "0.0"


def _total(split: Split, unit: str) -> str:
    return f"{50 + split.total:.1f}%" if unit == "%" else f"{_signed(split.total)} IMPs"


def show_summary(judgement: Judgement) -> None:
    split, scored = judgement.summary, sum(board.split is not None for board in judgement.boards)
    console.print(
        diagrams.text(f"{judgement.player}: {_total(split, judgement.unit)} on {counted(scored, 'board')}", "bold")
    )
    rows = [(name, _signed(getattr(split, part))) for part, name in _PARTS.items()]
    rows.append(("Luck", _signed(split.luck)))
    rows += [(f"  {name}", _signed(amount)) for part, name in _LUCK.items() if round(amount := getattr(split, part), 1)]
    console.print(diagrams.table(("From", "% above 50" if judgement.unit == "%" else "IMPs"), rows, right=(1,)))
    verdicts = Counter(verdict.verdict for board in judgement.boards for verdict in board.verdicts)
    if verdicts:
        console.print(diagrams.text("Cards: " + ", ".join(f"{name} {count}" for name, count in verdicts.most_common())))
    console.print(
        diagrams.text(
            "Bidding is the contract against par, double dummy. Cards are charged with what their errors cost on "
            "average, and with tricks given up in a recorded claim."
        )
    )


def print_judged_record(judged: JudgedBoard, unit: str) -> None:
    board = judged.analysis.board
    verdicts = [{name: part for name, part in each._asdict().items() if name != "options"} for each in judged.verdicts]
    facts = {name: getattr(board, name) for name in ("room", "contract", "declarer", "tricks")}
    record = {"board": board.number, **facts, "seats": judged.seats, "verdicts": verdicts, "against": judged.against}
    print_json({"kind": "judged", **record, "unit": unit, "split": judged.split and _figures(judged.split)})


def print_summary_record(judgement: Judgement) -> None:
    record = {"player": judgement.player, "boards": len(judgement.boards), "unit": judgement.unit}
    print_json({"kind": "summary", **record, "split": _figures(judgement.summary)})


def _figures(split: Split) -> dict[str, float]:
    return {**split._asdict(), "luck": split.luck, "total": split.total}
