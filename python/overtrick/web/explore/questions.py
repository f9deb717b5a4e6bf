"""What the page may ask. Each question is complete in itself, so the server remembers nothing."""

from __future__ import annotations

import io
from typing import Annotated, Any, Literal

import msgspec

from overtrick.model import BridgeError, Contract, Deal, Position, TrickTable
from overtrick.scoring import par, score
from overtrick.solver import card_values_many, solve_many

from .asking import Effort, Question
from .boards import MOST_BOARDS, Row, board_of, open_boards, written
from .odds import Earned, Line, SeatOdds, Suit

MOST_POSITIONS = 64


class Moment(msgspec.Struct, forbid_unknown_fields=True):
    hands: str
    strain: str
    leader: str
    trick: list[str]


class Values(Question):
    positions: Annotated[list[Moment], msgspec.Meta(max_length=MOST_POSITIONS)]

    def answer(self, effort: Effort) -> object:
        positions = [Position(at.hands, at.strain, at.leader, at.trick) for at in self.positions]
        return card_values_many(positions, threads=effort.threads, progress=effort.progress)


class Table(Question):
    deal: str

    def answer(self, effort: Effort) -> object:
        return solve_many([Deal(self.deal)], threads=effort.threads, progress=effort.progress)[0].tolist()


class Par(Question):
    table: list[list[int]]
    dealer: str
    vulnerable: str

    def answer(self, effort: Effort) -> object:
        found = par(TrickTable(self.table), self.dealer, self.vulnerable)
        return {"score": found.score, "contracts": [contract._asdict() for contract in found.contracts]}


class Scores(Question):
    contract: str
    vulnerable: bool

    def answer(self, effort: Effort) -> object:
        return [score(Contract(self.contract), tricks, self.vulnerable) for tricks in range(14)]


class Read(Question):
    """`content` is a file's bytes, or typed text. Either is read as a stream, so it is never taken for a path."""

    name: str
    content: bytes

    def answer(self, effort: Effort) -> object:
        stream = io.BytesIO(self.content)
        stream.name = self.name
        return msgspec.structs.asdict(open_boards([stream]))


class Write(Question):
    boards: Annotated[list[Row], msgspec.Meta(min_length=1, max_length=MOST_BOARDS)]
    format: Literal["pbn", "lin", "links"]

    def answer(self, effort: Effort) -> object:
        return written(map(board_of, self.boards), self.format)


def answer(content: dict[str, Any], effort: Effort) -> object:
    try:
        question: Question = msgspec.convert(
            content, Values | Table | Par | Scores | Read | Write | SeatOdds | Line | Suit | Earned
        )
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BridgeError(f"the question is malformed: {error}") from None
    return question.answer(effort)
