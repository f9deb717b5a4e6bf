"""Hands and auctions as players type them."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import overtrick as ot


@pytest.mark.parametrize(
    "text",
    [
        "AQxx Kxx void JT9xxx",
        "AQxx.Kxx..J109xxx",
        "AQXX.KXX.---.JT9XXX",
        "♠AQxx ♥Kxx ♦— ♣J109xxx",
        "♠ A Q x x  ♥ K x x  ♦ Void  ♣ J 10 9 x x x",
        "S: AQxx; H: Kxx; D: none; C: JT9xxx",
        "Spades AQxx, Hearts Kxx, Diamonds -, Clubs JT9xxx",
        "!SAQxx !HKxx !CJT9xxx",
        "AQxx♠ Kxx♥ JT9xxx♣",
        "AQxx-Kxx--JT9xxx",
        "AQxx - Kxx - void - JT9xxx",
        "AQxx/Kxx/-/JT9xxx",
        "A Q x x, K x x, --, J 10 9 x x x",
        "A Q 2 x\nK x 3\n-\nJ T 9 x x x",
    ],
)
def test_a_hand_with_small_cards_and_a_void(text):
    assert ot.Hand(text) == ot.Hand("AQ32.K32..JT9432")


@pytest.mark.parametrize(
    ("text", "message"),
    [("AQxx Kxx Jxx", "four suits"), ("AQxx.K-x.x.x", "'-' in hearts"), ("x" * 14 + "...", "more than 13 spades")],
)
def test_a_faulty_hand(text, message):
    with pytest.raises(ot.MalformedError, match=message):
        ot.Hand(text)


def test_small_cards_are_shared_out_across_a_deal():
    text = "N:Axxx.Kxx.Qxx.Jxx K4x.Qxx.Jxx.Axxx Qxx.Jxx.Axxx.Kxx Jxx.Axxx.Kxx.Qxx"
    deal = ot.Deal(text)
    assert [hand.holding("S") for hand in deal] == ["A653", "K42", "Q87", "JT9"]
    assert deal == ot.Deal(text.rpartition(" ")[0]) == ot.Deal(text[2:].split()) == ot.read(text)[0].deal
    assert deal == ot.read("N:" + text[2:].replace(" ", ", ").replace(".", " "))[0].deal
    with pytest.raises(ot.MalformedError, match="more than 13 hearts"):
        ot.Deal(text.replace("Kxx.Qxx.Jxx ", "Kxxx.Qx.Jxx "))


def test_small_cards_in_two_known_hands_and_one_sides_calls_in_a_table():
    hands = ot.Board(hands={"N": "Axxx Kxx Qxx Jxx", "S": "Kxxx Qxx Jxx Axx"}).hands
    assert [hand.holding("S") for hand in hands.values()] == ["A432", "K765"]
    [row] = ot.read(f"deal,dealer,auction\n{ot.generate(seed=1)[0]},N,1NT-2C-2H")
    assert row.auction == ot.Auction("1NT P 2C P 2H")


def test_any_deal_with_its_spots_hidden_keeps_its_honours_and_shapes():
    for deal in ot.generate(50, seed=4):
        hidden = ot.Deal(str(deal).translate(str.maketrans("23456789", "x" * 8)))
        assert [(hand.hcp, hand.lengths) for hand in hidden] == [(hand.hcp, hand.lengths) for hand in deal]


def test_a_small_card_is_none_that_is_seen_elsewhere():
    assert ot.Position("N:A... Kx... Qx... Jx...", "NT", "N", trick="S2")["E"].holding("S") == "K3"
    view = ot.View("S", "AKxx.Axx.Kxx.Qxx", "P P 1NT P 3NT AP", dummy="Qxx.Kxx.Axxx.Kxx", played="S2 S9 S3 S7 S4")
    assert (view.dummy.holding("S"), view.hand.holding("S")) == ("Q94", "AK75")


def test_in_a_constraint_a_small_card_is_still_any():
    spaced, dotted = (ot.generate(9, south=text, seed=1) for text in ("KJxxx Qx xxx Qxx", "KJxxx.Qx.xxx.Qxx"))
    assert spaced == dotted and len({deal["S"] for deal in spaced}) == 9
    with pytest.raises(ot.MalformedError, match="no particular card"):
        ot.holds("SAKx HQ")


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("1NT No 3NT all pass", "1NT P 3NT P P P"),
        ("1 ♠, No Bid; 2 Spades, Dble; Redble, All Pass.", "1S P 2S X XX P P P"),
        ("1 no trump pass 2C* pass 2D!", "1NT P 2C P 2D"),
        ("passed out", "P P P P"),
        ("1S-2C-2H-4H", "1S P 2C P 2H P 4H"),
        ("1♠ – 2♣; 2♥ – 4♥", "1S P 2C P 2H P 4H"),
        ("1S : 2C,\n2H", "1S P 2C P 2H"),
        ("1H-(1S)-X-2C", "1H 1S X P 2C"),
        ("(1H)-1S-[2H]-2S-(3H)", "1H 1S 2H 2S 3H"),
        ("(1H)-(2H)-X", "1H P 2H X"),
        ("1H (X) XX 2H", "1H X XX P 2H"),
        ("1H-(1S)-2H-4H-all pass", "1H 1S 2H P 4H P P P"),
        ("1S-2S-?", "1S P 2S P"),
        ("1NT-", "1NT P"),
        # With a pass written, or a double that cannot be of one's own side, every call is there.
        ("1S-2C-P-2H", "1S 2C P 2H"),
        ("1S-2C-AP", "1S 2C P P P"),
        ("1NT-(P)-3NT-P-P-P", "1NT P 3NT P P P"),
        ("(P)-1NT-(P)-3NT-(P)-P-(P)", "P 1NT P 3NT P P P"),
        ("1H-1S-X", "1H 1S X"),
        ("1NT 2C 2H", "1NT 2C 2H"),
    ],
)
def test_an_auction(text, calls):
    assert ot.Auction(text) == ot.Auction(calls.split())


def test_after_one_sides_calls_the_question_is_that_sides(cli):
    sayc, hand = ot.system("sayc"), "Axx KQxx Kxx Axx"
    assert (sayc.choose(hand, "1NT-2C").seat, sayc.choose(hand, "1NT-2C").call) == ("N", "2H")
    assert sayc.meaning("2H", "1NT-2C") == sayc.meaning("2H", "1NT P 2C P")
    assert ot.Robot(level="quick").call(ot.View("N", hand, "1NT-2C")) == "2H"
    assert cli("bid", hand, "--auction", "1NT-2C", "--json").records[0]["call"] == "2H"
    [stayman] = cli("bid", "--auction", "1NT-2C", "--json").records
    assert [(call["seat"], call["convention"]) for call in stayman["calls"][1:]] == [("E", None), ("S", "stayman")]
    records = cli("simulate", "--auction", "1S-2S", "pass", "4S", "-n", 2, "--seed", 1, "--json").records
    assert records[0]["side"] == "NS"
    assert "against 3NT by North" in cli("lead", "KQJxx xx xxx xxx", "--auction", "1NT-3NT", "-n", 2).out


def test_the_calls_in_brackets_are_in_the_opponents_system(cli):
    [record] = cli("bid", "--auction", "(1NT)-X", "--system", "sayc", "--opponents", "acol", "--json").records
    assert record["calls"][0]["ranges"].startswith("12-14")


def test_any_auction_can_be_written_from_either_side():
    rng = random.Random(2)
    for _ in range(200):
        auction = ot.Auction("1C")
        while not auction.finished:
            auction = auction.after("P" if rng.random() < 0.5 else rng.choice(auction.legal_calls()[:5]))
        side = rng.randrange(2)
        words = [call if at % 2 == side else f"({call})" for at, call in enumerate(auction) if call != "P"]
        if "P P" not in str(auction)[:-6]:
            assert ot.Auction("-".join(words)).calls == auction.calls[:-3]


@given(st.lists(st.sampled_from([*"()[]-;?!x.♠ ,1", "1NT", "2C", "No", "all pass", "void", "AK", "10", "X"])))
def test_any_text_gives_a_value_or_a_bridge_error(pieces):
    for kind in (ot.Auction, ot.Hand, ot.Deal):
        try:
            value = kind("".join(pieces))
        except ot.BridgeError:
            continue
        assert kind(str(value)) == value
