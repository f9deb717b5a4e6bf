import hashlib
import math
import os
import signal
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from math import comb

import numpy as np
import pytest

import overtrick as ot
from overtrick import balanced, hcp, hearts, shape, spades
from overtrick.dealing import Measure
from overtrick.dealing.valuation import playing_points

SHIFTS = np.array([16 * suit + rank for suit in range(4) for rank in range(13)], dtype=np.uint64)
POINTS = np.array([0] * 9 + [1, 2, 3, 4])
N, E, S, W = range(4)


def cards(deals):
    """0 or 1 by deal, seat, suit and rank."""
    return (deals.array[:, :, None] >> SHIFTS & np.uint64(1)).astype(np.int8).reshape(-1, 4, 4, 13)


def points(held):
    return (held @ POINTS).sum(axis=-1)


def assert_follows(outcomes, weights):
    """Chi-squared against exact weights, with outcomes that are expected under ten times pooled."""
    seen, total = Counter(outcomes), sum(weights.values())
    assert set(seen) <= {outcome for outcome, weight in weights.items() if weight}
    cells = [(seen[outcome], seen.total() * weight / total) for outcome, weight in weights.items() if weight]
    rare = [cell for cell in cells if cell[1] < 10]
    cells = [cell for cell in cells if cell[1] >= 10] + [tuple(map(sum, zip(*rare, strict=True)))] * bool(rare)
    chi_squared, freedom = sum((count - expected) ** 2 / expected for count, expected in cells), len(cells) - 1
    assert chi_squared < freedom + 5 * math.sqrt(2 * freedom) + 5


def ways_by_points(lengths):
    """The hands of these lengths, by their high-card points."""
    ways = Counter({0: 1})
    for length in lengths:
        before, ways = ways, Counter()
        for honours in range(16):
            spots, worth = length - honours.bit_count(), sum(n + 1 for n in range(4) if honours >> n & 1)
            for total, count in before.items():
                ways[total + worth] += count * comb(9, spots) if spots >= 0 else 0
    return ways


def shapes():
    return [(c, d, h, 13 - c - d - h) for c in range(14) for d in range(14 - c) for h in range(14 - c - d)]


@pytest.mark.parametrize("seed", [1, None])
def test_plain_deals_are_uniform(monkeypatch, seed):
    monkeypatch.setattr(os, "urandom", lambda size: bytes(range(size)))
    held = cards(ot.generate(100_000, seed=seed))
    assert (held.sum(axis=1) == 1).all()
    for seat in range(4):
        weights = {lengths: math.prod(comb(13, n) for n in lengths) for lengths in shapes()}
        assert_follows(map(tuple, held[:, seat].sum(axis=2).tolist()), weights)
    assert np.abs(held.mean(axis=0) - 0.25).max() < 4.5 * math.sqrt(0.25 * 0.75 / len(held))


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("7-6-0-0", lambda total, lengths: sorted(lengths) == [0, 0, 6, 7]),
        ("9-4-0-0", lambda total, lengths: sorted(lengths) == [0, 0, 4, 9]),
        ("31+ hcp", lambda total, lengths: total >= 31),
        ("15-17 hcp, balanced", lambda total, lengths: 15 <= total <= 17 and sorted(lengths)[:2] in ([2, 3], [3, 3])),
        ("26+ hcp or 9+ spades", lambda total, lengths: total >= 26 or lengths[3] >= 9),
    ],
)
def test_a_hand_has_its_exact_chances(text, fits):
    held = cards(ot.generate(40_000, south=text, seed=2))[:, S]
    weights = {
        (total, lengths): ways
        for lengths in shapes()
        for total, ways in ways_by_points(lengths).items()
        if fits(total, lengths)
    }
    assert_follows(zip(points(held).tolist(), map(tuple, held.sum(axis=2).tolist()), strict=True), weights)


def test_a_freaks_spot_cards_and_the_other_hands_are_uniform():
    held = cards(ot.generate(40_000, south="7=6=0=0", seed=3))
    assert_follows((held[:, S, 3] @ (1 << np.arange(13))).tolist(), {n: n.bit_count() == 7 for n in range(1 << 13)})
    assert_follows(held[:, W, 3].sum(axis=1).tolist(), {n: comb(6, n) * comb(33, 13 - n) for n in range(7)})


def test_two_seats_have_their_joint_chances():
    """Drawing one seat and then fitting the other would give the first too many long suits."""
    held = cards(ot.generate(40_000, north=spades >= 6, east=spades >= 5, seed=4))[:, :, 3].sum(axis=2)
    weights = {
        (north, east): comb(13, north) * comb(39, 13 - north) * comb(13 - north, east) * comb(26 + north, 13 - east)
        for north in range(6, 9)
        for east in range(5, 14 - north)
    }
    assert_follows(map(tuple, held[:, :2].tolist()), weights)


def test_a_sides_totals_have_their_exact_chances():
    held = cards(ot.generate(40_000, north_south=hcp(37, 40), seed=5))
    # East-West hold nothing; a jack; a queen or two jacks; a king, a queen and a jack, or three jacks.
    honours = {0: {0: 1}, 1: {1: 4}, 2: {1: 4, 2: 6}, 3: {1: 4, 2: 16, 3: 4}}
    weights = {total: sum(ways * comb(36, 26 - n) for n, ways in some.items()) for total, some in honours.items()}
    assert_follows((points(held[:, E]) + points(held[:, W])).tolist(), weights)


def test_the_unseen_hands_have_their_exact_chances():
    deals = ot.generate(20_000, north="AJ975.4.987.AQ54", south=ot.Hand("T8.A976.J43.JT62"), east="SK, 4+ s", seed=6)
    assert {(str(deal["N"]), str(deal["S"])) for deal in deals[:50]} == {("AJ975.4.987.AQ54", "T8.A976.J43.JT62")}
    held = cards(deals)[:, E, 3]
    assert held[:, 11].all()
    assert_follows(held.sum(axis=1).tolist(), {n: comb(5, n - 1) * comb(20, 13 - n) for n in (4, 5, 6)})


@pytest.mark.parametrize("inside", [True, False])
def test_a_count_of_other_counts_is_exact_too(inside):
    wanted = (spades + Measure.of_counts("hearts up to two", lambda held: min(held, 2), (ot.hearts,), (0, 2)))(4, 6)
    lengths = cards(ot.generate(5000, west=wanted if inside else ~wanted, seed=7))[:, W].sum(axis=2)
    weights = Counter()
    for c, d, h, s in shapes():
        weights[h, s] += ((4 <= s + min(h, 2) <= 6) == inside) * math.prod(comb(13, n) for n in (c, d, h, s))
    assert_follows(map(tuple, lengths[:, 2:].tolist()), weights)


@pytest.mark.parametrize(
    "seats",
    [
        {"north": hcp(37)},
        {"north": spades(13), "east": hearts(13), "south": ot.clubs(13)},
        {"north": hcp(22, 24) & balanced, "south": hcp(15, 17) & shape("4441")},
        dict.fromkeys(["north", "east", "south", "west"], shape("7600")),
        {"north": ot.controls(12) & ot.losers(0), "west": ot.stopper("S") & (ot.playing_tricks >= 5.5)},
        {"east": playing_points >= 30},
    ],
)
def test_the_rarest_deals_are_found(seats):
    deals = ot.generate(20, seed=8, **seats)
    assert all(wanted(deal[seat]) for deal in deals for seat, wanted in seats.items())


def test_a_constraint_can_span_seats():
    deals = ot.generate(200, where="north(9+ spades) or not ns(hcp < 36)", seed=9)
    assert deals == ot.generate(200, where=(spades >= 9).at("N") | ~(hcp < 36).at("NS"), seed=9)
    reasons = {(deal["N"].length("S") >= 9, deal["N"].hcp + deal["S"].hcp >= 36) for deal in deals}
    assert reasons - {(True, True)} == {(True, False), (False, True)}


def test_a_side_can_add_up_counts_that_only_python_knows():
    deals = ot.generate(50, east_west=(playing_points >= 36) | hcp(0, 5), seed=9)
    totals = [[sum(measure.of(deal[seat]) for seat in "EW") for measure in (playing_points, hcp)] for deal in deals]
    assert all(playing >= 36 or high_cards <= 5 for playing, high_cards in totals)


@pytest.mark.parametrize(
    ("seats", "reason"),
    [
        (
            {"north": "25+ hcp", "south": "20+ hcp"},
            r"North and South have at least 25 \+ 20 = 45 HCP, but the pack has 40",
        ),
        (dict.fromkeys(["north", "east", "south", "west"], "0-9 hcp"), "at most .* 36 HCP"),
        ({"north_south": "9+ hearts", "west": "5 hearts"}, r"9 \+ 5 = 14 hearts"),
        ({"north_south": "30+ hcp", "north": "0-5 hcp", "south": "0-20 hcp"}, r"at least 30 HCP, but .* 5 \+ 20"),
        ({"north": "4 aces", "south": "1+ aces"}, "5 aces"),
        ({"north": "balanced, 6 spades"}, "North cannot have balanced, 6 spades"),
        ({"north": "SA SK", "south": "SA"}, "SA is given to both North and South"),
        ({"north": "25+ hcp, 0 aces"}, r"North has \(25\+ HCP\) and North has \(0 aces\)"),
        ({"north": "7600", "east": "balanced", "south": "balanced", "west": "4333"}, "cannot be that North has"),
        ({"north": "SAKQ", "south": "3+ honours(S)"}, "with the cards given"),
        ({"where": "nothing"}, "nothing"),
    ],
)
def test_the_impossible_is_refused_with_its_reason(seats, reason):
    with pytest.raises(ot.BridgeError, match=f"no deal fits: .*{reason}"):
        ot.generate(0, **seats)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"count": -1}, "number of deals must be from 0"),
        ({"count": 10**12}, "number of deals must be from 0"),
        ({"seed": 1 << 64}, "seed must be from 0"),
        ({"seed": "club night"}, "seed must be a whole number"),
        ({"threads": 0}, "threads must be"),
        ({"north": hcp}, "north: expected a constraint"),
        ({"west": "5+ spdes"}, "west: .* did you mean spades"),
        ({"north_south": balanced}, "describes one hand"),
        ({"north_south": ot.longest >= 8}, "describes one hand"),
        ({"where": hcp(10)}, "whose HCP"),
        ({"north": "south(balanced)"}, "names a seat inside"),
        ({"north": 10**6 * spades > 0}, "cannot multiply"),
        ({"north": Measure.of_shape("halves", lambda lengths: lengths[0] / 2)(1)}, "cannot count"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(ot.BridgeError, match=message):
        ot.generate(**arguments)


@pytest.mark.parametrize(
    ("seats", "digest"),
    [
        ({}, "f874bcac2c90"),
        ({"north": "10+ hcp"}, "6f66a9b5ea03"),
        ({"south": "15-17 hcp, balanced", "north": "5+ spades"}, "86db5d9ba94a"),
        ({"north": "SA, 7600", "east_west": "20+ hcp"}, "b1a45e46a2c0"),
    ],
)
def test_a_seed_always_gives_the_same_deals(seats, digest):
    deals = ot.generate(120_000, seed=1, threads=3, **seats)
    assert hashlib.sha256(deals.array.astype("<u8").tobytes()).hexdigest()[:12] == digest
    assert ot.generate(5, seed=1, start=100_000, threads=1, **seats) == deals[100_000:100_005]


def test_without_a_seed_every_bit_of_the_systems_key_counts(monkeypatch):
    assert ot.generate(2) != ot.generate(2)
    keys = iter([bit.to_bytes(32, "little") for bit in [1 << n for n in range(256)]])
    monkeypatch.setattr(os, "urandom", lambda size: next(keys))
    assert len({ot.generate()[0] for _ in range(256)}) == 256


def test_deals_are_a_sequence_over_an_array():
    deals = ot.generate(3, seed=1)
    assert (len(deals), deals.array.shape, deals.array.dtype) == (3, (3, 4), np.uint64)
    assert deals == [deals[0], deals[1], deals[-1]]
    assert deals[1] in deals[1:]
    assert np.shares_memory(np.asarray(deals), deals.array)
    assert ot.generate(0).array.shape == (0, 4)
    with pytest.raises(IndexError):
        deals[3]


def test_python_threads_can_deal_at_once():
    def deal(_):
        return ot.generate(2000, south="20+ hcp", north=playing_points >= 8, seed=1)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(deal, range(4))) == [deal(0)] * 4


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_the_dealer(threads):
    """The timer's thread can run only if the dealer has let go of the GIL."""
    slow = dict.fromkeys(["north", "east", "south", "west"], "10 hcp, 4333")
    timer = threading.Timer(0.5, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        ot.generate(1_000_000, threads=threads, **slow)
    timer.join()
    assert len(ot.generate(2)) == 2
