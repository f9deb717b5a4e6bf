"""What `--output`, `--to`, `--json` and `--strict` do together in a command that writes boards."""

from __future__ import annotations

from collections.abc import Iterable

from overtrick.formats.atomic import check_writable, is_standard_output
from overtrick.formats.ledger import ledger
from overtrick.formats.losses import Losses
from overtrick.formats.writers import writer_for
from overtrick.formats.writing import write_counted
from overtrick.model import Board, BridgeError, Deal
from overtrick.model.errors import quoted
from overtrick.model.wording import counted

from .output import console, print_json, printable


class Output:
    """Made before the work starts, since it refuses at once whatever can be known to fail.

    With no `path` it is standard output, which gets PBN unless told. `most` is the highest number a board may have.
    """

    def __init__(
        self, path: str | None, to: str | None = None, *, json: bool = False, strict: bool = False, most: int = 0
    ) -> None:
        self.path, self._json = "-" if path is None else path, json
        self.is_printed, self.losses = is_standard_output(self.path), Losses(strict)
        if self.is_printed and json and to not in (None, "jsonl"):
            raise BridgeError(f"--json and --to {to} ask for different formats")
        unnamed = self.is_printed and "." not in self.path
        self._format = to or (("jsonl" if json else "pbn") if unnamed else None)
        self.writer = writer_for(self.path, self._format)
        if most > (self.writer.last_board or most):
            raise BridgeError(f"{self.writer.name} holds boards 1 to {self.writer.last_board}, not {most}")
        check_writable(self.path)

    def save(self, boards: Iterable[Board | Deal]) -> int:
        """Gives the number that were written."""
        return write_counted(boards, self.path, self._format, self.losses)

    def announce(self, verb: str, count: int) -> None:
        if not self.is_printed:
            announce(verb, count, self.path, self._json)


def pbn_output(path: str) -> Output:
    """For results that only PBN has a place for."""
    if not (path.lower().endswith(".pbn") or is_standard_output(path)):
        raise BridgeError(f"--output writes PBN, so its name must end in .pbn, unlike {quoted(path)}")
    return Output(path, "pbn")


def one_output(by_position: str | None, by_flag: str | None) -> str | None:
    """A shell turns `*.pbn` into an input and an output, so one that is given by position is kept as an input is."""
    if by_position is None:
        return by_flag
    if by_flag is not None:
        raise BridgeError(f"{quoted(by_position)} is one argument too many, as --output names the file to write")
    if not is_standard_output(by_position):
        ledger().note(by_position)
    return by_position


def announce(verb: str, count: int, output: str, json: bool) -> None:
    if json:
        print_json({"boards": count, "output": output})
    else:
        console.print(f"{verb} {counted(count, 'board')} into {printable(output)}", soft_wrap=True)
