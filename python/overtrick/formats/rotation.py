"""A board turned round the table, with everything in its record that names a seat."""

from __future__ import annotations

import re
from collections.abc import Callable

from overtrick.model import Auction, Board, Deal, MalformedError, Seat, Vulnerability
from overtrick.model.errors import quoted
from overtrick.model.seats import SEATS, dealer_of_board, vulnerability_of_board

from .pbn.entries import Entry
from .pbn.tables import CELL, columns_of

_SIDES = re.compile(r"(?<![A-Za-z])(?:NS|EW|N-S|E-W)(?![A-Za-z])")
_OTHER_SIDE = {"NS": "EW", "EW": "NS", "N-S": "E-W", "E-W": "N-S"}
_SEAT_ALONE = re.compile(r"(?<![^\s;^\"])[NESW](?![^\s:\"])")
_SEAT_TAG = re.compile(r"(\w+_|)(North|East|South|West)([A-Z_\\].*|)")
_SOLVED_ELSEWHERE = ("ability", "minimax", "parscore")  # other programs' results, in notations of their own


def rotation(text: str) -> Callable[[Board], Board]:
    """From `90`, `180` or `270` clockwise, or `FROM:TO`, where FROM is a seat, `dealer` or `declarer`."""
    if text in ("0", "90", "180", "270", "-90"):
        return lambda board: rotated(board, int(text) // 90)
    who, _, where = text.strip().lower().partition(":")
    try:
        fixed, target = None if who in ("dealer", "declarer") else Seat(who), Seat(where or "S")
    except MalformedError:
        expected = "90, 180 or 270, or who goes where, as in N:S, dealer:W or declarer:S"
        raise MalformedError(f"{quoted(text)} is not a rotation; expected {expected}") from None

    def turn(board: Board) -> Board:
        seat = fixed or (board.declarer if who == "declarer" else board.dealer or dealer_of_board(board.number or 1))
        return board if seat is None else rotated(board, target.number - seat.number)

    return turn


def rotated(board: Board, turns: int) -> Board:
    """Each player moves `turns` seats to the left, and the cards, calls and vulnerability go along."""
    if not (turns := turns % 4):
        return board
    dealer = (board.dealer or dealer_of_board(board.number or 1)).after(turns)
    vulnerable = board.vulnerable or vulnerability_of_board(board.number or 1)
    tags = (_tag(name, text, turns) for name, text in board.tags.items() if name.lower() not in _SOLVED_ELSEWHERE)
    turned = board.replace(
        deal=board.deal and Deal({seat.after(turns): board.deal[seat] for seat in SEATS}),
        dealer=dealer,
        vulnerable=Vulnerability(_sides(vulnerable, turns)),
        auction=board.auction and Auction(board.auction, dealer),
        declarer=board.declarer and board.declarer.after(turns),
        players={seat.after(turns): name for seat, name in board.players.items()},
        notes=board.notes,
        tags=dict(tags),
    )
    game, as_read = board._origin or ((), None)
    if as_read != board or not (board.deal and any(entry.key == "dealer" and entry.value for entry in game)):
        return turned
    # The text of PBN's sections holds for any seat, so it is kept, with its marks and comments in their places.
    unchanged = turned.replace(vulnerable=board.vulnerable, players=board.players, tags=board.tags)
    return turned._keeping(([_entry(entry, turned, turns) for entry in game], unchanged))


def _entry(entry: Entry, turned: Board, turns: int) -> Entry:
    if entry.key not in ("deal", "dealer", "declarer", "auction", "play"):
        return entry
    seat = re.sub(r"(?<!\w)[NESW]\w*", lambda name: Seat(name[0][0]).after(turns), entry.value.upper(), count=1)
    copy = Entry(entry.line, entry.name, str(turned.deal) if entry.key == "deal" else seat)
    copy.body = entry.body
    return copy


def _sides(text: str, turns: int) -> str:
    return _SIDES.sub(lambda side: _OTHER_SIDE[side[0]], text) if turns % 2 else text


def _seats(text: str, turns: int) -> str:
    return _SEAT_ALONE.sub(lambda seat: Seat(seat[0]).after(turns), text)


def _tag(name: str, text: str, turns: int) -> tuple[str, str]:
    key = name.lower()
    if key == "doubledummytricks" and len(text) == 20:
        return name, "".join(text[5 * "NSEW".index(Seat(seat).after(-turns)) :][:5] for seat in "NSEW")
    if key == "hidden":
        return name, re.sub("[NESW]", lambda seat: Seat(seat[0]).after(turns), text.upper())
    if key.endswith("table") and "\n" in text:
        return name, _table(text, turns)
    if key.startswith(("score", "optimumscore", "parcontract")):
        return name, _sides(_seats(text, turns), turns)
    if key == "room" and turns % 2:  # the room says which team sits North-South
        return name, {"open": "Closed", "closed": "Open"}.get(text.lower(), text)
    return _renamed(name, turns), text


def _renamed(name: str, turns: int) -> str:
    """A tag or column that is named after a seat or a side, such as `NorthType` or `Score_NS`."""
    if found := _SEAT_TAG.fullmatch(name):
        return found[1] + Seat(found[2]).after(turns).full_name + found[3]
    return re.sub(r"(NS|EW)(?=\\|$)", lambda side: _sides(side[0], turns), name)


def _table(text: str, turns: int) -> str:
    header, *rows = text.split("\n")
    columns = columns_of(header)

    def turned(row: str) -> str:
        names = iter(columns)
        return CELL.sub(lambda cell: _cell(next(names, ""), cell[0], turns), row)

    return "\n".join([";".join(_renamed(column, turns) for column in header.split(";")), *map(turned, rows)])


def _cell(column: str, text: str, turns: int) -> str:
    if column in ("declarer", "direction"):
        return _sides(_seats(text, turns), turns)
    if column == "butlerdatum" and turns % 2 and re.fullmatch("-?[0-9]{1,5}", text):
        return str(-int(text))
    return text
