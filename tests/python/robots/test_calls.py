"""Calls chosen by simulation. North deals unless a test says otherwise."""

import numpy as np
import pytest

import overtrick as ot
from overtrick.bidding.alternatives import Handicap, open_calls
from overtrick.bidding.api import meaning_of
from overtrick.robots import calls
from overtrick.robots.calls import gains
from overtrick.robots.calls.rollouts import Ending, ending
from overtrick.robots.deadlines import Deadline
from overtrick.robots.style import checked_style

SAYC = ot.system("sayc")
CLOSE = ("AQ4.KQ5.K832.Q54", "1NT P 2NT P")  # a pass or 3NT

# North-South take thirteen tricks in spades or no trumps, and East-West none.
LAYDOWN = ot.Deal("N:AKQJ2.AK2.432.32 T98.JT98.JT9.JT9 7543.Q3.AKQ.AKQ4 6.7654.8765.8765")


def view_of(hand, auction, vulnerable="None"):
    auction = ot.Auction(auction)
    return ot.View(auction.turn, hand, auction, vulnerable)


def decide(hand, auction, vulnerable="None", **settings):
    return ot.Robot(**{"seed": 1, "threads": 1, "samples": 32, **settings}).decide(view_of(hand, auction, vulnerable))


@pytest.mark.parametrize(
    ("hand", "auction", "by_rule", "better"),
    [("AQ4.KQ5.KJ32.Q54", "1NT P 2NT P", "P", "3NT"), ("AK6.A5.KT94.JT82", "1D 1H 2C 4H P P", "P", "X")],
    ids=["game", "penalty double"],
)
def test_a_clearly_better_call_replaces_the_rules(monkeypatch, hand, auction, by_rule, better):
    monkeypatch.setattr(
        calls, "open_calls", lambda *_, **__: {ot.Call(by_rule): Handicap(), ot.Call(better): Handicap(0.3)}
    )
    decision = decide(hand, auction, "All", samples=48)
    assert decision.action == better and f"It beat {ot.Call(by_rule).symbol} by" in decision.reason
    scores = {option.action: option.score for option in decision.options}
    assert list(scores.values()) == sorted(scores.values(), reverse=True) and decision.options[0].score == 0
    assert scores[decision.action] > scores[by_rule] + 1


@pytest.mark.parametrize(
    ("hand", "auction"),
    [
        ("A87.K92.Q43.Q754", ""),  # a point short of an opening bid
        ("K87.A942.QJ4.754", "1S P"),  # the top of a simple raise
        ("KJ975.Q4.987.Q54", "1NT P"),  # a transfer
        ("KJ975.Q4.987.Q54", "1H"),  # an overcall
        ("K72.A942.A43.654", "1H P 2H P 4NT P"),  # two aces, shown in the trump suit
        ("AQ872.K94.A43.54", "1S P 2NT P"),  # Jacoby's sign-off in game
    ],
)
def test_a_table_that_describes_the_hand_is_obeyed(hand, auction):
    choice = SAYC.choose(hand, auction)
    assert decide(hand, auction, level="strong") == (choice.call, choice.meaning, (), 0)


@pytest.mark.parametrize("name", ["sayc", "goren", "acol", "swedish", "2/1"])
def test_every_call_tried_is_legal_and_readable_and_drops_no_force(name):
    system, tried = ot.system(name), 0
    for deal in ot.generate(24, seed=2):
        auction = system.bid(deal)
        choices = system.explain(auction)
        for index, choice in enumerate(choices):
            forced = index > 1 and choices[index - 2].forcing and auction[index - 1] == "P"
            for call in list(open_calls(meaning_of(choice).turn, deal[choice.seat], widely=True))[1:]:
                assert system.meaning(call, auction[:index]).source != "none"
                assert not (forced and call == "P")
                tried += 1
    assert tried > 30


def test_a_reply_to_blackwood_is_a_fact():
    hand, auction = "KT953.Q.AK4.A842", "1H P 1S P 2S P 4NT P 5C P"
    assert decide(hand, auction).action == "5S"
    layouts = calls.sample(view_of(hand, auction), checked_style(seed=1, threads=1), 64)
    assert all(ot.aces.of(ot.Hand.from_bits(north)) == 0 for north in layouts[:, 0].tolist())


def test_a_seed_gives_one_decision_on_any_number_of_threads():
    first = decide(*CLOSE, samples=12)
    assert first.samples == 12 and first == decide(*CLOSE, samples=12, threads=2)
    assert first.options != decide(*CLOSE, samples=12, seed=2).options


def test_with_no_time_for_a_round_the_rules_decide(monkeypatch):
    monkeypatch.setattr(Deadline, "passed", True)
    assert decide(*CLOSE, seconds=1) == decide(*CLOSE, level="quick")


@pytest.mark.parametrize(("level", "asked"), [("normal", 576), ("strong", 2048)])
def test_a_level_sets_the_most_layouts(monkeypatch, level, asked):
    counts, sample = [], calls.sample
    monkeypatch.setattr(calls, "sample", lambda view, style, count: counts.append(count) or sample(view, style, 1))
    decide(*CLOSE, level=level, samples=None)
    assert counts == [asked]


def test_the_cheat_bids_the_games_that_make():
    cheat, auction = ot.Robot(level="cheating", threads=1), ot.Auction("1NT P 2NT P")
    north, south = "AQ4.AQ5.K43.5432", "532.432.AQJ52.Q6"
    strong, weak = "KJT9.KJT9.T9.AKJ", "876.876.876.T987"
    lucky, unlucky = (ot.Deal(f"N:{north} {east} {south} {west}") for east, west in ((weak, strong), (strong, weak)))
    assert ot.tricks(lucky, "NT", "N") >= 9 > ot.tricks(unlucky, "NT", "N")
    bold, timid = (cheat.decide(ot.View.of(deal, "N", auction), deal=deal) for deal in (lucky, unlucky))
    reached = auction.after(bold.action)
    while not reached.finished:
        reached = reached.after(cheat.system.choose(lucky[reached.turn], reached).call)
    assert (reached.last_bid, reached.declarer, timid.action) == ("3NT", "N", "P")
    assert bold.samples == 1 and bold.reason.endswith("on this deal.") and not any(each.error for each in bold.options)


def test_a_rollout_is_the_auction_that_the_rules_bid():
    start = meaning_of(SAYC.choose(LAYDOWN["N"])).turn
    for deal in ot.generate(20, seed=4):
        auction = SAYC.bid(deal)
        assert ending(start, auction[0], deal.bits, ot.Seat.NORTH) == (auction.contract, auction.declarer)


def gain(seat, one, other, scoring="rubber"):
    view = ot.View.of(LAYDOWN, seat, ot.Auction(dealer=seat))
    table = gains.Gains(view, checked_style(threads=1, scoring=scoring), np.array([LAYDOWN.bits], dtype=np.uint64))
    endings = [Ending(ot.Contract(contract), by and ot.Seat(by)) for contract, by in (one, other)]
    table.solve(((0, each) for each in endings), Deadline(None))
    return table.over(0, *endings)


@pytest.mark.parametrize(("scoring", "worth"), [("imps", 11), ("matchpoints", 0.5), ("rubber", 500)])
def test_a_gain_is_in_the_form_of_scoring(scoring, worth):
    assert gain("N", ("7S", "N"), ("6S", "N"), scoring) == worth
    assert gain("E", ("7S", "N"), ("6S", "N"), scoring) == -worth


def test_a_contract_that_goes_well_down_is_doubled_half_the_time():
    expected = (ot.score("3S", 0) + ot.score("3SX", 0)) / 2
    assert gain("E", ("3S", "E"), ("Pass", None)) == expected == -gain("N", ("3S", "E"), ("Pass", None))


def scripted(monkeypatch, gains_by_row, rarity=0):
    """The decision if the alternative gains these IMPs, layout by layout, over and over."""
    monkeypatch.setattr(gains.Gains, "solve", lambda *_: None)
    monkeypatch.setattr(gains.Gains, "over", lambda _, row, *__: gains_by_row[row % len(gains_by_row)])
    monkeypatch.setattr(
        calls, "open_calls", lambda *_, **__: {ot.Call("P"): Handicap(), ot.Call("4S"): Handicap(0.5, rarity)}
    )
    return decide("QJ98763..86.Q543", "1H P 2H P 4H", samples=64)


@pytest.mark.parametrize(
    ("gains_by_row", "call", "samples"),
    [([6, 4], "4S", 16), ([-6, -4], "P", 16), ([10, -9.6], "P", 64), ([6, -4], "4S", 64)],
    ids=["clear gain", "clear loss", "noise", "small gain"],
)
def test_the_rules_call_stands_without_evidence_and_clear_cases_end_early(monkeypatch, gains_by_row, call, samples):
    decision = scripted(monkeypatch, gains_by_row)
    assert (decision.action, decision.samples) == (call, samples)


def test_a_call_that_experts_seldom_make_needs_a_greater_gain(monkeypatch):
    assert scripted(monkeypatch, [6, -4], rarity=1).action == "P"
    assert scripted(monkeypatch, [6, 4], rarity=1).action == "4S"
