"""The robots: at the player's table, and at the other table of a duplicate match."""

from __future__ import annotations

import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from overtrick.model import Seat
from overtrick.model.threads import IN_A_BROWSER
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


class OtherBoard:
    """A duplicate board at the robots' table. Any number of threads may move it on."""

    def __init__(self, record: DealLog, players: Players) -> None:
        self._record, self._players = replace(record, moves=()), players._replace(threads=1)
        self._moving = threading.Lock()
        self._comparison: Comparison | None = None
        self.given_up = False

    def step(self) -> bool:
        """Make one move, or at the end solve the deal. False if there was nothing to do."""
        with self._moving:
            record = self._record
            if self._comparison or self.given_up or not threading.main_thread().is_alive():
                return False
            if record.finished:
                self._comparison = Comparison(solve(record.deal, threads=1), record.moves)
            else:
                self._record = record.after(*self._players.move(record), COMPUTER)
            return True

    def result(self) -> Comparison | None:
        """None if the board is given up."""
        while self.step():
            pass
        return self._comparison


class OtherTable:
    """Plays each duplicate board while the player does, so that nobody waits for it: on a thread, or else by `step`."""

    def __init__(self) -> None:
        self._worker = None if IN_A_BROWSER else ThreadPoolExecutor(1, "other-table")
        self._facts: object = None
        self._board: OtherBoard | None = None

    def play(self, record: DealLog, players: Players) -> OtherBoard:
        """Start on this board unless that is done already, and give up any other."""
        facts = players, record.deal, record.dealer, record.vulnerable, record.systems
        if self._board is None or facts != self._facts:
            self.give_up()
            self._facts, self._board = facts, OtherBoard(record, players)
            if self._worker:
                self._worker.submit(self._board.result)
        return self._board

    def step(self) -> bool:
        return self._board is not None and self._board.step()

    def give_up(self) -> None:
        if self._board:
            self._board.given_up = True
        self._board = None

    def close(self) -> None:
        self.give_up()
        if self._worker:
            self._worker.shutdown()
