"""The system by which a pair's auctions are read: the one that makes most of their calls."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from overtrick.bidding import System
from overtrick.bidding.api import first_turn
from overtrick.bidding.cards.names import SYSTEMS
from overtrick.bidding.engine.meanings import Meaning
from overtrick.model import Board, Hand, Seat
from overtrick.model.calls import PASS

from ..players import Sitting
from .alerts import alerts_of
from .likeness import NEAR, distance

_USUAL = ("sayc", "2/1")  # any other must fit better by more than one call, which may be a slip
_FOR_A_NEAR_MISS, _FOR_A_RARITY, _FOR_A_STRANGE_ALERT = 0.25, 1.25, 0.5  # calls that do not fit
_IN_THE_RUNNING = 1.0  # calls behind the best
_WORTH_COUNTING = 5  # bids
_ENOUGH_BIDS, _POOR_FIT = 12, 0.55


class Fit(NamedTuple):
    """How a system fits a pair's auctions; `str` says so in a sentence.

    - `system`: The one by which they are read.
    - `bids`, `fitting`: The pair's bids and doubles, and how many of those it makes with that hand or a very like one.
    - `named`: Whether it was given, and not chosen.
    - `rivals`: Those that fit about as well.
    """

    system: System
    bids: int
    fitting: int
    named: bool = False
    rivals: tuple[System, ...] = ()

    @property
    def is_poor(self) -> bool:
        return not self.named and self.bids >= _ENOUGH_BIDS and self.fitting < _POOR_FIT * self.bids

    def __str__(self) -> str:
        title = system_title(self.system)
        if self.bids < _WORTH_COUNTING:
            return f"The bidding is read as {title}."
        share = f"{self.fitting} of the pair's {self.bids} bids and doubles"
        if self.named:
            return f"The bidding is read as {title}, which fits {share}."
        if self.is_poor:
            return f"No known system fits well, so no call is blamed. The nearest is {title}, with {share}."
        return f"The bidding is read as {title}, which fits best: {share}."


def system_title(system: System) -> str:
    title = system.title
    return title if title not in SYSTEMS else "SAYC" if title == "sayc" else title.replace("-", " ").title()


def fit_of(sittings: Iterable[Sitting], named: System | None = None, usual: System | None = None) -> Fit:
    """That of the `named` system, or else the best of those that ship. A tie goes to the `usual` one."""
    sittings = list(sittings)
    if named:
        return _fit(named, sittings)[1]._replace(named=True)
    likely = [usual] if usual else list(map(System, _USUAL))
    scored = []
    for system in dict.fromkeys([*likely, *map(System, SYSTEMS)]):
        misses, fit = _fit(system, sittings)
        scored.append((misses + _FOR_A_RARITY * (system not in likely), fit))
    (least, best), *others = sorted(scored, key=lambda each: each[0])
    return best._replace(rivals=tuple(fit.system for misses, fit in others if misses <= least + _IN_THE_RUNNING))


def _fit(system: System, sittings: list[Sitting]) -> tuple[float, Fit]:
    misses, bids, fitting = 0.0, 0, 0
    for board, seats in sittings:
        read = calls_read(board, seats[0], system)
        alerts = alerts_of([meaning for _, meaning in read], board.notes)
        for index, (seat, meaning) in enumerate(read):
            if seat.side == seats[0].side and (hand := whole_hand(board, seat)):
                misses += _FOR_A_STRANGE_ALERT * (index in alerts and not alerts[index].familiar)
                apart, bid = distance(meaning, hand, NEAR + 1), meaning.call is not PASS
                misses += 1 if apart > NEAR else _FOR_A_NEAR_MISS * apart
                bids, fitting = bids + bid, fitting + (bid and apart <= NEAR)
    return misses, Fit(system, bids, fitting)


def calls_read(board: Board, seat: Seat, system: System, opponents: System | None = None) -> list[tuple[Seat, Meaning]]:
    """Each call and who made it, where `seat`'s side plays `system`."""
    if not (board.auction and board.vulnerable):
        return []
    dealer = board.auction.dealer
    meanings = first_turn(system, seat, dealer, board.vulnerable, opponents).read(board.auction)
    return [(dealer.after(index), meaning) for index, meaning in enumerate(meanings)]


def whole_hand(board: Board, seat: Seat) -> Hand | None:
    hand = board.deal[seat] if board.deal else board.hands.get(seat)
    return hand if hand and len(hand) == 13 else None
