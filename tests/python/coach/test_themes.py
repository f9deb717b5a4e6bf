"""The engine's problems. The robots change, so nothing here depends on which problem a seed gives."""

from functools import cache

import pytest

import overtrick as ot
from overtrick.coach.attempt import Attempt
from overtrick.coach.lines import takes
from overtrick.coach.suits import with_other_suits
from overtrick.coach.text import problem_text, read_problem
from overtrick.coach.themes import THEMES, theme_named

each_theme = pytest.mark.parametrize("theme", THEMES)


@cache
def found(theme):
    return ot.problems(1, theme, seed=1, threads=1)[0]


def reaches_goal(problem, card):
    board, side = problem.board, problem.view.seat.side
    play = ot.Play(board.deal, board.contract, board.declarer, (*board.play, card))
    won = play.declarer_tricks if side == board.declarer.side else play.defender_tricks
    return takes(play.position, side, problem.goal - won)


def assert_sound(problem):
    board, view = problem.board, problem.view
    assert view == ot.View.of(board.deal, view.seat, board.auction, board.vulnerable, board.play)
    assert all(reaches_goal(problem, card) for card in problem.answers)
    assert not reaches_goal(problem, problem.trap)
    assert problem.answers[0].symbol in problem.explanation and problem.trap.symbol in problem.explanation


@each_theme
def test_the_answer_succeeds_and_the_trap_fails(theme):
    problem = found(theme)
    assert_sound(problem)
    view = problem.view
    assert (problem.theme, view.seat is view.declarer) == (theme, THEMES[theme].declares)
    assert 0 <= problem.difficulty <= 1 and view.declarer == "S"
    assert ot.system("sayc").bid(problem.board.deal, view.auction.dealer, view.vulnerable) == view.auction

    trapped = Attempt.at(problem).after(problem.trap, threads=1)[-1]
    assert trapped.missed and trapped.deal == problem.board.deal
    assert not Attempt.at(problem).after(problem.answers[0], threads=1)[-1].missed

    assert read_problem(problem_text(problem)) == problem
    assert_sound(with_other_suits(problem, seed=1))


def test_a_seed_gives_the_same_problems_on_any_number_of_threads():
    counts = []
    first, second = ot.problems(2, "Hold Up", seed=1, threads=2, progress=counts.append)
    assert first == found("hold-up") and first.board != second.board
    assert counts == sorted(counts) and counts[-1] == 2


def test_progress_can_stop_the_search():
    def stop(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ot.problems(5, progress=stop)


@pytest.mark.parametrize(
    ("typed", "name"), [("the lead", "lead"), ("THROW_IN", "throw-in"), ("safety-play", "safety play")]
)
def test_a_theme_is_known_however_it_is_typed(typed, name):
    assert theme_named(typed).name == name


@pytest.mark.parametrize(
    "arguments", [(1, "finesse"), (0, "finesse"), (1, 7), (-1,), ("many",), (10**9,), (1, None, -1)]
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(ot.BridgeError):
        ot.problems(*arguments)
