"""Every legal card, judged from what one seat can see."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from overtrick.bidding import System
from overtrick.model import Card, View

from .cards import study_cards
from .decisions import Evaluation
from .robot import checked_view
from .stakes import Stakes
from .style import checked_style

ASSUMES = "double dummy after this card, over layouts that fit what the player could see"


def evaluate_cards(
    view: View,
    system: System | str = "sayc",
    *,
    opponents: System | str | None = None,
    scoring: str = "imps",
    samples: int = 128,
    seed: int | None = 0,
    threads: int | None = None,
    reads_calls: bool = True,
    progress: Callable[[int], object] | None = None,
) -> Evaluation:
    """Unlike a robot, this gives up on no card, so every error is that of all the `samples`.

    Without `reads_calls`, the auction gives only the contract. `progress` is called often, and may raise to stop.
    """
    style = checked_style(
        system, seed, threads, opponents=opponents, scoring=scoring, samples=samples, reads_calls=reads_calls
    )
    study = study_cards(checked_view(view), style, give_up=False, play_out=False, progress=progress)
    options = sorted(study.options(), key=lambda option: -option.score)
    return Evaluation({Card(option.action): option for option in options}, samples, ASSUMES)


def compare_cards(
    view: View,
    cards: Sequence[Card],
    *,
    tricks: int | None,
    progress: Callable[[int], object] | None = None,
    **settings: Any,
) -> Evaluation:
    """Each card, played out without sight on the same layouts. A `score` is a difference in `success`."""
    stakes = Stakes(view, "imps")
    goal = stakes.won + stakes.needed if tricks is None else tricks
    study = study_cards(view, checked_style(**settings), keep=cards, goal=goal, progress=progress)
    options = {Card(option.action): option for option in study.options() if option.action in cards}
    return Evaluation(options, len(study.layouts), "played without sight of the hidden cards")
