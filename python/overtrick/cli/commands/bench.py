"""`overtrick bench`."""

from contextlib import closing, nullcontext
from typing import Annotated

from cyclopts import Parameter

from overtrick.bench import dds
from overtrick.bench.race import Disagreement, Race, speed_up
from overtrick.bench.rival import Rival
from overtrick.bench.workloads import USUAL, WORKLOADS, batch_and_singles, tasks
from overtrick.model.errors import BridgeError, quoted
from overtrick.model.values import whole_number
from overtrick.solver import cpu_path

from ..options import COUNT, Json
from ..output import complain, console, print_json, tracked

THREADS = "threads"

_COLUMNS = {
    "items": ("items", 6, ",d"),
    "ms": ("ms", 10, ",.3f"),
    "nodes": ("nodes", 13, ",d"),
    "megabytes": ("MB", 7, ".1f"),
    "dds_ms": ("DDS ms", 12, ",.3f"),
    "dds_megabytes": ("DDS MB", 8, ".1f"),
    "ratio": ("ratio", 8, ".2f"),
}


def bench(
    *workloads: str,
    count: Annotated[int, Parameter(name=COUNT)] = 50,
    seed: int = 1,
    without_dds: bool = False,
    json: Json = False,
) -> int:
    """Time the solver on one thread, in alternating chunks with DDS where it is installed.

    Any difference in the answers stops the run with status 1. Overtrick's time includes its Python layer, and its
    memory is what its solver held; DDS's time is that of its C functions, and its memory is how far its process grew.
    At the default count, the workloads are these:

    - `tables`: 50 random deals' tables.
    - `contracts`: 200 single contracts.
    - `leads`: Every opening lead, in 50 contracts.
    - `mid-play`: Every card for second hand at trick 3, in 250 positions.
    - `robot-1`, `-4`, `-7`, `-10`: The same at that trick, in sets of 200 deals with two hands in common.
    - `hard`: The five tables that cost Overtrick most nodes, of 40 random deals with a void in each hand.
    - `threads`: The tables on two threads and on one, by the clock: as one batch, and a table at a time.
    - `freak`: One symmetric deal.

    JSON: `workload`, `cpu_path`, `items`, `ms`, `nodes`, `megabytes`, `dds_ms`, `dds_megabytes` and `ratio`; for
    `threads`, `batch_speed_up` and `single_speed_up`.

    Parameters
    ----------
    workloads
        Any of tables, contracts, leads, mid-play, robot-1, robot-4, robot-7, robot-10, hard, threads and freak.
        By default all but freak, on which DDS spends minutes.
    count
        The number of tables; the other workloads grow with it.
    seed
        Chooses the deals.
    without_dds
        Time Overtrick alone.
    """
    whole_number(count, "--count", 1, 10_000)
    for name in workloads:
        if name not in (*WORKLOADS, THREADS):
            raise BridgeError(f"{quoted(name)} is not a workload; expected {', '.join((*WORKLOADS, THREADS))}")
    with_dds = not without_dds and dds.installed()
    if not json:
        _print_heading(missing_dds=not (with_dds or without_dds))
    for name in workloads or (*USUAL, THREADS):
        try:
            figures = _two_threads(count, seed) if name == THREADS else _race(name, count, seed, with_dds)
        except Disagreement as error:
            complain(str(error))
            return 1
        if json:
            print_json({"workload": name, "cpu_path": cpu_path(), **figures})
        else:
            console.print(_row(name, figures), soft_wrap=True)
    return 0


def _race(name: str, count: int, seed: int, with_dds: bool) -> dict[str, float | None]:
    work = tasks(name, count, seed)
    with closing(Rival()) if with_dds else nullcontext() as rival:
        race = Race(rival)
        for task in tracked(work, name, len(work)):
            race.run_dds(task)
            race.run_overtrick(task)
    return race.figures()


def _two_threads(count: int, seed: int) -> dict[str, float | None]:
    work = batch_and_singles(count, seed).items()
    return {f"{name}_speed_up": speed_up(tracked(calls, THREADS, len(calls)), 2) for name, calls in work}


def _print_heading(missing_dds: bool) -> None:
    console.print(f"CPU time and nodes for one item, on the {cpu_path()} path.")
    if missing_dds:
        console.print("DDS is not installed; on Debian it is libdds0.")
    headings = "".join(f"{heading:>{width}}" for heading, width, _ in _COLUMNS.values())
    console.print(f"{'workload':10}{headings}", style="bold", soft_wrap=True)


def _row(name: str, figures: dict[str, float | None]) -> str:
    if name == THREADS:
        batch, single = figures["batch_speed_up"], figures["single_speed_up"]
        return f"Two threads are {batch:.2f} times as fast as one on a batch, and {single:.2f} on a single table."
    cells = (
        f"{'-' if figures[key] is None else format(figures[key], form):>{width}}"
        for key, (_, width, form) in _COLUMNS.items()
    )
    return f"{name:10}{''.join(cells)}"
