"""The public function. The machinery behind it loads on first use."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from overtrick.dealing.generating import Description, Wanted, Where
from overtrick.model.errors import BridgeError
from overtrick.model.values import checked_progress, truth

from .status import BatchStatus

if TYPE_CHECKING:
    from concurrent.futures import Executor


def solve_batch(
    file: str | os.PathLike[str] | None = None,
    *,
    output: str | os.PathLike[str],
    count: int | None = None,
    seed: int | None = None,
    north: Wanted = None,
    east: Wanted = None,
    south: Wanted = None,
    west: Wanted = None,
    north_south: Wanted = None,
    east_west: Wanted = None,
    where: Where = None,
    format: str = "parquet",
    threads: int | None = None,
    memory: int | None = None,
    scheduler: str | None = None,
    executor: Executor | None = None,
    strict: bool = False,
    encoding: str | None = None,
    progress: Callable[[BatchStatus], object] | None = None,
) -> BatchStatus:
    """Write the tables of a file's deals, or of those that `generate` would deal, into the folder `output`.

    Without a `file`, `count`, `seed` and the hands are as for `generate`; `strict` and `encoding` are as for `read`.

    The same call again does only what is missing. The work goes to this machine's `threads`, to the Dask `scheduler` at
    that address, or to an `executor`. `progress` is called on this thread, many times a second.

    The parts are `parquet` or `csv`. The one being filled is replaced whole every two seconds, so a kill or a full disk
    loses only the last moments' work. A folder of another job, with other things in it, or in use by another run is
    refused. A file may be moved between runs but not changed, and cannot be a pipe.
    """
    from pathlib import Path

    from overtrick.formats.atomic import checked_path

    from .folder import claimed
    from .layouts import layout_named
    from .parts import Parts
    from .running import Run
    from .sources import Dealt, Listed
    from .workers import hire

    wanted = Description(north, east, south, west, north_south, east_west, where)
    if file is not None and (wanted or count is not None or seed is not None):
        raise BridgeError("give a file, or a count, a seed and constraints, but not both")
    if file is None and count is None:
        raise BridgeError("give a file of deals, or a count and a seed")
    if file is None and seed is None:
        raise BridgeError("a count needs a seed, so that the job can be resumed with the same deals")
    if not isinstance(output, (str, os.PathLike)) or output in ("", "-"):
        raise BridgeError("the output must be the name of a folder")
    layout, path, strict = layout_named(format), Path(checked_path(output)), truth(strict, "strict")
    checked_progress(progress)
    with (
        Dealt(count, seed, wanted.constraint()) if file is None else Listed(file, strict, encoding) as source,
        hire(threads, memory, scheduler, executor) as workers,
        claimed(path, layout.suffix, source.job) as folder,
    ):
        return Run(source, Parts(folder, layout, source.job), progress).finish(workers)
