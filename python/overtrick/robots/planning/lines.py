"""The best ways to start, as the robot's study finds them, measured on layouts that played no part in the choice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick._core import Pool
from overtrick.dealing import Constraint
from overtrick.dealing.conditions import Clause
from overtrick.dealing.generating import Description
from overtrick.model import BridgeError, Card, View
from overtrick.model.cards import CARD_AT_BIT, winning_index
from overtrick.model.means import Mean
from overtrick.solver.pools import borrowed

from ..cards.effort import effort_of_plan
from ..cards.study import Study
from ..cards.trial import Trial
from ..deadlines import Deadline
from ..sampling import Sampler
from ..stakes import Stakes
from ..style import Style

_OUTSIDE_CONSTRAINTS = 1e-9  # the weight of a layout for each that it breaks: small, but a slope for the sampler
_DRAWS = 20
_MORE_CARE = 4  # a robot thinks again at every card, but a plan must find its later plays now


class Measured(NamedTuple):
    first_card: Card
    usual_play: tuple[Card, ...]  # from now until the goal is reached, or out of reach
    deal: list[int]  # the layout of that play
    chance: Mean
    layouts: int


def best_lines(
    view: View,
    style: Style,
    goal: int,
    where: Constraint | str | None,
    samples: int | None,
    progress: Callable[[int], object] | None,
) -> list[Measured]:
    """The best, and the next best if there is a close one. `progress` is given the percentage done."""
    clause = None if where is None else Clause(Description(where=where).constraint(), ())
    parts = clause.conjuncts() if clause else ()
    sampler = Sampler(view, style, [(part.condition(), _OUTSIDE_CONSTRAINTS) for part in parts])
    effort, percent = effort_of_plan(view, style, samples), 0
    deadline = Deadline(None, (lambda _: progress(percent)) if progress else None)
    with borrowed(style.threads, None) as pool:
        trial = Trial(sampler.belief, Stakes(view, style.scoring, goal), pool, deadline)
        study, draw = Study(view, style, trial), partial(_draw, sampler, pool, clause)
        study.solve(draw, effort, ())
        percent = 20
        study.play_out(draw, effort, ())
        percent, cards = 55, study.ranked()[:2]
        choosers = len(trial.layouts)
        count = choosers + (samples or choosers)
        trial.extend(draw(count - choosers), cards)
        percent = 65
        trial.play_out(cards, count, _MORE_CARE * effort.rehearsals, choosers)
    if progress:
        progress(100)
    cards.sort(key=lambda card: -round(float(trial.mean(_successes(study, card)[:choosers])), 2))
    return [_measured(study, card, choosers) for card in cards]


def _draw(sampler: Sampler, pool: Pool, where: Clause | None, count: int) -> NDArray[np.uint64]:
    if where is None:
        return sampler.draw(pool, count)
    fits, found = where.test(), list[list[int]]()
    for _ in range(_DRAWS):
        found += filter(fits, sampler.draw(pool, max(count, 64)).tolist())
        if len(found) >= count:
            return np.array(found[:count], np.uint64)
    raise BridgeError(f"too few layouts fit both the cards seen and {where.constraint}")


def _successes(study: Study, card: Card) -> NDArray[np.float64]:
    """The line's chance in each layout: exactly 0 or 1 where nothing is in doubt."""
    parts = np.split(study.trial.lines[card].chances, [max(study.stakes.needed, 0)], axis=1)
    failed, made = (part.sum(axis=1, dtype=float) for part in parts)
    return np.asarray(made / (made + failed))


def _measured(study: Study, card: Card, choosers: int) -> Measured:
    line, needed, first = study.trial.lines[card], max(study.stakes.needed, 0), study.usual_of(card)
    successes = _successes(study, card)[choosers:]
    chance = Mean.of(successes, study.weights[choosers : len(line.tricks)])
    rows = np.flatnonzero(line.tricks >= needed).tolist() or list(range(len(line.tricks)))
    row = _most_usual({row: [CARD_AT_BIT[bit] for bit in line.cards[row].tolist()] for row in rows})
    swapped = {card: first, first: card}  # the search plays the lowest of equal cards
    cards = [swapped.get(one, one) for one in map(CARD_AT_BIT.__getitem__, line.cards[row].tolist())]
    play = _until_decided(study.view, cards, needed)
    return Measured(first, play, study.layouts[row].tolist(), chance, len(successes))


def _most_usual(plays: dict[int, list[Card]]) -> int:
    """The play that has at each turn the card played most often; small cards count alike."""
    for index in range(52):
        looks = {row: (play[index].suit, max(play[index].rank, 9)) for row, play in plays.items()}
        usual = Counter(looks.values()).most_common(1)[0][0]
        plays = {row: play for row, play in plays.items() if looks[row] == usual}
    return min(plays)


def _until_decided(view: View, cards: list[Card], needed: int) -> tuple[Card, ...]:
    """`cards` are a whole play, and the side `needed` so many tricks from the present one on."""
    end = len(view.played) // 4 * 4
    leader = view.turn.after(end - len(view.played))
    while 0 < needed <= 13 - end // 4:
        leader = leader.after(winning_index(cards[end : end + 4], view.strain))
        needed, end = needed - (leader.side == view.turn.side), end + 4
    return tuple(cards[len(view.played) : end])
