import pytest

import overtrick as ot
from game.tables import STRONG, WEAK
from overtrick.game.players import Players

pytestmark = pytest.mark.usefixtures("meek_robots")

OURS, THEIRS = "Your points at rubber and Chicago", "Their points at rubber and Chicago"


def test_a_rubber_with_a_part_score_a_penalty_and_honours(sit):
    player = sit(seed=2, honours=True)
    assert player.score("2S", 9)["result"]["points"] == 60 + 30 + 100
    assert player.score("1NT")["result"]["lines"][:2] == [
        "You score 40 below the line, 180 for overtricks, 150 for honours.",
        "You win a game, and are now vulnerable.",
    ]
    table = player.score("1C", 0, WEAK)
    assert (table["vulnerable"], table["result"]["points"]) == ("NS", -700)
    sheet = player.score("6H", 12)["sheet"]
    assert sheet["totals"] == {"NS": 190 + 370 + 180 + 750 + 700, "EW": 700}
    assert [[entry["points"] for entry in game] for game in sheet["below"]] == [[60, 40], [180], []]
    assert (sheet["finished"], sheet["summary"]) == (True, "You won the rubber by 1,490 points.")
    assert [player.statistics[name] for name in (OURS, THEIRS, "Rubbers won", "Slams made")] == [
        *("2,190", "700", "1 of 1 (100%)", "1 of 1 (100%)")
    ]
    table = player.do("next")
    assert (table["number"], table["vulnerable"], table["sheet"]["deals"]) == (1, "None", [])


def test_a_chicago_has_four_deals_that_are_not_passed_out(sit):
    player = sit(seed=2, scoring="chicago")
    tables = [player.score("3NT", 9), player.bid(STRONG, "P", None)]
    tables += [player.score("3NT", 9), player.score("3NT", 9), player.score("1C", 7)]
    assert [(table["dealer"], table["vulnerable"], table["result"]["points"]) for table in tables] == [
        *[("S", "None", 400), ("W", "EW", 0), ("W", "EW", 400), ("N", "NS", 600), ("E", "All", 120)]
    ]
    assert tables[-1]["sheet"]["summary"] == "You won the Chicago by 1,520 points."


@pytest.mark.parametrize(("old", "penalty"), [(False, 1700), (True, 1300)])
def test_old_penalties(sit, monkeypatch, old, penalty):
    meek = Players.move
    monkeypatch.setattr(Players, "move", lambda p, record: ("call", "X") if len(record.moves) == 1 else meek(p, record))
    player = sit(old_penalties=old)
    player.bid(WEAK, "1NT")
    player.do("call", call="P")
    assert player.do("abandon")["result"]["points"] == -penalty


@pytest.mark.parametrize(("seat", "deal"), [("S", STRONG), ("W", WEAK)])
def test_duplicate_is_scored_against_par_and_the_other_table(sit, seat, deal):
    player = sit(scoring="duplicate", boards=2, seat=seat)
    player.bid(deal, "3NT", dealer=None)
    assert "next" not in player.send("claim", tricks=13)["actions"]
    (row,) = player.wait()["sheet"]["deals"]
    assert [row[name] for name in ("points", "other_text", "imps", "par", "par_imps")] == [
        *(520, "Passed out", 11, 1520, -14)
    ]
    sheet = player.bid(deal, "P", dealer=None)["sheet"]
    assert (sheet["imps"], sheet["finished"]) == (11, True)
    assert sheet["summary"].startswith("You won the match by 11 IMPs")
    assert player.statistics["IMPs against the robots' table"] == "+11"
    assert player.statistics["Duplicate matches won"] == "1 of 1 (100%)"


@pytest.mark.parametrize("second_thought", ["undo", "replay", "rebid"])
def test_a_result_taken_back_leaves_the_sheet_and_the_statistics(sit, tmp_path, second_thought):
    player = sit(tmp_path)
    sheet, statistics = player.score("3NT", 9)["sheet"], player.statistics
    assert player.score("3NT", 9)["sheet"]["finished"]
    assert player.do(second_thought)["sheet"] == sheet
    assert player.statistics == statistics
    if second_thought == "rebid":
        player.do("call", call="3NT")
    player.do("claim", tricks=8)
    assert [player.statistics[name] for name in ("Deals played", OURS, THEIRS, "Rubbers won")] == [
        *("2", "100", "100", "0 of 0")
    ]


def test_skipped_and_thrown_in_deals_score_nothing_and_keep_the_dealer(sit):
    player = sit(seed=1)
    first = player.wait()
    skipped, thrown_in, third = player.do("skip"), player.do("abandon"), player.do("next")
    assert thrown_in["result"]["text"] == "Thrown in"
    assert [(row["scored"], row["pending"]) for row in thrown_in["sheet"]["deals"]] == [(False, False)]
    assert len({tuple(table["hands"]["S"]["cards"]) for table in (first, skipped, third)}) == 3
    assert (third["number"], third["dealer"], third["sheet"]) == (1, first["dealer"], first["sheet"])
    assert player.statistics["Deals played"] == "0"


def test_an_unfinished_rubber_earns_its_bonuses(sit):
    player = sit()
    player.score("3NT", 9)
    player.score("1C", 7)
    assert player.do("new_game")["sheet"]["totals"] == {"NS": 0, "EW": 0}
    assert player.statistics[OURS] == str(100 + 20 + 300 + 100)


def test_terms_wait_for_the_next_game_once_one_has_begun(sit):
    player = sit()
    assert player.set(scoring="chicago")["sheet"]["kind"] == "chicago"
    player.score("1C", 7)
    table = player.set(scoring="rubber", seat="E")
    assert (table["sheet"]["kind"], table["seat"]) == ("chicago", "S")
    table = player.do("new_game")
    assert (table["sheet"]["kind"], table["seat"]) == ("rubber", "E")


def test_a_long_rubber_scores_each_deal_once(sit, tmp_path, monkeypatch):
    entered, enter = [], ot.Rubber.after
    monkeypatch.setattr(ot.Rubber, "after", lambda sheet, *result: entered.append(1) or enter(sheet, *result))
    player = sit(tmp_path)
    for _ in range(12):
        player.score("1NT", 0, WEAK)
    assert len(player.table["sheet"]["deals"]) == 12 <= len(entered) <= 24


def test_a_demonstration_is_not_in_the_statistics(sit):
    player = sit()
    player.send("auto", what="demo")
    while player.table["number"] < 3:
        player.session.advance()
    assert len(player.send("stop")["sheet"]["deals"]) == 2
    assert player.statistics["Deals played"] == "0"
