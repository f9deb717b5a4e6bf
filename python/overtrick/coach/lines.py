"""Play with all four hands known, in which nobody gives up a trick and each card is the most natural that does not."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from overtrick.model import Auction, Card, Hand, Play, Position, Seat, Strain, View, Vulnerability
from overtrick.model.plays import Trick
from overtrick.robots.cards import card_odds
from overtrick.robots.cards.model import usual_card
from overtrick.robots.style import Style
from overtrick.solver import can_take, card_values


@dataclass(frozen=True)
class Scene:
    """A moment of the play. `style` is that of `side`."""

    play: Play
    auction: Auction
    vulnerable: Vulnerability
    style: Style
    side: str

    def after(self, card: Card) -> Scene:
        return replace(self, play=self.play.after(card))

    @property
    def position(self) -> Position:
        return self.play.position

    @property
    def turn(self) -> Seat:
        return self.play.turn

    @property
    def trumps(self) -> Strain:
        return self.play.position.strain

    def hand(self, seat: Seat) -> Hand:
        return self.play.position[seat]

    @cached_property
    def view(self) -> View:
        """That of whoever chooses the next card."""
        return View.of(self.play.deal, self.turn, self.auction, self.vulnerable, self.play.cards)

    @property
    def _chooser(self) -> Style:
        style = self.style
        return style if self.turn.side == self.side else replace(style, system=style.opponents, opponents=style.system)

    @cached_property
    def odds(self) -> dict[Card, float]:
        return card_odds(self.view, self._chooser)

    @cached_property
    def values(self) -> dict[Card, int]:
        """Declarer's tricks in all, after each legal card."""
        won, left, declares = self.play.declarer_tricks, self.position.tricks_left, self._declarer_plays
        found = card_values(self.position, threads=1)
        return {card: won + (tricks if declares else left - tricks) for card, tricks in found.items()}

    def tricks_after(self, card: Card) -> int:
        """Those of the side that plays it, in all."""
        return self.values[card] if self._declarer_plays else 13 - self.values[card]

    @property
    def total(self) -> int:
        """Declarer's tricks in all."""
        if self.play.finished:
            return self.play.declarer_tricks
        return (max if self._declarer_plays else min)(self.values.values())

    @property
    def _declarer_plays(self) -> bool:
        return self.turn.side == self.play.declarer.side

    @cached_property
    def natural_card(self) -> Card:
        """What a player would choose without much thought."""
        if len(legal := self.play.legal_cards()) == 1:
            return legal[0]
        return usual_card(self.view, self._chooser)

    def sound_card(self, total: int) -> Card:
        """The most natural card that leaves declarer his `total`."""
        legal, after = self.play.legal_cards(), self.play.after(self.natural_card)
        if len(legal) == 1 or (makes(after, total) if self._declarer_plays else not makes(after, total + 1)):
            return self.natural_card
        return max((card for card in legal if self.values[card] == total), key=self.odds.__getitem__)


def takes(position: Position, side: str, tricks: int) -> bool:
    """Whether `side` can take so many more."""
    if not 0 < tricks <= position.tricks_left:
        return tricks <= 0
    if position.turn.side == side:
        return can_take(position, tricks)
    return not can_take(position, position.tricks_left - tricks + 1)


def makes(play: Play, total: int) -> bool:
    return takes(play.position, play.declarer.side, total - play.declarer_tricks)


def played_by(trick: Trick, seat: Seat) -> Card:
    return trick.cards[(seat.number - trick.leader.number) % 4]


def suit_led(trick: Trick) -> Strain:
    return trick.cards[0].suit


def winning_card(trick: Trick) -> Card:
    assert trick.winner
    return played_by(trick, trick.winner)


class Line:
    """The rest of the play after one card. Its tricks, from the one in progress, are played only when asked for."""

    def __init__(self, scene: Scene, card: Card) -> None:
        self.card, self.total = card, scene.values[card]
        self._scene = scene.after(card)
        self._first = len(scene.play.cards) // 4
        self._ends: list[Scene] = []

    def __iter__(self) -> Iterator[Trick]:
        return map(self.trick, range(13 - self._first))

    def trick(self, index: int) -> Trick:
        return self.after(index).play.tricks[self._first + index]

    def after(self, index: int) -> Scene:
        """Once that trick is complete."""
        while len(self._ends) <= index:
            while len(self._scene.play.cards) < 4 * (self._first + len(self._ends) + 1):
                self._scene = self._scene.after(self._scene.sound_card(self.total))
            self._ends.append(self._scene)
        return self._ends[index]

    def first(self, test: Callable[[Trick], object]) -> int | None:
        return next((index for index, trick in enumerate(self) if test(trick)), None)

    def won(self, suit: Strain, *seats: Seat) -> int:
        """The tricks that these seats win with cards of the suit."""
        return sum(trick.winner in seats and winning_card(trick).suit is suit for trick in self)

    def ruffs(self, *seats: Seat, suit: Strain | None = None) -> list[Trick]:
        """The tricks, in one suit or any, that these seats win by ruffing."""
        won = (trick for trick in self if trick.winner in seats and suit in (None, suit_led(trick)))
        return [trick for trick in won if winning_card(trick).suit is not suit_led(trick)]
