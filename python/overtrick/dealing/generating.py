"""Random deals that fit constraints."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, overload

from overtrick.model.deals import Deal
from overtrick.model.errors import MalformedError, quoted
from overtrick.model.hands import Hand
from overtrick.model.values import whole_number
from overtrick.model.wording import counted

from .constraints import Constraint, all_of, anything
from .deal_tests import Passes
from .measures import Measure
from .vocabulary import holds

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MOST_DEALS = 100_000_000
_ROWS_AT_ONCE = 1024
_SEATS_AND_SIDES = ("north", "east", "south", "west", "north-south", "east-west")

Wanted = Constraint | Hand | str | None
Where = Constraint | str | Callable[[Deal], object] | None


class Deals(Sequence[Deal]):
    """Deals in a read-only `array`, uint64 (n, 4), which `solve_many` takes as it is."""

    def __init__(self, array: NDArray[np.uint64]) -> None:
        if getattr(array, "dtype", None) != "uint64" or array.shape[1:] != (4,):
            raise MalformedError(f"deals are a uint64 array of shape (n, 4), not {quoted(array)}")
        array.flags.writeable = False
        self.array = array

    def __len__(self) -> int:
        return len(self.array)

    @overload
    def __getitem__(self, index: int) -> Deal: ...
    @overload
    def __getitem__(self, index: slice) -> Deals: ...
    def __getitem__(self, index: int | slice) -> Deal | Deals:
        return Deals(self.array[index]) if isinstance(index, slice) else Deal.from_bits(self.array[index].tolist())

    def __iter__(self) -> Iterator[Deal]:
        for start in range(0, len(self), _ROWS_AT_ONCE):
            yield from map(Deal.from_bits, self.array[start : start + _ROWS_AT_ONCE].tolist())

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.array.astype(dtype or self.array.dtype, copy=bool(copy))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Deals):
            return len(self) == len(other) and bool((self.array == other.array).all())
        return list(self) == list(other) if isinstance(other, (list, tuple)) else NotImplemented

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'deal')}>"


def generate(
    count: int = 1,
    *,
    north: Wanted = None,
    east: Wanted = None,
    south: Wanted = None,
    west: Wanted = None,
    north_south: Wanted = None,
    east_west: Wanted = None,
    where: Where = None,
    seed: int | None = None,
    start: int = 0,
    threads: int | None = None,
) -> Deals:
    """Deals drawn uniformly and independently from all that fit.

    A seat takes a constraint, its text, or a hand. `north_south` and `east_west` constrain a side's totals, and `where`
    the whole deal; it may also be a function that takes a `Deal`. A `seed` gives the same deals everywhere, of which
    these are the numbers from `start`; without one they come from the system's secure randomness.

    A call gives up to 100,000,000 deals. Constraints that are seen to be impossible are refused with the reason.
    Otherwise the dealer gives up after 30,000,000 tries for one deal, or after 1,000,000 refusals by a function or a
    script, or 20,000 by an auction.

    >>> deals = ot.generate(100, south="15-17 hcp, balanced", north_south="8+ spades", seed=1)
    >>> min(deal["S"].hcp for deal in deals)
    15
    """
    from .dealer import Dealer

    count, start = whole_number(count, "the number of deals", 0, MOST_DEALS), whole_number(start, "start", 0, 1 << 63)
    wanted = Description(north, east, south, west, north_south, east_west, where).constraint()
    return Deals(Dealer(wanted, seed, threads).deal(start, count))


@dataclass(frozen=True)
class Description:
    """What is wanted of each seat, of each side's totals, and of the whole deal."""

    north: Wanted = None
    east: Wanted = None
    south: Wanted = None
    west: Wanted = None
    north_south: Wanted = None
    east_west: Wanted = None
    where: Where = None

    def __bool__(self) -> bool:
        return any(part is not None for part in vars(self).values())

    @property
    def side(self) -> str:
        """The side that is of interest: North-South, unless only East-West are described."""
        ours, theirs = (self.north, self.south, self.north_south), (self.east, self.west, self.east_west)
        return "EW" if all(part is None for part in ours) and any(part is not None for part in theirs) else "NS"

    def constraint(self) -> Constraint:
        """All of it as one. A seed's deals depend on the order of the parts."""
        seated = (_constraint(getattr(self, name.replace("-", "_")), name).at(name) for name in _SEATS_AND_SIDES)
        return all_of(*seated, _constraint(self.where, "where"))


def constraint(text: str) -> Constraint:
    """The constraint that `text` spells. It is never run as code, and may have up to 2,000 characters.

    Case does not matter, and a space may stand for an underscore. The counts are `hcp`, the four suits, `longest`,
    `shortest`, `aces`, `kings`, `queens`, `jacks`, `tens`, `controls`, `losers`, `quick_tricks`, `playing_tricks`,
    `winning_tricks`, `stoppers`, `total_points`, `distribution_points`, `length_points` and `playing_points`; and with
    a suit, `suit_hcp(S)`, `keycards(S)`, `honours(S, 3)`, `support_points(S)` and `trick_points(S)`. `Valuation`
    defines them.

    Four lengths with nothing between them mean any order of suits if they are written longest first, as in `5431`, and
    otherwise run from spades to clubs, as in `3451`.

    >>> ot.constraint("12+ hcp, 5+ spades or 5+ hearts")("AKJ52.K4.Q87.543")
    True
    """
    from .text import parse

    return parse(text)


def _constraint(wanted: Wanted | Where, name: str) -> Constraint:
    if isinstance(wanted, Constraint):
        return wanted
    if wanted is None or isinstance(wanted, Hand):
        return holds(wanted) if wanted else anything
    if name == "where" and callable(wanted) and not isinstance(wanted, Measure):
        return Passes(wanted)
    if not isinstance(wanted, str):
        raise MalformedError(f"{name}: expected a constraint, its text or a hand, not {quoted(wanted)}")
    try:
        return constraint(wanted)
    except MalformedError as error:
        raise MalformedError(f"{name}: {error}") from None
