import pytest

import overtrick as ot
from game.tables import STRONG
from overtrick.game.players import Players
from overtrick.game.presenting.verdicts import verdicts
from overtrick.game.rules.record import DealLog, Move

G = "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98"


def by_label(counts):
    return {count["label"]: count["value"] for count in counts}


def test_a_call_is_explained_before_and_after_it_is_made(sit, meek_robots):
    player = sit(comments=True)
    assert "37 high-card points" in player.do("deals", text=STRONG, dealer="S")["comment"]
    before = player.ask("meaning", call="1nt")
    assert before["ranges"].startswith("15-17 HCP")
    assert [made["call"] for made in player.ask("meanings")["calls"]] == player.table["legal"]
    table = player.do("call", call="1NT")
    assert table["auction"][0].items() <= before.items()
    assert player.ask("known")["seats"]["S"]["shown"].startswith("15-17 HCP")
    assert table["comment"].startswith("You need 7 more tricks to make the contract. West's ♣8 is winning.")


def test_counts_and_what_the_play_has_shown(sit, meek_robots):
    player = sit()
    assert by_label(player.do("deals", text=STRONG, dealer="S")["hands"]["S"]["counts"])["HCP"] == "37"
    player.do("call", call="1S")
    player.play_low(2)
    for card in ("SJ", "SQ", "SK", "SA"):
        player.do("card", card=card)
        while player.table["turn"] == "N":
            player.play_low()
    assert by_label(player.table["hands"]["S"]["counts"]) == {
        **{"HCP": "25", "Trumps": "0", "High cards": "8", "Voids": "♠"}
    }
    assert by_label(player.ask("counts")["counts"])["Trumps"] == "4"
    assert player.ask("known")["seats"]["W"]["facts"] == ["Has shown out of spades, and began with 3."]


@pytest.mark.parametrize("system", ["sayc", "goren", "acol", "swedish", "precision"])
def test_the_systems_tables_begin_with_openings_and_responses(sit, system):
    tables = sit(their_system=system).ask("system", side="them")["tables"]
    assert (tables[0]["title"], tables[1]["auction"]) == ("Opening bids", "1♣ Pass")
    assert len({table["title"] for table in tables}) == len(tables) > 30
    assert [row for table in tables for row in table["rows"] if "(" in row["hand"] or "anything" in row["hand"]] == []


def test_a_table_is_found_by_its_auction_with_the_carding_in_force(sit):
    player = sit(their_system="acol", our_signals="upside-down")

    def table(calls, side="us"):
        (found,) = player.ask("system", side=side, auction=calls.split())["tables"]
        return found["title"], {row["call"]: row for row in found["rows"]}

    title, rows = table("1H 1S")
    assert title == "After 1♥ (1♠)" and rows["X"]["meaning"].startswith("Negative double")
    assert table("1NT P 2C P")[0] == "After 1NT 2♣" and table("P P")[0] == "Opening bids in third seat"
    assert table("1NT P")[1]["2C"]["then"] == ["1NT", "P", "2C", "P"]
    assert [table("", side)[1]["1NT"]["hand"][:5] for side in ("us", "them")] == ["15-17", "12-14"]
    assert table("1S P P P")[1] == {}
    carding = [player.ask("system", side=side)["carding"][2].split()[0] for side in ("us", "them")]
    assert carding == ["Upside-down", "Standard"]


def test_a_call_that_shows_nothing_has_no_stray_word(sit, meek_robots):
    player = sit()
    player.bid(STRONG, "7NT")
    player.do("claim", tricks=13)
    assert "" in [made["ranges"] for made in player.ask("review")["auction"]]
    assert "anything" not in str([player.table, player.ask("known"), player.ask("review")])


def test_values_are_totals_for_the_whole_deal(sit, meek_robots):
    player = sit()
    player.bid(STRONG, "1NT")
    player.play_low(4)
    assert set(player.ask("values")["values"].values()) == {13}
    player.send("card", card="HA")
    with pytest.raises(ot.BridgeError, match="cannot see West"):
        player.ask("values")


def test_review_export_and_print_tell_the_same_deal(sit, meek_robots):
    player = sit(seat="W")
    player.bid(G, "2H", dealer="W")
    for query in ("review", "print"):
        with pytest.raises(ot.BridgeError, match="is over yet"):
            player.ask(query)
    tricks = player.do("auto", what="play")["result"]["tricks"]
    player.do("next")
    review = player.ask("review")
    assert review["table"]["W"]["H"] == 9
    gains = [step["cost"] * (1 if step["seat"] in "NS" else -1) for step in review["steps"]]
    assert 9 + sum(gains) == tricks == sum(seat in "EW" for seat in review["winners"])
    assert [mistake["step"] for mistake in review["mistakes"]] == [at for at, gain in enumerate(gains) if gain] != []
    assert all(mistake["text"] in player.ask("print")["text"] for mistake in review["mistakes"])
    for format in ("pbn", "lin"):
        (board,) = ot.read(player.ask("export", format=format, scope="game")["text"], strict=True)
        assert (board.deal, board.contract, board.tricks) == (ot.Deal(G), "2H", tricks)
        assert list(board.play) == [step["card"] for step in review["steps"]]


def test_a_review_brings_its_own_exports(sit, meek_robots):
    player = sit()
    player.score("3NT")
    exports = player.ask("review")["exports"]
    assert [ot.read(exports[format]["text"])[0].contract for format in ("pbn", "lin")] == ["3NT", "3NT"]
    assert all(ot.read(export["text"])[0].claimed for export in exports.values())


def test_real_robots_play_a_deal_and_hints_are_their_choices(sit):
    player = sit(level="quick")
    table = player.do("deals", text=G, dealer="N")
    while table["phase"] != "finished":
        hint = player.ask("hint")
        assert hint["reason"] and hint["action"] in table["legal"]
        table = player.do(table["waiting"], **{table["waiting"]: hint["action"]})
    player.do("rebid")
    assert player.do("auto", what="play")["result"] == table["result"]


@pytest.mark.parametrize("level", ["quick", "normal", "strong", "cheating"])
def test_only_cheating_robots_are_handed_the_deal_and_never_for_a_hint(sit, monkeypatch, level):
    asked = []

    def decide(robot, view, deal=None):
        asked.append((robot.level, view.seat, deal))
        return ot.Decision(ot.Call("P"), "")

    monkeypatch.setattr(ot.Robot, "decide", decide)
    player = sit(level=level, seed=1)
    player.do("deals", text=G, dealer="E")
    player.ask("hint")
    cheating = level == "cheating"
    assert asked == [(level, "E", ot.Deal(G) if cheating else None), ("normal" if cheating else level, "S", None)]
    assert Players.of(player.session._director.state, 1).seed != 1


@pytest.mark.parametrize(("maker", "blamed"), [("player", True), ("asked", False), ("demo", False)])
def test_the_player_answers_only_for_his_own_moves(maker, blamed):
    systems, moves = dict.fromkeys(("NS", "EW"), ot.system("sayc")), (Move("call", "P", maker),) * 4
    record = DealLog(ot.Deal(STRONG), 1, ot.Seat("S"), ot.Vulnerability("None"), systems, moves=moves)
    assert [remark.heading for remark in verdicts(record, ot.Seat("S"), 1).costliest] == ["South's pass"] * blamed
