"""Kinds of call that a partner would not forgive. No rule or offer allows them, whatever the fitted weights."""

import pytest

import overtrick as ot
from overtrick.bidding.api import meaning_of
from overtrick.bidding.judgement import LAST_RESORT


def allowed(name, auction, hand, vulnerable="None"):
    turn, hand = meaning_of(ot.system(name).choose(hand, auction, vulnerable)).turn, ot.Hand(hand)
    if not (chosen := turn.choose(hand.bits)).rule.judged:
        return {chosen.call}
    kept = [line for line in turn.offers if line.rule.hand(hand)]
    return {line.call for line in [line for line in kept if line.rule.judged != LAST_RESORT] or kept}


NEVER = {
    "no trumps on nothing": ("2/1", "1C X P 1D P 2C P", "J87.954.9862.J72", "2NT"),
    "3NT with their suit open": ("2/1", "1C 1H 1S P 2S X", "KQ842.J4.K82.AT7", "3NT"),
    "a sacrifice on a doubleton": ("2/1", "1H 3D 4H", "Q8752.43.84.K765", "5D"),
    "a double of 1NT without the balance": ("sayc", "1C 1NT", "8652.K532.JT5.A2", "X"),
    "pulling a double at the five level": ("sayc", "1H 1S 4H 4S 5H 5S X P", "4.AKJ8752.KQ3.72", "6H"),
    "a poor suit at game": ("sayc", "1D 3S", "4.QT743.K52.Q972", "4H"),
    "a new suit of four over their three": ("sayc", "1C 3H", "J742..AQ53.KJ932", "3S"),
    "a suit of four when invited to 3NT": ("2/1", "1D P 1S P 1NT P 2NT P", "T76.KQ43.AJ76.A6", "3H"),
    "a game in a fit of seven": ("2/1", "1D X P 2H P", "AKJ3.KT.J3.AK842", "4H"),
    "a raise on a doubleton": ("sayc", "1H P 1S P 1NT P", "AQT84.A5.T6.T932", "2H"),
    "running to a suit of four": ("2/1", "1S P 2C 2D X P P", "73.A953.A97432.2", "2H"),
    "a jump to game after passing": ("sayc", "1S 2H P P 2S P", "72.AT653.2.K9865", "4S"),
    "a sign-off with game values": ("sayc", "1D P 1S P 2D P", "QJ954.KQ.K764.Q4", "2S"),
    "a doubler's pass with twenty": ("2/1", "1H P 2H X P 2S P", "A632.A87.AKQ8.QJ", "P"),
    "a trap with support": ("sayc", "1S 3D", "AJ4.T9.AKJ4.QT82", "P"),
    "leaving a double in on a doubleton": ("2/1", "1S 2D 3S X P", "93.KJ.KQ8754.975", "P"),
    "a second try for game": ("2/1", "P P 1H P 2C P 2H P P X P 2S", "95.974.QJ932.AK2", "3D"),
    "a slam by a limited hand": ("sayc", "1C P 1H P 1S P 1NT P 3NT P", "4.KT542.AJ73.Q52", "6C"),
    "a slam that could have asked": ("sayc", "1D P 1H P 1S P", "A975.KJ64.2.AKJ2", "6S"),
    "a slam with two losers in their suit": ("2/1", "1D 3S 4H 4S 5H P", "Q3.AKQT873.Q53.4", "6H"),
    "a free bid on nothing": ("2/1", "1C P P X P 1D", "J542.T8542.76.T2", "1H"),
    "a doubler's cue bid on sixteen": ("2/1", "1H P 1S P 2S X P 3C P", ".A8765.AKQ8.QJT6", "3S"),
    "a sacrifice in a fit of eight": ("2/1", "1H 1S 2H 2S 3H P 4H", "T76.532.Q.QJT832", "4S"),
    "a pass with game values opposite 1NT": ("2/1", "1NT 3C", "K3.986.AQ942.J95", "P"),
    "a pass with eighteen and a suit": ("2/1", "2H", "AQJ82.AK98.A7.52", "P"),
    "6NT with a major agreed": ("2/1", "2C P 2D P 2H P 3H P 3S P 4H P 4S P", "JT876.K73.T86.Q7", "6NT"),
    "game after the try was declined": ("2/1", "1H P 2H P 2S P 3H P", "Q84.AKQT6.AK63.5", "4H"),
    "a take-out double without the major": ("2/1", "1H 2D 2H P P", "T8.A4.AKJ932.K62", "X"),
    "hiding support for an overcall": ("2/1", "1D 1H P", "QJ52.942.2.AQT64", "1S"),
    "3NT on a long, poor suit": ("sayc", "1C 1D P 1S", "AT6.K2.A.AT97643", "3NT"),
    "a minimum rebid with a fine fit": ("sayc", "1S P 2D P", "KQ987.K.AK642.J4", "2S"),
    "3NT left in with four trumps": ("2/1", "1NT P 2H P 2S P 3NT P", "AKJ5.T54.A43.KQ3", "P"),
    "five cards rebid at the three level": ("2/1", "1C 1D 1S 2H X", "A862..KJ942.8752", "3D"),
    "a double left in with a major to bid": ("sayc", "1NT 3C X P", "AKT6.982.AKJ.JT4", "P"),
    "a second suit passed on nine": ("2/1", "1D P 1H P 1S P", "982.A5432.8.KQ43", "P"),
    "selling out after a negative double": ("2/1", "1C 1S X 3S P P", "92.A765.A765.A85", "P"),
    "selling out after a transfer": ("2/1", "1NT P 2H 3C P P", "KQT64.873.AJ76.Q", "P"),
    "a raise passed with game values": ("2/1", "1C 1S 2D P 3D P", "Q8.AJ6.KJ43.KT54", "P"),
    "asking before partner has shown a suit": ("2/1", "2C 3D", "T7.AQJ63.AT8.983", "4NT"),
    "a double left in on four small": ("2/1", "1D P 1S 2C X P", "T865.KQ9.K3.T643", "P"),
    "a slam with too few key cards to ask": ("2/1", "1NT P 3H P", "K85.743.KQ82.AK7", "6H"),
    "a try for a minor slam on game values": ("2/1", "1C P 2C P 3C P", "A9.AQ2.J64.A9642", "4H"),
    "an opener's pass with twenty-one": ("2/1", "1D 1H P 1S", "KJ65.Q.AKJ7.AQJ7", "P"),
    "preference on a singleton": ("sayc", "P P 1H P 1S P 2C P", "KT762.T.KQT987.T", "2H"),
    "a pass with eleven and seven cards": ("sayc", "", "AKJ7652.T.64.K75", "P"),
    "a leap to slam on a void alone": ("sayc", "1H P 3H P", "K62.AQ9753..KJ83", "6H"),
    "a cue bid and then a pass": ("2/1", "1H 1S X P 2C P 2S P 3D P", "T532.A.K832.AK86", "P"),
    "3NT with four of partner's major": ("2/1", "1D P 1H P 1S P", "KQ65.AKQJT.A8.T3", "3NT"),
    "a slam sacrifice with no fit": ("2/1", "1H 1S 4H P 6H", "Q3.J86.Q8542.652", "6S"),
    "a try for game with game in hand": ("sayc", "1S P 2S P", "AKJ872.AK2.Q43.5", "3D"),
    "a thin slam over 3NT": ("2/1", "2NT P 3C P 3D P 3H P 3NT P", "A942.QT8.J98632.", "6D"),
    "a minimum raise with a fine hand": ("2/1", "1C 1S 2H P", "7.AKT5.K86.AJ954", "3H"),
    "a sacrifice at six on a doubleton": ("2/1", "1D 3H 6D", "J6.K6.T.QJ986432", "6H"),
    "a pass over a pre-empt with seven good cards": ("2/1", "3C", "KQJT854.Q.J942.8", "P"),
    "a pass over a pre-empt with eighteen": ("2/1", "3C", "A9.A9742.QJ2.AK8", "P"),
    "an opener's pass with eighteen": ("2/1", "1C 1D 1H 1S", "K874.T7.AQ8.AKQ9", "P"),
    "a doubler's pass with nineteen": ("2/1", "1S X P 1NT 2S", "A2.KJ74.AKQ98.Q5", "P"),
    "a slam that lacks two aces": ("2/1", "1D 2C P 2H P 2S P 5C P", "97432.Q.K.AKJ742", "6C"),
    "a control past game after a single raise": ("2/1", "1D P 1S P 2S P 4S P", "AT4.AKT5.A9875.8", "5C"),
    "a free reverse on thirteen": ("2/1", "1C P 1H 2D", "KQT3.J.K85.A8753", "2S"),
    "a suit of four opposite a pre-empt": ("2/1", "3C P", "AK62.AKJ85.AJT7.", "3D"),
    "3NT on partner's stopper after 2C": ("sayc", "2C 3H", "75.T97.Q8765.J84", "3NT"),
    "a take-out double with a six-card major": ("sayc", "1D P 1H", "AKQJ42.T.52.QJ96", "X"),
    "game when partner only competes": ("sayc", "1C P 1H P 1NT P 2H P P X P 3D P P 3H P", "A8.A84.J86.KQ764", "4H"),
    "a slam after doubling their game": ("2/1", "1H P 2D 2S 3D 3S 4D 4S X P 5D P", "Q84.AKQT43.T543.", "6D"),
    "asking past 3NT on game values": ("2/1", "1D P 1H P 2D P", "AT6.Q9864.A42.AT", "4NT"),
    "five of a minor on three, over 3NT": ("sayc", "1H P 2C P 2H P 3NT P", "K74.AKJ973.5.A64", "5C"),
    "a take-out double with six of their suit": ("sayc", "1D", "A3.AT.KQT986.A83", "X"),
    "asking with a suit wide open": ("2/1", "2S P", "AK4.AKQJ64.J2.32", "4NT"),
}


@pytest.mark.parametrize(("name", "auction", "hand", "call"), NEVER.values(), ids=NEVER)
def test_a_call_is_not_allowed(name, auction, hand, call):
    assert ot.Auction(auction, dealer="N").is_legal(ot.Call(call))
    assert call not in allowed(name, auction, hand)


OPEN = {
    "a sacrifice against a slam": ("1H 1S 4H 4S 6H", "AJ8732.4.KT83.43", "6S"),
    "accepting a try past game": ("1H P 2NT P 3S P 4D P 4H P 4S P", "9.AQ732.KJT4.K72", "6H"),
    "accepting a quantitative raise": ("1C P 1H P 1NT P 4NT P", "A74.642.K5.AKT95", "6NT"),
    "running from 3NT doubled": ("1C P 1S P 2C P 3NT X", "4.Q7.KJ2.AQJ8642", "4C"),
    "furthering a pre-empt in a minor": ("1H 3C X", "Q832.4.97654.JT7", "4C"),
    "a maximum with a short suit over partner's game": ("1H P 1S P 2H P 4H P", "3.AKT762.K7.AJ76", "4NT"),
    "a void over partner's game": ("1H P 1S P 3H P 4H P", ".AK9732.A72.AKT7", "6H"),
    "a maximum with aces over partner's game": ("1C P 1H P 1NT P 4H P", "A75.KT7.A95.K432", "4NT"),
    "a freak over their game": ("1H P 4H", "AQ983..KQ842.K63", "4S"),
    "stopping after a transfer to a minor": ("1NT P 2NT P 3C P", "64.83.AJ9654.J76", "3D"),
    "a scramble from 1NT doubled": ("1NT X P P", "K92.K73.AK73.Q54", "2D"),
    "a two-suiter over their raise": ("1S P 2S", "4.AJT87.AT876.T9", "3H"),
    "game opposite a double with four trumps": ("1S X 3S", "43.A853.KQJ7.874", "4H"),
    "a good five over their four": ("4D", "AK876.AK864.JT.3", "4S"),
}


@pytest.mark.parametrize(("auction", "hand", "call"), OPEN.values(), ids=OPEN)
def test_a_call_is_open(auction, hand, call):
    assert call in allowed("2/1", auction, hand)


def test_gerber_after_stayman_keeps_the_fit():
    assert ot.system("2/1").choose("KT62.KQT32.A76.8", "1NT P 2C P 2H P 4C P 4S P").call in ("5H", "6H")


def test_a_reply_that_passes_five_of_our_suit_leads_to_six():
    assert ot.system("acol").choose("K.AJ72.T6542.Q85", "1D P 1H P 3C P 4NT P 5H P").call.level == 6


def test_a_sacrifice_against_a_slam_says_so():
    assert "a sacrifice" in ot.system("2/1").meaning("6S", "1H 1S 4H 4S 6H", vulnerable="NS").meaning


@pytest.mark.parametrize("name", ["sayc", "2/1"])
def test_completing_a_transfer_agrees_nothing(name):
    system = ot.system(name)
    assert not system.meaning("3C", "1NT P 2H P 2S P").artificial
    assert not system.meaning("4D", "2NT P 3D P 3H P").artificial


def test_after_a_pass_for_penalties_a_double_is_for_penalties():
    assert not ot.system("2/1").meaning("X", "1D 1S P P X P P 2C P P").artificial


def test_after_a_support_double_four_trumps_will_do():
    assert "2S" in allowed("2/1", "1C 1D 1S 2D X P", "6543.KQ7.J53.654")


def test_a_new_suit_by_a_hand_that_responded_1nt_does_not_force():
    assert ot.system("2/1").meaning("3C", "1D P 1NT P 2H P").forcing is None


def test_key_cards_are_never_asked_for_in_their_suit():
    assert "diamonds" not in ot.system("2/1").meaning("4NT", "1D 1NT 2D").meaning


def test_partner_has_the_higher_count_if_the_opponents_cannot_have_the_rest():
    call = ot.system("2/1").choose("AKQT97.AKQ.KT.J3", "1C P 1S P 2C P 4NT P 5D P").call
    assert call >= "5H" and call != "5S"


def test_a_doublers_new_suit_does_not_force_a_partner_who_may_have_nothing():
    assert ot.system("2/1").meaning("3D", "1C P 1S X XX 2H 2S").forcing is None
