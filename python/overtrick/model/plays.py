"""The play of a deal and its Laws."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .calls import Contract
from .cards import Card, winning_index
from .deals import Deal, DealLike
from .diagrams import as_html
from .errors import IllegalError
from .positions import Position
from .seats import Seat
from .values import Value, items, set_field, whole_number


class Trick(NamedTuple):
    """A trick's `leader`, its `cards` in the order played, and its `winner`, who is None until the fourth card."""

    leader: Seat
    cards: tuple[Card, ...]
    winner: Seat | None


class Play(Value):
    """The legal `cards` played so far in a contract, and declarer's `claimed` total if a claim ended the play.

    `position` is the moment reached, for the solver, and `declarer_tricks` counts those won so far.

    >>> deal = "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98"
    >>> play = ot.Play(deal, "2H", "W", "SA S2 S8 S3").after("S5")
    >>> play.turn, play.tricks[0].winner, play.claim(9).result
    (Seat('E'), Seat('N'), 9)
    """

    __slots__ = ("cards", "claimed", "contract", "deal", "declarer", "declarer_tricks", "position")
    deal: Deal
    contract: Contract
    declarer: Seat
    cards: tuple[Card, ...]
    claimed: int | None
    position: Position
    declarer_tricks: int

    def __init__(
        self,
        deal: DealLike,
        contract: Contract | str,
        declarer: Seat | str,
        cards: str | Iterable[Card | str] = (),
        claimed: int | None = None,
    ) -> None:
        deal, contract = Deal(deal), Contract(contract)
        if contract.strain is None:
            raise IllegalError("a deal that is passed out is not played")
        declarer = Seat(declarer)
        start = Position(deal, contract.strain, declarer.left)
        self._set(deal=deal, contract=contract, declarer=declarer, position=start)
        self._set(cards=(), claimed=None, declarer_tricks=0)
        for card in items(cards, "cards"):
            self._play(Card(card))
        if claimed is not None:
            self._claim(claimed)

    def _set(self, **fields: object) -> None:
        for name, value in fields.items():
            set_field(self, name, value)

    def _copy(self) -> Play:
        play = object.__new__(Play)
        play._set(**{name: getattr(self, name) for name in Play.__slots__})
        return play

    def _play(self, card: Card) -> None:
        if self.finished:
            raise IllegalError(f"{card.symbol} cannot be played: the play is over")
        try:
            position = self.position.after(card)
        except IllegalError as error:
            raise IllegalError(f"trick {len(self.cards) // 4 + 1}: {error}") from None
        won = not position.trick and position.leader.side == self.declarer.side
        self._set(position=position, cards=(*self.cards, card), declarer_tricks=self.declarer_tricks + won)

    def _claim(self, total: int) -> None:
        total = whole_number(total, "the tricks claimed")
        if self.claimed is not None:
            raise IllegalError(f"{total} tricks cannot be claimed: the play is over")
        won, left = self.declarer_tricks, self.position.tricks_left
        if not won <= total <= won + left:
            raise IllegalError(f"{total} tricks cannot be claimed: declarer has won {won}, with {left} to play")
        self._set(claimed=total)

    def after(self, card: Card | str) -> Play:
        """The play with one more card, or an `IllegalError`."""
        play = self._copy()
        play._play(Card(card))
        return play

    def claim(self, total: int) -> Play:
        """The play ended by a claim or concession that gives declarer `total` tricks in all."""
        play = self._copy()
        play._claim(total)
        return play

    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that may be played next."""
        return () if self.finished else self.position.legal_cards()

    @property
    def turn(self) -> Seat:
        """Whose card is next, even if it is dummy's."""
        return self.position.turn

    @property
    def dummy(self) -> Seat:
        """Dummy's seat."""
        return self.declarer.partner

    @property
    def defender_tricks(self) -> int:
        """The tricks that the defenders have won so far."""
        return len(self.cards) // 4 - self.declarer_tricks

    @property
    def finished(self) -> bool:
        """Whether every card has been played, or a claim made."""
        return self.claimed is not None or not self.position.tricks_left

    @property
    def result(self) -> int | None:
        """Declarer's total, once the play is finished."""
        return self.claimed if self.position.tricks_left else self.declarer_tricks

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """Every trick begun."""
        tricks, leader = [], self.declarer.left
        for start in range(0, len(self.cards), 4):
            cards = self.cards[start : start + 4]
            winner = leader.after(winning_index(cards, self.position.strain))
            tricks.append(Trick(leader, cards, winner if len(cards) == 4 else None))
            leader = winner
        return tuple(tricks)

    def history(self) -> Iterator[Play]:
        """The play before the opening lead, and after each card."""
        play = Play(self.deal, self.contract, self.declarer)
        yield play
        for card in self.cards:
            play = play.after(card)
            yield play

    def _arguments(self) -> tuple[object, ...]:
        return self.deal, self.contract, self.declarer, self.cards, self.claimed

    def __str__(self) -> str:
        claim = [] if self.claimed is None else [f"({self.claimed} claimed)"]
        return " ".join([f"{self.contract} by {self.declarer}:", *self.cards, *claim])

    def __repr__(self) -> str:
        claim = "" if self.claimed is None else f", claimed={self.claimed}"
        return f"Play('{self.deal}', '{self.contract}', '{self.declarer}', '{' '.join(self.cards)}'{claim})"

    def _repr_html_(self) -> str:
        score = f"{self.declarer_tricks} won, {self.defender_tricks} lost"
        return as_html(f"{self.contract.symbol} by {self.declarer.full_name}: {score}\n{self.position.diagram()}")
