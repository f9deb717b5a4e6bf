"""What a batch writes, as its users' tools read it."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pandas as pd
import polars as pl
import pyarrow.parquet as pq
import pytest

import overtrick as ot
from examples import ENDING, SAMPLES, G, endings
from overtrick.batch import BatchStatus, solve_batch
from overtrick.cli.commands import batch as command

CELLS = [f"{seat}_{strain}" for seat in "NESW" for strain in ("C", "D", "H", "S", "NT")]


def rows_for(deals):
    tables = [ot.solve(deal, threads=1) for deal in deals]
    return [(i, str(deal), *(tables[i][cell[0], cell[2:]] for cell in CELLS)) for i, deal in enumerate(deals)]


def test_pandas_polars_and_duckdb_open_the_folder_as_one_table(small_parts, listed, tmp_path):
    folder = tmp_path / "out"
    status = solve_batch(listed(120), output=folder, threads=2)
    assert status[:4] == (120, 120, 120, 0)
    assert sorted(path.name for path in folder.glob("part*")) == [f"part-00000{n}.parquet" for n in range(3)]
    expected, frame = rows_for(ot.Deals(endings(120))), pd.read_parquet(folder)
    assert list(frame.columns) == ["index", "deal", *CELLS]
    assert [str(frame[name].dtype) for name in ["index", *CELLS]] == ["int64"] + ["int8"] * 20
    assert list(frame.itertuples(index=False, name=None)) == expected
    assert pl.read_parquet(folder).rows() == pl.scan_parquet(f"{folder}/*.parquet").collect().rows() == expected
    assert duckdb.sql(f"SELECT * FROM '{folder}/*.parquet' ORDER BY index").fetchall() == expected
    assert json.loads(pq.read_schema(folder / "part-000002.parquet").metadata[b"overtrick"])["version"] == 1


def test_csv_holds_the_same_table(small_parts, listed, tmp_path):
    solve_batch(listed(120), output=tmp_path / "out", format="csv", threads=1)
    expected = rows_for(ot.Deals(endings(120)))
    assert pl.read_csv(tmp_path / "out/*.csv").rows() == expected
    assert duckdb.sql(f"SELECT * FROM '{tmp_path}/out/*.csv' ORDER BY index").fetchall() == expected


def test_a_seed_gives_the_deals_of_generate(cli, tmp_path):
    outcome = cli("batch", "-n", 3, "--seed", 7, "--south", "15-17 hcp", "-o", tmp_path, "--threads", 1, "--json")
    assert (outcome.status, outcome.records[0]["deals"], outcome.records[0]["solved"]) == (0, 3, 3)
    assert pl.read_parquet(tmp_path).rows() == rows_for(ot.generate(3, seed=7, south=ot.hcp(15, 17)))


def test_a_dealer_script_chooses_the_deals(cli, tmp_path):
    outcome = cli("batch", "-n", 1, "--seed", 1, "--script", "-", "-o", tmp_path, stdin="condition spades(north) == 7")
    assert (outcome.status, ot.Deal(pl.read_parquet(tmp_path)["deal"][0])["N"].length("S")) == (0, 7)


def test_text_that_is_not_read_is_reported_but_is_no_skipped_deal(cli, tmp_path):
    (tmp_path / "a.csv").write_text("deal,grade\nN:AK... QJ... T9... 87...,easy\n")
    outcome = cli("batch", tmp_path / "a.csv", "-o", tmp_path / "out", "--json")
    assert (outcome.records[0]["skipped"], "line 2: the column 'grade' is not used" in outcome.err) == (0, True)
    assert cli("batch", tmp_path / "a.csv", "-o", tmp_path / "other", "--strict").status == 2


def test_an_executor_gives_the_same_files(small_parts, listed, contents, tmp_path):
    solve_batch(listed(120), output=tmp_path / "one", threads=1)
    with ThreadPoolExecutor(3) as executor:
        solve_batch(listed(120), output=tmp_path / "other", executor=executor)
    assert contents(tmp_path / "one") == contents(tmp_path / "other")


def test_a_file_of_boards_is_read_in_its_order(tmp_path):
    solve_batch(SAMPLES / "club.pbn", output=tmp_path, threads=1)
    assert list(pl.read_parquet(tmp_path)["deal"]) == [str(board.deal) for board in ot.read(SAMPLES / "club.pbn")]


def test_a_bad_line_is_reported_and_skipped(cli, tmp_path):
    file = tmp_path / "deals.txt"
    file.write_text(f"{ENDING}\n{G.replace('AJ975', 'AJ97')}\n\nnonsense \x1b[2J\n{G}\n")
    outcome = cli("batch", file, "--output", tmp_path / "out", "--threads", 1)
    assert outcome.status == 0
    assert "deals.txt, line 2: North holds 12 cards; ♠5 is missing; skipped" in outcome.err
    assert "deals.txt, line 4: 'nonsense" in outcome.err
    assert "\x1b" not in outcome.err
    assert "holds all 2 deals" in outcome.out
    assert "skipped 2 bad records" in outcome.out
    assert pl.read_parquet(tmp_path / "out").rows() == rows_for([ENDING, G])
    strict = cli("batch", file, "--output", tmp_path / "strict", "--strict")
    assert (strict.status, strict.err.count("\n"), "deals.txt, line 2: North" in strict.err) == (2, 1, True)


def test_a_long_files_total_is_estimated_until_it_is_known(listed, tmp_path):
    seen = []
    solve_batch(listed(9000, 2), output=tmp_path / "out", format="csv", threads=1, progress=seen.append)
    assert all(abs(status.total - 9000) < 900 for status in seen)
    assert [status.done for status in seen] == sorted(status.done for status in seen)
    assert (seen[-1].total, seen[-1].done, seen[-1].seconds_left) == (9000, 9000, 0)


def test_progress_gives_the_rate_of_this_run_and_the_time_left(cli, listed, tmp_path, monkeypatch):
    resumed = BatchStatus(total=10_000_000, done=1_000_000, solved=5000, skipped=0, seconds=50)
    assert command.progress_text(resumed) == "1,000,000 of 10,000,000 deals, 100.0 a second, 1 d 1 h left"
    assert command.progress_text(resumed._replace(total=1_372_500)).endswith(" 1:02:05 left")
    monkeypatch.setattr(command, "FIRST_LINE_SECONDS", 0)
    lines = cli("batch", listed(9), "-o", tmp_path / "out").err.splitlines()
    assert lines[0] == "overtrick: 0 of 9 deals"
    assert lines[-1].endswith("a second, 0:00:00 left")


@pytest.mark.parametrize(
    ("library", "extra", "arguments"),
    [
        ("pyarrow", "parquet", ["batch", "-n", 1, "--seed", 1, "-o", "out"]),
        ("distributed", "cluster", ["batch", "-n", 1, "--seed", 1, "-o", "out", "--scheduler", "inproc://none"]),
        ("reportlab", "pdf", ["report", SAMPLES / "club.pbn", "--output", "out.pdf"]),
    ],
)
def test_a_missing_extra_gives_the_command_that_installs_it(cli, monkeypatch, tmp_path, library, extra, arguments):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, library, None)
    outcome = cli(*arguments)
    assert outcome.status == 2
    assert f'needs {library}: pip install "overtrick[{extra}]"' in outcome.err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "job",
    [
        {"count": 1, "seed": 1, "progress": True},
        {"count": 1, "seed": 1, "strict": "no"},
        {"count": 1, "seed": 1, "output": "a\0b"},
        {"file": "a\0b"},
    ],
)
def test_an_argument_of_the_wrong_kind_is_refused_before_anything_is_written(tmp_path, job):
    with pytest.raises(ot.BridgeError):
        solve_batch(**{"output": tmp_path / "out", **job})
    assert not list(tmp_path.iterdir())
