"""Cards tried out on layouts, in growing rounds, until the choice is clear."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from math import hypot

import numpy as np
from numpy.typing import NDArray

from overtrick._core import Pool
from overtrick.model import Card, View

from .deadlines import Deadline, OutOfTime
from .decisions import Option
from .equals import mask_of
from .fitted import AFTER_DECLARERS_SLIP, AFTER_DEFENDERS_SLIP
from .outcomes import Outcomes
from .sampling import Sampler
from .stakes import Stakes
from .style import Style

_CLEAR = 2.5  # standard errors behind, at which a card is given up
_UNSEEN = 0.7  # layouts with the largest swing, counted into each error
_TRICKS_JUDGED = 6  # how far back the others' cards are judged

# The weight of a layout in which an earlier card would have lost a trick, by whether it was declarer's.
_AFTER_SLIP = {True: AFTER_DECLARERS_SLIP, False: AFTER_DEFENDERS_SLIP}


class Trial:
    def __init__(
        self, view: View, style: Style, cards: Sequence[Card], pool: Pool, deadline: Deadline | None = None
    ) -> None:
        self.deadline = deadline or Deadline(style.seconds)
        self.stakes, self.sampler, self.alive = Stakes(view, style.scoring), Sampler(view, style), list(cards)
        self.hands, self.tricks = np.empty((0, 4), np.uint64), np.empty((0, 52), np.int8)
        self.habits = self.sampler.record.habits(self.sampler.calls)
        self._given_up: dict[Card, Outcomes] = {}  # with the round that showed it, earliest first
        self._view, self._pool = view, pool
        self._plausible = np.empty(0)  # NaN until judged

    def run(self, first: int, most: int) -> Outcomes:
        """Cards that stay level are followed to half of `most`, and a real choice to all of it."""
        self.extend(min(first, most))
        while True:
            outcomes = self._give_up_on_losers(self.outcomes())
            contested = any(map(outcomes.ever_beats_best, self.alive))
            wanted = (most if contested else most // 2) - len(self.hands)
            if len(self.alive) == 1 or wanted <= 0 or self.deadline.passed:
                return outcomes
            self.extend(min(wanted, len(self.hands)))

    def extend(self, count: int) -> None:
        """Under a time cap the layouts are solved a few at a time, and those that it cuts short are dropped."""
        wanted = len(self.hands) + count
        while missing := wanted - len(self.hands):
            try:
                self._solve(min(missing, max(2, len(self.hands)), 16) if self.deadline.is_set else missing)
            except OutOfTime:
                if not len(self.hands):
                    raise
            if self.deadline.passed:
                return

    def _solve(self, count: int) -> None:
        hands = self.sampler.draw(self._pool, count)
        distinct, places = np.unique(hands, axis=0, return_inverse=True)
        tricks = self.sampler.record.appraise(
            self._pool, distinct, mask_of(self.alive), self.deadline.watch(len(distinct))
        )
        self.hands = np.concatenate([self.hands, hands])
        self.tricks = np.concatenate([self.tricks, tricks[places.ravel()]])
        self._plausible = np.concatenate([self._plausible, np.full(len(hands), np.nan)])

    def outcomes(self) -> Outcomes:
        """Earlier cards are judged only where that can change the choice: it costs as much as the choice itself."""
        outcomes = Outcomes(self.tricks, self.weights(), self.alive, self.stakes)
        if not any(map(outcomes.ever_beats_best, self.alive)) or self.deadline.passed:
            return outcomes
        taken = self.tricks[:, [card.number for card in self.alive]]
        with suppress(OutOfTime):
            self.judge(np.flatnonzero(taken.min(axis=1) < taken.max(axis=1)))
        return Outcomes(self.tricks, self.weights(), self.alive, self.stakes)

    def weights(self) -> NDArray[np.float64]:
        judged = ~np.isnan(self._plausible)
        return np.where(judged, self._plausible, self._plausible[judged].mean() if judged.any() else 1.0)

    def judge(self, rows: NDArray[np.int64]) -> None:
        """Weigh these layouts by the tricks that the other players' cards would have lost in them."""
        view, rows = self._view, rows[np.isnan(self._plausible[rows])]
        players = [trick.leader.after(place) for trick in view.tricks for place in range(len(trick.cards))]
        since = max(1 if len(players) < 8 else 4, len(players) - 4 * _TRICKS_JUDGED)
        own = (view.seat, view.seat.partner) if self.stakes.declares else (view.seat,)
        others = [index for index in range(since, len(players)) if players[index] not in own]
        if not others or not len(rows):
            return
        distinct, places = np.unique(self.hands[rows], axis=0, return_inverse=True)
        slips = self.sampler.record.slips(self._pool, distinct, others[0], self.deadline.watch(len(distinct)))[
            places.ravel()
        ]
        plausible = np.ones(len(rows))
        for index in others:
            by_declarer = view.declarer in (players[index], players[index].partner)
            plausible[(slips >> np.uint64(index) & np.uint64(1)).astype(bool)] *= _AFTER_SLIP[by_declarer]
        self._plausible[rows] = plausible

    def figures(self, last: Outcomes) -> list[Option]:
        """A card that was given up stays as far behind the best of its round as it was then."""
        found = {card: last.option(card) for card in last.cards}
        for card, outcomes in reversed(self._given_up.items()):
            if card not in found:
                found[card] = outcomes.option_beside(card, found[outcomes.best])
        return list(found.values())

    def _give_up_on_losers(self, outcomes: Outcomes) -> Outcomes:
        # The layout that a safety play guards against may not have been drawn yet.
        unseen = _UNSEEN * self.stakes.greatest_step / len(outcomes)
        for card in outcomes.cards:
            gap, error = outcomes.gap(card)
            if gap > _CLEAR * hypot(error, unseen):
                self.alive.remove(card)
                self._given_up[card] = outcomes
        return outcomes
