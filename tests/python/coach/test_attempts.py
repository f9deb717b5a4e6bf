"""The opponents punish a wrong line, and never a guess."""

from dataclasses import replace

import pytest

import overtrick as ot
from coach.problem_cases import TIMID, guess, hasty, hold_up
from overtrick.coach.attempt import Attempt
from overtrick.coach.errors import problems_of


def tried(problem, *moves):
    attempt = Attempt.at(problem)
    for move in moves:
        attempt = attempt.after(move, threads=1)[-1]
        view = problem.view
        assert ot.View.of(attempt.deal, view.seat, view.auction, view.vulnerable, view.played) == view
    return attempt


def played_on(attempt):
    """As well as the cards allow."""
    while not attempt.finished:
        values = ot.card_values(attempt.play.position, threads=1)
        attempt = attempt.after(max(values, key=values.get), threads=1)[-1]
    return attempt


def test_the_trap_goes_down_however_well_the_rest_is_played():
    attempt = played_on(tried(hold_up(), "SA"))
    assert attempt.missed and attempt.play.defender_tricks == 5


def test_the_right_line_makes_the_contract():
    attempt = tried(hold_up(), "S6")
    while not attempt.finished:
        view = ot.View.of(attempt.deal, "S", attempt.problem.view.auction, "None", attempt.play.cards)
        attempt = attempt.after(ot.Robot(seed=1, threads=1, samples=48).card(view), threads=1)[-1]
    assert not attempt.missed and attempt.play.defender_tricks < 5


def test_a_later_error_that_would_have_been_lucky_is_punished():
    """With two spades in East, one duck is enough. South cannot know that."""
    lucky = "N:54.K43.KQT95.J32 83.QT98.A63.T986 A76.A52.J82.AKQ4 KQJT92.J76.74.75"
    problem = hold_up()
    problem = replace(problem, board=problem.board.replace(deal=lucky))
    attempt = replace(Attempt.at(problem), moves=tuple(map(ot.Card, ["S6", "SQ", "S5", "S8"])))
    attempt = attempt.after("SA", threads=1)[-1]
    assert attempt.deal != problem.deal and attempt.deal["E"].length("S") > 2
    assert "♠A at trick 2" in attempt.fault and "♠7 was right" in attempt.fault
    assert played_on(attempt).play.defender_tricks == 5


@pytest.mark.parametrize("line", [("DJ", "D5", "S2", "SJ"), ("DJ", "D5", "S2", "SA", "SJ", "S3")])
def test_either_way_of_taking_a_guess_succeeds(line):
    attempt = Attempt.at(guess())
    for card in line:
        if not attempt.finished and card in attempt.legal():
            attempt = attempt.after(card, threads=1)[-1]
    assert not attempt.missed and played_on(attempt).play.defender_tricks == 0


def test_moves_out_of_place_are_refused():
    with pytest.raises(ot.BridgeError, match="♥A is not legal"):
        tried(hold_up(), "HA")
    with pytest.raises(ot.BridgeError, match="over"):
        Attempt.at(hold_up()).give_up().after("S6")


def errors_in(board):
    return list(problems_of(ot.judge([board], "Ann", system="sayc", threads=1).boards[0], "Board 7", threads=1))


@pytest.mark.parametrize("auction", [True, False])
def test_a_wrong_card_becomes_a_problem_that_starts_there(auction):
    board = hasty() if auction else hasty().replace(auction=None)
    (problem,) = (each for each in errors_in(board) if each.goal)
    assert (problem.view.played, problem.trap, problem.has_auction) == (board.play[:3], "SA", auction)
    assert (problem.theme, set(problem.answers), problem.source) == ("hold-up", {"S6", "S7"}, "Board 7")


def test_a_wrong_call_becomes_a_bidding_problem():
    (problem,) = errors_in(TIMID)
    assert (problem.theme, problem.trap, str(problem.view.auction)) == ("bidding", "P", "1H P")
    assert tried(problem, "P").missed and not tried(problem, problem.answers[0]).missed
    assert "You called 7NT" in tried(problem, "7NT").fault
