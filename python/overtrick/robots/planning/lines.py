"""Lines played out by the core, and the choice among the ways to start one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick._core import Pool
from overtrick._core.play import Planner
from overtrick.dealing import Constraint
from overtrick.dealing.conditions import Clause
from overtrick.dealing.generating import Description
from overtrick.model import BridgeError, Card, Strain, View
from overtrick.model.cards import CARD_AT_BIT
from overtrick.model.means import Mean

from ..equals import touching_cards
from ..sampling import Sampler
from ..style import Style
from .fitted import SLIP_ODDS

_OUTSIDE_CONSTRAINTS = 1e-9  # the weight of a layout for each that it breaks: small, but a slope for the sampler
_DRAWS = 20
_LAYOUTS_TO_CHOOSE = 32
_SAMPLES_BY_CHOICES = ((400, 800), (800, 400), (inf, 160))
_SURE = 1.0  # standard errors by which another start must lead, to displace the rule's own
_MOST_RIVALS = 3
_CHOOSING = 55  # of the progress, in percent


class Opening(NamedTuple):
    card: Card | None = None  # to play now
    suit: Strain | None = None  # to lead at the first chance


class Line(NamedTuple):
    first_card: Card
    plays: list[tuple[Card, ...]]  # by layout
    successes: NDArray[np.float64]

    def usual_play(self) -> tuple[Card, ...]:
        """At each turn, the card played most often on the layouts where the line succeeds; small cards count alike."""
        plays = [play for play, succeeds in zip(self.plays, self.successes, strict=True) if succeeds] or self.plays
        for index in range(52):
            looks = [(play[index].suit, max(play[index].rank, 9)) if index < len(play) else None for play in plays]
            usual = Counter(looks).most_common(1)[0][0]
            plays = [play for play, look in zip(plays, looks, strict=True) if look == usual]
        return plays[0]


class Lines:
    """Each `draw` gives new layouts, none of which the line's rule ever sees."""

    def __init__(
        self,
        view: View,
        style: Style,
        goal: int,
        where: Constraint | str | None,
        pool: Pool,
        progress: Callable[[int], object] | None,
        slip_odds: float = SLIP_ODDS,
    ) -> None:
        self.view, self._pool, self._progress, self._percent = view, pool, progress, 0
        self._where = None if where is None else Clause(Description(where=where).constraint(), ())
        parts = self._where.conjuncts() if self._where else ()
        self._sampler = Sampler(view, style, [(part.condition(), _OUTSIDE_CONSTRAINTS) for part in parts])
        won = view.declarer_tricks if view.seat is view.declarer else len(view.played) // 4 - view.declarer_tricks
        self._planner = Planner(self._sampler.belief, goal - won, slip_odds, style.seed_for(view))

    def affordable_samples(self) -> int:
        """More for a hand whose play has shown few choices, and so is quick."""
        choices = self._planner.choices_made()
        return next(samples for most, samples in _SAMPLES_BY_CHOICES if choices <= most)

    def draw(self, count: int) -> NDArray[np.uint64]:
        if self._where is None:
            return self._sampler.draw(self._pool, count)
        fits, found = self._where.test(), list[list[int]]()
        for _ in range(_DRAWS):
            found += filter(fits, self._sampler.draw(self._pool, max(count, 64)).tolist())
            if len(found) >= count:
                return np.array(found[:count], np.uint64)
        raise BridgeError(f"too few layouts fit both the cards seen and {self._where.constraint}")

    def play_out(self, layouts: NDArray[np.uint64], opening: Opening, percent: int) -> Line:
        """`percent` is how much of the whole work will then be done."""
        start, self._percent = self._percent, percent

        def report(cards: int) -> None:
            if self._progress:
                self._progress(start + (percent - start) * cards // (52 * len(layouts)))

        card, suit = opening
        found = self._planner.play_out(
            self._pool, layouts, -1 if card is None else card.bit, -1 if suit is None else suit.number, report
        )
        plays = [tuple(CARD_AT_BIT[bit] for bit in bits) for bits, _ in found]
        first = plays[0][0] if plays[0] else card or self.view.legal_cards()[-1]  # no card, if the goal is settled
        return Line(first, plays, np.array([succeeds for _, succeeds in found], float))


def best_openings(lines: Lines, samples: int | None) -> list[Opening]:
    """The rule's own start and a few others, best first. The rule alone puts off every guess; playing out does not."""
    layouts, step = (
        lines.draw(_LAYOUTS_TO_CHOOSE if samples is None else max(2, samples // 5)),
        _CHOOSING // (_MOST_RIVALS + 2),
    )
    own = lines.play_out(layouts, Opening(), 2 * step)
    gains = {Opening(): 0.0}
    for number, opening in enumerate(_other_openings(lines.view, own)[:_MOST_RIVALS], 3):
        gain = Mean.of(lines.play_out(layouts, opening, number * step).successes - own.successes)
        gains[opening] = gain.value if gain.value > _SURE * gain.error + 1e-9 else gain.value - 2
    return sorted(gains, key=gains.__getitem__, reverse=True)


def _other_openings(view: View, own: Line) -> list[Opening]:
    """A card now that is high where the rule's is low, or low where it is high; then the other suits to lead."""
    play = own.usual_play()
    if not play:
        return []
    runs = [low for low, run in touching_cards(view).items() if low.suit is play[0].suit and play[0] not in run]
    furthest = max(runs, key=lambda low: abs(low.rank - play[0].rank), default=None)
    others = [Opening(furthest)] if furthest and max(furthest.rank, play[0].rank) > 10 else []
    later = View(view.seat, view.hand, view.auction, view.vulnerable, view.dummy, (*view.played, *play))
    assert view.declarer is not None
    ours = {view.seat, view.seat.partner} if view.seat is view.declarer else {view.seat}
    first = next((trick for trick in later.tricks[(len(view.played) + 3) // 4 :] if trick.leader in ours), None)
    if first is None:
        return others
    lengths = Counter(card.suit for seat in sorted(ours) for card in view.remaining(seat))
    held = {card.suit for card in view.remaining(first.leader)} - {first.cards[0].suit}
    return others + [Opening(None, suit) for suit, _ in lengths.most_common() if suit in held]
