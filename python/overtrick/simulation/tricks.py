"""Declarer's tricks on many deals, solving only the strains and seats that are asked for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from overtrick.dealing import Deals
from overtrick.model import Contract, Seat, Strain, Vulnerability
from overtrick.scoring import score
from overtrick.solver.pools import borrowed


class Destination(NamedTuple):
    """Where an auction ends. A deal that is passed out has no declarer."""

    contract: Contract
    declarer: Seat | None

    def points(self, tricks: int, vulnerable: Vulnerability, side: str) -> int:
        if self.declarer is None:
            return 0
        points = score(self.contract, tricks, vulnerable.includes(self.declarer))
        return points if self.declarer.side == side else -points

    def __str__(self) -> str:
        return f"{self.contract.symbol} by {self.declarer}" if self.declarer else "passed out"


Question = tuple[int, Strain, Seat]  # a deal's place, the strain and the declarer


class Solving(NamedTuple):
    threads: int | None = None
    memory: int | None = None
    progress: Callable[[int], object] | None = None  # told how many questions are answered

    def tricks(self, deals: Deals, questions: Sequence[Question]) -> dict[Question, int]:
        import numpy as np

        distinct = sorted(set(questions))
        rows = np.array([(row, strain.number, seat.left.number) for row, strain, seat in distinct], int).reshape(-1, 3)
        strains, leaders = (rows[:, column].astype(np.int8) for column in (1, 2))
        no_cards = np.full((len(rows), 3), -1, np.int8)
        with borrowed(self.threads, self.memory) as pool:
            defence = pool.tricks(deals.array[rows[:, 0]], strains, leaders, no_cards, self.progress)
        return dict(zip(distinct, (13 - defence).tolist(), strict=True))

    def tricks_in(self, deals: Deals, destinations: Sequence[Sequence[Destination]]) -> list[list[int]]:
        """Each list of destinations has one for each deal. A deal that is passed out counts no tricks."""
        questions = [
            [
                (row, contract.strain, declarer) if contract.strain and declarer else None
                for row, (contract, declarer) in enumerate(reached)
            ]
            for reached in destinations
        ]
        answers = self.tricks(deals, [question for asked in questions for question in asked if question])
        return [[answers[question] if question else 0 for question in asked] for asked in questions]
