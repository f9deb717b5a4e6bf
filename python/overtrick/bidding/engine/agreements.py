"""A system's definition, what a partnership has chosen of it, and what the partnership is playing for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from .patterns import Pattern
from .rules import Table


class Ranges(NamedTuple):
    """How strong a partnership's opening bids are."""

    notrump: tuple[int, int] = (15, 17)
    openings: str = "standard"  # or sound, or light


@dataclass(frozen=True, eq=False)
class Definition:
    """A system: its tables, earlier ones first where several apply, and its conventions with their defaults."""

    name: str
    summary: str
    tables: tuple[Table, ...]
    switches: Mapping[str, bool]
    ranges: Ranges = field(default_factory=Ranges)
    by_the_book: bool = True  # it follows a manual, which leaves less to judgement


@cache
def definition_of(name: str) -> Definition:
    module = "two_over_one" if name == "2/1" else name
    definition: Definition = import_module(f"..systems.{module}", __package__).SYSTEM
    return definition


class Agreements:
    """A system with its switches and ranges set. `agreements` makes each once, so they compare by identity."""

    def __init__(self, name: str, conventions: frozenset[str], ranges: Ranges) -> None:
        self.definition, self.conventions, self.ranges = definition_of(name), conventions, ranges
        self.tables = [table for table in self.definition.tables if table.part_of in (None, *conventions)]
        self._by_length: dict[int, list[tuple[Pattern, Table]]] = {}

    def patterns_for(self, calls: int) -> list[tuple[Pattern, Table]]:
        """Those that could match an auction of this many calls."""
        if calls not in self._by_length:
            pairs = ((pattern, table) for table in self.tables for pattern in table.patterns)
            self._by_length[calls] = [pair for pair in pairs if pair[0].spans(calls)]
        return self._by_length[calls]

    def __reduce__(self) -> tuple[Any, ...]:
        return agreements, (self.definition.name, self.conventions, self.ranges)


@lru_cache(maxsize=256)
def agreements(name: str, conventions: frozenset[str], ranges: Ranges) -> Agreements:
    return Agreements(name, conventions, ranges)


class Terms(NamedTuple):
    """How a side bids this deal."""

    agreements: Agreements
    vulnerable: bool
    scoring: str = "imps"
    part_score: int = 0  # below the line, towards this game
