"""Which of a system's tables speak at a turn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from overtrick.model import Call
from overtrick.model.calls import PASS

from .rules import Rule, Rules, Table, replies

if TYPE_CHECKING:
    from .situation import Situation


def tables_at(at: Situation, by_the_tables: bool = True) -> Iterator[tuple[Table, Rules]]:
    """Conventions' own tables, the replies that partner asked for, and the system's tables.

    Once a card's own call has given the auction another sense, tables that go by its calls no longer apply.
    """
    asked = at.partner.rule.then if at.partner.rule else None
    if asked and at.interfered and not asked.over_bids:
        asked = None
    yield from _tables(at, at.since_opening, asked, by_the_tables)
    if not by_the_tables:
        from ..conventions.over_artificial import ENTERING

        yield ENTERING, ENTERING(at)


def _tables(
    at: Situation, calls: Sequence[Call], asked: Table | None, by_the_tables: bool = True
) -> Iterator[tuple[Table, Rules]]:
    for pattern, table in at.we.terms.agreements.patterns_for(len(calls)):
        if (by_the_tables or pattern.open) and (suits := pattern.match(calls)) is not None:
            if asked and not table.overrules:
                yield asked, asked(at)
                asked = None
            yield table, table(at, *suits)
    if asked:
        yield asked, asked(at)


def base_rule(at: Situation, call: str | None, artificial: bool = False, but: Table | None = None) -> Rule | None:
    """The first rule that the tables, all `but` one, have for `call`."""
    rules = (rule for table, rules in tables_at(at) if table is not but for rule in rules)
    found = (rule for rule in rules if rule.call == call and rule.artificial == artificial)
    return next((rule for rule in found if rule.part_of is None or at.plays(rule.part_of)), None)


@replies("Responses as to an opening bid")
def AS_AN_OPENING(at: Situation, notrumps: Call) -> Rules:
    opening = base_rule(at.start(at.we.terms, at.they.terms), notrumps)
    for _, rules in _tables(at, (notrumps, PASS), opening.then if opening else None):
        yield from rules
