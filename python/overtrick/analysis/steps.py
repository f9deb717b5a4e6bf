"""The play, card by card, as the solver sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from overtrick.model import Card, Play, Seat
from overtrick.solver import card_values_many


class Step(NamedTuple):
    """One turn to play. Every count of tricks is declarer's total for the whole deal, double dummy from here on.

    - `trick`, `seat`, `card`: The trick's number from 1, who played, and what; None where the record stops.
    - `declaring`: Whether the card is declarer's or dummy's.
    - `values`: The total after each legal card.
    - `cost`, `best`: The tricks that the card cost its side, and the cards that cost nothing.
    """

    trick: int
    seat: Seat
    declaring: bool
    values: Mapping[Card, int]
    card: Card | None

    @property
    def before(self) -> int:
        return (max if self.declaring else min)(self.values.values())

    @property
    def after(self) -> int:
        return self.before if self.card is None else self.values[self.card]

    @property
    def cost(self) -> int:
        """The tricks that the card cost the side that played it."""
        return abs(self.after - self.before)

    @property
    def best(self) -> tuple[Card, ...]:
        """The cards that cost nothing."""
        before = self.before
        return tuple(card for card, total in self.values.items() if total == before)


def play_steps(play: Play, *, threads: int | None = None, memory: int | None = None) -> tuple[Step, ...]:
    """A step for each card played and, if cards remain, one for the position where the play stopped."""
    moments = [moment for moment in play.history() if not moment.finished]
    values = card_values_many([moment.position for moment in moments], threads=threads, memory=memory)
    return tuple(map(_step, moments, values, (*play.cards, None)))


def _step(moment: Play, values: dict[Card, int], card: Card | None) -> Step:
    declaring = moment.turn.side == moment.declarer.side
    won, left = moment.declarer_tricks, moment.position.tricks_left
    totals = {option: won + (tricks if declaring else left - tricks) for option, tricks in values.items()}
    return Step(len(moment.cards) // 4 + 1, moment.turn, declaring, totals, card)
