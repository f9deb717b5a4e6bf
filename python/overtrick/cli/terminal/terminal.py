"""The game at a terminal, which is redrawn after each move; a pipe gets a running account."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count
from typing import NamedTuple, TypeVar

from msgspec import structs
from rich.console import RenderableType

from overtrick.game import actions, queries
from overtrick.game.director import Director
from overtrick.game.presenting.table import Table
from overtrick.game.rules.settings import applies

from ..display import diagrams
from ..output import console
from . import panels, screen

Answer = TypeVar("Answer")


class Reviewed(NamedTuple):
    """What review, step, print and export speak of."""

    game: str | None = None  # an earlier one, until the player does anything at the table
    deal: int | None = None  # its place on the score sheet
    trick: int = 0  # the last that was shown


class Terminal:
    def __init__(self, director: Director, silent: bool = False) -> None:
        self._director = director
        self.table = director.table
        self.live = console.is_terminal and not console.is_dumb_terminal and not silent
        self._narrating = not (self.live or silent)
        self.reviewing = Reviewed()
        self.messages: list[RenderableType] = []  # to be shown under the table
        self.leaving = False
        self._drawn: Table | None = None
        self._last_notice = 0

    def leave(self) -> None:
        self.leaving = True

    def ask(self, query: queries.Query[Answer]) -> Answer:
        return self._director.ask(query)[0]

    def act(self, action: actions.Action) -> None:
        before = self.table
        table = self._director.act(structs.replace(action, revision=before.revision))
        self._moved_to(table, narrate=isinstance(action, (actions.MakeCall, actions.PlayCard)))
        for when in set(map(applies, action.changes)) - {"now"} if isinstance(action, actions.ChangeSettings) else ():
            if before.undo or before.phase != "auction" or (when == "game" and before.sheet.deals):
                later = "the next deal" if when == "deal" else "the next game; new starts one"
                self.messages.append(diagrams.text(f"This takes effect from {later}."))

    def _moved_to(self, table: Table, narrate: bool) -> None:
        before, self.table = self.table, table
        if table.sheet.deals != before.sheet.deals or self.reviewing.game:
            self.reviewing = Reviewed()
        if self._narrating and narrate:
            _print(map(diagrams.text, _account(before, table)))

    def advance(self, pause: Callable[[float], object] = time.sleep) -> None:
        """One move of the computer's, after a pause in which its thinking time is counted."""
        ready = time.monotonic() + self.table.delay * self.live
        if self.live:
            self.draw()
        self._director.advance()
        pause(max(0.0, ready - time.monotonic()))
        self._moved_to(self._director.table, narrate=True)

    def let_computer_move(self) -> None:
        try:
            while self.table.auto:
                self.advance()
        except KeyboardInterrupt:
            if not self.take_over():
                raise
            self.let_computer_move()

    def take_over(self) -> bool:
        """Whether the computer was playing for the player."""
        self.table = self._director.table
        if playing := self.table.autoplay is not None:
            self.act(actions.Stop())
        return playing

    def played_deals(self, deals: int | None) -> Iterator[Table]:
        """The table at the end of each deal that the computer plays: so many, or until the game is over."""
        if self.table.phase == "finished":
            self.act(actions.Next())
        self.act(actions.Auto("demo"))
        for played in count(1):
            while "next" not in self.table.actions:
                self.advance()
            last = played == deals if deals else self.table.sheet.finished
            if last:
                self.act(actions.Stop())
            yield self.table
            if last:
                return
            self.advance()

    def demonstrate(self, deals: int | None) -> None:
        with suppress(KeyboardInterrupt):
            for _ in self.played_deals(deals):
                self.draw()
        self.take_over()

    def redraw(self) -> None:
        self._drawn = None

    def draw(self) -> None:
        shown = structs.replace(self.table, revision=0, notices=[])
        if shown == self._drawn:
            return
        self._drawn = shown
        with console:  # in one write, so that it does not flicker
            if self.live:
                console.clear()
            else:
                console.print()
            console.print(screen.picture(self.table))
        if self.table.waiting == "card" and self.table.settings["double_dummy"]:
            _print(panels.values(self.ask(queries.Values())))
        if self.table.sheet.finished and not self.live:
            _print(panels.sheet(self.table.sheet))

    def show(self) -> None:
        """The table if it has changed, and then whatever is waiting to be said."""
        self.draw()
        self.table = self._director.table
        for notice in self.table.notices:
            if notice.id > self._last_notice:
                offer = f" {notice.offer.label}? Type yes if so." if notice.offer else ""
                self.messages.append(diagrams.text(notice.text + offer, "yellow"))
                self._last_notice = notice.id
        _print(self.messages)
        self.messages = []


def _print(parts: Iterable[RenderableType]) -> None:
    for part in parts:
        console.print(part)


def _account(before: Table, table: Table) -> Iterable[str]:
    """The call that was just made, or the trick that was just completed."""
    if len(table.auction) == len(before.auction) + 1:
        made = table.auction[-1]
        yield f"{made.seat.full_name} passes." if made.call == "P" else screen.call_line(made)
    if table.last_trick and table.last_trick != before.last_trick:
        yield f"Trick {13 - table.remaining:2}: {screen.trick_line(table.last_trick)}"
