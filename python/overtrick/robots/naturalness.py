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

Play = tuple[Card, ...]  # the lowest cards of runs that are one play to a player, whose agreements choose among them

# For each factor of e by which a play is the more usual, it may trail by this share of a trick, and of an error.
_TRICKS, _ERRORS = 0.01, 0.3
_MOST_FACTORS = 3


def plays_in(view: View, runs: Runs) -> list[Play]:
    """On lead, a suit's cards are one play. Otherwise its spot cards are, and each run of honours is another."""
    plays: dict[object, list[Card]] = {}
    for card in runs:
        plays.setdefault(card if len(view.played) % 4 and card.rank >= 10 else card.suit, []).append(card)
    return list(map(tuple, plays.values()))


def most_natural(
    plays: list[Play], runs: Runs, habits: Mapping[int, float], outcomes: Outcomes, step: float, declares: bool
) -> Card:
    """The best card of the play that is chosen. `step` is the worth of an overtrick."""
    usualness = {}
    for play in plays:
        if alive := [card for card in play if card in outcomes.cards]:
            best = min(alive, key=lambda card: round(outcomes.gap(card)[0], 9))
            usualness[best] = log(sum(habits[card.bit] for low in play for card in runs[low]))
    least = max(usualness.values()) - _MOST_FACTORS
    of_best = usualness.get(outcomes.best, least)

    def merit(card: Card) -> tuple[float, float]:
        gap, error = outcomes.gap(card)
        if declares and gap > 1e-9 and not outcomes.ever_beats_best(card):
            return -gap, usualness[card]  # his own guesses are looked at separately
        edge = max(usualness[card], least) - max(of_best, least)
        return round(edge * (_TRICKS * step + _ERRORS * error * (edge > 0)) - gap, 9), usualness[card]

    return max(usualness, key=merit)
