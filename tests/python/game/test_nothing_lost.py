"""No game, save or board is lost, and the statistics equal the sheets."""

import errno
import os
import random

import pytest

import overtrick as ot
from game.tables import STRONG, position
from overtrick.game.storage import saves, statistics

pytestmark = pytest.mark.usefixtures("meek_robots")

OURS = "Your points at rubber and Chicago"


@pytest.fixture(autouse=True)
def instant_tables(monkeypatch):
    """Par plays no part here, and solving would take most of the time."""
    monkeypatch.setattr("overtrick.game.players.solve", lambda *_, **__: ot.TrickTable([[6] * 4] * 5))
    monkeypatch.setattr(os, "fsync", lambda _: None)


def boards(count, seed=3):
    deals = list(ot.generate(count, seed=seed))
    return deals, "\n".join(map(str, deals))


def hand(table):
    return ot.Hand(table["hands"][table["seat"]]["cards"])


def names(player):
    return [save["name"] for save in player.ask("saves")["saves"]]


def pass_out(player):
    while player.wait()["phase"] == "auction":
        player.do("call", call="P")
    return player.table


def test_a_rubber_that_is_taken_up_again_loses_its_bonus_for_being_unfinished(sit, tmp_path):
    player = sit(tmp_path)
    player.score("3NT", 9)
    player.send("save", name="half")
    player.do("new_game")
    assert player.statistics[OURS] == "400"
    player.do("load", name="half")
    assert player.score("3NT", 9)["sheet"]["totals"]["NS"] == 900 == int(player.statistics[OURS])


def test_a_match_that_is_finished_twice_counts_once_however_long_ago(sit, tmp_path, monkeypatch):
    monkeypatch.setattr(statistics, "_RECENT", 1)
    player = sit(tmp_path, scoring="duplicate", boards=2)
    player.score("1C", 7)
    player.send("save", name="half")
    player.score("3NT", 13)
    for _ in range(4):
        player.bid(STRONG, "P", None)
    player.do("load", name="half")
    sheet = player.score("3NT", 0)["sheet"]
    counted = [player.statistics[name] for name in ("Deals played", "Duplicate matches won")]
    assert counted == ["6", "0 of 3 (0%)"]
    assert int(player.statistics["IMPs against the robots' table"]) == sheet["imps"] < 0


def test_a_save_is_replaced_only_when_the_player_has_agreed(sit, tmp_path):
    player = sit(tmp_path)
    first = player.score("1C", 7)
    player.send("save", name="Monday")
    assert [player.ask("saves", name=name)["existing"] for name in (" monday", "Tuesday")] == ["Monday", None]
    player.score("1D", 7)
    player.send("save", name="monday")
    assert "is now 'Monday 2'" in player.notices
    player.score("1H", 7)
    player.send("save", name="MONDAY", replace=True)
    assert names(player) == ["MONDAY", "Monday 2"]
    assert position(player.do("load", name="monday 2")) == position(first)


def test_every_displaced_game_is_kept_and_the_latest_is_the_previous_game(sit, tmp_path):
    player, tables = sit(tmp_path), []
    player.score("1NT", 7)
    player.send("save", name="start")
    for leave in ({"kind": "new_game", "seed": 4}, {"kind": "new_game"}, {"kind": "load", "name": "start"}):
        tables.append(player.score("1C", 7 + len(tables)))
        player.do(**leave)
    player.do("load", name="start")
    assert sorted(names(player)) == ["previous game", "previous game 2", "previous game 3", "start"]
    for table, name in zip(tables[::-1], ("previous game", "previous game 3", "previous game 2"), strict=True):
        assert position(player.do("load", name=name)) == position(table)


def test_a_game_whose_copy_cannot_be_written_is_not_written_over(sit, tmp_path, monkeypatch):
    player = sit(tmp_path)
    table, before = player.score("1C", 7), (tmp_path / "game.json").read_bytes()

    def full(*_, **__):
        raise ot.BridgeError(os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(saves.Saves, "save", full)
        player.do("new_game")
        assert "could not be saved" in player.notices and (tmp_path / "game.json").read_bytes() == before
    player.do("skip")
    assert position(player.do("load", name="previous game")) == position(table)


def test_a_new_game_takes_over_the_board_on_the_table(sit):
    player, (deals, text) = sit(), boards(4)
    player.score("1C", 7)
    player.do("deals", text=text)
    player.set(scoring="duplicate")
    player.do("new_game")
    for number, deal in enumerate(deals, 1):
        assert (player.table["number"], hand(player.table)) == (number, deal["S"])
        pass_out(player)
        player.do("next")


def test_such_a_hand_is_dealt_now_and_the_boards_go_on_waiting(sit):
    player, (deals, _) = sit(scoring="duplicate"), boards(3)
    player.do("deals", text="".join(f'[Board "{n}"]\n[Deal "{deal}"]\n\n' for n, deal in enumerate(deals, 1)))
    for _ in range(2):
        table = player.do("deal_hand", changes={"least_points": 20, "most_points": 22})
        assert (20 <= hand(table).hcp <= 22, table["queued"], table["number"]) == (True, 3, 4)
    assert 23 <= hand(player.set(least_points=23, most_points=24)).hcp <= 24
    pass_out(player)
    assert (hand(player.do("next")), player.table["number"]) == (deals[0]["S"], 1)


def test_a_file_in_mid_match_brings_an_offer_of_a_new_one(sit, tmp_path):
    player, (deals, text) = sit(tmp_path, scoring="duplicate", boards=3), boards(4)
    player.score("1C", 7)
    (offer,) = [notice["offer"] for notice in player.do("deals", text=text)["notices"] if notice["offer"]]
    table = player.session.act({**offer["action"], "revision": player.table["revision"]})
    assert (table["sheet"]["title"], hand(table), table["queued"]) == ("Duplicate, 4 boards", deals[0]["S"], 3)
    assert not any(notice["offer"] for notice in table["notices"])
    assert player.do("load", name="previous game")["sheet"]["deals"]
    table = player.do("deals", text=boards(2, seed=4)[1], new_game=True)
    assert (table["sheet"]["title"], table["sheet"]["deals"], table["queued"]) == ("Duplicate, 2 boards", [], 5)


@pytest.mark.parametrize("steps", [["call"], ["abandon"], ["call", "next"], ["call", "next", "call"]])
def test_the_new_match_has_all_the_files_boards_however_late_it_is_accepted(sit, steps):
    player, (deals, text) = sit(scoring="duplicate", boards=3), boards(4)
    player.score("1C", 7)
    (offer,) = [notice["offer"] for notice in player.do("deals", text=text)["notices"] if notice["offer"]]
    for step in steps:
        player.do(step, call="P")
    table = player.session.act({**offer["action"], "revision": player.table["revision"]})
    assert table["sheet"]["title"] == "Duplicate, 4 boards"
    for deal in deals:
        assert hand(player.table) == deal["S"]
        pass_out(player)
        player.do("next")


def test_an_idle_demonstration_leaves_no_trace(sit, tmp_path):
    player = sit(tmp_path, scoring="duplicate", log=True)
    player.bid(STRONG, "1NT")
    table, files = player.play_low(3), {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    assert player.send("idle_demo")["actions"] == ["stop", "dismiss"]
    while player.table["number"] < 3:
        player.session.advance()
    assert player.table["idling"] and player.table["settings"] == table["settings"]
    with pytest.raises(ot.IllegalError, match="demonstration"):
        player.send("new_game")
    assert position(player.send("stop")) == position(table)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == files


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_done_no_game_or_board_is_lost_and_the_statistics_equal_the_sheets(
    sit, tmp_path, monkeypatch, seed
):
    chance = random.Random(seed)
    monkeypatch.setattr(statistics, "_RECENT", 3)
    monkeypatch.setattr(saves, "_FINISHED_KEPT", 1000)
    player = sit(tmp_path, boards=3, scoring=["rubber", "duplicate"][seed % 2])
    uploaded, sheets, bonuses, begun = set(), {}, {}, set()

    def game():
        return player.session._director.state.game

    def steps():
        """Each step's name and fields. Only `skip` and `abandon` in the auction give up a board, so they are absent."""
        table, names_now = player.table, names(player)
        playing = {
            "call": {"call": chance.choice(["P", "1C", "3NT", "3NT"])},
            "claim": {"tricks": chance.choice([0, table["remaining"], table["remaining"]])},
            "next": {},
        }
        others = {
            "undo": {},
            "new_game": {"seed": chance.choice([None, None, 7])},
            "settings": {"changes": {"scoring": chance.choice(["rubber", "chicago", "duplicate"])}},
            "deal_hand": {"changes": {"least_points": chance.randrange(14)}},
            "deals": {"text": boards(3, chance.getrandbits(32))[1], "new_game": chance.choice([None, True])},
            "random_deals": {},
            "save": {"name": chance.choice(["a", "A", "b"])},
            **({"load": {"name": chance.choice(names_now)}} if names_now else {}),
        }
        return [step for step in [*playing.items()] * 9 + [*others.items()] if step[0] in table["actions"]]

    monkeypatch.setattr("overtrick.game.rules.playing._check_claim", lambda *_: None)
    for step in range(130):
        kind, fields = chance.choice(steps())
        before = game()
        table = player.do(kind, **fields)
        if step % 40 == 39:
            player.session.close()
            player = sit(tmp_path)
        if kind == "deals":
            uploaded |= set(map(ot.Deal, fields["text"].splitlines()))
        if (kind == "new_game" or fields.get("new_game")) and before.terms.scoring == "rubber" and not before.finished:
            sheet = before.ledger.sheet
            bonuses[before.key] = sheet.abandoned().totals["NS"] - sheet.totals["NS"]
        bonuses.pop(game().key, None)
        sheets[game().key] = table["sheet"]
        begun |= {game().key} if table["sheet"]["deals"] else set()
        begun -= {game().key} if game().untouched else set()

        counted = {label: value.replace(",", "") for label, value in player.statistics.items()}
        by_points = [sheet for sheet in sheets.values() if sheet["kind"] != "duplicate"]
        assert int(counted["Deals played"]) == sum(len(sheet["deals"]) for sheet in sheets.values())
        assert int(counted[OURS]) == sum(sheet["totals"]["NS"] for sheet in by_points) + sum(bonuses.values())
        assert int(counted["IMPs against the robots' table"]) == sum(sheet["imps"] or 0 for sheet in sheets.values())
        ends = [int(counted[name].split()[2]) for name in ("Rubbers won", "Chicagos won", "Duplicate matches won")]
        assert sum(ends) == sum(sheet["finished"] for sheet in sheets.values())

    games = [game(), *map(player.session._director._memory.saves.load, names(player))]
    assert len(begun) > 3 and begun <= {each.key for each in games}
    accounted_for = set()
    for each in games:
        own = [result.record.deal for result in each.results if result.record.source]
        own += [board.deal for board in each.unplayed]
        assert len(own) == len(set(own))
        accounted_for.update(own)
    assert uploaded and uploaded == accounted_for
