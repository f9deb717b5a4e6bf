"""How a robot plays: its checked settings."""

from __future__ import annotations

import math
import os
from dataclasses import dataclass

from overtrick.bidding import System
from overtrick.model import MalformedError, View
from overtrick.model.errors import quoted
from overtrick.model.threads import thread_count
from overtrick.model.values import checked_seed, whole_number

LEVELS = ("quick", "normal", "strong", "cheating")
SCORINGS = ("imps", "matchpoints", "rubber")
MOST_SAMPLES = 100_000


@dataclass(frozen=True)
class Style:
    system: System
    opponents: System
    level: str
    scoring: str
    seed: int
    threads: int | None
    samples: int | None  # None for the level's own number
    seconds: float | None
    reads_calls: bool = True  # False if the auction was made up, to stand for a contract

    def seed_for(self, view: View) -> int:
        """A seed of the view's own, so that a choice never depends on what the robot was asked before."""
        import hashlib  # slow to import

        seen = (self.seed, view.seat, view.hand, view.auction.dealer, view.auction, *view.played)
        return int.from_bytes(hashlib.sha256("|".join(map(str, seen)).encode()).digest()[:8], "little")


def checked_style(
    system: System | str = "sayc",
    seed: int | None = None,
    threads: int | None = None,
    *,
    level: str = "normal",
    opponents: System | str | None = None,
    scoring: str = "imps",
    samples: int | None = None,
    seconds: float | None = None,
    reads_calls: bool = True,
) -> Style:
    ours = system if isinstance(system, System) else System(system)
    return Style(
        system=ours,
        opponents=ours if opponents is None else opponents if isinstance(opponents, System) else System(opponents),
        level=_one_of(level, LEVELS, "a level"),
        scoring=_one_of(scoring, SCORINGS, "a form of scoring"),
        seed=int.from_bytes(os.urandom(8), "little") if seed is None else checked_seed(seed),
        threads=None if threads is None else thread_count(threads),
        samples=None if samples is None else whole_number(samples, "samples", 1, MOST_SAMPLES),
        seconds=None if seconds is None else _duration(seconds),
        reads_calls=bool(reads_calls),
    )


def _one_of(name: object, names: tuple[str, ...], what: str) -> str:
    if not isinstance(name, str) or name.strip().lower() not in names:
        raise MalformedError(f"{quoted(name)} is not {what}; expected {', '.join(names)}")
    return name.strip().lower()


def _duration(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, (int, float)) or not 0 < seconds < math.inf:
        raise MalformedError(f"seconds must be a number above zero, not {quoted(seconds)}")
    return float(seconds)
