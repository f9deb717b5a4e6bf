"""One language for describing hands, and a dealer that draws uniformly from the deals that fit."""

from .constraints import Constraint
from .constraints import all_of as all_of
from .constraints import any_of as any_of
from .constraints import anything as anything
from .constraints import nothing as nothing
from .generating import Deals, constraint, generate
from .measures import Measure as Measure
from .scripts import script
from .valuation import (
    Valuation,
    aces,
    controls,
    evaluate,
    keycards,
    kings,
    losers,
    playing_tricks,
    quick_tricks,
    stopper,
    total_points,
)
from .vocabulary import (
    balanced,
    clubs,
    diamonds,
    hcp,
    hearts,
    holding,
    holds,
    honours,
    longest,
    semibalanced,
    shape,
    shortest,
    spades,
    suit_hcp,
)
from .vocabulary import length as length

__all__ = [
    "Constraint",
    "Deals",
    "Valuation",
    "aces",
    "balanced",
    "clubs",
    "constraint",
    "controls",
    "diamonds",
    "evaluate",
    "generate",
    "hcp",
    "hearts",
    "holding",
    "holds",
    "honours",
    "keycards",
    "kings",
    "longest",
    "losers",
    "playing_tricks",
    "quick_tricks",
    "script",
    "semibalanced",
    "shape",
    "shortest",
    "spades",
    "stopper",
    "suit_hcp",
    "total_points",
]
