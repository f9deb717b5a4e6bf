"""Runs one table: it takes actions and the robots' moves in turn, remembers each, and shows the result."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TypeVar

from overtrick.model import BridgeError, MalformedError
from overtrick.model.errors import quoted
from overtrick.model.threads import thread_count
from overtrick.model.values import whole_number
from overtrick.robots import Decision

from .actions import Action, Dismiss
from .players import Adviser, OtherTable, Players
from .presenting.snapshot import snapshot
from .presenting.table import Notice, Offer, Table
from .queries import Query, Sources
from .rules import changing
from .rules.cancelling import cancellable
from .rules.game import Game
from .rules.playing import check_allowed
from .rules.record import Maker
from .rules.settings import checked
from .rules.state import Aftermath, News, State
from .rules.supply import Supply
from .storage.memory import Memory

Answer = TypeVar("Answer")

_MOST_NOTICES = 20


class StaleError(BridgeError):
    """The action was meant for a position that has passed."""


@dataclass(frozen=True)
class _Moment:
    state: State
    revision: int
    position: int  # the revision at which the game itself last changed
    notices: tuple[Notice, ...] = ()
    hint: Decision | None = None  # with which a learner's comment must agree

    @cached_property
    def table(self) -> Table:
        return snapshot(self.state, self.revision, list(self.notices), self.hint)


class Director:
    """The typed form of `Session`, which describes the arguments. Any number of threads may use it."""

    def __init__(
        self,
        folder: str | os.PathLike[str] | None = None,
        *,
        settings: Mapping[str, object] | None = None,
        seed: int | None = None,
        threads: int | None = None,
    ) -> None:
        if not isinstance(settings or {}, Mapping):
            raise MalformedError(f"the settings must be a mapping of names to values, not {quoted(settings)}")
        for name, value in (settings or {}).items():
            checked(name, value)
        thread_count(threads)
        supply = None if seed is None else Supply.of(seed)
        self.threads, self._changed, self._closed = threads, threading.Condition(), False
        self._told: list[str] = []  # by the memory
        self._notice_ids, self._other_table, self._adviser = count(1), OtherTable(), Adviser(threads)
        self.folder = None if folder is None else Path(folder).absolute()
        self._memory = Memory(self.folder, self._told.append)
        try:
            self._open(settings or {}, supply)
        except BaseException:
            self.close()
            raise

    def _open(self, changes: Mapping[str, object], supply: Supply | None) -> None:
        settings, game = self._memory.recall()
        start = State(settings, game) if game else changing.opened(settings, lambda s: Game.begun(s, Supply.of(None)))
        state = changing.with_settings(start, changes)
        terms = state.game.terms._asdict()
        new_terms = any(terms.get(name, value) != value for name, value in changes.items())
        # Whoever repeats the command that was interrupted wants that game back.
        same_seed = supply and game and game.supply.chosen and game.supply.seed == supply.seed
        if game and same_seed and not (new_terms or game.finished or game.untouched):
            state = state.telling("This seed's game goes on. To begin it again, start a new game with the seed.")
        elif supply or new_terms:
            state = changing.begun(replace(state, game=start.game), supply or changing.unseeded(start.game))
        # Counting from the clock keeps revisions rising across runs, so a page that outlives one is not misheard.
        revision = time.time_ns() // 1_000_000
        self._now = _Moment(start, revision, revision)
        with self._changed:
            self._commit(state)

    @property
    def state(self) -> State:
        return self._now.state

    @property
    def table(self) -> Table:
        """What the player's seat may see. It is shared, and must not be changed."""
        return self._now.table

    def wait(self, revision: int, timeout: float | None = None) -> Table:
        with self._changed:
            self._changed.wait_for(lambda: self._now.revision != revision or self._closed, timeout)
        return self.table

    def act(self, action: Action, cancelled: Callable[[], bool] | None = None) -> Table:
        while True:
            before = self._now
            if not action.at_any_revision:
                revision = whole_number(action.revision, "an action's revision")
                if not before.position <= revision <= before.revision:
                    raise StaleError("the table has changed since then, so nothing was done")
            check_allowed(before.state, action.kind)
            # Checking a claim, reading a file or finding a hint takes time, so it is done before the lock is taken.
            with cancellable(cancelled):
                state = action.apply(before.state)
            self._adviser.for_comment(state)
            with self._changed:
                if self._closed:
                    raise BridgeError("the table is closed")
                if self._now.state is before.state:
                    dismissed = action.id if isinstance(action, Dismiss) else None
                    self._commit(action.remember(state, self._memory), dismissed)
                    return self.table

    def ask(self, query: Query[Answer]) -> tuple[Answer, int]:
        """The answer, and the revision that it speaks of."""
        now = self._now
        return query.answer(Sources(now.state, self.threads, self._adviser, self._consulting)), now.revision

    @contextmanager
    def _consulting(self) -> Iterator[Memory]:
        with self._changed:
            try:
                yield self._memory
            finally:
                if self._closed:
                    self._memory.close()
                elif self._told:  # damage has come to light
                    self._commit(self._now.state)

    def advance(self) -> bool:
        before = self._now.state
        step = self._thought_out(before)
        if step is None:
            return False
        self._adviser.for_comment(after := step(before))
        with self._changed:
            now = self._now.state
            if self._closed or now.game is not before.game or _errand(now) != _errand(before):
                return False
            self._commit(after if now is before else step(now))
            return True

    def prepare(self) -> bool:
        """Make one move at the other table, if it has one to make. For a face that has no second thread."""
        return self._other_table.step()

    def _thought_out(self, state: State) -> Callable[[State], State] | None:
        players, (due, mover) = Players.of(state, self.threads), _errand(state)
        if due == "move" and mover:
            kind, value = players.move(state.record)
            return lambda now: now.after(kind, value, mover)
        if due == "compare":
            with self._changed:
                if self._closed or self._now.state.game is not state.game:
                    return None
                playing = self._other_table.play(state.record, players)
            comparison = playing.result()
            return comparison and (lambda now: now.with_record(replace(now.record, comparison=comparison)))
        if due == "collect":
            return lambda now: replace(now, uncollected=False)
        return changing.next_deal if due == "next" else None

    def _commit(self, state: State, dismissed: int | None = None) -> None:
        """Under the lock: remember the state, and show it."""
        before, revision, own = self._now, self._now.revision + 1, state.own
        hint = self._adviser.for_comment(state)
        self._memory.note(before.state.own, own)
        if own.game.terms.duplicate and own.record.comparison is None:
            self._other_table.play(own.record, Players.of(own, self.threads))
        else:
            self._other_table.give_up()
        news = {each.text: each for each in (*state.aftermath.news, *map(News, self._told))}
        self._told.clear()
        kept = [old for old in before.notices if old.id != dismissed and old.text not in news]
        if _deals_ahead(own) != _deals_ahead(before.state.own):
            kept = [old for old in kept if not old.offer]  # an offer is about the deals that it came with
        notices = (*kept, *map(self._notice, news.values()))[-_MOST_NOTICES:]
        position = before.position if state.game is before.state.game else revision
        self._now = _Moment(replace(state, aftermath=Aftermath()), revision, position, notices, hint)
        self._changed.notify_all()

    def _notice(self, news: News) -> Notice:
        return Notice(next(self._notice_ids), news.text, news.offer and Offer(news.offer[0], dict(news.offer[1])))

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._memory.close()
            self._changed.notify_all()
        self._other_table.close()


def _deals_ahead(state: State) -> object:
    return state.game.origin, state.record.deal, len(state.game.supply.waiting)


def _errand(state: State) -> tuple[str | None, Maker | None]:
    return state.due, state.mover if state.due == "move" else None
