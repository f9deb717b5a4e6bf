"""What each result is worth, at this vulnerability and scoring."""

from __future__ import annotations

from functools import lru_cache

from overtrick._core.bidding import Stakes
from overtrick.model import Contract
from overtrick.model.calls import BIDS
from overtrick.scoring.points import GAME, game_bonus, points

from ..engine.agreements import Terms
from ..engine.situation import game_levels

POINTS_AN_IMP = 45
_STEEP_LOSSES = 500  # beyond this, the scale of IMPs flattens


def declarers_score(contract: Contract, tricks: int, vulnerable: bool, scoring: str, part_score: int) -> float:
    parts = points(contract, tricks, vulnerable)
    if not parts.contract:
        return -parts.undertricks
    if parts.contract + part_score < GAME:
        # At rubber, a part-score of 40 is worth about 100 towards a game.
        return sum(parts) + (50 if scoring != "rubber" else 100 if parts.contract >= 40 else 50)
    if scoring == "matchpoints":  # only the order of scores counts, so a game needs an even chance
        return sum(parts) - parts.slam / 6 + (290 if vulnerable else 240)
    return sum(parts) + game_bonus(vulnerable)


def punished(contract: Contract, tricks: int) -> Contract:
    """Doubled, if it goes two or more down."""
    return Contract(contract + "X") if not contract.doubles and contract.tricks_needed - tricks >= 2 else contract


@lru_cache(maxsize=32)
def declarers_worth(vulnerable: bool, scoring: str, part_score: int) -> list[float]:
    """By doubles, bid and tricks. A contract that goes two or more down is taken as doubled half the time."""

    def worth(contract: Contract, tricks: int) -> float:
        score = declarers_score(contract, tricks, vulnerable, scoring, part_score)
        return max(score, (score - _STEEP_LOSSES) / 2) if scoring != "rubber" else score

    found = []
    for doubles in range(3):
        for bid in BIDS:
            contract = Contract(bid + "X" * doubles)
            for tricks in range(14):
                found.append((worth(contract, tricks) + worth(punished(contract, tricks), tricks)) / 2 / POINTS_AN_IMP)
    return found


@lru_cache(maxsize=64)
def stakes(we: Terms, they: Terms) -> Stakes:
    ours, theirs = (declarers_worth(side.vulnerable, we.scoring, side.part_score) for side in (we, they))
    return Stakes([*ours, *(-worth for worth in theirs)], game_levels(we.part_score))
