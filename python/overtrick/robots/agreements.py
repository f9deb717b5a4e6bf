"""Each system's agreements on which card to lead from a suit."""

from __future__ import annotations

from typing import Literal, NamedTuple

from overtrick.bidding import System
from overtrick.bidding.carding import Carding

from .ranks import ACE, JACK, KING, NINE, TEN, ranks_of

SmallCards = Literal["top", "second", "low"]


class Agreements(NamedTuple):
    carding: Carding
    three_small_against_suit: SmallCards
    three_small_against_notrump: SmallCards
    four_small: SmallCards  # "low" is fourth best


_SMALL_CARDS: dict[str, tuple[SmallCards, SmallCards, SmallCards]] = {
    "goren": ("top", "top", "low"),
    "acol": ("second", "second", "second"),
    "swedish": ("top", "top", "low"),
}


def agreements_of(system: System | str) -> Agreements:
    system = system if isinstance(system, System) else System(system)
    style = "acol" if system.carding.leads == "second-fourth" else system.base
    return Agreements(system.carding, *_SMALL_CARDS.get(style, ("low", "top", "low")))


def lead_from(holding: int, against_suit: bool, agreements: Agreements) -> int:
    """The rank, 0 to 12, of the opening lead from a side suit's `holding`, which is thirteen bits and not void."""
    return explained_lead(holding, against_suit, agreements)[0]


def explained_lead(holding: int, against_suit: bool, agreements: Agreements) -> tuple[int, str]:
    """`lead_from`, and the agreement's name."""
    ranks = ranks_of(holding)
    if len(ranks) == 1:
        return ranks[0], "a singleton"
    if len(ranks) == 2:
        return ranks[0], "high-low from a doubleton"
    return _honour_lead(ranks, against_suit, agreements) or _spot_lead(ranks, against_suit, agreements)


def _honour_lead(ranks: list[int], against_suit: bool, agreements: Agreements) -> tuple[int, str] | None:
    first, second, third = ranks[:3]
    # A long suit at no trumps needs a third high card, or leading an honour may block it or waste one.
    if first >= TEN and second == first - 1 and (against_suit or len(ranks) == 3 or third >= second - 2):
        if first != ACE:
            return first, "top of a sequence"
        return (ACE, "ace from ace-king") if agreements.carding.ace_king == "ace" else (KING, "king from ace-king")
    if first == ACE and against_suit:
        return ACE, "a low card from the ace may lose to a singleton"
    if third >= NINE and third == second - 1:
        return second, "top of an inner sequence"
    return None


def _spot_lead(ranks: list[int], against_suit: bool, agreements: Agreements) -> tuple[int, str]:
    if agreements.carding.leads == "third-fifth":
        return (ranks[4], "fifth best") if len(ranks) > 4 else (ranks[2], "third best")
    if len(ranks) > 3:
        style = agreements.four_small
    else:
        style = agreements.three_small_against_suit if against_suit else agreements.three_small_against_notrump
    if ranks[0] < TEN and style == "top":
        return ranks[0], "top of nothing"
    if ranks[0] < TEN and style == "second":
        return ranks[1], "second highest from small cards"
    if len(ranks) > 3:
        return ranks[3], "fourth best"
    return ranks[2], "low from an honour" if ranks[0] >= JACK else "low from three"
