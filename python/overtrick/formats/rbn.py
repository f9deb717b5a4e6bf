"""Richard Pavlicek's RBN: a labelled line for each field, and a blank line after each record."""

from __future__ import annotations

import re
from collections.abc import Iterator

from overtrick.model import Seat
from overtrick.model.errors import quoted

from .decoding import Lines
from .limits import LONGEST_RECORD, LimitError
from .records.drafts import Draft, board_number, deal_text
from .signs import RBN
from .unread import Unread

Record = dict[str, tuple[int, str]]  # each label's line and text

_REPEATING = "TDLESFKNBH"
_OF_THE_TABLE = "ACPR"
_TAGS = {"T": "Description", "L": "Site", "E": "Event", "S": "Stage", "M": "Makes", "I": "Items"}
_SCORINGS = {"I": "IMP", "X": "IMP", "M": "MP", "B": "BAM"}
_CALL = re.compile(r"[1-7][CDHSN]|\^[0-9]|[^\s:;!?]")
_CARD = re.compile(r"\^[0-9]|[SHDC]?[^\s*!?]")


def read_rbn(lines: Lines) -> Iterator[Draft]:
    standing: Record = {}
    faults: list[tuple[int, str]] = []
    for record in _records(lines, faults):
        if "H" in record or ("H" in standing and record.keys() & set(_OF_THE_TABLE)):
            yield _draft(min(line for line, _ in record.values()), {**standing, **record})
        standing.update({label: record[label] for label in _REPEATING if label in record})
        yield from (Draft.aside(*fault) for fault in faults)
        faults.clear()


def _records(lines: Lines, faults: list[tuple[int, str]]) -> Iterator[Record]:
    """A record ends at a label that it has, or at a heading after its last part: people add and drop blank lines."""
    record: Record = {}
    blank, size, unread = False, 0, Unread(RBN)
    comment: list[str] = []
    for number, line in lines:
        text = line.strip()
        label, size = text[:1].upper(), size + len(text)
        if size > LONGEST_RECORD:
            raise LimitError(number, "the record", LONGEST_RECORD)
        if comment or label == "{":
            comment.append(text)
            if "}" in text:
                record[f"{{{number}"], comment = (number, " ".join(comment).strip("{}")), []
        elif label.isalnum() and not text[1:2].strip():
            faults += unread.end()
            ended = any(part in record for part in _OF_THE_TABLE) or (blank and "H" in record)
            if label in record or (ended and label in _REPEATING):
                yield record
                record, size = {}, 0
            record[label] = number, text[2:].strip()
        else:
            unread.add(number, text)
        blank = not text
    faults += unread.end()
    if comment:
        record["}"] = number - len(comment) + 1, ""
    yield record


def _draft(line: int, record: Record) -> Draft:
    text = {label: value for label, (_, value) in record.items()}
    draft = Draft(line, number=board_number(text.get("B", "")))
    parts = {"deal": "H", "auction": "A", "contract": "C", "play": "P", "result": "R", "comment": "}"}
    draft.lines = {part: record[label][0] for part, label in parts.items() if label in record}
    if "}" in record:
        draft.fault("comment", "a comment opens with { and never closes")
    first, *hands = re.split("[:;]", text.get("H", ""))  # a semicolon marks a hand hidden from the reader
    draft.deal = deal_text(first, [hand + "." * (3 - hand.count(".")) for hand in hands])
    _read_contract(draft, text.get("C", "").upper().replace(" ", ""))
    draft.result = re.match("[0-9]*", text.get("R", ""))[0]  # type: ignore[index]  # the score may follow
    draft.comments = [(0, comment) for label, comment in text.items() if label.startswith("{") and comment]
    _read_headings(draft, text)
    _read_auction(draft, text)
    _read_play(draft, text.get("P", "").upper())
    return draft


def _read_contract(draft: Draft, text: str) -> None:
    """After a contract, or a strain alone, may come a problem's goal in tricks; then the declarer and the leader."""
    found = re.fullmatch(r"([1-7]?(?:NT|[CDHSN])(?:XX?|R)?)(?:[0-9]{1,2}|M)?(?::([NESW]?)(?::([NESW]))?.*)?", text)
    draft.contract, draft.declarer, draft.leader = found.groups("") if found else (text, "", "")


def _read_headings(draft: Draft, text: dict[str, str]) -> None:
    tags = {name: text.get(label, "") for label, name in _TAGS.items()}
    if date := re.match(r"(\d{4})(\d\d)?(\d\d)?", text.get("D", "")):
        tags["Date"] = ".".join(date.groups("??"))
    form, _, details = text.get("F", "").upper().partition(":")
    variants = (name for word, name in (("BUTLER", "Butler"), ("OLD", "OldMP")) if word in details)
    tags["Scoring"] = ";".join(filter(None, [_SCORINGS.get(form[:1]), *variants]))
    tags["HomeTeam"], tags["VisitTeam"], *_ = f"{text.get('K', '')}:".split(":")
    north_south, west_east, room, *_ = f"{text.get('N', '')}::".split(":")
    tags["Room"] = {"O": "Open", "C": "Closed"}.get(room.upper(), "")
    draft.tags = {name: value for name, value in tags.items() if value}
    for seats, names in (("NS", north_south), ("WE", west_east)):
        draft.players.update(zip(map(Seat, seats), names.split("+"), strict=False))


def _read_auction(draft: Draft, text: dict[str, str]) -> None:
    calls = text.get("A", "").upper()
    if start := re.match("([NESW?])([ZNEB?]?)(?::|$)", calls):
        draft.dealer, calls = start[1], calls[start.end() :]
        draft.vulnerable = {"Z": "None", "N": "NS", "E": "EW", "B": "All"}.get(start[2], "")
    elif calls:
        draft.dealer = "W"
    calls, _, answer = calls.partition("Y")  # your call: a quiz stops here
    if re.search("[1-7][CDHSN]|[PXRA]", answer):
        draft.fault("auction", f"the auction stops at a quiz's Y, so {quoted(answer)} after it is not read")
    for call in _CALL.findall(calls):
        if call[0] in "*^":
            draft.notes[len(draft.calls) - 1] = text.get(call[1:], "")
        else:
            draft.calls.append("AP" if call == "A" else call)


def _read_play(draft: Draft, tricks: str) -> None:
    tricks, *rest = re.split("[SHDC]?[Y.~]", tricks, maxsplit=1)  # the reader's turn, or a card that does not matter
    if rest and re.search(r"(?<!\^)[2-9TJQKA]", rest[0]):
        draft.fault("play", f"the play stops at a card that is not given, so {quoted(rest[0])} after it is not read")
    for trick in re.split("[:;]", tricks):
        led = trick.strip()[:1]
        for card in _CARD.findall(trick):
            if card[0] != "^":
                draft.cards.append((card if len(card) > 1 else led + card).removesuffix("-"))
