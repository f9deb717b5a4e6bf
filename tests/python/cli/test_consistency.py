"""One idea has one flag, and one kind of mistake one message, in every command."""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

import overtrick as ot
from overtrick.cli.app import COMMANDS, _build
from overtrick.cli.output import console

DEAL = "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98"
HAND = "KJ853.Q4.987.Q54"
DEMO = ("play", "--demo", "-n", 1, "--level", "quick", "--threads", 1)
READERS = {
    "solve": ("solve",),
    "analyze": ("analyze",),
    "convert": ("convert",),
    "report": ("report", "-o", "out.html"),
    "bid": ("bid",),
    "match": ("match", "quick", "quick", "--threads", 1, "--deals"),
    "simulate": ("simulate", "--average", "north hcp", "--deals"),
    "dealer": ("dealer", Path(__file__).parents[3] / "examples/lesson.dlr", "--deals"),
    "play": DEMO,
    "batch": ("batch", "--to", "csv", "--threads", 1, "-o", "out"),
}
reader = pytest.mark.parametrize("command", READERS.values(), ids=READERS)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def refusal(outcome):
    assert (outcome.status, outcome.out) == (2, "")
    return re.fullmatch("overtrick: (.*)\n", outcome.err)[1]


@pytest.mark.parametrize("command", COMMANDS)
def test_flags_come_with_their_companions(command):
    flags = {name for argument in _build()[command].assemble_argument_collection() for name in argument.names}
    assert "--json" in flags
    for pair in [{"--output", "-o"}, {"--count", "-n"}, {"--to", "--format"}, {"--strict", "--encoding"}]:
        assert flags & pair in (set(), pair)
    assert ("--strict" in flags) == (command in {*READERS, "explore", "practise"})  # which serve for ever


@pytest.mark.parametrize("command", COMMANDS)
def test_a_mistyped_option_is_never_taken_for_a_file(cli, command):
    assert refusal(cli(command, "--jsno")) == "Unknown option: --jsno. Did you mean --json?"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_the_usage_and_no_empty_default(cli, command):
    shown = cli("help", command)
    assert shown.status == 0 and shown.out.startswith(f"Usage: overtrick {command} ")
    assert not re.search(r"\bARGS\b|default:\W+False|\(\)", shown.out)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("slove", 'Unknown command "slove". Did you mean "solve"?'),
        ("deal --south --north 5s", "--south requires an argument"),
        ("convert a.pbn -o", "-o requires an argument"),
        ("deal -n 2.5", "-n: '2.5' is not a whole number"),
        ("deal --seed=x", "--seed: 'x' is not a whole number"),
        ("analyze a.pbn --board 1.5", "--board: '1.5' is not a whole number"),
        ("deal -n 1 --count 2", "--count specified multiple times"),
        ("deal --json=maybe", '--json: unable to convert "maybe"'),
        ("report a.pbn", "--output is missing; see overtrick report --help"),
        ("score", "CONTRACT is missing; see overtrick score --help"),
        ("lead KJ853.Q4.987.Q54", "--auction is missing"),
        ("score 4S 9 9", "'9' is one argument too many"),
        ("solve a.pbn b.pbn", "a.pbn: cannot be read: No such file or directory"),
        ("play --demo a.pbn b.pbn", "'b.pbn' is one argument too many; play takes one deal, link or file"),
        ("play --terminal -", "--terminal reads your moves from standard input, so the deals must be in a file"),
        (f"bid a.pbn --hand {HAND}", "give --hand, or a deal or a file, but not both"),
    ],
)
def test_mistakes_in_the_arguments(cli, line, message):
    assert message in refusal(cli(*line.split()))


def test_a_flag_takes_the_same_kind_of_value_in_every_command():
    app, kinds = _build(), defaultdict(set)
    for command in COMMANDS.keys() - {"score"}:  # which has one side, and takes tricks such as +1
        for argument in app[command].assemble_argument_collection():
            for name in argument.names:
                kinds[name].add("none" if argument.is_flag() else bool(re.search("int|float", str(argument.hint))))
    assert [name for name in kinds if name.startswith("--") and len(kinds[name]) > 1] == []


@pytest.mark.parametrize("hand", ["-.AKQJ.AKQJT.AKQJ", "- AKQJ AKQJT AKQJ", "-- AKQJ AKQJT AKQJ"])
def test_a_hand_may_begin_with_a_dash(cli, hand):
    assert ot.Deal(cli("deal", "--south", hand).out)["S"] == ot.Hand(hand)
    assert cli("bid", hand, "--json").records[0]["call"] == "2C"


def test_a_count_may_have_an_exponent(cli):
    assert len(cli("deal", "-n", "1e2").out.splitlines()) == 100


@reader
def test_a_missing_file(cli, command):
    assert refusal(cli(*command, "none.pbn")) == "none.pbn: cannot be read: No such file or directory"


@reader
def test_strict_and_encoding_reach_the_reader(cli, command, scratch):
    (scratch / "damaged.txt").write_text(f"{DEAL.replace('987', '98')}\n{DEAL}\n")
    assert re.match("damaged.txt, line 1.*♦7 is missing", refusal(cli(*command, "damaged.txt", "--strict")))
    assert "cannot be read as utf-16" in refusal(cli(*command, "damaged.txt", "--encoding", "utf-16"))
    assert refusal(cli(*command, "damaged.txt", "--encoding", "morse")).startswith("'morse' is not an encoding")


@pytest.mark.parametrize("command", [("solve", DEAL), ("convert", DEAL), ("deal",), ("match",), ("report", DEAL)])
def test_a_missing_folder(cli, command):
    output = "none/out." + ("html" if "report" in command else "pbn")
    assert refusal(cli(*command, "-o", output)) == f"{output}: cannot be written: there is no folder none"


@pytest.mark.parametrize(
    ("command", "output"), [(("convert", DEAL), "a.pbn"), (("deal",), "a.pbn"), (("report", DEAL), "a.html")]
)
def test_a_written_file_is_announced_and_json_leaves_its_format_alone(cli, command, output, scratch):
    assert cli(*command, "-o", output).out.endswith(f" 1 board into {output}\n")
    assert cli(*command, "-o", output, "--json").records == [{"version": 1, "boards": 1, "output": output}]
    assert (scratch / output).read_text().lower().startswith(("% pbn", "<!doctype"))


def test_a_hand_comes_first_or_after_its_flag(cli):
    for command in [("bid",), ("lead", "--auction", "1NT P 3NT", "-n", 2, "--seed", 1, "--threads", 1)]:
        first = cli(*command, HAND, "--json")
        assert first.records and first == cli(*command, "--hand", HAND, "--json")


def test_play_takes_deals_from_a_pipe_in_any_encoding(cli):
    played = cli(*DEMO, "-", "--encoding", "utf-32-be", "--json", stdin=DEAL.encode("utf-32-be"))
    assert ot.Deal(json.loads(played.out)["deal"]) == ot.Deal(DEAL)


@pytest.mark.parametrize("command", [("solve",), ("bid",), ("cards", "--strain", "H", "--leader", "N")])
def test_a_narrow_terminal_loses_no_card(cli, command, monkeypatch):
    monkeypatch.setattr(console, "_width", 40)
    shown = cli(*command, DEAL).out
    assert max(map(len, shown.splitlines())) <= 40 and "…" not in shown
    assert all(f" {holding}" in shown for holding in re.split("[ .]", DEAL[2:]))


def test_columns_stay_straight_where_symbols_are_spelled_out():
    line = [sys.executable, "-m", "overtrick", "deal", "2", "--solve", "3NT:S", "--threads", "1"]
    shown = subprocess.run(line, env=environment(PYTHONIOENCODING="ascii"), capture_output=True, check=True).stdout
    heading, _, row = shown.decode("ascii").splitlines()[:3]
    assert "+/-" in row and heading.rindex("|") == row.rindex("|")


@pytest.mark.skipif(os.name != "posix", reason="closes a descriptor in the shell")
def test_closed_streams_are_empty_ones():
    line = ["sh", "-c", '"$0" -m overtrick solve - <&- >&-', sys.executable]
    ended = subprocess.run(line, env=environment(), capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (2, "overtrick: standard input: no boards: it is empty\n")


def environment(**changes):
    """For a child that finds this package from the scratch folder."""
    return {**os.environ, "PYTHONPATH": os.path.dirname(ot.__path__[0]), **changes}  # noqa: PTH120


def test_a_value_may_look_like_an_option_after_an_equals_sign_or_two_dashes(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "-x").write_text(DEAL)
    assert cli("report", "--title=-x", "--output", "records.html", "--", "-x").status == 0
    assert "<title>-x</title>" in (tmp_path / "records.html").read_text(encoding="utf-8")
    assert cli("solve", "--json", "--", "-x").records[0]["deal"] == DEAL
