import math
import random

import pytest

import overtrick as ot
from overtrick.model.cards import RANKS
from overtrick.model.holdings import holding_bits
from overtrick.robots.agreements import agreements_of, lead_from
from overtrick.robots.cards import card_odds
from overtrick.robots.style import checked_style

QUICK = ot.Robot(level="quick")
SYSTEMS = ("sayc", "goren", "acol", "swedish")
NOTRUMP, SPADES = "1NT P 3NT AP", "1S P 4S AP"  # by South, so West leads and North is dummy


def view(seat, hand, calls, dummy=None, played=()):
    return ot.View(seat, hand, ot.Auction(calls, dealer="S"), dummy=dummy, played=played)


@pytest.mark.parametrize(
    ("holding", "against_suit", "against_notrump"),  # by each of SYSTEMS
    [
        ("AK4", "AKAA", "AKAA"),
        ("AK742", "AKAA", "4444"),
        ("AKJ42", "AKAA", "AKAA"),
        ("KQ83", "KKKK", "3333"),
        ("KQT3", "KKKK", "KKKK"),
        ("QJT", "QQQQ", "QQQQ"),
        ("JT93", "JJJJ", "JJJJ"),
        ("KJT52", "JJJJ", "JJJJ"),
        ("AQJ52", "AAAA", "QQQQ"),
        ("A8752", "AAAA", "5555"),
        ("KJ8642", "6666", "6666"),
        ("Q73", "3333", "3333"),
        ("852", "2858", "8858"),
        ("9753", "3373", "3373"),
        ("83", "8888", "8888"),
        ("4", "4444", "4444"),
    ],
)
def test_the_agreed_lead(holding, against_suit, against_notrump):
    for suit, expected in ((True, against_suit), (False, against_notrump)):
        leads = (lead_from(holding_bits()[holding], suit, agreements_of(name)) for name in SYSTEMS)
        assert "".join(RANKS[rank] for rank in leads) == expected


def test_every_lead_is_a_card_held():
    for agreements in map(agreements_of, SYSTEMS):
        assert all(held >> lead_from(held, suit, agreements) & 1 for held in range(1, 8192) for suit in (True, False))


DUMMY = "Q73.Q84.KJ52.K62"
DEFENCE = {
    "longest suit": (view("W", "J85.KJ752.94.Q73", NOTRUMP), "H5"),
    "partner's suit": (view("W", "J85.93.Q9764.Q73", "P P 1C 1H 3NT AP"), "H9"),
    "singleton": (view("W", "852.KJ75.4.Q9732", SPADES), "D4"),
    "lower of equals": (view("E", "KQ4.J75.T94.J973", NOTRUMP, "973.Q84.KJ52.K62", "S5 S3"), "SQ"),
    "over dummy": (view("E", "KT4.J75.T94.J973", NOTRUMP, DUMMY, "S5 S3"), "ST"),
    "encourage": (view("E", "84.Q92.T943.J973", SPADES, "Q73.843.KJ52.K62", "HA H3"), "H9"),
    "discourage": (view("E", "84.972.T943.J973", SPADES, "Q73.843.KJ52.K62", "HA H3"), "H2"),
    "doubleton": (view("E", "842.92.T943.J973", SPADES, "Q73.843.KJ52.K62", "HA H3"), "H9"),
    "second low": (view("E", "K84.J75.T94.J973", NOTRUMP, DUMMY, "C4 CK C3 C5 S3"), "S4"),
    "cover": (view("E", "K84.J75.T94.J973", NOTRUMP, DUMMY, "C4 CK C3 C5 SQ"), "SK"),
    "not the first of two": (view("E", "K84.J75.T94.J973", NOTRUMP, "QJ3.Q84.KJ52.K62", "C4 CK C3 C5 SQ"), "S4"),
    "return": (view("E", "A84.J75.T94.J973", NOTRUMP, "973.Q84.KJ52.K62", "S5 S3 SA S2"), "S8"),
    "ruff": (view("E", "842.9.T9743.J973", SPADES, DUMMY, "HA H4 H9 H2 H5 HQ"), "S2"),
    "no ruff of a winner": (view("E", "842.9.T9743.J973", SPADES, DUMMY, "HA H4 H9 H2 HK H8"), "D3"),
    "keeps a guard": (
        view("E", "Q84.9.T9743.J973", NOTRUMP, "973.Q84.KJ.K8642", "HA H4 H9 H2 HK H8"),
        "D3",
    ),
}
DECLARING = {
    "draws trumps": (view("S", "AKJ92.A73.Q43.Q4", SPADES, DUMMY, "HJ H4 H2 HA"), "SA"),
    "ruffs first": (view("S", "AKJ92.A73.Q43.Q4", SPADES, "Q7.8.KJ652.K8632", "HJ H8 H2 HA"), "H3"),
    "sets up": (view("S", "AK2.AK3.QT43.754", NOTRUMP, DUMMY, "HJ H4 H2 HA"), "D3"),
    "towards": (view("S", "AK2.AK3.7643.754", NOTRUMP, "873.Q84.AQJ2.A62", "HJ H4 H2 HA"), "D3"),
    "finesses": (view("S", "AK2.AK3.7643.754", NOTRUMP, "873.Q84.AQJ2.A62", "HJ H4 H2 HA D3 D5"), "DQ"),
    "takes the king": (view("S", "AK2.AK3.7643.754", NOTRUMP, "873.Q84.AQJ2.A62", "HJ H4 H2 HA D3 DK"), "DA"),
    "holds up": (view("S", "AK2.A73.QT43.QJ4", NOTRUMP, "Q73.84.KJ52.K862", "HK H4 H2"), "H3"),
}


@pytest.mark.parametrize("name", {**DEFENCE, **DECLARING})
def test_the_textbook_card(name):
    seen, card = {**DEFENCE, **DECLARING}[name]
    assert QUICK.card(seen) == card


@pytest.mark.parametrize("seed", range(12))
def test_every_legal_card_has_odds_however_the_play_has_gone(seed):
    chance, style = random.Random(seed), checked_style(SYSTEMS[seed % 4], reads_calls=seed % 5 > 0)
    shape = {"north": ot.spades(8, 13), "east": ot.hearts(7, 13)} if seed % 3 == 0 else {}
    deal = ot.generate(1, seed=seed, **shape)[0]
    auction = ot.Auction([chance.choice(["1S", "4H", "7C", "3NT", "1NT"]), "X", "AP"], dealer=chance.choice("NESW"))
    play = ot.Play(deal, auction.contract, auction.declarer)
    while not play.finished:
        odds = card_odds(ot.View.of(deal, play.turn, auction, played=play.cards), style)
        assert set(odds) == set(play.legal_cards())
        assert min(odds.values()) > 0
        assert math.isclose(sum(odds.values()), 1)
        play = play.after(chance.choice(play.legal_cards()))


def test_the_model_loses_far_fewer_tricks_than_random_cards():
    by_model, at_random = 0, 0.0
    for deal in ot.generate(12, north_south=ot.hcp(24, 28), seed=3):
        auction = QUICK.system.bid(deal)
        play = ot.Play(deal, auction.contract, auction.declarer)
        while not play.finished:
            card = QUICK.card(ot.View.of(deal, play.turn, auction, played=play.cards))
            if len(play.cards) >= 12:  # earlier cards are slow to judge
                values = ot.card_values(play.position, threads=1)
                by_model += max(values.values()) - values[card]
                at_random += max(values.values()) - sum(values.values()) / len(values)
            play = play.after(card)
    assert by_model < at_random / 2
