"""What the practice page may ask. Each question is complete in itself: only the history outlives it."""

from __future__ import annotations

from contextlib import suppress
from random import Random
from typing import Annotated, Any

import msgspec

from overtrick.analysis.judging import Judging
from overtrick.bidding import System
from overtrick.coach.attempt import Attempt
from overtrick.coach.errors import problems_of, source_of
from overtrick.coach.finding import BATCH, search
from overtrick.coach.suits import with_other_suits
from overtrick.coach.text import problem_text, read_problem
from overtrick.coach.themes import THEMES, theme_named
from overtrick.coach.weighing import Progress
from overtrick.game.errors import errors_in
from overtrick.game.messages import Json, typed
from overtrick.game.storage import practice
from overtrick.game.storage.practice import History
from overtrick.model import BridgeError, MalformedError
from overtrick.robots.style import checked_style

from ..uploads import Upload, boards_for_a_page, players_in, streams
from .showing import record, shown, table
from .tickets import Ticket

Natural = Annotated[int, msgspec.Meta(ge=0, le=(1 << 53) - 1)]


class Desk(msgspec.Struct):
    """What an answer is worked out with."""

    history: History
    system: System | None  # for the engine's problems; by default, the player's in the game
    threads: int | None
    progress: Progress


class Question(msgspec.Struct, tag=str.lower, forbid_unknown_fields=True):
    def answer(self, desk: Desk) -> object:
        raise NotImplementedError


class Record(Question):
    def answer(self, desk: Desk) -> object:
        return record(desk.history.met(), practice.now())


class Due(Question):
    """The problem that has waited longest, of one theme or of the player's `own`; of new errors, the latest."""

    theme: str | None = None
    own: bool = False

    def answer(self, desk: Desk) -> object:
        now = practice.now()
        due = [each for each in reversed(desk.history.met()) if each.due and each.due <= now]
        for each in sorted(due, key=lambda each: each.due or now):
            if self.theme in (None, each.theme) and each.own >= self.own:
                with suppress(MalformedError):  # one that is damaged must not hold up the rest
                    problem = desk.history.problem(each.id)
                    problem = with_other_suits(problem, len(each.tries)) if each.tries else problem
                    return shown(Ticket.to(problem, each.id, repeat=bool(each.tries)))
        return None


class Find(Question):
    """One batch of the search for a new problem. With no theme, the seed chooses one."""

    seed: Natural
    batch: Natural
    theme: str | None = None

    def answer(self, desk: Desk) -> object:
        theme = theme_named(self.theme or Random(self.seed).choice(list(THEMES)))
        system = desk.system or desk.history.settings().system("our")
        problem = search(theme, checked_style(system, self.seed, desk.threads), self.batch, desk.progress)
        return {"problem": problem and problem_text(problem), "deals": BATCH * (self.batch + 1)}


class Open(Question):
    problem: str

    def answer(self, desk: Desk) -> object:
        return shown(Ticket.to(read_problem(self.problem)))


class _OfAttempt(Question):
    ticket: str


class Resume(_OfAttempt):
    def answer(self, desk: Desk) -> object:
        return shown(Ticket.read(self.ticket))


class Again(_OfAttempt):
    def answer(self, desk: Desk) -> object:
        ticket = Ticket.read(self.ticket)
        return shown(ticket._replace(attempt=Attempt.at(ticket.attempt.problem)))


class Move(_OfAttempt):
    """A card or a call; or with none, the player gives up. `steps` are the table after each card."""

    move: str | None = None

    def answer(self, desk: Desk) -> object:
        ticket = Ticket.read(self.ticket)
        steps = ticket.attempt.after(self.move, desk.threads, desk.progress) if self.move else []
        last = ticket._replace(attempt=steps[-1] if steps else ticket.attempt.give_up())
        return {**shown(last), "steps": list(map(table, steps)), "unsaved": _noted(last, desk.history)}


def _noted(ticket: Ticket, history: History) -> str | None:
    """A fault is noted at once, so that leaving does not undo it. A full disk must not stop the problem."""
    attempt = ticket.attempt
    try:
        if attempt.finished or attempt.missed:
            history.note(ticket.setting, ticket.id, attempt.problem, not attempt.missed)
    except BridgeError as error:
        return f"This result could not be saved: {error}" if attempt.finished else None
    return None


class Examine(Question):
    """Searches one more of the game's deals for errors."""

    def answer(self, desk: Desk) -> object:
        waiting = desk.history.unexamined()
        for id, deal in waiting.items():
            found = desk.history.add(errors_in(deal, desk.threads, desk.progress), examined=id)
            return {"found": found, "left": len(waiting) - 1}
        return {"found": 0, "left": 0}


class Players(Question):
    file: Upload

    def answer(self, desk: Desk) -> object:
        return players_in(streams([self.file]))


class Judge(Question):
    """Searches one of the player's boards for errors."""

    file: Upload
    player: str
    index: Natural

    def answer(self, desk: Desk) -> Json:
        how: dict[str, Any] = {"threads": desk.threads, "progress": desk.progress}
        judging = Judging(boards_for_a_page(streams([self.file])), self.player, system=desk.system, **how)
        if self.index >= len(judging):
            raise BridgeError(f"{self.player} has only {len(judging)} of these boards")
        judged = judging.board(self.index)
        found = list(problems_of(judged, source_of(judged.analysis.board, self.file.name), **how))
        return {"boards": len(judging), "found": len(found), "new": desk.history.add(found)}


def answer(content: dict[str, Any], desk: Desk) -> object:
    kinds = Record | Due | Find | Open | Resume | Again | Move | Examine | Players | Judge
    question: Question = typed(content, kinds, "the question")
    return question.answer(desk)
