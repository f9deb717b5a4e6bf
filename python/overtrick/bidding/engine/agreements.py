"""A system's definition, what a partnership has chosen of it, and what the partnership is playing for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from overtrick._core.bidding import Weights

from ..conventions import SWITCHES, WEAK_TWOS
from .own_calls import OwnCall
from .patterns import Pattern
from .rules import Table

_WITH_WEAK_TWOS = ("sayc", "2/1")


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


@cache
def switches_of(name: str) -> dict[str, bool]:
    """Every convention, with its default in that base. The base's own come first."""
    own = definition_of(name).switches
    return {
        **own,
        **{switch: switch == WEAK_TWOS and name in _WITH_WEAK_TWOS for switch in SWITCHES if switch not in own},
    }


def _tables_of(base: Definition, conventions: frozenset[str]) -> Sequence[Table]:
    """Borrowed conventions come after those that are laid over every system, and before the base's own tables."""
    usual = {switch for switch, on in switches_of(base.name).items() if on}
    lacking = (conventions ^ usual) - base.switches.keys()
    if not lacking:
        return base.tables
    from ..conventions import overlays
    from ..systems import borrowed

    lent = [table for table in borrowed.TABLES if table.part_of in lacking]
    lent += [borrowed.STRONG_TWOS] * (WEAK_TWOS in lacking - conventions)
    laid_over = next(place for place, table in enumerate(base.tables) if table not in overlays.TABLES)
    return [*base.tables[:laid_over], *lent, *base.tables[laid_over:]]


class Agreements:
    """A system with its switches, ranges and own calls. `agreements` makes each once: they compare by identity."""

    def __init__(self, name: str, conventions: frozenset[str], ranges: Ranges, own_calls: tuple[OwnCall, ...]) -> None:
        self.definition, self.conventions, self.ranges = definition_of(name), conventions, ranges
        self.own_calls = own_calls
        self.tables = [
            table for table in _tables_of(self.definition, conventions) if table.part_of in (None, *conventions)
        ]
        self._by_length: dict[int, list[tuple[Pattern, Table]]] = {}

    def patterns_for(self, calls: int) -> list[tuple[Pattern, Table]]:
        """Those that could match an auction of this many calls."""
        if calls not in self._by_length:
            pairs = ((pattern, table) for table in self.tables for pattern in table.patterns)
            self._by_length[calls] = [pair for pair in pairs if pair[0].spans(calls)]
        return self._by_length[calls]

    def __reduce__(self) -> tuple[Any, ...]:
        return agreements, (self.definition.name, self.conventions, self.ranges, self.own_calls)


def agreements(
    name: str, conventions: frozenset[str], ranges: Ranges, own_calls: tuple[OwnCall, ...] = ()
) -> Agreements:
    return _agreements(name, conventions, ranges, own_calls)


_agreements = lru_cache(maxsize=256)(Agreements)


class Terms(NamedTuple):
    """How a side bids this deal."""

    agreements: Agreements
    vulnerable: bool
    scoring: str = "imps"
    part_score: int = 0  # below the line, towards this game
    weights: Weights | None = None  # of judgement, where a fit plays against an earlier self
