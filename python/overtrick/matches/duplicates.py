"""Two teams over duplicated boards."""

from __future__ import annotations

import math
import statistics
import time
from collections.abc import Sequence
from typing import NamedTuple

from overtrick.model import Auction, Board, BridgeError, Call, Card, Play, Seat, View
from overtrick.model.means import Mean
from overtrick.scoring import imps
from overtrick.scoring.boards import north_south_score

from .teams import Entrant, Player, Team, action_of


class Timings(NamedTuple):
    """The seconds that one team took over each of its actions."""

    calls: list[float]
    cards: list[float]


class Duplicate(NamedTuple):
    """A board in both rooms. The home team sits North-South in the open room."""

    open: Board
    closed: Board
    timings: tuple[Timings, Timings]  # the home team's and the visitors'
    seconds: list[float]  # for each room that was played

    @property
    def imps(self) -> int:
        """The home team's gain."""
        return imps((north_south_score(self.open) or 0) - (north_south_score(self.closed) or 0))


class Fixture(NamedTuple):
    """All that a process needs to play any board of a match."""

    home: Entrant
    visitors: Entrant
    seed: int
    threads: int | None = 1  # for each robot

    def play(self, board: Board) -> Duplicate:
        timings = Timings([], []), Timings([], [])
        home, visitors = (
            (ours.player(theirs, self.seed, self.threads), times)
            for ours, theirs, times in ((self.home, self.visitors, timings[0]), (self.visitors, self.home, timings[1]))
        )
        rooms: list[Board] = []
        seconds = []
        for room, sides in (("Open", (home, visitors)), ("Closed", (visitors, home))):
            # Equal robots with one seed would only repeat themselves.
            if not (rooms and isinstance(self.home, Team) and self.home == self.visitors):
                began = time.perf_counter()
                try:
                    played = play_board(board, *sides)
                except BridgeError as error:
                    raise type(error)(f"board {board.number}, {room.lower()} room: {error}") from error
                seconds.append(time.perf_counter() - began)
            rooms.append(self.labelled(played, room))
        return Duplicate(rooms[0], rooms[1], timings, seconds)

    def labelled(self, board: Board, room: str) -> Board:
        home, visitors = f"Home {self.home}", f"Visitors {self.visitors}"
        players = {seat: home if (seat.side == "NS") == (room == "Open") else visitors for seat in Seat}
        event = f"Overtrick match, seed {self.seed}"
        tags = {"Event": event, "Scoring": "IMP", "HomeTeam": home, "VisitTeam": visitors, "Room": room}
        return board.replace(players=players, tags=tags)


def play_board(board: Board, north_south: tuple[Player, Timings], east_west: tuple[Player, Timings]) -> Board:
    """The board bid and played out, with every action checked against the Laws and its time noted."""
    deal, vulnerable, auction = board.deal, board.vulnerable, Auction(dealer=board.dealer)
    assert deal is not None and vulnerable is not None

    def action(seat: Seat, played: Sequence[Card] = ()) -> Call | Card:
        player, timings = north_south if seat.side == "NS" else east_west
        view, began = View.of(deal, seat, auction, vulnerable, played), time.perf_counter()
        try:
            chosen = action_of(player, view, deal)
        except BridgeError as error:
            raise type(error)(f"{seat.full_name}'s turn: {error}") from error
        (timings.cards if auction.finished else timings.calls).append(time.perf_counter() - began)
        return chosen

    while not auction.finished:
        auction = auction.after(action(auction.turn))
    cards: tuple[Card, ...] = ()
    if auction.contract and auction.declarer:
        play = Play(deal, auction.contract, auction.declarer)
        while not play.finished:
            play = play.after(action(play.turn, play.cards))
        cards = play.cards
    return Board(deal, number=board.number, vulnerable=vulnerable, auction=auction, play=cards)


def standard_error(values: Sequence[float]) -> float | None:
    """Of the mean; one value has none."""
    return Mean.of(values).error if len(values) > 1 else None


class Pace(NamedTuple):
    """Seconds."""

    mean: float
    p99: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> Pace | None:
        """The percentile is the nearest rank: 99% of the times are no longer."""
        if not seconds:
            return None
        return cls(statistics.fmean(seconds), sorted(seconds)[math.ceil(len(seconds) * 99 / 100) - 1])
