"""Between cards that the simulation cannot tell apart, the one that good players choose.

Double dummy, a card that gives away a guess costs nothing, since every guess is right anyway. Players' habits know
better, so they settle ties, and outweigh a lead in the simulation that is within its noise.
"""

from __future__ import annotations

from collections.abc import Mapping
from math import log

from overtrick.model import Card, View

from .equals import Runs
from .outcomes import Outcomes
from .stakes import Stakes

Play = tuple[Card, ...]  # the lowest cards of runs that are one play to a player, whose agreements choose among them

# For each factor of e by which a play is the more usual, it may trail by this share of a trick, and of an error.
_TRICKS, _ERRORS = 0.01, 0.3
_MOST_FACTORS = 3
# A defender's play that good players choose this seldom, such as leading a bare queen, likely gives away a guess.
# It must gain this share of the largest swing.
_FREAKISH, _PRICE_OF_A_GUESS = log(0.02), 0.04


def plays_in(view: View, runs: Runs) -> list[Play]:
    """A suit's spot cards are one play, and each run of honours is another.

    But for declarer on lead, and for the opening lead, the whole suit is one: its odds or the agreements give the card.
    """
    by_suit = not len(view.played) % 4 and (view.seat is view.declarer or not view.played)
    plays: dict[object, list[Card]] = {}
    for card, run in runs.items():
        is_spot = card.rank < 10 and run[-1].rank < 11
        plays.setdefault(card.suit if by_suit or is_spot else card, []).append(card)
    return list(map(tuple, plays.values()))


def most_natural(
    plays: list[Play], runs: Runs, habits: Mapping[int, float], outcomes: Outcomes, stakes: Stakes
) -> Card:
    """The best card of the play that is chosen."""
    usualness = {}
    for play in plays:
        if alive := [card for card in play if card in outcomes.cards]:
            best = min(alive, key=lambda card: round(outcomes.gap(card)[0], 9))
            usualness[best] = log(sum(habits[card.bit] for low in play for card in runs[low]))
    least = max(usualness.values()) - _MOST_FACTORS
    of_best = usualness.get(outcomes.best, least)

    def merit(card: Card) -> tuple[float, float]:
        gap, error = outcomes.gap(card)
        if stakes.declares and gap > 1e-9 and not outcomes.ever_beats_best(card):
            return -gap, usualness[card]  # his own guesses are looked at separately
        edge = max(usualness[card], least) - max(of_best, least)
        allowed = edge * (_TRICKS * stakes.least_step + _ERRORS * error * (edge > 0))
        if not stakes.declares and usualness[card] < _FREAKISH:
            allowed -= _PRICE_OF_A_GUESS * stakes.greatest_step
        return round(allowed - gap, 9), usualness[card]

    return max(usualness, key=merit)
