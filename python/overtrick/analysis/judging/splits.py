"""Where a board's IMPs or matchpoints came from."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from overtrick.model import Seat
from overtrick.scoring import score

from ..boards import BoardAnalysis
from .verdicts import UNSURE, Verdict


class Split(NamedTuple):
    """IMPs, or percentage points above 50. The first four and `luck` add up to `total`."""

    bidding: float = 0.0  # the contract against par, both played double dummy
    lead: float = 0.0  # this and the next two: what the player's errors cost on average
    declaring: float = 0.0
    defending: float = 0.0
    lie: float = 0.0  # what the player's cards really cost, less those averages
    unsure: float = 0.0  # what cards cost that could not be judged, or were not recorded
    partner: float = 0.0
    opponents: float = 0.0
    field: float = 0.0  # what par would have earned against the other tables
    director: float = 0.0  # what an award or an adjusted score changed

    @property
    def luck(self) -> float:
        """All that was out of the player's hands."""
        return self.lie + self.unsure + self.partner + self.opponents + self.field + self.director

    @property
    def total(self) -> float:
        return sum(self)


def split(
    analysis: BoardAnalysis, seats: Sequence[Seat], verdicts: Mapping[int, Verdict], earned: Callable[[int], float]
) -> Split:
    """`verdicts` are by a card's place in the play, and `earned` values a North-South score for the player's side."""
    board = analysis.board
    assert analysis.par and board.contract and board.vulnerable
    at_par = earned(analysis.par.score)
    if board.declarer is None or board.tricks is None or analysis.makeable is None:
        return Split(bidding=earned(0) - at_par, field=at_par)
    declarer, vulnerable = board.declarer, board.vulnerable.includes(board.declarer)
    sign, ours = 1 if declarer.side == "NS" else -1, seats[0].side == declarer.side
    worth = [earned(sign * score(board.contract, tricks, vulnerable)) for tricks in range(14)]  # by declarer's total
    role = "declaring" if ours else "defending"
    parts: defaultdict[str, float] = defaultdict(float)
    for place, step in enumerate(analysis.steps):
        swing, verdict = worth[step.after] - worth[step.before], verdicts.get(place)
        if verdict is None:
            parts["partner" if step.declaring == ours else "opponents"] += swing
            continue
        charge = _charge(verdict, worth, step.before) if verdict.wrong else 0.0
        parts[role if place else "lead"] -= charge
        parts["unsure" if verdict.verdict == UNSURE else "lie"] += swing + charge
    # Tricks that changed hands after the last recorded card, are somebody's only if a claim was recorded.
    rest = worth[board.tricks] - worth[analysis.steps[-1].after if analysis.steps else analysis.makeable]
    dummy = ours and declarer not in seats
    parts["unsure" if not analysis.claim else "opponents" if rest > 0 else "partner" if dummy else role] += rest
    return Split(bidding=worth[analysis.makeable] - at_par, field=at_par, **parts)


def settled(parts: Split | None, total: float, cause: str) -> Split:
    """With whatever is needed to reach the `total` that the board really earned put down to one cause."""
    parts = parts or Split()
    return parts._replace(**{cause: getattr(parts, cause) + round(total - parts.total, 9)})


def _charge(verdict: Verdict, worth: Sequence[float], tricks: int) -> float:
    """At matchpoints the expected cost is in tricks, each worth what one more or fewer would have been here."""
    if verdict.unit == "IMPs":
        return verdict.expected_cost
    fewer, more = max(tricks - 1, 0), min(tricks + 1, 13)
    return verdict.expected_cost * abs(worth[more] - worth[fewer]) / (more - fewer)
