"""One deal of a game: its cards, and the log of what was done with them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, Literal, NamedTuple

from overtrick.bidding import Choice, System
from overtrick.model import Auction, Board, Contract, Deal, Play, Seat, TrickTable, View, Vulnerability
from overtrick.model.board import contract_text
from overtrick.model.wording import counted
from overtrick.scoring import Par, par, score

Kind = Literal["call", "card", "claim", "throw_in"]
# A move is the player's own, or made at their request; or it is a robot's, forced, or part of a demonstration.
Maker = Literal["player", "asked", "computer", "demo"]
PLAYER: Final = "player"
ASKED: Final = "asked"
COMPUTER: Final = "computer"
DEMO: Final = "demo"


class Move(NamedTuple):
    kind: Kind
    value: str  # the call or card; for a claim, declarer's total
    by: Maker

    @property
    def chosen(self) -> bool:
        """Whether the player had a say here, so that undo can come back to it."""
        return self.by in (PLAYER, ASKED)


Ending = tuple[Contract | None, Seat | None, int]  # the contract, its declarer and his tricks


class Rival(NamedTuple):
    """How a board went for the friend who sent it. With no contract, it was passed out."""

    name: str
    seat: Seat
    contract: Contract | None = None
    declarer: Seat | None = None
    tricks: int = 0

    @property
    def result(self) -> Ending:
        return self.contract, self.declarer, self.tricks


def side_score(ending: Ending, vulnerable: Vulnerability, side: str) -> int:
    contract, declarer, tricks = ending
    if contract is None or declarer is None:
        return 0
    points = score(contract, tricks, vulnerable.includes(declarer))
    return points if declarer.side == side else -points


def in_words(ending: Ending) -> str:
    """`4♠ by South, made with 1 overtrick`."""
    contract, declarer, tricks = ending
    if contract is None or declarer is None:
        return "Passed out"
    over = tricks - contract.tricks_needed
    result = f"down {-over}" if over < 0 else f"made with {counted(over, 'overtrick')}" if over else "made"
    return f"{contract_text(contract, declarer)}, {result}"


class Waiting(NamedTuple):
    """A deal that was typed in or read from a file, with as much as was said about it."""

    deal: Deal
    number: int | None = None
    dealer: Seat | None = None
    vulnerable: Vulnerability | None = None
    rival: Rival | None = None


class Comparison(NamedTuple):
    """What a duplicate board is scored against."""

    table: TrickTable
    moves: tuple[Move, ...]  # at the robots' table


@dataclass(frozen=True, eq=False)
class DealLog:
    deal: Deal
    number: int
    dealer: Seat
    vulnerable: Vulnerability
    systems: Mapping[str, System]  # by side
    source: Waiting | None = None  # None for a random deal
    date: str = ""  # when it was dealt, as PBN writes it
    moves: tuple[Move, ...] = ()
    comparison: Comparison | None = None

    def after(self, kind: Kind, value: str, by: Maker) -> DealLog:
        """With one more move, which must be legal."""
        record = replace(self, moves=(*self.moves, Move(kind, str(value), by)))
        _ = record.play
        return record

    def until(self, count: int) -> DealLog:
        return replace(self, moves=self.moves[:count])

    def _values(self, kind: str) -> list[str]:
        return [move.value for move in self.moves if move.kind == kind]

    @cached_property
    def auction(self) -> Auction:
        return Auction(self._values("call"), self.dealer)

    @cached_property
    def play(self) -> Play | None:
        contract, declarer = self.auction.contract, self.auction.declarer
        if contract is None or declarer is None:
            return None
        return Play(self.deal, contract, declarer, self._values("card"), next(map(int, self._values("claim")), None))

    @property
    def thrown_in(self) -> bool:
        """Abandoned during the auction, so that it is not scored."""
        return bool(self.moves) and self.moves[-1].kind == "throw_in"

    @property
    def claimed(self) -> bool:
        return bool(self.moves) and self.moves[-1].kind == "claim"

    @property
    def phase(self) -> str:
        if self.play:
            return "finished" if self.play.finished else "play"
        return "finished" if self.auction.finished or self.thrown_in else "auction"

    @property
    def finished(self) -> bool:
        return self.phase == "finished"

    @property
    def scored(self) -> bool:
        return self.finished and not self.thrown_in

    @property
    def untouched(self) -> bool:
        """Whether the player has yet to take part."""
        return self.phase == "auction" and not any(move.chosen for move in self.moves)

    @property
    def turn(self) -> Seat:
        return self.play.turn if self.play else self.auction.turn

    def view(self, seat: Seat) -> View:
        return View.of(self.deal, seat, self.auction, self.vulnerable, self.play.cards if self.play else ())

    def systems_from(self, seat: Seat) -> tuple[System, System]:
        """The seat's own system, and its opponents'."""
        return self.systems[seat.side], self.systems[seat.left.side]

    @cached_property
    def meanings(self) -> list[Choice]:
        return self.systems["NS"].explain(self.auction, self.vulnerable, self.systems["EW"])

    @property
    def result(self) -> Ending:
        play = self.play
        return (None, None, 0) if play is None or play.result is None else (play.contract, play.declarer, play.result)

    def duplicate_score(self, side: str) -> int:
        return side_score(self.result, self.vulnerable, side)

    @cached_property
    def other_table(self) -> DealLog | None:
        return replace(self, moves=self.comparison.moves, comparison=None) if self.comparison else None

    @cached_property
    def par(self) -> Par | None:
        return par(self.comparison.table, self.dealer, self.vulnerable) if self.comparison else None

    @cached_property
    def outcome(self) -> str:
        return in_words(self.result) if self.scored else "Thrown in" if self.thrown_in else "Unfinished"

    @cached_property
    def board(self) -> Board:
        return Board(
            self.deal,
            number=self.number,
            dealer=self.dealer,
            vulnerable=self.vulnerable,
            auction=self.auction,
            play=self.play.cards if self.play else (),
            tricks=self.play.result if self.play else None,
            claimed=self.claimed,
        )
