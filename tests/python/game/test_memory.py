"""The game's file: through kills, damage, a full disk, and two programs at once."""

import json
import os
import random
import resource
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import overtrick as ot
from game.tables import STRONG, position
from overtrick.game import StaleError
from overtrick.game.players import Players
from overtrick.game.storage import database

pytestmark = pytest.mark.usefixtures("meek_robots")

FILE = "overtrick.sqlite"
TESTS = Path(__file__).parents[1]
# Scores so many deals. It dies, with SQLite's changes half in the file, at the statement numbered by its last argument.
SCRIPT = """
import itertools, os, sys
from game.tables import Player
from overtrick.game.players import Players
from overtrick.game.storage import database

folder, deals, fatal = sys.argv[1], *map(int, sys.argv[2:])
Players.move = lambda _, record: ("card", min(record.play.legal_cards())) if record.play else ("call", "P")
connect, statements = database._connect, itertools.count(1)

def dying(path):
    db = connect(path)
    if path and fatal:
        db.execute("PRAGMA cache_size = 1")
        db.set_trace_callback(lambda _: next(statements) == fatal and os._exit(9))
    return db

database._connect = dying
player = Player(folder, claims="double_dummy", level="quick")
for _ in range(deals):
    player.score("3NT", 0)
    print(flush=True)
assert "could not" not in player.notices
"""


def program(folder, deals, fatal=0):
    paths = os.pathsep.join([str(TESTS), str(Path(ot.__file__).parents[1])])
    arguments = [sys.executable, "-c", SCRIPT, folder, str(deals), str(fatal)]
    return subprocess.Popen(arguments, env=os.environ | {"PYTHONPATH": paths}, stdout=subprocess.PIPE)


@contextmanager
def opened(folder):
    with closing(sqlite3.connect(folder / FILE, isolation_level=None)) as db:
        yield db


@contextmanager
def full_disk():
    """The system refuses every write to a file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def used(sit, tmp_path):
    """A folder with settings, statistics, a save and a game in the middle of a trick; and that game's table."""
    player = sit(tmp_path / "used", speed="fast")
    player.score("3NT")
    player.send("save", name="one game up")
    player.bid(STRONG, "4S")
    table = player.play_low(3)
    player.session.close()
    return tmp_path / "used", table


def test_a_game_goes_on_where_it_was_from_the_file_alone_and_without_asking_a_robot(sit, used, monkeypatch, tmp_path):
    folder, table = used
    (tmp_path / "elsewhere").mkdir()
    shutil.copy(folder / FILE, tmp_path / "elsewhere")
    monkeypatch.delattr(Players, "move")
    player = sit(tmp_path / "elsewhere")
    assert position(player.table) == position(table)
    assert (player.notices, player.statistics["Deals played"], player.names) == ("", "1", ["one game up"])
    with pytest.raises(StaleError):
        player.session.act({"type": "skip", "revision": table["revision"]})


def test_the_folder_is_its_owners_alone(used):
    folder, _ = used
    assert sorted(path.name for path in folder.iterdir()) == ["locks", FILE]
    assert [stat.S_IMODE(path.stat().st_mode) for path in (folder, folder / FILE)] == [0o700, 0o600]


@pytest.mark.parametrize("fatal", [1, 40, 97, 131, 166, 203])
def test_a_kill_in_mid_write_loses_no_finished_step(sit, tmp_path, fatal):
    with program(tmp_path, 9, fatal) as process:
        finished = len(process.stdout.readlines())
    assert process.returncode == 9
    player = sit(tmp_path)
    assert player.notices == "" and not list(tmp_path.glob("*.damaged-*"))
    assert int(player.statistics["Deals played"]) == len(player.table["sheet"]["deals"]) in (finished, finished + 1)


def test_a_kill_while_the_file_is_made_leaves_the_migration_to_be_done_again(sit, tmp_path):
    folder = shutil.copytree(TESTS / "game" / "samples" / "d685e8e", tmp_path / "old")
    (folder / "overtrick.new").write_bytes(b"SQLite format 3\0 and no more")
    assert sit(folder).statistics["Deals played"] == "11"
    assert not (folder / "overtrick.new").exists()


def test_programs_that_start_together_keep_each_others_games(sit, tmp_path):
    processes = [program(tmp_path, deals) for deals in (5, 6, 7)]
    for process in processes:
        process.communicate()
    assert [process.returncode for process in processes] == [0, 0, 0]
    player = sit(tmp_path)
    sheets = [player.table["sheet"], *(player.ask("sheet", game=name) for name in player.names)]
    assert int(player.statistics["Deals played"]) == sum(len(sheet["deals"]) for sheet in sheets) == 18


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
    assert [player.table["sheet"], player.do("load", name=player.names[0])["sheet"]] == sheets
    assert [board.contract for board in ot.read(tmp_path / "deals.pbn", strict=True)] == ["1C", "3NT"]


def test_one_game_played_on_at_two_tables_becomes_two(sit, tmp_path):
    first, second = sit(tmp_path), sit(tmp_path)
    first.score("1C", 7)
    second.do("load", name=second.names[0])
    mine, theirs = first.score("1D", 7)["sheet"], second.score("1H", 7)["sheet"]
    for player, other in ((first, theirs), (second, mine)):
        (name,) = player.names
        assert player.ask("sheet", game=name)["deals"] == other["deals"]


@pytest.mark.parametrize("damage", [b"", b"\xff\x00" * 5000, b"SQLite format 3\0" + b"\1" * 5000], ids=range(3))
def test_a_file_of_which_nothing_can_be_read_is_set_aside(sit, used, damage):
    folder, _ = used
    (folder / FILE).write_bytes(damage)
    player = sit(folder, claims="double_dummy")
    (aside,) = folder.glob("*.damaged-*")
    assert f"{FILE} is damaged" in player.notices and aside.name in player.notices
    table = player.score("1C", 7)
    player.session.close()
    assert aside.read_bytes() == damage
    assert position(sit(folder).table) == position(table)


def test_a_damaged_page_costs_only_what_was_on_it(sit, used, tmp_path):
    folder, table = used
    whole, intact = (folder / FILE).read_bytes(), 0
    pages = range(4096, len(whole), 4096)
    for start in pages:
        (folder / FILE).write_bytes(whole[:start] + b"\xa5" * 4096 + whole[start + 4096 :])
        player = sit(folder)
        kept = [position(player.table)["hands"] == table["hands"], player.table["settings"]["speed"] == "fast"]
        assert any(kept) and (all(kept) or "damaged" in player.notices)
        intact += all(kept)
        player.session.close()
    assert intact >= len(pages) - 5


def test_any_damage_is_survived(sit, tmp_path):
    whole, chance = (TESTS / "game" / "samples" / "sqlite-1" / FILE).read_bytes(), random.Random(1)
    versions = {18, *range(44, 48), *range(60, 64)}  # a higher number in one of these is a newer format
    in_use = [place for place, byte in enumerate(whole) if byte and place not in versions]
    for attempt in range(40):
        damaged = bytearray(whole[: chance.randrange(len(whole))] if attempt % 5 == 0 else whole)
        for place in chance.sample(in_use[:100] if attempt % 5 == 1 else in_use, 3):
            damaged[place : place + 1] = chance.randbytes(1)
        (tmp_path / FILE).write_bytes(damaged)
        player = sit(tmp_path, scoring="rubber")
        json.dumps([player.statistics, player.names, player.send("save", name="after")])
        assert "could not be saved" not in player.notices, attempt
        player.session.close()


def test_any_wrong_value_in_a_game_is_found_or_harmless(sit, used):
    folder, _ = used
    whole = (folder / FILE).read_bytes()
    with opened(folder) as db:
        moment, text = db.execute("SELECT id, content FROM moments JOIN tables ON id = moment").fetchone()

    def places(value, path=()):
        inside = value.items() if isinstance(value, dict) else enumerate(value[:5]) if isinstance(value, list) else ()
        for key, part in inside:
            if "systems" not in path[:-1]:
                yield (*path, key)
                yield from places(part, (*path, key))

    paths, found = list(places(json.loads(text))), 0
    for path, wrong in zip(paths, [None, "claim", -1, [], {"a": 1}, 1e99, "SA"] * 99, strict=False):
        stored = holder = json.loads(text)
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = wrong
        (folder / FILE).write_bytes(whole)
        with opened(folder) as db:
            db.execute("UPDATE moments SET content = ? WHERE id = ?", (json.dumps(stored), moment))
        player = sit(folder)
        found += "game in progress is damaged" in player.notices
        assert player.do("skip")["phase"] == "auction" and "one game up" in player.names
        player.session.close()
    assert found > len(paths) * 0.8


def test_a_file_that_is_deleted_or_overwritten_in_mid_game_is_written_again(sit, used):
    folder, _ = used
    for harm in (Path.unlink, lambda path: path.write_bytes(b"junk" * 9000)):
        player = sit(folder)
        harm(folder / FILE)
        table = player.play_low()
        player.session.close()
        player = sit(folder)
        assert position(player.table)["hands"] == table["hands"] and player.table["sheet"] == table["sheet"]
        player.session.close()


def test_a_newer_file_is_left_alone(sit, used):
    folder, _ = used
    with opened(folder) as db:
        db.execute("PRAGMA user_version = 99")
    before, player = (folder / FILE).read_bytes(), sit(folder, claims="double_dummy")
    assert f"{FILE} is from a newer Overtrick" in player.notices
    assert player.score("3NT")["result"]["points"] == 220
    player.session.close()
    assert (folder / FILE).read_bytes() == before


def test_a_full_disk_is_told_once_and_caught_up_with(sit, used):
    folder, _ = used
    player = sit(folder, log=True)
    before = (folder / FILE).read_bytes()
    with full_disk():
        player.play_low(3)
        assert player.notices.count("could not be saved") == 1
        player.set(theme="dark")
        player.do("claim", tricks=10)
        table = player.do("next")
        with pytest.raises(ot.BridgeError, match=FILE):
            player.send("save", name="now")
        assert (player.statistics["Rubbers won"], player.names) == ("1 of 1 (100%)", ["one game up", "finished game 1"])
    assert (folder / FILE).read_bytes() == before
    player.set(theme="dark")
    assert "Saving works again" in player.notices
    player.session.close()
    player = sit(folder)
    assert (position(player.table), player.statistics["Deals played"]) == (position(table), "2")
    assert len(ot.read(folder / "deals.pbn", strict=True)) == 1


def test_an_old_folder_on_a_full_disk_is_played_and_migrated_later(sit, tmp_path):
    folder = shutil.copytree(TESTS / "game" / "samples" / "d685e8e", tmp_path / "old")
    with full_disk():
        player = sit(folder)
        table, names = player.do("abandon"), player.names
        assert "could not be saved" in player.notices and not list(folder.glob("overtrick*"))
    player.session.close()
    player = sit(folder)
    assert (position(player.table), player.names, player.statistics["Deals played"]) == (position(table), names, "12")


def test_a_file_that_another_program_keeps_locked_is_waited_for_and_not_taken_for_damaged(sit, used, monkeypatch):
    folder, _ = used
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    player = sit(folder)
    with opened(folder) as db:
        db.execute("BEGIN EXCLUSIVE")
        table = player.play_low()
        assert "database is locked" in player.notices
    player.session.close()
    assert position(sit(folder).table) == position(table)


def test_a_folder_that_cannot_be_made_stops_nothing(sit, tmp_path):
    (tmp_path / "file").write_text("mine")
    player = sit(tmp_path / "file")
    assert "could not be saved" in player.notices
    assert player.score("3NT")["result"]["points"] == 220
    assert (player.statistics["Deals played"], player.names) == ("1", [])


@pytest.mark.parametrize("name", ["../../out", "'; DROP TABLE saves; --", "%", "7", "Åsa's ♠ <b>", "x" * 60])
def test_a_saves_name_is_only_a_label(sit, tmp_path, name):
    player = sit(tmp_path / "a?b#c%20")
    table = player.score("3NT")
    player.send("save", name=name)
    assert player.names == [name] and (tmp_path / "a?b#c%20" / FILE).is_file()
    player.do("new_game")
    assert position(player.do("load", name=name.upper())) == position(table)
    player.send("delete_save", name=name)
    assert (player.names, player.statistics["Deals played"]) == ([], "1")
