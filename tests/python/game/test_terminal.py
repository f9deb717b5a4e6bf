import io
import re
import sys

import pytest

import overtrick as ot
from game.tables import STRONG
from overtrick.cli.app import run
from overtrick.cli.terminal.commands import COMMANDS
from overtrick.game.players import Players


@pytest.fixture
def typed(cli, meek_robots):
    """Types lines at a table where South deals and holds thirteen top tricks."""

    def play(*lines, flags=(STRONG, "--seed", 2, "--level", "quick", "--set", "claims=double_dummy")):
        outcome = cli("play", "--terminal", *flags, stdin="".join(f"{line}\n" for line in lines))
        assert (outcome.status, outcome.err) == (0, "")
        return outcome.out

    return play


def test_a_rubber_is_played_over_two_runs(typed):
    typed("3nt", "claim 9", f"deal {STRONG}", "4s", "", "quit", "claim")
    out = typed("claim 10", "statistics", flags=())
    assert "You won the rubber by 920 points." in out
    assert "700 rubber" in out and "1 of 1 (100%)" in out


def test_the_same_command_goes_on_with_its_game_and_another_seed_does_not(typed):
    typed("3nt", "7")
    assert "Trick  1: W ♣8  N ♣7  E ♣2  S ♣A" in typed("a")
    assert "3NT by South" not in typed(flags=(STRONG, "--seed", 6))


def test_cards_are_typed_whole_by_rank_by_suit_or_with_enter(typed):
    out = typed("2h", "7", "s", "", "a", "", "♠A", "2", "s", "d", "6D")
    assert "Trick  1: W ♣8  N ♣7  E ♣2  S ♣Q  won by South" in out
    assert "Trick  2: S ♠A  W ♠8  N ♠5  E ♠2  won by South" in out
    assert "Trick  3: S ♦Q  W ♦9  N ♦6  E ♦2  won by South" in out
    for complaint in ("South must follow suit", "Say which: sa or ha or da or ca", "Name a card", "North has no 2"):
        assert complaint in out


def test_every_command_answers_in_every_phase(typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    moving_on = ["undo", "replay", "rebid", "skip", "abandon", "next", "new"]
    left_out = [*moving_on, "auto", "claim", "quit", "demo", "system", "help", "rules", "set"]
    asking = [name for name in COMMANDS if name not in left_out]
    phases = typed(*asking, "3nt", *asking, "claim", *asking, *moving_on).split("> 3nt\n")
    assert "is not a call, a card or a command" not in "".join(phases)
    assert "The auction is not over." in phases[0] and "The deal is over." in phases[1]


def test_an_output_without_symbols_gets_letters_and_plain_lines(meek_robots, monkeypatch):
    screen = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setattr(sys, "stdin", io.StringIO("1s\nclaim\nscore\n"))
    assert run(["play", "--terminal", STRONG, "--set", "claims=double_dummy"]) == 0
    screen.seek(0)
    sheet = screen.read().partition("> score")[2]
    assert "===+===" in sheet and "1S by South" in sheet and "?" not in sheet


def test_the_brief_help_names_every_command(typed):
    assert set(COMMANDS) <= set(re.findall("[a-z]+", typed("help").partition("> help")[2]))


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        (["? 1nt"], "15-17 HCP"),
        (["?"], "Hint: "),
        (["1c", "claim"], "can stop you taking 13 more tricks. You are sure of "),
        (["system them 1nt"], "Transfer to hearts"),
        (["system 1nt 2c"], "After 1NT 2♣"),
        (["system 1nt p 2c p"], "After 1NT 2♣"),
        (["system 1nt-2d-2h"], "After 1NT 2♦ 2♥"),
        (["system 1h (1s)"], "Negative double"),
        (["system (1nt)"], "Cappelletti"),
        (["system stayman"], "After 1NT 2♣: Stayman"),
        (["system"], "Leads and signals: Fourth best."),
        (["auto all"], "must be one of move, auction, play, demo, not 'all'"),
        (["1s", "7", "claim", "review"], "the claim At trick 1 you claimed the rest. North still held ♠765"),
        (["help all", "rules"], "Valuing a hand"),
        (["set", "set level"], "Robots: quick (quick, normal, strong, cheating)"),
        (["set double_dummy on", "1s"], "Double dummy: 13 tricks after ♣765"),
        (["1s", "set scoring chicago"], "takes effect from the next game"),
        (["set our_conventions.stayman=off"], "Stayman: off."),
        (["1s", "auto play", "", "review 1", "step 2"], "Deal 1, trick 2: 1♠ by South, made with 6 overtricks"),
        (["save [bold]x", "load"], "[bold]x"),
        (["*"], "X by South: only an opponent's bid can be doubled"),
        (["1s", "#13", "#13"], "N ♣5  E ♣2  S ♣Q"),
        (["set card_numbers on", "1s", "11", "14"], "11:♣A 12:♣K 13:♣Q"),
        (["1s", "#14"], "place must be from 1 to 13"),
        (["set table_colour green"], "a colour such as #1f6f43"),
        (["set table_colour #102040", "set table_colour none"], "Table colour: none."),
        (["yes"], "Nothing has been offered"),
        (["demo 2", "score"], "2  Passed out"),
        (["deal nowhere.pbn"], "nowhere.pbn: cannot be read: No such file"),
        (["\x1b[2J", "x" * 200_000, "xx"], "only an opponent's double can be redoubled"),
    ],
)
def test_commands(typed, lines, shown):
    out = typed(*lines)
    assert shown in " ".join(out.split()) or shown in out
    assert "\x1b" not in out


def test_a_star_doubles_or_redoubles(typed, monkeypatch):
    calls = iter(["X", "P", "P", "2C", "P", "P", "2D", "P", "P"])
    monkeypatch.setattr(Players, "move", lambda *_: ("call", next(calls)))
    out = typed("1s", "*", "*")
    assert "South XX:" in out and "South X:" in out


def test_an_offer_is_taken_with_yes(typed, tmp_path):
    ot.write(ot.generate(3, seed=1), tmp_path / "three.pbn")
    flags = (STRONG, "--seed", 2, "--level", "quick", "--scoring", "duplicate")
    offered, taken = typed("p", f"deal {tmp_path / 'three.pbn'}", "yes", flags=flags).split("> yes")
    assert "Start a new match with them? Type yes" in " ".join(offered.split()) and "Duplicate, 3 boards" in taken


def test_an_earlier_game_is_listed_reviewed_and_exported_without_loading_it(typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    typed("3nt", "claim", f"deal {STRONG}", "4s", "claim", f"deal {STRONG}", "1c")
    out = typed("games", "games 1", "review 1", "step", "export old.pbn", "claim 7", "export new.pbn", flags=())
    assert "finished game 1" in out and "Deal 1, trick 1: 3NT by South" in out
    assert [ot.read(name)[0].contract for name in ("old.pbn", "new.pbn")] == ["3NT", "1C"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_is_read_as_an_editor_saved_it(typed, tmp_path, encoding):
    (tmp_path / "wish.dlr").write_text("# Åsa's\r\ncondition hcp(south) == 23\r\n", encoding, newline="")
    assert "HCP 23" in typed(f"set script {tmp_path / 'wish.dlr'}", "deal hand")


def test_files_are_written_and_never_replaced(typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    out = typed("1s", "claim", "export my deal.lin", "print", "print my deal.lin", "export all")
    assert "is there already" in out
    assert [ot.read(name)[0].tricks for name in ("my deal.lin", "overtrick-rubber.pbn")] == [13, 13]
    assert "1♠ by South" in (tmp_path / "overtrick-deal-1.txt").read_text(encoding="utf-8")


def test_the_demonstration_repeats_itself_and_saves_nothing(cli, tmp_path):
    flags = ("play", "--demo", "--count", 2, "--seed", 1, "--level", "quick", "--scoring", "duplicate")
    outcome, records = cli(*flags), cli(*flags, "--json").records
    assert (outcome.status, outcome.err, outcome.out) == (0, "", cli(*flags, "--terminal").out)
    assert [record["deal"] for record in records] == [str(deal) for deal in ot.generate(2, seed=1)]
    for record in records:
        points = ot.score(record["contract"], record["tricks"], record["board"] == 2 and record["declarer"] in "NS")
        assert record["score"] == (points if record["declarer"] in "NS" else -points)
        assert f"Your score is {record['score']:+,}." in outcome.out
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--count", 2], "--count needs --demo"),
        (["--demo", "--count", 0], "at least 1"),
        (["--terminal", "--port", 0], "for the browser"),
        (["--port", 70000], "from 0 to 65535"),
        (["--terminal", "--level", "best"], "level must be one of"),
        (["--terminal", "--set", "honours"], "NAME=VALUE"),
        (["--terminal", "--set", "colour=red"], "no setting 'colour'"),
        (["--terminal", "--seed", -1], "a seed must be"),
        (["--terminal", "missing.pbn"], "missing.pbn: cannot be read"),
    ],
)
def test_bad_flags_are_refused_before_anything_is_saved(cli, tmp_path, flags, why):
    outcome = cli("play", *flags)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert why in outcome.err
    assert not (tmp_path / "data").exists()


def test_the_review_names_a_call_that_was_an_error(typed):
    out = " ".join(typed(f"deal {STRONG}", "3nt", "claim", "review").split())
    assert "What cost most South's 3NT. An error:" in out
