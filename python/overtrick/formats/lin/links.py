"""Bridge Base handviewer links, which hold the whole board: nothing is fetched."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote, unquote_to_bytes

from overtrick.model import Board
from overtrick.model.seats import SEATS

from ..decoding import guess, printable
from ..records.drafts import Draft, board_number, deal_text
from .reader import CALL, CARD, VULNERABILITIES, read_lin
from .writer import lin_record

_VIEWER = "https://www.bridgebase.com/tools/handviewer.html?lin="
_ASIDE = r"\(([^)]*)\)?|\{([^}]*)\}?"


def read_link(line: int, query: str) -> Iterator[Draft]:
    """The boards in the part of a link after its `?`."""
    query = re.sub(r"\][^][]{0,20}\[/hv\].*", "", query.replace("&amp;", "&"))  # the end of a forum's [hv=...] tag
    if found := re.search(r"(?:^|&)lin=", query, re.I):
        drafts = list(read_lin(iter([(line, _lin(query[found.end() :]))])))
    else:
        pairs = (part.partition("=") for part in query.split("&"))
        fields = {key.lower(): _decoded(value.replace("+", " ")) for key, _, value in pairs}
        drafts = [_draft(line, fields)] if fields.keys() & set("nesw") else []
    yield from drafts or [Draft(line, faults=[(line, "the link holds no deal; open it and save the LIN or PBN file")])]


def _lin(value: str) -> str:
    """A plus is a space only where the link is encoded."""
    if "|" in value:
        return _decoded(re.sub(r"(?:&\w{1,20}=[^|&]{0,200}){1,20}$", "", value))
    lin = _decoded(value.partition("&")[0].replace("+", " "))
    return lin if "|" in lin else _decoded(lin)  # a link inside a link is encoded twice


def _decoded(text: str) -> str:
    parts = re.split("%u([0-9a-fA-F]{4})", text)
    decoded = (chr(int(part, 16)) if index % 2 else _unquoted(part) for index, part in enumerate(parts))
    return printable("".join(decoded))


def _unquoted(text: str) -> str:
    data = unquote_to_bytes(text)
    return data.decode("ascii" if data.isascii() else guess(data).encoding, "replace")


def _draft(line: int, fields: dict[str, str]) -> Draft:
    draft = Draft(line, number=board_number(fields.get("b", "")), claim=fields.get("c", ""))
    draft.deal = deal_text("N", [fields.get(seat, "") for seat in "nesw"])
    draft.players = {seat: fields.get(f"{seat.lower()}n", "") for seat in SEATS}
    draft.dealer = fields.get("d", "N" * ("a" in fields))
    draft.vulnerable = VULNERABILITIES.get(fields.get("v", "?").lower(), fields.get("v", ""))
    calls = fields.get("a", "")
    if calls.startswith("-") and len(calls) > 3 and calls[-1].lower() in "nesw":  # only the contract, as in -4se
        draft.contract, calls = calls[1:], ""
    _read_actions(draft, draft.calls, CALL, calls.replace("?", ""))
    _read_actions(draft, draft.cards, CARD, fields.get("p", ""))
    return draft


def _read_actions(draft: Draft, actions: list[str], action: str, text: str) -> None:
    for found in re.finditer(rf"{_ASIDE}|{action}", text, re.I):
        if found[2] is not None:
            draft.comment(re.sub(r"</?(?:p|b|i|a|br)\b[^<>]*>", "", found[2]))  # the viewer shows HTML
        elif found[1] is None and found[0] != "!":
            actions.append(found[0])
        elif not draft.cards:
            draft.notes[len(draft.calls) - 1] = found[1] or ""


def write_links(boards: Iterable[Board]) -> Iterator[str]:
    return (_VIEWER + quote(lin_record(board), safe="") + "\n" for board in boards)
