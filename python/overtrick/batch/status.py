"""How far a job has come."""

from __future__ import annotations

from typing import NamedTuple


class BatchStatus(NamedTuple):
    """How far a batch has got.

    - `total`: The deals in the job. It is an estimate until a long file has been read to its end.
    - `done`: The deals solved by all runs.
    - `solved`, `seconds`: The deals solved by this run, and its time.
    - `skipped`: The file's records without a sound deal, so far. They take no index.
    """

    total: int
    done: int
    solved: int
    skipped: int
    seconds: float

    @property
    def rate(self) -> float:
        """Deals a second, in this run."""
        return self.solved / self.seconds if self.seconds else 0.0

    @property
    def seconds_left(self) -> float | None:
        """At that rate; None until there is one."""
        return (self.total - self.done) / self.rate if self.rate else None
