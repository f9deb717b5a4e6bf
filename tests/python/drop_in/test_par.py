"""Par in each of its forms, letter for letter beside Debian's DDS."""

from random import Random

import pytest

from drop_in import calls
from scoring.tables import likely_table

RNG = Random(1)
TABLES = [[[6] * 4] * 5, [[6] * 4] * 4 + [[7] * 4], *(likely_table(RNG) for _ in range(1500))]
BY_SIDES = [(rows, RNG.randrange(4)) for rows in TABLES]
BY_DEALER = [(rows, RNG.randrange(4), RNG.randrange(4)) for rows in TABLES]


@pytest.mark.parametrize("function", [calls.dealer_par, calls.dealer_par_bin])
def test_with_a_dealer(compare, function):
    assert compare(function, BY_DEALER) == {1}


@pytest.mark.parametrize("function", [calls.par, calls.sides_par, calls.sides_par_bin])
def test_by_sides(compare, function):
    assert compare(function, BY_SIDES) == {1}


def test_texts(compare, ours):
    odd = [(100, []), (100, [(0, 0, 1, 5, 0)]), (100, [(0, 0, 1, 0, 6)]), (-100, [(12, 0, 7, 1, 3)])]
    pars = [calls.dealer_par_bin(ours, *case)[1] for case in BY_DEALER] + odd
    sides = [calls.sides_par_bin(ours, *case)[1] for case in BY_SIDES] + [(par, (-par[0], par[1])) for par in odd]
    assert compare(calls.dealer_text, [(par,) for par in pars]) == {1, -1}
    assert compare(calls.sides_texts, [(pair,) for pair in sides]) == {1, -1}


@pytest.mark.parametrize("case", [([[14] * 4] * 5, 0, 0), ([[-1] * 4] * 5, 0, 0), (TABLES[2], 4, 0), (TABLES[2], 0, 4)])
def test_numbers_out_of_range_are_a_general_error(ours, case):
    assert calls.dealer_par(ours, *case) == (-1, None)
