"""Verdicts as the terminal and the pages show them."""

from __future__ import annotations

from msgspec import Struct

from overtrick.model import Board
from overtrick.model.wording import counted

from .calls import CallVerdict
from .results import LEADING, Charge, JudgedBoard, Judgement
from .sessions import Judging
from .splits import Split
from .systems import system_title
from .verdicts import Verdict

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


class Remark(Struct):
    kind: str  # "call" or "card"
    at: int  # its place in the auction, or in the play
    verdict: str
    heading: str
    text: str
    amount: float  # charged for an error
    cost: str | None  # the same, with its unit


class Remarks(Struct):
    """One board's, for a page."""

    costliest: list[Remark]
    others: list[Remark]  # in the order of the record
    gaps: list[str]
    system: str  # its name
    reading: str  # a sentence on the systems


def remarks(judged: JudgedBoard, work: Judging) -> Remarks:
    board, leading = judged.analysis.board, [charge.verdict for charge in judged.charges[:LEADING]]
    charges = {id(charge.verdict): charge for charge in judged.charges}
    verdicts: list[CallVerdict | Verdict] = [*judged.calls, *judged.verdicts]
    first, rest = (
        [remark(verdict, board, charges.get(id(verdict)), work.unit) for verdict in part]
        for part in (leading, [verdict for verdict in verdicts if verdict not in leading])
    )
    reading = f"{work.fit} {opponents_text(judged)}".strip() if board.auction else ""
    return Remarks(first, rest, list(judged.gaps), work.fit.system.name, reading)


def remark(verdict: CallVerdict | Verdict, board: Board, charge: Charge | None, unit: str) -> Remark:
    kind, at = ("card", board.play.index(verdict.card)) if isinstance(verdict, Verdict) else ("call", verdict.index)
    amount, cost = (charge.amount, amount_text(charge.amount, unit)) if charge else (0.0, None)
    return Remark(kind, at, verdict.verdict, heading(verdict, board), verdict.text, amount, cost)


def opponents_text(judged: JudgedBoard) -> str:
    """Empty where they are taken to play the player's own system."""
    theirs = judged.opponents
    return f"The opponents' calls are read as {system_title(theirs)}." if theirs and theirs != judged.system else ""


def heading(verdict: CallVerdict | Verdict, board: Board) -> str:
    """Which call or card it is: `South's 2♠`, `South's pass after North's 1♥`, `Trick 6: ♥7 cost 1 trick`."""
    if isinstance(verdict, Verdict):
        cost = f" cost {counted(verdict.cost, 'trick')}" if verdict.cost else ""
        return f"Trick {verdict.trick}: {verdict.card.symbol}{cost}"
    assert board.auction
    name = {"P": "pass", "X": "double", "XX": "redouble"}.get(verdict.call)
    earlier = [(at, call) for at, call in enumerate(board.auction[: verdict.index]) if call != "P"]
    if name is None or not earlier:
        return f"{verdict.seat.full_name}'s {name or verdict.call.symbol}"
    at, last = earlier[-1]
    said = {"X": "double", "XX": "redouble"}.get(last, last.symbol)
    return f"{verdict.seat.full_name}'s {name} after {board.auction.dealer.after(at).full_name}'s {said}"


def amount_text(amount: float, unit: str) -> str:
    return f"{amount:.0f}% of a top" if unit == "%" else f"{amount:.1f} IMPs"


def split_line(judged: JudgedBoard, unit: str) -> str:
    """Where a board's points came from. Empty if it has no result."""
    if (split := judged.split) is None:
        return ""
    parts = [*((name.lower(), getattr(split, part)) for part, name in _PARTS.items()), ("luck and others", split.luck)]
    named = ", ".join(f"{name} {_signed(amount)}" for name, amount in parts if round(amount, 1))
    return f"{_total(split, unit)} against {judged.against}{': ' * bool(named)}{named}."


def total_line(judgement: Judgement) -> str:
    if not (scored := sum(board.split is not None for board in judgement.boards)):
        return f"{judgement.player}: no board has a result"
    return f"{judgement.player}: {_total(judgement.summary, judgement.unit)} on {counted(scored, 'board')}"


def summary_rows(judgement: Judgement) -> list[tuple[str, str]]:
    """Where the session's points came from, with the parts of luck indented. Empty if no board has a result."""
    if all(board.split is None for board in judgement.boards):
        return []
    split = judgement.summary
    rows = [*((name, getattr(split, part)) for part, name in _PARTS.items()), ("Luck and others", split.luck)]
    rows += [(f"  {name}", got) for part, name in _LUCK.items() if round(got := getattr(split, part), 1)]
    return [(name, _signed(amount)) for name, amount in rows]


def _signed(amount: float) -> str:
    return f"{amount:+.1f}" if round(amount, 1) else "0.0"


def _total(split: Split, unit: str) -> str:
    return f"{50 + split.total:.1f}%" if unit == "%" else f"{_signed(split.total)} IMPs"
