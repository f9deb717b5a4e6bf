"""A contract-bridge engine with an exact, fast double-dummy solver.

The names in `__all__` are the public interface; the subpackages are private and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from overtrick.dealing import (
    Constraint,
    Deals,
    Valuation,
    aces,
    balanced,
    clubs,
    constraint,
    controls,
    diamonds,
    evaluate,
    generate,
    hcp,
    hearts,
    holding,
    holds,
    honours,
    keycards,
    kings,
    longest,
    losers,
    playing_tricks,
    quick_tricks,
    script,
    semibalanced,
    shape,
    shortest,
    spades,
    stopper,
    suit_hcp,
    total_points,
)
from overtrick.formats import iter_boards, read, with_solution, write
from overtrick.model import (
    Auction,
    Board,
    BridgeError,
    BridgeWarning,
    Call,
    Card,
    Contract,
    Deal,
    Hand,
    IllegalError,
    MalformedError,
    Play,
    Position,
    Seat,
    Strain,
    TrickTable,
    View,
    Vulnerability,
)
from overtrick.scoring import Chicago, Par, ParContract, Rubber, imps, matchpoints, par, par_many, score, victory_points
from overtrick.solver import (
    can_take,
    card_values,
    card_values_array,
    card_values_many,
    cpu_path,
    dds_library,
    optimal_line,
    solve,
    solve_many,
    tricks,
)

# These layers are loaded when first used, so that a program that only solves starts sooner.
_LOADED_LATER = {
    "analysis": ["Analysis", "analyze", "judge"],
    "analysis.field": ["Field", "score_field"],
    "analysis.variations": ["Variation"],
    "batch": ["BatchStatus", "solve_batch"],
    "bidding": ["Choice", "System", "system"],
    "reports": ["write_report"],
    "robots": ["Decision", "Lead", "Plan", "Robot", "SuitPlay", "plan", "rank_leads", "suit_play"],
    "simulation": ["Comparison", "Frequency", "StrategyResult", "bidding_goes", "compare", "frequency"],
}

if TYPE_CHECKING:
    from overtrick.analysis import Analysis, analyze, judge
    from overtrick.analysis.field import Field, score_field
    from overtrick.analysis.variations import Variation
    from overtrick.batch import BatchStatus, solve_batch
    from overtrick.bidding import Choice, System, system
    from overtrick.reports import write_report
    from overtrick.robots import Decision, Lead, Plan, Robot, SuitPlay, plan, rank_leads, suit_play
    from overtrick.simulation import Comparison, Frequency, StrategyResult, bidding_goes, compare, frequency
else:

    def __getattr__(name: str) -> object:
        for layer, names in _LOADED_LATER.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(f"overtrick.{layer}"), name))
        if name in _LOADED_LATER:
            return import_module(f"overtrick.{name}")
        raise AttributeError(f"module 'overtrick' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "Analysis",
    "Auction",
    "BatchStatus",
    "Board",
    "BridgeError",
    "BridgeWarning",
    "Call",
    "Card",
    "Chicago",
    "Choice",
    "Comparison",
    "Constraint",
    "Contract",
    "Deal",
    "Deals",
    "Decision",
    "Field",
    "Frequency",
    "Hand",
    "IllegalError",
    "Lead",
    "MalformedError",
    "Par",
    "ParContract",
    "Plan",
    "Play",
    "Position",
    "Robot",
    "Rubber",
    "Seat",
    "Strain",
    "StrategyResult",
    "SuitPlay",
    "System",
    "TrickTable",
    "Valuation",
    "Variation",
    "View",
    "Vulnerability",
    "aces",
    "analyze",
    "balanced",
    "bidding_goes",
    "can_take",
    "card_values",
    "card_values_array",
    "card_values_many",
    "clubs",
    "compare",
    "constraint",
    "controls",
    "cpu_path",
    "dds_library",
    "diamonds",
    "evaluate",
    "frequency",
    "generate",
    "hcp",
    "hearts",
    "holding",
    "holds",
    "honours",
    "imps",
    "iter_boards",
    "judge",
    "keycards",
    "kings",
    "longest",
    "losers",
    "matchpoints",
    "optimal_line",
    "par",
    "par_many",
    "plan",
    "playing_tricks",
    "quick_tricks",
    "rank_leads",
    "read",
    "score",
    "score_field",
    "script",
    "semibalanced",
    "shape",
    "shortest",
    "solve",
    "solve_batch",
    "solve_many",
    "spades",
    "stopper",
    "suit_hcp",
    "suit_play",
    "system",
    "total_points",
    "tricks",
    "victory_points",
    "with_solution",
    "write",
    "write_report",
]
