"""Reading boards from any source in any format."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import compress
from typing import TYPE_CHECKING

from overtrick.model import Board, BridgeWarning, MalformedError
from overtrick.model.values import truth

from .joining import is_dealt, joined
from .sources import Source, in_source, opened, source_name
from .writing import numbered

if TYPE_CHECKING:
    from .records.drafts import Draft

_MOST_FAULTS = 5  # told for one record
_MOST_HELD = 100  # faults held back while the file has shown no board
_NOTHING = Board()


def read(source: Source | list[Source], *, strict: bool = False, encoding: str | None = None) -> list[Board]:
    """Every board of a file, a handviewer link, an open stream, the text itself, or `"-"` for standard input.

    The format and encoding are found from the content. A damaged record keeps its sound parts. It gives a
    `BridgeWarning`, as does any text that is not read, or with `strict` raises. A source with no board raises. In a
    list of sources, one that has results but no deal at all is joined to the others' deals by board number.

    >>> boards = ot.read("samples/match.pbn")
    >>> boards[2].number, boards[2].contract, boards[2].tricks
    (2, Contract('4H'), 7)
    """
    return list(_boards(source, strict, encoding, stacklevel=3))


def iter_boards(source: Source | list[Source], *, strict: bool = False, encoding: str | None = None) -> Iterator[Board]:
    """The boards of `read`, one at a time, in memory that does not grow with the file."""
    return _boards(source, strict, encoding, stacklevel=2)


def _boards(source: Source | list[Source], strict: bool, encoding: str | None, stacklevel: int) -> Iterator[Board]:
    def warn(fault: str) -> None:
        warnings.warn(fault, BridgeWarning, stacklevel=stacklevel + 1)

    return boards_of_all(source if isinstance(source, list) else [source], warn, strict, encoding)


def boards_of_all(
    sources: Sequence[Source], report: Callable[[str], None], strict: bool = False, encoding: str | None = None
) -> Iterator[Board]:
    """Those of each source in turn, unless some have only results, which are then joined to the deals."""
    parts: list[Iterable[Board]] = [boards_with_faults(source, report, strict, encoding) for source in sources]
    dealt = []
    for at, source in enumerate(sources if len(sources) > 1 else ()):
        if isinstance(source, (str, os.PathLike)) and os.path.isfile(source):  # noqa: PTH113
            dealt.append(_has_deal(source, encoding))
        else:  # it can be read only once
            parts[at] = list(parts[at])
            dealt.append(any(map(is_dealt, parts[at])))
    if all(dealt) or not any(dealt):
        for part in parts:
            yield from part
        return

    def doubt(cause: str) -> None:
        if strict:
            raise MalformedError(cause)
        report(cause)

    deals = [board for part in compress(parts, dealt) for board in numbered(part)]
    yield from joined(
        deals, [board for part, has in zip(parts, dealt, strict=True) if not has for board in part], doubt
    )


def _has_deal(path: Source, encoding: str | None) -> bool:
    """A damaged deal counts, as another file's must not take its place. So does a file that cannot be read."""
    from .detection import drafts_of

    with suppress(MalformedError), opened(path) as content:
        return any(draft.deal for draft in drafts_of(content, encoding)[1])
    return True


def boards_with_faults(
    source: Source, report: Callable[[str], None], strict: bool = False, encoding: str | None = None
) -> Iterator[Board]:
    """`iter_boards`, with each fault handed to `report`: warnings cannot be caught safely on several threads."""
    from .detection import drafts_of  # the readers are loaded on first use

    name = source_name(source)
    try:
        with opened(source) as content:
            for board, faults in _checked(*drafts_of(content, encoding), truth(strict, "strict")):
                for fault in faults:
                    report(f"{name}, {fault}")
                if board is not None:
                    yield board
    except MalformedError as error:
        raise in_source(name, error) from error.__cause__


def _checked(kind: str, drafts: Iterable[Draft], strict: bool) -> Iterator[tuple[Board | None, list[str]]]:
    """Each record's board, if anything of it is sound, and its faults. With no board, the first fault is the error."""
    from .records.assembly import assemble

    found, faults, notices = False, list[str](), list[str]()
    for draft in drafts:
        board = assemble(draft)
        notices += (f"{draft.place(line)}: {notice}" for line, notice in draft.notices)
        faults += (": ".join(filter(None, (_place(draft, board, line), cause))) for line, cause in _told(draft.faults))
        if faults and strict:
            raise MalformedError(faults[0])
        sound = board.deal is not None or draft.original is not None or board != _NOTHING
        found = found or sound
        if found or len(faults) > _MOST_HELD:
            yield board if sound else None, notices + faults
            faults, notices = [], []
    if not found and len(faults) > 1:
        raise MalformedError(f"no boards: found what looks like {kind}, but all of it damaged, from {faults[0]}")
    if not found:
        raise MalformedError(faults[0] if faults else f"no boards: found {kind} with no deal, auction or result")


def _told(faults: list[tuple[int, str]]) -> list[tuple[int, str]]:
    if len(faults) <= _MOST_FAULTS + 1:
        return faults
    return [*faults[:_MOST_FAULTS], (faults[_MOST_FAULTS][0], f"{len(faults) - _MOST_FAULTS} more faults follow")]


def _place(draft: Draft, board: Board, line: int) -> str:
    return draft.place(line) + (f" ({board.room.lower()} room)" if board.room else "")
