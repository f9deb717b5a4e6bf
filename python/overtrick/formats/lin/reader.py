"""Bridge Base's LIN: a stream of `key|value|` pairs."""

from __future__ import annotations

import re
from collections.abc import Iterator

from overtrick.model import BridgeError, Deal, Seat
from overtrick.model.errors import quoted

from ..decoding import Lines
from ..limits import LONGEST_RECORD, LimitError
from ..records.drafts import Draft, board_number, deal_text
from ..signs import HAND, LIN
from ..unread import Unread, format_of_boards

SEAT_ORDER = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST)
VULNERABILITIES = {"o": "None", "0": "None", "-": "None", "": "None", "n": "NS", "e": "EW", "b": "All"}
CALL = r"[1-7](?:NT?|[CDHS])|PASS|AP|R?E?DBL|XX|[PDRX!]|[^-\s,({]{1,20}"
CARD = r"[SHDC](?:10|[2-9TJQKA])?(?![01])|(?:10|[2-9TJQKA])[SHDC]|[^\s,({]{1,20}"

_CALLS, _CARDS = re.compile(CALL, re.I), re.compile(CARD, re.I)
_KEY = re.compile(r"(?:^|\s|(?=(?:qx|md|mb|pc|pg)\s*$))([a-z]{2})\s*$", re.I)
_BAR_LEFT_OUT = re.compile(r"\n\s*(qx|pn|md|mb|pc|mc|pg)$", re.I)
_TEXT_KEYS = ("nt", "at", "an")
_HEADINGS = ("pn", "ah", "sv")
_ACTIONS = ("mb", "pc", "mc")
_PROSE = "prose"  # the key given to text between pairs
_NOT_PLAYED = "-1"  # as a claim

Pair = tuple[int, str, str]  # line, key and value


def read_lin(lines: Lines) -> Iterator[Draft]:
    segment, faults = _Segment(), list[tuple[int, str]]()
    for record in _records(_pairs(lines, faults)):
        draft = _draft(record, segment)
        if draft.deal or draft.calls or draft.contract or draft.faults or "md" in draft.lines:
            yield draft
        yield from (Draft.aside(*fault) for fault in faults)
        faults.clear()


def _fields(lines: Lines) -> Iterator[tuple[int, str, bool]]:
    """The texts between bars, each with the line on which it ends, and whether a bar ends it."""
    begun: list[str] = []
    number = size = bars = 0
    for number, line in lines:
        if line.startswith(("%", "```")) and "|" not in line and bars % 2 == 0:  # between pairs, and not in a text
            continue
        *whole, rest = line.split("|")
        bars += len(whole)
        if whole:
            whole[0], begun, size = "\n".join([*begun, whole[0]]), [], 0
            yield from ((number, text, True) for text in whole)
        begun.append(rest)
        size += len(rest) + 1
        if size > LONGEST_RECORD:
            raise LimitError(number, "the record", LONGEST_RECORD)
    yield number, "\n".join(begun), False


def _pairs(lines: Lines, faults: list[tuple[int, str]]) -> Iterator[Pair]:
    """Text that is not a key is set apart, so a stray bar or a lesson's prose does not shift what follows."""
    key, start, unread, started = "", 0, Unread(LIN), False
    for number, text, ended in _fields(lines):
        if not key:
            found = _KEY.search(text.rstrip()[-3:]) if ended else None
            key, start = found[1].lower() if found else "", number
            if stray := text.rstrip()[: -2 if found else None].strip():
                first = number - text.lstrip().count("\n")
                if started and ended and not any(map(_holds_cards, stray.split("\n"))):
                    yield first, _PROSE, stray
                else:
                    for offset, line in enumerate(stray.split("\n")):
                        unread.add(first + offset, line)
            if key or not ended:
                faults += unread.end()
                started = True
        elif key not in _TEXT_KEYS and "\n" in text and (found := _BAR_LEFT_OUT.search(text[-20:])):
            yield start, key, text[:-2].strip()
            key, start = found[1].lower(), number
        else:
            yield start, key, text.strip()
            key = ""


def _holds_cards(line: str) -> bool:
    return bool(format_of_boards(line) or HAND.search(line))


def _records(pairs: Iterator[Pair]) -> Iterator[list[Pair]]:
    """The pairs of each board. Headings after a deal wait until it is clear which board they belong to."""
    record: list[Pair] = []
    waiting: list[Pair] = []
    seen: dict[str, str] = {}
    size = 0
    for pair in pairs:
        _, key, value = pair
        size += len(value) + 4
        if size > LONGEST_RECORD:
            raise LimitError((record or [pair])[0][0], "the record", LONGEST_RECORD)
        if _starts_record(key, value, seen):
            yield record
            record, waiting, seen, size = waiting, [], {key: value for _, key, value in waiting}, 0
        elif key in _HEADINGS and "md" in seen and (key in seen or "mb" in seen or "pc" in seen):
            waiting.append(pair)
            continue
        elif waiting and key in _ACTIONS:
            record, waiting = record + waiting, []
        record.append(pair)
        seen[key] = value
    yield record + [pair for pair in waiting if pair[1] not in seen]


def _starts_record(key: str, value: str, seen: dict[str, str]) -> bool:
    if key in ("qx", "vg"):
        return "qx" in seen or "md" in seen
    if key != "md" or "md" not in seen:
        return False
    if "qx" not in seen:
        return True
    before, now = _whole_deal(seen["md"]), _whole_deal(value)  # a lesson shows its deal again, with more hands
    return bool(before and now) and (before != now or "mb" in seen)


def _deal(value: str) -> str:
    return deal_text("S", value.lstrip("0123456789").split(","))


def _whole_deal(value: str) -> Deal | None:
    try:
        return Deal(_deal(value))
    except BridgeError:
        return None


class _Segment:
    """The header in force: a vugraph file's title, teams, results and names."""

    def __init__(self) -> None:
        self.tags: dict[str, str] = {}
        self.first: int | None = None
        self.results: list[str] = []
        self.names: list[str] = []

    def begin(self, value: str) -> None:
        fields = [field.strip() for field in value.split(",")]
        # Titles hold commas, so the other fields are found from the scoring letter and the two board numbers.
        at = next(
            (at for at in range(len(fields)) if re.fullmatch(r"[A-Z]?,\d+,\d+", ",".join(fields[at : at + 3]), re.I)), 2
        )
        scoring, first, _, home, _, visitors = [*fields[at:], *[""] * 6][:6]
        tags = {
            "Event": ", ".join(fields[: max(at - 1, 1)]),
            "Stage": "".join(fields[1:at][-1:]),
            "Scoring": {"I": "IMP", "P": "MP", "B": "BAM"}.get(scoring.upper(), ""),
            "HomeTeam": home,
            "VisitTeam": visitors,
        }
        self.tags = {name: text for name, text in tags.items() if text}
        self.first, self.results, self.names = board_number(first) or 1, [], []

    def result(self, number: int | None, closed: bool) -> str:
        slot = -1 if number is None else 2 * (number - (self.first or 1)) + closed
        return self.results[slot].strip() if 0 <= slot < len(self.results) else ""

    def players(self, closed: bool) -> dict[Seat, str]:
        names = self.names[4:] if closed and len(self.names) > 4 else self.names
        named = zip(SEAT_ORDER, map(str.strip, names), strict=False)
        return {seat: name for seat, name in named if name != seat.full_name}


def _draft(record: list[Pair], segment: _Segment) -> Draft:
    draft = Draft(next((line for line, key, _ in record if key in ("qx", "md")), 1), result_line=True)
    label = ""
    for line, key, value in record:
        draft.lines.setdefault({"mb": "auction", "pc": "play", "mc": "claim"}.get(key, key), line)
        if key == "qx":
            label = value.lower()
        elif key == "vg":
            segment.begin(value)
        elif key == "mn" and value:
            segment.tags.setdefault("Event", value)
        elif key == "pn":
            segment.names = value.split(",")
        elif key == "rs" and "," not in value and "md" in draft.lines:
            draft.contract, draft.only_a_result = value, True
        elif key == "rs":
            segment.results = value.split(",")
        else:
            _read_pair(draft, line, key, value)
    _place_in_segment(draft, label, segment)
    return draft


def _place_in_segment(draft: Draft, label: str, segment: _Segment) -> None:
    room = re.match(r"([oc])\s*\d", label)
    closed = bool(room and room[1] == "c")
    result = segment.result(board_number(label), closed)
    draft.contract = draft.contract or (result if re.match("[1-7]|P", result, re.I) else "")  # not adjusted scores
    draft.number = draft.number or board_number(label)
    draft.players = segment.players(closed)
    draft.tags = segment.tags | ({"Room": "Closed" if closed else "Open"} if room else {})


def _read_pair(draft: Draft, line: int, key: str, value: str) -> None:
    if key == "pc":
        draft.cards += _CARDS.findall(value)
    elif key == "mb":
        for call in _CALLS.findall(value.replace("?", "")):
            if call == "!":
                draft.notes.setdefault(len(draft.calls) - 1, "")
            else:
                draft.calls.append(call)
    elif key == "an":
        draft.notes[len(draft.calls) - 1] = "" if value == "!" else value.replace("\n", " ")
    elif key in ("nt", "at", _PROSE):
        draft.comment(value)
    elif key == "md":
        _read_deal(draft, line, value)
    elif key == "sv":
        draft.vulnerable = VULNERABILITIES.get(value.lower(), value)
    elif key == "ah":
        draft.number = board_number(value) if re.match(r"\D{0,12}\d+\W*$", value) else draft.number
    elif key == "mc":
        draft.claim = "" if value == _NOT_PLAYED else value
    elif key in ("up", "ub"):  # a lesson takes back cards or calls
        actions = draft.cards if key == "up" else draft.calls
        del actions[-(board_number(value) or 1) :]


def _read_deal(draft: Draft, line: int, value: str) -> None:
    if not (draft.deal and _whole_deal(value) is None):
        draft.deal, draft.lines["deal"] = _deal(value), line
    if value[:1] in ("1", "2", "3", "4"):
        draft.dealer = SEAT_ORDER[int(value[0]) - 1]
    elif value[:1] in ("5", "6", "7", "8", "9"):
        draft.fault("deal", f"{quoted(value[0])} is not a dealer; expected 1 to 4")
