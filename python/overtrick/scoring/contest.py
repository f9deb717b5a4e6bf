"""Par: the result when both sides bid as well as the double-dummy table allows."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from overtrick._core import scoring as core
from overtrick.model.calls import Contract
from overtrick.model.cards import STRAINS
from overtrick.model.diagrams import as_html
from overtrick.model.errors import BridgeError, MalformedError
from overtrick.model.seats import SEATS, Seat, Vulnerability
from overtrick.model.tables import TrickTable

from .columns import Answers, Column, aligned, token_numbers, trick_counts
from .points import outcome


class ParContract(NamedTuple):
    """A `contract` that gives the par score, the one or two `declarers` who can play it, and their `tricks`."""

    contract: Contract
    declarers: tuple[Seat, ...]
    tricks: int

    @property
    def symbol(self) -> str:
        """`4♠X-3 by NS`."""
        return f"{self.contract.symbol}{outcome(self.contract, self.tricks)} by {''.join(self.declarers)}"

    def __str__(self) -> str:
        return f"{self.contract}{outcome(self.contract, self.tricks)} by {''.join(self.declarers)}"


class Par(NamedTuple):
    """North-South's `score`, and all the `contracts` that give it: none if the deal is passed out."""

    score: int
    contracts: tuple[ParContract, ...]

    def __str__(self) -> str:
        contracts = ", ".join(contract.symbol for contract in self.contracts)
        return f"NS {self.score:+}: {contracts}" if contracts else "0: passed out"

    def _repr_html_(self) -> str:
        return as_html(f"Par {self}")


def par(
    table: TrickTable | Iterable[Iterable[int]],
    dealer: Seat | str = Seat.NORTH,
    vulnerable: Vulnerability | str = Vulnerability.NONE,
) -> Par:
    """Par for a table, or for one (5, 4) array of `solve_many`. An ending has none.

    The side that can make the highest contract owns the deal, or the first to call if both can. A contract that fails
    is doubled. One that makes is listed at the lowest level at which the opponents gain nothing by bidding on, and
    sacrifices are those over the highest contract that leads to the par score.

    >>> table = [[7, 6, 7, 6], [7, 6, 7, 6], [10, 3, 10, 3], [6, 7, 6, 7], [7, 6, 7, 6]]
    >>> print(ot.par(table, dealer="N", vulnerable="NS"))
    NS +500: 4♠X-3 by EW
    """
    rows = _whole_deals_rows(table if isinstance(table, TrickTable) else TrickTable(table))
    score, contracts = core.par(rows, Seat(dealer).number, Vulnerability(vulnerable).number)
    return Par(score, tuple(_par_contract(*contract) for contract in contracts))


def _whole_deals_rows(table: TrickTable) -> tuple[tuple[int, ...], ...]:
    if table.size != 13:
        raise BridgeError(f"an ending of {table.size} cards a hand has no par")
    return table.rows


def _par_contract(level: int, strain: int, doubles: int, seat_bits: int, tricks: int) -> ParContract:
    declarers = tuple(seat for seat in SEATS if seat_bits >> seat.number & 1)
    return ParContract(Contract.of(level, STRAINS[strain], doubles), declarers, tricks)


def par_many(
    tables: Column,
    dealer: Seat | str | Column = Seat.NORTH,
    vulnerable: Vulnerability | str | Column = Vulnerability.NONE,
) -> Answers:
    """North-South's par score for each table of an (n, 5, 4) array, as `solve_many` gives them.

    `dealer` and `vulnerable` are one value for all, or an array of n values, texts or `number`s.
    """
    if isinstance(tables, (list, tuple)) and tables and isinstance(tables[0], TrickTable):
        tables = [_whole_deals_rows(table) if isinstance(table, TrickTable) else table for table in tables]
    tricks = trick_counts(tables)
    if tricks.shape[1:] != (5, 4) and tricks.shape != (0,):
        raise MalformedError(f"tables must have the shape (n, 5, 4), not {tricks.shape}")
    columns = {
        "dealer": token_numbers(dealer, Seat, SEATS, "a seat"),
        "vulnerable": token_numbers(vulnerable, Vulnerability, list(Vulnerability), "a vulnerability"),
    }
    for name, column in columns.items():
        if column.shape not in ((), (len(tricks),)):
            raise MalformedError(f"{name} must have the shape ({len(tricks)},) of the tables, not {column.shape}")
    _, dealers, risks = aligned(tables=tricks.reshape(-1, 20)[:, 0], **columns)
    return core.par_rows(tricks.ravel(), dealers.ravel(), risks.ravel())
