"""The gate that every output passes: a file is either whole or untouched, and an input is never lost."""

from __future__ import annotations

import codecs
import filecmp
import os
import re
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO

from overtrick.model import BridgeError
from overtrick.model.errors import quoted

from .ledger import ledger, version_of

PathLike = str | os.PathLike[str]

_DESCRIPTOR = re.compile(r"/dev/(stdout|stderr|fd/\d+)|/proc/\w+/fd/\d+")
_CROWDED = 2000  # files in a folder, which is then searched for leftovers only once
_searched_once: set[Path] = set()


def checked_path(path: object) -> str:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or "\0" in name:
        raise BridgeError(f"{quoted(path)} is not a path")
    return name


def is_standard_output(path: PathLike) -> bool:
    """`-`, or any name of the file that standard output goes to, such as /dev/stdout."""
    with suppress(OSError, ValueError):
        return path == "-" or (os.path.samestat(os.fstat(1), Path(path).stat()) and checked_path(path) != os.devnull)
    return False


def check_writable(path: PathLike) -> None:
    """Refuse before long work what `write_whole` would refuse after it."""
    name = checked_path(path)
    with _reworded(path):
        if cause := _why_not_standard_output() if is_standard_output(path) else _why_not(name):
            raise BridgeError(f"{'standard output' if path == '-' else path}: cannot be written: {cause}")
    if damage := ledger().inputs.get(version_of(name)):
        raise BridgeError(f"{path} is not replaced: {damage}, or write to another file")


def _why_not_standard_output() -> str:
    with suppress(OSError):
        status = os.fstat(1)
        read = (version[:2] for version in tuple(ledger().inputs) if version)
        if stat.S_ISREG(status.st_mode) and (status.st_dev, status.st_ino) in read:
            return "it is one of the inputs; name it with --output, which keeps a copy"
    return ""


def _why_not(name: str) -> str:
    target = Path(os.path.realpath(name))
    if target.is_dir() or name.endswith(os.sep):
        return "it is a folder"
    if _is_stream(Path(name)):
        return ""
    if not target.parent.is_dir():
        return f"there is no folder {target.parent if Path(name).is_symlink() else Path(name).parent}"
    if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):  # root may write any
        return "it is read-only"
    return "" if os.access(target.parent, os.W_OK) else "its folder is read-only"


def _is_stream(path: Path) -> bool:
    """A device, a pipe or a file that the shell opened, none of which can be replaced."""
    return bool(_DESCRIPTOR.fullmatch(os.path.normpath(path))) or (path.exists() and not path.is_file())


@contextmanager
def _reworded(path: PathLike) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BridgeError(f"{path}: cannot be written: {error.strerror or error}") from error


def write_whole(path: PathLike, chunks: Iterable[bytes]) -> None:
    """Write beside `path` and then take its place, after copying it if it was an input. `-` is standard output."""
    check_writable(path)
    if is_standard_output(path) and not hasattr(sys.stdout, "buffer"):  # a notebook's takes only text
        sys.stdout.writelines(codecs.iterdecode(chunks, "utf-8"))
        return
    if is_standard_output(path):
        sys.stdout.flush()
        sys.stdout.buffer.writelines(chunks)
        sys.stdout.buffer.flush()
        return
    with _reworded(path):
        if _is_stream(Path(path)):
            with Path(path).open("ab") as stream:
                stream.writelines(chunks)
        else:
            _replace(path, chunks)


def _replace(path: PathLike, chunks: Iterable[bytes]) -> None:
    target = Path(os.path.realpath(path))
    with _temporary_for(target) as (temporary, stream):
        if target.exists():
            shutil.copymode(target, temporary)
        stream.writelines(chunks)
        stream.flush()
        os.fsync(stream.fileno())
        check_writable(path)  # making the chunks may have read it
        files, old = ledger(), version_of(target)
        if old in files.inputs and old not in files.rewritten and target.stat().st_size:
            if filecmp.cmp(target, temporary, shallow=False):
                return
            files.tell(f"the old {path} is kept as {_copy_beside(target).name}")
        if old in files.inputs or old in files.rewritten:
            files.rewritten[version_of(stream)] = ""
        if sys.platform == "win32":  # which renames no open file
            stream.close()
        temporary.replace(target)


@contextmanager
def _temporary_for(target: Path) -> Iterator[tuple[Path, IO[bytes]]]:
    """A new file that is locked while it is in use, so that one which a killed run left can be told and removed."""
    prefix = f".{target.name[:40]}."
    _clear_leftovers(target.parent, re.compile(re.escape(prefix) + r"[0-9a-f]{12}\.tmp"))
    while True:
        temporary = target.with_name(f"{prefix}{os.urandom(6).hex()}.tmp")
        try:
            with temporary.open("xb") as stream:
                with suppress(OSError):  # a file system without locks clears no leftovers either
                    _lock(stream, wait=True)
                if temporary.exists():  # or another run took it for a leftover before it was locked
                    yield temporary, stream
                    return
        finally:
            temporary.unlink(missing_ok=True)


def _clear_leftovers(folder: Path, pattern: re.Pattern[str]) -> None:
    names: list[str] = []
    with suppress(OSError):
        names = [] if folder in _searched_once else os.listdir(folder)  # noqa: PTH208
    if len(names) > _CROWDED:
        _searched_once.add(folder)
    for leftover in (folder / name for name in filter(pattern.fullmatch, names)):
        with suppress(OSError):
            if sys.platform == "win32":  # which removes no open file
                leftover.unlink()
            else:
                with leftover.open("rb") as stream:
                    _lock(stream, wait=False)
                    leftover.unlink()


def _lock(stream: IO[bytes], wait: bool) -> None:
    if sys.platform not in ("win32", "emscripten"):
        import fcntl

        fcntl.flock(stream, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))


def _copy_beside(target: Path) -> Path:
    """Under a suffix that a pattern such as `*.pbn` does not match, and never over an earlier copy."""
    names = (target.with_name(f"{target.name}.bak{number if number > 1 else ''}") for number in count(1))
    copy = next(name for name in names if not os.path.lexists(name))
    try:
        return Path(shutil.copy2(target, copy))
    except BaseException:
        copy.unlink(missing_ok=True)
        raise
