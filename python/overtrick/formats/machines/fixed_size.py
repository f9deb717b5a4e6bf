"""The dealing machines' files of fixed-size records: BRI, DGE and DUP."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from typing import IO

from overtrick.model import Board, BridgeError, Deal, MalformedError
from overtrick.model.cards import CARDS
from overtrick.model.seats import SEATS

from ..records.drafts import Draft
from .board_sets import deals_by_number, standard_draft

PACK = CARDS[::-1]  # as the machines number it: the spade ace first
LAST_DUP_BOARD = 999

_DIGITS, _SYMBOLS, _RECORD, _DUP_RECORD = 78, 68, 128, 156
_SUIT_MARKS = b"\x06\x03\x04\x05"
_SUIT_LETTERS = bytes.maketrans(_SUIT_MARKS, b"SHDC")
_NUMBERS = {card: b"%02d" % number for number, card in enumerate(PACK, 1)}
_CARDS = {digits: card for card, digits in _NUMBERS.items()}


def machine_reader(head: bytes) -> tuple[str, Callable[[IO[bytes]], Iterator[Draft]]] | None:
    """The format and its reader, judged by the first few records, since one may be damaged."""
    digits, symbols = re.compile(rb"[0-9]{78}"), re.compile(rb"(?:\x06\w*\x03\w*\x04\w*\x05\w*){4}")
    for index in range(3):
        dup, other = head[index * _DUP_RECORD :][:_DUP_RECORD], head[index * _RECORD :][:_RECORD]
        if digits.match(dup) and (symbols.match(dup, _DIGITS) or re.match(rb" {68}[YN]", dup[_DIGITS:])):
            first = re.match(rb"[YN]{2} *([0-9]+)", dup[_DIGITS + _SYMBOLS :][:5])
            return "DUP", partial(_read, _DUP_RECORD, _from_digits, int(first[1]) or 1 if first else 1)
        if digits.match(other) and not other[_DIGITS:].strip(b" \0\r\n\x1a"):
            return "BRI", partial(_read, _RECORD, _from_digits, 1)
        if symbols.match(other):
            return "DGE", partial(_read, _RECORD, _from_symbols, 1)
    return None


def _read(size: int, decode: Callable[[bytes], Deal], first: int, stream: IO[bytes]) -> Iterator[Draft]:
    for number, record in zip(count(first), iter(partial(stream.read, size), b"")):
        if record.strip(b" \0\r\n\x1a"):
            draft = standard_draft(0, number)
            try:
                draft.deal = decode(record)
            except BridgeError as error:
                draft.fault("deal", error)
            yield draft


def _from_digits(record: bytes) -> Deal:
    if len(record) < _DIGITS:
        raise MalformedError(f"the file ends {len(record)} bytes into the record")
    try:
        cards = [_CARDS[record[at : at + 2]] for at in range(0, _DIGITS, 2)]
    except KeyError as error:
        raise MalformedError(f"{str(error)[1:]} is not a card's number; expected 01 to 52") from None
    return Deal([cards[:13], cards[13:26], cards[26:]])


def _from_symbols(record: bytes) -> Deal:
    before, *hands = record[:_SYMBOLS].translate(_SUIT_LETTERS).decode("latin-1").split("S")
    if before or len(hands) != 4:
        raise MalformedError("the record does not hold four hands, each starting with its spades")
    return Deal(["S" + hand for hand in hands])


def _digits(deal: Deal) -> bytes:
    return b"".join(_NUMBERS[card] for seat in SEATS[:3] for card in deal[seat])


def _symbols(deal: Deal) -> bytes:
    holdings = (holding for hand in deal for holding in str(hand).encode().split(b"."))
    return b"".join(bytes([mark]) + holding for mark, holding in zip(_SUIT_MARKS * 4, holdings, strict=True))


def write_bri(boards: Iterable[Board]) -> Iterator[bytes]:
    return (_digits(deal) + b" " * 32 + bytes(18) for deal in deals_by_number(boards).values())


def write_dge(boards: Iterable[Board]) -> Iterator[bytes]:
    return (_symbols(deal).ljust(_RECORD, b"\0") for deal in deals_by_number(boards).values())


def write_dup(boards: Iterable[Board]) -> Iterator[bytes]:
    deals = deals_by_number(boards)
    if max(deals, default=1) > LAST_DUP_BOARD:
        raise BridgeError(f"DUP holds boards 1 to {LAST_DUP_BOARD}, not {max(deals)}")
    settings = b"YN%-3d0 %02d" % (min(deals, default=1), max(deals, default=1))  # the first and last boards
    return (_digits(deal) + _symbols(deal) + settings.ljust(10) for deal in deals.values())
