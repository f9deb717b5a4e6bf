"""The public face of the bidding engine. The engine and its tables load on first use."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from overtrick.dealing import Constraint, anything
from overtrick.model import Auction, Call, Deal, Hand, IllegalError, MalformedError, Seat, Vulnerability
from overtrick.model.auctions import AuctionLike, awaiting_call
from overtrick.model.diagrams import html_table
from overtrick.model.errors import quoted
from overtrick.model.hands import HandLike
from overtrick.model.values import of_kind, whole_number

from .cards.names import SHIPPED, is_card_file, system_named

if TYPE_CHECKING:
    from .cards.toml import Card
    from .engine.meanings import Meaning, Turn
    from .engine.own_calls import OwnCall

SCORINGS = ("imps", "matchpoints", "rubber")


@dataclass(frozen=True)
class Choice:
    """A call and what it means.

    - `seat`, `call`: Who calls, and what.
    - `meaning`: The sentence that partner would tell the table.
    - `forcing`: `"one round"`, `"game"` or None.
    - `artificial`: Whether the call does not offer its strain as a contract.
    - `convention`: The switch that it belongs to, or None.
    - `source`: The title of its table; `"judgement"`; or `"none"` if no rule gives it.
    """

    seat: Seat
    call: Call
    meaning: str
    forcing: str | None
    artificial: bool
    convention: str | None
    source: str
    _meaning: Meaning = field(repr=False, compare=False)

    @property
    def shows(self) -> Constraint:
        """The hands that make this call here."""
        return self._meaning.shows

    @property
    def ranges(self) -> str:
        """`picture` in brief: high-card points, suit lengths, and any other count by which the call was chosen."""
        return self._meaning.ranges

    @property
    def picture(self) -> Constraint:
        """All that the seat has shown, with this call. Where calls contradict each other, the later are believed."""
        return self._meaning.picture

    def _repr_html_(self) -> str:
        row = self.seat.full_name, self.ranges, self.forcing, self.convention
        return html_table(f"{self.call.symbol}: {self.meaning}", ("Seat", "Shows", "Forcing", "Convention"), [row])


class System:
    """A bidding system with its conventions set; `overtrick.system` gives one.

    Each method speaks for the side that plays this system. `opponents` is the other side's, by default the same.

    - `name`: The name by which it was asked for, or a card's base.
    - `base`: Which of the five base systems it rests on.
    - `title`: A card's own name.
    - `carding`: Its leads and signals.
    """

    def __init__(self, name: str | os.PathLike[str] = "sayc", **switches: object) -> None:
        name = os.fspath(name) if isinstance(name, os.PathLike) else name
        if isinstance(name, str) and is_card_file(name):
            from .cards.toml import read_card, text_of_file

            self._set(_changed(read_card(text_of_file(name.strip()), name), switches))
        else:
            name = system_named(name, " or a card's .toml file")
            self._set(_changed(_usual(name), switches), name)

    def _set(self, card: Card, name: str = "", score: tuple[str, int] = ("imps", 0)) -> None:
        from .engine.agreements import agreements

        choices = card.choices
        self.name, self.base, self.title, self.carding = name or choices.base, choices.base, card.title, choices.carding
        self._card, self._choices, self._score = card, choices, score
        self._agreements = agreements(choices.base, choices.conventions, choices.ranges, choices.calls)

    @classmethod
    def from_card(cls, text: str, source: str = "the card") -> System:
        """From a card's TOML text. An error names `source` and the line."""
        from .cards.toml import read_card

        made = cls.__new__(cls)
        made._set(read_card(of_kind(text, str, "a card's text"), source))
        return made

    @property
    def card(self) -> str:
        """Its card, as TOML text that lists every choice."""
        from .cards.toml import written

        return written(self._card._replace(title=self.title))

    @property
    def summary(self) -> str:
        """The system in a line."""
        of_base = self._agreements.definition.summary.format(*self._choices.ranges.notrump)
        return self._card.summary or of_base + "; changed by the card's own calls" * bool(self._choices.calls)

    @property
    def conventions(self) -> dict[str, bool]:
        """Every switch, and whether it is on."""
        return self._choices.switches()

    @property
    def part_score(self) -> int:
        """What its side has below the line; see `scored`."""
        return self._score[1]

    def scored(self, scoring: str, part_score: int = 0) -> System:
        """The same system, judging for imps, matchpoints or rubber, with `part_score` below the line."""
        if scoring not in SCORINGS:
            raise MalformedError(f"{quoted(scoring)} is not a form of scoring; expected {', '.join(SCORINGS)}")
        other = self.__class__.__new__(self.__class__)
        score = scoring, whole_number(part_score, "a part-score", 0, 99)
        other._set(self._card._replace(title=self.title), self.name, score)
        return other

    def choose(
        self, hand: HandLike, auction: AuctionLike = (), vulnerable: str = "None", opponents: System | str | None = None
    ) -> Choice:
        """The call for `hand`, whose turn it is."""
        seat, turn = self._next(auction, vulnerable, opponents)
        return _choice(seat, turn.meaning(turn.choose(_whole(hand).bits).call))

    def options(
        self, hand: HandLike, auction: AuctionLike = (), vulnerable: str = "None", opponents: System | str | None = None
    ) -> list[Choice]:
        """The chosen call; then, where it is close, the calls that a slightly different hand would make."""
        from .alternatives import close_calls

        seat, turn = self._next(auction, vulnerable, opponents)
        return [_choice(seat, turn.meaning(call)) for call in close_calls(turn, _whole(hand))]

    def meaning(
        self, call: str, auction: AuctionLike = (), vulnerable: str = "None", opponents: System | str | None = None
    ) -> Choice:
        """What `call` would show if it were made next."""
        auction = awaiting_call(auction)
        made = auction.after(call)[-1]
        seat, turn = self._next(auction, vulnerable, opponents)
        return _choice(seat, turn.meaning(made))

    def meanings(
        self, auction: AuctionLike = (), vulnerable: str = "None", opponents: System | str | None = None
    ) -> list[Choice]:
        """Every call that the system might make next, lowest first."""
        seat, turn = self._next(auction, vulnerable, opponents)
        return [_choice(seat, meaning) for meaning in turn.meanings()]

    def explain(
        self, auction: AuctionLike, vulnerable: str = "None", opponents: System | str | None = None, seat: str = "N"
    ) -> list[Choice]:
        """The meaning of each call. `seat` is on the side that plays this system."""
        auction = Auction(auction)
        meanings = first_turn(self, Seat(seat), auction.dealer, vulnerable, opponents).read(auction)
        return [_choice(auction.dealer.after(number), meaning) for number, meaning in enumerate(meanings)]

    def pictures(
        self, auction: AuctionLike, vulnerable: str = "None", opponents: System | str | None = None, seat: str = "N"
    ) -> dict[Seat, Constraint]:
        """What each seat has shown, as a constraint to test or deal from."""
        latest = {choice.seat: choice for choice in self.explain(auction, vulnerable, opponents, seat)}
        return {seat: latest[seat].picture if seat in latest else anything for seat in Seat}

    def bid(
        self, deal: Deal | str, dealer: str = "N", vulnerable: str = "None", opponents: System | str | None = None
    ) -> Auction:
        """The whole auction, with North-South playing this system."""
        deal, first = Deal(deal), Seat(dealer)
        hands = [_whole(deal[first.after(number)]).bits for number in range(4)]
        return Auction(first_turn(self, Seat.NORTH, first, vulnerable, opponents).bid_out(hands), first)

    def _next(self, auction: AuctionLike, vulnerable: str, opponents: System | str | None) -> tuple[Seat, Turn]:
        auction = awaiting_call(auction)
        if auction.finished:
            raise IllegalError(f"the auction {auction} is over")
        seat = auction.turn
        return seat, first_turn(self, seat, auction.dealer, vulnerable, opponents).after(*auction.calls)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, System) and (self._choices, self._score) == (other._choices, other._score)

    def __hash__(self) -> int:
        return hash((self._choices, self._score))

    def _changes(self) -> dict[str, object]:
        usual = _usual(self.name).choices.keywords()
        return {name: value for name, value in self._choices.keywords().items() if value != usual[name]}

    def __reduce__(self) -> tuple[Any, ...]:
        state = {"name": self.name, "title": self.title, "_score": self._score}
        if self._choices.calls or self._card.summary:
            return System.from_card, (self.card,), state
        return partial(System, self.name, **self._changes()), (), state

    def __repr__(self) -> str:
        if self._choices.calls and self.name == self.base:
            return f"<System: {self.title}, a card based on {self.base}>"
        changed = "".join(f", {name}={value!r}" for name, value in self._changes().items())
        return f"system({self.name!r}{changed})" + f".scored{self._score}" * (self._score != ("imps", 0))


def system(name: str | os.PathLike[str] = "sayc", **switches: object) -> System:
    """`sayc`, `2/1`, `goren`, `acol`, `swedish`, `precision`, `modern-acol` or a card's file, with any changes.

    >>> ot.system("acol", transfers=True).choose("KJ975.Q4.987.Q54", "1NT P").meaning
    'Transfer to spades.'

    A convention that is switched on brings what it needs and takes the place of a rival that the base plays. One that
    is switched off takes along those that need it. Two rivals, or a convention with its need off, are refused.
    """
    return System(name, **switches)


def first_turn(own: System, seat: Seat, dealer: Seat, vulnerable: str, opponents: System | str | None) -> Turn:
    """The engine's start of an auction in which `seat`'s side plays `own`."""
    from .engine.agreements import Terms
    from .engine.meanings import turn

    others = opponents if isinstance(opponents, System) else own if opponents is None else system(opponents)
    ours, theirs = own._score, others._score if opponents is not None else (own._score[0], 0)
    includes = Vulnerability(vulnerable).includes
    sides = Terms(own._agreements, includes(seat), *ours), Terms(others._agreements, includes(seat.left), *theirs)
    return turn(sides if seat.side == dealer.side else sides[::-1], ())


def with_calls(system: System, calls: Sequence[OwnCall]) -> System:
    """With more calls of its own, which come before any that it has."""
    from .cards.calls import checked_calls

    choices = system._choices._replace(calls=(*checked_calls(calls), *system._choices.calls))
    other = System.__new__(System)
    other._set(system._card._replace(choices=choices), score=system._score)
    return other


def card_of(system: System) -> Card:
    return system._card


def meaning_of(choice: Choice) -> Meaning:
    """The engine's value, of which a `Choice` shows users a part."""
    return choice._meaning


@cache
def _usual(name: str) -> Card:
    from .cards.choices import chosen
    from .cards.toml import Card, shipped

    return shipped(name) if name in SHIPPED else Card(name, chosen(name, {}))


def _changed(card: Card, keywords: dict[str, object]) -> Card:
    if not keywords:
        return card
    from .cards.choices import changed

    return card._replace(choices=changed(card.choices, keywords))


def _whole(cards: HandLike) -> Hand:
    hand = cards if isinstance(cards, Hand) else Hand(cards)
    if len(hand) != 13:
        raise MalformedError(f"{hand} has {len(hand)} cards; bidding needs all 13")
    return hand


def _choice(seat: Seat, meaning: Meaning) -> Choice:
    rule = meaning.rule
    return Choice(
        seat, meaning.call, meaning.text, rule.forcing, rule.artificial, rule.part_of, meaning.source, meaning
    )
