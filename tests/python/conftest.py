import io
import json
import sys
from contextlib import closing
from dataclasses import dataclass
from functools import partial

import pytest
from hypothesis import settings

from overtrick.bench import dds
from overtrick.bench.rival import Rival
from overtrick.cli.app import run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command line in this process: `cli("solve", "-", stdin=text)`."""

    def command(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return command


@pytest.fixture(scope="session")
def needs_dds():
    if not dds.installed():
        pytest.skip("DDS is not installed; on Debian it is libdds0")


@pytest.fixture(scope="session")
def oracle(needs_dds):
    """Asks DDS, in its own process: `oracle(dds.card_values, positions)`, with an iterable for each argument."""
    with closing(Rival()) as rival:
        yield lambda function, *columns: rival.run(partial(list, map(function, *map(list, columns)))).answers
