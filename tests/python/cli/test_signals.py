"""A request to end is answered like Ctrl-C: finished work is kept, and no temporary file is."""

import os
import signal
import subprocess
import sys
import time

import pytest

import overtrick as ot
from formats.support import FIRST

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


def started(*arguments, hang_up=signal.SIG_DFL):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    line = [sys.executable, "-m", "overtrick", *map(str, arguments)]
    return subprocess.Popen(
        line, text=True, start_new_session=True, preexec_fn=lambda: signal.signal(signal.SIGHUP, hang_up), **pipes
    )


def converting(folder, **options):
    """Started on a pipe that stays open, and waited for until its temporary file is there."""
    child = started("convert", "-", folder / "out.pbn", **options)
    child.stdin.write(f"{FIRST}\n" * 3000)
    child.stdin.flush()
    while not list(folder.iterdir()):
        assert child.poll() is None
        time.sleep(0.02)
    return child


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_convert_leaves_nothing_behind(tmp_path, name):
    with converting(tmp_path) as child:
        child.send_signal(number := getattr(signal, name))
        assert (child.wait(timeout=120), child.stderr.read()) == (128 + number, "")
    assert not list(tmp_path.iterdir())


def test_a_hang_up_that_was_ignored_stays_ignored(tmp_path):
    with converting(tmp_path, hang_up=signal.SIG_IGN) as child:
        child.send_signal(signal.SIGHUP)
        assert "Converted 3,000 boards" in child.communicate(timeout=120)[0]


def test_a_match_keeps_its_boards(tmp_path):
    path = tmp_path / "match.pbn"
    with started("match", "quick", "quick", "-n", 500, "--threads", 2, "--json", "-o", path) as child:
        for _ in range(3):
            child.stdout.readline()
        child.terminate()
        os.killpg(child.pid, signal.SIGTERM)  # as `timeout` does
        errors = child.communicate(timeout=120)[1]
    count = len(ot.read(path, strict=True)) // 2
    assert (child.returncode, count >= 3, list(tmp_path.iterdir())) == (143, True, [path])
    assert errors.startswith(f"overtrick: stopped after {count} of 500 boards") and errors.count("\n") == 1
