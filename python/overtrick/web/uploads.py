"""Files and text that a page sends, and who plays the boards in them."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from typing import IO, Any

import msgspec

from overtrick.analysis.field import score_field
from overtrick.formats.reading import boards_of_all
from overtrick.formats.sources import Source, source_name
from overtrick.model import Board, BridgeError, Seat

MOST_BOARDS = 5000
MOST_WARNINGS = 20


class Upload(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    content: bytes


def streams(files: Sequence[Upload], text: str | None = None) -> list[IO[Any]]:
    """So that nothing which is uploaded or typed is ever taken for a path."""
    named: dict[IO[Any], str] = {io.BytesIO(file.content): file.name for file in files}
    if text is not None or not named:
        named[io.StringIO(text)] = "the text"
    for stream, name in named.items():
        stream.name = name  # type: ignore[misc]
    return list(named)


def boards_for_a_page(
    sources: Sequence[Source],
    warn: Callable[[str], None] = lambda _: None,
    strict: bool = False,
    encoding: str | None = None,
) -> list[Board]:
    found = list(islice(boards_of_all(sources, warn, strict, encoding), MOST_BOARDS + 1))
    if len(found) > MOST_BOARDS:
        names = ", ".join(map(source_name, sources))
        raise BridgeError(f"{names}: more than {MOST_BOARDS:,} boards, which is the limit in the browser")
    return found


def players_in(sources: Sequence[Source]) -> dict[str, object]:
    """Each as a name to judge by and a label: those with most boards, then the pairs of a club's field, then seats."""
    warnings: list[str] = []
    boards = boards_for_a_page(sources, warnings.append)
    names = Counter(name for board in boards for name in board.players.values() if name)
    players = [(name, name) for name, _ in names.most_common()]
    for pair in field.ranking if (field := score_field(boards)) else ():
        label = f"{pair.direction} {pair.pair}".strip()
        players.append((label, f"Pair {label} {pair.names}".strip()))
    players += [(seat.full_name, f"{seat.full_name}, on every board") for seat in Seat]
    return {"players": players, "warnings": warnings[:MOST_WARNINGS]}
