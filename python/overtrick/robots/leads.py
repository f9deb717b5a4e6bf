"""Every opening lead, judged over deals that fit the auction."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from overtrick.bidding import System
from overtrick.dealing import Constraint
from overtrick.model import Card, IllegalError, View
from overtrick.model.means import Mean
from overtrick.model.values import OnceATuple, whole_number
from overtrick.scoring import imps, score
from overtrick.solver import card_values_array

from .robot import checked_view
from .style import Style, checked_style

if TYPE_CHECKING:
    from concurrent.futures import Executor

    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Lead(OnceATuple):
    """An opening lead's figures, all double dummy. Each error is a standard error.

    - `tricks`, `error`: The defence's mean tricks.
    - `beats`, `beats_error`: The chance of beating the contract.
    - `imps`, `imps_error`: IMPs a board against the best lead, on the same deals.
    - `matchpoints`, `matchpoints_error`: The share of a top against the lead that is best at matchpoints.
    """

    card: Card
    tricks: float
    beats: float
    error: float
    beats_error: float
    imps: float
    imps_error: float
    matchpoints: float = math.nan
    matchpoints_error: float = math.nan


def rank_leads(
    view: View,
    system: System | str = "sayc",
    samples: int = 200,
    seed: int | None = None,
    *,
    opponents: System | str | None = None,
    where: Constraint | str | None = None,
    scoring: str = "imps",
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> list[Lead]:
    """The thirteen leads, best first: by IMPs, or by tricks at matchpoints.

    `system` is the leader's, and `opponents` declarer's. Every deal fits `where` too, a constraint on the deal such
    as `north(5+ hearts)`.
    """
    style = checked_style(system, seed, threads, opponents=opponents, scoring=scoring, samples=samples)
    whole_number(samples, "samples, to measure an error,", 2)
    if checked_view(view).played:
        raise IllegalError("the opening lead has been made")
    if view.declarer is None:
        why = "the deal was passed out" if view.contract else "the auction has not ended"
        raise IllegalError(f"there is no lead: {why}")
    if view.turn is not view.seat:
        raise IllegalError(f"{view.turn.full_name} leads against {view.declarer.full_name}, not {view.seat.full_name}")
    return _ranked(view, style, _tricks_by_lead(view, style, samples, where, executor, progress))


def _tricks_by_lead(
    view: View,
    style: Style,
    count: int,
    where: Constraint | str | None,
    executor: Executor | None,
    progress: Callable[[int], object] | None,
) -> dict[Card, NDArray[np.int8]]:
    from .sampling import sample, sample_where

    hands = sample(view, style, count) if where is None else sample_where(view, style, count, where)
    values = card_values_array(
        hands, view.strain, view.seat, threads=style.threads, executor=executor, progress=progress
    )
    return {card: values[:, card.number] for card in view.legal_cards()}


def _ranked(view: View, style: Style, tricks: dict[Card, NDArray[np.int8]]) -> list[Lead]:
    import numpy as np

    assert view.contract is not None and view.declarer is not None
    vulnerable = view.vulnerable.includes(view.declarer)
    points = [-score(view.contract, 13 - taken, vulnerable) for taken in range(14)]
    in_imps = _against_best(tricks, np.array([[imps(ours - theirs) for theirs in points] for ours in points]))
    in_matchpoints = _against_best(tricks, (1 + np.sign(np.subtract.outer(points, points))) / 2)
    leads = []
    for card, taken in tricks.items():
        mean, beats = Mean.of(taken), Mean.of(taken > 13 - view.contract.tricks_needed)
        figures = mean.value, beats.value, mean.error, beats.error, *in_imps[card][:2], *in_matchpoints[card][:2]
        leads.append(Lead(card, *figures))
    by_tricks = style.scoring == "matchpoints"
    leads.sort(key=lambda lead: (lead.tricks, lead.imps) if by_tricks else (lead.imps, lead.tricks), reverse=True)
    return leads


def _against_best(tricks: dict[Card, NDArray[np.int8]], results: NDArray[Any]) -> dict[Card, Mean]:
    """`results[ours, theirs]` is won only against another table, so each lead first meets all the others."""
    best = max(tricks.values(), key=lambda ours: sum(results[ours, theirs].sum() for theirs in tricks.values()))
    return {card: Mean.of(results[taken, best]) for card, taken in tricks.items()}
