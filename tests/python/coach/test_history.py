"""The problems' text, the schedule of repeats, and the history in the game's file."""

import json
import shutil
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import overtrick as ot
from coach.problem_cases import hold_up
from overtrick.coach.schedule import Try, due_at
from overtrick.coach.suits import with_other_suits
from overtrick.coach.text import packed, problem_text, read_problem, unpacked
from overtrick.game.storage import practice
from overtrick.game.storage.practice import History
from overtrick.web.practice.routes import practice_routes
from overtrick.web.routes import Request, respond

SAMPLES = Path(__file__).parent / "stored"
NOON = datetime(2026, 3, 14, 12, tzinfo=timezone.utc)


def asker(folder):
    route = practice_routes(folder, threads=1)["POST /api/practice/ask"]

    def ask(type, status=200, **content):
        code, answer = respond(route, Request({"type": type, **content}, lambda: False))
        assert code == status, answer
        return json.loads(json.dumps(answer))

    return ask


def test_a_stored_link_and_history_open_whole(tmp_path):
    assert read_problem((SAMPLES / "problem-1.txt").read_text()) == hold_up()
    history = History(shutil.copytree(SAMPLES / "sqlite-2", tmp_path / "old"))
    (met,) = history.met()
    assert (met.theme, met.tries, history.problem(met.id)) == ("hold-up", [Try(NOON, False)], hold_up())


def test_a_problem_keeps_its_systems_and_is_short():
    problem = replace(hold_up(), system=ot.system("acol"), opponents=ot.system("sayc", michaels=False))
    assert read_problem(problem_text(problem)) == problem
    assert len(problem_text(hold_up())) < 400


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "damaged"),
        (problem_text(hold_up())[:-9], "cut short"),
        ("2.abc", "newer"),
        (packed(["x" * 10**6]), "damaged"),
    ],
    ids=range(4),
)
def test_a_bad_link_is_named(text, words):
    with pytest.raises(ot.MalformedError, match=words):
        read_problem(text)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.integers(0, 16),
    st.none() | st.integers(-2, 20) | st.text(max_size=6) | st.lists(st.sampled_from(["SA", "1H", "x.toml"])),
)
def test_any_change_to_a_problem_is_read_or_refused(place, value):
    fields = unpacked(problem_text(hold_up()), list, "it")
    fields[place] = value
    try:
        assert read_problem(packed(fields)).question
    except ot.MalformedError as error:
        assert "the problem" in str(error)


def test_other_suits_are_carried_through_the_words():
    changed = with_other_suits(hold_up(), seed=1)
    suit = changed.trap.suit
    assert suit != "S" and changed.lesson == f"Hold up the {suit.symbol}A, until East has no {suit.full_name}."
    assert changed.view.hand.holding(suit) == "A76" and changed.board.contract == "3NT"


def test_intervals_grow_and_a_miss_starts_them_again():
    tries, gaps = [Try(NOON, False)], []
    for solved in (True, True, True, True, False):
        due = due_at(tries, own=False)
        gaps.append(due - tries[-1].time)
        tries.append(Try(due, solved))
    assert gaps == sorted(set(gaps)) and gaps[0] == timedelta(minutes=10) and gaps[-1] > timedelta(days=5)
    assert due_at(tries, own=False) - tries[-1].time == gaps[0]
    assert due_at([Try(NOON, True)], own=False) is None and due_at([], own=True) < NOON


@pytest.mark.parametrize("kept", [True, False])
def test_a_missed_problem_comes_back_in_other_suits_and_only_the_first_try_counts(tmp_path, monkeypatch, kept):
    monkeypatch.setattr(practice, "now", lambda: NOON)
    ask = asker(tmp_path if kept else None)
    shown = ask("open", problem=problem_text(hold_up()))
    assert shown["hands"]["E"]["cards"] is None and shown["result"] is None
    after = ask("move", ticket=shown["ticket"], move="SA")
    assert after["result"] is None and "wrong" not in json.dumps(after)
    again = ask("again", ticket=after["ticket"])
    assert not ask("move", ticket=again["ticket"])["result"]["solved"]
    assert ask("due") is None and ask("record")["recent"] == [False]

    monkeypatch.setattr(practice, "now", lambda: NOON + timedelta(hours=1))
    ask = asker(tmp_path) if kept else ask
    repeat = ask("due")
    assert repeat["repeat"] and repeat["legal"] != shown["legal"]
    assert ask("due", theme="duck") is ask("due", own=True) is None
    ask("move", ticket=repeat["ticket"])
    (row,) = ask("record")["themes"]
    assert (row["theme"], row["tried"], row["due"]) == ("hold-up", 2, 0)


def test_a_history_that_cannot_be_written_does_not_stop_a_problem(tmp_path):
    (tmp_path / "file").touch()
    ask = asker(tmp_path / "file")
    ended = ask("move", ticket=ask("open", problem=problem_text(hold_up()))["ticket"])
    assert ended["result"]["lesson"] and "could not be saved" in ended["unsaved"]


@pytest.mark.parametrize(
    "question",
    [
        {"type": "nothing"},
        {"type": "move", "ticket": "1.x"},
        {"type": "find", "seed": -1, "batch": 0},
        {"type": "find", "seed": 1, "batch": 0, "theme": "?"},
        {"type": "players", "file": {"name": "a.pbn", "content": "AAAA"}},
    ],
)
def test_a_bad_question_is_refused(tmp_path, question):
    assert asker(tmp_path)(**question, status=422)["error"]
