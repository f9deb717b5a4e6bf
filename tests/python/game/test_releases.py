"""Data folders as each release wrote them, beside what it showed of them. `samples/make.py` made both."""

import json
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from game.samples.make import shown
from overtrick.game.storage import schema

SAMPLES = Path(__file__).parent / "samples"
IN_JSON = ["863aaf7", "d685e8e"]
CHOSEN = ["level", "honours", "log", "scoring", "boards", "our_system"]
CHOSEN += ["our_conventions.baron", "their_conventions.michaels"]


def copy_of(release, tmp_path):
    folder = shutil.copytree(SAMPLES / release, tmp_path / "old")
    folder.chmod(0o755)
    return folder


def contents(folder):
    """A file's bytes; but of the game's own, which an upgrade adds tables to, the rows of each table."""
    found = {path: path.read_bytes() for path in folder.rglob("*.*")}
    if found.pop(folder / "overtrick.sqlite", None):
        with closing(sqlite3.connect(folder / "overtrick.sqlite")) as db:
            found |= {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in schema.tables_of(db)}
    return found


def assert_whole(folder, release):
    then, now = json.loads((SAMPLES / f"{release}.json").read_text()), shown(folder)
    assert (now["table"], now["statistics"]) == (then["table"], then["statistics"])
    assert [now["settings"][name] for name in CHOSEN] == [then["settings"][name] for name in CHOSEN]
    assert now["saves"] == then["saves"]


@pytest.mark.parametrize("release", [*IN_JSON, "sqlite-1"])
def test_a_folder_opens_whole_and_becomes_private(sit, tmp_path, release):
    folder = copy_of(release, tmp_path)
    before, player = contents(folder), sit(folder)
    assert player.notices == ""
    player.session.close()
    assert before.items() <= contents(folder).items()
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert_whole(folder, release)


@pytest.mark.parametrize("release", IN_JSON)
def test_a_migrated_game_goes_on_and_counts_once(sit, tmp_path, release, meek_robots):
    folder = copy_of(release, tmp_path)
    player = sit(folder)
    deals, names = int(player.statistics["Deals played"]), set(player.names)
    for _ in range(2):
        player.do("abandon")
        player.session.close()
        player = sit(folder)
        assert int(player.statistics["Deals played"]) == deals + 1
        player.do("load", name="one board")
        player.do("next")
        player.do("call", call="7NT")
    assert names < set(player.names)
    assert player.ask("review", game="table 2")["number"] == 1


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b"[]", b'{"version": 2}', b"[" * 100_000], ids=range(5))
@pytest.mark.parametrize("name", ["game.json", "settings.json", "statistics.json", "game-2.json"])
def test_one_damaged_file_of_an_old_folder_is_named_and_the_rest_migrate(sit, tmp_path, name, damage):
    folder = copy_of("d685e8e", tmp_path)
    (folder / name).write_bytes(damage)
    player = sit(folder)
    assert f"{name} is left as it is" in player.notices and (folder / name).read_bytes() == damage
    assert {"one board", "previous game", "finished game 1"} <= set(player.names)


def test_switches_that_all_systems_shared_stay_with_the_chosen_one(sit, tmp_path):
    shared = {"dont": False, "landy": False, "cappelletti": False, "baron": False}
    settings = {f"our_conventions.{name}": on for name, on in shared.items()}
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "settings": settings}))
    player = sit(tmp_path)
    assert not player.table["settings"]["our_conventions.cappelletti"]
    assert player.set(our_system="2/1")["settings"]["our_conventions.landy"]
    assert not player.set(our_system="acol")["settings"]["our_conventions.baron"]


def test_a_later_version_adds_its_tables_to_the_file(sit, tmp_path, monkeypatch):
    folder = copy_of("sqlite-1", tmp_path)
    monkeypatch.setattr(schema, "VERSIONS", [*schema.VERSIONS, ("CREATE TABLE later (id TEXT)",)])
    sit(folder).session.close()
    with closing(sqlite3.connect(folder / "overtrick.sqlite")) as db:
        assert (schema.version_of(db), "later" in schema.tables_of(db)) == (len(schema.VERSIONS), True)
    assert_whole(folder, "sqlite-1")
