"""A meaning is one that partner can use."""

import re

import pytest

import overtrick as ot


@pytest.mark.parametrize(
    ("auction", "call", "aim"),
    [("1S 2H 3H P", "4S", "to make"), ("1H 3D 4H", "5D", "a sacrifice"), ("1S P 2C 2H 2S P", "4S", "to make")],
)
def test_a_contested_game_says_what_it_is_for(auction, call, aim):
    assert f"usually {aim}" in ot.system("2/1").meaning(call, auction, "EW" if aim == "to make" else "NS").meaning


@pytest.mark.parametrize("name", ["sayc", "2/1", "acol"])
def test_a_take_out_double_shows_its_shape(name):
    assert re.search(r"0-[23] hearts.*[34]\+ spades", ot.system(name).meaning("X", "2H").meaning)


def test_the_fourth_suit_shows_values():
    assert ot.system("2/1").meaning("2C", "1D P 1H P 1S P").picture.range(ot.hcp)[0] >= 11


def test_meanings_are_true_of_most_hands_and_never_raise_ones_own_suit():
    system, inside, outside = ot.system("2/1"), 0, 0
    for deal in ot.generate(120, seed=9):
        choices = system.explain(system.bid(deal))
        for place, choice in enumerate(choices):
            if found := re.search(r"usually.*?(\d+)-(\d+) HCP", choice.meaning):
                fits = int(found[1]) <= deal[choice.seat].hcp <= int(found[2])
                inside, outside = inside + fits, outside + (not fits)
            named = [
                each.seat for each in choices[:place] if each.call.strain is choice.call.strain and not each.artificial
            ]
            if choice.call.is_bid and not choice.artificial and named and choice.seat.partner not in named:
                assert not re.match("A raise|Support", choice.meaning) or choice.seat not in named, choices
    assert inside > 4 * outside > 0


def test_a_tables_call_gives_the_length_that_it_promises():
    assert "4+ diamonds" in ot.system("sayc").meaning("2D", "1H P").meaning
