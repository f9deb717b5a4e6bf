import pickle
from collections import Counter
from statistics import fmean

import pytest

import overtrick as ot
from overtrick import bidding_goes, compare, frequency

INVITER = "K74.Q82.KJ963.85"
# Quick to solve: North-South have every top card but for the spade king, and twelve tricks without the finesse.
NORTH, SOUTH = "AQ2.AKQ.AKQ2.432", "543.J32.J43.AKQJ"


@pytest.fixture(scope="module")
def deals():
    return ot.generate(8, north="15-17 hcp, balanced", south=INVITER, where=bidding_goes("1NT P"), seed=2)


def test_scores_imps_and_matchpoints_by_hand(deals):
    def as_a_function(deal):
        return "3NT:N" if ot.hcp.of(deal["N"]) >= 16 else "2NT:N"

    invite = "3NT if opener has 16 or more, else 2NT"
    comparison = compare(["pass 1NT", invite, as_a_function], deals, auction="1NT P", vulnerable="NS")
    tricks = [ot.tricks(deal, "NT", "N") for deal in deals]
    passing = [ot.score("1NT", taken, True) for taken in tricks]
    inviting = [ot.score(as_a_function(deal)[:3], taken, True) for deal, taken in zip(deals, tricks, strict=True)]
    pairs = list(zip(inviting, passing, strict=True))
    first, second, third = comparison.results
    assert (first.points.value, second.points.value) == (fmean(passing), fmean(inviting))
    assert second.imps.value == fmean(ot.imps(ours - theirs) for ours, theirs in pairs)
    assert second.matchpoints.value == fmean(ot.matchpoints([ours, ours, theirs])[0] / 4 for ours, theirs in pairs)
    assert (third.name, third.imps, len(second.contracts)) == ("as_a_function", second.imps, 2)
    assert first.contracts == {"1NT by N": 8} and not comparison.clear
    assert pickle.loads(pickle.dumps(comparison)) == comparison


def test_calls_are_bid_out_by_the_system(deals):
    comparison = compare(["pass", "2NT", "system"], deals[:3], auction="1NT P", dealer="N")
    for result, start in zip(comparison.results, ("1NT P P", "1NT P 2NT", "1NT P"), strict=True):
        reached = Counter()
        for deal in deals[:3]:
            auction = ot.Auction(start)
            while not auction.finished:
                auction = auction.after(ot.system().choose(deal[auction.turn], auction).call)
            reached[f"{auction.contract.symbol} by {auction.declarer}"] += 1
        assert result.contracts == reached


def test_the_other_sides_contracts_count_against_us():
    comparison = compare(["1NTX:E", "6NT:S"], north=NORTH, south=SOUTH, count=2, seed=1)
    assert comparison.side == "NS" and comparison.results[0].points.value >= 1400
    east_west = compare(["6NT", "7NT"], east=NORTH, west=SOUTH, count=2, seed=1)
    assert (east_west.side, east_west.results[0].contracts) == ("EW", {"6NT by W": 2})


def test_it_stops_once_the_answer_is_clear():
    seen = []
    options = {"north": "AKQJT98765432...", "seed": 1}
    comparison = compare(["4S:N", "7S:N"], progress=lambda so_far: seen.append(len(so_far.deals)), **options)
    assert (seen, comparison.clear, comparison.best.name, comparison.lead.value) == ([100], True, "7S:N", 14)
    assert len(compare(["4S:N", "7S:N"], count=150, **options).deals) == 150
    tie = compare(["4S:N", "5S:N"], count=200, until_clear=True, **options)
    assert (len(tie.deals), tie.clear) == (200, False)


@pytest.mark.parametrize(
    ("strategies", "options", "message"),
    [
        (["3NT"], {}, "from 2 to 40 strategies"),
        ("3NT 4S", {}, "a list of strategies"),
        (["pass", "3NT"], {}, "'pass': a call needs the auction"),
        (["3NT if north has 16+", "2NT"], {}, "say what happens on the other deals"),
        (["3NT if 16+ hcp else 2NT", "2NT"], {}, "say whose HCP"),
        (["3NT if opener has 16 else 2NT", "2NT"], {}, "nobody has opened"),
        (["3NT:NS", "2NT"], {}, "name one declarer"),
        (["1C", "2C"], {"auction": "1NT P"}, "a bid must be higher"),
        (["pass", "X"], {"auction": "7NT"}, "North never has a hand for 7NT|too rare|no deal"),
        ([lambda deal: 3, "2NT"], {}, "must give text"),
        (["2NT", "3NT"], {"scoring": "rubber"}, "not a way of scoring"),
        (["2NT", "3NT"], {"deals": []}, "none of the deals fits"),
        (["2NT", "3NT"], {"deals": ["N:A... K... Q... J..."]}, "not a whole deal"),
    ],
)
def test_mistakes(strategies, options, message):
    with pytest.raises(ot.BridgeError, match=message):
        compare(strategies, **options)


@pytest.mark.parametrize(("system", "dealer"), [("sayc", "N"), ("acol", "W")])
def test_deals_by_auction_are_those_that_the_system_bids_so(system, dealer):
    wanted = bidding_goes("1NT P 2C", system, dealer=dealer)
    for deal in ot.generate(15, where=wanted, seed=1):
        assert str(ot.system(system).bid(deal, dealer)).startswith(str(ot.Auction("1NT P 2C")))


def test_no_deal_that_is_bid_so_is_left_out():
    sayc = ot.system()
    for deal in ot.generate(15, seed=5):
        start = sayc.bid(deal)[:3]
        assert ot.generate(north=deal["N"], east=deal["E"], south=deal["S"], where=bidding_goes(start))[0] == deal


@pytest.mark.parametrize(
    ("count", "by_hand"),
    [
        ("north hcp - south losers", lambda deal: ot.hcp.of(deal["N"]) - ot.losers.of(deal["S"])),
        ("ew(quick tricks)", lambda deal: ot.quick_tricks.of(deal["E"]) + ot.quick_tricks.of(deal["W"])),
        ("west playing points", lambda deal: ot.dealing.valuation.playing_points.of(deal["W"])),
        (ot.longest.at("E"), lambda deal: ot.longest.of(deal["E"])),
        ("ns(8+ clubs) or not east(balanced)", lambda d: ot.clubs.at("NS").of(d) >= 8 or not ot.balanced(d["E"])),
    ],
)
def test_frequencies(count, by_hand):
    sample = ot.generate(200, seed=1)
    table = frequency(count, sample)
    assert table.counts == Counter(map(by_hand, sample)) == frequency(by_hand, list(sample)).counts
    assert list(table.counts) == sorted(table.counts)
    assert table.mean.value == pytest.approx(fmean(map(by_hand, sample)))


def test_tricks_are_a_count(deals):
    assert frequency("tricks in D by S", deals[:3]).counts == Counter(ot.tricks(deal, "D", "S") for deal in deals[:3])


def test_the_command_answers_in_words_and_in_json(cli, tmp_path):
    line = ("simulate", "4S:N", "7S:N", "--north", "AKQJT98765432...", "--seed", 1, "--frequency", "south aces")
    shown = cli(*line, "--average", "south(0 spades)", "-o", tmp_path / "used.pbn").out
    assert '"7S:N" is best: it beats "4S:N" by 14.00 ±0.00 IMPs' in shown
    assert "south aces: average" in shown and "█" * 30 in shown and "100.00% of 100 deals" in shown
    small, grand, aces = cli(*line, "--json").records
    assert (small["best"], grand["clear"], grand["points"]) == (False, True, {"mean": 1510, "error": 0, "margin": 0})
    from_file = cli("simulate", "--deals", tmp_path / "used.pbn", "--frequency", "south aces", "--json")
    assert from_file.records == [aces]


def test_a_given_hand_need_not_have_bid_as_the_system_would(cli):
    outcome = cli("simulate", "--auction", "1NT P 2C", "--north", INVITER, "--average", "north hcp", "-n", 5)
    assert "average 9.00" in outcome.out


def test_boards_for_a_lesson(cli, tmp_path):
    files = [tmp_path / name for name in ("a.pbn", "a.lin", "a.html")]
    outputs = [word for file in files for word in ("-o", file)]
    marks = ("--dealer", "S", "--event", "Stayman", "--date", "2026-03-14", "--first-board", 17)
    assert cli("deal", "2e0", "--auction", "1NT P 2C", *marks, *outputs).status == 0
    boards = ot.read(files[0])
    assert [(board.number, board.dealer) for board in boards] == [(17, "S"), (18, "S")]
    assert (boards[1].tags["Event"], boards[1].tags["Date"]) == ("Stayman", "2026.03.14")
    assert [board.deal for board in ot.read(files[1])] == [board.deal for board in boards]
    assert ot.system().bid(boards[0].deal, "S")[2] == "2C" and "Stayman" in files[2].read_text()
    assert cli("deal", "-o", files[0], "-o", tmp_path / "a.zzz").status == 2
    assert ot.read(files[0]) == boards
    assert "not a date" in cli("deal", "--date", "2026-02-30").err


def test_an_auction_that_never_comes_is_given_up(monkeypatch):
    wanted = bidding_goes("1NT")
    monkeypatch.setattr(wanted, "patience", 30)
    monkeypatch.setattr(wanted, "implied", ot.hcp(0, 5).at("N"))
    with pytest.raises(ot.BridgeError, match=r"no deal fitted in 30 tries: .* bids 1NT, with North dealing"):
        ot.generate(where=wanted)


@pytest.mark.parametrize(("dealer", "contract"), [("N", "by N"), ("S", "by S")])
def test_the_dealer_counts_with_no_auction(cli, dealer, contract):
    """Each would open 1NT, so whoever speaks first declares."""
    hands = {"north": "AQ4.KJ3.KT72.K94", "south": "KJ3.AQ4.QJ5.QJ83"}
    flags = [word for seat, hand in hands.items() for word in (f"--{seat}", hand)]
    record = cli("simulate", "system", "1C:N", *flags, "--dealer", dealer, "--count", 4, "--seed", 1, "--json").records[
        0
    ]
    found = ot.compare(["system", "1C:N"], **hands, dealer=dealer, count=4, seed=1).results[0]
    assert record["contracts"] == found.contracts and all(contract in name for name in found.contracts)


def test_error_is_a_standard_error_in_json_too(cli):
    [record] = cli("simulate", "--average", "north hcp", "--count", 400, "--seed", 1, "--json").records
    mean = ot.frequency("north hcp", ot.generate(400, seed=1)).mean
    assert (record["error"], record["margin"]) == pytest.approx((mean.error, mean.margin))
    assert record["error"] == pytest.approx(4.13 / 20, rel=0.15)
    assert "95%" in cli("simulate", "--average", "north hcp", "--count", 400).out
