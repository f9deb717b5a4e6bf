"""What a teacher gets: boards on a theme, and handouts."""

import re

import pytest
from pypdf import PdfReader

import overtrick as ot
from coach.problem_cases import TIMID, hold_up, hold_up_board
from overtrick.cli.app import run


def hands_shown(path):
    """For each diagram in turn, the seats that it has."""
    diagrams = re.findall(r'<svg class="record"[^>]*aria-label="([^"]*)"', path.read_text(encoding="utf-8"))
    return ["".join(name[0] for name in re.findall("North|East|South|West", each)) for each in diagrams]


def test_a_themes_boards_are_written_and_handed_out_with_the_answers_apart(tmp_path):
    boards, sheets = str(tmp_path / "lesson.pbn"), str(tmp_path / "lesson.pdf")
    assert run(["deal", "--theme", "hold-up", "--seed", "1", "--threads", "1", "-o", boards]) == 0
    (board,) = ot.read(boards)
    (_, question), (_, explanation) = board.comments
    assert board.auction.finished and board.play and question.endswith("?") and explanation.startswith("Hold up")
    assert run(["report", boards, "--handout", "-o", sheets]) == 0
    first, second = (" ".join(page.extract_text().split()) for page in PdfReader(sheets).pages)
    assert "What do you play" in first and "Hold up" not in first
    assert "Hold up" in second and "answers" in second


ASKING = hold_up_board(comments=[(6, "What do you lead?"), (7, "The king.")])


@pytest.mark.parametrize(
    ("board", "flags", "seats", "unsaid"),
    [
        (hold_up().annotated(), ["--handout"], "NS", "Hold up"),
        (hold_up().annotated(), ["--hands", "south"], "S", "Hold up"),
        (hold_up_board(tricks=9), ["--hands", "N-W"], "NW", "♠4"),
        (ASKING, ["--handout"], "W", "lead ♠K"),
        (TIMID.replace(comments=[(2, "Your call?")]), ["--handout"], "S", "by North"),
    ],
    ids=range(5),
)
def test_a_handout_gives_nothing_away(tmp_path, board, flags, seats, unsaid):
    ot.write([board], tmp_path / "in.pbn")
    assert run(["report", str(tmp_path / "in.pbn"), *flags, "-o", str(tmp_path / "out.html")]) == 0
    assert hands_shown(tmp_path / "out.html") == [seats, "NESW"]
    questions, _ = (tmp_path / "out.html").read_text(encoding="utf-8").split(">Answers<")
    assert unsaid not in questions


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("deal --theme finesse", "not a theme"),
        ("deal --theme duck --south balanced", "chooses the hands"),
        ("report in.pbn --hands N,E,S -o out.html", "one or two hands"),
        ("practise --theme finesse", "not a theme"),
        ("practise --player Ann", "needs a file"),
        ("practise in.pbn", "--player is missing"),
    ],
)
def test_a_bad_request_is_named(words, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(words.split()) == 2 and cause in capsys.readouterr().err


def test_a_handout_refuses_the_verdicts_that_it_would_leave_out(tmp_path, capsys):
    assert run(["report", "samples/match.pbn", "--handout", "--player", "West", "-o", str(tmp_path / "a.html")]) == 2
    assert "no verdicts" in capsys.readouterr().err
