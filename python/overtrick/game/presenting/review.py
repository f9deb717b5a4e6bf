"""A finished deal beside what was possible."""

from __future__ import annotations

from functools import lru_cache

from overtrick.analysis import analyze
from overtrick.analysis.boards import BoardAnalysis
from overtrick.analysis.steps import Step
from overtrick.model import Board, Seat
from overtrick.model.hands import by_suit
from overtrick.model.wording import counted

from ..rules.game import Game
from ..rules.record import DealLog
from .answers import Mistake, OtherResult, Review, ReviewPar, ReviewStep
from .exports import FORMATS, document
from .meanings import auction_explained
from .phrases import with_tens
from .scores import claim_line, score_lines


@lru_cache(maxsize=16)
def _analysed(board: Board, threads: int | None) -> BoardAnalysis:
    return analyze(board, threads=threads).boards[0]


def review(game: Game, index: int, threads: int | None) -> Review:
    result = game.results[index]
    record = result.record
    analysis, other = _analysed(record.board, threads), record.other_table
    assert analysis.par and analysis.table
    return Review(
        index=index,
        number=record.number,
        seat=game.terms.seat,
        dealer=record.dealer,
        vulnerable=record.vulnerable,
        hands={seat: list(record.deal[seat]) for seat in Seat},
        auction=auction_explained(record),
        contract=record.board.contract,
        declarer=record.board.declarer,
        tricks=record.board.tricks,
        text=record.outcome,
        points=result.points,
        lines=score_lines(game, result),
        claim=claim_line(record, game.us),
        held=_held(record),
        table=analysis.table.to_dict(),
        par=ReviewPar(analysis.par.score, list(map(str, analysis.par.contracts)), str(analysis.par)),
        steps=list(map(_step, analysis.steps)),
        winners=[trick.winner for trick in record.play.tricks if trick.winner] if record.play else [],
        mistakes=[Mistake(place, _mistake(step)) for place, step in enumerate(analysis.steps) if step.cost],
        other=OtherResult(auction_explained(other), other.outcome, other.duplicate_score(game.us)) if other else None,
        exports={format: document(game, index, format) for format in FORMATS},
    )


def _held(record: DealLog) -> list[str]:
    play = record.play
    if play is None or play.claimed is None:
        return []
    hands = ((seat, play.position[seat]) for seat in Seat)
    return [f"{seat.full_name} still held {with_tens(by_suit(hand))}." for seat, hand in hands if hand]


def _step(step: Step) -> ReviewStep:
    assert step.card
    return ReviewStep(step.trick, step.seat, step.card, step.cost, step.after, list(step.best), dict(step.values))


def _mistake(step: Step) -> str:
    assert step.card
    cost = f"{step.seat.full_name}'s {step.card.symbol} cost {counted(step.cost, 'trick')}"
    return with_tens(f"Trick {step.trick}: {cost}; best was {by_suit(step.best)}.")


def page(game: Game, index: int, threads: int | None) -> str:
    """The deal in plain text, for a printer."""
    result = game.results[index]
    record = result.record
    analysis, other = _analysed(record.board, threads), record.other_table
    parts = [
        str(Board(record.deal, number=record.number, dealer=record.dealer, vulnerable=record.vulnerable)),
        record.auction.diagram(),
        "\n".join([f"{record.outcome}.", *score_lines(game, result)]),
        _tricks(record, analysis),
        "\n".join(filter(None, [claim_line(record, game.us), *_held(record)])),
        "\n".join(map(_mistake, analysis.mistakes)),
        f"Tricks with perfect play\n{analysis.table}\n\nPar: {analysis.par}",
        f"The other table's auction\n{other.auction.diagram()}" if other else None,
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _tricks(record: DealLog, analysis: BoardAnalysis) -> str:
    if not (record.play and record.play.cards):
        return ""
    marked = [f"{with_tens(step.card.symbol) + '?' * bool(step.cost):5}" for step in analysis.steps if step.card]
    lines = ["Trick  Lead  Cards                Won by"]
    for index, trick in enumerate(record.play.tricks):
        cards = "".join(marked[4 * index : 4 * index + 4])
        lines.append(f"{index + 1:5}  {trick.leader:6}{cards:21}{trick.winner or 'the claim'}")
    return "\n".join(lines)
