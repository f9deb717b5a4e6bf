import re
from random import Random

import pytest

import overtrick as ot
from examples import G_TABLE
from overtrick.bench import dds
from scoring.tables import likely_table, table


def listed(par):
    return par.score, [str(contract) for contract in par.contracts]


def test_a_part_score_is_bid_just_high_enough():
    assert listed(ot.par(G_TABLE, dealer="N", vulnerable="NS")) == (-140, ["2H+1 by EW"])


def test_a_sacrifice_depends_on_vulnerability():
    rows = table(C=7, D=7, H=10, S=6, NT=7)
    assert listed(ot.par(rows, vulnerable="NS")) == (500, ["4SX-3 by EW"])
    assert listed(ot.par(rows, vulnerable="All")) == (620, ["4H= by NS"])


def test_every_par_contract_is_listed():
    assert listed(ot.par(table(C=7, D=7, H=10, S=10, NT=8))) == (420, ["4H= by NS", "4S= by NS"])


def test_when_both_sides_make_the_same_contract_the_dealer_gets_it():
    rows = [[6] * 4] * 4 + [[7] * 4]
    assert [ot.par(rows, dealer=dealer).score for dealer in "NESW"] == [90, -90, 90, -90]


def test_a_level_is_not_listed_if_an_opponent_can_bid_it_before_the_better_declarer():
    rows = [[5, 7, 5, 7]] * 4 + [[6, 8, 5, 7]]
    assert listed(ot.par(rows, dealer="E", vulnerable="EW")) == (-120, ["1NT+1 by E"])
    assert listed(ot.par(rows, dealer="S", vulnerable="EW")) == (-120, ["2NT= by E"])


def test_a_deal_on_which_nothing_makes_is_passed_out():
    assert ot.par([[6] * 4] * 5) == (0, ())


@pytest.mark.parametrize("rows", [[[6] * 4] * 4, [[14] * 4] * 5, "text", ot.TrickTable([[1] * 4] * 5, size=2)])
def test_only_a_whole_deals_table_has_a_par(rows):
    with pytest.raises(ot.BridgeError):
        ot.par(rows)


def from_dds(text):
    bid, doubled, declarers, outcome = re.fullmatch(r"(..)(\*?)-([NESW]+)(.*)", text).groups()
    return f"{ot.Contract(bid + 'X' * len(doubled))}{outcome or '='} by {declarers}"


def test_scores_and_contracts_equal_those_of_dds(oracle):
    rng = Random(1)
    asked = [(likely_table(rng), rng.choice(list(ot.Seat)), rng.choice(list(ot.Vulnerability))) for _ in range(3000)]
    for question, (score, contracts) in zip(asked, oracle(dds.par, *zip(*asked, strict=True)), strict=True):
        ours = ot.par(*question)
        assert ours.score == score, question
        assert set(map(str, ours.contracts)) == {from_dds(text) for text in contracts if score}, question
