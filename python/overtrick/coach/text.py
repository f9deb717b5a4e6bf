"""A problem as one short word of text, for a link or a file. It does not give the answer away at a glance."""

from __future__ import annotations

import base64
import zlib
from functools import lru_cache
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from overtrick.bidding import System
from overtrick.bidding.cards.names import SYSTEMS
from overtrick.model import Board, BridgeError, Call, Card, MalformedError

from .problem import Problem

T = TypeVar("T")

VERSION = 1
_MOST_BYTES = 200_000


class _Stored(Struct, array_like=True):
    """A release only adds fields, at the end and with defaults."""

    deal: str
    dealer: str
    vulnerable: str
    auction: str
    play: str
    answers: Annotated[list[str], Meta(min_length=1)]
    trap: str
    theme: Annotated[str, Meta(min_length=1, max_length=40)]
    lesson: str
    example: str
    odds: str
    difficulty: Annotated[float, Meta(ge=0, le=1)] | None
    goal: Annotated[int, Meta(ge=1, le=13)] | None
    passable: list[str]
    source: str
    has_auction: bool
    systems: tuple[str, str]  # each is a name, or a card's text


def packed(content: object) -> str:
    squeezed = zlib.compress(msgspec.json.encode(content), 9)
    return f"{VERSION}.{base64.urlsafe_b64encode(squeezed).decode().rstrip('=')}"


def unpacked(text: str, kind: type[T], what: str) -> T:
    version, _, body = text.strip().partition(".")
    if version != str(VERSION) and version.isascii() and version.isdecimal() and body:
        raise MalformedError(f"{what} is from a newer Overtrick (format {version:.9})")
    try:
        stream = zlib.decompressobj()
        content = stream.decompress(base64.urlsafe_b64decode(body + "=="), _MOST_BYTES)
        if version == str(VERSION) and stream.eof:
            return msgspec.json.decode(content, type=kind)
    except (ValueError, zlib.error, msgspec.DecodeError):
        pass
    raise MalformedError(f"{what} is damaged, or was cut short")


def problem_text(problem: Problem) -> str:
    view = problem.view
    stored = _Stored(
        str(problem.deal),
        str(view.auction.dealer),
        str(view.vulnerable),
        str(view.auction),
        " ".join(view.played),
        list(map(str, problem.answers)),
        str(problem.trap),
        problem.theme,
        problem.lesson,
        problem.example,
        problem.odds,
        problem.difficulty,
        problem.goal,
        list(map(str, problem.passable)),
        problem.source,
        problem.has_auction,
        (_system_text(problem.system), _system_text(problem.opponents)),
    )
    return packed(stored)


def read_problem(text: str) -> Problem:
    """Checked against the Laws."""
    stored = unpacked(text, _Stored, "the problem")
    try:
        return _checked(_problem(stored))
    except BridgeError as error:
        raise MalformedError(f"the problem is damaged: {error}") from None


def _problem(stored: _Stored) -> Problem:
    action = Call if stored.goal is None else Card
    return Problem(
        Board(
            stored.deal, dealer=stored.dealer, vulnerable=stored.vulnerable, auction=stored.auction, play=stored.play
        ),
        tuple(action(answer) for answer in stored.answers),
        action(stored.trap),
        stored.theme,
        stored.lesson,
        stored.example,
        stored.odds,
        stored.difficulty,
        stored.goal,
        tuple(map(Card, stored.passable)),
        stored.source,
        stored.has_auction,
        *map(_system, stored.systems),
    )


def _checked(problem: Problem) -> Problem:
    view = problem.view
    legal = view.auction.legal_calls() if problem.goal is None else view.legal_cards()
    if not {*problem.answers, problem.trap, *problem.passable} <= set(legal):
        raise MalformedError("its answer is not legal")
    return problem


def _system_text(system: System) -> str:
    return system.name if system.scored("imps") == System(system.name) else system.card


@lru_cache(maxsize=16)
def _system(text: str) -> System:
    """The text may be a stranger's, so it is never taken for a file's name."""
    return System(text) if text in SYSTEMS else System.from_card(text, "its system's card")
