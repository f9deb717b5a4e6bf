"""Finished deals as PBN and LIN."""

from __future__ import annotations

from collections.abc import Iterable

from overtrick.formats import writing
from overtrick.model import Board, Seat

from ..rules.game import Game
from ..rules.record import DealLog
from .answers import Document

FORMATS = ("pbn", "lin")
_SCORINGS = {"rubber": "Rubber", "chicago": "Chicago", "duplicate": "IMP"}


def document(game: Game, index: int | None, format: str) -> Document:
    """The deal at that place on the sheet, or else the whole game."""
    records = [result.record for result in (game.results if index is None else [game.results[index]])]
    name = game.terms.name.lower() if index is None else f"deal-{records[0].number}"
    return Document(f"overtrick-{name}.{format}", _as_text(game, records, format))


def _as_text(game: Game, records: Iterable[DealLog], format: str) -> str:
    return writing.as_text([_board(game, record) for record in records], format)


def log_entry(game: Game, first: bool) -> str:
    """The current deal in PBN, with the file's header only if it is the first."""
    lines = _as_text(game, [game.current], "pbn").splitlines(keepends=True)
    return "".join(line for line in lines if first or not line.startswith("%"))


def _board(game: Game, record: DealLog) -> Board:
    return record.board.replace(
        players={seat: "You" if seat is game.terms.seat else "Robot" for seat in Seat},
        notes={index: choice.meaning for index, choice in enumerate(record.meanings) if choice.artificial},
        tags={"Event": "Overtrick", "Date": record.date, "Scoring": _SCORINGS[game.terms.scoring]},
    )
