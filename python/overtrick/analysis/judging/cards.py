"""One card, judged from what its player could see: a first look, a verdict, and a second opinion before any blame."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from overtrick.bidding import System
from overtrick.model import Card, View
from overtrick.robots import Robot
from overtrick.robots.decisions import Evaluation
from overtrick.robots.equals import touching_cards
from overtrick.robots.evaluation import compare_cards, evaluate_cards

from .verdicts import (
    BAD_LUCK,
    CLOSE_CALL,
    OPENINGS,
    SURE,
    UNSURE,
    Verdict,
    contract_at_stake,
    least_error,
    legal_card,
    verdict_of,
)

# For each stage, the layouts at trick one, their growth with each trick as they get cheaper, and the most.
_FIRST_LOOK, _VERDICT, _WITHOUT_SIGHT = (24, 1.7, 450), (160, 1.7, 3000), (64, 1.35, 400)


def judge_card(
    view: View,
    card: Card | str,
    cost: int,
    *,
    system: System | str = "sayc",
    opponents: System | str | None = None,
    scoring: str = "imps",
    seed: int = 0,
    threads: int | None = None,
    auction_known: bool = True,
    evaluation: Evaluation | None = None,
    progress: Callable[[int], object] | None = None,
) -> Verdict:
    """`view` is that of whoever chose the card, and `cost` the tricks that it lost double dummy.

    `evaluation` is one of the view that has been made already. `progress` is called often, and may raise to stop.
    """
    card = legal_card(view, card)
    shared: dict[str, Any] = {"opponents": opponents, "threads": threads, "reads_calls": auction_known}
    evaluate = partial(evaluate_cards, view, system, scoring=scoring, progress=progress, **shared)
    if not cost and evaluation is None:
        look = evaluate(samples=_layouts(view, *_FIRST_LOOK), seed=seed ^ 1)
        option = look.options[card]
        if -option.score + option.error / 2 < least_error(view, option, cost, scoring):
            return verdict_of(view, look, card, cost, scoring, auction_known)
    # These layouts are new, so the luck that made a card look bad at first is no evidence against it.
    evaluation = evaluation or evaluate(samples=_layouts(view, *_VERDICT), seed=seed)
    verdict = verdict_of(view, evaluation, card, cost, scoring, auction_known)
    if not (verdict.wrong or (verdict.verdict == UNSURE and auction_known)):
        return verdict
    robots_card = Robot(system, seed, threads, opponents=opponents, scoring=scoring).card(view)
    if any(card in run and robots_card in run for run in touching_cards(view).values()):
        return verdict.excused(CLOSE_CALL, "the robot would play the same card.")
    if not verdict.wrong or view.seat is not view.declarer:
        return verdict
    samples = _layouts(view, *_WITHOUT_SIGHT)
    compare = partial(compare_cards, view, system=system, samples=samples, progress=progress, **shared)
    least = least_error(view, verdict.options[card], cost, scoring)
    first = _without_sight(verdict, partial(compare, seed=seed), least)
    # One even guess in forty looks clearly wrong by chance, so blame must be borne out on other layouts.
    return _without_sight(verdict, partial(compare, seed=seed ^ 2), least) if first.wrong else first


def _layouts(view: View, at_first: int, growth: float, most: int) -> int:
    return min(round(at_first * growth ** (len(view.played) // 4)), most)


def _without_sight(verdict: Verdict, compare: Callable[..., Evaluation], least: float) -> Verdict:
    """Double dummy gets every later guess right, so a card can seem better merely because it puts a guess off."""
    played, best, rival = verdict.options[verdict.card], verdict.options[verdict.best], verdict.best.symbol
    assert played.tricks is not None and best.tricks is not None
    assert played.success is not None and best.success is not None
    if contract_at_stake(played, best):
        tricks, aim, seeming = None, "makes the contract", best.success - played.success
    else:
        tricks = max(math.ceil((best.tricks + played.tricks) / 2), 1)
        aim, seeming = f"takes {tricks} tricks", min(max(best.tricks - played.tricks, 0.01), 1.0)
    blind = compare([verdict.card, verdict.best], tricks=tricks).options
    ours, theirs = blind[verdict.card], blind[verdict.best]
    gain, error = theirs.score - ours.score, max(ours.error, theirs.error)
    figures = (
        f"with no sight of the hidden cards, {rival} {aim} {theirs.success:.0%} of the time against {ours.success:.0%}."
    )
    if gain >= seeming:
        cost, spread = verdict.expected_cost, verdict.error
    else:  # only so much of the seeming gain is real
        cost, spread = (verdict.expected_cost * max(part, 0) / seeming for part in (gain, error))
    verdict = verdict._replace(expected_cost=cost, error=spread)
    if cost >= least and gain > SURE * error:
        behind = f"{rival} was better by {cost:.2f} ±{SURE * spread:.2f} {verdict.unit} on average"
        return verdict._replace(text=f"{OPENINGS[verdict.verdict]}: {behind}; {figures}")
    if cost >= least or gain + SURE * error >= seeming:
        return verdict.excused(UNSURE, f"{rival} is better double dummy; {figures}")
    return verdict.excused(CLOSE_CALL if gain > error else BAD_LUCK, figures)
