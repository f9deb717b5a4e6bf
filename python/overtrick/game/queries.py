"""What the player can ask. No answer changes the game, or tells more than the seat may know unless that is asked."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import reduce
from operator import or_
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

import msgspec

from overtrick.analysis.judging.reports import Remarks
from overtrick.model import Auction, BridgeError, Call, IllegalError, Seat
from overtrick.model.values import whole_number

from .messages import typed
from .players import Adviser, Players
from .presenting import (
    advice,
    answers,
    counts,
    exports,
    forms,
    meanings,
    review,
    scores,
    sharing,
    statistics,
    systems,
    verdicts,
)
from .presenting.instructions import INSTRUCTIONS
from .presenting.table import Explained, Sheet
from .rules.game import Game
from .rules.links import Link, link_text
from .rules.loading import Upload
from .rules.state import State
from .storage.memory import Memory

Answer = TypeVar("Answer")


class Sources(NamedTuple):
    """What an answer may draw on."""

    state: State
    threads: int | None
    adviser: Adviser
    memory: Callable[[], AbstractContextManager[Memory]]

    def game(self, name: str | None) -> Game:
        """A save or an earlier game, or with no name the one on the table."""
        if name is None:
            return self.state.game
        with self.memory() as memory:
            return memory.load(name)


class Query(msgspec.Struct, Generic[Answer], frozen=True, tag_field="type"):
    """A question is a dictionary with a `type` and that type's fields.

    A `game` is a name from `saves`, and an `index` a place on its score sheet; by default, the last finished deal here.
    """

    def answer(self, sources: Sources) -> Answer:
        raise NotImplementedError


class Meaning(Query[Explained], frozen=True, tag="meaning"):
    """What a call would show."""

    call: str

    def answer(self, sources: Sources) -> Explained:
        return meanings.next_explained(sources.state.record, Call(self.call))


class Meanings(Query[answers.Calls], frozen=True, tag="meanings"):
    """What each legal call would show."""

    def answer(self, sources: Sources) -> answers.Calls:
        return answers.Calls(meanings.legal_explained(sources.state.record))


class Known(Query[answers.Known], frozen=True, tag="known"):
    """What each hand has shown."""

    def answer(self, sources: Sources) -> answers.Known:
        return advice.known(sources.state.record)


class SystemTables(Query[answers.SystemTables], frozen=True, tag="system"):
    """A side's system, or the one table that follows an auction."""

    side: Literal["us", "them"] = "us"
    auction: list[str] | None = None  # all four players' calls before the one table that is wanted

    def answer(self, sources: Sources) -> answers.SystemTables:
        state, auction = sources.state, None if self.auction is None else Auction(self.auction)
        return systems.described(state.record, state.seat if self.side == "us" else state.seat.left, auction)


class Counts(Query[answers.Counts], frozen=True, tag="counts"):
    """Every count of a hand that you can see."""

    seat: str | None = None

    def answer(self, sources: Sources) -> answers.Counts:
        seat = sources.state.seat if self.seat is None else Seat(self.seat)
        if not sources.state.sees(seat):
            raise IllegalError(f"you cannot see {seat.full_name}'s cards")
        return counts.in_full(sources.state.record, seat)


class Hint(Query[answers.Hint], frozen=True, tag="hint"):
    """The computer's choice, and why."""

    def answer(self, sources: Sources) -> answers.Hint:
        state = sources.state
        if state.record.finished or not state.controls(state.record.turn):
            raise IllegalError("there is a hint only at your turn")
        return advice.hint(state, sources.adviser.hint(state), Players.of(state, None).scoring)


class Values(Query[answers.Values], frozen=True, tag="values"):
    """Each card's double-dummy value."""

    def answer(self, sources: Sources) -> answers.Values:
        return advice.values(sources.state, sources.threads)


class Claimable(Query[answers.Claimable], frozen=True, tag="claim"):
    """How many tricks you can claim."""

    def answer(self, sources: Sources) -> answers.Claimable:
        return advice.claimable(sources.state)


class ScoreSheet(Query[Sheet], frozen=True, tag="sheet"):
    """The score sheet."""

    game: str | None = None

    def answer(self, sources: Sources) -> Sheet:
        return scores.sheet(sources.game(self.game))


class Review(Query[answers.Review], frozen=True, tag="review"):
    """A finished deal, card by card."""

    index: int | None = None
    game: str | None = None

    def answer(self, sources: Sources) -> answers.Review:
        game = sources.game(self.game)
        return review.review(game, _finished(game, self.index), sources.threads)


class Verdicts(Query[Remarks], frozen=True, tag="verdicts"):
    """The verdicts on your calls and cards. It takes seconds, so a review does not wait for it."""

    index: int | None = None
    game: str | None = None

    def answer(self, sources: Sources) -> Remarks:
        game = sources.game(self.game)
        return verdicts.verdicts(game.results[_finished(game, self.index)].record, game.terms.seat, sources.threads)


class Export(Query[answers.Document], frozen=True, tag="export"):
    """A deal or a game as a file."""

    format: Literal["pbn", "lin"]
    scope: Literal["deal", "game"] = "deal"
    index: int | None = None
    game: str | None = None

    def answer(self, sources: Sources) -> answers.Document:
        game = sources.game(self.game)
        index = _finished(game, self.index)
        return exports.document(game, None if self.scope == "game" else index, self.format)


class Share(Query[answers.Shared], frozen=True, tag="link"):
    """A link to a file's boards, or else to a game's. With a `name`, the player's results go along."""

    name: str | None = None
    title: str = ""
    seat: str | None = None
    game: str | None = None
    text: str | None = None
    base64: str | None = None
    filename: str = ""

    def answer(self, sources: Sources) -> answers.Shared:
        game, faults = sources.game(self.game), tuple[str, ...]()
        if self.text is None and self.base64 is None:
            boards = sharing.shared_boards(game, self.name)
        else:
            boards, faults = Upload(self.text, self.base64, name=self.filename).read()
        seat = Seat(self.seat) if self.seat and self.name is None else game.terms.seat
        text = link_text(Link(boards, seat, self.title, game.current.systems[game.us].name))
        return answers.Shared(text, len(boards), list(faults))


class Print(Query[answers.Document], frozen=True, tag="print"):
    """A deal's review as text."""

    index: int | None = None
    game: str | None = None

    def answer(self, sources: Sources) -> answers.Document:
        game = sources.game(self.game)
        index = _finished(game, self.index)
        name = f"overtrick-deal-{game.results[index].record.number}.txt"
        return answers.Document(name, review.page(game, index, sources.threads))


class Instructions(Query[answers.Instructions], frozen=True, tag="instructions"):
    """How bridge is played."""

    def answer(self, sources: Sources) -> answers.Instructions:
        return answers.Instructions([answers.Section(title, text) for title, text in INSTRUCTIONS.items()])


class Form(Query[answers.Form], frozen=True, tag="form"):
    """A description of every setting."""

    def answer(self, sources: Sources) -> answers.Form:
        return forms.form(sources.state.own.settings)


class Statistics(Query[answers.Statistics], frozen=True, tag="statistics"):
    """The running totals."""

    def answer(self, sources: Sources) -> answers.Statistics:
        with sources.memory() as memory:
            return statistics.described(memory.statistics())


class Saves(Query[answers.Saves], frozen=True, tag="saves"):
    """The saves and earlier games, and whether one called `name` is `existing`."""

    name: str = ""

    def answer(self, sources: Sources) -> answers.Saves:
        with sources.memory() as memory:
            return answers.Saves(memory.listed(), memory.existing(self.name))


def _finished(game: Game, index: int | None) -> int:
    """A deal's place on the sheet; by default, that of the latest which is over."""
    last = len(game.results) - 1
    if last < 0:
        raise BridgeError(f"no deal of this {game.terms.name} is over yet")
    return last if index is None else whole_number(index, "the deal's index", 0, last)


_ANY_QUERY = reduce(or_, Query.__subclasses__())


def query_from(message: object) -> Query[Any]:
    return cast("Query[Any]", typed(message, _ANY_QUERY, "the question"))
