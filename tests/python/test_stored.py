"""What each release stored, byte for byte, opens whole. `tools/store_samples.py` makes a release's folder."""

import json
import pickle
import shutil
from pathlib import Path

import polars as pl
import pytest

import overtrick as ot

STORED = Path(__file__).with_name("stored")
each_release = pytest.mark.parametrize("release", sorted(STORED.glob("[0-9a-f]*")), ids=lambda path: path.name)


def loaded(release, name):
    return pickle.loads((release / "pickles" / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("path", sorted(STORED.glob("*/pickles/*")), ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_pickle_keeps_its_facts_and_pickles_again(path):
    facts = json.loads((path.parents[1] / "pickled.json").read_text())[path.stem]
    value = loaded(path.parents[1], path.stem)
    for opened in (value, pickle.loads(pickle.dumps(value))):
        assert isinstance(opened, getattr(ot, path.stem.split("-")[0])) and repr(opened)
        assert {name: getattr(opened, name) for name in facts} == facts


@each_release
def test_pickled_values_still_work(release):
    boards = ot.read(release / "boards.pbn")
    assert [loaded(release, "Board"), loaded(release, "Board-with-a-traveller")] == boards[::2]
    analysis = loaded(release, "Analysis")
    assert [each.board for each in analysis.boards[:2]] == boards[:2] and analysis.players and analysis.matches
    assert analysis.boards[0].mistakes == ot.analyze(boards[0]).boards[0].mistakes
    assert loaded(release, "System") == ot.system("sayc", michaels=False)
    assert loaded(release, "Robot").call(ot.View("N", "A87.K92.Q43.KJ54", "")) == "1NT"


def test_a_pickled_constraint_and_choice_still_test_hands():
    constraint, choice = (loaded(STORED / "d685e8e", name) for name in ("Constraint", "Choice"))
    assert constraint("AJ975.4.987.AQ54") and not constraint("A432.432.432.432")
    assert choice.shows(loaded(STORED / "d685e8e", "Hand"))


def test_a_pickled_constraint_on_counts_of_the_whole_hand():
    """Playing points, trick points and Goren's no-trump points. The count is what that release gave."""
    constraint = pickle.loads((STORED / "d685e8e" / "whole-hand-counts.pickle").read_bytes())
    assert sum(constraint(deal["N"]) for deal in ot.generate(300, seed=2)) == 116


@each_release
@pytest.mark.parametrize("suffix", ["csv", "jsonl"])
def test_boards_as_rows(release, suffix):
    fields = ("deal", "number", "dealer", "vulnerable", "auction", "contract", "declarer", "play", "tricks", "players")
    stored, whole = (ot.read(release / f"boards.{each}") for each in (suffix, "pbn"))
    for board, expected in zip(stored, whole, strict=True):
        assert [getattr(board, name) for name in fields] == [getattr(expected, name) for name in fields]


@each_release
@pytest.mark.parametrize("format", ["parquet", "csv"])
def test_an_unfinished_batch_resumes(release, tmp_path, format):
    folder = shutil.copytree(release / f"batch-{format}", tmp_path / "out")
    job = {"count": 6, "seed": 1, "south": "15-17 hcp, balanced"}
    assert ot.solve_batch(output=folder, format=format, threads=1, **job)[:3] == (6, 6, 2)
    rows = getattr(pl, f"read_{format}")(folder / f"*.{format}").select("deal", "S_NT").rows()
    assert rows == [(str(deal), ot.tricks(deal, "NT", "S")) for deal in ot.generate(**job)]


@pytest.mark.parametrize("path", sorted(STORED.glob("*/card.toml")), ids=lambda path: path.parent.name)
def test_a_card(path):
    assert ot.system(path) == ot.system("goren", notrump="15-17", gerber=False, dont=True, signals="upside-down")
