"""Jobs that are stopped, and folders that are refused."""

import errno
import os
import subprocess
import sys
from functools import partial
from itertools import count
from pathlib import Path

import polars as pl
import pytest

import overtrick as ot
from examples import ENDING
from overtrick.batch import parts, solve_batch

each_format = pytest.mark.parametrize("format", ["parquet", "csv"])

# Forks a run into folder n and kills it at its n-th step on the disk, for each n until a run finishes.
KILLER = """
import itertools, os, signal, sys
import pyarrow.parquet
from overtrick.batch import layouts, parts, running, solve_batch

file, root, format = sys.argv[1:]
parts.PART_ROWS, parts.SAVE_SECONDS, running._FEWEST_IN_A_TASK = 50, 0, 30
if format == "parquet":
    pyarrow.array(["loads what the first table needs, once for all the runs"])
for last in itertools.count():
    if not os.fork():
        steps = itertools.count()
        def step(event, arguments):
            on_disk = event in ("open", "os.rename", "os.mkdir", "os.remove") and str(arguments[0]).startswith(root)
            if on_disk and next(steps) == last:
                os.kill(os.getpid(), signal.SIGKILL)
        sys.addaudithook(step)
        solve_batch(file, output=f"{root}/{last}", format=format, threads=1)
        os._exit(0)
    if not os.WIFSIGNALED(status := os.wait()[1]):
        sys.exit(os.waitstatus_to_exitcode(status))
"""


class Stop(Exception):
    pass


def stop_at(done):
    def progress(status):
        if status.done >= done:
            raise Stop

    return progress


def indices(folder, format="parquet"):
    read = getattr(pl, f"read_{format}")
    return [index for path in sorted(folder.glob(f"*.{format}")) for index in read(path)["index"]]


@each_format
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_kill_at_any_step_leaves_every_deal_once(small_parts, listed, contents, tmp_path, format):
    run, killed = partial(solve_batch, listed(80), format=format, threads=1), tmp_path / "killed"
    run(output=tmp_path / "whole")
    killed.mkdir()
    subprocess.run([sys.executable, "-c", KILLER, tmp_path / "deals.txt", killed, format], check=True, timeout=300)
    assert list(killed.glob(".*.tmp"))
    kept = set()
    for folder in list(killed.glob("[0-9]*")):
        before = indices(folder, format)
        if before and format == "parquet":
            assert list(pl.read_parquet(folder)["index"]) == before
        assert before == list(range(len(before)))
        assert run(output=folder).solved == 80 - len(before)
        assert contents(folder) == contents(tmp_path / "whole")
        kept.add(len(before))
    assert kept == {0, 30, 50, 80} and not list(killed.rglob(".*.tmp"))


def test_a_folder_that_is_a_disk_of_its_own(listed, tmp_path, monkeypatch):
    def replace(source, target, usual=Path.replace):
        if source.parent != target.parent:
            raise OSError(errno.EXDEV, os.strerror(errno.EXDEV))
        return usual(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    solve_batch(listed(5), output=tmp_path / "out", threads=1)
    assert indices(tmp_path / "out") == list(range(5)) and not list(tmp_path.rglob(".*.tmp"))


@pytest.mark.parametrize("failing", [0, 1, 5])
def test_a_full_disk_stops_the_job_and_it_resumes(small_parts, listed, contents, cli, tmp_path, failing):
    file, writes = listed(80), count()
    solve_batch(file, output=tmp_path / "whole", threads=1)

    def sync(descriptor):
        if next(writes) >= failing:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", sync)
        outcome = cli("batch", file, "-o", tmp_path / "out")
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert "cannot be written: No space left" in outcome.err
    assert indices(tmp_path / "out") == list(range(4 * failing))
    assert cli("batch", file, "-o", tmp_path / "out").status == 0
    assert contents(tmp_path / "out") == contents(tmp_path / "whole")


def test_ctrl_c_during_a_save_neither_loses_nor_repeats_a_deal(small_parts, listed, tmp_path, monkeypatch):
    writes, write = count(), parts._write

    def interrupted_once(*arguments):
        if next(writes) == 2:
            raise KeyboardInterrupt
        write(*arguments)

    monkeypatch.setattr(parts, "_write", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        solve_batch(listed(80), output=tmp_path / "out", threads=1)
    assert indices(tmp_path / "out") == list(range(12))


def test_a_seeded_job_resumes_where_it_stopped(tmp_path):
    with pytest.raises(Stop):
        solve_batch(output=tmp_path, count=6, seed=3, threads=1, progress=stop_at(4))
    assert indices(tmp_path) == [0, 1, 2, 3]
    assert [solve_batch(output=tmp_path, count=6, seed=3, threads=1).solved for _ in range(2)] == [2, 0]
    assert list(pl.read_parquet(tmp_path)["deal"]) == list(map(str, ot.generate(6, seed=3)))


@each_format
def test_a_damaged_part_is_named_and_only_it_is_solved_again(small_parts, listed, contents, tmp_path, format):
    run = partial(solve_batch, listed(120), output=tmp_path / "out", format=format, threads=1)
    run()
    whole, part = contents(tmp_path / "out"), tmp_path / f"out/part-000001.{format}"
    for damaged in (b"", whole[part.name][:-7], whole[f"part-000000.{format}"]):
        part.write_bytes(damaged)
        with pytest.raises(ot.BridgeError, match=f"{part.name} is damaged or not this job's; remove it"):
            run()
    part.unlink()
    assert run().solved == 50
    assert contents(tmp_path / "out") == whole


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ({"seed": 2}, "with count 1, seed 1"),
        ({"count": 2}, "with count 1, seed 1"),
        ({"north": "13 hcp"}, "with other constraints"),
        ({"north": ot.hcp(20).named(str(ot.hcp(12)))}, "with other constraints"),
        ({"format": "csv"}, "in the format parquet"),
    ],
)
def test_another_jobs_folder_is_refused_untouched(contents, tmp_path, other, cause):
    job = {"output": tmp_path, "count": 1, "seed": 1, "north": "12 hcp", "threads": 1}
    solve_batch(**job)
    before = contents(tmp_path)
    with pytest.raises(ot.BridgeError, match=f"holds another job, {cause}"):
        solve_batch(**job | other)
    assert contents(tmp_path) == before


def test_a_file_is_known_by_its_content(listed, tmp_path):
    solve_batch(listed(5), output=tmp_path / "out")
    moved = listed(5).rename(tmp_path / "moved.txt")
    assert solve_batch(moved, output=tmp_path / "out").solved == 0
    moved.write_text("".join(reversed(moved.read_text().splitlines(keepends=True))))
    with pytest.raises(ot.BridgeError, match="from this one before it changed"):
        solve_batch(moved, output=tmp_path / "out")


def test_a_file_that_changes_during_the_run_stops_it(listed, tmp_path):
    file = listed(4200, 1)

    def append(status):
        with file.open("a") as stream:
            print(ENDING, file=stream)

    with pytest.raises(ot.BridgeError, match="has changed while it was being read"):
        solve_batch(file, output=tmp_path / "out", threads=1, progress=append)
    assert indices(tmp_path / "out") == list(range(4096))


def test_a_second_run_is_refused_while_the_first_goes_on(listed, tmp_path):
    file, folder, refusals = listed(9), tmp_path / "out", []

    def run_again(status):
        if not refusals:
            with pytest.raises(ot.BridgeError, match="in use by another run"):
                solve_batch(file, output=folder, format="csv")
            command = [sys.executable, "-m", "overtrick", "batch", file, "-o", folder, "--format", "csv"]
            refusals.append(subprocess.run(command, capture_output=True, text=True, timeout=300))

    solve_batch(file, output=folder, format="csv", progress=run_again)
    assert (refusals[0].returncode, refusals[0].stderr) == (2, f"overtrick: {folder} is in use by another run\n")
    assert indices(folder, "csv") == list(range(9))


@pytest.mark.parametrize(
    ("name", "cause"), [("notes.txt", "is not a batch's folder"), ("_job_v2_parquet_file_0", "needs a later Overtrick")]
)
def test_a_folder_of_other_things_is_refused_untouched(tmp_path, name, cause):
    (tmp_path / name).touch()
    with pytest.raises(ot.BridgeError, match=cause):
        solve_batch(output=tmp_path, count=1, seed=1)
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "give a file of deals, or a count and a seed"),
        ("--count 5", "a count needs a seed"),
        ("--count 0 --seed 1", "must be from 1 to"),
        ("--count 5 --seed -1", "a seed must be from 0"),
        ("--count 5 --seed 1 --north 25+hcp --south 20+hcp", "no deal fits"),
        ("--count 5 --seed 1 --format xlsx", "expected parquet or csv"),
        ("--count 5 --seed 1 --threads 0", "threads must be from 1"),
        ("empty.txt --seed 1", "but not both"),
        ("empty.txt", "empty.txt: no boards: it is empty"),
        ("absent.txt", "absent.txt: cannot be read"),
        ("-", "must be in a file"),
        (".", "must be in a file"),
    ],
)
def test_a_bad_request_is_refused_before_the_folder_is_made(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.txt").touch()
    outcome = cli("batch", *arguments.split(), "--output", "out")
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err
    assert not (tmp_path / "out").exists()
