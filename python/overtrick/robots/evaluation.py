"""Every legal card, judged from what one seat can see."""

from __future__ import annotations

from collections.abc import Callable

from overtrick.bidding import System
from overtrick.model import Card, IllegalError, View
from overtrick.solver.pools import borrowed

from .deadlines import Deadline
from .decisions import Evaluation
from .equals import listed, touching_cards
from .robot import checked_view
from .style import checked_style
from .trials import Trial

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
    if not checked_view(view).legal_cards():
        raise IllegalError("the play is over")
    runs = touching_cards(view)
    with borrowed(style.threads, None) as pool:
        trial = Trial(view, style, list(runs), pool, Deadline(None, progress))
        trial.extend(samples)
        outcomes = trial.outcomes()
    options = listed(outcomes.best, runs, map(outcomes.option, runs))
    return Evaluation({Card(option.action): option for option in options}, samples, ASSUMES)
