"""JSON files that carry a version, are written whole, and are never overwritten unless they could be read."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from filelock import BaseFileLock, FileLock, Timeout

from overtrick.formats.atomic import write_whole
from overtrick.model import BridgeError, MalformedError

T = TypeVar("T")

VERSION = 1
_LARGEST = 64 << 20  # bytes; far more than any file that is written here
_LOCK_SECONDS = 5


class OutOfReachError(BridgeError):
    """The file must be left as it is: it is from a newer release, or cannot be opened or moved."""


class Stored(msgspec.Struct, kw_only=True):
    """What every file has."""

    version: Annotated[int, msgspec.Meta(ge=1)]


Form = TypeVar("Form", bound=Stored)


class Files:
    """The files of one folder. `tell` hears of each damaged file that is set aside."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.folder, self._tell = folder, tell

    def read(self, path: Path, form: type[Form], decode: Callable[[Form], T]) -> T | None:
        """None if the file is missing, or was damaged and is now out of the way."""
        try:
            if path.exists() and not path.is_file():
                raise OutOfReachError(f"{path} is not a file")
            with path.open("rb") as stream:
                data = stream.read(_LARGEST)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise OutOfReachError(f"{path} cannot be read: {error.strerror or error}") from error
        try:
            version = msgspec.json.decode(data, type=Stored).version
            if version <= VERSION:
                return decode(msgspec.json.decode(data, type=form))
        except (msgspec.DecodeError, ValueError, LookupError, RecursionError) as error:
            self._set_aside(path, error)
            return None
        raise OutOfReachError(f"{path} is from a newer Overtrick (format {version}), and is left as it is")

    def read_or_tell(self, path: Path, form: type[Form], decode: Callable[[Form], T]) -> T | None:
        """Also None if the file is out of reach."""
        try:
            return self.read(path, form, decode)
        except OutOfReachError as error:
            self._tell(f"{error}.")
            return None

    def _set_aside(self, path: Path, error: Exception) -> None:
        aside = path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d')}-{os.urandom(4).hex()}")
        cause = str(error) if isinstance(error, BridgeError) else "it is not in the expected form"
        try:
            path.rename(aside)
        except FileNotFoundError:  # another process found it first
            return
        except OSError as failure:
            raise OutOfReachError(f"{path} is damaged ({cause}) and cannot be moved: {failure.strerror}") from failure
        self._tell(f"{path} is damaged ({cause}). It has been set aside as {aside.name}.")

    def write(self, path: Path, content: Stored) -> None:
        with writing(path):
            write_whole(path, [msgspec.json.encode(content), b"\n"])

    def lock(self, name: str) -> BaseFileLock:
        """The operating system drops it when its process dies."""
        return FileLock(self.folder / "locks" / f"{name}.lock", thread_local=False)

    @contextmanager
    def shared(self) -> Iterator[None]:
        """Keeps other processes out while a file that they all use is read, changed and written."""
        lock = self.lock("shared")
        with writing(Path(lock.lock_file)):
            try:
                lock.acquire(timeout=_LOCK_SECONDS)
            except Timeout:
                raise BridgeError(f"another Overtrick is keeping {self.folder} locked") from None
        try:
            yield
        finally:
            lock.release()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Makes the file's folder, and turns the system's refusal into a message."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise BridgeError(f"{path}: cannot be written: {error.strerror or error}") from error


def append(path: Path, data: bytes) -> None:
    """All of `data` or none of it, without reading or copying what is there."""
    with writing(path):
        if path.exists() and not path.is_file():
            raise MalformedError(f"{path} is not a file")
        with path.open("ab", buffering=0) as stream:
            size, left = stream.tell(), memoryview(data)
            try:
                while left:
                    left = left[stream.write(left) :]
                os.fsync(stream.fileno())
            except OSError:
                stream.truncate(size)
                raise
