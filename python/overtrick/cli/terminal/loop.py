"""Taking turns with the computer. A terminal is redrawn after each move; a pipe gets a running account."""

from __future__ import annotations

import io
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count

from rich.console import RenderableType

from overtrick.game import Session
from overtrick.game.fields import Json
from overtrick.game.settings import applies
from overtrick.model import BridgeError

from ..display import diagrams
from ..output import console, printable
from . import commands, panels, screen, typed

_LONGEST_LINE = 100_000  # a link with a whole play in it is far shorter
_PROMPTS = {
    "call": "Call (1s, 2nt, p, x; ? for a hint)",
    "card": "Card (sa, k, h; ? for a hint)",
    "collect": "Enter picks up the trick",
    "next": "Enter for the next deal (or review, score, replay)",
}


class Terminal:
    def __init__(self, session: Session, silent: bool = False) -> None:
        self._session = session
        self.table: Json = session.snapshot()
        self.live = console.is_terminal and not console.is_dumb_terminal and not silent
        self._narrating = not (self.live or silent)
        self.reviewing: tuple[int | None, int] = (None, 0)  # the deal, and the last trick shown of it
        self._drawn: Json | None = None
        self._messages: list[RenderableType] = []
        self._leaving = False

    def run(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self._messages.append(diagrams.text("Type help for the commands, rules for the game, and quit to leave."))
        while not self._leaving:
            self._let_computer_move()
            self.show()
            try:
                self._obey(self._read())
            except EOFError:
                console.print()
                self.leave()
            except KeyboardInterrupt:
                console.print()  # or the shell's prompt follows ours
                raise
            except BridgeError as error:
                self._complain(str(error))
            except BrokenPipeError:
                raise
            except OSError as error:
                if error.filename is None:
                    raise
                self._complain(f"{error.filename}: {error.strerror}")

    def leave(self) -> None:
        self._leaving = True

    def _complain(self, message: str) -> None:
        starts_with_word = message.split(" ", 1)[0].isalpha()
        sentence = message[0].upper() + message[1:] if starts_with_word else message
        self._messages.append(diagrams.text(f"{sentence}.", "yellow"))

    def _read(self) -> str:
        waiting, finished = self.table["waiting"], self.table["sheet"]["finished"]
        prompt = _PROMPTS[waiting].replace("the next deal", "a new game" if finished else "the next deal") + "> "
        if sys.stdin is None:
            raise EOFError
        if self.live and sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  (gives `input` editing and history)
            if self.table["settings"]["sound"]:
                console.bell()
            return input(prompt).strip()
        console.print(prompt, end="")
        line = sys.stdin.readline(_LONGEST_LINE + 1)
        if not line:
            raise EOFError
        if not sys.stdin.isatty():
            console.print(printable(line.strip()[:200]), soft_wrap=True)
        if len(line) > _LONGEST_LINE:
            while line and not line.endswith("\n"):
                line = sys.stdin.readline(_LONGEST_LINE)
            raise BridgeError(f"the line has more than {_LONGEST_LINE:,} characters")
        return line.strip()

    def _obey(self, line: str) -> None:
        if action := typed.move(line, self.table):
            self.act(action.pop("type"), **action)
        else:
            self._messages += commands.run(self, line)

    def ask(self, kind: str, **more: object) -> Json:
        return self._session.ask({"type": kind, **more})

    def act(self, kind: str, **more: object) -> None:
        before = self.table
        self._moved_to(self._session.act({"type": kind, "revision": before["revision"], **more}), kind)
        changes = more.get("changes")
        for when in set(map(applies, changes)) - {"now"} if isinstance(changes, dict) else ():
            if before["undo"] or before["phase"] != "auction" or (when == "game" and before["sheet"]["deals"]):
                later = "the next deal" if when == "deal" else "the next game; new starts one"
                self._messages.append(diagrams.text(f"This takes effect from {later}."))

    def _moved_to(self, table: Json, cause: str) -> None:
        before, self.table = self.table, table
        if table["sheet"]["deals"] != before["sheet"]["deals"]:
            self.reviewing = None, 0
        if self._narrating and cause in ("call", "card", "computer"):
            self._print(map(diagrams.text, _account(before, table)))

    def advance(self) -> None:
        """One move of the computer's, after a pause in which its thinking time is counted."""
        ready = time.monotonic() + self.table["delay"] * self.live
        if self.live:
            self.draw()
        self._session.advance()
        time.sleep(max(0.0, ready - time.monotonic()))
        self._moved_to(self._session.snapshot(), "computer")

    def _let_computer_move(self) -> None:
        try:
            while self.table["auto"]:
                self.advance()
        except KeyboardInterrupt:
            if not self._take_over():
                raise
            self._let_computer_move()

    def _take_over(self) -> bool:
        """Whether the computer was playing for the player."""
        self.table = self._session.snapshot()
        if playing := self.table["autoplay"] is not None:
            self.act("stop")
        return playing

    def played_deals(self, deals: int | None) -> Iterator[Json]:
        """The table at the end of each deal that the computer plays: so many, or until the game is over."""
        if self.table["phase"] == "finished":
            self.act("next")
        self.act("auto", what="demo")
        for played in count(1):
            while "next" not in self.table["actions"]:
                self.advance()
            last = played == deals if deals else self.table["sheet"]["finished"]
            if last:
                self.act("stop")
            yield self.table
            if last:
                return
            self.advance()

    def demonstrate(self, deals: int | None) -> None:
        with suppress(KeyboardInterrupt):
            for _ in self.played_deals(deals):
                self.draw()
        self._take_over()

    def redraw(self) -> None:
        self._drawn = None

    def draw(self) -> None:
        shown = {name: part for name, part in self.table.items() if name not in ("revision", "notices")}
        if shown == self._drawn:
            return
        self._drawn = shown
        with console:  # in one write, so that it does not flicker
            if self.live:
                console.clear()
            else:
                console.print()
            console.print(screen.picture(self.table))
        if self.table["waiting"] == "card" and self.table["settings"]["double_dummy"]:
            self._print(panels.values(self.ask("values")))
        if self.table["sheet"]["finished"] and not self.live:
            self._print(panels.sheet(self.table["sheet"]))

    def show(self) -> None:
        """The table if it has changed, and then whatever is waiting to be said."""
        self.draw()
        self.table = self._session.snapshot()
        for notice in self.table["notices"]:
            self._messages.append(diagrams.text(notice["text"], "yellow"))
            self.act("dismiss", id=notice["id"])
        self._print(self._messages)
        self._messages = []

    def _print(self, parts: Iterable[RenderableType]) -> None:
        for part in parts:
            console.print(part)


def _account(before: Json, table: Json) -> Iterable[str]:
    """The call that was just made, or the trick that was just completed."""
    if len(table["auction"]) == len(before["auction"]) + 1:
        made = table["auction"][-1]
        yield f"{made['seat'].full_name} passes." if made["call"] == "P" else screen.call_line(made)
    if table["last_trick"] and table["last_trick"] != before["last_trick"]:
        yield f"Trick {13 - table['remaining']:2}: {screen.trick_line(table['last_trick'])}"
