"""An attempt in progress, as text that the page carries from one request to the next."""

from __future__ import annotations

import secrets
from typing import NamedTuple

from msgspec import Struct

from overtrick.coach import Problem
from overtrick.coach.attempt import Attempt
from overtrick.coach.text import packed, problem_text, read_problem, unpacked
from overtrick.game.storage.practice import id_of
from overtrick.model import Call, Card, Deal, MalformedError, View


class _Packed(Struct, array_like=True):
    setting: str
    id: str
    repeat: bool
    problem: str
    deal: str
    moves: list[str]
    fault: str
    given_up: bool


class Ticket(NamedTuple):
    setting: str  # new each time that a problem is set, and the same when it is tried again at once
    id: str  # the problem's in the history, where it may have other suits
    repeat: bool
    attempt: Attempt

    @classmethod
    def to(cls, problem: Problem, id: str | None = None, repeat: bool = False) -> Ticket:
        return cls(secrets.token_hex(8), id or id_of(problem), repeat, Attempt.at(problem))

    @classmethod
    def read(cls, text: str) -> Ticket:
        kept = unpacked(text, _Packed, "the attempt")
        problem, deal = read_problem(kept.problem), Deal(kept.deal)
        view = problem.view
        if View.of(deal, view.seat, view.auction, view.vulnerable, view.played) != view:
            raise MalformedError("the attempt is damaged: its deal is not the problem's")
        moves = tuple(Call(move) if problem.goal is None else Card(move) for move in kept.moves)
        return cls(kept.setting, kept.id, kept.repeat, Attempt(problem, deal, moves, kept.fault, kept.given_up))

    @property
    def text(self) -> str:
        now = self.attempt
        state = problem_text(now.problem), str(now.deal), list(map(str, now.moves)), now.fault, now.given_up
        return packed(_Packed(self.setting, self.id, self.repeat, *state))
