import itertools
import pickle
import types
from concurrent.futures import ThreadPoolExecutor

import pytest

import overtrick as ot
from overtrick.robots import deadlines

DEAL = ot.Deal("N:J8732.AK74.A.982 AT9.JT9852.8.KT3 KQ64.Q6.J9732.J4 5.3.KQT654.AQ765")
AUCTION = ot.Auction("1S P 3S 4D 4S AP")
CARDS = "D8 D2 D6 DA S2 SA S4 S5 HJ H6 H3 HK S3 S9 SQ D4 D3 D5 S7 ST HT HQ C5 H4 D7 DT S8 H2".split()  # noqa: SIM905


def view_after(count, deal=DEAL):
    turn = ot.Play(deal, AUCTION.contract, AUCTION.declarer, CARDS[:count]).turn
    return ot.View.of(deal, turn, AUCTION, "None", CARDS[:count])


@pytest.mark.parametrize("count", [12, 15, 16, 20])
def test_a_seed_and_a_view_give_one_decision_on_any_threads_in_any_order(count):
    alone = ot.Robot(seed=3, threads=1).decide(view_after(count))
    robot = ot.Robot(seed=3, threads=2)
    robot.decide(view_after(22))
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(robot.decide, [view_after(count)] * 2)) == [alone] * 2
    assert pickle.loads(pickle.dumps(robot)).decide(view_after(count)) == alone
    assert ot.Robot(seed=4, threads=1).decide(view_after(count)).options != alone.options


def test_a_decision_gives_its_reason_and_figures():
    view = view_after(20)
    decision = ot.Robot(seed=1, threads=1).decide(view)
    assert decision.options[0].action == decision.action
    assert sorted(option.action for option in decision.options) == sorted(view.legal_cards())
    assert decision.reason.endswith(".") and decision.samples > 0
    for option in decision.options:
        assert 2 <= option.tricks <= 10
        assert 0 <= option.success <= 1
        assert option.score <= 0 <= option.error


def test_a_clear_choice_stops_early_and_samples_is_the_most():
    assert ot.Robot(seed=1, threads=1, samples=5000).decide(view_after(11)).samples < 1000
    assert ot.Robot(seed=1, threads=1, samples=3).decide(view_after(20)).samples <= 3


def test_a_time_cap_still_gives_a_legal_card():
    decision = ot.Robot(seed=1, threads=1, level="strong", seconds=1e-9).decide(view_after(4))
    assert decision.action in view_after(4).legal_cards()
    assert decision.samples <= 2


def test_the_time_cap_stops_a_solve_that_has_begun(monkeypatch):
    """The clock is a count of looks at it, so this holds on a machine of any speed."""
    looks = itertools.count()
    monkeypatch.setattr(deadlines, "time", types.SimpleNamespace(monotonic=lambda: next(looks)))
    deal = ot.Deal("N:Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962 .Q853.AJ962.KT74")
    view = ot.View.of(deal, "E", "1NT P P P")
    decision = ot.Robot(threads=1, level="cheating", seconds=1.5).decide(view, deal=deal)
    assert decision == ot.Robot(level="quick").decide(view)


def test_the_strong_level_looks_at_more_layouts():
    normal, strong = (ot.Robot(seed=1, threads=1, level=level).decide(view_after(20)) for level in ("normal", "strong"))
    assert strong.samples > normal.samples


def test_cheating_robots_take_the_double_dummy_tricks():
    robot, play = ot.Robot(level="cheating", threads=1), ot.Play(DEAL, AUCTION.contract, AUCTION.declarer)
    while not play.finished:
        play = play.after(robot.card(ot.View.of(DEAL, play.turn, AUCTION, "None", play.cards), deal=DEAL))
    assert play.result == ot.tricks(DEAL, "S", declarer="N")


@pytest.mark.parametrize(
    ("auction", "hand", "lead"),
    [
        ("1NT P 3NT", "KQJT8.A4.987.654", "SK"),
        ("1NT P 3NT", "54.QJT98.A87.654", "HQ"),
        ("1S P 3S P 4S P 4NT P 5D P 7NT", "654.9876.A87.654", "DA"),
    ],
)
def test_leads_that_any_player_would_find(auction, hand, lead):
    calls = ot.Auction(f"{auction} AP")
    assert ot.Robot(seed=1, threads=1, samples=48).card(ot.View(calls.declarer.left, hand, calls)) == lead


def test_a_claim_counts_only_what_is_sure_however_the_cards_lie():
    def claim(dummy):
        view = ot.View("S", "AKQJ.AKQ.A32.432", ot.Auction("2NT P 6NT AP", "S"), dummy=dummy, played="S2")
        return ot.Robot().claim(view)

    assert claim("543.432.KQ4.AKQJ") == 13
    assert claim("543.432.KQ4.AK65") == 12


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: ot.Robot(level="expert"), "not a level"),
        (lambda: ot.Robot(scoring="total"), "not a form of scoring"),
        (lambda: ot.Robot("canape"), "not a bidding system"),
        (lambda: ot.Robot(samples=0), "samples must be from 1"),
        (lambda: ot.Robot(seconds=float("nan")), "seconds must be"),
        (lambda: ot.Robot(seed=-1), "a seed must be"),
        (lambda: ot.Robot().card(DEAL), "needs a View"),
        (lambda: ot.Robot().call(view_after(0)), "is over"),
        (lambda: ot.Robot().card(ot.View.of(DEAL, "N", "")), "until the auction is over"),
        (lambda: ot.Robot().call(ot.View.of(DEAL, "S", "")), "North's turn to call"),
        (lambda: ot.Robot().card(ot.View.of(DEAL, "N", "P P P P")), "passed out"),
        (lambda: ot.Robot().card(ot.View.of(DEAL, "W", AUCTION)), "not West's turn"),
        (lambda: ot.Robot().card(view_after(0), deal=DEAL), "sees only its view"),
        (lambda: ot.Robot(level="cheating").card(view_after(0)), "needs the whole deal"),
        (lambda: ot.Robot(level="cheating").card(view_after(0), deal=ot.generate(seed=1)[0]), "is not the deal"),
        (lambda: ot.Robot().claim(ot.View.of(DEAL, "S", AUCTION)), "dummy cannot claim"),
        (lambda: ot.Robot().claim(ot.View.of(DEAL, "N", AUCTION)), "until dummy is faced"),
    ],
)
def test_bad_requests_name_their_cause(ask, message):
    with pytest.raises(ot.BridgeError, match=message):
        ask()
