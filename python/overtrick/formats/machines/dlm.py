"""The Duplimate machine's DLM: text, with two cards' owners in each letter."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import xor

from overtrick.model import Board, BridgeError, Deal, MalformedError
from overtrick.model.errors import quoted

from ..decoding import Lines
from ..records.drafts import Draft, board_number
from ..signs import DLM
from ..unread import Unread
from .board_sets import deals_by_number, standard_draft
from .fixed_size import PACK

LAST_DLM_BOARD = 99
_FILLER = "aaaaaabffffffkkkkkklpppppp"  # a suit for each player: what unused boards hold


def read_dlm(lines: Lines) -> Iterator[Draft]:
    settings: dict[str, int | None] = {}
    unread = Unread(DLM)
    for line, text in lines:
        if not re.match(r"\s*(\[\w+\]|[\w\s]+=)", text):
            unread.add(line, text)
            continue
        yield from unread.drafts()
        key, _, value = (part.strip() for part in text.lower().partition("="))
        number = board_number(key) if key.startswith("board") else None
        if key in ("from board", "to board"):
            settings[key] = board_number(value)
        elif number and _in_use(number, value, settings.get("from board"), settings.get("to board")):
            draft = standard_draft(line, number)
            try:
                draft.deal = _deal(value)
                if int(value[26:]) != _checksum(number, value[:26]):
                    draft.fault("deal", "the deal does not match its checksum")
            except BridgeError as error:
                draft.fault("deal", error)
            yield draft
    yield from unread.drafts()


def _in_use(number: int, code: str, first: int | None, last: int | None) -> bool:
    return first <= number <= last if first and last else not code.startswith(_FILLER)


def _checksum(number: int, letters: str) -> int:
    return reduce(xor, letters.encode(), number)


def _deal(code: str) -> Deal:
    if not re.fullmatch("[a-p]{26}[0-9]{3}", code):
        raise MalformedError(f"{quoted(code)} is not a deal; expected 26 letters from a to p and 3 digits")
    hands = [0] * 4
    owners = (owner for letter in code[:26] for owner in divmod(ord(letter) - ord("a"), 4))
    for card, owner in zip(PACK, owners, strict=True):
        hands[owner] |= 1 << card.bit
    return Deal.from_bits(hands)


def _letters(deal: Deal) -> str:
    owners = [next(seat for seat, hand in enumerate(deal.bits) if hand >> card.bit & 1) for card in PACK]
    return "".join(chr(ord("a") + 4 * first + second) for first, second in zip(owners[::2], owners[1::2], strict=True))


def write_dlm(boards: Iterable[Board]) -> Iterator[str]:
    deals = deals_by_number(boards)
    first, last = min(deals, default=1), max(deals, default=0)
    if last > LAST_DLM_BOARD:
        raise BridgeError(f"DLM holds boards 1 to {LAST_DLM_BOARD}, not {last}")
    copies = shown = 1
    yield f"[Document]\r\nHeadline=Written by Overtrick\r\nStatus=Show\r\nDuplicates={copies}\r\n"
    yield f"From board={first}\r\nTo board={last}\r\nNext board to duplimate=0\r\nPrintOuts=0\r\nCrypto key=0\r\n"
    yield f"Checksum={copies ^ first ^ last ^ shown}\r\n"
    for number in range(1, LAST_DLM_BOARD + 1):
        letters = _letters(deals[number]) if number in deals else _FILLER
        yield f"Duplicates {number:02}=0\r\nBoard {number:02}={letters}{_checksum(number, letters):03}\r\n"
