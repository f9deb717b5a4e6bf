"""Finding one player's boards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from overtrick.formats.travellers import as_played
from overtrick.model import Board, BridgeError, Seat
from overtrick.model.errors import quoted
from overtrick.scoring.sheets import SIDES

from .field import Field

_MOST_NAMES = 12


class Sitting(NamedTuple):
    board: Board
    seats: tuple[Seat, ...]  # both of a side's where only the pair is known


def sittings(boards: Sequence[Board], player: str, field: Field | None) -> list[Sitting]:
    """By a player's name; or else a pair's number or name on the travellers; or else a seat. Case does not matter."""
    wanted = _folded(player)
    named = (Sitting(board, _seats_of(board, wanted)) for board in boards)
    found = [sitting for sitting in named if sitting.seats] or (list(_on_travellers(field, wanted)) if field else [])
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


def _on_travellers(field: Field, wanted: str) -> Iterator[Sitting]:
    pairs = [each for each in field.ranking if wanted in (_folded(each.pair), _folded(f"{each.direction} {each.pair}"))]
    pairs = pairs or [each for each in field.ranking if f" {wanted} " in f" {_folded(each.names)} "]
    if len(pairs) > 1:
        choices = "; ".join(f"{each.direction} {each.pair} {each.names}".strip() for each in pairs[:_MOST_NAMES])
        raise BridgeError(f"{quoted(wanted)} could be any of these pairs: {choices}")
    for pair, traveller in product(pairs, field.travellers):
        for result in traveller.results:
            for side, name in zip(SIDES, result.pairs, strict=True):
                if name == pair.pair and pair.direction in ("", side) and result.contract:
                    played = as_played(traveller.board, result.contract, result.declarer, result.lead, result.tricks)
                    yield Sitting(played, tuple(seat for seat in Seat if seat.side == side))


def _who_does(boards: Sequence[Board], field: Field | None) -> str:
    names = list(dict.fromkeys(name for board in boards for name in board.players.values() if name))
    names = names or [each.names or each.pair for each in (field.ranking if field else ())]
    if not names:
        return "they name no players, so give a seat, such as South"
    return f"the players are {', '.join(names[:_MOST_NAMES])}{', …' * (len(names) > _MOST_NAMES)}"
