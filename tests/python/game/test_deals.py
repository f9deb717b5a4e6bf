import base64
import io
from itertools import count

import pytest

import overtrick as ot
from game.tables import STRONG
from overtrick.game.rules import conditions, loading

pytestmark = pytest.mark.usefixtures("meek_robots")


def hand(table):
    return ot.Hand(table["hands"][table["seat"]]["cards"])


def written(deals, format):
    stream = io.BytesIO()
    ot.write(deals, stream, format=format)
    return stream.getvalue()


def test_a_seed_gives_the_dealers_deals(sit):
    player, deals = sit(seed=7), ot.generate(2, seed=7)
    assert [hand(player.table), hand(player.do("skip"))] == [deal["S"] for deal in deals]
    table = player.do("new_game", seed=str(2**64 - 1))
    assert (table["seed"], hand(table)) == (str(2**64 - 1), ot.generate(seed=2**64 - 1)[0]["S"])


def test_the_players_hand_has_the_points_and_shape_asked_for(sit):
    player = sit(seat="E")
    hands = [hand(player.set(least_points=20, most_points=21, shape="balanced", condition="4+ hearts"))]
    hands += [hand(player.do("skip")) for _ in range(3)]
    assert all(map(ot.hcp(20, 21) & ot.balanced & (ot.hearts >= 4), hands))


def test_partner_and_the_side_have_what_is_asked_for(sit):
    player = sit(seat="W", open_hands=True, partner_condition="6+ clubs", side_condition="30+ hcp")
    for _ in range(2):
        east, west = (ot.Hand(player.table["hands"][seat]["cards"]) for seat in "EW")
        assert east.length("C") >= 6 and east.hcp + west.hcp >= 30
        player.do("skip")


def test_the_cards_fit_an_auction_or_a_script(sit):
    def dealt(table):
        return ot.Deal({seat: shown["cards"] for seat, shown in table["hands"].items()})

    player = sit(seat="E", open_hands=True, our_system="acol", scoring="duplicate")
    table = player.do("deal_hand", changes={"auction": "1NT P 2C", "auction_from": "partner"})
    auction = ot.system("sayc").bid(dealt(table), "W", table["vulnerable"], "acol")
    assert (table["dealer"], auction[:3]) == ("W", ("1NT", "P", "2C"))
    script = "dealer south\nvulnerable all\npredeal north SAKQ\ncondition hearts(east) == 7\n"
    table = player.do("deal_hand", changes={"auction": "", "script": script})
    assert (table["dealer"], table["vulnerable"], dealt(table)["E"].length("H")) == ("S", "All", 7)
    assert dealt(table)["N"].holding("S").startswith("AKQ")


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"least_points": 20, "most_points": 10}, "more than your most"),
        ({"shape": "balanced", "condition": "7+ spades"}, "no deal fits"),
        ({"condition": "lots of aces"}, "lots"),
        ({"partner_condition": "15-17 hpc"}, "^Partner's hand: .*hpc"),
        ({"least_points": 25, "partner_condition": "20+ hcp"}, "no deal fits"),
        ({"auction": "1NT 1C"}, "^The bidding begins: "),
        ({"script": "condition hcp(north) >"}, "the script, line 1"),
        ({"script": __file__}, "the script, line 1"),
        ({"script": " " * 50_001}, "50,000 characters"),
    ],
)
def test_a_hand_that_cannot_be_dealt_is_refused(sit, changes, why):
    player = sit()
    before = player.table
    with pytest.raises(ot.BridgeError, match=why):
        player.set(**changes)
    assert player.table == before


NEVER = "condition tricks(west, hearts) >= 12 and hcp(east) + hcp(west) <= 3 and hearts(west) < 4"
LONG_SUM = "condition " + " + ".join(f"hcp(north) * {n} % {n + 7}" for n in range(1, 300)) + " == 1"


@pytest.mark.parametrize("script", [NEVER, LONG_SUM], ids=["solving", "long"])
def test_a_search_without_end_is_given_up_or_cancelled(sit, monkeypatch, script):
    player, asked = sit(), count()
    before = player.table
    with pytest.raises(ot.BridgeError, match="cancelled"):
        player.session.act({"type": "settings", "changes": {"script": script}}, lambda: next(asked) == 2)
    monkeypatch.setattr(conditions, "MOST_SECONDS", 0.1)
    with pytest.raises(ot.BridgeError, match="impossible, or too rare"):
        player.set(script=script)
    assert (player.table, next(asked)) == (before, 3)


@pytest.mark.parametrize("wish", [{"auction": "1NT"}, {"script": "dealer south\ncondition hcp(south) == 16"}])
def test_chicagos_deal_goes_round_whatever_is_asked_of_the_cards(sit, wish):
    player, marks = sit(seed=1, scoring="chicago", **wish), []
    for _ in range(4):
        table = player.wait()
        marks.append((table["dealer"], table["vulnerable"]))
        assert 15 <= hand(table).hcp <= 17
        player.do("call", call="1NT")
        player.do("abandon")
        player.do("next")
    assert marks == [("S", "None"), ("W", "EW"), ("N", "NS"), ("E", "All")]


def test_a_link_beside_a_file_is_played_after_it(sit):
    player, deals = sit(), list(ot.generate(3, seed=3))
    file, link = base64.b64encode(written(deals[:2], "pbn")).decode(), written(deals[2:], "links").decode()
    hands = [hand(player.do("deals", base64=file, text=link)), hand(player.do("skip")), hand(player.do("skip"))]
    assert hands == [deal["S"] for deal in deals]
    with pytest.raises(ot.MalformedError, match="'N:AKQ nonsense' is not a deal"):
        player.send("deals", base64=file, name="two.pbn", text="N:AKQ nonsense")


@pytest.mark.parametrize("format", ["pbn", "lin", "links", "dup"])
def test_a_files_boards_are_played_in_turn(sit, format):
    player, deals = sit(scoring="duplicate"), ot.generate(4, seed=3)
    table = player.do("deals", base64=base64.b64encode(written(deals, format)).decode(), start=2)
    assert (hand(table), table["number"], table["dealer"], table["vulnerable"]) == (deals[1]["S"], 2, "E", "NS")
    assert (hand(player.do("skip")), player.table["queued"]) == (deals[2]["S"], 1)
    player.do("random_deals")
    assert hand(player.do("skip")) != deals[3]["S"]


def test_a_damaged_board_is_told_and_the_rest_played(sit):
    player, deals = sit(), ot.generate(2, seed=3)
    text = written(deals, "pbn").decode().replace(str(deals[0]), str(deals[0])[:-1])
    assert hand(player.do("deals", text=text, name="club.pbn")) == deals[1]["S"]
    assert "club.pbn, line" in player.notices


@pytest.mark.parametrize(
    ("east", "why"),
    [
        ("K642 J53 KT5Z 73", "^East's hand, 'K642 J53 KT5Z 73': 'Z' in diamonds"),
        ("K642 J53 K105 73", "^East's hand, 'K642 J53 K105 73': it has 12 cards"),
        ("A642.J53.KT52.73", "^North and East both hold ♠A"),
    ],
)
def test_a_mistyped_hand_is_named_and_quoted_as_it_was_typed(sit, east, why):
    player, hands = sit(), {"N": "AJ975 4 987 AQ54", "E": "K642 J53 KT52 73", "S": "T8.A976.J43.JT62", "W": " "}
    with pytest.raises(ot.MalformedError, match=why):
        player.send("deals", hands={**hands, "E": east})
    assert hand(player.do("deals", hands=hands)) == ot.Hand(hands["S"])


def test_a_deal_typed_on_one_line_is_refused_without_a_line_number(sit):
    with pytest.raises(ot.MalformedError, match=r"^South's hand: 'Z' in spades"):
        sit().send("deals", text=STRONG.replace("AKQJ", "AKQZ"))


def test_text_is_never_taken_for_a_path(sit, tmp_path):
    ot.write([STRONG], tmp_path / "deal.pbn")
    with pytest.raises(ot.MalformedError):
        sit().send("deals", text=str(tmp_path / "deal.pbn"))


def test_endings_and_too_many_deals_are_refused(sit, monkeypatch):
    with pytest.raises(ot.BridgeError, match="thirteen cards"):
        sit().send("deals", text="N:AK... QJ... T9... 87...")
    monkeypatch.setattr(loading, "MOST_BOARDS", 2)
    with pytest.raises(ot.BridgeError, match="more than 2 deals"):
        sit().send("deals", text=written(ot.generate(3, seed=1), "txt").decode())
