"""One card, judged from what its player could see: a first look, a verdict, and a second opinion before any blame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from overtrick.bidding import System
from overtrick.model import Card, View
from overtrick.robots import Option, Robot
from overtrick.robots.cards import Study, study_cards
from overtrick.robots.equals import touching_cards
from overtrick.robots.reasons import explain_card
from overtrick.robots.style import checked_style

from .verdicts import UNSURE, Verdict, least_error, legal_card, verdict_of

# The layouts of a first look at trick one, their growth with each trick as they get cheaper, and the most.
_AT_FIRST, _GROWTH, _MOST = 24, 1.7, 450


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
    thorough: bool = False,
    progress: Callable[[int], object] | None = None,
) -> Verdict:
    """`view` is that of whoever chose the card, and `cost` the tricks that it lost double dummy.

    A card that cost nothing is let off after a short look, unless `thorough`. `progress` may raise to stop the work.
    """
    card = legal_card(view, card)
    style = checked_style(system, seed, threads, opponents=opponents, scoring=scoring, reads_calls=auction_known)

    def verdict_from(study: Study) -> Verdict:
        return verdict_of(view, options_of(study), card, cost, scoring, auction_known)._replace(
            layouts=len(study.layouts)
        )

    if not cost and not thorough:
        brief = replace(style, seed=seed ^ 1, samples=min(round(_AT_FIRST * _GROWTH ** (len(view.played) // 4)), _MOST))
        look = verdict_from(study_cards(view, brief, keep=[card], play_out=False, progress=progress))
        if look.expected_cost + look.error / 2 < least_error(view, look.options[card], cost, scoring):
            return look
    # Double dummy gets every later guess right, for both sides. Played out, a card may put a guess off, or set one.
    verdict = verdict_from(study_cards(view, style, keep=[card], give_up=not thorough, progress=progress))
    if verdict.wrong:
        # One even guess in forty looks clearly wrong by chance, so blame must be borne out on other layouts.
        again = replace(style, seed=seed ^ 2)
        study = study_cards(view, again, keep=[card, verdict.best], give_up=not thorough, progress=progress)
        verdict = verdict_from(study)
    if verdict.wrong or (verdict.verdict == UNSURE and auction_known):
        robots_card = Robot(system, seed, threads, opponents=opponents, scoring=scoring).card(view)
        if any(card in run and robots_card in run for run in touching_cards(view).values()):
            return verdict.excused("the robot would play the same card")
    if not verdict.wrong:
        return verdict
    idea = explain_card(view, verdict.best, style.system, study, card, figures=False)
    return verdict._replace(text=f"{verdict.text} Instead, {idea[0].lower()}{idea[1:]}")


def options_of(study: Study) -> dict[Card, Option]:
    """The best first."""
    return {Card(option.action): option for option in sorted(study.options(), key=lambda option: -option.score)}
