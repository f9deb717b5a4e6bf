import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import overtrick as ot
from game.tables import STRONG, position
from overtrick.game import StaleError
from overtrick.game.players import Players
from overtrick.game.storage import saves, statistics

pytestmark = pytest.mark.usefixtures("meek_robots")

SAMPLES = Path(__file__).parent / "samples"
FILES = ["game.json", "settings.json", "statistics.json"]


@pytest.fixture
def used(sit, tmp_path):
    """A folder with settings, statistics, a save and a game in the middle of a trick; and that game's table."""
    player = sit(tmp_path, speed="fast")
    player.score("3NT")
    player.send("save", name="one game up")
    player.bid(STRONG, "4S")
    table = player.play_low(3)
    player.session.close()
    return tmp_path, table


def test_a_game_goes_on_where_it_was_without_asking_a_robot(sit, used, monkeypatch):
    folder, table = used
    monkeypatch.delattr(Players, "move")
    player = sit(folder)
    assert position(player.table) == position(table)
    assert (player.notices, player.statistics["Deals played"]) == ("", "1")
    with pytest.raises(StaleError):
        player.session.act({"type": "skip", "revision": table["revision"]})


def test_files_of_format_1_open(sit, tmp_path):
    shutil.copytree(SAMPLES / "1", tmp_path / "old")
    player = sit(tmp_path / "old")
    table = player.table
    assert (player.notices, table["settings"]["our_system"], table["queued"]) == ("", "acol", 1)
    assert (table["contract"], table["tricks"], table["sheet"]["imps"]) == ("4S", {"NS": 1, "EW": 0}, 11)
    assert (player.statistics["Deals played"], player.ask("claim")["rule"]) == ("2", "double_dummy")
    assert player.do("load", name="One game up")["sheet"]["totals"] == {"NS": 220, "EW": 0}
    assert player.statistics["Your points at rubber and Chicago"] == "220"


def test_a_killed_process_loses_nothing_and_frees_its_game(sit, tmp_path):
    script = "import os, sys; from game.tables import *; Player(sys.argv[1]).send('deals', text=STRONG); os._exit(9)"
    paths = os.pathsep.join([str(SAMPLES.parents[1]), str(Path(ot.__file__).parents[1])])
    assert (
        subprocess.run([sys.executable, "-c", script, tmp_path], env={**os.environ, "PYTHONPATH": paths}).returncode
        == 9
    )
    player = sit(tmp_path)
    assert (player.table["hands"]["S"]["cards"], player.notices) == (list(ot.Deal(STRONG)["S"]), "")


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b"[]", b'{"version": 1}', b"[" * 100_000], ids=range(5))
def test_a_damaged_file_is_set_aside(sit, used, name, damage):
    folder, _ = used
    (folder / name).write_bytes(damage)
    player = sit(folder, speed="slow")
    (aside,) = folder.glob("*.damaged-*")
    assert f"{name} is damaged" in player.notices and aside.name in player.notices
    player.score("1C", 7)
    assert aside.read_bytes() == damage
    assert json.loads((folder / name).read_text())["version"] == 1


def test_any_wrong_value_in_a_game_is_found_or_harmless(sit, used):
    folder, _ = used
    text = (folder / "game.json").read_text()

    def places(value, path=()):
        inside = value.items() if isinstance(value, dict) else enumerate(value[:5]) if isinstance(value, list) else ()
        for key, part in inside:
            if "systems" not in path[:-1]:
                yield (*path, key)
                yield from places(part, (*path, key))

    paths = [path for path in places(json.loads(text)) if path[:2] != ("deals", 0)]
    for path, wrong in zip(paths, [None, "claim", -1, [], {"a": 1}, 1e99, "SA"] * 99, strict=False):
        stored = holder = json.loads(text)
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = wrong
        (folder / "game.json").write_text(json.dumps(stored))
        player = sit(folder)
        assert player.do("skip")["phase"] == "auction"
        player.session.close()
    assert len(list(folder.glob("*.damaged-*"))) > len(paths) * 0.8


@pytest.mark.parametrize("name", FILES)
def test_a_newer_file_is_left_alone(sit, used, name):
    folder, _ = used
    (folder / name).write_text('{"version": 2}')
    player = sit(folder, speed="slow")
    assert f"{name} is from a newer Overtrick" in player.notices
    table = player.score("1C", 7)
    player.session.close()
    assert (folder / name).read_text() == '{"version": 2}'
    assert sit(folder).table["sheet"] == table["sheet"]


def test_two_sessions_on_one_folder_keep_each_others_data(sit, tmp_path):
    first, second = sit(tmp_path), sit(tmp_path)
    assert "Another Overtrick" in second.notices
    first.set(speed="slow", log=True)
    second.set(theme="dark", log=True)
    sheets = [first.score("1C", 7)["sheet"], second.score("3NT")["sheet"]]
    first.session.close()
    second.session.close()
    player = sit(tmp_path)
    assert [player.table["settings"][name] for name in ("speed", "theme")] == ["slow", "dark"]
    assert player.statistics["Deals played"] == "2"
    assert [player.table["sheet"], player.do("load", name="table 2")["sheet"]] == sheets
    assert [board.contract for board in ot.read(tmp_path / "deals.pbn", strict=True)] == ["1C", "3NT"]


def test_a_full_disk_is_told_once_and_caught_up_with(sit, used, monkeypatch):
    folder, _ = used
    player = sit(folder, log=True)
    before = {name: (folder / name).read_bytes() for name in FILES}

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        player.play_low(3)
        assert player.notices.count("could not be saved") == 1 and "No space left" in player.notices
        player.set(theme="dark")
        table = player.do("claim", tricks=10)
        with pytest.raises(ot.BridgeError, match="No space left"):
            player.send("save", name="now")
    assert {name: (folder / name).read_bytes() for name in FILES} == before
    player.set(theme="dark")
    assert "Saving works again" in player.notices
    player.session.close()
    player = sit(folder)
    assert (position(player.table), player.statistics["Deals played"]) == (position(table), "2")
    assert len(ot.read(folder / "deals.pbn", strict=True)) == 1


def test_a_folder_that_cannot_be_made_stops_nothing(sit, tmp_path):
    (tmp_path / "file").write_text("mine")
    player = sit(tmp_path / "file")
    assert "could not be saved" in player.notices
    assert player.score("3NT")["result"]["points"] == 220
    assert (player.statistics["Deals played"], player.ask("saves")["saves"]) == ("1", [])


@pytest.mark.parametrize("name", ["../../out", "/etc/x", "..", "con", "Åsa's ♠ <b>", "x" * 60])
def test_a_saves_name_is_only_a_label(sit, tmp_path, name):
    player = sit(tmp_path / "a" / "b")
    table = player.score("3NT")
    player.send("save", name=name)
    assert {path.parent.name for path in tmp_path.rglob("*.json")} == {"b", "saves"}
    assert [save["name"] for save in player.ask("saves")["saves"]] == [name]
    player.do("new_game")
    assert position(player.do("load", name=name.upper())) == position(table)
    assert player.statistics["Deals played"] == "1"
    player.send("delete_save", name=name)
    assert player.ask("saves")["saves"] == []


def test_a_displaced_game_is_kept(sit, used):
    folder, table = used
    player = sit(folder, seed=5)
    assert player.table["sheet"]["deals"] == []
    assert position(player.do("load", name="previous game")) == position(table)
    player.do("load", name="one game up")
    assert position(player.do("load", name="previous game")) == position(table)


def test_a_damaged_save_is_set_aside_and_told(sit, used):
    folder, _ = used
    (save,) = (folder / "saves").iterdir()
    save.write_text(save.read_text()[:-40])
    player = sit(folder)
    with pytest.raises(ot.BridgeError, match="damaged"):
        player.send("load", name="one game up")
    assert len(list((folder / "saves").glob("*.damaged-*"))) == 1


def test_the_files_do_not_grow_with_the_games_played(sit, tmp_path, monkeypatch):
    monkeypatch.setattr(statistics, "_RECENT", 2)
    monkeypatch.setattr(saves, "_FINISHED_KEPT", 1)
    player, sizes = sit(tmp_path, seed=1), []
    for _ in range(5):
        player.score("3NT")
        player.score("3NT")
        sizes.append(sum(path.stat().st_size for path in tmp_path.rglob("*.json")))
    assert sizes[-1] < sizes[2] + 100
    assert player.statistics["Rubbers won"] == "5 of 5 (100%)"
    player.send("reset_statistics")
    assert player.statistics["Deals played"] == "0"
