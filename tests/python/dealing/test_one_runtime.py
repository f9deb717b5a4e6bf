"""A hand, a deal, an array of deals, the bidder and his partner all get one answer from a constraint."""

import pytest

import overtrick as ot
from overtrick.bidding.api import meaning_of
from overtrick.dealing.arrays import fit_each
from overtrick.dealing.conditions import Clause
from overtrick.dealing.valuation import goren, trick_points

DEALS = ot.generate(600, seed=11)
MEASURES = [ot.hcp, ot.spades, goren.playing_points, goren.notrump_points, goren.demand_points, trick_points("H")]


@pytest.mark.parametrize("measure", MEASURES, ids=str)
def test_a_range_holds_where_the_count_lies_in_it(measure):
    counts = [measure.of(deal["E"]) for deal in DEALS]
    low = sorted(counts)[300]
    for wanted, inside in ((measure(low, low + 1), True), (~measure(low, low + 1), False)):
        expected = [(low <= count <= low + 1) == inside for count in counts]
        assert [wanted(deal["E"]) for deal in DEALS] == expected == fit_each(wanted.at("E"), DEALS.array).tolist()
    total = Clause((measure >= 2 * low).at("NS"), ()).test()
    assert [total(deal.bits) for deal in DEALS] == [measure.at("NS").of(deal) >= 2 * low for deal in DEALS]


def test_part_of_a_hand_is_counted_as_it_stands():
    assert ot.constraint("shortest = 0, 2 longest, 9 hcp, total_points = 18")("AK.Q..")
    assert not ot.balanced("2.432.432.432") and ot.balanced("32.432.432.432")


@pytest.mark.parametrize("name", ["goren", "swedish"])
def test_partner_never_rules_out_the_hand_that_opened(name):
    system = ot.system(name)
    for hand in (hand for deal in DEALS for hand in (deal["N"], deal["S"])):
        assert meaning_of(system.choose(hand)).knowledge.shown.fits(hand.bits), hand
