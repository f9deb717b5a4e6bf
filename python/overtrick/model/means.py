"""The mean of a sample, and how far it can be trusted."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from .errors import BridgeError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

_Z = 1.96  # standard errors in a 95% interval


class Mean(NamedTuple):
    """A mean's `value`, its standard `error`, which is infinite for a single value, and its `margin`, the ± of its 95%
    interval.
    """

    value: float
    error: float
    size: float  # how many values; with weights, how many equally weighted ones they are worth

    @classmethod
    def of(cls, values: ArrayLike, weights: ArrayLike | None = None) -> Mean:
        """To compare two choices, give their differences deal by deal: what the deals have in common then cancels."""
        import numpy as np

        numbers = np.asarray(values, dtype=float)
        if not numbers.size:
            raise BridgeError("a mean needs at least one value")
        shares = np.ones(numbers.size) if weights is None else np.asarray(weights, dtype=float)
        total = float(shares.sum())
        size = total**2 / float((shares**2).sum())
        value = float((shares * numbers).sum()) / total
        if size <= 1:
            return cls(value, math.inf, size)
        spread = float(((shares * (numbers - value)) ** 2).sum()) / total**2
        return cls(value, math.sqrt(spread * size / (size - 1)), size)

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval, by Student's t to within 1%."""
        freedom = self.size - 1
        return self.error * (12.71 if freedom < 2 else 4.3 if freedom < 3 else _Z + 2.37 / (freedom - 1.1))

    def chance_interval(self) -> tuple[float, float]:
        """For a mean of yeses and noes: Wilson's 95% interval, which has width even if all the answers agree."""
        total = self.size + _Z**2
        centre = (self.value * self.size + _Z**2 / 2) / total
        margin = _Z * math.sqrt(max(0.0, self.size * self.value * (1 - self.value)) + _Z**2 / 4) / total
        return 0.0 if self.value <= 0 else centre - margin, 1.0 if self.value >= 1 else centre + margin

    def text(self, form: str) -> str:
        """With its 95% margin, if it has one: `text("+.2f")` gives `+1.25 ±0.40`."""
        margin = f" ±{self.margin:{form.lstrip('+')}}" if math.isfinite(self.error) else ""
        return f"{self.value:{form}}{margin}"
