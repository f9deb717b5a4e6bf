"""What judging finds of a board and of a session."""

from __future__ import annotations

from typing import NamedTuple

from overtrick.bidding import System
from overtrick.model import Board, Seat
from overtrick.model.diagrams import html_table

from ..boards import BoardAnalysis
from .calls import CallVerdict
from .splits import Split
from .systems import Fit
from .verdicts import Verdict

LEADING = 3  # errors


class Charge(NamedTuple):
    """An error, and what it cost on average.

    - `board`: The record.
    - `verdict`: That of the call or card.
    - `amount`: In the session's unit: IMPs, or percentage points on that board.
    """

    board: Board
    verdict: CallVerdict | Verdict
    amount: float

    @property
    def place(self) -> int:
        """How many calls and cards came before it."""
        if isinstance(self.verdict, CallVerdict):
            return self.verdict.index
        return len(self.board.auction or ()) + self.board.play.index(self.verdict.card)


class JudgedBoard(NamedTuple):
    """One of the player's boards.

    - `analysis`: The board and its double-dummy analysis.
    - `seats`: The player's; both of a side's where only the pair is known.
    - `verdicts`: On his cards that cost a trick, and those that were wrong but got away with it.
    - `against`: What the board is scored against: "the field", "the other table" or "par".
    - `split`: Where its points came from; None if the board has no result.
    - `calls`: A verdict on each of his calls that is not plainly sound.
    - `charges`: His errors, the costliest first.
    - `gaps`: A sentence on each part that the record lacks, and that is therefore not judged.
    - `system`, `opponents`: The systems by which the auction was read.
    """

    analysis: BoardAnalysis
    seats: tuple[Seat, ...]
    verdicts: tuple[Verdict, ...]
    against: str
    split: Split | None
    calls: tuple[CallVerdict, ...] = ()
    charges: tuple[Charge, ...] = ()
    gaps: tuple[str, ...] = ()
    system: System | None = None
    opponents: System | None = None


class Judgement(NamedTuple):
    """A player's session.

    - `player`: As he was named.
    - `unit`: That of the splits and charges: "IMPs", or "%" at matchpoints.
    - `boards`: Those of which something could be said.
    - `fit`: The `system` by which his auctions were read, and how many of the pair's `bids` were `fitting`.
    - `left_out`: A sentence on each of his other boards.
    """

    player: str
    unit: str
    boards: tuple[JudgedBoard, ...]
    fit: Fit | None = None
    left_out: tuple[str, ...] = ()

    @property
    def system(self) -> System | None:
        """The one that he named, or that fits his auctions best."""
        return self.fit and self.fit.system

    @property
    def summary(self) -> Split:
        """The boards' IMPs added up, or their percentages averaged."""
        splits = [board.split for board in self.boards if board.split is not None]
        count = len(splits) if self.unit == "%" else 1
        return Split(*(sum(column) / count for column in zip(*splits, strict=True)))

    @property
    def costliest(self) -> tuple[Charge, ...]:
        """The three errors that cost him most."""
        charges = (charge for board in self.boards for charge in board.charges)
        return tuple(sorted(charges, key=lambda charge: -charge.amount)[:LEADING])

    def _repr_html_(self) -> str:
        from .reports import heading

        rows = (
            (board.number, heading(verdict, board), verdict.text)
            for judged in self.boards
            for board in [judged.analysis.board]
            for verdict in list[CallVerdict | Verdict]([*judged.calls, *judged.verdicts])
        )
        return html_table(f"Verdicts on {self.player}", ("Board", "Choice", "Verdict"), rows, str(self.fit or ""))
