"""What the page may ask. Each question is complete in itself, so the server remembers nothing."""

from __future__ import annotations

import io
from typing import Annotated, Any, Literal

import msgspec

from overtrick.formats.losses import Losses
from overtrick.formats.writing import write_counted
from overtrick.model import BridgeError, Contract, Deal, Position, TrickTable
from overtrick.scoring import par, score
from overtrick.solver import card_values_many, solve_many

from ..uploads import MOST_BOARDS, Upload, streams
from .asking import Effort, Question
from .boards import Row, board_of, open_boards
from .judged import Verdicts
from .odds import ContractOdds, Earned, Line, SeatOdds, Suit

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
    """Files, in an `encoding` if one is named, and typed text."""

    files: tuple[Upload, ...] = ()
    text: str | None = None
    encoding: str | None = None

    def answer(self, effort: Effort) -> object:
        return msgspec.structs.asdict(open_boards(streams(self.files, self.text), encoding=self.encoding))


class Write(Question):
    boards: Annotated[list[Row], msgspec.Meta(min_length=1, max_length=MOST_BOARDS)]
    format: Literal["pbn", "lin", "links"]

    def answer(self, effort: Effort) -> object:
        text, warnings = io.StringIO(), list[str]()
        write_counted(map(board_of, self.boards), text, self.format, Losses(report=warnings.append))
        return {"text": text.getvalue(), "warnings": warnings}


def answer(content: dict[str, Any], effort: Effort) -> object:
    try:
        question: Question = msgspec.convert(
            content,
            Values | Table | Par | Scores | Read | Write | SeatOdds | ContractOdds | Line | Suit | Earned | Verdicts,
        )
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BridgeError(f"the question is malformed: {error}") from None
    return question.answer(effort)
