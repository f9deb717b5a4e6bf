"""What PBN's tags mean."""

from __future__ import annotations

import re
from collections.abc import Iterator

from overtrick.model import Board, Seat
from overtrick.model.errors import quoted
from overtrick.model.seats import SEAT_SPELLINGS, SEATS

from ..decoding import Lines
from ..records.drafts import UNKNOWN, Draft, board_number, deal_text
from .entries import Entry, entries_of, is_comment
from .games import Game, games_of

_TEXT_FIELDS = frozenset(("dealer", "vulnerable", "contract", "declarer", "result"))
_PLAYERS = {seat.name.lower(): seat for seat in SEATS}
_USUAL_TAGS = "Event Site Date Scoring Room Round Stage HomeTeam VisitTeam DoubleDummyTricks OptimumResultTable"
_SPELLINGS = {name.lower(): name for name in f"{_USUAL_TAGS} OptimumScore ParContract".split()}
_WORD = re.compile(r"=[0-9]+=|\$[0-9]+|\^\w|--?|[*+]|[^\s=$!?*,]+")  # `!` and `?` praise and blame a call or card


def read_pbn(lines: Lines) -> Iterator[Draft]:
    return map(_draft, games_of(entries_of(lines)))


def tag_name(entry: Entry) -> str:
    """The entry's name in `Board.tags`."""
    return _SPELLINGS.get(entry.key, entry.name)


def hand_record_title(board: Board) -> str:
    """The title that BridgeComposer keeps in the header above a file's first board."""
    header = "".join(board._origin[0][0].body) if board._origin else ""
    found = re.search(r'^%HRTitleEvent "(.*)"$', header, re.M)
    return _unescaped(found[1]) if found else ""


def _draft(game: Game) -> Draft:
    draft = Draft(next(entry.line for entry in game if entry.key), original=game)
    marks: dict[str, int] = {}  # the calls that refer to each note
    notes: list[tuple[str, str]] = []
    for entry in game:
        draft.faults += entry.faults
        value = _unescaped(entry.value)
        if entry.key == "note":
            number, colon, text = value.partition(":")
            notes.append((number.strip(), text.strip()) if colon else ("", value))
        elif entry.key in draft.lines:
            _check_repeat(draft, game, entry)
        elif entry.key:
            draft.lines[entry.key] = entry.line
            if entry.key in ("auction", "play"):
                _read_section(draft, entry, marks)
                continue
            _read_tag(draft, entry, value)
        for piece in entry.body:
            _read_comment(draft, piece)
    if notes or marks:
        _place_notes(draft, notes, marks)
    return draft


def _place_notes(draft: Draft, notes: list[tuple[str, str]], marks: dict[str, int]) -> None:
    """A note that no call refers to, such as one on the play, becomes a comment."""
    first = dict(reversed(notes))
    numbers = {index: mark.partition(" ")[0] for mark, index in marks.items()}
    draft.notes = {index: first.get(number, "") for index, number in numbers.items()}
    used = set(numbers.values())
    for number, text in notes:
        if number not in used or text != first[number]:
            draft.comment(text)


def _unescaped(value: str) -> str:
    return (re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value).strip()


def _check_repeat(draft: Draft, game: Game, entry: Entry) -> None:
    first = next(first for first in game if first.key == entry.key)
    other_section = entry.has_section and entry.body != first.body
    if other_section or entry.value not in (first.value, *UNKNOWN):
        draft.faults.append((entry.line, f"a second {entry.name} tag differs from the first, which is used"))


def _read_tag(draft: Draft, entry: Entry, value: str) -> None:
    key = entry.key
    if value in UNKNOWN:
        if key == "vulnerable" and value == "-":
            draft.vulnerable = "None"
    elif key in _TEXT_FIELDS:
        setattr(draft, key, value)
    elif key in _PLAYERS:
        draft.players[_PLAYERS[key]] = value
    elif key == "board":
        draft.number = board_number(value)
    elif key == "deal":
        draft.deal = _deal(value)
    elif entry.body and entry.is_table:
        draft.tags[tag_name(entry)] = "\n".join([value, *filter(str.strip, entry.data().split("\n"))])
    else:
        draft.tags[tag_name(entry)] = value


def _deal(value: str) -> str:
    """Editors write a hand that is not given as `...` or `-`."""
    first, _, hands = value.partition(":")
    if value[1:2] == ":" and not (hands.strip("-. ") and " ... " not in f" {hands} "):
        return deal_text(first, hands.split())
    return value


def _read_comment(draft: Draft, piece: str) -> None:
    if piece.startswith(("{", ";")):
        draft.comment(piece[1:].removesuffix("}"))


def _read_section(draft: Draft, entry: Entry, marks: dict[str, int]) -> None:
    calling, left_over = entry.key == "auction", list[str]()
    actions, seat, ended = (
        draft.calls if calling else draft.cards,
        SEAT_SPELLINGS.get(entry.value.strip().upper()),
        False,
    )
    for piece in entry.body:
        _read_comment(draft, piece)
        for word in () if is_comment(piece) else _WORD.findall(piece):
            draft.unfinished = draft.unfinished or word == "+"
            if ended:
                left_over += [word] * word[0].isalnum()
            elif word[0] == "=":
                if calling:
                    marks[f"{word.strip('=')} {len(actions)}"] = len(actions) - 1
            elif word in "*+":
                # A star that touches a call is an alert, and a plus in the play leaves the other columns to come.
                ended = (calling and not re.search(r"\w\*", piece)) or (not calling and word == "*")
                actions += ["-"] * (not calling and word == "+")
            elif word[0] == "-" and calling:
                seat = seat.left if seat and not actions else seat
            elif word[0] not in "$^":
                actions.append("-" if word[0] == "-" else word)
    if left_over:
        draft.fault(entry.key, f"{quoted(' '.join(left_over))} follows the end of the {entry.key}, and is not read")
    _set_first_seat(draft, calling, seat)


def _set_first_seat(draft: Draft, calling: bool, seat: Seat | None) -> None:
    if calling:
        draft.first_caller = seat or ""
    elif draft.cards:
        draft.first_column = seat or ""
