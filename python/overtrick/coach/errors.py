"""A player's own errors, as problems."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from overtrick.analysis.judging import CallVerdict, JudgedBoard, Verdict, bare_auction
from overtrick.model import Auction, Board, Card, Play
from overtrick.model.wording import counted
from overtrick.robots.cards import Study
from overtrick.robots.reasons import facts, what_it_does, why_better
from overtrick.robots.style import checked_style

from .finding import posed
from .lines import Scene
from .problem import BIDDING, Problem, contract_goal
from .themes import THEMES
from .themes.theme import Case, Lesson
from .weighing import MARGIN, Progress, chance, layout_like, thorough


def problems_of(
    judged: JudgedBoard, source: str, threads: int | None = None, progress: Progress = None
) -> Iterator[Problem]:
    """One for each call and card that is judged wrong. `source` names the board."""
    board = judged.analysis.board
    if board.deal is None:
        return
    how = {"source": source, "system": judged.system, "opponents": judged.opponents}
    for call in judged.calls:
        if call.wrong:
            yield replace(_of_call(board, call), **how)  # type: ignore[arg-type]
    for verdict in judged.verdicts:
        if verdict.wrong and (problem := _of_card(judged, verdict, threads, progress)):
            yield replace(problem, **how)  # type: ignore[arg-type]


def _of_call(board: Board, verdict: CallVerdict) -> Problem:
    assert board.auction
    before = Auction(board.auction[: verdict.index], board.dealer)
    so_far = Board(board.deal, dealer=board.dealer, vulnerable=board.vulnerable, auction=before)
    reason = verdict.text.removeprefix("An error: ")
    lesson = reason[:1].upper() + reason[1:]
    return Problem(so_far, tuple(dict.fromkeys((verdict.best, *verdict.acceptable))), verdict.call, BIDDING, lesson)


def _of_card(judged: JudgedBoard, verdict: Verdict, threads: int | None, progress: Progress) -> Problem | None:
    """None if, on new layouts, the better card is never seen to gain."""
    board, answer, trap = judged.analysis.board, verdict.best, verdict.card
    assert board.deal and board.contract and board.declarer and board.vulnerable and judged.system
    auction = board.auction if board.auction and board.auction.finished else None
    play = Play(board.deal, board.contract, board.declarer, board.play[: board.play.index(trap)])
    style = checked_style(judged.system, 0, threads, opponents=judged.opponents, reads_calls=auction is not None)
    scene = Scene(play, auction or bare_auction(board), board.vulnerable, style, play.turn.side)
    view = scene.view
    study = thorough(view, style, (answer, trap), progress)
    goal = _goal(study, answer, trap)
    if goal != contract_goal(view):
        study = thorough(view, style, (answer, trap), progress, goal)
    if not scene.tricks_after(trap) < goal <= scene.tricks_after(answer):
        if (deal := layout_like(board.deal, study, goal, [answer], failing=trap)) is None:
            return None
        scene = replace(scene, play=Play(deal, board.contract, board.declarer, play.cards))
    theme, lesson = _taught(Case(scene, answer, trap), study, goal)
    odds = why_better(view, answer, trap, study.compare(answer, trap))
    return replace(posed(Case(scene, answer, trap), study, goal, theme, lesson, odds), has_auction=auction is not None)


def _goal(study: Study, answer: Card, trap: Card) -> int:
    """The contract, if that was at stake; or else the number of tricks on which the two cards differ most."""
    gains = {goal: chance(study, answer, goal) - chance(study, trap, goal) for goal in range(1, 14)}
    contract = contract_goal(study.view)
    return contract if gains[contract] >= MARGIN else max(gains, key=gains.__getitem__)


def _taught(case: Case, study: Study, goal: int) -> tuple[str, Lesson]:
    """As one of the engine's themes if it is one, and otherwise by what the card does."""
    scene, view, answer, trap = case.scene, case.scene.view, case.answer, case.trap
    found, declares = study.compare(answer, trap), view.seat is view.declarer
    named = facts(view, answer, trap, found, scene.style.system)
    for theme in THEMES.values() if goal == contract_goal(view) else ():
        fork = theme.fork(scene) if theme.declares == declares and theme.suits(view.strain) else None
        fits = fork and answer in fork.thematic and trap in fork.tempting and theme.is_among(named)
        if fits and (lesson := theme.lesson(case)):
            return theme.name, lesson
    right, wrong = counted(scene.tricks_after(answer), "trick"), scene.tricks_after(trap)
    example = f"Here, with best play, you take {right} after the {answer.symbol} and {wrong} after the {trap.symbol}."
    deed = what_it_does(view, answer, scene.style.system, trap, found)
    themes = (each.name for each in THEMES.values() if each.declares == declares and named[0] == each.name)
    general = "declarer play" if declares else "defence"
    return next(themes, general) if view.played else "lead", Lesson(deed, example)


def source_of(board: Board, name: str) -> str:
    """`Board 7 of club.lin`."""
    return f"{f'Board {board.number}' if board.number else 'A board'} of {name}"
