"""The JSON behind an ACBL club's results page."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from overtrick.model import MalformedError
from overtrick.model.seats import SEATS
from overtrick.model.travellers import CROSS_IMPS, MATCHPOINTS, SIDES, Pair

from ..records.drafts import Draft
from .sessions import SUIT_NAMES, Session, Table, direction_of, drafts_of_sessions, pair_names, tidy

Object = dict[str, Any]

_CELLS = {
    "Contract": "contract",
    "Declarer": "declarer",
    "Lead": "opening_lead",
    "Round": "round_number",
    "Table": "table_number",
    "Score_NS": "ns_score",
    "Score_EW": "ew_score",
}


def read_acbl(text: str, line: int = 1) -> Iterator[Draft]:
    """`line` is where the text starts in its file."""
    start = re.search(r"\[\s*\{|\{", text)  # below any title or fence
    try:
        found = json.JSONDecoder().raw_decode(text, start.start() if start else 0)[0]
    except json.JSONDecodeError as error:
        raise MalformedError(f"line {line + error.lineno - 1}: the ACBL's JSON is damaged: {error.msg}") from None
    except (RecursionError, ValueError):
        raise MalformedError(f"line {line}: the ACBL's JSON is nested too deeply, or has too long a number") from None
    games = [game for game in (found if isinstance(found, list) else [found]) if isinstance(game, dict)]
    return drafts_of_sessions([_session(game, part) for game in games for part in _objects(game, "sessions") or [game]])


def _objects(parent: Object, key: str) -> list[Object]:
    members = parent.get(key)
    return [member for member in members if isinstance(member, dict)] if isinstance(members, list) else []


def _text(parent: Object, key: str) -> str:
    return tidy(parent.get(key))


def _session(game: Object, part: Object) -> Session:
    date = re.sub(r"^(\d\d)/(\d\d)/(\d{4})$", r"\3.\1.\2", _text(game, "start_date"))
    tags = {"Event": _text(game, "name"), "Site": _text(game, "club_name"), "Date": date}
    session = Session(tags, CROSS_IMPS if "IMP" in _text(game, "board_scoring_method").upper() else MATCHPOINTS)
    for record in _objects(part, "hand_records"):
        board = session.board(_text(record, "board"))
        board.dealer, board.vulnerable = _text(record, "dealer"), _text(record, "vulnerability")
        for seat in SEATS:
            board.hands[seat] = [_text(record, f"{seat.name.lower()}_{suit}") for suit in SUIT_NAMES]
    sections = _objects(part, "sections") or [part]
    for place, section in enumerate(sections, 1):
        name = (_text(section, "name") or f"{place}-") if len(sections) > 1 else ""
        pairs = _pairs(section, name, session)
        for number, results in _travellers(section):
            session.board(number).tables += [_table(result, name, pairs, session) for result in results]
    return session


def _travellers(section: Object) -> Iterator[tuple[str, list[Object]]]:
    """Each board's number and results. An excerpt may have the number in the results' key."""
    for board in _objects(section, "boards"):
        yield _text(board, "board_number"), _objects(board, "board_results")
    for key in section:
        if found := re.fullmatch(r"board_results\D*(\d*)", key):
            yield found[1] or _text(section, "board_number"), _objects(section, key)


def _pairs(section: Object, name: str, session: Session) -> dict[tuple[str, str], Pair]:
    """By number and direction. Only in a Mitchell has a pair a direction."""
    pairs = {}
    for summary in _objects(section, "pair_summaries"):
        number = _text(summary, "pair_number")
        direction = direction_of(_text(summary, "direction"))
        names = pair_names(_text(player, "name") for player in _objects(summary, "players"))
        pairs[number, direction] = Pair(name + number, names, direction)
        who = {"PairId": name + number, "Direction": "-".join(direction), "Names": names}
        if percentage := _text(summary, "percentage"):
            session.standings.append({**who, "TotalScore": _text(summary, "score"), "TotalPercentage": percentage})
    return pairs


def _table(result: Object, section: str, pairs: dict[tuple[str, str], Pair], session: Session) -> Table:
    cells = {column: _text(result, key) for column, key in _CELLS.items()}
    cells["Result"] = _text(result, "tricks_taken") or _text(result, "result")
    seated = []
    for side, other in zip(SIDES, SIDES[::-1], strict=True):
        unit = "MP" if session.scoring == MATCHPOINTS else "IMP"
        cells[f"{unit}_{side}"] = _text(result, f"{side.lower()}_match_points")
        number = _text(result, f"{side.lower()}_pair")
        known = (pairs[number, direction] for direction in (side, "", other) if (number, direction) in pairs)
        seated.append(next(known, Pair(number and section + number)))
    extras = result.get("board_results_add_ons")
    return Table(cells, (seated[0], seated[1]), section, _text(extras, "bbo_movie") if isinstance(extras, dict) else "")
