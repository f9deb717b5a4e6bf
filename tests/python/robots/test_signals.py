import pytest

import overtrick as ot
from overtrick.robots.cards import card_odds
from overtrick.robots.sampling import sample
from overtrick.robots.style import checked_style

NOTRUMP, SPADES = ot.Auction("1NT P 3NT AP", "S"), ot.Auction("1S P 4S AP", "S")
DUMMY = "Q73.Q84.KQJT.K62"


def east(hand, auction, played, dummy=DUMMY):
    return ot.View("E", hand, auction, dummy=dummy, played=played)


SIGNALS = {
    "even": (east("J84.J75.8632.J97", NOTRUMP, "C4 CK C7 C5 DK"), "D8", "D2"),
    "odd": (east("J842.J75.862.J97", NOTRUMP, "C4 CK C7 C5 DK"), "D2", "D8"),
    "likes": (east("842.K72.9863.J97", SPADES, "HA H4"), "H7", "H2"),
    "discard for": (east("A8652.9.863.J973", NOTRUMP, "HA H4 H9 H2 HK H8"), "S8", "S2"),
    "discard against": (east("J84.9.86532.J973", NOTRUMP, "HA H4 H9 H2 HK H8"), "D2", "D8"),
    "higher suit": (east("842.972.A863.J97", SPADES, "HA H4", "Q73.4.KQJT.K8642"), "H9", "H9"),
    "lower suit": (east("842.972.9863.A97", SPADES, "HA H4", "Q73.4.KQJT.K8642"), "H2", "H2"),
    "for the ruff": (east("842.A9732.A86.J9", SPADES, "H5 H4 HA H6"), "H9", "H9"),
}


@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_is_given_by_the_agreed_method(name):
    view, standard, upside_down = SIGNALS[name]
    spots = [card for card in view.legal_cards() if card[0] == standard[0] and card.rank < 10]
    for method, card in (("standard", standard), ("upside-down", upside_down)):
        odds = card_odds(view, checked_style(ot.system("sayc", signals=method)))
        assert max(spots, key=odds.get) == card


def test_a_simulating_robot_gives_count():
    view = east("J84.J75.8632.J97", NOTRUMP, "C4 CK C7 C5 DK")
    assert ot.Robot(seed=1, threads=1, samples=16).card(view) == "D8"


def share(view, seat, constraint, **carding):
    deals = ot.Deals(sample(view, checked_style(ot.system("sayc", **carding), seed=1, threads=1), 400))
    return sum(constraint(deal[seat]) for deal in deals) / len(deals)


def test_partners_count_is_read_by_the_agreed_method():
    view = ot.View("W", "J85.J75.A54.QT84", NOTRUMP, dummy=DUMMY, played="C4 CK C7 C5 DK D2 D3")
    odd = ot.diamonds(1) | ot.diamonds(3) | ot.diamonds(5)
    assert share(view, "E", odd) > 0.8
    assert share(view, "E", odd, signals="upside-down") < share(view, "E", odd, signals="none") - 0.15


def test_partners_attitude_is_read():
    def holds_queen(card):
        view = ot.View("W", "85.AK65.9754.Q84", SPADES, dummy="Q73.J43.KQJT.K62", played=f"HA H3 {card} H7")
        return share(view, "E", ot.holds("HQ"))

    assert holds_queen("H9") > holds_queen("H2") + 0.25


@pytest.mark.parametrize(("leads", "length"), [("fourth", 4), ("third-fifth", 5)])
def test_partners_lead_shows_the_agreed_length(leads, length):
    assert share(east("A84.J75.9863.J97", NOTRUMP, "H2 H4"), "W", ot.hearts(length), leads=leads) > 0.5


def test_lead_agreements_are_keywords():
    def lead(hand, auction, **carding):
        return ot.Robot(ot.system("sayc", **carding), level="quick").card(ot.View("W", hand, auction))

    assert lead("J85.KJ752.94.Q73", NOTRUMP, leads="third-fifth") == "H2"
    assert lead("852.AK75.Q94.J73", SPADES, ace_king="king") == "HK"
    with pytest.raises(ot.BridgeError, match="signals must be standard or upside-down or none"):
        ot.system("sayc", signals="odd-even")
