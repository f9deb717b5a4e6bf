"""A system's card, read from its rules."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from overtrick.model import Auction, Seat

from .api import System, first_turn
from .cards.checking import turns_of
from .conventions import overlays, slams
from .engine.meanings import Turn
from .engine.own_calls import OWN_CALLS
from .engine.rulebook import Line
from .engine.rules import Table, Writer

_MOST_EXAMPLES = 4  # a table with more choices of suits than this is shown for one


@dataclass(frozen=True)
class Section:
    """One table's rules, in order, as they stand after `auction`."""

    title: str
    auction: Auction
    lines: list[Line]


def card(system: System, vulnerable: str = "None") -> Iterator[Section]:
    """The card's own calls; then each table, with the replies that its calls ask for, once for a convention."""
    first = first_turn(system, Seat.NORTH, Seat.NORTH, vulnerable, None)
    seen: set[tuple[Writer, str | None]] = set()
    for auction, turn in turns_of(system, vulnerable):
        if lines := [line for line in turn.lines if line.rule.of_card and line.cells]:
            yield Section(OWN_CALLS.title, auction, lines)
    for table in sorted(system._agreements.tables, key=lambda table: table in overlays.TABLES):
        for pattern in table.patterns if table is not slams.LAYDOWNS else ():
            examples = pattern.examples()
            every = pattern is table.patterns[0] and len(examples) <= _MOST_EXAMPLES
            for auction in examples if every else examples[-1:]:
                yield from _sections(first, table, auction, seen)


def _sections(first: Turn, table: Table, auction: Auction, seen: set[tuple[Writer, str | None]]) -> Iterator[Section]:
    turn = first.after(*auction.calls)
    lines = [
        line for line in (*turn.lines, *turn.tables_offers) if line.table == table and (line.cells or line.rule.judged)
    ]
    if lines:
        yield Section(table.title, auction, lines)
    for line in lines:
        replies = line.rule.then
        if replies is not None and (replies.write, line.rule.part_of) not in seen:
            seen.add((replies.write, line.rule.part_of))
            for later in _next_calls(auction.after(line.call), replies):
                yield from _sections(first, replies, later, seen)


def _next_calls(auction: Auction, replies: Table) -> list[Auction]:
    """After a pass and, where the replies allow for one, after the lowest overcall."""
    if auction.finished:
        return []
    overcalls = [call for call in auction.legal_calls() if call.is_bid and call.strain != "NT" and replies.over_bids]
    return [later for call in ("P", *overcalls[:1]) if not (later := auction.after(call)).finished]
