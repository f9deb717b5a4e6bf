"""The slips still to come: no player sees all the cards, so which play leaves whom a guess?"""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot

import numpy as np

from overtrick._core import Pool
from overtrick.model import Card
from overtrick.model.means import Mean

from .deadlines import OutOfTime
from .decisions import Option
from .equals import Runs
from .naturalness import Play
from .style import Style
from .trials import Trial

# The layouts to look ahead in, by the tricks left.
_LAYOUTS = {
    "normal": {11: 24, 10: 48, 9: 96, **dict.fromkeys(range(3, 9), 160)},
    "strong": {12: 48, 11: 96, 10: 192, **dict.fromkeys(range(3, 10), 512)},
}
_RIVALS = 2
_UNHEARD_OF = 0.08
# How far behind a play may be, double dummy, and still be looked at: a share of the largest swing.
_CLOSE_FOR_DECLARER, _CLOSE_FOR_DEFENDER = 0.03, 0.06
_WORTHWHILE, _SURE = 0.02, 1.3  # another play must gain this share of an overtrick, and this many standard errors


def more_testing_card(
    trial: Trial, card: Card, plays: Sequence[Play], runs: Runs, figures: Sequence[Option], style: Style, pool: Pool
) -> Card | None:
    """A card that is clearly better than `card`, once the slips that each side is likely to make are counted."""
    stakes, found = trial.stakes, {Card(option.action): option for option in figures}
    count = min(_LAYOUTS[style.level].get(stakes.left, 0), len(trial.hands))
    others = (
        max(play, key=lambda low: (found[low].score, trial.habits[low.bit] if stakes.declares else 0))
        for play in plays
        if card not in play and not _is_false_card(trial, play, runs)
    )
    room = (_CLOSE_FOR_DECLARER if stakes.declares else _CLOSE_FOR_DEFENDER) * stakes.greatest_step
    close = [
        other
        for other in others
        if found[card].score - found[other].score < room and not (stakes.declares and _spends_honour(other, card))
    ]
    rivals = sorted(close, key=lambda other: (-round(found[other].score, 9), -trial.habits[other.bit]))[:_RIVALS]
    if count < 2 or not rivals or trial.deadline.passed:
        return None
    hands, places = np.unique(trial.hands[:count], axis=0, return_inverse=True)
    bits, sampler = [one.bit for one in (card, *rivals)], trial.sampler
    try:
        flat = sampler.record.foresee(pool, sampler.calls, hands, bits, stakes.worth.tolist(), trial.deadline.watch())
    except OutOfTime:
        return None
    slips = np.reshape(flat, (len(hands), len(bits)))[places.ravel()]
    margins = {}
    for column, rival in enumerate(rivals, 1):
        gain = Mean.of(slips[:, column] - slips[:, 0], trial.weights()[:count])
        needed = max(_WORTHWHILE * stakes.least_step, _SURE * hypot(gain.error, found[rival].error, found[card].error))
        margins[rival] = gain.value + found[rival].score - found[card].score - needed
    best = max(margins, key=margins.__getitem__)
    return best if margins[best] > 0 else None


def _spends_honour(rival: Card, card: Card) -> bool:
    """Rid of an honour, declarer has fewer choices to get wrong, which the look ahead would take for a gain."""
    return rival.suit is card.suit and rival.rank > max(card.rank, 9)


def _is_false_card(trial: Trial, play: Play, runs: Runs) -> bool:
    """A play that good players seldom make has costs that the look ahead cannot weigh, such as deceiving partner."""
    return sum(trial.habits[card.bit] for low in play for card in runs[low]) < _UNHEARD_OF
