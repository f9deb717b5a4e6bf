import random

import pytest

import overtrick as ot
from overtrick.robots.inference.network import likelihood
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


@pytest.mark.parametrize(
    ("auction", "opponents", "promise"),
    [
        ("2NT P 3NT AP", "sayc", ot.hcp(19, 22)),
        ("2C P 2D P 2H P 4H AP", "sayc", ot.hcp(17, 37)),
        ("1C P 1H P 3C P 3NT AP", "2/1", ot.clubs(6, 13)),
        ("1C P 1D P 1NT AP", "precision", ot.hcp(16, 37)),
    ],
)
def test_the_opener_has_what_he_showed(auction, opponents, promise):
    auction = ot.Auction(auction)
    assert share(layouts(ot.View(auction.declarer.left, LEADER, auction), opponents=opponents), "N", promise) > 0.85


def test_champions_keep_their_honours_in_the_suits_that_they_bid():
    def worth(auction, seat, suit, better, worse):
        holdings = likelihood(ot.Auction(auction), ot.Vulnerability("None"), ot.Seat(seat)).holdings
        one, other = (sum(1 << "23456789TJQKA".index(rank) for rank in cards) for cards in (better, worse))
        return holdings["CDHS".index(suit), one] - holdings["CDHS".index(suit), other]

    overcall, stopper = "1S 2D P P 2S AP", "1C 1H 1NT P 3NT AP"
    assert worth(overcall, "E", "D", "KQJ54", "76543") > worth(overcall, "E", "S", "KQJ54", "76543") + 0.5
    assert worth(stopper, "S", "H", "KJ4", "654") > worth(stopper, "S", "S", "KJ4", "654") + 0.5


def test_calls_say_the_same_whoever_deals_and_nothing_of_later_ones():
    def cells(auction, dealer, vulnerable, seat):
        return likelihood(ot.Auction(auction, dealer), ot.Vulnerability(vulnerable), ot.Seat(seat)).cells

    assert (cells("1H X 2H", "N", "NS", "E") == cells("1H X 4H P", "W", "EW", "N")).all()
    assert (cells("1H X 2H", "N", "NS", "E") != cells("1H X 2H", "N", "NS", "S")).any()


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
