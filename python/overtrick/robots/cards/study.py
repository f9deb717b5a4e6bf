"""What each card leads to in the layouts that fit a view, and which card to play."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick.model import Card, Deal, IllegalError, View
from overtrick.solver.pools import borrowed

from ..deadlines import Deadline, OutOfTime
from ..decisions import Option
from ..equals import listed, touching_cards
from ..sampling import Sampler
from ..stakes import Stakes
from ..style import Style
from .effort import Effort, effort_of
from .model import card_odds, plays_in, usualness
from .one_suit import exact_leads
from .trial import WORTH, Trial

Draw = Callable[[int], NDArray[np.uint64]]

# For each factor of e by which a card is the more usual, it may trail by this share of a trick. Good players know
# what the search leaves out, and most of all in defence, where partner must read the card. The leader's share is
# fitted by tools/fit_leads.py.
_CUSTOM = {"declarer": 0.006, "defender": 0.02, "leader": 0.011}
_CLOSE = 0.12  # a play that is this share of a trick behind, double dummy, may yet win by the slips that it invites
_RARE = -3.5  # in `usualness`
_GUESSY = 0.03  # a line that loses this share of a trick to guesses deserves more rivals
_BENEFIT = 2.0  # standard errors
_DOUBTFUL = 0.035  # an error of this share of a trick, between two lines, deserves more layouts


class Comparison(NamedTuple):
    """One card beside another, on the layouts where both were tried in the same way."""

    layouts: NDArray[np.uint64]  # (n, 4), as dealt: North, East, South, West
    weights: NDArray[np.float64]  # they add up to 1
    tricks: NDArray[np.int8]  # the side's in the whole deal, after the card, if no other player slips
    other_tricks: NDArray[np.int8]
    gain: float  # in the units of `Option.score`; if played out, with the slips that the players are likely to make
    error: float
    played_out: bool  # whether later cards were chosen without sight of the hidden ones, and not double dummy


class Study:
    """Any legal card may be asked about. Within, a run of equal cards goes by its lowest."""

    def __init__(self, view: View, style: Style, trial: Trial) -> None:
        self.view, self.stakes, self.trial, self.odds = view, trial.stakes, trial, card_odds(view, style)
        self._runs = touching_cards(view)
        self._lowest = {card: low for low, run in self._runs.items() for card in run}
        self._usual = usualness(self._runs, self.odds)
        self._custom = _CUSTOM["declarer" if self.stakes.declares else "defender" if view.played else "leader"]
        self._alive, self._given_up_by = list(self._runs), dict[Card, float]()
        self._base = self._best = max(self._runs, key=self._usual.__getitem__)  # the others are measured by the base

    @property
    def chosen(self) -> Card:
        return self.usual_of(self._best)

    @property
    def layouts(self) -> NDArray[np.uint64]:
        return self.trial.layouts

    @property
    def weights(self) -> NDArray[np.float64]:
        return np.asarray(self.trial.weights / self.trial.weights.sum())

    def usual_of(self, card: Card) -> Card:
        """Of a card and its equals, the one that a player would choose."""
        return max(self._runs[self._lowest[card]], key=self.odds.__getitem__)

    def tricks(self, card: Card) -> NDArray[np.int8]:
        """The side's tricks in the whole deal, double dummy, in the first of `layouts`: all, unless it was given up."""
        return np.asarray(self.trial.tricks(self._lowest[card]) + self.stakes.won, np.int8)

    def compare(self, card: Card, other: Card) -> Comparison:
        lows, lines = (self._lowest[card], self._lowest[other]), self.trial.lines
        played_out = all(low in lines for low in lows)
        figures, error, count = self.trial.gain(*lows)
        ours, theirs = (
            np.asarray((lines[low].tricks if played_out else self.trial.tricks(low))[:count] + self.stakes.won, np.int8)
            for low in lows
        )
        weights = self.weights[:count] / self.weights[:count].sum()
        return Comparison(self.layouts[:count], weights, ours, theirs, float(figures[WORTH]), error, played_out)

    def clearly_better(self, card: Card, other: Card, by: float = 0.0) -> bool:
        """The one test: `card` gains at least `by` on `other`, and more than the luck of the draw explains."""
        return self.trial.clearly_better(self._lowest[card], self._lowest[other], by)

    def options(self) -> tuple[Option, ...]:
        """Every legal card's figures: the chosen card first, and then the best.

        If any were played out, the figures allow for guesses and slips. A card that was not is set beside the one that
        was best double dummy, or beside the chosen card if that does worse.
        """
        gains = {card: self.trial.gain(card, self._base).figures for card in self._runs}
        for card, gain in gains.items():
            if card not in self.trial.lines and self.trial.lines:
                gain[WORTH] = min(gain[WORTH], gains[self._best][WORTH])
            elif card in self._given_up_by and not self.trial.lines:
                gain[WORTH] = min(gain[WORTH], -self._given_up_by[card])
        best = max(gains, key=lambda card: (round(gains[card][WORTH], 9), card is self._best))
        level, won, found = self.trial.figures(self._base), self.stakes.won, []
        for card, gain in gains.items():
            _, tricks, success = np.clip(level + gain, 0, (0, self.stakes.left, 1)).tolist()
            score = min(round(float(gain[WORTH] - gains[best][WORTH]), 9), 0.0) + 0.0
            found.append(Option(card, won + tricks, success, score, self.trial.gain(card, best).error))
        return listed(self.chosen, self._runs, found)

    def ranked(self) -> list[Card]:
        """The runs that were played out, or else those never given up, in the order of the robot's liking."""
        merits = self._merits(self.trial.lines or self._alive)
        return sorted(merits, key=merits.__getitem__, reverse=True)

    def _merits(self, cards: Iterable[Card]) -> dict[Card, float]:
        custom, merits = self._custom * self.trial.trick_worth(self._base), {}
        for card in cards:
            figures, error, _ = self.trial.gain(card, self._base)
            # Of several lines, the one that seems best is often the luckiest, so a rare card must beat its error too.
            doubt = error if card in self.trial.lines and self._usual[card] < _RARE else 0
            merits[card] = float(figures[WORTH]) - doubt + custom * self._usual[card]
        return merits

    def _gain(self, card: Card, other: Card) -> float:
        return float(self.trial.gain(card, other).figures[WORTH])

    def solve(self, draw: Draw, effort: Effort, keep: Iterable[Card]) -> None:
        """Double dummy, in rounds that double. A card that is clearly behind is given up, unless it is to be kept."""
        trial, count, kept = self.trial, min(effort.first, effort.most), {self._lowest[card] for card in keep}
        while count > 0 and not (len(trial.layouts) and trial.deadline.passed):
            spent = trial.core.nodes()
            trial.extend(draw(count), self._alive)
            merits = self._merits(self._alive)
            self._base = self._best = max(merits, key=merits.__getitem__)
            best = trial.tricks(self._best)
            for card in [card for card in self._alive if card is not self._best and card not in kept]:
                is_idle = len(best) >= effort.patience and not (trial.tricks(card) > best).any()
                if is_idle or trial.clearly_better(self._best, card):
                    self._alive.remove(card)
                    self._given_up_by[card] = self._gain(self._best, card)
            count = effort.next_round(len(best), count, trial.core.nodes(), spent)
            if len(self._alive) == 1 and not kept:
                return

    def play_out(self, draw: Draw, effort: Effort, keep: Iterable[Card]) -> None:
        """The best card double dummy is played to the end, and then those that may be better than that line."""
        trial, kept = self.trial, {self._lowest[card] for card in keep} - {self._base}
        trick, count = trial.trick_worth(self._base), effort.layouts_to_play(len(trial.layouts), trial.core.nodes())
        if not count or not (effort.thorough or self._rivals(effort.widest * self.stakes.greatest_step)):
            return

        def play(cards: Iterable[Card], count: int) -> None:
            if count > len(trial.layouts):
                trial.extend(draw(count - len(trial.layouts)), self._alive)
            trial.play_out(cards, count, effort.rehearsals)
            self._best = self.ranked()[0]

        play([self._base], count)
        lost = trial.lost_to_guesses(self._base)
        rivals = self._rivals(lost)
        if lost > _GUESSY * trick:
            exact = [self._lowest[card] for card in exact_leads(self.view, self.stakes.needed)]
            rivals = [card for card in exact if card is not self._base and self._gain(self._base, card) < lost] + rivals
        rivals = list(dict.fromkeys(rivals))[: effort.rivals * (1 + (lost > _GUESSY * trick))]
        if rivals or kept:
            play([*rivals, *kept], count)
        # Two lines that win on different layouts, such as a finesse and a safety play, take many to tell apart.
        unsure = (card for card in trial.lines if trial.gain(self._best, card).error > _DOUBTFUL * trick)
        close = [card for card in unsure if not trial.clearly_better(self._best, card)]
        more = effort.layouts_to_settle(len(trial.layouts), trial.core.nodes())
        if close and more >= 2 * count:
            play([self._base, self._best, *close], more)

    def _rivals(self, lost: float) -> list[Card]:
        """The best card of each other play that may beat a line which has `lost` so much to guesses.

        The close and usual come first, and each suit before any twice.
        """
        merits, trick = self._merits(self._runs), self.trial.trick_worth(self._base)
        is_guessy = self.stakes.declares and lost > _GUESSY * trick
        room, room_if_odd = lost + _CLOSE * trick, lost * is_guessy
        cards = [max(play, key=merits.__getitem__) for play in plays_in(self._runs) if self._base not in play]
        # A card that was given up early was probably unlucky in its few layouts, so it has the benefit of the doubt.
        gains = {card: self.trial.gain(self._base, card) for card in cards}
        behind = {card: gain.figures[WORTH] - _BENEFIT * gain.error * is_guessy for card, gain in gains.items()}
        cards = [card for card in cards if behind[card] + 1e-9 < (room_if_odd if self._is_odd(card) else room)]
        cards.sort(key=lambda card: 3 * behind[card] / room - self._usual[card])
        earlier = {card: sum(other.suit is card.suit for other in cards[:index]) for index, card in enumerate(cards)}
        return sorted(cards, key=earlier.__getitem__)

    def _is_odd(self, card: Card) -> bool:
        """Such a card must gain by more than slips: rid of an honour, a player merely has fewer ways to go wrong."""
        is_higher = card.suit is self._base.suit and self._runs[card][-1].rank > max(self._base.rank, 9)
        return self._usual[card] < _RARE or (is_higher and len(self.view.played) % 4 > 0)


def study_cards(
    view: View,
    style: Style,
    *,
    keep: Iterable[Card] = (),
    give_up: bool = True,
    play_out: bool = True,
    goal: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Study:
    """The effort is the style's `level` or `samples`.

    Cards are solved double dummy in growing rounds, and those clearly behind are given up, unless `give_up` is false.
    With `play_out`, the likely best are then played to the end without sight of the hidden cards. The cards to `keep`
    get the whole of both. With a `goal`, only so many tricks count.
    `progress` is called often, and may raise to stop the work.
    """
    if not view.legal_cards():
        raise IllegalError("the play is over")
    keep, sampler = list(keep), Sampler(view, style)
    if not set(keep) <= set(view.legal_cards()):
        raise IllegalError(f"expected some of the legal cards, {' '.join(view.legal_cards())}")
    effort = effort_of(view, style, thorough=bool(keep) or not give_up)
    with borrowed(style.threads, None) as pool:
        trial = Trial(sampler.belief, Stakes(view, style.scoring, goal), pool, Deadline(style.seconds, progress))
        study, draw = Study(view, style, trial), partial(sampler.draw, pool)
        study.solve(draw, effort, keep if give_up else view.legal_cards())
        with suppress(OutOfTime):
            if play_out and not trial.deadline.passed:
                study.play_out(draw, effort, keep)
    return study


def study_deal(view: View, style: Style, deal: Deal) -> Study:
    """With all the cards in sight, custom only settles ties."""
    with borrowed(style.threads, None) as pool:
        trial = Trial(Sampler(view, style).belief, Stakes(view, "matchpoints"), pool, Deadline(style.seconds))
        study = Study(view, style, trial)
        study.solve(lambda _: np.array([deal.bits], np.uint64), Effort(first=1, most=1), view.legal_cards())
    return study
