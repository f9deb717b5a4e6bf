"""How often a count takes each value over some deals."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Any

from overtrick.dealing import Constraint, Deals, Measure
from overtrick.model import BridgeError, Deal, MalformedError, Seat, Strain
from overtrick.model.diagrams import html_table
from overtrick.model.errors import quoted
from overtrick.model.means import Mean
from overtrick.solver.arrays import hands_array

from .sample import whole_deals
from .tricks import Solving

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

CountLike = Measure | Constraint | str | Callable[[Deal], float]

_TRICKS = re.compile(r"\s*tricks\s+in\s+(\S+)\s+by\s+(\S+)\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Frequency:
    """A count's `name`, its `mean`, and its table.

    `counts` says on how many deals each value came up, lowest value first. A condition counts 1 where it holds.
    """

    name: str
    counts: Mapping[float, int]
    mean: Mean

    def _repr_html_(self) -> str:
        rows = ((value, f"{times:,}", f"{times / self.mean.size:.2%}") for value, times in self.counts.items())
        return html_table(f"{self.name}: average {self.mean.text('.2f')}", ("Value", "Deals", "Share"), rows)


class Count:
    """Something to count on each deal, checked before any is dealt."""

    def __init__(self, given: CountLike) -> None:
        from overtrick.dealing.conditions import Clause
        from overtrick.dealing.text import parse_count

        self.name = getattr(given, "__name__", str(given))
        tricks = _TRICKS.fullmatch(given) if isinstance(given, str) else None
        self.cell = tricks and (Strain(tricks[1]), Seat(tricks[2]))
        self._counted = parse_count(given) if isinstance(given, str) and not tricks else given
        self.is_condition = isinstance(self._counted, Constraint)
        if isinstance(self._counted, Measure):
            self._counted._check_seats(())
        elif isinstance(self._counted, Constraint):
            Clause(self._counted, ()).condition()
        elif not tricks and not callable(given):
            raise MalformedError(f"{quoted(given)} is not a count; expected one such as north hcp, or a function")

    def values(self, deals: Deals, solving: Solving) -> ArrayLike:
        from overtrick.dealing.arrays import fit_each, value_each

        counted = self._counted
        if self.cell:
            questions = [(row, *self.cell) for row in range(len(deals))]
            return list(map(solving.tricks(deals, questions).__getitem__, questions))
        if isinstance(counted, Measure):
            return value_each(counted, deals.array)
        if isinstance(counted, Constraint):
            return fit_each(counted, deals.array)
        assert callable(counted)
        return [_number(counted(deal)) for deal in deals]

    def frequency(self, values: ArrayLike) -> Frequency:
        import numpy as np

        distinct, times = np.unique(np.asarray(values, dtype=float), return_counts=True)
        tidy = [int(value) if value.is_integer() else value for value in distinct.tolist()]
        return Frequency(self.name, dict(zip(tidy, times.tolist(), strict=True)), Mean.of(values))


def _number(answer: Any) -> float:
    if not isinstance(answer, Real) and not hasattr(answer, "dtype"):
        raise MalformedError(f"a count's function must give a number, not {quoted(answer)}")
    return float(answer)


def frequency(
    count: CountLike, deals: Iterable[Any], *, threads: int | None = None, memory: int | None = None
) -> Frequency:
    """The table and mean of a count: `north hcp`, `ns(8+ spades)`, `tricks in NT by S`, or a function of a `Deal`.

    >>> deals = ot.generate(10_000, north="AKJ2.K3.A432.432", south="6543.A2.K65.AK65", seed=1)
    >>> split = ot.frequency("west spades", deals)
    >>> list(split.counts), round(split.mean.value, 1)
    ([0, 1, 2, 3, 4, 5], 2.5)
    """
    counted = Count(count)
    sample = deals if isinstance(deals, Deals) else Deals(hands_array(list(whole_deals(deals))))
    if not len(sample):
        raise BridgeError("there are no deals to count")
    return counted.frequency(counted.values(sample, Solving(threads, memory)))
