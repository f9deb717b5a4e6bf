"""No game, save or board is lost, and the statistics equal the sheets."""

import random

import pytest

import overtrick as ot
from game.tables import STRONG, position

pytestmark = pytest.mark.usefixtures("meek_robots")

OURS = "Your points at rubber and Chicago"


@pytest.fixture(autouse=True)
def instant_tables(monkeypatch):
    """Par plays no part here, and solving would take most of the time."""
    monkeypatch.setattr("overtrick.game.players.solve", lambda *_, **__: ot.TrickTable([[6] * 4] * 5))


def boards(count, seed=3):
    deals = list(ot.generate(count, seed=seed))
    return deals, "\n".join(map(str, deals))


def hand(table):
    return ot.Hand(table["hands"][table["seat"]]["cards"])


def rubber(player, call="3NT"):
    player.score(call)
    return player.score(call)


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


def test_a_match_that_is_finished_twice_counts_once_and_both_ends_are_kept(sit, tmp_path):
    player = sit(tmp_path, scoring="duplicate", boards=2)
    player.score("1C", 7)
    player.send("save", name="half")
    first = player.score("3NT", 13)["sheet"]
    for _ in range(4):
        player.bid(STRONG, "P", None)
    before = player.statistics
    player.do("load", name="half")
    assert player.statistics == before
    sheet = player.score("3NT", 0)["sheet"]
    counted = [player.statistics[name] for name in ("Deals played", "Duplicate matches won")]
    assert counted == ["6", "0 of 3 (0%)"]
    assert int(player.statistics["IMPs against the robots' table"]) == sheet["imps"] < 0
    assert player.ask("sheet", game="finished game 1")["deals"] == first["deals"]


def test_looking_at_finished_games_changes_nothing(sit, tmp_path):
    player = sit(tmp_path)
    tables = [rubber(player, f"{level}{strain}") for level in (4, 5, 6, 7) for strain in ("H", "S", "NT")]
    player.do("next")
    names, statistics = player.names, player.statistics
    assert names == [f"finished game {number}" for number in range(12, 0, -1)]
    for number in (12, 11, 10, 12, 11, 10, 12, 11, 1):
        assert position(player.do("load", name=f"finished game {number}")) == position(tables[number - 1])
    player.do("new_game")
    assert (player.names, player.statistics) == (names, statistics)


def test_replaying_the_last_deal_of_a_loaded_game_leaves_that_game_as_it_ended(sit, tmp_path):
    player = sit(tmp_path)
    sheet = rubber(player)["sheet"]
    player.do("next")
    player.do("load", name="finished game 1")
    player.do("replay")
    assert player.statistics["Rubbers won"] == "1 of 1 (100%)"
    player.do("claim", tricks=9)
    assert player.names == ["finished game 2", "finished game 1"]
    assert player.ask("sheet", game="finished game 1")["totals"] == sheet["totals"]
    assert (player.statistics["Deals played"], player.statistics["Rubbers won"]) == ("2", "1 of 1 (100%)")


def test_an_old_game_is_reviewed_and_exported_without_loading_it(sit, tmp_path):
    player = sit(tmp_path)
    old = rubber(player, "4S")
    table, game = player.bid(STRONG, "1C"), "Finished game 1"
    assert player.ask("sheet", game=game).items() >= old["sheet"].items()
    assert player.ask("review", game=game, index=0)["text"] == old["sheet"]["deals"][0]["text"]
    assert "4♠ by South" in player.ask("print", game=game)["text"]
    assert len(ot.read(player.ask("export", game=game, format="pbn", scope="game")["text"])) == 2
    assert player.table == table


@pytest.mark.parametrize("scoring", ["chicago", "rubber"])
def test_loading_a_fresh_save_leaves_the_statistics_of_what_was_played_since(sit, tmp_path, scoring):
    player = sit(tmp_path)
    player.wait()
    player.send("save", name="fresh")
    player.set(scoring=scoring)
    while not player.score("3NT")["sheet"]["finished"]:
        pass
    before = player.statistics
    player.do("load", name="fresh")
    assert player.statistics == before and before[f"{scoring.capitalize()}s won"] == "1 of 1 (100%)"
    player.score("1S")
    assert int(player.statistics["Deals played"]) == int(before["Deals played"]) + 1


def test_a_save_in_which_only_the_robots_move_makes_no_game(sit, tmp_path):
    player = sit(tmp_path)
    player.do("deals", text=STRONG, dealer="S")
    player.send("call", call="1S")
    player.send("save", name="their turn")
    player.wait()
    player.do("claim", tricks=13)
    for _ in range(3):
        player.do("load", name="their turn")
    assert (player.names, player.statistics["Deals played"]) == (["their turn", "previous game"], "1")


def test_only_what_the_player_deletes_goes_and_the_statistics_stay(sit, tmp_path):
    player = sit(tmp_path)
    player.score("3NT")
    player.send("save", name="half")
    player.score("3NT")
    player.send("save", name="end")
    rubber(player, "4H")
    player.do("next")
    before = player.statistics
    player.send("delete_save", name="end")
    assert player.names == ["half", "finished game 2", "finished game 1"]
    player.send("delete_save", name="finished game 1")
    assert (player.names, player.statistics) == (["half", "finished game 2"], before)
    with pytest.raises(ot.BridgeError, match="no game is saved as"):
        player.send("load", name="finished game 1")
    player.do("load", name="half")
    player.score("1S")
    assert player.statistics["Deals played"] == "5"
    player.send("reset_statistics")
    assert (player.statistics["Deals played"], player.ask("sheet", game="finished game 2")["finished"]) == ("0", True)
    with pytest.raises(ot.BridgeError, match="a name that the game gives"):
        player.send("save", name="Finished Game 2")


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
    assert player.names == ["MONDAY", "Monday 2"]
    assert position(player.do("load", name="monday 2")) == position(first)


def test_every_displaced_game_is_kept_and_the_latest_is_the_previous_game(sit, tmp_path):
    player, tables = sit(tmp_path), []
    player.score("1NT", 7)
    player.send("save", name="start")
    for leave in ({"kind": "new_game", "seed": 4}, {"kind": "new_game"}, {"kind": "load", "name": "start"}):
        tables.append(player.score("1C", 7 + len(tables)))
        player.do(**leave)
    player.do("load", name="start")
    assert player.names == ["start", "previous game", "unfinished game 2", "unfinished game 1"]
    for table, name in zip(tables[::-1], player.names[1:], strict=True):
        assert position(player.do("load", name=name)) == position(table)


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
def test_whatever_is_done_no_game_or_board_is_lost(sit, tmp_path, monkeypatch, seed):
    chance = random.Random(seed)
    player = sit(tmp_path, boards=3, scoring=["rubber", "duplicate"][seed % 2])
    uploaded, begun = set(), set()

    def game():
        return player.session._director.state.game

    def steps():
        """Each step's name and fields. Only `skip` and `abandon` in the auction give up a board, so they are absent."""
        table, names_now = player.table, player.names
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
        counted = player.statistics
        table = player.do(kind, **fields)
        if step % 40 == 39:
            player.session.close()
            player = sit(tmp_path)
        if kind == "deals":
            uploaded |= set(map(ot.Deal, fields["text"].splitlines()))
        if kind == "load":
            assert player.statistics == counted
        begun |= {game().origin} if table["sheet"]["deals"] else set()
        begun -= {game().origin} if game().untouched else set()

    games = [game(), *map(player.session._director._memory.load, player.names)]
    assert len(begun) > 3 and begun <= {each.origin for each in games}
    accounted_for = set()
    for each in games:
        own = [result.record.deal for result in each.results if result.record.source]
        own += [board.deal for board in each.unplayed]
        assert len(own) == len(set(own))
        accounted_for.update(own)
    assert uploaded and uploaded == accounted_for

    # Of the games that began alike, one counts: a finished one if there is any.
    ways = [[each for each in games if each.origin == origin] for origin in {each.origin for each in games}]
    ways = [[each for each in alike if each.finished] or alike for alike in ways]
    lengths = [[len(each.ledger.results) for each in alike] for alike in ways]
    counted = player.statistics
    assert sum(map(min, lengths)) <= int(counted["Deals played"]) <= sum(map(max, lengths))
    ends = [int(counted[name].split()[2]) for name in ("Rubbers won", "Chicagos won", "Duplicate matches won")]
    assert sum(ends) == sum(alike[0].finished for alike in ways)
