"""Cards tried in the layouts that fit a view, and the figures that come of it."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick._core import Pool, play
from overtrick.model import Card
from overtrick.model.means import Mean

from ..deadlines import Deadline, OutOfTime
from ..equals import mask_of
from ..stakes import Stakes

WORTH, TRICKS, SUCCESS = range(3)  # the figures of a card
_SURE = 2.0  # standard errors
_UNSEEN = 0.7  # layouts with the largest swing, counted into each error: the one that matters may not have been drawn
_SLIPS_MATTER = 0.08  # by about this share of a trick, two plays differ in the slips that they invite
# Of the opponents' slips. The model is right on average, but the play that seems to invite most is often misjudged.
_SLIPS_BELIEVED = 0.5


class Line(NamedTuple):
    """A card played out to the end, by layout. Tricks are the side's, from here."""

    tricks: NDArray[np.int8]  # if no other player slips
    chances: NDArray[np.float32]  # (n, 14), of each number of tricks
    cards: NDArray[np.int8]  # (n, 52), as bits


class Gain(NamedTuple):
    figures: NDArray[np.float64]  # by WORTH, TRICKS and SUCCESS
    error: float  # of the worth
    layouts: int


class Trial:
    """The face of the core's trial. A card is the lowest of its run, and is tried in the first so many layouts."""

    def __init__(self, belief: play.Belief, stakes: Stakes, pool: Pool, deadline: Deadline) -> None:
        self.stakes, self.deadline, self.core, self._pool = stakes, deadline, play.Trial(belief), pool
        self.layouts, self.lines = np.empty((0, 4), np.uint64), dict[Card, Line]()
        self._values, self.weights = np.empty((0, 52), np.int8), np.empty(0)
        self._figures = np.column_stack([stakes.worth, np.arange(14), np.arange(14) >= stakes.needed])

    def extend(self, layouts: NDArray[np.uint64], cards: Iterable[Card]) -> None:
        """Those that a time cap cuts short are dropped. It raises OutOfTime only if that leaves none."""
        cards, watch = list(cards), self.deadline.watch()
        with suppress(OutOfTime):
            self.core.add(self._pool, layouts, watch)
            self.core.solve(self._pool, mask_of(cards), len(self.layouts) + len(layouts), watch)
        self._values = self.core.values()
        count = min(len(self.tricks(card)) for card in cards)
        if not count:
            raise OutOfTime
        self.layouts, self._values = np.concatenate([self.layouts, layouts])[:count], self._values[:count]
        self.weights = self.core.weights()[:count]

    def play_out(self, cards: Iterable[Card], count: int, effort: float, choosers: int | None = None) -> None:
        """The line is chosen on the first `choosers` of the `count` layouts; by default, on all."""
        cards = sorted(set(cards), key=lambda card: card.bit)
        worth, watch = self.stakes.worth_later.tolist(), self.deadline.watch()
        found = self.core.play_out(self._pool, mask_of(cards), count, choosers or count, worth, effort, watch)
        for card, (tricks, chances, played) in zip(cards, found, strict=True):
            self.lines[card] = Line(tricks, chances.reshape(count, -1), played.reshape(count, -1))
        self._values = self.core.values()[: len(self.layouts)]

    def tricks(self, card: Card) -> NDArray[np.int8]:
        """Double dummy."""
        found = self._values[:, card.number]
        return found[: np.append(found, np.int8(-1)).argmin()]

    def mean(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        weights = self.weights[: len(values)]
        return np.asarray(weights @ values / weights.sum())

    def figures(self, card: Card) -> NDArray[np.float64]:
        """Double dummy, or if the card has been played out, moved by as much as that showed."""
        seeing = self._figures[self.tricks(card)]
        if card not in self.lines:
            return self.mean(seeing)
        blind = self.lines[card].chances @ self._figures
        return self._steadied(blind, seeing)[0]

    def trick_worth(self, card: Card) -> float:
        """What a trick more or fewer is worth, on average."""
        worth, tricks = self.stakes.worth, self.tricks(card)
        steps = (worth[np.minimum(tricks + 1, 13)] - worth[np.maximum(tricks - 1, 0)]) / 2
        return max(float(self.mean(steps)), self.stakes.least_step)

    def lost_to_guesses(self, card: Card) -> float:
        """By how much the card's line falls short of double dummy."""
        tricks, worth = self.lines[card].tricks, self.stakes.worth
        return float(self.mean(worth[self.tricks(card)[: len(tricks)]] - worth[tricks]))

    def gain(self, card: Card, other: Card) -> Gain:
        """Double dummy, unless both have been played out."""
        ours, theirs = self.tricks(card), self.tricks(other)
        count = min(len(ours), len(theirs))
        seeing = self._figures[ours[:count]] - self._figures[theirs[:count]]
        if card not in self.lines or other not in self.lines:
            return Gain(self.mean(seeing), self._error(seeing[:, WORTH]), count)
        played = min(len(self.lines[one].tricks) for one in (card, other))
        blind = self._with_some_slips(card)[:played] - self._with_some_slips(other)[:played]
        figures, error = self._steadied(blind, seeing)
        # Few layouts are played out, so a change that is no larger than its own noise is believed only in part.
        expected = max(_SLIPS_MATTER * self.trick_worth(one) + self.lost_to_guesses(one) for one in (card, other))
        noise = self._error((blind - seeing[: len(blind)])[:, WORTH])
        trust = expected**2 / (expected**2 + noise**2)
        return Gain(trust * figures + (1 - trust) * self.mean(seeing), error, len(blind))

    def clearly_better(self, card: Card, other: Card, by: float = 0.0) -> bool:
        figures, error, layouts = self.gain(card, other)
        unseen = _UNSEEN * self.stakes.greatest_step / layouts
        return bool(figures[WORTH] >= by and figures[WORTH] > _SURE * hypot(error, unseen))

    def _with_some_slips(self, card: Card) -> NDArray[np.float64]:
        tricks, chances, _ = self.lines[card]
        doubted = (1 - _SLIPS_BELIEVED) * chances * (np.arange(14) > tricks[:, None])
        return np.asarray((chances - doubted) @ self._figures + doubted.sum(axis=1)[:, None] * self._figures[tricks])

    def _error(self, values: NDArray[np.float64]) -> float:
        return Mean.of(values, self.weights[: len(values)]).error if len(values) > 1 else 0.0

    def _steadied(self, blind: NDArray[np.float64], seeing: NDArray[np.float64]) -> tuple[NDArray[np.float64], float]:
        """The mean of `blind` and its error, with `seeing`, which is known in more layouts, as a control variate."""
        beside = seeing[: len(blind)]
        spread = beside[:, WORTH] - self.mean(beside)[WORTH]
        slope = min(max(float(self.mean(spread * blind[:, WORTH]) / (self.mean(spread**2) + 1e-12)), 0), 1)
        rest = blind - slope * beside
        error = hypot(self._error(rest[:, WORTH]), slope * self._error(seeing[:, WORTH]))
        return self.mean(rest) + slope * self.mean(seeing), error
