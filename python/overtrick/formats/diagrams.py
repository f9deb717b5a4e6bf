"""Pasted diagrams, with the dealer, vulnerability, auction and lead that are written round them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain

from overtrick.model import MalformedError, Seat
from overtrick.model.auction_text import read_calls
from overtrick.model.diagram_hands import SEAT_WORD, Line, looks_like_cards
from overtrick.model.diagram_text import Diagram, diagrams_in
from overtrick.model.errors import quoted
from overtrick.model.seats import SEATS

from .decoding import Lines
from .limits import LONGEST_RECORD, LimitError
from .records.drafts import Draft, board_number, deal_text
from .signs import REMARK
from .unread import format_of_boards

DIAGRAMS = "diagrams"

_LINES_LOOKED_AT, _LONGEST_WITH_MARKS = 1000, 300
_SEAT = rf"(?:{SEAT_WORD}|[NESW])"
_SIDES = r"N(?:orth)?(?: and | ?[-/&] ?| ?)S(?:outh)?|E(?:ast)?(?: and | ?[-/&] ?| ?)W(?:est)?"
_WHO = rf"{_SIDES}|none|neither|nobody|no one|nil|love|both|all|everyone"
_VULNERABLE = r"vul(?:n|nerable|nerability)?\b\.?"
_VULNERABILITY = re.compile(
    rf"\b(?:({_WHO})(?: sides?)?(?: (?:is|are|was|were))? {_VULNERABLE}(?!:)"
    rf"|{_VULNERABLE}[ :=]{{0,4}}(?:(?:({_WHO})(?: sides?| all)?\b)|(?<=[: ])([-0])(?!\S))"
    rf"|(love|game) all\b|({_SIDES}) game\b|{_VULNERABLE}: *(\S+))",
    re.I,
)
_DEALER = re.compile(
    rf"\b(?:({SEAT_WORD}) (?:deals|dealt|is (?:the )?dealer|dealer(?![ :]+{_SEAT}\b))\b|({SEAT_WORD}) ?\((?:D|dealer)\)"
    rf"|(?:dealer|dlr)\b[ .:=]{{0,4}}(?:is )?({_SEAT})\b|(?:dealer|dlr): *(\S+))",
    re.I,
)
_BOTH_MARKS = re.compile(rf"(?:^|(?<=[ .]) |(?<=\d) ) *({_SEAT}) ?/ ?({_WHO}|-)(?= *$|  )", re.I)  # as in S/EW
_NUMBER = re.compile(r"^\W*(?:board|deal|hand)\b[ :#]*(?:no\.? ?)?(\d+)\b|^ *(\d+)\. *$", re.I)
_ROOM = re.compile(r"\b(open|closed) room\b", re.I)
_AUCTION_HEAD = re.compile(rf"(?<!\S)({_SEAT}) +({_SEAT}) +({_SEAT}) +({_SEAT}) *$", re.I)
_NO_CALL_YET = re.compile(r"(?: *-+(?= |$))+")
_FOOTNOTE = re.compile(r"\(\w\)|[¹²³⁴⁵⁶⁷⁸⁹†]")
_CARD = r"[♠♥♦♣SHDC] ?(?:10|[2-9TJQKA])|(?:10|[2-9TJQKA]) ?[♠♥♦♣SHDC]"
_LEAD = re.compile(rf" *(?:opening )?lead[ :-]+({_CARD})\.?", re.I)
_CONTRACT = re.compile(rf" *(?:contract[ :]+)?([1-7](?:NT|[♠♥♦♣SHDCN])X?X?) by ({_SEAT})(?:, (\d+) tricks?)?\.?", re.I)
_OTHER_WORDS = {"nobody": "None", "no one": "None", "0": "None", "-": "None", "everyone": "All", "game": "All"}


def shows_diagrams(lines: Sequence[tuple[int, str]]) -> bool:
    """Whether a text's first lines have at least as many diagrams as whole deals on a line."""
    items = list(diagrams_in(lines[:_LINES_LOOKED_AT]))
    listed = sum(bool(format_of_boards(item.text)) for item in items if isinstance(item, Line))
    return sum(item.is_drawn or len(item.hands) == 4 for item in items if isinstance(item, Diagram)) >= max(listed, 1)


def read_diagrams(lines: Lines) -> Iterator[Draft]:
    """What is not understood between the diagrams becomes their comments."""
    diagram, before, gap, size = None, list[Line](), list[Line](), 0
    for item in chain(diagrams_in(lines), [None]):
        if isinstance(item, Line):
            gap.append(item)
            if (size := size + len(item.text)) > LONGEST_RECORD:
                raise LimitError(gap[0].number, "the text between two diagrams", LONGEST_RECORD)
            continue
        cut = 0
        if diagram:
            cut = _start_of_next([*before, *diagram.lines], gap, item) if item else len(gap)
            yield _draft(diagram, before, gap[:cut])
        diagram, before, gap, size = item, gap[cut:], [], 0


def _start_of_next(own: Sequence[Line], gap: Sequence[Line], following: Diagram) -> int:
    """Where the lines between two diagrams begin to belong to the second."""
    told = {kind for line in own for kind in _marks(line.text)[0]} | {"number"}
    for at, line in enumerate(gap):
        if told & (marks := _marks(line.text)[0]).keys():
            return at
        told |= marks.keys()
    numbers = [own[-1].number, *(line.number for line in gap), following.lines[0].number]
    return next((at for at in range(len(gap), -1, -1) if numbers[at + 1] > numbers[at] + 1), len(gap))


def _marks(text: str) -> tuple[dict[str, str], str]:
    """The board's number, room, dealer and vulnerability, as far as a line gives them; and the rest of the line."""
    marks: dict[str, str] = {}
    if not text.strip() or len(text) > _LONGEST_WITH_MARKS:
        return marks, text
    if both := _BOTH_MARKS.search(text):
        marks["dealer"], marks["vulnerability"], text = both[1], both[2], text.replace(both[0], " ")
    for kind, pattern in (("number", _NUMBER), ("room", _ROOM), ("vulnerability", _VULNERABILITY), ("dealer", _DEALER)):
        if found := pattern.search(text):
            marks[kind], text = next(filter(None, found.groups())), f"{text[: found.start()]} {text[found.end() :]}"
    if sides := marks.get("vulnerability"):
        letters = {"N": "NS", "E": "EW"}[sides[0].upper()] if re.fullmatch(_SIDES, sides, re.I) else sides
        marks["vulnerability"] = _OTHER_WORDS.get(sides.lower(), letters)
    return marks, text


def _draft(diagram: Diagram, before: Sequence[Line], after: Sequence[Line]) -> Draft:
    draft = Draft(diagram.lines[0].number)
    try:
        seated = diagram.seated()
        draft.deal = deal_text("N", [seated.get(seat, "") for seat in SEATS])
    except MalformedError as error:
        draft.fault("deal", error)
    outside = {line.number for line in (*before, *after)}
    found = [(line.number, *_marks(line.text)) for line in (*before, *diagram.lines, *after)]
    prose = {number for number, _, rest in found if number in outside and re.search(r"[^\W_]", rest)}
    marks: dict[str, str] = {}
    # A line that gives nothing but marks is believed before a sentence that mentions one.
    for number, given, _ in sorted(found, key=lambda each: each[0] in prose):
        for kind, text in given.items():
            draft.lines.setdefault(kind.replace("vulnerability", "vulnerable"), number)
            if marks.setdefault(kind, text)[0].upper() != text[0].upper() and number not in prose:
                draft.faults.append((number, f"the {kind} is given twice; {marks[kind]} is taken"))
    draft.number = board_number(marks.get("number", ""))
    draft.dealer, draft.vulnerable = marks.get("dealer", ""), marks.get("vulnerability", "")
    if "room" in marks:
        draft.tags["Room"] = marks["room"].capitalize()
    taken = _read_auction(draft, [*before, *diagram.lines, *after])
    doubtful = diagram.lines if len(diagram.hands) < 4 else []  # one of them may be a hand that was not made out
    for line in (line for line in (*before, *doubtful, *after) if line.number not in taken):
        if looks_like_cards(line.text) or format_of_boards(line.text):
            draft.faults.append((line.number, f"{quoted(line.text.strip())} is not read: it is no part of a diagram"))
        elif line.number in prose and not (REMARK.match(line.text) or _read_result(draft, line)):
            draft.comments.append((0, line.text.strip()))
    return draft


def _read_result(draft: Draft, line: Line) -> bool:
    if found := _CONTRACT.fullmatch(line.text):
        draft.contract, draft.declarer, draft.result = found.groups("")
    elif (draft.calls or draft.contract) and (found := _LEAD.fullmatch(line.text)):
        draft.cards, draft.lines["play"] = [found[1].replace(" ", "")], line.number
    return bool(found)


def _read_auction(draft: Draft, lines: Sequence[Line]) -> set[int]:
    """From the first table of calls under the four seats, whose lines' numbers are returned."""
    for at, line in enumerate(lines):
        head = _AUCTION_HEAD.search(line.text[:200])
        if not head or list(map(Seat, head.groups())) != list(map(Seat(head[1]).after, range(4))):
            continue
        left = max(0, head.start() - 2)
        rows = [row._replace(text=row.text[left:]) for row in lines[at + 1 : at + 100]]
        if rows and _calls(rows[0].text) is None:  # the players' names
            del rows[0]
        rows = rows[: next((count for count, row in enumerate(rows) if not _calls(row.text)), len(rows))]
        if rows:
            draft.calls = [call for row in rows for call in _calls(row.text) or ()]
            draft.first_caller = _first_caller(head, left, rows, draft.dealer)
            draft.lines["auction"] = line.number
            return {line.number, *(row.number for row in rows)}
    return set()


def _calls(row: str) -> list[str] | None:
    with suppress(MalformedError):
        return read_calls(_FOOTNOTE.sub(" ", row).replace("-", " ")).calls
    return None


def _first_caller(head: re.Match[str], left: int, rows: Sequence[Line], dealer: str) -> str:
    """By the empty places in the first row. A paste may have lost its spaces, so they are counted where they can be."""
    first, text = Seat(head[1]), rows[0].text
    if dashes := _NO_CALL_YET.match(text):
        return first.after(len(dashes[0].split()))
    if len(rows) > 1:
        return first.after(-len(_calls(text) or ()))
    indent = left + len(text) - len(text.lstrip())
    return dealer or first.after(min(range(4), key=lambda place: abs(head.start(place + 1) - indent)))
