"""A duplicate match in which the boards are only bid, and every contract is scored double dummy."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick.bidding import System
from overtrick.bidding.api import first_turn
from overtrick.bidding.engine.meanings import Turn
from overtrick.bidding.engine.together import bid_together
from overtrick.bidding.judgement.stakes import punished
from overtrick.dealing import generate
from overtrick.formats.atomic import write_whole
from overtrick.model import Auction, Board, BridgeError, Call, MalformedError, Seat, View, Vulnerability
from overtrick.model.means import Mean
from overtrick.robots import Robot
from overtrick.scoring import imps, score
from overtrick.solver import solve_many

from .teams import Player, action_of

Table = Sequence[Sequence[int]]  # declarer's tricks, by strain and seat

_score = cache(score)


def north_south_scores(auction: Auction, table: Table, vulnerable: Vulnerability) -> tuple[int, int]:
    """As bid; and with any contract that goes two or more down doubled, as a keener opponent would."""
    contract, declarer = auction.contract, auction.declarer
    if contract is None or contract.strain is None or declarer is None:
        return 0, 0
    tricks, sign = table[contract.strain.number][declarer.number], 1 if declarer.side == "NS" else -1
    as_bid, keenly_doubled = (
        sign * _score(each, tricks, vulnerable.includes(declarer)) for each in (contract, punished(contract, tricks))
    )
    return as_bid, keenly_doubled


def swing(ours: Auction, theirs: Auction, table: Table, vulnerable: Vulnerability) -> tuple[int, int]:
    """The IMPs that North-South gain by the first auction, in both of `north_south_scores`' ways."""
    first, second = (north_south_scores(auction, table, vulnerable) for auction in (ours, theirs))
    return imps(first[0] - second[0]), imps(first[1] - second[1])


class SolvedDeals:
    """The tables of a seed's deals, from the first on. `path` keeps them as one NumPy array, and grows as needed."""

    def __init__(self, seed: int, path: Path | None, threads: int | None = None) -> None:
        self._seed, self._path, self._threads = seed, path, threads
        self._known = self._load(path) if path and path.exists() else np.empty((0, 5, 4), np.int8)

    def _load(self, path: Path) -> NDArray[np.int8]:
        try:
            known = np.load(path)
        except (OSError, ValueError, EOFError):
            known = None
        if not isinstance(known, np.ndarray) or known.shape[1:] != (5, 4) or known.dtype != np.int8:
            raise MalformedError(f"{path} is not a NumPy file of tables: int8, of shape (deals, 5, 4)")
        if known.size and not (known.min() >= 0 and known.max() <= 13 and np.array_equal(known[:1], self._solve(0, 1))):
            raise BridgeError(f"{path} does not hold the tables of seed {self._seed}")
        return known

    def _solve(self, first: int, count: int) -> NDArray[np.int8]:
        return solve_many(generate(count, seed=self._seed, start=first, threads=1), threads=self._threads)

    def tables(self, first: int, count: int) -> NDArray[np.int8]:
        """`first` counts from nought. Tables beyond a gap in the file are solved, but cannot be kept."""
        known = len(self._known)
        if first > known:
            return self._solve(first, count)
        if first + count > known:
            self._known = np.concatenate([self._known, self._solve(known, first + count - known)])
            if self._path:
                np.save(saved := BytesIO(), self._known)
                write_whole(self._path, [saved.getvalue()])
        return self._known[first : first + count]


class Parting(NamedTuple):
    """The first call at which the two rooms differ, to which the board's swing is charged."""

    source: str  # of the home team's call
    home: Call
    visitors: Call


class BidBoard(NamedTuple):
    board: Board
    open: Auction  # with the home team North-South
    closed: Auction
    scores: tuple[int, int]  # North-South's, in each room
    imps: int  # the home team's
    punished_imps: int
    parting: Parting | None


class BiddingMatch(NamedTuple):
    home: Player
    visitors: Player

    @property
    def rules(self) -> tuple[System, System] | None:
        """The two systems, if both teams bid by their rules alone."""
        systems = [team.system for team in self if type(team) is Robot and team.level == "quick"]
        return (systems[0], systems[1]) if len(systems) == 2 else None

    def bid_all(self, solved: Sequence[tuple[Board, Table]]) -> list[BidBoard]:
        boards = [board for board, _ in solved]
        if rules := self.rules:
            auctions = _by_rules(boards, *rules)
        else:
            auctions = [(_auction(each, *self), _auction(each, *self[::-1])) for each in boards]
        return [self._scored(*board, rooms) for board, rooms in zip(solved, auctions, strict=True)]

    def _scored(self, board: Board, table: Table, rooms: tuple[Auction, Auction]) -> BidBoard:
        assert board.vulnerable is not None
        first, second = (north_south_scores(auction, table, board.vulnerable)[0] for auction in rooms)
        gains = swing(*rooms, table, board.vulnerable)
        return BidBoard(board, *rooms, (first, second), *gains, self._parting(*rooms, board.vulnerable))

    def _parting(self, first: Auction, second: Auction, vulnerable: Vulnerability) -> Parting | None:
        for number, calls in enumerate(zip(first, second, strict=False)):
            if calls[0] is not calls[1]:
                home, visitors = calls if first.dealer.after(number).side == "NS" else calls[::-1]
                if not isinstance(self.home, Robot):
                    return Parting("its own", home, visitors)
                before = Auction(first[:number], first.dealer)
                theirs = self.visitors.system if isinstance(self.visitors, Robot) else None
                return Parting(self.home.system.meaning(home, before, vulnerable, theirs).source, home, visitors)
        return None


def _by_rules(boards: Sequence[Board], home: System, visitors: System) -> list[tuple[Auction, Auction]]:
    """In both rooms. Deals on which the dealer's side and the other bid on the same terms are bid together."""
    rooms: dict[Turn, dict[tuple[int, int], list[int]]] = {}
    for number, board in enumerate(boards):
        assert board.deal is not None and board.vulnerable is not None
        dealer, hands = board.dealer or Seat.NORTH, board.deal.bits
        for room, (north_south, east_west) in enumerate(((home, visitors), (visitors, home))):
            first = first_turn(north_south, Seat.NORTH, dealer, board.vulnerable, east_west)
            rooms.setdefault(first, {})[number, room] = [*hands[dealer.number :], *hands[: dealer.number]]
    auctions = {
        place: Auction(calls, boards[place[0]].dealer or Seat.NORTH)
        for first, deals in rooms.items()
        for place, calls in zip(deals, bid_together(first, list(deals.values())), strict=True)
    }
    return [(auctions[number, 0], auctions[number, 1]) for number in range(len(boards))]


def _auction(board: Board, north_south: Player, east_west: Player) -> Auction:
    deal, vulnerable = board.deal, board.vulnerable
    assert deal is not None and vulnerable is not None
    auction = Auction(dealer=board.dealer)
    while not auction.finished:
        player = north_south if auction.turn.side == "NS" else east_west
        view = View.of(deal, auction.turn, auction, vulnerable)
        try:
            auction = auction.after(action_of(player, view, deal))
        except BridgeError as error:
            raise type(error)(f"board {board.number}, {auction.turn.full_name}'s turn: {error}") from error
    return auction


class Charge(NamedTuple):
    parting: Parting
    boards: int
    imps: int


def charges(results: Iterable[BidBoard]) -> list[Charge]:
    """The home team's IMPs by where the rooms parted, its worst first."""
    swings: dict[Parting, list[int]] = {}
    for result in results:
        if result.parting:
            swings.setdefault(result.parting, []).append(result.imps)
    return sorted((Charge(parting, len(each), sum(each)) for parting, each in swings.items()), key=lambda row: row.imps)


def margins(results: Sequence[BidBoard]) -> tuple[Mean, Mean]:
    """The home team's IMPs a board: as bid, and with failures doubled."""
    return Mean.of([result.imps for result in results]), Mean.of([result.punished_imps for result in results])
