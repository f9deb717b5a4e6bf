"""Bo Haglund and Søren Hein's DDS 2.9 (Debian's libdds0) through ctypes: the baseline, and the tests' oracle.

The library crashes in its own destructor, so a process that loads it must end with `os._exit`. `Rival` is one.
"""

from __future__ import annotations

import ctypes
import time
from collections.abc import Sequence
from ctypes import byref, c_int
from ctypes.util import find_library
from functools import cache

from overtrick.model.cards import CARDS, STRAINS, SUITS, Card, Strain
from overtrick.model.holdings import SUIT_BITS
from overtrick.model.layouts import Layout, layout_text
from overtrick.model.positions import Position
from overtrick.model.seats import Seat, Vulnerability

from .structures import Answer, Answers, Board, DealerPar, Deals, Four, Hands, Table, Tables, TextBoard, TextBoards

Rows = list[list[int]]

seconds_spent = 0.0  # CPU time inside DDS, which is not to be charged for this wrapper

_STRAINS = (*SUITS, Strain.NOTRUMP)
_VULNERABILITIES = (Vulnerability.NONE, Vulnerability.ALL, Vulnerability.NS, Vulnerability.EW)
_BATCH = 40  # tables in one call
_BEST_CARD, _EVERY_CARD = 1, 3
_MOST_TRICKS, _ALWAYS_SEARCH = -1, 1

stand_in: str | None = None  # the path of another library with DDS's interface, to be loaded in its place


@cache
def _location() -> str | None:
    return find_library("dds")


def installed() -> bool:
    return _location() is not None


@cache
def load() -> ctypes.CDLL:
    library = ctypes.CDLL(stand_in or _location())
    library.SetMaxThreads(1)
    return library


def _call(function: str, *arguments: object) -> None:
    global seconds_spent
    call = getattr(load(), function)
    began = time.process_time()
    status = call(*arguments)
    seconds_spent += time.process_time() - began
    if status != 1:
        raise RuntimeError(f"DDS's {function} failed with code {status}")


def _hands(layout: Layout) -> object:
    return Hands(*(Four(*((hand >> 16 * suit.number & SUIT_BITS) << 2 for suit in SUITS)) for hand in layout))


def tables(layouts: Sequence[Layout]) -> list[Rows]:
    """Whole deals' tables, laid out as `solve_many` gives them."""
    found = []
    for start in range(0, len(layouts), _BATCH):
        batch = layouts[start : start + _BATCH]
        deals, answers, no_par = Deals(len(batch), tuple(map(_hands, batch))), Tables(), -1
        _call("CalcAllTables", byref(deals), no_par, (c_int * 5)(), byref(answers), None)
        found += [[list(table[_STRAINS.index(strain)]) for strain in STRAINS] for table in answers.tables[: len(batch)]]
    return found


def _start(position: Position) -> tuple[object, ...]:
    suits = tuple(SUITS.index(card.suit) for card in position.trick)
    return _STRAINS.index(position.strain), position.leader.number, suits, tuple(card.rank for card in position.trick)


def _solve(position: Position, solutions: int) -> Answer:
    asked, answer, thread = Board(*_start(position), _hands(position.bits)), Answer(), 0
    _call("SolveBoard", asked, _MOST_TRICKS, solutions, _ALWAYS_SEARCH, byref(answer), thread)
    return answer


def most_tricks(position: Position) -> int:
    """For the side to play."""
    return int(_solve(position, _BEST_CARD).tricks[0])


def card_values(position: Position) -> dict[Card, int]:
    return _by_card(_solve(position, _EVERY_CARD))


def card_values_together(positions: Sequence[Position]) -> list[dict[Card, int]]:
    """Of up to 200 positions, in one call."""
    boards = tuple(TextBoard(*_start(position), layout_text(position.bits).encode()) for position in positions)
    questions = ((value,) * len(boards) for value in (_MOST_TRICKS, _EVERY_CARD, _ALWAYS_SEARCH))
    answers = Answers()
    _call("SolveAllBoards", byref(TextBoards(len(boards), boards, *questions)), byref(answers))
    return [_by_card(answer) for answer in answers.answers[: len(boards)]]


def _by_card(answer: Answer) -> dict[Card, int]:
    values: dict[Card, int] = {}
    for at in range(answer.count):
        ranks, first = (answer.equals[at] | 1 << answer.ranks[at]) >> 2, 13 * SUITS[answer.suits[at]].number
        values |= {CARDS[first + rank]: answer.tricks[at] for rank in range(13) if ranks >> rank & 1}
    return values


def par(rows: Rows, dealer: Seat, vulnerable: Vulnerability) -> tuple[int, list[str]]:
    """North-South's score, and the contracts in DDS's notation: `4S*-EW-1`."""
    table, answer = Table(*(Four(*rows[strain.number]) for strain in _STRAINS)), DealerPar()
    _call("DealerPar", byref(table), byref(answer), dealer.number, _VULNERABILITIES.index(vulnerable))
    return answer.score, [contract.value.decode() for contract in answer.contracts[: answer.count]]
