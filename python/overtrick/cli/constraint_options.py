"""The options that describe deals, for the commands that deal them."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from overtrick.dealing import Constraint
from overtrick.dealing.generating import described
from overtrick.formats import decoding, iter_boards
from overtrick.formats.signs import FENCE
from overtrick.formats.sources import in_source, opened, source_name
from overtrick.model import Deal, MalformedError

from .output import complain

if TYPE_CHECKING:
    from overtrick.dealing.scripts.condition import Script

Text = str | None

North = Annotated[
    Text, Parameter(help='A hand, or constraints such as "12-14 hcp, 5+ spades or 5+ hearts, not balanced, SA".')
]
OtherSeat = Annotated[Text, Parameter(help="Likewise.")]
NorthSouth = Annotated[
    Text,
    Parameter(name=("--north-south", "--ns"), help='Constraints on the side\'s totals, such as "25+ hcp, 8+ spades".'),
]
EastWest = Annotated[Text, Parameter(name=("--east-west", "--ew"), help="Likewise.")]
Where = Annotated[Text, Parameter(help='Constraints across seats, such as "north(6+ spades) or south(6+ spades)".')]
ScriptFile = Annotated[
    Text,
    Parameter(name="--script", help="A file in the dealer program's language, whose condition the deals must fit."),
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


def with_script(where: str | None, script: str | None) -> Constraint | str | None:
    """`--where` and `--script` together, as `where=` takes them."""
    return where if script is None else described(*[None] * 6, where) & read_script(script)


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
