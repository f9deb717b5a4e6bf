"""Calls and meanings that any player would recognise, where several calls may be right."""

import re

import pytest

import overtrick as ot


@pytest.mark.parametrize(
    ("name", "auction", "hand", "calls"),
    [
        ("sayc", "P P 1C 2H P 3C X P P", "K853.QJ4.KJ2.Q73", "3H"),  # never their suit
        ("sayc", "1H P", "Q94.AK87632.Q5.8", "2NT 4H 4C"),
        ("goren", "4D", "AQ53.AJ54.A.J986", "X P"),
        ("sayc", "3H 3NT 4H", "T8752.85.AQ8.J76", "X"),
        ("acol", "P 1S 2C 4H P", "AKQJ9842.6.4.QJ9", "4S"),
        ("acol", "P 1S 2C", "5.QT9843.KJ3.Q72", "P 2H 3H"),
        ("goren", "1D P 1S P 1NT P", "KQ972.64.A.97543", "2C 2S P"),
        ("sayc", "1D P 2D P", "KT96.AQ4.AJ985.3", "2S"),
        ("sayc", "1NT 2C P", "AKQ74.T85.973.J4", "2S"),
        ("sayc", "1H X 2H 2S P", "AQJ2.7.KJ73.Q854", "3S"),
        ("acol", "1H 1S P", "Q97.J97.KJT7.AK3", "3S"),
        ("2/1", "3H X P 4C P", "AKQJ8.Q2.AKJ.Q62", "4S"),
        ("2/1", "1H P 2C P 2D P", "K4.2.K632.AKQT32", "2S 3C 3D"),
        ("2/1", "1S P 2S P", "AKJ872.AK2.Q43.5", "4S"),
        ("2/1", "2H P", "A62..T97.AKJT762", "P 3C"),
    ],
)
def test_a_sensible_call(name, auction, hand, calls):
    assert ot.system(name).choose(hand, auction).call in calls.split()


@pytest.mark.parametrize("name", ["sayc", "2/1"])
def test_a_bare_opening_declines_a_limit_raise(name):
    system = ot.system(name)
    bare = system.meaning("1H").shows & ot.balanced & ot.hcp(12)
    assert {system.choose(deal["N"], "1H P 3H P").call for deal in ot.generate(30, seed=1, north=bare)} == {"P"}


def test_the_stakes_decide_close_games():
    system = ot.system("2/1")
    openers = [deal["N"] for deal in ot.generate(200, seed=2, north=system.meaning("1S").shows)]

    def passes(scored, vulnerable):
        return sum(scored.choose(hand, "1S P 3S P", vulnerable).call == "P" for hand in openers)

    assert passes(system, "NS") < passes(system.scored("matchpoints"), "NS") < passes(system.scored("rubber", 60), "NS")


@pytest.mark.parametrize(
    ("auction", "call", "hand"),
    [
        ("3H P", "3NT", "AQ7.K2.KQ43.AKJ4"),
        ("P P P 1C", "1H", "87.KQJ942.K43.54"),
        ("P 1C 4H", "4S", "AQJ972.4.K432.54"),
    ],
)
def test_a_meaning_is_one_true_sentence_with_whole_ranges(auction, call, hand):
    choice, hand = ot.system("sayc").meaning(call, auction), ot.Hand(hand)
    assert choice.meaning.count(".") == 1 and "; or" not in choice.meaning and "." not in choice.ranges
    counts = {"HCP": ot.hcp, "spades": ot.spades, "hearts": ot.hearts, "diamonds": ot.diamonds, "clubs": ot.clubs}
    for low, high, name in re.findall(r"(\d+)(\+|-\d+|) (\w+)", choice.ranges):
        assert int(low) <= counts[name].of(hand) <= (40 if high == "+" else int(high[1:] or low)), choice.ranges


def test_aces_that_were_shown_stay_in_the_picture():
    shown = ot.system("2/1").pictures("1S P 3S P 4NT P 5H P 6S")["S"]
    assert shown.range(ot.keycards("S"))[0] == 2 and not shown("KQ72.A942.J43.75")
