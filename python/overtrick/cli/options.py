"""Options that several commands share, so that one idea has one flag."""

from typing import Annotated

from cyclopts import Parameter

from overtrick.model.values import whole_number

COUNT = ("--count", "-n")
OUTPUT = Parameter(name=("--output", "-o"))
FORMAT = Parameter(name=("--to", "--format"))

OutputByPosition = Annotated[
    str | None, Parameter(name="OUTPUT", help="As --output, but a file that it replaces is kept beside it as a .bak.")
]
Json = Annotated[bool, Parameter(help="Write one JSON object a line.")]
Threads = Annotated[int | None, Parameter(help="How many threads to solve on; by default, every usable core.")]
Memory = Annotated[int | None, Parameter(help="The most megabytes for each thread's solver, from 16; by default 256.")]
Strict = Annotated[
    bool, Parameter(help="Stop at a damaged record, or at an output that would lose anything, instead of warning.")
]
Encoding = Annotated[
    str | None, Parameter(help="The file's encoding, such as cp1251, if the one found from its content is wrong.")
]
Port = Annotated[int | None, Parameter(help="The server's port; 0 takes any that is free.")]
NoBrowser = Annotated[bool, Parameter(help="Print the server's address, and open no browser.")]


def checked_port(port: int | None) -> int | None:
    return None if port is None else whole_number(port, "--port", 0, 65535)


def in_bytes(megabytes: int | None) -> int | None:
    """The value of a `Memory` option, as the solver takes it."""
    return None if megabytes is None else whole_number(megabytes, "--memory, in megabytes,", 16, 1 << 20) << 20
