"""The data folder, and what it holds besides the SQLite file: locks, and the log of deals."""

from __future__ import annotations

import os
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from overtrick.model import BridgeError

from ..presenting.exports import log_entry
from ..rules.game import Game

PATIENCE = 5  # seconds for which another program may keep this one waiting


def default_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("OVERTRICK_DATA") or user_data_path("overtrick", appauthor=False))


def make_private(folder: Path) -> None:
    """A folder that is meant for all, as /tmp is, stays so. The game's file is private in itself."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    mode = stat.S_IMODE(folder.stat().st_mode)
    if mode & 0o077 and not mode & stat.S_ISVTX:
        with suppress(OSError):  # it is another's, or its disk knows no owners
            folder.chmod(mode & ~0o077)
    (folder / "locks").mkdir(0o700, exist_ok=True)


def lock(folder: Path, name: str, patience: float = PATIENCE) -> BaseFileLock:
    """The operating system drops it when its process dies."""
    return FileLock(folder / "locks" / f"{name}.lock", patience, thread_local=False)


def free_table(folder: Path) -> tuple[int, BaseFileLock | None]:
    """The first table that no other program has, and the lock that holds it, if the folder can be written."""
    with suppress(OSError):
        make_private(folder)
        for number in count(1):
            with suppress(Timeout):
                (held := lock(folder, f"table-{number}", patience=0)).acquire()
                return number, held
    return 1, None


def add_to_log(folder: Path, game: Game) -> None:
    """All of the current deal or none of it, without reading or copying what is there."""
    path = folder / "deals.pbn"
    try:
        if path.exists() and not path.is_file():
            raise BridgeError(f"{path} is not a file")
        with lock(folder, "log"), path.open("ab", buffering=0) as stream:
            size = stream.tell()
            left = memoryview(log_entry(game, first=not size).encode())
            try:
                while left:
                    left = left[stream.write(left) :]
                os.fsync(stream.fileno())
            except OSError:
                stream.truncate(size)
                raise
    except OSError as error:
        raise BridgeError(f"{path}: {error.strerror or error}") from error
