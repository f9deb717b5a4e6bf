"""What one call costs beside another, when the auction is bid out by the rules on layouts that fit the view."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from math import hypot
from typing import NamedTuple

from overtrick.bidding.engine.meanings import Turn
from overtrick.model import Call, View
from overtrick.model.means import Mean
from overtrick.robots.calls.gains import Gains
from overtrick.robots.calls.rollouts import Ending, ending
from overtrick.robots.deadlines import Deadline
from overtrick.robots.sampling import sample
from overtrick.robots.style import Style

_LOOKS = (48, 96, 192, 384)  # layouts
_USUAL_SWING = 5.0  # IMPs, counted as one more layout, so that a few that agree do not seem certain
_OFTEN = 0.15  # of the layouts
PERCENT_AN_IMP = 10.0  # of a top


class Cost(NamedTuple):
    """In IMPs; at matchpoints, in what is worth about as much."""

    mean: float
    error: float
    layouts: int
    swing: tuple[Ending, ...]  # where the call and its rival end in the layouts that cost most; empty if they are few


def costs(
    view: View, style: Style, turn: Turn, call: Call, rival: Call, progress: Callable[[int], object] | None
) -> Iterator[Cost]:
    """Each estimate rests on more layouts than the last."""
    layouts = sample(view, style, _LOOKS[-1])
    gains, deadline = Gains(view, style, layouts), Deadline(None, progress)
    scale = 100 / PERCENT_AN_IMP if style.scoring == "matchpoints" else 1
    pairs: list[tuple[Ending, ...]] = []
    for count in _LOOKS:
        for hands in layouts[len(pairs) : count].tolist():
            pairs.append(tuple(ending(turn, each, hands, view.auction.dealer) for each in (call, rival)))
        gains.solve(((row, each) for row, pair in enumerate(pairs) if pair[0] != pair[1] for each in pair), deadline)
        lost = [scale * gains.over(row, theirs, ours) for row, (ours, theirs) in enumerate(pairs)]
        mean = Mean.of(lost)
        yield Cost(mean.value, hypot(mean.error, _USUAL_SWING / count), count, _swing(pairs, lost))


def _swing(pairs: list[tuple[Ending, ...]], lost: list[float]) -> tuple[Ending, ...]:
    totals: defaultdict[tuple[Ending, ...], float] = defaultdict(float)
    for pair, amount in zip(pairs, lost, strict=True):
        totals[pair] += amount
    worst = max(totals, key=totals.__getitem__)
    return worst if totals[worst] > max(sum(lost), 0) / 3 and pairs.count(worst) >= _OFTEN * len(pairs) else ()
