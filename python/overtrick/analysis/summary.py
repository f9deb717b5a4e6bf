"""A board's analysis in sentences."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from overtrick.model.board import contract_text
from overtrick.model.hands import by_suit
from overtrick.model.wording import counted
from overtrick.scoring.boards import table_score
from overtrick.scoring.points import outcome

from .steps import Step

if TYPE_CHECKING:
    from .boards import BoardAnalysis, Claim


def sentences(analysis: BoardAnalysis) -> Iterator[str]:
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
