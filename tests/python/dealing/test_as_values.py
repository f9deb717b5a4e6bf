"""Constraints and measures pickle, nest deeply, and are refused when they are hopeless."""

import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

import overtrick as ot
from overtrick.dealing import Measure, holding, keycards, valuation
from overtrick.dealing.nesting import MOST_LEVELS
from overtrick.dealing.tokens import SUIT_WORDS, WORDS

HANDS = [hand for deal in ot.generate(25, seed=1) for hand in (deal["N"], deal["E"])]
VALUES = [
    *WORDS.values(),
    *(make("H") for make in SUIT_WORDS.values()),
    ot.shape("5-3-3-2") | ot.holds("SA", "HK") | ~holding("D", "Kx"),
    Measure.of_suits("odd suits", lambda held: held.bit_count() % 2) + keycards("C"),
]


def answers(value):
    return str(value), list(map(value.of if isinstance(value, Measure) else value, HANDS))


@pytest.mark.parametrize("value", VALUES, ids=str)
def test_pickles(value):
    assert answers(pickle.loads(pickle.dumps(value))) == answers(value)


def in_another_process(wanted, where):
    return wanted.range(ot.losers), ot.generate(3, north=wanted, where=where, seed=1)


def test_a_process_pool_gets_the_same_ranges_and_deals():
    wanted = ot.balanced & ot.losers(5, 6) & (ot.total_points >= 17) & (valuation.trick_points("S") >= 4)
    where = ot.spades.at("E") > ot.spades.at("W")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(in_another_process, wanted, where).result() == in_another_process(wanted, where)


def test_a_measure_of_the_same_name_is_not_mistaken_for_ours():
    assert pickle.loads(pickle.dumps(ot.aces.named("HCP"))).of("AKQJT98765432...") == 1


def nested(rounds):
    wanted = ot.hcp(15, 17)
    for turn in range(rounds):
        wanted = (wanted | ot.hcp(20 + turn % 2)) & (ot.losers <= 7 + turn % 3)
    return wanted


def test_the_deepest_constraint_does_everything():
    rounds = MOST_LEVELS // 2 - 2
    assert nested(rounds).range(ot.hcp) == (15, 21)
    assert nested(rounds).implies(ot.losers <= 9)
    assert str(nested(rounds)).count(" or ") == rounds
    deep = nested(rounds)
    assert answers(copy.deepcopy(deep)) == answers(pickle.loads(pickle.dumps(deep)))
    assert [not fits for fits in answers(~nested(rounds))[1]] == answers(deep)[1]
    assert all(deep(deal["S"]) for deal in ot.generate(3, south=nested(rounds), seed=1))
    assert len(ot.generate(north_south=deep | (valuation.playing_points >= 30), seed=1)) == 1


def test_a_deeper_one_is_refused():
    with pytest.raises(ot.BridgeError, match=f"at most {MOST_LEVELS} levels"):
        nested(MOST_LEVELS)


def test_hopeless_constraints_are_refused_before_any_search():
    few = "0-2 losers"
    with pytest.raises(ot.BridgeError, match=r"too rare to deal: .* and West have 0-8 losers between them"):
        ot.generate(0, north=few, east=few, south=few, west=few)
