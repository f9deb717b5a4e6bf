import json
import pickle

import pytest

import overtrick as ot
from overtrick.cli.app import run
from overtrick.robots.cards import study_cards
from overtrick.robots.style import checked_style

# Seven tricks are cashed, so that what is left is quick to solve.
CASHED = "H9 H2 H5 HA HK H6 H3 H7 HQ H8 H4 HT DA D5 D2 D6 DK D7 D3 D8 DQ D9 D4 DT SA S5 S2 S6"


def grand_slam(south, north, played=CASHED):
    auction = ot.Auction("7NT AP", dealer="S")
    return ot.View("S", f"AKQ.AKQ.AKQ.{south}", auction, dummy=f"432.432.432.{north}", played=played)


GUESS = grand_slam("KJ54", "AT98")
STYLE = checked_style(seed=1, threads=1)


def test_a_two_way_guess_is_not_called_certain():
    assert study_cards(GUESS, STYLE, play_out=False).options()[0].success > 0.95
    found = ot.plan(GUESS, seed=1, threads=1)
    assert 0.45 < found.chance < 0.8
    assert 0 < found.error < 0.05
    assert "finesse" in found.line or "run" in found.line
    assert "without sight of the hidden cards" in found.assumes


def test_a_cold_contract_is_certain_and_a_hopeless_one_says_so():
    assert ot.plan(grand_slam("AKJ4", "QT98"), seed=1, threads=1, samples=20).chance == 1
    hopeless = ot.plan(grand_slam("KQJ4", "T987"), seed=1, threads=1, samples=20)
    assert hopeless.chance < 0.2
    lost = ot.plan(grand_slam("KQJ4", "T987", f"{CASHED} CK CA C7 C2 S7 S3 S8"), seed=1, threads=1)
    assert (lost.chance, lost.line) == (0, "13 tricks are out of reach.")


def test_a_constraint_settles_the_guess_and_an_impossible_one_is_refused():
    assert ot.plan(GUESS, seed=1, threads=1, samples=40, where="east(CQ)").chance > 0.9
    with pytest.raises(ot.BridgeError, match="too few layouts fit"):
        ot.plan(GUESS, seed=1, threads=1, samples=10, where="east(CA)")


def test_a_seed_gives_one_plan_on_any_threads_and_its_cards_are_a_legal_play():
    done = []
    found = ot.plan(GUESS, seed=2, threads=1, samples=40, progress=done.append)
    assert found == ot.plan(GUESS, seed=2, threads=2, samples=40) == pickle.loads(pickle.dumps(found))
    assert done == sorted(done)
    assert done[-1] == 100
    assert found.cards[0] == found.card
    assert grand_slam("KJ54", "AT98", [*GUESS.played, *found.cards]).declarer_tricks == 13


def test_a_plan_made_at_the_first_trick_finds_a_later_safety_play():
    auction = ot.Auction("2C P 2D P 2S P 3S P 6S AP", dealer="S")
    found = ot.plan(ot.View("S", "AQT76.AK.AK5.AK2", auction, dummy="5432.432.Q43.Q43", played="HQ"), seed=1)
    assert "SA" in [card for card in found.cards if card.suit == "S"][:3]
    assert 0.8 < found.chance < 0.95


def test_a_plan_keeps_to_its_elimination_however_the_small_cards_fall():
    auction, played = ot.Auction("1S P 3S P 6S AP", dealer="S"), "HQ H3 H2 HA SA S2 S5 S4"
    view = ot.View("S", "AQT983.A4.K3.AQ9", auction, dummy="KJ75.K73.A54.743", played=played)
    found = ot.plan(view, seed=1, samples=200)
    assert found.chance > 0.9 and "ruff a heart" in found.line and "ruff a diamond" in found.line


def test_a_defender_can_plan():
    played = f"{CASHED} CK"
    view = ot.View("W", "975.986.975.A632", GUESS.auction, dummy="432.432.432.T987", played=played)
    found = ot.plan(view, seed=1, threads=1, samples=20)
    assert (found.tricks, found.chance) == (1, 1)


def test_cards_are_compared_on_their_own_lines():
    view = grand_slam("KJ54", "AT98", f"{CASHED} CK C2 C8 C3 CJ C6")
    ace, nine = ot.Card("CA"), ot.Card("C9")
    study = study_cards(view, STYLE, keep=[ace, nine])
    found = study.compare(nine, ace)
    assert found.played_out
    assert found.gain == pytest.approx(-study.compare(ace, nine).gain)
    assert found.weights @ (found.tricks == 13) > found.weights @ (found.other_tricks == 13)
    assert study.chosen in ("C9", "CT")


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: ot.plan("AKQ"), "needs a View"),
        (lambda: ot.plan(ot.View("W", "975.986.975.A632", GUESS.auction)), "after the opening lead"),
        (lambda: ot.plan(grand_slam("KJ54", "AT98", "H9 H2")), "not South's turn"),
        (lambda: ot.plan(GUESS, samples=1), "samples must be"),
        (lambda: ot.plan(GUESS, tricks=14), "tricks must be"),
        (lambda: study_cards(GUESS, STYLE, keep=[ot.Card("CA")]), "some of the legal cards"),
    ],
)
def test_bad_requests_name_their_cause(ask, message):
    with pytest.raises(ot.BridgeError, match=message):
        ask()


def test_the_command(capsys):
    words = ["plan", str(GUESS.hand), str(GUESS.dummy), "--played", CASHED, "-n", "20", "--seed", "1"]
    assert run([*words, "--contract", "7NT"]) == 0
    shown = " ".join(capsys.readouterr().out.split())
    assert "South plays for 13 tricks" in shown
    assert "without sight of the hidden cards" in shown
    assert run([*words, "--auction", "7NT", "--dealer", "S", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["samples"] == 20
    assert run(words) == run([*words, "--contract", "6NT", "--auction", "7NT"]) == 2
