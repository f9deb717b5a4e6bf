"""Par, scores and IMPs over arrays give what they give one at a time."""

from itertools import product

import numpy as np
import pytest

import overtrick as ot
from examples import G_TABLE
from overtrick.model.calls import BIDS

CONTRACTS = ["Pass", *(bid + doubles for bid in BIDS for doubles in ("", "X", "XX"))]
SEATS, VULNERABILITIES = list(ot.Seat), list(ot.Vulnerability)
TABLES = np.array([G_TABLE] * 3)


def test_par_of_many_tables():
    rng = np.random.default_rng(1)
    tables, (dealers, risks) = rng.integers(3, 12, (500, 5, 4)), rng.integers(0, 4, (2, 500))
    expected = [ot.par(tables[n], SEATS[dealers[n]], VULNERABILITIES[risks[n]]).score for n in range(500)]
    assert ot.par_many(tables, dealers, risks).tolist() == expected
    as_text = np.array(list("nesw"))[dealers], [VULNERABILITIES[risk] for risk in risks]
    assert ot.par_many(np.asfortranarray(tables.astype(np.uint8)), *as_text).tolist() == expected
    assert ot.par_many(tables, "E", "NS").tolist() == [ot.par(table, "E", "NS").score for table in tables]


def test_par_of_a_list_of_tables():
    assert ot.par_many([ot.TrickTable(G_TABLE), G_TABLE]).tolist() == [-140, -140]
    assert ot.par_many([]).shape == ot.par_many(TABLES[:0], dealer=[]).shape == (0,)


def test_every_score():
    results = list(product(CONTRACTS, range(14), (False, True)))
    contracts, tricks, vulnerable = map(list, zip(*results, strict=True))
    expected = [ot.score(*result) for result in results]
    numbers = np.array([ot.Contract(contract).number for contract in contracts])
    for column in (contracts, np.array(contracts), numbers):
        assert ot.score(column, np.array(tricks), np.array(vulnerable)).tolist() == expected


def test_arguments_broadcast():
    assert ot.score("4S", [9, 10, 11], True).tolist() == [-100, 620, 650]
    assert ot.score(["3NT", "4H"], [[9], [10]]).tolist() == [[400, -50], [430, 420]]
    assert ot.score("3NT", 9, ["None", "All"]).tolist() == [400, 600]
    assert type(ot.score("3NT", np.int8(9), np.True_)) is int


def test_imps_of_many_differences():
    differences = np.arange(-4100, 4100, 5, dtype=np.int16)
    assert ot.imps(differences).tolist() == [ot.imps(difference) for difference in differences.tolist()]
    assert ot.imps(np.array([[-(2**63), 2**63 - 1]])).tolist() == [[-24, 24]]
    assert ot.imps(np.array([2**64 - 1], dtype=np.uint64)).tolist() == [24]
    assert (ot.imps(10**30), ot.imps(-(10**30))) == (24, -24)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: ot.par_many(TABLES + np.array([0, 0, 256])[:, None, None]), "row 2: tricks .* 0 to 13, not 264"),
        (lambda: ot.par_many(TABLES / 1), "whole type, not float64"),
        (lambda: ot.par_many(TABLES[0]), r"shape \(n, 5, 4\), not \(5, 4\)"),
        (lambda: ot.par_many([G_TABLE, G_TABLE[:4]]), r"row 1 is \(4, 4\), not \(5, 4\)"),
        (lambda: ot.par_many([ot.TrickTable([[1] * 4] * 5, size=2)]), "an ending"),
        (lambda: ot.par_many(TABLES, dealer=["N", "E", "Q"]), "row 2: 'Q' is not a seat"),
        (lambda: ot.par_many(TABLES, dealer=["N", ["E"], "S"]), r"row 1: \['E'\] is not a seat"),
        (lambda: ot.par_many(TABLES, dealer=[0, 4, 1]), "row 1: 4 is not the number of a seat"),
        (lambda: ot.par_many(TABLES, dealer=["N"]), r"dealer must have the shape \(3,\)"),
        (lambda: ot.par_many(TABLES, vulnerable=[True, False, True]), "not bool"),
        (lambda: ot.score(["4S", "8S"], 9), "row 1: '8S' is not a contract"),
        (lambda: ot.score([9, 8], 9), "row 1: 8 is not the number of a contract"),
        (lambda: ot.score("4S", [9, 9.5]), "row 1: tricks must be a whole number, not 9.5"),
        (lambda: ot.score("4S", [9, None]), "row 1: tricks must be a whole number, not None"),
        (lambda: ot.score("4S", [9, 10], ["All", "NS"]), "row 1: vulnerable says whether declarer is"),
        (lambda: ot.score("4S", [9, 10], [0, 2]), "row 1: 2 is not"),
        (lambda: ot.score(["4S"] * 3, [9, 10]), r"contract \(3,\), tricks \(2,\)"),
        (lambda: ot.imps([10, float("nan")]), "row 1: a difference in points must be a whole number, not nan"),
    ],
)
def test_a_fault_is_named_with_its_row(mistake, message):
    with pytest.raises(ot.BridgeError, match=message):
        mistake()


@pytest.mark.parametrize("wrong", [-1, 1.5, 10**30, "zz", b"\xff", ["zz"], [None], [10**30], [[1], []], {1: 1}, None])
def test_only_bridge_errors_escape(wrong):
    for function, sound in ((ot.par_many, [TABLES, "N", "NS"]), (ot.score, [["4S"], [9], [True]])):
        for place in range(3):
            with pytest.raises(ot.BridgeError):
                function(*sound[:place], wrong, *sound[place + 1 :])
