"""What PBN's tags mean."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from overtrick.model import Board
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
_OWN_FIGURES = frozenset(("score", "scoreimp", "scorepercentage", "scoremp"))
_SIDES_FIGURE = r"(NS|EW) *([-+]?[0-9]{1,6}(?:\.[0-9]{1,9})?%?) *"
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
    if "scoretable" not in draft.lines and not _OWN_FIGURES.isdisjoint(draft.lines):
        draft.own_cells = _own_cells(draft.tags, awarded=not (draft.result or draft.contract))
    return draft


def _own_cells(tags: dict[str, str], awarded: bool) -> dict[str, str]:
    """What tags such as `Score "NS 50"` say of the table. One that names no side may be anybody's.

    Percentages and IMPs count only as an award, where there is no result.
    """
    cells: dict[str, str] = {}
    for name, text in tags.items() if not re.search("rubber|chicago", tags.get("Scoring", ""), re.I) else ():
        if name.lower() in (_OWN_FIGURES if awarded else ["score"]) and re.fullmatch(
            rf"(?:{_SIDES_FIGURE}){{1,2}}", text
        ):
            column = name[5:].capitalize() or name
            cells |= {f"{column}_{side}": figure for side, figure in re.findall(_SIDES_FIGURE, text)}
    return cells


class Unkept(NamedTuple):
    """What a record's text has beyond its board."""

    marks: bool  # such as `!` and `$2`
    actions: bool  # calls and cards past a gap or a fault


def unread_in(board: Board) -> Unkept:
    game, as_read = board._origin
    sections = {entry.key: entry.data() for entry in game if entry.key in ("auction", "play")}
    kept = {"auction": len(as_read.auction or ()), "play": len(as_read.play)}
    more = any(sum(word[0].isalnum() for word in _WORD.findall(text)) > kept[key] for key, text in sections.items())
    return Unkept(any(re.search(r"[!?$^]", text) for text in sections.values()), more)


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
    elif key == "claim" and value.isdecimal():
        draft.claim = value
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
    calling, left_over, skipped = entry.key == "auction", list[str](), list[int]()
    actions, seat = draft.calls if calling else draft.cards, SEAT_SPELLINGS.get(entry.value.strip().upper())
    ended, after_card, led_out_of_turn = False, False, None
    for piece in entry.body:
        if is_comment(piece):
            _read_comment(draft, piece)
            draft.on_cards += [len(draft.comments) - 1] * (
                after_card and piece[0] != "%" and bool(piece.strip("{;} \n"))
            )
            continue
        for word in _WORD.findall(piece):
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
            elif word.upper() == "^S" and calling:
                skipped.append(len(actions))
                actions.append("Pass")
            elif word.upper() == "^L" and not calling and led_out_of_turn is None:
                led_out_of_turn = len(actions) // 4
        after_card = not (calling or ended or piece.endswith("\n")) and bool(actions)
    if left_over:
        draft.fault(entry.key, f"{quoted(' '.join(left_over))} follows the end of the {entry.key}, and is not read")
    if skipped:
        _settle_skipped_turns(draft, skipped)
    if led_out_of_turn is not None:
        draft.fault("play", f"trick {led_out_of_turn + 1} is led out of turn, so the play from there on is left out")
        actions[4 * led_out_of_turn :] = ["-"] * len(actions[4 * led_out_of_turn :])
    if calling:
        draft.first_caller = seat or ""
    else:
        draft.leader, draft.first_column = seat or "", seat if seat and draft.cards else ""


def _settle_skipped_turns(draft: Draft, skipped: list[int]) -> None:
    """A pass stands for a turn that a call out of rotation skipped, unless it would end the auction too soon."""
    passes = "".join("P" if call.upper() in ("P", "PASS") else "-" for call in draft.calls)
    ending = re.search("(?:^P|-)PPP(?=P*-)", passes)
    if ending and (stop := next((at for at in skipped if ending.start() <= at < ending.end()), None)) is not None:
        draft.fault("auction", f"call {stop + 1} is skipped by one out of rotation, so the auction stops there")
        del draft.calls[stop:]
    else:
        draft.fault("auction", f"call {skipped[0] + 1} is skipped by one out of rotation, and is read as a pass")
