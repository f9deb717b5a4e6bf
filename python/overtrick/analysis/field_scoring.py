"""The ways to compare one score with the others on its board."""

from __future__ import annotations

import math
import re
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from overtrick.formats.pbn.tables import columns_of, table_in
from overtrick.model import Board, MalformedError
from overtrick.model.errors import quoted
from overtrick.scoring import imps

MATCHPOINTS, CROSS_IMPS = "matchpoints", "cross-imps"
SCORINGS = (MATCHPOINTS, CROSS_IMPS, "butler", "butler-2", "butler-median")

_OTHER_NAMES = {"mp": MATCHPOINTS, "mps": MATCHPOINTS, "imp": CROSS_IMPS, "imps": CROSS_IMPS}


def checked_scoring(name: object) -> str:
    text = str(name).strip().lower().replace("_", "-").replace(" ", "-")
    if (scoring := _OTHER_NAMES.get(text, text)) not in SCORINGS:
        raise MalformedError(f"{quoted(name)} is not a way to score a field; expected {', '.join(SCORINGS)}")
    return scoring


def stated_scoring(board: Board) -> str | None:
    """From the Scoring tag, or else from the columns of the traveller."""
    columns = " ".join(columns_of(table_in(board.tags, "ScoreTable").partition("\n")[0]))
    for text in (board.tags.get("Scoring", "").lower(), columns):
        if "butler" in text:
            return "butler-median" if "median" in text else "butler-2" if "butler-2" in text else "butler"
        if re.search(r"\b(imp|cross|cavendish)", text):
            return CROSS_IMPS
        if re.search(r"\b(mp|matchpoint|bam|percentage)", text):
            return MATCHPOINTS
    return None


def datum(scores: Sequence[int], scoring: str) -> int | None:
    """What a Butler compares with: an average to the nearest 10, with halves away from zero."""
    if not (scores and scoring.startswith("butler")):
        return None
    counted = sorted(scores)[1:-1] if scoring == "butler-2" and len(scores) > 2 else scores
    average = statistics.median(counted) if scoring == "butler-median" else statistics.fmean(counted)
    return int(math.copysign((abs(average) + 5) // 10 * 10, average))


def valuer(scores: Sequence[int], scoring: str) -> Callable[[int], float]:
    """What each of one direction's `scores` earns: IMPs, or its share from 0 to 1 of the others that it beats."""
    counts, middle, others = Counter(scores), datum(scores, scoring), len(scores) - 1

    @cache
    def value(score: int) -> float:
        if middle is not None:
            return imps(score - middle)
        if scoring == CROSS_IMPS:
            return sum(count * imps(score - other) for other, count in counts.items()) / max(others, 1)
        beaten = sum(count for other, count in counts.items() if other < score)
        return (beaten + (counts[score] - 1) / 2) / others if others else 0.5

    return value


def factored(share: float, scores: int, tables: int) -> float:
    """Neuberg's formula: the share that a result among only `scores` would expect among all the `tables`."""
    return ((2 * share * (scores - 1) + 1) * tables / scores - 1) / (2 * (tables - 1)) if tables > 1 else share
