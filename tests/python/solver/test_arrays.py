"""Deals as the arrays that training loops hold."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import overtrick as ot
from examples import G_TABLE, G, endings

BITS = endings(40, size=4)


def owners_of(deals):
    owners = np.full((len(deals), 52), -1)
    for row, deal in enumerate(deals):
        for seat, hand in enumerate(deal):
            owners[row, [card.number for card in hand]] = seat
    return owners


def one_hot(owners):
    return np.stack([owners == seat for seat in range(4)], axis=1)


OWNERS = owners_of([ot.Deal.from_bits(row) for row in BITS])
WHOLE = owners_of([ot.Deal(G)] * 3)


@pytest.mark.parametrize(
    "deals",
    [
        OWNERS,
        OWNERS.astype(np.int8),
        OWNERS.astype(">i2"),
        np.asfortranarray(OWNERS),
        one_hot(OWNERS),
        one_hot(OWNERS).astype(np.uint8),
        np.asfortranarray(one_hot(OWNERS)),
    ],
)
def test_every_form_gives_the_same_tables(deals):
    assert np.array_equal(ot.solve_many(deals), ot.solve_many(BITS))
    assert np.array_equal(ot.solve_many(deals[::-3]), ot.solve_many(BITS[::-3]))
    assert ot.solve_many(deals[:0]).shape == (0, 5, 4)


def test_a_whole_deal_in_chosen_strains():
    tables = ot.solve_many(WHOLE[:1].astype(np.uint8), strains=["NT", ot.Strain.SPADES])
    assert (tables.dtype, tables.tolist()) == (np.int8, [[G_TABLE[4], G_TABLE[3]]])


def test_strains_reach_an_executors_tasks():
    with ThreadPoolExecutor(2) as executor:
        assert np.array_equal(ot.solve_many(BITS, strains="H C", executor=executor), ot.solve_many(BITS)[:, [2, 0]])


def changed(array, at, value):
    array = array.copy()
    array[at] = value
    return array


@pytest.mark.parametrize(
    ("deals", "message"),
    [
        (changed(WHOLE, (2, 51), 4), "row 2: the owner of ♠A must be 0 to 3, or -1 for nobody, not 4"),
        (changed(WHOLE, (1, 0), 256), "row 1: the owner of ♣2 .* not 256"),
        (changed(WHOLE, (1, 51), 1), "row 1: .*North has 12 cards and East 14"),
        (changed(one_hot(WHOLE), (2, 3, 51), True), "row 2: North and West both hold"),
        (changed(one_hot(WHOLE), 1, False), "row 1: the hands are empty"),
        (changed(one_hot(WHOLE).astype(int), (1, 0, 51), 2), "row 1: North's ♠A must be 0 or 1, not 2"),
        (np.ma.masked_greater(changed(WHOLE, (2, 0), 9), 3), "row 2: a deal is masked"),
        (WHOLE.astype(float), r"not float64 \(3, 52\)"),
        (WHOLE > 1, r"not bool \(3, 52\)"),
        (WHOLE[0], r"not int64 \(52,\)"),
        (one_hot(WHOLE).transpose(0, 2, 1), r"not bool \(3, 52, 4\)"),
    ],
)
def test_a_fault_is_named_with_its_row(deals, message):
    with pytest.raises(ot.BridgeError, match=message):
        ot.solve_many(deals)


@pytest.mark.parametrize(("strains", "message"), [([], "from 1 to 5"), (["X"], "not a strain"), (3, "not a list")])
def test_strains_are_checked(strains, message):
    with pytest.raises(ot.BridgeError, match=message):
        ot.solve_many(BITS, strains=strains)
