"""Holdings, key cards, counts in a suit, comparisons across seats, and functions as conditions."""

import pytest

import overtrick as ot
from overtrick import holding, keycards

HAND = "QT73.AK2.K9.A854"


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("SQTxx", True),
        ("♠Q10xx", True),
        ("QTxx in spades", True),
        ("QTxx in hearts", False),
        ("QTxx", True),
        ("SQTx", False),
        ("SQTx+", True),
        ("SQTxxx+", False),
        ("SQxxx", False),  # the ten is no small card
        ("DKx CAxxx", True),
        ("SQ DKx HAK", True),
        ("xxxx in clubs", False),
        ("QTxx.AKx.Kx.Axxx", True),
        ("QTxx.AKx.Kxx.Axx", False),
        ("3 keycards(H)", True),
        ("2 key cards for spades", True),
        ("3 controls(H)", True),
        ("7 hcp in hearts", True),
        ("hcp(S) < hcp(D)", True),
        ("losers in clubs == 2, 1 tens, 1 queen in spades", True),
        ("2 (aces + kings) in hearts", True),
    ],
)
def test_text(text, fits):
    assert ot.constraint(text)(HAND) is fits


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("SKKx", "not a holding"),
        ("SA3xx", "more small cards than there are below the 3"),
        ("AKx.Qx.xx.x", "has 8 cards"),
        ("3+ longest in spades", "counts a whole hand"),
        ("3+ hearts in spades", "counts nothing in spades"),
        ("3+ hcp in notrump", "not a suit"),
        ("north(hcp) > spades", "say whose spades"),
        ("ns(longest) > 8", "has no total"),
        ("south(north(hcp)) > 8", "names a seat inside"),
        ("north " * 40 + "hcp", "at most 30 deep"),
    ],
)
def test_mistakes(text, cause):
    with pytest.raises(ot.BridgeError, match=f"column .*{cause}"):
        ot.constraint(text)


def test_python_has_the_same_words():
    assert str(holding("S", "tqXx")) == "QTxx in spades"
    assert holding("H", "-")("AKQJT98765432...")
    assert (keycards("D").of(HAND), ot.controls.within("C").of(HAND)) == (3, 2)
    assert ot.hcp.within("S") is ot.suit_hcp("spades")
    for deal in ot.generate(50, north="SKJxx", north_south=keycards("S")(5), seed=1):
        assert str(deal["N"]).startswith("KJ") and ot.spades.of(deal["N"]) == 4
        assert ot.aces.of(deal["E"]) + ot.aces.of(deal["W"]) == 0


@pytest.mark.parametrize(
    "where",
    [
        "north(hcp) - south(hcp) >= 8, 11+ (north spades + east hearts)",
        "hcp(north) - hcp(south) > 7, spades(north) + hearts(east, hearts) > 10",
        "north hcp - south hcp > 7 and not north spades + east hearts < 11",
        (ot.hcp.at("N") - ot.hcp.at("S") >= 8) & (ot.spades.at("N") + ot.hearts.at("E") >= 11),
    ],
)
def test_counts_compare_across_seats(where):
    gaps = set()
    for deal in ot.generate(200, where=where, seed=1):
        gaps.add(ot.hcp.of(deal["N"]) - ot.hcp.of(deal["S"]))
        assert ot.spades.of(deal["N"]) + ot.hearts.of(deal["E"]) >= 11
        assert ot.hcp.at("NS").of(deal) == ot.hcp.of(deal["N"]) + ot.hcp.of(deal["S"])
    assert min(gaps) == 8


def test_a_count_that_needs_python_compares_across_seats():
    count = ot.dealing.valuation.playing_points
    deals = ot.generate(100, where="north(playing points) == west(playing points)", seed=1)
    assert all(count.of(deal["N"]) == count.of(deal["W"]) for deal in deals)


def test_a_comparison_across_seats_is_no_test_of_a_hand():
    assert str(ot.constraint("not ns(spades) >= 8")) == "North-South's spades < 8"
    stronger = ot.hcp.at("N") > ot.hcp.at("S")
    with pytest.raises(ot.BridgeError, match="describes a deal"):
        stronger(HAND)
    with pytest.raises(ot.BridgeError, match="names a seat inside East's hand"):
        ot.generate(east=stronger)


def test_where_takes_a_function():
    def same_shape(deal):
        return all(suit.of(deal["N"]) == suit.of(deal["S"]) for suit in (ot.spades, ot.hearts, ot.diamonds))

    deals = ot.generate(20, north="15-17 hcp", where=same_shape, seed=3)
    assert all(same_shape(deal) and ot.hcp(15, 17)(deal["N"]) for deal in deals)
    assert deals[5:] == ot.generate(15, north="15-17 hcp", where=same_shape, seed=3, start=5, threads=2)
    with pytest.raises(ZeroDivisionError):
        ot.generate(where=lambda deal: 1 / 0)
    with pytest.raises(ot.BridgeError, match="must answer True or False"):
        ot.generate(where=lambda deal: None)


def test_four_lengths_that_are_not_longest_first_run_from_spades_to_clubs():
    for text, meant in (("3451", "3=4=5=1"), ("x5xx", "x=5=x=x"), ("5431", "3-4-5-1"), ("55xx", "5-5-x-x")):
        assert ot.constraint(text).implies(ot.shape(meant)) and ot.shape(meant).implies(ot.shape(text))
