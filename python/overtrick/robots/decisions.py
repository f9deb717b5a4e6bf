"""A robot's choice, with its reason and figures."""

from __future__ import annotations

from typing import NamedTuple

from overtrick.model import Call, Card
from overtrick.model.diagrams import html_table


class Option(NamedTuple):
    """A call or card that was simulated. Every figure is for the side that chooses.

    - `action`: The call or card.
    - `tricks`: The mean for the whole deal; None for a call.
    - `success`: The chance of making the contract, or of beating it.
    - `score`: Against the best option: IMPs; points at rubber; at matchpoints, tricks or a share of a top.
    - `error`: The standard error of `score`.

    Where cards were close, their figures allow for later guesses and slips. Otherwise they are double dummy.
    """

    action: Call | Card
    tricks: float | None
    success: float | None
    score: float
    error: float


class Decision(NamedTuple):
    """A robot's choice.

    - `action`: The call or card.
    - `reason`: What it does and why, in a player's words.
    - `options`: The choice first, then the others from the best; none if nothing was simulated. A card that trails by
      very little may be chosen for being the usual or the agreed one.
    - `samples`: The number of layouts tried.
    """

    action: Call | Card
    reason: str
    options: tuple[Option, ...] = ()
    samples: int = 0

    def _repr_html_(self) -> str:
        rows = ((one.action.symbol, f"{one.score:+.2f}", f"{one.error:.2f}") for one in self.options)
        return html_table(
            f"{self.action.symbol}: {self.reason}", ("Option", "Against the best", "Standard error"), rows
        )
