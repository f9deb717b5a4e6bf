"""The options that describe deals, for the commands that deal them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Group, Parameter

from overtrick.dealing.generating import Description
from overtrick.formats import decoding, iter_boards
from overtrick.formats.signs import FENCE
from overtrick.formats.sources import in_source, opened, source_name
from overtrick.model import Deal, MalformedError

from .output import complain

if TYPE_CHECKING:
    from overtrick.dealing.scripts.condition import Script

_GROUP = Group("The hands", sort_key=1)


@Parameter(name="*", group=_GROUP)
@dataclass(frozen=True)
class Hands(Description):
    """The parser makes a flag of each field.

    Parameters
    ----------
    north
        North's hand, or constraints on it such as "12-14 hcp, 5+ spades or 5+ hearts, not balanced, SA".
    east
        The same for East.
    south
        The same for South.
    west
        The same for West.
    north_south
        Constraints on North-South's totals, such as "25+ hcp, 8+ spades".
    east_west
        The same for East-West.
    where
        Constraints across seats, such as "north(6+ spades) or south(6+ spades)".
    """

    north: str | None = None
    east: str | None = None
    south: str | None = None
    west: str | None = None
    north_south: Annotated[str | None, Parameter(alias="--ns")] = None
    east_west: Annotated[str | None, Parameter(alias="--ew")] = None
    where: str | None = None


ANY_HANDS = Hands()
ScriptFile = Annotated[
    str | None,
    Parameter(group=_GROUP, help="A file in the dealer program's language, whose condition the deals must fit."),
]


def read_script(file: str) -> "Script":
    """From a file, or from standard input for `-`."""
    from overtrick.dealing.scripts.condition import Script
    from overtrick.dealing.scripts.grammar import LONGEST_SCRIPT

    source = file if file == "-" else Path(file)
    lines, size = [], 0
    try:
        with opened(source) as content:
            for _, line in decoding.Text(content, None).lines():
                lines.append("" if FENCE.fullmatch(line) else line)
                if (size := size + len(line) + 1) > LONGEST_SCRIPT + 1:
                    break  # the script will refuse it
    except MalformedError as error:
        raise in_source(source_name(source), error) from None
    return Script("\n".join(lines), source_name(source))


def with_script(hands: Hands, script: "Script | None") -> Description:
    """`hands`, with the condition of a `--script` added to `--where`."""
    if script is None:
        return hands
    return Description(**vars(hands) | {"where": Description(where=hands.where).constraint() & script})


def deals_in_file(file: str, strict: bool, encoding: str | None) -> Iterator[Deal]:
    """The deals of a `--deals` file."""
    passed_over = 0
    for board in iter_boards(file, strict=strict, encoding=encoding):
        if board.deal and sum(board.deal.bits).bit_count() == 52:
            yield board.deal
        else:
            passed_over += 1
    if passed_over:
        complain(f"warning: {source_name(file)}: boards left out for want of a whole deal: {passed_over:,}")
