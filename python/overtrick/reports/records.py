"""One board's hand record as marks on a small sheet, which the PDF and the HTML page both draw."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from overtrick.model import Board, Deal, Seat, TrickTable, Vulnerability
from overtrick.model.cards import STRAINS, SUITS
from overtrick.model.seats import SEATS
from overtrick.scoring import Par, par

from .commentary import Commentary, set_out
from .layouts import WIDTH, Area
from .marks import FAINT, INK, PALE, RED, WHITE, Box, Text

KEY = "Bottom left: high-card points. Bottom right: the highest level that each declarer can make, double dummy."

_LINE = 9.3
_HAND_CORNERS = ((66, 4), (128, 42.5), (66, 81), (5, 42.5))
_COMPASS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Heading(NamedTuple):
    title: str
    details: str


class HandRecord(NamedTuple):
    number: int | None
    deal: Deal
    dealer: Seat
    vulnerable: Vulnerability
    table: TrickTable
    par: Par | None  # an ending has none
    commentary: Commentary = Commentary()

    @classmethod
    def of(cls, board: Board, table: TrickTable) -> HandRecord:
        deal, dealer, vulnerable = board.deal, board.dealer, board.vulnerable
        assert deal and dealer and vulnerable
        best = par(table, dealer, vulnerable) if deal.size == 13 else None
        return cls(board.number, deal, dealer, vulnerable, table, best)


def marks(record: HandRecord, panel: Area | None = None) -> Iterator[Text | Box]:
    for part in (_label, _hands, _compass, _points, _makeable, _par):
        yield from part(record)
    if panel:
        yield from set_out(record.commentary, panel)[0]


def _fitted(text: str, size: float, width: float) -> float:
    """The size at which `text` is no wider than `width`; a figure or a rank is about 0.6 of the size wide."""
    return min(size, width / (0.6 * max(len(text), 1)))


def _label(record: HandRecord) -> Iterator[Text]:
    number = str(record.number or "")
    yield Text(5, 17, number, _fitted(number, 15, 56), bold=True)
    yield Text(5, 26.5, f"Dealer {record.dealer.full_name}", 6.8, colour=FAINT)
    yield Text(5, 34.5, f"{record.vulnerable} vul", 6.8, colour=FAINT)


def _hands(record: HandRecord) -> Iterator[Text]:
    for hand, (x, top) in zip(record.deal, _HAND_CORNERS, strict=True):
        for row, suit in enumerate(SUITS, 1):
            ranks, y = hand.holding(suit) or "–", top + row * _LINE - 1.5
            yield Text(x + 3.2, y, suit.symbol, 8.8, 0.5)
            yield Text(x + 8, y, ranks, _fitted(ranks, 8.8, 43))


def _compass(record: HandRecord) -> Iterator[Text | Box]:
    x, y, reach, half = 89, 61, 10.5, 5
    for seat, (across, down) in zip(SEATS, _COMPASS, strict=True):
        vulnerable = record.vulnerable.includes(seat)
        middle, centre = x + across * reach, y + down * reach
        yield Box(middle - half, centre - half, 2 * half, 2 * half, RED if vulnerable else PALE)
        yield Text(middle, centre + 2.3, seat, 6.4, 0.5, WHITE if vulnerable else INK, bold=True)


def _points(record: HandRecord) -> Iterator[Text]:
    yield Text(28, 103.6, "HCP", 4.8, 0.5, FAINT)
    for hand, (across, down) in zip(record.deal, _COMPASS, strict=True):
        yield Text(28 + 13 * across, 104.5 + 9 * down, str(hand.hcp), 7.2, 0.5)


def _makeable(record: HandRecord) -> Iterator[Text | Box]:
    """The level that can be made; for an ending, the tricks."""
    left, top, step, line = 122, 83, 9.7, 7.1
    book = 6 if record.par else 0
    yield Box(left, top, 6 * step + 1, line, PALE)
    yield Box(left, top + 3 * line, 6 * step + 1, 0.3, FAINT)
    for row, seat in enumerate("NSEW", 2):
        yield Text(left + step / 2, top + row * line - 1.2, seat, 6.2, 0.5, FAINT)
    for column, strain in enumerate(STRAINS, 1):
        x = left + (column + 0.5) * step
        yield Text(x, top + line - 1.4, strain.symbol, 6.2, 0.5)
        for row, seat in enumerate("NSEW", 2):
            level = record.table[seat, strain] - book
            yield Text(x, top + row * line - 1.2, str(level) if level > 0 else "·", 6.8, 0.5)


def _par(record: HandRecord) -> Iterator[Text]:
    if record.par is None:
        return
    score, contracts = record.par
    side = "NS" if score >= 0 else "EW"
    yield Text(WIDTH - 4, 11.5, f"Par {side} +{abs(score)}" if score else "Par 0", 7.2, 1, bold=True)
    lines = [contract.symbol for contract in contracts] or ["Passed out"]
    spacing = min(8, 28 / len(lines))
    for row, text in enumerate(lines, 1):
        yield Text(WIDTH - 4, 11.5 + row * spacing, text, min(6.8, spacing), 1)
