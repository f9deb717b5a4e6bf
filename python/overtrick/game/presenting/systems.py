"""A side's bidding system, as tables."""

from __future__ import annotations

from functools import lru_cache

from overtrick.bidding import System
from overtrick.bidding.card import card
from overtrick.bidding.cards import convention_card
from overtrick.model import Call, Seat

from ..rules.record import DealLog
from ..rules.systems import convention_words
from .answers import CardHeading, Figure, SystemRow, SystemTable, SystemTables
from .phrases import how_forcing


def described(record: DealLog, seat: Seat) -> SystemTables:
    system = record.systems[seat.side]
    conventions = [convention_words(switch)[0] for switch, on in system.conventions.items() if on]
    tables = _tables(system, record.vulnerable.includes(seat))
    headings = [CardHeading(title, [Figure(*line) for line in lines]) for title, lines in convention_card(system)]
    return SystemTables(system.name, system.summary, conventions, tables, headings, system.card)


@lru_cache(maxsize=8)
def _tables(system: System, vulnerable: bool) -> list[SystemTable]:
    sections = sorted(card(system, "All" if vulnerable else "None"), key=lambda section: _order(section.auction.calls))
    return [
        SystemTable(
            section.title,
            " ".join(call.symbol for call in section.auction),
            [
                SystemRow(line.call, f"{line.rule.says}.{how_forcing(line.rule.forcing)}", str(line.rule.hand))
                for line in section.lines
            ],
        )
        for section in sections
    ]


def _order(calls: tuple[Call, ...]) -> tuple[int, list[int]]:
    """Openings, then the responses to each, then the rest as the system gives them."""
    bids = [call.number for call in calls if call != "P"]
    return (len(bids), bids) if not bids or (len(bids) == 1 and len(calls) == 2 and calls[1] == "P") else (2, [])
