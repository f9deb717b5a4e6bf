"""Declarer, who sees two hands, against defenders who see all four. One line must work on every layout listed."""

import numpy as np
import pytest

import overtrick as ot
from overtrick.robots.cards import study_cards
from overtrick.robots.style import checked_style

SEEING = ot.Robot(seed=1, threads=1, level="cheating")


def played_out(north, south, west, auction, begun):
    unseen = set(map(ot.Card, (suit + rank for suit in "SHDC" for rank in "23456789TJQKA")))
    east = ot.Hand(unseen - {*ot.Hand(north), *ot.Hand(south), *ot.Hand(west)})
    deal, auction = ot.Deal(f"N:{north} {east} {south} {west}"), ot.Auction(f"{auction} AP", dealer="S")
    declarer = ot.Robot(seed=1, threads=1)
    play = ot.Play(deal, auction.contract, "S", begun)
    while not play.finished:
        view = ot.View.of(deal, play.turn, auction, "All", play.cards)
        play = play.after(declarer.card(view) if view.seat == "S" else SEEING.card(view, deal=deal))
    return play


# Three diamond tricks are enough: the ace, then low towards the nine, keeping an entry to each hand.
SAFETY = ("A43.A32.K943.A32", "K2.KQ5.AJ52.KQJ5")
EACH_BAD_BREAK = ["QJT9.J9.QT87.987", "QJT9.JT98.8.T987", "QJT9.JT98.T.T987", "QJT9.J9.Q876.987"]


@pytest.mark.parametrize("west", EACH_BAD_BREAK)
def test_a_safety_play_guards_against_either_bad_break(west):
    assert played_out(*SAFETY, west, "2NT P 6NT", "SQ S3 S5 SK").result == 12


# Dummy has no side entry. Ducking a club costs a trick if the suit breaks 3-2, and saves the contract if it is 4-1.
@pytest.mark.parametrize(("scoring", "ducks"), [("imps", True), ("rubber", True), ("matchpoints", False)])
def test_only_matchpoints_risk_the_contract_for_an_overtrick(scoring, ducks):
    auction = ot.Auction("1NT P 3NT AP", "S")
    view = ot.View("S", "AK2.AJ52.A543.43", auction, "All", "543.43.62.AKQ652", "SQ S3 S7 SA C3 C7")
    assert (ot.Robot(seed=1, threads=1, scoring=scoring).card(view).rank < 7) is ducks


@pytest.mark.parametrize("west", ["KQJT8.J98.76.J98", "KQJT87.J98.7.J98"])
def test_a_hold_up_cuts_the_defenders_apart(west):
    play = played_out("32.A32.KJT92.432", "A54.K54.Q83.AKQ5", west, "1C 1S 2D P 3NT", "SK")
    assert play.cards[3] != "SA"
    assert play.result >= 9


# Twelve tricks need the queen of clubs, unless a defender is thrown in with a heart once all else is gone.
END_PLAY = ("KJ432.32.KQ2.AJ2", "AQT98.A4.A43.KT3")
CLUB_QUEEN_EITHER_SIDE = ["76.KJ97.JT98.Q54", "76.KJ97.JT98.654"]
TRUMPS_BEGUN = "DJ D2 D5 DA SA S6 S2 S5"


@pytest.mark.parametrize("west", CLUB_QUEEN_EITHER_SIDE)
def test_an_end_play_takes_the_guess_out_of_a_two_way_finesse(west):
    assert played_out(*END_PLAY, west, "1S P 2NT P 3S P 6S", TRUMPS_BEGUN).result == 12


# AQT76 opposite 5432, for one loser. The finesse is the better only for a player who will guess right next time.
def test_playing_out_finds_the_safety_play_that_double_dummy_hides():
    auction, played = ot.Auction("2C P 2D P 2S P 3S P 6S AP", "S"), "HQ H2 H6 HA D5 D6 DQ D2 S2 S8"
    view, style = (
        ot.View("S", "AQT76.AK.AK5.AK2", auction, dummy="5432.432.Q43.Q43", played=played),
        checked_style(seed=1),
    )
    ace, queen = ot.Card("SA"), ot.Card("SQ")
    seeing, blind = (study_cards(view, style, keep=[ace, queen], play_out=out) for out in (False, True))
    assert seeing.compare(queen, ace).gain > 0
    assert not seeing.compare(queen, ace).played_out
    assert blind.compare(ace, queen).played_out
    assert blind.clearly_better(ace, queen)
    assert blind.chosen == ace
    # The ten is only a few points behind, and the ace is soon given up double dummy.
    assert {study_cards(view, checked_style(seed=seed)).chosen for seed in range(1, 6)} == {ace}
    assert blind.options()[0].success < max(option.success for option in seeing.options()) - 0.02


def test_a_defender_leaves_declarer_his_guess():
    """Double dummy it is all one whether he covers, since declarer would let the jack run."""
    cashed = "H9 H2 H5 HA HK H6 H3 H7 HQ H8 H4 HT SA S5 S2 S6 SK S7 S3 S8 SQ S9 S4 ST"
    cashed += " DA D5 D2 D6 DK D7 D3 D9 DQ D8 D4 DT"
    auction = ot.Auction("2C P 2D P 7NT AP", "S")
    view = ot.View("W", "975.986.875.Q632", auction, dummy="432.432.432.AT98", played=f"{cashed} CJ")
    low, queen = ot.Card("C2"), ot.Card("CQ")
    study = study_cards(view, checked_style(seed=1), keep=[low, queen])
    found = study.compare(low, queen)
    has_king = np.array([ot.Card("CK") in deal["S"] and deal["S"].length("C") == 4 for deal in ot.Deals(found.layouts)])
    assert has_king.any()
    assert (found.tricks == found.other_tricks)[has_king].all()
    assert (study.trial.lines[low].chances[has_king, 0] < study.trial.lines[queen].chances[has_king, 0]).all()
    assert study.chosen.rank < 10
