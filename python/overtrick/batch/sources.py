"""A job's deals, numbered from 0: dealt from a seed, or listed in a file."""

from __future__ import annotations

import hashlib
import io
import json
import os
import stat
import warnings
from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from overtrick.dealing.constraints import Constraint
from overtrick.dealing.dealer import Dealer
from overtrick.formats.atomic import checked_path
from overtrick.formats.detection import drafts_of
from overtrick.formats.records.drafts import Draft
from overtrick.formats.sources import in_source, opened, source_name
from overtrick.model import BridgeError, BridgeWarning, Deal, MalformedError
from overtrick.model.errors import quoted
from overtrick.model.layouts import Layout
from overtrick.model.values import whole_number
from overtrick.solver.arrays import Hands

MOST_DEALS = 10_000_000_000

_DEALT_AT_ONCE, _READ_AT_ONCE = 256, 4096
_DEALS_IN_DIGEST = 16

Block = tuple[int, Hands]  # consecutive deals, and the first one's number


class Job(NamedTuple):
    """What tells one job's deals from another's."""

    label: str  # short, and fit for a file's name
    facts: dict[str, object]

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(self.facts, sort_keys=True).encode()).hexdigest()[:24]


class Source:
    job: Job
    total: int
    skipped = 0

    def blocks(self, first_missing: Callable[[int], int]) -> Iterator[Block]:
        """The deals in order. It may leave out those from a number up to `first_missing` of that number."""
        raise NotImplementedError

    def __enter__(self) -> Source:
        return self

    def __exit__(self, *raised: object) -> None:
        pass


class Dealt(Source):
    def __init__(self, count: int | None, seed: int | None, wanted: Constraint) -> None:
        self.total = whole_number(count, "the number of deals", 1, MOST_DEALS)
        seed = whole_number(seed, "a seed")
        self._dealer = Dealer(wanted, seed, threads=1)
        # Words alone can mislead: a constraint may be given any name, and another release may deal differently.
        first = hashlib.sha256(self._dealer.deal(0, _DEALS_IN_DIGEST).astype("<u8").tobytes()).hexdigest()
        facts = {"count": self.total, "seed": seed, "constraints": str(wanted), "first_deals": first}
        self.job = Job(f"count-{self.total}-seed-{seed}", facts)

    def blocks(self, first_missing: Callable[[int], int]) -> Iterator[Block]:
        start = 0
        while (start := first_missing(start)) < self.total:
            count = min(_DEALT_AT_ONCE, self.total - start)
            yield start, self._dealer.deal(start, count)
            start += count


class Listed(Source):
    """A file in any format. Only the deals are checked, and only the sound ones are numbered."""

    def __init__(self, file: str | os.PathLike[str], strict: bool, encoding: str | None) -> None:
        if not isinstance(file, (str, os.PathLike)):
            raise BridgeError(f"expected the name of a file of deals, not {quoted(file)}")
        self._path, self._name, self._strict = Path(checked_path(file)), source_name(Path(file)), strict
        try:
            if file == "-" or not stat.S_ISREG(self._path.stat().st_mode):
                raise BridgeError(f"{self._name}: a batch reads its deals again to resume, so they must be in a file")
            self._stamp = self._size_and_time()
            self.job = Job("file", {"sha256": _digest_of(self._path), "encoding": encoding})
        except OSError as error:
            raise BridgeError(f"{self._name}: cannot be read: {error.strerror}") from error
        self._count, self._deals = 0, self._sound_deals(encoding)
        self._first_block = self._next_block()
        if not self._count:
            raise MalformedError(f"{self._name}: no board has a deal")

    def __exit__(self, *raised: object) -> None:
        self._deals.close()

    def blocks(self, first_missing: Callable[[int], int]) -> Iterator[Block]:
        block = self._first_block
        while len(block[1]):
            yield block
            block = self._next_block()

    def _next_block(self) -> Block:
        first, hands = self._count, np.array(list(islice(self._deals, _READ_AT_ONCE)), dtype=np.uint64)
        if self._size_and_time() != self._stamp:
            raise BridgeError(f"{self._name} has changed while it was being read")
        self._count += len(hands)
        ended = len(hands) < _READ_AT_ONCE
        self.total = self._count if ended else self._count * self._stamp[0] // self._file.tell()
        return first, hands

    def _size_and_time(self) -> tuple[int, int]:
        found = self._path.stat()
        return found.st_size, found.st_mtime_ns

    def _sound_deals(self, encoding: str | None) -> Generator[Layout, None, None]:
        self._file = _SmallReads(self._path)
        try:
            with self._file, opened(self._file) as content:
                for draft in drafts_of(content, encoding)[1]:
                    if not draft.is_record:
                        self._tell(draft)
                        continue
                    deal = draft.deal if isinstance(draft.deal, Deal) else draft.parsed("deal", Deal, draft.deal)
                    if deal is None:
                        self._skip(draft)
                    else:
                        self._tell(draft)
                        yield deal.bits
        except MalformedError as error:
            raise in_source(self._name, error) from None

    def _tell(self, draft: Draft) -> None:
        """What was guessed or not read, which costs no deal its number."""
        if draft.faults and self._strict:
            raise MalformedError(f"{draft.place(draft.faults[0][0])}: {draft.faults[0][1]}")
        for line, cause in (*draft.notices, *draft.faults):
            warnings.warn(f"{self._name}, {draft.place(line)}: {cause}", BridgeWarning, stacklevel=1)

    def _skip(self, draft: Draft) -> None:
        line, cause = draft.faults[-1] if draft.faults else (draft.line, "there is no deal")
        place = draft.place(line)
        if self._strict:
            raise MalformedError(f"{place}: {cause}")
        self.skipped += 1
        warnings.warn(f"{self._name}, {place}: {cause}; skipped", BridgeWarning, stacklevel=1)


class _SmallReads(io.FileIO):
    """Keeps a reader from running far ahead, so that `tell` shows how much of the file it has used."""

    def read(self, size: Any = -1) -> bytes:
        return super().read(min(size, 4096))


def _digest_of(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        for data in iter(partial(file.read, 1 << 20), b""):
            digest.update(data)
    return digest.hexdigest()
