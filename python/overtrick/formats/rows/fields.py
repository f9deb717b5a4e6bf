"""A board as named values, and back: what CSV and JSON have in common."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from overtrick.model import Board, BridgeError, Deal, MalformedError, Seat
from overtrick.model.auction_text import read_calls
from overtrick.model.errors import quoted
from overtrick.model.partial_deals import hands_text
from overtrick.model.seats import SEATS, dealer_of_board
from overtrick.model.traveller_text import is_ruling
from overtrick.model.travellers import SIDES
from overtrick.scoring.boards import table_score

from ..decoding import printable
from ..records.drafts import UNKNOWN, Draft, board_number, deal_text
from .columns import HOLDING_FIELDS, SEAT_FIELDS, TAG_FIELDS, field_of
from .result_columns import ResultColumn

VERSION = 1
TEXT_FIELDS = ("dealer", "vulnerable", "deal", "contract", "declarer")

# The fields that make the record's own row of the traveller, and that row's names for them.
OWN_ROW_FIELDS = {
    f"{field}_{side.lower()}": f"{column}_{side}"
    for field, column in {
        "pair": "PairId",
        "score": "Score",
        "percentage": "Percentage",
        "imp": "IMP",
        "mp": "MP",
    }.items()
    for side in SIDES
} | {"tables": "Multiplicity"}

_NAME_FIELDS = [(seat, seat.name.lower(), f"names_{seat.side.lower()}", f"pair_{seat.side.lower()}") for seat in SEATS]
_CELLS = {**OWN_ROW_FIELDS, "score": "Score", "section": "Section"}
_MOST_NAMED = 8  # unused columns in one message
_MOST_REMEMBERED = 10_000
_HAND = re.compile(r"([-AKQJT\d]*\.){3}[-AKQJT\d]*|[S♠][-AKQJT\d ]*[H♥][-AKQJT\d ]*[D♦][-AKQJT\d ]*[C♣].*", re.I)


def row_of(board: Board) -> dict[str, Any]:
    return {
        "version": VERSION,
        "board": board.number,
        **{name: None if (value := getattr(board, name)) is None else str(value) for name in TEXT_FIELDS},
        **({"deal": hands_text(board.hands)} if board.hands else {}),
        "tricks": board.tricks,
        "score_ns": table_score(board),
        "auction": list(board.auction or ()),
        "play": list(board.play),
        **({"strain": board.strain, "leader": board.leader} if board.strain and not board.contract else {}),
        **({"claimed": True} if board.claimed else {}),
    }


class RowReader:
    """Makes drafts of rows, and names each column that is not used, at the first row that has a value in it."""

    def __init__(self, noun: str) -> None:
        self._noun, self._named = noun, set[str]()
        self._results = ResultColumn()

    def drafts(self, line: int, cells: Iterable[tuple[str, Any]]) -> Iterator[Draft]:
        row, headings, unused = _by_field(cells)
        if fresh := [heading for heading in unused if heading not in self._named]:
            self._named.update(fresh[: _MOST_REMEMBERED - len(self._named)])
            names = ", ".join(quoted(heading, 30) for heading in fresh[:_MOST_NAMED])
            names += f" and {len(fresh) - _MOST_NAMED} more" * (len(fresh) > _MOST_NAMED)
            subject = f"{self._noun} {names} is" if len(fresh) == 1 else f"{self._noun}s {names} are"
            yield Draft.aside(line, f"the {subject} not used")
        column = "tricks" if "tricks" in row else "result"
        points = str(row.get("score_ns") or row.get("score_ew") or row.get("score", "")).removesuffix(".0")
        yield from self._results.add(_draft(line, row), headings.get(column, ""), column == "tricks", points)

    def finish(self) -> Iterator[Draft]:
        """The rows that were held back. Call it at the end of each table."""
        yield from self._results.finish()
        self._results = ResultColumn()


def _by_field(cells: Iterable[tuple[str, Any]]) -> tuple[dict[str, Any], dict[str, str], list[str]]:
    """The values that have a use, their headings, and the headings of the rest."""
    row: dict[str, Any] = {}
    headings: dict[str, str] = {}
    unused = []
    for heading, value in cells:
        if not value and value != 0:
            continue
        field = field_of(heading)
        if field == "deal" and str(value).isdecimal():
            field = "board"
        elif field == "notes" and isinstance(value, str):
            field = "comments"
        if field is None or row.setdefault(field, value) != value:
            unused.append(heading)
        else:
            headings[field] = heading
    return row, headings, unused


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, (list, dict)):
        raise MalformedError("a list or object stands where text should be")
    text = str(value)
    return (text if text.isprintable() else printable(text)).strip()


def _calls(value: object) -> list[str]:
    """Of a text with a word that is no call, the words, so that the calls before it can be kept."""
    try:
        return read_calls(value).calls if isinstance(value, str) else _words(value)
    except MalformedError:
        return _words(value)


def _words(value: object) -> list[str]:
    if value is None:
        return []
    return list(map(_text, value)) if isinstance(value, list) else re.findall(r"[^-–\s,;()]+", _text(value))


def _texts(value: object) -> dict[str, str]:
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise MalformedError(f"{quoted(value)} stands where an object should be")
    return {key: _text(text) for key, text in value.items()}


def _draft(line: int, row: dict[str, Any]) -> Draft:
    if row.get("version") not in (None, VERSION, str(VERSION), f"{VERSION}.0"):
        raise MalformedError(f"line {line}: the format's version is {quoted(row['version'])}; this reads {VERSION}")
    draft = Draft(line)
    try:
        label = _text(row.get("board"))
        draft.number = board_number(label)
        _read_deal(draft, row)
        draft.calls, draft.cards = _calls(row.get("auction")), _words(row.get("play") or row.get("lead"))
        draft.result = _text(row.get("tricks", row.get("result"))).removesuffix(".0")
        if not draft.result and (over := _text(row.get("overtricks")).removesuffix(".0")):
            draft.result = "+" * over.isdecimal() + over
        draft.contract, draft.leader = draft.contract or _text(row.get("strain")), _text(row.get("leader"))
        if _text(row.get("claimed")).lower() in ("true", "yes", "1"):
            draft.claim = draft.result
        if draft.calls and draft.number and not (draft.dealer or draft.deal):
            draft.dealer = dealer_of_board(draft.number)
        _read_texts(draft, row)
        _read_own_row(draft, row)
        if not (draft.deal or draft.calls or draft.contract or draft.own_cells or label.isdecimal()):
            return Draft(line, faults=[(line, "the row has no deal, auction or contract")])
        if draft.number is None and label not in (*UNKNOWN, "0"):
            draft.fault("row", f"{quoted(label)} is not a board's number")
    except BridgeError as error:
        draft.fault("row", error)
    return draft


def _read_deal(draft: Draft, row: dict[str, Any]) -> None:
    if isinstance(row.get("deal"), (list, dict)):
        draft.deal = Deal(row.pop("deal"))
    for name in row.keys() & TEXT_FIELDS:
        setattr(draft, name, _text(row[name]))
    if "marks" in row:
        draft.dealer, _, draft.vulnerable = map(str.strip, _text(row["marks"]).partition("/"))
    if draft.vulnerable in ("-", "0"):  # as on a traveller
        draft.vulnerable = "None"
    if not draft.deal and not row.keys().isdisjoint(HOLDING_FIELDS):
        holdings = ["".join(_text(row.get(field)).removesuffix(".0").split()).strip("-–—") for field in HOLDING_FIELDS]
        holdings = ["" if ranks.lower() == "void" else ranks for ranks in holdings]
        draft.deal = deal_text("N", [".".join(holdings[at : at + 4]) for at in range(0, 16, 4)])
    if not draft.deal and any(_HAND.fullmatch(_text(row.get(seat))) for seat in SEAT_FIELDS):
        draft.deal = deal_text("N", [_text(row.pop(seat, "")) for seat in SEAT_FIELDS])


def _read_own_row(draft: Draft, row: dict[str, Any]) -> None:
    cells = {_CELLS[field]: _text(value).removesuffix(".0") for field, value in row.items() if field in _CELLS}
    if "version" in row and "score_ew" not in row and not cells.get("Score_NS", "").endswith("%"):
        cells.pop("Score_NS", None)  # we worked it out, and the tricks may have been corrected since
    if is_ruling(draft.contract):
        cells["Contract"], draft.contract = draft.contract, ""
    for side in SIDES if cells else ():
        label = cells.pop(f"PairId_{side}", "")
        if label and (
            "version" in row or re.fullmatch(r"[A-Z]{0,3}[- ]?\d{1,5} ?[A-Z]{0,2}", label, re.I)
        ):  # not names
            names = {draft.players.get(Seat(seat), "") for seat in side} - {"", label, f"Pair {label}"}
            cells |= {f"PairId_{side}": label, f"Names_{side}": " - ".join(sorted(names))}
    if cells.keys() - {"Section"} and "ScoreTable" not in draft.tags:
        draft.own_cells = cells


def _read_texts(draft: Draft, row: dict[str, Any]) -> None:
    players = {field_of(seat): name for seat, name in _texts(row.get("players")).items()}
    for seat, field, names, pair in _NAME_FIELDS:
        if name := players.get(field) or row.get(field) or row.get(names) or row.get(pair):
            draft.players[seat] = _text(name)
    draft.notes = {int(at): note for at, note in _texts(row.get("notes")).items() if re.fullmatch("[0-9]{1,3}", at)}
    tags = {name.capitalize(): _text(row[name]) for name in TAG_FIELDS if name in row} | _texts(row.get("tags"))
    draft.tags = {name: text for name, text in tags.items() if text and re.fullmatch(r"\w+", name)}
    comments = row.get("comments")
    for comment in comments if isinstance(comments, list) else [comments]:
        place, text = comment if isinstance(comment, list) and len(comment) == 2 else (0, comment)
        if _text(text):
            draft.comments.append((board_number(_text(place)) or 0, _text(text)))
