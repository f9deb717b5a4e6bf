"""Verdicts as the terminal and the pages show them."""

from __future__ import annotations

from overtrick.model import Board
from overtrick.model.wording import counted

from .calls import CallVerdict
from .verdicts import Verdict


def heading(verdict: CallVerdict | Verdict, board: Board) -> str:
    """Which call or card it is: `South's 2♠ over X`, `Trick 6: ♥7 cost 1 trick`."""
    if isinstance(verdict, Verdict):
        cost = f" cost {counted(verdict.cost, 'trick')}" if verdict.cost else ""
        return f"Trick {verdict.trick}: {verdict.card.symbol}{cost}"
    assert board.auction
    name = {"P": "pass", "X": "double", "XX": "redouble"}.get(verdict.call, verdict.call.symbol)
    earlier = [(at, call) for at, call in enumerate(board.auction[: verdict.index]) if call != "P"]
    if not earlier:
        return f"{verdict.seat.full_name}'s opening {name}"
    at, last = earlier[-1]
    said = {"X": "double", "XX": "redouble"}.get(last, last.symbol)
    return f"{verdict.seat.full_name}'s {name} after {board.auction.dealer.after(at).full_name}'s {said}"


def amount_text(amount: float, unit: str) -> str:
    return f"{amount:.0f}% of a top" if unit == "%" else f"{amount:.1f} IMPs"
