"""Boards turned round the table, with everything in their records that names a seat."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from overtrick.model import Auction, Board, BridgeError, Deal, MalformedError, Seat, Vulnerability
from overtrick.model.errors import quoted
from overtrick.model.results import read_outcome
from overtrick.model.seats import SEATS, dealer_of_board, vulnerability_of_board
from overtrick.model.text_tables import CELL, columns_of
from overtrick.model.traveller_text import NAMES_TAG
from overtrick.model.travellers import Traveller, turned_name, turned_room
from overtrick.scoring.boards import rows_of

from .losses import Losses
from .pbn.entries import Entry
from .travellers import Event, identity, turns_between, with_directions

_SIDES = re.compile(r"(?<![A-Za-z])(?:NS|EW|N-S|E-W)(?![A-Za-z])")
_OTHER_SIDE = {"NS": "EW", "EW": "NS", "N-S": "E-W", "E-W": "N-S"}
_SEAT_ALONE = re.compile(r"(?<![^\s;^\"])[NESW](?![^\s:\"])")
_FIRST_SEAT = re.compile(r"^(\W*)(North|East|South|West|[NESW])\b", re.I | re.A)
_LEAVES_OUT = "turning the boards leaves out"
_SOLVED_ELSEWHERE = ("ability", "minimax", "parscore", "makes")  # other programs' results, in notations of their own


class Rotation:
    """From `90`, `180` or `270` clockwise, or `FROM:TO`, where FROM is a seat, `dealer` or `declarer`."""

    def __init__(self, text: str) -> None:
        if text in ("0", "90", "180", "270", "-90"):
            text = f"N:{Seat.NORTH.after(int(text) // 90)}"
        self._who, _, where = text.strip().lower().partition(":")
        try:
            self._fixed = None if self._who in ("dealer", "declarer") else Seat(self._who)
            self._target = Seat(where or "S")
        except MalformedError:
            expected = "90, 180 or 270, or who goes where, as in N:S, dealer:W or declarer:S"
            raise MalformedError(f"{quoted(text)} is not a rotation; expected {expected}") from None

    def turned(self, boards: Iterable[Board], losses: Losses) -> Iterator[Board]:
        """`losses` hears of what cannot be turned. Results are compared across boards, so they are read at once."""
        rest = iter(boards)
        for board in rest:
            for each, turns in self._planned([board, *rest] if board.contract or board.traveller else [board], losses):
                for name in each.tags if turns else ():
                    if name.lower() in _SOLVED_ELSEWHERE:
                        losses.add(_LEAVES_OUT, f"the tag {name}")
                yield rotated(each, turns)

    def _turns(self, board: Board) -> int | None:
        dealer = board.dealer or dealer_of_board(board.number or 1)
        seat = self._fixed or (board.declarer if self._who == "declarer" else dealer)
        return None if seat is None else (self._target.number - seat.number) % 4

    def _planned(self, boards: Sequence[Board], losses: Losses) -> Iterator[tuple[Board, int]]:
        """A record with no deal or no declarer is turned as the board's others are."""
        usual: dict[object, int] = {}
        for board in sorted(boards, key=lambda board: board.deal is None):
            if (turns := self._turns(board)) is not None:
                usual.setdefault(identity(board), turns)
                usual.setdefault((board.number, None), turns)
        own = (self._turns(board) if board.deal else None for board in boards)
        plan = [
            (board, usual.get(identity(board), 0) if by is None else by) for board, by in zip(boards, own, strict=True)
        ]
        event, parted = Event(boards), _parted_matches(plan)
        sides_change = any(turns % 2 for _, turns in plan) and event.is_field and event.two_winners
        if len({board.room for board, _ in plan if _teams(board) in parted} - {None}) > 1:
            losses.add(
                _LEAVES_OUT, "the rooms and the match's result, as the two records of a board are not turned alike"
            )
        for board, turns in plan:
            if _teams(board) in parted:
                board = board.replace(tags={name: text for name, text in board.tags.items() if name != "Room"})
            yield _with_pairs_fixed(board, event) if sides_change else board, turns


def _teams(board: Board) -> object:
    return board.tags.get("HomeTeam"), board.tags.get("VisitTeam")


def _parted_matches(plan: Iterable[tuple[Board, int]]) -> set[object]:
    """The teams whose rooms would no longer say where they sit, as the records of some board would lie differently."""
    ways: defaultdict[tuple[object, int | None], set[int]] = defaultdict(set)
    for board, turns in plan:
        if board.room:
            ways[_teams(board), board.number].add(turns)
    return {teams for (teams, _), turned in ways.items() if len(turned) > 1}


def _with_pairs_fixed(board: Board, event: Event) -> Board:
    """North-South 3 is about to sit East-West, so its row must say which pair 3 it is."""
    rows = rows_of(board)
    if not any(side.pair.known_by for row in rows for side in row.sides):
        return board
    turns = turns_between(board, event.first.get(identity(board), board))
    fixed = (with_directions(row.turned(turns)).turned(-turns) for row in rows)
    return board.replace(traveller=(board.traveller or Traveller(scoring=board.scoring)).with_rows(fixed))


def rotated(board: Board, turns: int) -> Board:
    """Each player moves `turns` seats to the left, and the cards, calls and vulnerability go along."""
    if not (turns := turns % 4):
        return board
    tags = (_tag(name, text, turns) for name, text in board.tags.items() if name.lower() not in _SOLVED_ELSEWHERE)
    turned = _with_cards_turned(board, turns).replace(
        dealer=(board.dealer or dealer_of_board(board.number or 1)).after(turns),
        vulnerable=Vulnerability(_sides(board.vulnerable or vulnerability_of_board(board.number or 1), turns)),
        players={seat.after(turns): name for seat, name in board.players.items()},
        tags=dict(tags),
        traveller=board.traveller and board.traveller.with_rows(row.turned(turns) for row in board.traveller.rows),
    )
    if not board._origin:
        return turned
    # The text of PBN's sections holds for any seat, so it is kept, with its marks and comments in their places.
    game, as_read = board._origin
    return turned._keeping(([_entry(entry, turns) for entry in game], _with_cards_turned(as_read, turns)))


def _with_cards_turned(board: Board, turns: int) -> Board:
    dealer = board.dealer and board.dealer.after(turns)
    return board.replace(
        deal=board.deal and Deal({seat.after(turns): board.deal[seat] for seat in SEATS}),
        hands={seat.after(turns): hand for seat, hand in board.hands.items()},
        dealer=dealer,
        auction=board.auction and Auction(board.auction, dealer),
        declarer=board.declarer and board.declarer.after(turns),
        leader=board.leader and board.leader.after(turns),
        notes=board.notes,
    )


def _entry(entry: Entry, turns: int) -> Entry:
    value = entry.value
    if entry.key == "deal" and ":" not in value:
        value = f"{Seat.NORTH.after(turns)}:{value}" if value.strip("?- ") else value
    elif entry.key in ("deal", "dealer", "declarer", "auction", "play"):
        value = _FIRST_SEAT.sub(lambda at: at[1] + Seat(at[2]).after(turns), value)
    elif entry.key == "result":
        value = _sides(value.upper(), turns)
    elif entry.key == "contract":
        with suppress(BridgeError):
            contract, declarer, result = read_outcome(value)
            value = f"{contract} by {Seat(declarer).after(turns)} {result}".strip() if declarer else value
    copy = Entry(entry.line, entry.name, value)
    copy.body = entry.body
    return copy


def _sides(text: str, turns: int) -> str:
    return _SIDES.sub(lambda side: _OTHER_SIDE[side[0]], text) if turns % 2 else text


def _seats(text: str, turns: int) -> str:
    return _sides(_SEAT_ALONE.sub(lambda seat: Seat(seat[0]).after(turns), text), turns)


def _tag(name: str, text: str, turns: int) -> tuple[str, str]:
    key = name.lower()
    if key == "doubledummytricks" and len(text) == 20:
        return name, "".join(text[5 * "NSEW".index(Seat(seat).after(-turns)) :][:5] for seat in "NSEW")
    if key == "hidden":
        return name, re.sub("[NESW]", lambda seat: Seat(seat[0]).after(turns), text.upper())
    if key.endswith("table") and "\n" in text:
        return name, text if key == NAMES_TAG.lower() else _table(text, turns)  # a pair keeps its direction
    if key.startswith(("score", "optimumscore", "parcontract")):
        return name, _seats(text, turns)
    return turned_name(name, turns), turned_room(text, turns) if key == "room" else text


def _table(text: str, turns: int) -> str:
    header, *rows = text.split("\n")
    columns = columns_of(header.lower())

    def turned(row: str) -> str:
        names = iter(columns)
        return CELL.sub(lambda at: _seats(at[0], turns) if next(names, "") in ("declarer", "direction") else at[0], row)

    return "\n".join([";".join(turned_name(column, turns) for column in header.split(";")), *map(turned, rows)])
