"""Scores, par, and the ways in which results are compared."""

from .comparisons import imps, matchpoints, victory_points
from .contest import Par, ParContract, par, par_many
from .points import score
from .sheets import Chicago, Rubber

__all__ = [
    "Chicago",
    "Par",
    "ParContract",
    "Rubber",
    "imps",
    "matchpoints",
    "par",
    "par_many",
    "score",
    "victory_points",
]
