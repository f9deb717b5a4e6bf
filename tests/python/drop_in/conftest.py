import ctypes
from contextlib import closing
from functools import partial

import pytest

import overtrick as ot
from drop_in.calls import on_dds
from overtrick.bench.rival import Rival


@pytest.fixture
def ours():
    """With one thread, as DDS has here."""
    library = ctypes.CDLL(ot.dds_library())
    library.SetThreading(5)
    library.SetMaxThreads(1)
    return library


@pytest.fixture(scope="session")
def theirs(needs_dds, tmp_path_factory):
    """Asks Debian's DDS, in its own process: `theirs(calls.table, [arguments, ...])`."""
    folder = tmp_path_factory.mktemp("dds")
    with closing(Rival()) as rival:
        yield lambda function, cases: rival.run(partial(on_dds, folder, function, cases)).answers


@pytest.fixture
def compare(ours, theirs):
    """Checks that both libraries answer alike, once `tidy` has been over each answer. Gives the codes seen."""

    def check(function, cases, tidy=lambda answer: answer, library=ours):
        cases = list(cases)
        expected = theirs(function, cases)
        for case, (status, answer) in zip(cases, expected, strict=True):
            found = function(library, *case)
            assert (found[0], found[1] and tidy(found[1])) == (status, answer and tidy(answer)), case
        return {status for status, _ in expected}

    return check
