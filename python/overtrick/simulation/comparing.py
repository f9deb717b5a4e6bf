"""Strategies compared on the same deals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from overtrick.bidding import System
from overtrick.dealing import Deals
from overtrick.dealing.generating import Description, Wanted, Where
from overtrick.model import Auction, BridgeError, MalformedError, Seat
from overtrick.model.auctions import AuctionLike, awaiting_call
from overtrick.model.diagrams import html_table
from overtrick.model.errors import quoted
from overtrick.model.means import Mean
from overtrick.model.values import checked_progress, truth, whole_number
from overtrick.scoring import imps

from .auctions import Bidders, with_auction
from .sample import Sample
from .tricks import Destination, Solving

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from .strategies import Strategy, StrategyLike

SCORINGS = ("imps", "matchpoints", "points")
USUAL_MOST = 2000
MOST_TO_SOLVE = 1_000_000
MOST_STRATEGIES = 40

_LEAST_BATCH, _LARGEST_BATCH = 100, 2000
# In standard errors. A test is made after every batch, so two of them would find too many leads that are not there.
_CLEAR_LEAD = 3


@dataclass(frozen=True)
class StrategyResult:
    """How one strategy did.

    - `name`: Its text, or the name that it was given.
    - `imps`: Won from the first strategy, on an average deal.
    - `matchpoints`: The share, from 0 to 1, won against all the others, as though each were one table.
    - `points`: The average score.
    - `plus`: How often the score is positive.
    - `contracts`: How often each was reached, commonest first.
    """

    name: str
    imps: Mean
    matchpoints: Mean
    points: Mean
    plus: Mean
    contracts: Mapping[str, int]


@dataclass(frozen=True)
class Comparison:
    """What `compare` found, double dummy.

    - `results`: One for each strategy, in the order given.
    - `side`: Whose scores they are.
    - `best`: The result that gains most against all the others together, at `scoring`.
    - `rival`, `lead`: Its closest rival, and its gain over that one.
    - `deals`: Those that were used.
    """

    results: tuple[StrategyResult, ...]
    side: str
    scoring: str
    best: StrategyResult
    rival: StrategyResult
    lead: Mean
    deals: Deals

    @property
    def clear(self) -> bool:
        """Whether chance alone is most unlikely to have put `best` first."""
        return len(self.deals) >= _LEAST_BATCH and self.lead.value > _CLEAR_LEAD * self.lead.error

    def _repr_html_(self) -> str:
        rows = (
            (one.name, one.imps.text("+.2f"), one.matchpoints.text(".1%"), one.points.text("+.0f"))
            for one in self.results
        )
        verdict = f"{self.best.name} {'is best' if self.clear else 'leads, but not clearly'}, by {self.scoring}"
        note = f"{len(self.deals):,} deals, double dummy, for {self.side}. IMPs are won from the first strategy."
        return html_table(verdict, ("Strategy", "IMPs", "Matchpoints", "Points"), rows, f"{note} ± is a 95% interval.")


def compare(
    strategies: Iterable[StrategyLike] | Mapping[str, StrategyLike],
    deals: Iterable[Any] | None = None,
    *,
    north: Wanted = None,
    east: Wanted = None,
    south: Wanted = None,
    west: Wanted = None,
    north_south: Wanted = None,
    east_west: Wanted = None,
    where: Where = None,
    auction: AuctionLike | None = None,
    dealer: str | None = None,
    vulnerable: str = "None",
    system: System | str = "sayc",
    opponents: System | str | None = None,
    scoring: str = "imps",
    count: int | None = None,
    until_clear: bool | None = None,
    seed: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
    progress: Callable[[Comparison], object] | None = None,
) -> Comparison:
    """Score each strategy on deals that fit the constraints and the `auction` so far: dealt, or among `deals`.

    A strategy is a contract (`3NT:S`), a call for the system to bid on from (`bid 2NT`), a choice (`3NT if north has
    16+ hcp, else 2NT`), or a function from a `Deal` to a contract or a call. With neither `count` nor `deals`, it stops
    once the best is clear, or at 2,000 deals. `progress` is given the comparison so far.

    A dictionary gives the strategies names of your own. Scores are for the side whose turn it is; with no auction that
    is North-South, unless only East-West are described. A contract with no declarer is played by whichever of that side
    first named the strain. `scoring` is `imps`, `matchpoints` or `points`. The limits are 40 strategies and 1,000,000
    deals. The hands are described as for `generate`. North-South bid by `system` and East-West by `opponents`.
    `until_clear` stops the run once the best is clear, even with a `count` or `deals`.

    >>> found = ot.compare(["1NT:N", "3NT:N"], north_south="30 hcp", north="balanced", count=4, seed=1)
    >>> found.best.name
    '3NT:N'
    """
    from .strategies import Table

    if not isinstance(scoring, str) or scoring.lower() not in SCORINGS:
        raise MalformedError(f"{quoted(scoring)} is not a way of scoring; expected {', '.join(SCORINGS)}")
    most = USUAL_MOST if deals is None else MOST_TO_SOLVE
    most = most if count is None else whole_number(count, "the number of deals to solve", 2, MOST_TO_SOLVE)
    stop_early = count is None and deals is None if until_clear is None else truth(until_clear, "until_clear")
    checked_progress(progress)
    calls = None if auction is None else awaiting_call(auction, dealer)
    description = Description(north, east, south, west, north_south, east_west, where)
    seat = calls.turn if calls is not None else Seat.WEST if description.side == "EW" else Seat.SOUTH
    table = Table(calls, Bidders.of(system, opponents, vulnerable), seat, Auction(calls or (), dealer).dealer)
    plans = [table.strategy(given, name) for name, given in _named(strategies)]
    wanted = description.constraint()
    sample = Sample(with_auction(wanted, calls, table.bidders) if calls else wanted, deals, seed, threads)
    ledger, comparison = _Ledger(plans, table.bidders, seat.side, Solving(threads, memory)), None
    for batch in sample.batches(_batch_sizes(most)):
        ledger.add(batch)
        comparison = ledger.comparison(scoring.lower())
        if progress is not None:
            progress(comparison)
        if stop_early and comparison.clear:
            break
    assert comparison
    return comparison


def _named(strategies: Any) -> list[tuple[str | None, StrategyLike]]:
    if isinstance(strategies, (str, bytes)) or not isinstance(strategies, Iterable):
        raise MalformedError(f"expected a list of strategies, not {quoted(strategies)}")
    named: list[tuple[str | None, StrategyLike]] = (
        [(str(name), given) for name, given in strategies.items()]
        if isinstance(strategies, Mapping)
        else [(None, given) for given in strategies]
    )
    if not 2 <= len(named) <= MOST_STRATEGIES:
        raise BridgeError(f"give from 2 to {MOST_STRATEGIES} strategies to compare, not {len(named)}")
    return named


def _batch_sizes(most: int) -> Iterator[int]:
    done = 0
    while done < most:
        yield (size := min(max(_LEAST_BATCH, done // 1000 * 100), _LARGEST_BATCH, most - done))
        done += size


class _Ledger:
    """Every strategy's score on every deal so far."""

    def __init__(self, plans: Sequence[Strategy], bidders: Bidders, side: str, solving: Solving) -> None:
        self._plans, self._vulnerable, self._side, self._solving = plans, bidders.vulnerable, side, solving
        self._hands: list[NDArray[np.uint64]] = []
        self._scores: list[NDArray[np.int64]] = []
        self._reached = [Counter[Destination]() for _ in plans]

    def add(self, batch: Deals) -> None:
        import numpy as np

        deals = list(batch)
        destinations = [list(map(plan.route, deals)) for plan in self._plans]
        scores = [
            [end.points(taken, self._vulnerable, self._side) for end, taken in zip(ends, tricks, strict=True)]
            for ends, tricks in zip(destinations, self._solving.tricks_in(batch, destinations), strict=True)
        ]
        self._hands.append(batch.array)
        self._scores.append(np.array(scores))
        for reached, ends in zip(self._reached, destinations, strict=True):
            reached.update(ends)

    def comparison(self, scoring: str) -> Comparison:
        import numpy as np

        scores, others = np.concatenate(self._scores, axis=1), len(self._plans) - 1
        shares = [0.5 + np.sign(own - scores).sum(axis=0) / (2 * others) for own in scores]
        results = tuple(
            StrategyResult(
                plan.name,
                imps=Mean.of(imps(own - scores[0])),
                matchpoints=Mean.of(share),
                points=Mean.of(own),
                plus=Mean.of(own > 0),
                contracts={str(end): times for end, times in reached.most_common()},
            )
            for plan, own, share, reached in zip(self._plans, scores, shares, self._reached, strict=True)
        )

        def gain(one: int, other: int) -> NDArray[Any]:
            earned = shares if scoring == "matchpoints" else scores
            difference: NDArray[Any] = earned[one] - earned[other]
            return imps(difference) if scoring == "imps" else difference

        everyone = range(len(results))
        best = max(everyone, key=lambda one: sum(gain(one, other).sum() for other in everyone))
        leads = {other: Mean.of(gain(best, other)) for other in everyone if other != best}
        rival = min(leads, key=lambda other: leads[other].value - _CLEAR_LEAD * leads[other].error)
        deals = Deals(np.concatenate(self._hands))
        return Comparison(results, self._side, scoring, results[best], results[rival], leads[rival], deals)
