import pytest

import overtrick as ot
from overtrick.model.cards import RANKS
from overtrick.model.holdings import holding_bits
from overtrick.robots.rules import among_equals, choose_card
from overtrick.robots.rules.agreements import agreements_of, lead_from
from overtrick.robots.rules.combinations import Combination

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
    "longest suit": (view("W", "J85.KJ752.94.Q73", NOTRUMP), "H5", "fourth best"),
    "partner's suit": (view("W", "J85.93.Q9764.Q73", "P P 1C 1H 3NT AP"), "H9", "partner's suit"),
    "singleton": (view("W", "852.KJ75.4.Q9732", SPADES), "D4", "singleton"),
    "lower of equals": (view("E", "KQ4.J75.T94.J973", NOTRUMP, "973.Q84.KJ52.K62", "S5 S3"), "SQ", "Third hand"),
    "over dummy": (view("E", "KT4.J75.T94.J973", NOTRUMP, DUMMY, "S5 S3"), "ST", "capture dummy's"),
    "encourage": (view("E", "84.Q92.T943.J973", SPADES, "Q73.843.KJ52.K62", "HA H3"), "H9", "encourages"),
    "discourage": (view("E", "84.972.T943.J973", SPADES, "Q73.843.KJ52.K62", "HA H3"), "H2", "no help"),
    "doubleton": (view("E", "842.92.T943.J973", SPADES, "Q73.843.KJ52.K62", "HA H3"), "H9", "encourages"),
    "second low": (view("E", "K84.J75.T94.J973", NOTRUMP, DUMMY, "C4 CK C3 C5 S3"), "S4", "Second hand"),
    "cover": (view("E", "K84.J75.T94.J973", NOTRUMP, DUMMY, "C4 CK C3 C5 SQ"), "SK", "Covers"),
    "not the first of two": (view("E", "K84.J75.T94.J973", NOTRUMP, "QJ3.Q84.KJ52.K62", "C4 CK C3 C5 SQ"), "S4", "low"),
    "return": (view("E", "A84.J75.T94.J973", NOTRUMP, "973.Q84.KJ52.K62", "S5 S3 SA S2"), "S8", "Returns partner's"),
    "ruff": (view("E", "842.9.T9743.J973", SPADES, DUMMY, "HA H4 H9 H2 H5 HQ"), "S2", "Ruffs"),
    "no ruff of a winner": (view("E", "842.9.T9743.J973", SPADES, DUMMY, "HA H4 H9 H2 HK H8"), "D3", "Discards"),
    "keeps a guard": (
        view("E", "Q84.9.T9743.J973", NOTRUMP, "973.Q84.KJ.K8642", "HA H4 H9 H2 HK H8"),
        "D3",
        "Discards",
    ),
}
DECLARING = {
    "draws trumps": (view("S", "AKJ92.A73.Q43.Q4", SPADES, DUMMY, "HJ H4 H2 HA"), "S2", "Draws trumps"),
    "ruffs first": (view("S", "AKJ92.A73.Q43.Q4", SPADES, "Q7.8.KJ652.K8632", "HJ H8 H2 HA"), "H3", "Ruffs a loser"),
    "sets up": (view("S", "AK2.AK3.QT43.754", NOTRUMP, DUMMY, "HJ H4 H2 HA"), "D3", "Sets up diamonds"),
    "towards": (view("S", "AK2.AK3.7643.754", NOTRUMP, "873.Q84.AQJ2.A62", "HJ H4 H2 HA"), "D3", "towards"),
    "finesses": (view("S", "AK2.AK3.7643.754", NOTRUMP, "873.Q84.AQJ2.A62", "HJ H4 H2 HA D3 D5"), "DJ", "Finesses"),
    "takes the king": (view("S", "AK2.AK3.7643.754", NOTRUMP, "873.Q84.AQJ2.A62", "HJ H4 H2 HA D3 DK"), "DA", "Wins"),
    "holds up": (view("S", "AK2.A73.QT43.QJ4", NOTRUMP, "Q73.84.KJ52.K862", "HK H4 H2"), "H3", "Holds up"),
}


@pytest.mark.parametrize("name", {**DEFENCE, **DECLARING})
def test_the_textbook_card(name):
    seen, card, words = {**DEFENCE, **DECLARING}[name]
    chosen, reason = choose_card(seen, "sayc")
    assert chosen == card
    assert words in reason
    if name != "cover":
        assert among_equals(seen, seen.legal_cards(), "sayc") == (chosen, reason)


@pytest.mark.parametrize(
    ("seen", "cards", "system", "card"),
    [
        (view("W", "852.AK75.Q94.J73", SPADES), "HK HA", "sayc", "HA"),
        (view("W", "852.AK75.Q94.J73", SPADES), "HK HA", "goren", "HK"),
        (view("W", "J85.KJ752.94.Q73", NOTRUMP), "D4 D9 C7", "sayc", "D9"),
        (view("W", "J85.KQ752.94.Q73", NOTRUMP), "HQ HK", "sayc", "HK"),
        (DEFENCE["cover"][0], "SK S8 S4", "sayc", "S4"),
        (DEFENCE["encourage"][0], "HQ H2", "sayc", "H2"),
        (DEFENCE["discourage"][0], "H9 H7", "sayc", "H7"),
        (DEFENCE["keeps a guard"][0], "SQ S8 CJ", "sayc", "S8"),
        (DEFENCE["no ruff of a winner"][0], "S2 D7", "sayc", "D7"),
        (DEFENCE["ruff"][0], "S8 S4", "sayc", "S4"),
        (DECLARING["holds up"][0], "HA", "sayc", "HA"),
    ],
)
def test_among_equals_is_readable_and_thrifty(seen, cards, system, card):
    assert among_equals(seen, cards.split(), system)[0] == card


@pytest.mark.parametrize("cards", [[], ["HJ"], ["S4", "SA"]])
def test_equals_must_be_legal(cards):
    with pytest.raises(ot.IllegalError, match="some of the legal cards, SK S8 S4"):
        among_equals(DEFENCE["cover"][0], cards, "sayc")


@pytest.mark.parametrize(
    ("near", "far", "how"),
    [
        ("A", "QJ982", "a winner first"),
        ("J", "AK9", "an honour, as this hand has no low card"),
        ("4", "AK9", "low to the winners opposite"),
    ],
)
def test_an_honour_is_not_called_low(near, far, how):
    near, far = (sum(1 << RANKS.index(rank) for rank in holding) for holding in (near, far))
    assert Combination(near, far, (1 << 13) - 1 - near - far).lead()[1] == how


def test_a_high_ruff_is_not_called_the_lowest():
    seen = view("S", "AKJ32..A432.A432", SPADES, "QT9.5432.K65.K65", "HA H2 H6")
    assert among_equals(seen, ["SA"], "sayc")[1] == "Ruffs with a higher trump, keeping a lower one."
