import os
import signal
import statistics
import subprocess
import sys
import time

import pytest

import overtrick as ot
from overtrick.matches.duplicates import Fixture, Pace, standard_error
from overtrick.matches.teams import Team, team_named
from overtrick.matches.workers import in_order
from overtrick.robots.decisions import Decision
from overtrick.robots.robot import Robot

QUICK = ("match", "quick", "quick:acol", "--seed", 5, "--threads", 1)
FLAT = "N:A432.K32.Q32.J32 J65.A654.K54.Q54 Q87.J87.A876.K76 KT9.QT9.JT9.AT98"


def test_a_match_is_scored_as_its_saved_file_is(cli, tmp_path):
    *boards, summary = cli(*QUICK, "--boards", 6, "--json", "--output", tmp_path / "m.pbn").records
    saved = ot.read(tmp_path / "m.pbn", strict=True)
    assert [board.deal for board in saved[::2]] == [board.deal for board in saved[1::2]] == ot.generate(6, seed=5)
    assert [list(board.play) for board in saved[1::2]] == [board["closed"]["play"] for board in boards]
    assert saved[0].players["N"] == saved[1].players["E"] == "Home quick:sayc"
    (match,) = ot.analyze([board.replace(deal=None, play=()) for board in saved]).matches
    swings = [swing.imps for swing in match.swings]
    assert any(swings) and swings == [board["imps"] for board in boards]
    assert (tuple(summary["imps"]), summary["boards"]) == (match.imps, 6)
    assert summary["imps_a_board"] == pytest.approx(sum(swings) / 6)
    assert summary["error"] == pytest.approx(statistics.stdev(swings) / 6**0.5)


def test_each_side_bids_its_own_system_in_each_room(cli):
    for record in cli(*QUICK, "--boards", 4, "--json").records[:-1]:
        for room, (ours, theirs) in {"open": ("sayc", "acol"), "closed": ("acol", "sayc")}.items():
            auction = ot.system(ours).bid(record["deal"], record["dealer"], record["vulnerable"], theirs)
            assert record[room]["auction"] == list(auction)


def test_pieces_and_processes_give_the_same_boards(cli):
    whole = cli(*QUICK, "--boards", 4, "--json").records[:-1]
    assert cli(*QUICK[:-1], 2, "--start", 3, "--boards", 2, "--json").records[:-1] == whole[2:]


def test_a_files_deals_are_played_once_each(cli, tmp_path):
    first, second = ot.generate(2, seed=1)
    rooms = [ot.Board(first, number=9, tags={"Room": room}) for room in ("Open", "Closed")]
    ot.write(
        [*rooms, ot.Board(number=10), ot.Board(second, number=11, dealer="W", vulnerable="NS")], tmp_path / "a.pbn"
    )
    outcome = cli(*QUICK, "--file", tmp_path / "a.pbn", "--json")
    found = [(record["board"], record["dealer"], record["vulnerable"]) for record in outcome.records[:-1]]
    assert found == [(9, "N", "EW"), (11, "W", "NS")]
    assert "board 10 has no whole deal" in outcome.err
    assert cli(*QUICK, "--file", tmp_path / "a.pbn", "--start", 2, "--json").records[0] == outcome.records[1]


def test_a_passed_out_board_has_no_card_times_and_one_board_no_error(cli):
    outcome = cli(*QUICK, "--file", "-", stdin=FLAT)
    assert outcome.out.count("Passed out") == 2
    assert "Home 0, visitors 0 over 1 board: +0.00 IMPs a board" in outcome.out
    assert "A call by home" in outcome.out and "A card" not in outcome.out


def test_equal_robots_play_a_board_once():
    board = ot.Board(ot.generate(1, seed=5)[0], number=1, dealer="N", vulnerable="None")
    result = Fixture(Team("quick"), Team("quick"), seed=1).play(board)
    assert (len(result.seconds), result.imps, result.closed.room) == (1, 0, "Closed")
    assert sum(len(timings.cards) for timings in result.timings) == 52


def test_an_illegal_action_stops_the_match_and_names_its_place(cli, monkeypatch):
    monkeypatch.setattr(Robot, "decide", lambda *_, **__: Decision(ot.Call("1C"), ""))
    outcome = cli(*QUICK, "--start", 3)
    assert outcome.status == 2
    assert "board 3, open room: call 2, 1♣ by West: a bid must be higher" in outcome.err


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
def test_ctrl_c_keeps_what_was_played(tmp_path):
    command = [
        sys.executable,
        "-m",
        "overtrick",
        *map(str, QUICK[:-1]),
        "2",
        "-n",
        "500",
        "--json",
        "-o",
        tmp_path / "m.pbn",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    # A shell's background job inherits an ignored SIGINT.
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes) as child:
        for _ in range(3):
            child.stdout.readline()
        os.killpg(child.pid, signal.SIGINT)
        _, errors = child.communicate(timeout=120)  # ends only when the workers have closed the pipes too
    count = len(ot.read(tmp_path / "m.pbn", strict=True)) // 2
    assert child.returncode == 130 and count >= 3
    rest = f"--seed 5 --start {count + 1} --boards {500 - count} and another --output"
    assert errors == f"overtrick: stopped after {count} of 500 boards; for the rest, give {rest}\n"


def test_closing_ends_busy_workers_and_a_dead_one_is_an_error():
    results = in_order(time.sleep, [0, 3600, 3600], 2)
    assert next(results) is None
    results.close()
    with pytest.raises(ot.BridgeError, match="a worker process was killed"):
        list(in_order(os._exit, [1], 2))


def test_figures():
    assert Pace.of(range(200, 0, -1)) == (100.5, 198)
    assert Pace.of([2.0]) == (2, 2)
    assert standard_error([1, 3]) == pytest.approx(1)
    assert standard_error([4]) is None
    assert str(team_named("200:Acol")) == "normal:acol:200"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["expert"], "'expert' is not a robot"),
        (["quick:strong"], "is not a robot"),
        (["normal:0"], "samples must be from 1"),
        (["--boards", 0], "--boards must be from 1 to 100000"),
        (["--start", 0], "--start must be from 1"),
        (["--threads", 0], "threads must be from 1"),
        (["--output", "m.lin"], "must end in .pbn"),
        (["--output", "nowhere/m.pbn"], "there is no folder nowhere"),
        (["--file", "a.pbn", "--output", "./a.pbn"], "which the deals come from"),
        (["--file", "a.pbn", "--start", 2], "fewer than 2 whole deals"),
    ],
)
def test_bad_arguments_are_refused_before_any_play(cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    ot.write(FLAT, "a.pbn")
    outcome = cli("match", *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err
