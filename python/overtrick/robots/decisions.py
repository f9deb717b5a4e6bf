"""A robot's choice, with its reason and figures."""

from __future__ import annotations

from typing import NamedTuple

from overtrick.model import Call, Card


class Option(NamedTuple):
    """A call or card that was simulated. Every figure is for the side that chooses.

    A robot's figures are double dummy, unless its reason says otherwise.
    """

    action: Call | Card
    tricks: float | None  # the mean for the whole deal; None for a call
    success: float | None  # the chance of making the contract, or of beating it
    score: float  # against the best option: IMPs; points at rubber; at matchpoints, tricks or a share of a top
    error: float  # the standard error of `score`


class Decision(NamedTuple):
    action: Call | Card
    reason: str
    options: tuple[Option, ...] = ()  # best first; none if a rule decided
    samples: int = 0


class Evaluation(NamedTuple):
    options: dict[Card, Option]  # best first; each `score` is against the best, on the same layouts
    samples: int
    assumes: str  # to be shown beside any of the figures
