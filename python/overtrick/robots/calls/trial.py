"""The rules' call against its alternatives, on the same layouts, until the evidence is clear."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import hypot

import numpy as np
from numpy.typing import NDArray

from overtrick.bidding.alternatives import Handicap
from overtrick.bidding.engine.meanings import Turn
from overtrick.model import Call, View
from overtrick.model.means import Mean

from ..deadlines import Deadline, OutOfTime
from ..style import Style
from .gains import Gains
from .rollouts import ending

# About what one IMP is worth. The amounts below are in IMPs.
_UNIT = {"imps": 1.0, "matchpoints": 0.08, "rubber": 45.0}
_WORTH_LEAVING = 0.1  # the roll-outs take the opponents to bid as we would, which flatters a clever call
_JUDGEMENTS_ERROR = 1.1  # of its estimate of the gap between two calls
_USUAL_SWING = 5.0  # counted as one more layout, so that a few that agree do not seem certain

_IN_DOUBT = 1.1  # standard errors; a question that is clearer than this is closed

ROUND = 16  # layouts between looks at the evidence


@dataclass(eq=False)
class Candidate:
    call: Call
    behind: Handicap
    gains: list[float] = field(default_factory=list)  # over the rules' call, in each layout tried


class Trial:
    """The first call is the rules' own. `certain` says that the one layout is the deal."""

    def __init__(
        self,
        view: View,
        style: Style,
        turn: Turn,
        behind: Mapping[Call, Handicap],
        layouts: NDArray[np.uint64],
        certain: bool,
    ) -> None:
        self.candidates, self.certain = [Candidate(*each) for each in behind.items()], certain
        self.own = self.candidates[0]
        self._turn, self._dealer, self._layouts = turn, view.auction.dealer, layouts
        self._gains, self._unit = Gains(view, style, layouts), _UNIT[style.scoring]

    @property
    def samples(self) -> int:
        return len(self.own.gains)

    def run(self, deadline: Deadline) -> Candidate:
        """The call to make. If time runs out in the first round, there are no samples."""
        own, *rivals = self.candidates
        best = own
        while rivals and self.samples < len(self._layouts) and not deadline.passed:
            try:
                self._try(rivals, deadline)
            except OutOfTime:
                break
            best = max(own, *rivals, key=lambda candidate: self._believed(candidate, 0))
            level = self._believed(best, 0)
            rivals = [rival for rival in rivals if rival is best or self._believed(rival, _IN_DOUBT) > level]
            if rivals == [best] and self._believed(best, -_IN_DOUBT) > 0:
                break
        return best

    def difference(self, candidate: Candidate, other: Candidate) -> tuple[float, float]:
        """The mean and its standard error, over the layouts in which both were tried."""
        count = min(len(candidate.gains), len(other.gains))
        mean = Mean.of(np.subtract(candidate.gains[:count], other.gains[:count]))
        if self.certain or candidate is other:
            return mean.value, 0
        return mean.value, hypot(mean.error if count > 1 else 0, _USUAL_SWING * self._unit / count)

    def _believed(self, candidate: Candidate, errors: float) -> float:
        """What the call gains, by the layouts and by judgement together, plus so many standard errors."""
        if candidate is self.own:
            return 0
        mean, error = (figure / self._unit for figure in self.difference(candidate, self.own))
        share = _JUDGEMENTS_ERROR**2 / (_JUDGEMENTS_ERROR**2 + error**2)
        rarity = 0 if self.certain else candidate.behind.habit
        gain = share * mean - (1 - share) * candidate.behind.score - rarity - _WORTH_LEAVING
        return float(gain + errors * error * share**0.5)

    def _try(self, rivals: list[Candidate], deadline: Deadline) -> None:
        rows = range(self.samples, min(self.samples + ROUND, len(self._layouts)))
        pairs = []
        for row in rows:
            if deadline.passed:
                raise OutOfTime
            hands = self._layouts[row].tolist()
            usual, *others = (ending(self._turn, each.call, hands, self._dealer) for each in (self.own, *rivals))
            pairs += [(rival, row, other, usual) for rival, other in zip(rivals, others, strict=True)]
        wanted = ((row, each) for _, row, other, usual in pairs if other != usual for each in (other, usual))
        self._gains.solve(wanted, deadline)
        self.own.gains += [0] * len(rows)
        for rival, row, other, usual in pairs:
            rival.gains.append(self._gains.over(row, other, usual))
