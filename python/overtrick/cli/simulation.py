"""How often contracts make over a sample of deals, for `overtrick deal --solve`."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from overtrick.dealing import Deals
from overtrick.dealing.places import seats_named
from overtrick.model import Contract, Seat, Strain, Vulnerability
from overtrick.model.errors import MalformedError, quoted
from overtrick.scoring import imps, score
from overtrick.solver.arrays import sample_arrays
from overtrick.solver.pools import borrowed

from .display import diagrams
from .output import console, print_json, progress_bar

GAMES = ("3NT", "4S", "4H", "5D", "5C")
_Z = 1.96  # standard errors in a 95% interval


class Aim(NamedTuple):
    contract: Contract
    declarer: Seat

    def __str__(self) -> str:
        return f"{self.contract.symbol} by {self.declarer}"


class Mean(NamedTuple):
    value: float
    error: float

    @classmethod
    def of(cls, values: Sequence[int]) -> Mean:
        freedom = len(values) - 1
        spread = {1: 12.71, 2: 4.3}.get(freedom, _Z + 2.37 / (freedom - 1.1))  # Student's t, to within 1%
        return cls(fmean(values), spread * stdev(values) / math.sqrt(len(values)))

    def text(self, form: str) -> str:
        return f"{self.value:{form}} ±{self.error:{form.lstrip('+')}}"


class Tally(NamedTuple):
    """Scores and IMPs are for declarer's side; the IMPs are its gain over playing the first aim on the same deals."""

    aim: Aim
    vulnerable: bool
    deals: int
    made: int
    tricks: Mean
    score: Mean
    imps: Mean

    def chance_interval(self) -> tuple[float, float]:
        """Wilson's interval, which has width even when a contract always makes or never does."""
        total = self.deals + _Z**2
        centre = (self.made + _Z**2 / 2) / total
        margin = _Z * math.sqrt(self.made * (self.deals - self.made) / self.deals + _Z**2 / 4) / total
        return 0.0 if not self.made else centre - margin, 1.0 if self.made == self.deals else centre + margin


def read_aims(words: Sequence[str], side: str) -> list[Aim]:
    """From such as `3NT:S`, `4SX:EW` or `4H by N`. A contract with no declarer is tried from both seats of `side`."""
    text = re.sub(r"(?i)\s+by\s+", ":", " ".join(words))
    aims: list[Aim] = []
    for word in text.replace(",", " ").split() or GAMES:
        name, *declarers = re.split("[:/-]", word, maxsplit=1)
        contract = Contract(name)
        if contract.passed_out:
            raise MalformedError(f"{quoted(word)} has no tricks to count; expected a contract such as 3NT:S")
        aims += [Aim(contract, seat) for seat in seats_named(declarers[0] if declarers else side)]
    return list(dict.fromkeys(aims))


def simulate(
    deals: Deals, aims: Sequence[Aim], vulnerable: Vulnerability, threads: int | None, memory: int | None
) -> list[Tally]:
    cells = list(dict.fromkeys(map(_cell, aims)))
    solved = dict(zip(cells, _declarers_tricks(deals, cells, threads, memory), strict=True))
    tallies, baseline = [], None
    for aim in aims:
        tricks, at_risk = solved[_cell(aim)], vulnerable.includes(aim.declarer)
        table = [score(aim.contract, taken, at_risk) for taken in range(14)]
        scores = [table[taken] for taken in tricks]
        baseline = baseline or scores
        sign = 1 if aim.declarer.side == aims[0].declarer.side else -1
        swings = [imps(ours - sign * first) for ours, first in zip(scores, baseline, strict=True)]
        made = sum(taken >= aim.contract.tricks_needed for taken in tricks)
        tallies.append(Tally(aim, at_risk, len(deals), made, Mean.of(tricks), Mean.of(scores), Mean.of(swings)))
    return tallies


def _cell(aim: Aim) -> tuple[Strain, Seat]:
    assert aim.contract.strain
    return aim.contract.strain, aim.declarer


def _declarers_tricks(
    deals: Deals, cells: Sequence[tuple[Strain, Seat]], threads: int | None, memory: int | None
) -> list[list[int]]:
    """For each cell, on each deal. The rest of the table is never solved."""
    positions = [sample_arrays(deals.array, strain, declarer.left, ()) for strain, declarer in cells]
    hands, strains, leaders, tricks = map(np.concatenate, zip(*positions, strict=True))
    with progress_bar("Solving", len(hands)) as show, borrowed(threads, memory) as pool:
        defence = pool.tricks(hands, strains, leaders, tricks, show)
    return [[13 - taken for taken in row] for row in defence.reshape(len(cells), -1).tolist()]


def print_records(tallies: Sequence[Tally]) -> None:
    for tally in tallies:
        low, high = tally.chance_interval()
        means = {"tricks": tally.tricks, "score": tally.score, "imps": tally.imps}
        print_json(
            {
                **tally.aim._asdict(),
                "vulnerable": tally.vulnerable,
                "deals": tally.deals,
                "made": tally.made,
                "chance": {"mean": tally.made / tally.deals, "low": low, "high": high},
                **{name: {"mean": mean.value, "error": mean.error} for name, mean in means.items()},
            }
        )


def print_table(tallies: Sequence[Tally]) -> None:
    first = tallies[0]
    columns = 6 if len(tallies) > 1 else 5
    headings = ("Contract", "Makes", "Range", "Tricks", "Score", "IMPs")[:columns]
    rows = [_row(tally, compared=tally is not first)[:columns] for tally in tallies]
    console.print(diagrams.table(headings, rows, right=range(1, columns)))
    console.print(f"\n{first.deals} deals, double dummy; ranges and ± are 95% intervals.")
    console.print("Scores are for declarer's side" + (f", and IMPs its gain over {first.aim}." if rows[1:] else "."))


def _row(tally: Tally, compared: bool) -> list[str]:
    low, high = tally.chance_interval()
    return [
        f"{tally.aim}{', vul' * tally.vulnerable}",
        f"{tally.made / tally.deals:.1%}",
        f"{100 * low:.1f}–{high:.1%}",
        tally.tricks.text(".2f"),
        tally.score.text("+.0f"),
        tally.imps.text("+.2f") if compared else "",
    ]
