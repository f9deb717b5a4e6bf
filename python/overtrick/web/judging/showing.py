"""Judged boards as the page shows them."""

from __future__ import annotations

import msgspec

from overtrick.analysis.judging import JudgedBoard, Judgement, Judging
from overtrick.analysis.judging.reports import remark, remarks, split_line, summary_rows, total_line
from overtrick.analysis.judging.verdicts import ASSUMES
from overtrick.formats.writing import as_text
from overtrick.model import Seat
from overtrick.model.board import contract_text
from overtrick.scoring.points import outcome


def shown_board(judged: JudgedBoard, work: Judging) -> object:
    board = judged.analysis.board
    result = contract_text(board.contract, board.declarer) if board.contract else "No contract"
    if board.contract and board.declarer and board.tricks is not None:
        result += f" ({outcome(board.contract, board.tricks)})"
    hands = {seat: board.deal[seat] for seat in Seat} if board.deal else board.hands
    return {
        "title": f"{f'Board {board.number}' if board.number else 'The board'}: {result}",
        "seats": judged.seats,
        "dealer": board.dealer,
        "vulnerable": board.vulnerable,
        "hands": {seat: list(hands.get(seat, ())) for seat in Seat},
        "auction": [{"call": call} for call in board.auction or ()],
        "score": split_line(judged, work.unit),
        "verdicts": msgspec.to_builtins(remarks(judged, work)),
        "pbn": as_text([board], "pbn"),
    }


def shown_summary(judgement: Judgement) -> object:
    """`place` is that of an error's board among those judged."""
    costliest = [
        {
            **msgspec.structs.asdict(remark(charge.verdict, charge.board, charge, judgement.unit)),
            "number": charge.board.number,
            "place": next(at for at, each in enumerate(judgement.boards) if each.analysis.board is charge.board),
        }
        for charge in judgement.costliest
    ]
    reading = f"{judgement.fit} The odds of a card are {ASSUMES}."
    verdicts = {"costliest": costliest, "others": [], "gaps": judgement.left_out, "reading": reading}
    unit = "% above 50" if judgement.unit == "%" else "IMPs"
    return {"total": total_line(judgement), "unit": unit, "rows": summary_rows(judgement), "verdicts": verdicts}
