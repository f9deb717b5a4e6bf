"""Writing a file so that it is either whole or untouched."""

from __future__ import annotations

import filecmp
import os
import shutil
import sys
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path

from overtrick.model import BridgeError
from overtrick.model.errors import quoted

Kept = Callable[[str], None]


def check_writable(path: str | os.PathLike[str]) -> None:
    """Refuse before long work what `write_whole` would refuse after it."""
    target = Path(checked_path(path))
    if target.is_dir() or not target.parent.is_dir():
        cause = "it is a folder" if target.is_dir() else f"there is no folder {target.parent}"
        raise BridgeError(f"{path}: cannot be written: {cause}")


def checked_path(path: object) -> str:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or "\0" in name:
        raise BridgeError(f"{quoted(path)} is not a path")
    return name


def write_whole(path: str | os.PathLike[str], chunks: Iterable[bytes], kept: Kept | None = None) -> None:
    """Write beside `path` and then take its place. `-` is standard output.

    With `kept`, a file that would be changed is first copied to a free name, which `kept` is given.
    """
    if path == "-":
        sys.stdout.flush()
        sys.stdout.buffer.writelines(chunks)
        sys.stdout.buffer.flush()
        return
    try:
        check_writable(path)
        target = Path(path)
        if target.exists() and not target.is_file():  # a device or a pipe cannot be replaced
            with target.open("wb") as stream:
                stream.writelines(chunks)
        else:
            _replace(Path(os.path.realpath(target)), chunks, kept)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BridgeError(f"{path}: cannot be written: {error.strerror or error}") from error


def _replace(target: Path, chunks: Iterable[bytes], kept: Kept | None) -> None:
    temporary = target.with_name(f".{target.name[:40]}.{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, temporary)
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        if kept and target.exists() and target.stat().st_size and not filecmp.cmp(target, temporary, shallow=False):
            kept(_copy_beside(target).name)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def _copy_beside(target: Path) -> Path:
    """Under a suffix that a pattern such as `*.pbn` does not match, and never over an earlier copy."""
    names = (target.with_name(f"{target.name}.bak{number if number > 1 else ''}") for number in count(1))
    copy = next(name for name in names if not os.path.lexists(name))
    try:
        return Path(shutil.copy2(target, copy))
    except BaseException:
        copy.unlink(missing_ok=True)
        raise
