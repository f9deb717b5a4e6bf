"""What `--output`, `--to` and `--json` do together, and what becomes of a file that is replaced."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress

from overtrick.formats.atomic import Kept, check_writable
from overtrick.formats.decoding import Text
from overtrick.formats.sources import opened
from overtrick.formats.writing import Report, warn, write_counted
from overtrick.model import Board, BridgeError, Deal, MalformedError
from overtrick.model.errors import quoted
from overtrick.model.wording import counted

from .output import complain, console, print_json, printable


def check_pbn_file(output: str) -> None:
    if not output.lower().endswith(".pbn"):
        raise BridgeError(f"--output writes PBN, so its name must end in .pbn, unlike {quoted(output)}")
    check_writable(output)


def one_output(by_position: str | None, by_flag: str | None) -> str | None:
    if by_position is not None and by_flag is not None:
        raise BridgeError(f"{quoted(by_position)} is one argument too many, as --output names the file to write")
    return by_flag if by_position is None else by_position


def safeguard(output: str, sources: Iterable[str], encoding: str | None, by_position: bool = False) -> Kept | None:
    """Asks for a copy of the file that `output` replaces, if it is an input or a shell's pattern may have named it.

    An input with bytes that cannot be read is not replaced at all.
    """
    in_place = any(_same_file(output, source) for source in sources)
    if in_place:
        _check_readable(output, encoding)
    return (lambda copy: complain(f"the old {output} is kept as {copy}")) if in_place or by_position else None


def _same_file(output: str, source: str) -> bool:
    with suppress(OSError, ValueError):
        return os.path.samestat(os.stat(output), os.fstat(0) if source == "-" else os.stat(source))  # noqa: PTH116
    return False


def _check_readable(path: str, encoding: str | None) -> None:
    with opened(path) as content, suppress(MalformedError):  # the reader has more to say of such a file
        text = Text(content, encoding)
        if next((True for _ in text.lines() if text.faults), False):
            line, cause = text.faults[0]
            raise BridgeError(f"{path} is not replaced: at line {line}, {cause}, or write to another file")


def refuse(loss: str) -> None:
    """What `--strict` does with a loss in writing."""
    raise BridgeError(loss)


def print_boards(boards: Iterable[Board | Deal], to: str | None, json: bool, report: Report = warn) -> None:
    """On standard output, as PBN unless told."""
    if json and to not in (None, "jsonl"):
        raise BridgeError(f"--json and --to {to} ask for different formats")
    write_counted(boards, "-", to or ("jsonl" if json else "pbn"), report)


def save_boards(boards: Iterable[Board | Deal], output: str, to: str | None) -> int:
    """Gives the number that went into the file."""
    return write_counted(boards, output, to)


def announce(verb: str, count: int, output: str, json: bool) -> None:
    if json:
        print_json({"boards": count, "output": output})
    else:
        console.print(f"{verb} {counted(count, 'board')} into {printable(output)}", soft_wrap=True)
