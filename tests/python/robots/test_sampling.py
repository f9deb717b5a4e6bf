import random

import pytest

import overtrick as ot
from overtrick.robots.sampling import sample
from overtrick.robots.style import checked_style

LEADER = "KJ853.Q4.987.Q54"


def layouts(view, count=400, **settings):
    return list(ot.Deals(sample(view, checked_style(seed=1, threads=1, **settings), count)))


def share(deals, seat, constraint):
    return sum(constraint(deal[seat]) for deal in deals) / len(deals)


def test_hands_follow_the_auction_in_the_system_that_bid_it():
    view = ot.View("E", LEADER, "1NT P 3NT AP")
    assert share(layouts(view), "N", ot.hcp(14, 18) & ot.semibalanced) > 0.8
    assert share(layouts(view, opponents="acol"), "N", ot.hcp(11, 15)) > 0.75


def test_the_contract_alone_suggests_a_fit_and_the_points_for_it():
    def side(contract, count):
        deals = layouts(ot.View("E", LEADER, f"{contract} AP"), reads_calls=False)
        return sum(count(deal["N"]) + count(deal["S"]) for deal in deals) / len(deals)

    assert side("4H", ot.hearts.of) > 8.3 > 7 > side("3NT", ot.hearts.of)
    assert side("3NT", lambda hand: hand.hcp) > side("1NT", lambda hand: hand.hcp) + 2


def test_partner_is_believed_more_closely_during_the_auction():
    assert share(layouts(ot.View("S", LEADER, "1NT P")), "N", ot.hcp(15, 17) & ot.balanced) > 0.7


def test_a_call_that_cannot_be_true_is_loosened_by_degrees():
    deals = layouts(ot.View("E", "AKQJ.AKQ.AJ2.432", "1NT P 3NT AP"))  # sixteen points are left for three hands
    assert sum(deal["N"].hcp + deal["S"].hcp for deal in deals) / len(deals) > 14


def test_an_honour_lead_suggests_the_one_below_and_a_low_lead_denies_the_ace():
    def after(lead):
        return layouts(ot.View("N", "AKJ54.765.K32.A2", "1S P 3S P 4S AP", dummy="QT32.K32.AQ54.43", played=lead))

    assert share(after("HQ"), "E", ot.holds("HJ")) > 0.8
    assert share(after("H4"), "E", ot.holds("HA")) < 0.3


def test_third_hand_denies_the_card_below_the_one_he_plays():
    view = ot.View("N", "A54.KQ5.K432.A32", "1NT P 3NT AP", dummy="32.A32.AQJ5.8765", played="S6 S2 SK")
    assert share(layouts(view), "W", ot.holds("SQ")) < 0.25


def test_any_legal_auction_and_play_gives_layouts_that_fit():
    chance = random.Random(1)
    for deal in ot.generate(25, seed=2):
        auction = ot.Auction("1C", dealer=chance.choice("NESW"))
        while not auction.finished:
            auction = auction.after("P" if chance.random() < 0.45 else chance.choice(auction.legal_calls()[:8]))
        play = ot.Play(deal, auction.contract, auction.declarer)
        for _ in range(chance.randrange(52)):
            play = play.after(chance.choice(play.legal_cards()))
        view = ot.View.of(deal, play.turn, auction, "NS", play.cards)
        for layout in layouts(view, 20, system=chance.choice(["sayc", "goren", "acol", "swedish"])):
            assert ot.Play(layout, auction.contract, auction.declarer, play.cards).turn == play.turn
            assert ot.View.of(layout, view.seat, auction, "NS", play.cards) == view


def test_a_hand_that_has_shown_out_gets_none_of_the_suit():
    view = ot.View("N", "A54.KQ5.K432.A32", "1NT P 3NT AP", dummy="32.A32.AQJ5.8765", played="S6 S2 C4")
    assert share(layouts(view), "W", ot.spades(0)) == pytest.approx(1)
