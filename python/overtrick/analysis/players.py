"""Finding one player's boards."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from overtrick.formats.travellers import as_played, identity, row_of_record
from overtrick.model import Board, BridgeError, Seat
from overtrick.model.errors import quoted

from .field import Field, Standing

_MOST_NAMES = 12


class Sitting(NamedTuple):
    board: Board
    seats: tuple[Seat, ...]  # both of a side's where only the pair is known


def sittings(boards: Sequence[Board], player: str, field: Field | None) -> list[Sitting]:
    """By a player's name; or else a pair's number or name on the travellers; or else a seat. Case does not matter."""
    wanted = _folded(player)
    named = (Sitting(board, _seats_of(board, wanted)) for board in boards)
    found = [sitting for sitting in named if sitting.seats]
    if field and (not found or wanted.isdecimal()):  # a number in the players' names may be two pairs of a Mitchell
        found = list(_on_travellers(boards, field, wanted)) or found
    with suppress(BridgeError):
        found = found or [Sitting(board, (Seat(player),)) for board in boards]
    if not found:
        raise BridgeError(f"nobody called {quoted(player)} plays these boards; {_who_does(boards, field)}")
    return found


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())


def _seats_of(board: Board, wanted: str) -> tuple[Seat, ...]:
    seats = [seat for seat in Seat if wanted and _folded(board.players.get(seat, "")) == wanted]
    return tuple(seat for seat in seats if seat.side == seats[0].side)


def _on_travellers(boards: Sequence[Board], field: Field, wanted: str) -> Iterator[Sitting]:
    pair = _pair_called(field, wanted)
    if pair is None:
        return
    records = {identity(board): found for board in boards if (found := _own_record(board, field, pair))}
    for traveller in field.travellers:
        for row in traveller.rows:
            if side := pair.side_in(row):
                key = identity(traveller.board)
                yield records.pop(key) if key in records else _sitting(as_played(traveller.board, row), side)


def _pair_called(field: Field, wanted: str) -> Standing | None:
    """By `3`, `NS 3`, `3NS` or a name."""

    def labels(each: Standing) -> Iterator[str]:
        return (
            _folded(label).replace(" ", "")
            for label in (each.pair, each.direction + each.pair, each.pair + each.direction)
        )

    pairs = [each for each in field.ranking if wanted.replace(" ", "") in labels(each)]
    name = re.compile(rf"(?<!\w){re.escape(wanted)}(?!\w)")
    pairs = pairs or [each for each in field.ranking if wanted and name.search(_folded(each.names))]
    if len(pairs) > 1:
        choices = "; ".join(f"{each.direction} {each.pair} {each.names}".strip() for each in pairs[:_MOST_NAMES])
        raise BridgeError(f"{quoted(wanted)} could be any of these pairs: {choices}")
    return pairs[0] if pairs else None


def _own_record(board: Board, field: Field, pair: Standing) -> Sitting | None:
    """A record with calls or cards is the pair's if it fits the pair's row better than any other."""
    if not (board.auction or board.play) or not (traveller := field.traveller(board)):
        return None
    rows = traveller.rows
    first, last = row_of_record(board, rows), row_of_record(board, rows[::-1])
    side = first is not None and last == len(rows) - 1 - first and pair.side_in(rows[first])
    return _sitting(board, side) if side else None


def _sitting(board: Board, side: str) -> Sitting:
    return Sitting(board, tuple(map(Seat, side)))


def _who_does(boards: Sequence[Board], field: Field | None) -> str:
    names = list(dict.fromkeys(name for board in boards for name in board.players.values() if name))
    names = names or [each.names or each.pair for each in (field.ranking if field else ())]
    if not names:
        return "they name no players, so give a seat, such as South"
    return f"the players are {', '.join(names[:_MOST_NAMES])}{', …' * (len(names) > _MOST_NAMES)}"
