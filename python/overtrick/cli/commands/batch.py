"""`overtrick batch`."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

from cyclopts import Parameter
from rich.console import Console

from overtrick.batch import BatchStatus, solve_batch

from ..constraint_options import ANY_HANDS, Hands, ScriptFile, read_script, with_script
from ..options import COUNT, FORMAT, OUTPUT, Encoding, Json, Memory, Strict, in_bytes
from ..output import complain, console, print_json, printable

# Where standard error is a log: the seconds until the first line of progress, and the most between two.
FIRST_LINE_SECONDS, MOST_LINE_SECONDS = 5.0, 60.0


def batch(
    file: str | None = None,
    /,
    *,
    output: Annotated[str, OUTPUT],
    count: Annotated[int | None, Parameter(name=COUNT)] = None,
    seed: int | None = None,
    hands: Hands = ANY_HANDS,
    script: ScriptFile = None,
    to: Annotated[str, FORMAT] = "parquet",
    scheduler: str | None = None,
    threads: int | None = None,
    memory: Memory = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Solve millions of deals into a folder, on threads or a cluster. The same command again resumes.

    A record with no sound deal is reported and skipped. Dask's own monitoring takes a few percent of a core in each
    process; to save most of it, start the scheduler and workers with `DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED=False`
    and `DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL=1s`.

    JSON, at the end: `output`, `deals`, and this run's `solved`, `skipped` and `seconds`.

    Parameters
    ----------
    file
        Deals in any format. Without it, give --count and --seed.
    output
        The job's folder: a new or empty one, or the one to resume.
    count
        How many deals to deal.
    seed
        Which deals: those that `overtrick deal` gives for this seed.
    to
        The parts' format: parquet or csv.
    scheduler
        The address of a Dask scheduler, whose workers do the solving.
    threads
        How many threads to solve on; by default, every usable core. With --scheduler, for each task; by default, one.
    """
    with _without_logs(), _bar() if sys.stderr.isatty() else _lines() as show:
        status = solve_batch(
            file,
            output=output,
            count=count,
            seed=seed,
            **vars(with_script(hands, None if script is None else read_script(script))),
            format=to,
            threads=threads,
            memory=in_bytes(memory),
            scheduler=scheduler,
            strict=strict,
            encoding=encoding,
            progress=show,
        )
    if json:
        counts = {"deals": status.done, "solved": status.solved, "skipped": status.skipped}
        print_json({"output": output, **counts, "seconds": round(status.seconds, 3)})
    else:
        console.print(_summary(status, printable(output)), soft_wrap=True)


def _summary(status: BatchStatus, folder: str) -> str:
    parts = [f"{folder} holds all {status.done:,} deals" if status.done > 1 else f"{folder} holds the one deal"]
    if status.solved:
        parts.append(f"solved {status.solved:,} in {_duration(status.seconds)}, {status.rate:,.1f} a second")
    if status.skipped:
        parts.append(f"skipped {status.skipped:,} bad record{'s' * (status.skipped != 1)}")
    return "; ".join(parts)


def progress_text(status: BatchStatus) -> str:
    left = status.seconds_left
    pace = "" if left is None else f", {status.rate:,.1f} a second, {_duration(left)} left"
    return f"{status.done:,} of {status.total:,} deals{pace}"


def _duration(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    return f"{days} d {hours} h" if days else f"{hours}:{minutes:02}:{seconds:02}"


@contextmanager
def _without_logs() -> Iterator[None]:
    """Dask logs pages of tracebacks about a lost scheduler, of which the error's one line tells enough."""
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


@contextmanager
def _bar() -> Iterator[Callable[[BatchStatus], None]]:
    from rich.progress import BarColumn, Progress

    with Progress(BarColumn(), "{task.description}", console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda status: bar.update(
            task, description=progress_text(status), completed=status.done, total=status.total
        )


@contextmanager
def _lines() -> Iterator[Callable[[BatchStatus], None]]:
    pause = FIRST_LINE_SECONDS
    due = time.monotonic() + pause

    def show(status: BatchStatus) -> None:
        nonlocal pause, due
        if time.monotonic() >= due:
            complain(progress_text(status))
            pause = min(2 * pause, MOST_LINE_SECONDS)
            due = time.monotonic() + pause

    yield show
