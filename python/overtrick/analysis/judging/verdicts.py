"""One card, judged from what its player could see."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from overtrick.bidding import System
from overtrick.model import Card, IllegalError, View
from overtrick.model.wording import counted
from overtrick.robots import Option, Robot
from overtrick.robots.equals import touching_cards
from overtrick.robots.evaluation import Evaluation, evaluate_cards
from overtrick.scoring import imps, score

ERROR, CLOSE_CALL, BAD_LUCK, UNSURE = "error", "close call", "bad luck", "unsure"
GOT_AWAY, SOUND = "got away with it", "sound"  # for cards that cost nothing

# An error loses this much on average: of an overtrick, or of the swing between making and failing, if that is in doubt.
_OF_A_TRICK, _OF_THE_SWING = 0.25, 0.06
_ON_THE_LEAD = 1.5  # times as much before dummy is seen, when most rests on reading the auction
_NEGLIGIBLE = 0.25  # of the least error: a card so little behind is as good as the best
_SURE = 2.0  # standard errors

# The layouts for a first look and for a verdict, at trick one. Each trick played makes them cheaper.
_FIRST_LOOK, _VERDICT, _GROWTH, _MOST = 24, 160, 1.7, 3000


class Verdict(NamedTuple):
    """`expected_cost` and its standard `error` are in IMPs, or at matchpoints in tricks."""

    trick: int
    card: Card
    cost: int  # the tricks that it lost, double dummy
    verdict: str
    best: Card  # from the player's seat
    expected_cost: float
    error: float
    unit: str
    text: str
    options: Mapping[Card, Option]  # the cards that were compared

    @property
    def wrong(self) -> bool:
        return self.verdict in (ERROR, GOT_AWAY)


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
) -> Verdict:
    """`view` is that of whoever chose the card, and `cost` the tricks that it lost double dummy.

    `evaluation` is one of the view that has been made already.
    """
    card, left = _legal(view, card), 13 - len(view.played) // 4
    evaluate = partial(evaluate_cards, view, system, opponents=opponents, scoring=scoring, threads=threads)
    if not cost and evaluation is None:
        look = evaluate(samples=_layouts(_FIRST_LOOK, left), seed=seed ^ 1)
        option = look.options[card]
        if -option.score + option.error / 2 < _least_error(view, option, scoring):
            return _verdict(view, look, card, cost, scoring, SOUND)
    # These layouts are new, so the luck that made a card look bad at first is no evidence against it.
    evaluation = evaluation or evaluate(samples=_layouts(_VERDICT, left), seed=seed)
    verdict = verdict_of(view, evaluation, card, cost, scoring, auction_known)
    if verdict.wrong or verdict.verdict == UNSURE:
        robot = Robot(system, seed, threads, opponents=opponents, scoring=scoring)
        if any(card in run and robot.card(view) in run for run in touching_cards(view).values()):
            return _verdict(view, evaluation, card, cost, scoring, CLOSE_CALL if cost else SOUND)
    return verdict


def verdict_of(
    view: View, evaluation: Evaluation, card: Card | str, cost: int, scoring: str = "imps", auction_known: bool = True
) -> Verdict:
    """What one evaluation alone says of a card."""
    card = _legal(view, card)
    option = evaluation.options[card]
    behind, least = -option.score, _least_error(view, option, scoring)
    doubt = _SURE * option.error + (0 if auction_known else 2 * least * (1 - len(view.played) / 52))
    if behind >= least and behind - doubt >= least / 2:
        name = ERROR if cost else GOT_AWAY
    elif not cost:
        name = SOUND
    elif behind + doubt > 1.5 * least or behind >= least:
        name = UNSURE
    else:
        name = BAD_LUCK if behind <= _NEGLIGIBLE * least else CLOSE_CALL
    return _verdict(view, evaluation, card, cost, scoring, name)


def _legal(view: View, card: Card | str) -> Card:
    card = Card(card)
    if card not in view.legal_cards():
        raise IllegalError(f"{card.symbol} is not one of the cards that can be played")
    return card


def _layouts(at_first: int, tricks_left: int) -> int:
    return min(round(at_first * _GROWTH ** (13 - tricks_left)), _MOST * at_first // _VERDICT)


def _least_error(view: View, played: Option, scoring: str) -> float:
    assert view.contract and view.declarer
    needed, vulnerable = view.contract.tricks_needed, view.vulnerable.includes(view.declarer)
    swing = imps(score(view.contract, needed, vulnerable) - score(view.contract, needed - 1, vulnerable))
    in_doubt = 2 * math.sqrt((played.success or 0) * (1 - (played.success or 0)))  # 1 for an even chance
    least = _OF_A_TRICK if scoring == "matchpoints" else max(_OF_A_TRICK, _OF_THE_SWING * swing * in_doubt)
    return least * (1 if view.played else _ON_THE_LEAD)


def _verdict(view: View, evaluation: Evaluation, card: Card, cost: int, scoring: str, name: str) -> Verdict:
    played, best = evaluation.options[card], next(iter(evaluation.options.values()))
    best = played if played.score >= best.score else best
    unit, trick = "tricks" if scoring == "matchpoints" else "IMPs", len(view.played) // 4 + 1
    text = _in_words(view, name, played, best, unit, evaluation)
    behind = max(0.0, -played.score)
    return Verdict(trick, card, cost, name, Card(best.action), behind, played.error, unit, text, evaluation.options)


def _in_words(view: View, name: str, played: Option, best: Option, unit: str, evaluation: Evaluation) -> str:
    rival, gap = best.action.symbol, f"{-played.score:.2f} ±{_SURE * played.error:.2f} {unit}"
    if name == SOUND:
        return "Sound: no card was clearly better."
    if name == BAD_LUCK:
        return f"Bad luck: from that seat no card was {'' if played is best else 'noticeably '}better."
    if name == UNSURE and played is best:
        return "Unsure: it looks as good as any, but the auction is not recorded."
    if name == UNSURE:
        return f"Unsure: {rival} may have been better, by {gap} on average."
    if name == CLOSE_CALL:
        return f"A close call: {rival} was better by only {gap} on average."
    assert view.declarer and played.success is not None and best.success is not None
    if best.success - played.success >= 0.03:
        aim = "makes" if view.turn.side == view.declarer.side else "beats"
        figures = f"it {aim} the contract {best.success:.0%} of the time against {played.success:.0%}"
    else:
        figures = f"it takes {best.tricks:.1f} tricks against {played.tricks:.1f}"
    start = "An error" if name == ERROR else "Wrong, but it got away with it"
    layouts = counted(evaluation.samples, "layout")
    return f"{start}: {rival} was better by {gap} on average; in {layouts}, double dummy, {figures}."
