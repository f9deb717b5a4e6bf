"""One board's hand record as marks on a small sheet, which the PDF and the HTML page both draw."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from overtrick.model import Board, Hand, Seat, Strain, TrickTable, Vulnerability
from overtrick.model.board import contract_text
from overtrick.model.cards import STRAINS, SUITS
from overtrick.model.seats import SEATS
from overtrick.scoring import Par, par

from .commentary import Commentary
from .layouts import WIDTH
from .marks import FAINT, INK, PALE, RED, WHITE, Box, Text
from .results import Table

KEY = "Bottom left: high-card points. Bottom right: the highest level that each declarer can make, double dummy."

_LINE = 9.3
_HAND_CORNERS = ((66, 4), (128, 42.5), (66, 81), (5, 42.5))
_COMPASS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Heading(NamedTuple):
    title: str
    details: str

    def of(self, section: str) -> Heading:
        return self._replace(title=f"{self.title}: {section.lower()}") if section else self


class HandRecord(NamedTuple):
    """A teaching board lacks some of the `hands`, and a board that has only results all of them."""

    number: int | None
    hands: tuple[Hand | None, ...]
    dealer: Seat
    vulnerable: Vulnerability
    setting: tuple[str, ...]  # what a board with no par is to be played in
    table: TrickTable | None = None
    par: Par | None = None  # an ending has none
    commentary: Commentary = Commentary()
    traveller: Table | None = None
    section: str = ""  # each begins a new page, and is named in its pages' heading

    @classmethod
    def of(cls, board: Board, table: TrickTable | None = None) -> HandRecord:
        deal, dealer, vulnerable = board.deal, board.dealer, board.vulnerable
        assert dealer and vulnerable
        hands = tuple(deal or map(board.hands.get, SEATS))
        best = par(table, dealer, vulnerable) if table and table.size == 13 else None
        return cls(board.number, hands, dealer, vulnerable, _setting(board), table, best)

    @property
    def spoken(self) -> str:
        hands = (f"{seat.full_name} {hand.symbol}" for seat, hand in zip(SEATS, self.hands, strict=True) if hand)
        return ", ".join([f"Board {self.number}", *hands])


def _setting(board: Board) -> tuple[str, ...]:
    """A lesson's question is in its contract and lead, and an ending's in its strain and leader."""
    if board.hands and board.contract:
        return contract_text(board.contract, board.declarer), *(f"Lead {card.symbol}" for card in board.play[:1])
    if board.strain and board.leader and not board.contract:
        trumps = "Notrump" if board.strain is Strain.NOTRUMP else f"{board.strain.symbol} are trumps"
        return trumps, f"{board.leader.full_name} leads"
    return ()


def marks(record: HandRecord) -> Iterator[Text | Box]:
    for part in (_label, _hands, _compass, _points, _makeable, _corner) if any(record.hands) else (_label,):
        yield from part(record)


def _fitted(text: str, size: float, width: float) -> float:
    """The size at which `text` is no wider than `width`; a figure or a rank is about 0.6 of the size wide."""
    return min(size, width / (0.6 * max(len(text), 1)))


def _label(record: HandRecord) -> Iterator[Text]:
    number = str(record.number or "")
    yield Text(5, 17, number, _fitted(number, 15, 56), bold=True)
    yield Text(5, 26.5, f"Dealer {record.dealer.full_name}", 6.8, colour=FAINT)
    yield Text(5, 34.5, f"{record.vulnerable} vul", 6.8, colour=FAINT)


def _hands(record: HandRecord) -> Iterator[Text]:
    for hand, (x, top) in zip(record.hands, _HAND_CORNERS, strict=True):
        if hand is None:
            continue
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
    yield Text(28, 104, "HCP", 6, 0.5, FAINT)
    for hand, (across, down) in zip(record.hands, _COMPASS, strict=True):
        if hand:
            yield Text(28 + 15 * across, 104.5 + 9 * down, str(hand.hcp), 7.2, 0.5)


def _makeable(record: HandRecord) -> Iterator[Text | Box]:
    """The level that can be made; for an ending, the tricks."""
    if record.table is None:
        return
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


def _corner(record: HandRecord) -> Iterator[Text]:
    first, *lines = _par(record.par) if record.par and not record.setting else record.setting or [""]
    yield Text(WIDTH - 4, 11.5, first, _fitted(first, 7.2, 66), 1, bold=True)
    spacing = min(8, 28 / max(len(lines), 1))
    for row, text in enumerate(lines, 1):
        yield Text(WIDTH - 4, 11.5 + row * spacing, text, min(6.8, spacing), 1)


def _par(best: Par) -> list[str]:
    score = f"Par {'NS' if best.score > 0 else 'EW'} +{abs(best.score)}" if best.score else "Par 0"
    return [score, *([contract.symbol for contract in best.contracts] or ["Passed out"])]
