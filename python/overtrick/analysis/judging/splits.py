"""Where a board's IMPs or matchpoints came from."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from overtrick.model import Board, Seat
from overtrick.scoring import score

from ..boards import BoardAnalysis
from .verdicts import UNSURE, Verdict
from .yardsticks import Yardstick

_A_TRICK = 25.0  # percent, where no traveller says: a tie is lost to each of the half of the field in that contract


class Split(NamedTuple):
    """IMPs, or percentage points above 50. The first four and `luck` add up to `total`.

    - `bidding`, `lead`, `declaring`, `defending`: What the player's own errors cost on average. Tricks given up in a
      recorded claim count in full.
    - `lie`: What his cards really cost, less those averages.
    - `unsure`: What cards cost that could not be judged, or were not recorded.
    - `partner`, `opponents`: What their cards cost.
    - `field`: What par would have earned against the other tables.
    - `director`: What an award or an adjusted score changed.
    - `auction`: The contract against par, both played double dummy, less `bidding`: the others' calls, and their luck.
    """

    bidding: float = 0.0
    lead: float = 0.0
    declaring: float = 0.0
    defending: float = 0.0
    lie: float = 0.0
    unsure: float = 0.0
    partner: float = 0.0
    opponents: float = 0.0
    field: float = 0.0
    director: float = 0.0
    auction: float = 0.0

    @property
    def luck(self) -> float:
        """All that was out of the player's hands."""
        return self.auction + self.lie + self.unsure + self.partner + self.opponents + self.field + self.director

    @property
    def total(self) -> float:
        return sum(self)


def split(
    analysis: BoardAnalysis,
    seats: Sequence[Seat],
    verdicts: Mapping[int, Verdict],
    charges: Mapping[int, float],
    for_calls: float,
    earned: Callable[[int], float],
) -> Split:
    """`verdicts` and `charges` are by a card's place in the play, and `for_calls` is the charge for the calls.

    `earned` values a North-South score for the player's side.
    """
    board = analysis.board
    assert analysis.par
    at_par = earned(analysis.par.score)
    if board.declarer is None or board.tricks is None or analysis.makeable is None:
        return Split(bidding=0 - for_calls, auction=earned(0) - at_par + for_calls, field=at_par)
    worth, ours = _worth(board, earned), seats[0].side == board.declarer.side
    role = "declaring" if ours else "defending"
    parts: defaultdict[str, float] = defaultdict(float)
    for place, step in enumerate(analysis.steps):
        swing, verdict, charge = worth[step.after] - worth[step.before], verdicts.get(place), charges.get(place, 0.0)
        if verdict is None:
            parts["partner" if step.declaring == ours else "opponents"] += swing
            continue
        parts[role if place else "lead"] -= charge
        parts["unsure" if verdict.verdict == UNSURE else "lie"] += swing + charge
    # Tricks that changed hands after the last recorded card, are somebody's only if a claim was recorded.
    rest = worth[board.tricks] - worth[analysis.steps[-1].after if analysis.steps else analysis.makeable]
    dummy = ours and board.declarer not in seats
    parts["unsure" if not analysis.claim else "opponents" if rest > 0 else "partner" if dummy else role] += rest
    return Split(bidding=0 - for_calls, auction=worth[analysis.makeable] - at_par + for_calls, field=at_par, **parts)


def settled(parts: Split | None, total: float, cause: str) -> Split:
    """With whatever is needed to reach the `total` that the board really earned put down to one cause."""
    parts = parts or Split()
    return parts._replace(**{cause: getattr(parts, cause) + round(total - parts.total, 9)})


def card_charge(verdict: Verdict, analysis: BoardAnalysis, place: int, yardstick: Yardstick | None) -> float:
    """At matchpoints the expected cost is in tricks, each worth what one more or fewer would have been here."""
    if verdict.unit == "IMPs":
        return verdict.expected_cost
    if not (yardstick and yardstick.graded):
        return min(verdict.expected_cost, 2) * _A_TRICK
    worth, tricks = _worth(analysis.board, yardstick.earned), analysis.steps[place].before
    fewer, more = max(tricks - 1, 0), min(tricks + 1, 13)
    return verdict.expected_cost * abs(worth[more] - worth[fewer]) / (more - fewer)


def _worth(board: Board, earned: Callable[[int], float]) -> list[float]:
    """By declarer's tricks."""
    assert board.contract and board.declarer and board.vulnerable
    sign, vulnerable = 1 if board.declarer.side == "NS" else -1, board.vulnerable.includes(board.declarer)
    return [earned(sign * score(board.contract, tricks, vulnerable)) for tricks in range(14)]
