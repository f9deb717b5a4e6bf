"""Declarer, who sees two hands, against defenders who see all four. One line must work on every layout listed."""

import pytest

import overtrick as ot
from overtrick.robots.cards import study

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


def test_plain_averaging_misses_that_end_play(monkeypatch):
    monkeypatch.setattr(study, "better_line", lambda *_: None)
    monkeypatch.setattr(study, "most_natural", lambda plays, runs, habits, outcomes, *_: outcomes.best)
    results = [
        played_out(*END_PLAY, west, "1S P 2NT P 3S P 6S", TRUMPS_BEGUN).result for west in CLUB_QUEEN_EITHER_SIDE
    ]
    assert min(results) == 11


def test_declarer_tests_the_defence_only_with_a_close_card_and_spends_no_honour_on_it(monkeypatch):
    changes, look_ahead = [], study.more_testing_card

    def watched(trial, card, plays, runs, figures, *rest):
        other = look_ahead(trial, card, plays, runs, figures, *rest)
        if other:
            scores = {option.action: option.score for option in figures}
            changes.append((card, other, (scores[card] - scores[other]) / trial.stakes.greatest_step))
        return other

    monkeypatch.setattr(study, "more_testing_card", watched)
    auction, declarer = ot.Auction("1NT AP", "S"), ot.Robot(seed=1, threads=1, samples=32)
    defender = ot.Robot(level="quick")
    for deal in ot.generate(5, south="15-17 hcp, balanced", seed=1):
        play = ot.Play(deal, "1NT", "S")
        while not play.finished:
            view = ot.View.of(deal, play.turn, auction, "All", play.cards)
            decision = (declarer if view.seat == "S" else defender).decide(view)
            play = play.after(decision.action)
    assert changes
    for card, other, price in changes:
        assert price < 0.03
        assert other.suit is not card.suit or other.rank <= max(card.rank, 9)
