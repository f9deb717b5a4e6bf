import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import overtrick as ot
from overtrick.bidding.engine import meanings
from overtrick.bidding.engine.patterns import Pattern

SAYC = ot.system("sayc")
DEAL = "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98"


def test_a_choice_has_a_call_and_a_sentence():
    choice = SAYC.choose("KJ975.Q4.987.Q54", ot.Auction("1NT P", dealer="N"), vulnerable="None")
    assert (choice.seat, choice.call, choice.meaning) == ("S", "2H", "Transfer to spades.")
    assert (choice.forcing, choice.artificial, choice.convention) == ("one round", True, "transfers")


def test_a_call_denies_the_rules_above_it():
    response = SAYC.meaning("1NT", "1H P").shows
    assert response.range(ot.hcp) == (6, 10)
    assert response.range(ot.spades)[1] == 3 and response.range(ot.hearts)[1] == 2
    assert not SAYC.meaning("1C").shows("AQ7.KQ9.K32.Q754")  # it opens 1NT


def test_a_picture_builds_up():
    first, second = (SAYC.pictures(calls)[ot.Seat.NORTH] for calls in ("1D", "1D P 1S P 2NT"))
    assert first.range(ot.hcp) == (11, 21) and second.range(ot.hcp) == (18, 19)
    assert second.implies(first) and second.range(ot.spades) == (2, 3)


def test_hands_dealt_from_the_pictures_make_the_same_calls():
    auction = SAYC.bid(DEAL)
    pictures = {seat.name.lower(): shown for seat, shown in SAYC.pictures(auction).items()}
    assert {SAYC.bid(deal) for deal in ot.generate(10, seed=1, **pictures)} == {auction}


def test_each_side_is_read_by_its_own_system():
    natural = ot.system("sayc", transfers=False)
    assert natural.explain("1NT P 2H", opponents=SAYC)[2].shows.range(ot.hearts)[0] == 5
    assert natural.explain("1NT P 2H", opponents=SAYC, seat="E")[2].shows.range(ot.spades)[0] == 5


def test_options_are_the_close_calls():
    assert [choice.call for choice in SAYC.options("K87.A942.KJ4.754", "1S P")][:2] == ["3S", "2S"]
    assert {choice.call for choice in SAYC.options("A87.K92.Q43.Q754")} == {"P", "1C"}
    assert [choice.call for choice in SAYC.options("872.942.743.8754")] == ["P"]


def test_judgement_also_offers_the_calls_that_it_rates_nearly_as_high():
    ever_longer = ("QJ987.632.86.Q54", "QJ9876.32.86.Q54", "QJ9876.3.862.Q54", "QJ98763.2.86.Q54", "QJ98763..86.Q543")
    found = [{choice.call for choice in SAYC.options(hand, "1H P 2H P 4H")} for hand in ever_longer]
    assert {"P", "4S"} in found


def test_the_reply_to_a_convention_has_no_options():
    assert [choice.call for choice in SAYC.options("K72.A942.A43.654", "1H P 2H P 4NT P")] == ["5H"]
    assert [choice.call for choice in SAYC.options("AQ72.K94.A43.K54", "1NT P 2H P")] == ["2S"]


def test_meanings_list_what_can_be_said():
    by_call = {choice.call: choice for choice in SAYC.meanings("1NT P")}
    assert by_call["2C"].convention == "stayman" and by_call["2NT"].ranges.startswith("8-9 HCP")


@pytest.mark.parametrize(
    ("auction", "call", "words", "ranges"),
    [
        ("1H P", "4S", "spades", "6+ spades"),
        ("2S P", "4H", "hearts", "6+ hearts"),
        ("", "5C", "Pre-emptive, with long clubs", "7+ clubs"),
        ("1D", "3NT", "To play", "HCP"),
    ],
)
def test_a_call_outside_the_tables_has_its_natural_meaning(auction, call, words, ranges):
    choice = SAYC.meaning(call, auction)
    assert words in choice.meaning and ranges in choice.ranges and choice.source in ("none", "judgement")


def test_a_choice_pickles_with_all_that_it_shows():
    for choice in ot.system("2/1", notrump="14-16").explain("1S P 2S 3D 4S P"):
        copy = pickle.loads(pickle.dumps(choice))
        assert (copy, copy.ranges) == (choice, choice.ranges)
        shows = pickle.loads(pickle.dumps(choice.picture))
        assert all(shows(deal["N"]) == choice.picture(deal["N"]) for deal in ot.generate(20, seed=1, north="5+ spades"))


def test_blackwood_is_answered_even_where_the_system_would_not_ask():
    assert SAYC.choose("AQ872.K2.KJ4.754", "P P 1S P 2S P P 3H P P 4NT P").convention == "blackwood"


def test_later_calls_are_believed_over_earlier():
    assert SAYC.pictures("P P 1S P 2NT")[ot.Seat.NORTH].range(ot.hcp)[0] == 13


def test_a_system_is_a_value():
    changed = ot.system("SAYC", michaels=False)
    assert pickle.loads(pickle.dumps(changed)) == changed != SAYC
    assert repr(changed) == "system('sayc', michaels=False)"


def test_threads_bid_alike():
    deals = ot.generate(24, seed=3)
    alone = list(map(SAYC.bid, deals))
    meanings.forget()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(SAYC.bid, deals)) == alone


def test_the_longest_auction_is_explained():
    calls = ["P"] * 3 + [call for bid in ot.Auction().legal_calls()[1:] for call in f"{bid} P P X P P XX P P".split()]
    assert len(SAYC.explain([*calls, "P"])) == 319
    meanings.forget()
    assert SAYC.choose("872.942.743.8754", calls).picture.possible


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: ot.system("roman"), "not a bidding system"),
        (lambda: ot.system("sayc", namyats=True), "no convention 'namyats'"),
        (lambda: ot.system("sayc", stayman="no"), "True or False"),
        (lambda: SAYC.choose("AK.Q.."), "has 3 cards"),
        (lambda: SAYC.choose("872.942.743.8754", "1S P P P"), "is over"),
        (lambda: SAYC.meaning("1H", "1S"), "higher than 1♠"),
    ],
)
def test_bad_input_is_named(attempt, message):
    with pytest.raises(ot.BridgeError, match=message):
        attempt()


@pytest.mark.parametrize(
    ("pattern", "calls", "suits"),
    [
        ("1x P 1y", "1C P 1S", ("C", "S")),
        ("1x P 2y", "1C P 2C", None),
        ("1M P|X #M", "1H X 4H", ("H",)),
        ("1m ?", "1H P", None),
        ("1NT *", "1NT X", None),
    ],
)
def test_patterns(pattern, calls, suits):
    assert Pattern(pattern).match(ot.Auction(calls).calls) == suits
