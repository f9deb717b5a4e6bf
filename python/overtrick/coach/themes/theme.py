"""What makes a theme, and the small facts and phrases that the themes share."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from overtrick.model import Card, Hand, Position, Seat, Strain
from overtrick.model.cards import SUITS, winning_index
from overtrick.model.holdings import cards_of, suit_mask
from overtrick.model.wording import NUMBERS

from ..lines import Line, Scene, suit_led


class Fork(NamedTuple):
    """The cards that would be the theme's play here, and those that would be its usual mistake."""

    thematic: list[Card]
    tempting: list[Card]


class Lesson(NamedTuple):
    principle: str  # from what the player can see
    example: str  # on this layout


class Case:
    """Two cards at one moment, each with the line that follows it."""

    def __init__(self, scene: Scene, answer: Card, trap: Card) -> None:
        self.scene, self.answer, self.trap = scene, answer, trap
        self.declarer, self.dummy = scene.play.declarer, scene.play.dummy
        self.declaring, self.defending = (self.declarer, self.dummy), (self.declarer.left, self.declarer.right)

    @cached_property
    def right(self) -> Line:
        return Line(self.scene, self.answer)

    @cached_property
    def wrong(self) -> Line:
        return Line(self.scene, self.trap)

    def length(self, seat: Seat, suit: Strain) -> int:
        """As dealt."""
        return self.scene.play.deal[seat].length(suit)

    def tricks(self, count: int, suit: Strain) -> str:
        """`two heart tricks`, or `two more` of them if the suit has been played."""
        played = any(trick.winner and suit_led(trick) is suit for trick in self.scene.play.tricks)
        return some(count, f"{'more ' * played}{one(suit)} trick")

    def whose(self, seat: Seat) -> str:
        """`your`, `dummy's`, `partner's`, `declarer's` or `West's`."""
        name = self.who(seat)
        return "your" if name == "you" else f"{name}'s"

    def who(self, seat: Seat) -> str:
        me = self.scene.view.seat
        roles = {me.partner: "partner", self.declarer: "declarer", self.dummy: "dummy", me: "you"}
        return roles.get(seat, seat.full_name)

    @property
    def failure(self) -> str:
        """What becomes of the contract after the trap."""
        short = self.scene.play.contract.tricks_needed - self.wrong.total
        return f"you go {number(short)} down" if short > 0 else "the contract makes"


class Theme(NamedTuple):
    name: str
    declares: bool
    # Deals that are likely to have it, with South as declarer, spades as any trumps, and hearts as the suit at issue.
    deals: tuple[str, ...]
    tricks: range  # in which it can arise, from 0
    fork: Callable[[Scene], Fork | None]  # needs no solver
    lesson: Callable[[Case], Lesson | None]  # None unless the two lines bear the theme out
    facts: tuple[str, ...]  # the robots' reasons must name one of these
    notrump: bool | None = None  # None if either will do
    spare: int = 0  # the overtricks that best play may bring; the trap must then cost as many more
    gain: float = 0.1  # how much more often the answer must succeed than the trap
    can_wait: bool = False  # whether a card of another suit may be as good, if it only puts the play off

    def suits(self, strain: Strain) -> bool:
        return self.notrump in (None, strain is Strain.NOTRUMP)

    def is_among(self, facts: Iterable[str]) -> bool:
        return not self.facts or not set(self.facts).isdisjoint(facts)


def number(count: int) -> str:
    return NUMBERS[count]


def one(suit: Strain) -> str:
    """`spade`."""
    return suit.full_name[:-1]


def some(count: int, noun: str) -> str:
    """`one spade`, `no tricks`."""
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def holding(hand: Hand, suit: Strain) -> str:
    """`♠AQ4`."""
    return suit.symbol + hand.holding(suit)


def in_suit(position: Position, suit: Strain, *seats: Seat) -> tuple[Card, ...]:
    """Their unplayed cards, highest first."""
    return cards_of(sum(position.bits[seat] for seat in seats) & suit_mask(suit))


def side_suits(scene: Scene) -> list[Strain]:
    return [suit for suit in SUITS if suit is not scene.trumps]


def is_master(scene: Scene, card: Card) -> bool:
    """No card of the other side's beats it in its suit, whether it is on the table or still to be played."""
    theirs = (*in_suit(scene.position, card.suit, scene.turn.left, scene.turn.right), *scene.position.trick)
    return all(other.rank < card.rank for other in theirs if other.suit is card.suit)


def beats(scene: Scene, card: Card) -> bool:
    """Whether it would be the best card of the trick so far."""
    trick = scene.position.trick
    return winning_index((*trick, card), scene.trumps) == len(trick)


def winning_seat(scene: Scene) -> Seat:
    return scene.position.leader.after(winning_index(scene.position.trick, scene.trumps))


def following(scene: Scene) -> tuple[Card, ...]:
    """The cards with which the hand to play can follow suit; none if it is on lead."""
    trick = scene.position.trick
    return in_suit(scene.position, trick[0].suit, scene.turn) if trick else ()


def of_suits(cards: Iterable[Card], *suits: Strain) -> list[Card]:
    return [card for card in cards if card.suit in suits]


def winners(position: Position, suit: Strain, seat: Seat) -> tuple[Card, ...]:
    """What that seat's side can cash from the top as the cards lie, if it has the entries."""
    ours = in_suit(position, suit, seat, seat.partner)
    rounds = max(position[seat].length(suit), position[seat.partner].length(suit))
    theirs = [in_suit(position, suit, other) for other in (seat.left, seat.right)]
    for round_, card in enumerate(ours[:rounds]):
        if any(len(held) > round_ and held[0].rank > card.rank for held in theirs):
            return ours[:round_]
    return ours[:rounds]
