"""The robots: at the player's table, and at the other table of a duplicate match."""

from __future__ import annotations

import hashlib
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from overtrick.model import Seat
from overtrick.robots import Robot
from overtrick.robots.decisions import Decision
from overtrick.solver import solve

from .rules.record import COMPUTER, Comparison, DealLog, Kind
from .rules.state import State


class Players(NamedTuple):
    """Four robots of one level."""

    level: str
    scoring: str
    seed: int
    threads: int | None

    @classmethod
    def of(cls, state: State, threads: int | None) -> Players:
        # The robots imagine deals from their seed, so it must not be the one that dealt the real cards.
        seed = int.from_bytes(hashlib.sha256(f"robots {state.game.supply.seed}".encode()).digest()[:4], "big")
        return cls(state.settings["level"], "imps" if state.game.terms.duplicate else "rubber", seed, threads)

    def honest(self) -> Players:
        """For advice, which must not give the cards away."""
        return self._replace(level="normal") if self.level == "cheating" else self

    def robot(self, record: DealLog, seat: Seat) -> Robot:
        ours, theirs = record.systems_from(seat)
        return Robot(ours, self.seed, self.threads, level=self.level, opponents=theirs, scoring=self.scoring)

    def decide(self, record: DealLog) -> Decision:
        robot, view = self.robot(record, record.turn), record.view(record.turn)
        return robot.decide(view, deal=record.deal) if self.level == "cheating" else robot.decide(view)

    def move(self, record: DealLog) -> tuple[Kind, str]:
        """The kind of the next move, and the call or card."""
        if record.play is None:
            return "call", self.decide(record).action
        legal = record.play.legal_cards()
        return "card", legal[0] if len(legal) == 1 else self.decide(record).action


class Adviser:
    """Gives hints, and remembers the last: a learner's comment and the hint that follows are one thought."""

    def __init__(self, threads: int | None) -> None:
        self._threads = threads
        self._last: tuple[object, Decision] | None = None

    def hint(self, state: State) -> Decision:
        players, record, last = Players.of(state, self._threads).honest(), state.record, self._last
        question = players, record.view(record.turn), record.systems
        if last is None or last[0] != question:
            self._last = last = question, players.decide(record)
        return last[1]

    def for_comment(self, state: State) -> Decision | None:
        """The hint, if a comment needs it. None while a trick is on the table, so that the player's card is quick."""
        return self.hint(state) if state.settings["comments"] and state.choosing and not state.uncollected else None


class OtherTable:
    """Plays each duplicate board on a thread of its own while the player does, so that nobody waits for it."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "other-table")
        self._board: object = None
        self._stop = threading.Event()
        self._result: Future[Comparison | None] | None = None

    def play(self, record: DealLog, players: Players) -> Future[Comparison | None]:
        """Start on this board unless that is done already, and give up any other. A board given up gives None."""
        board = players, record.deal, record.dealer, record.vulnerable, record.systems
        if self._result is None or board != self._board:
            self.give_up()
            self._board, self._stop = board, threading.Event()
            self._result = self._worker.submit(_played, record, players._replace(threads=1), self._stop)
        return self._result

    def give_up(self) -> None:
        self._stop.set()
        self._result = None

    def close(self) -> None:
        self.give_up()
        self._worker.shutdown()


def _played(record: DealLog, players: Players, stop: threading.Event) -> Comparison | None:
    record = replace(record, moves=())
    while not record.finished:
        if stop.is_set() or not threading.main_thread().is_alive():
            return None
        record = record.after(*players.move(record), COMPUTER)
    return Comparison(solve(record.deal, threads=1), record.moves)
