import json
import random
import re
import threading

import pytest

import overtrick as ot
from game.tables import PARTNERS, STRONG, WEAK, position
from overtrick.game import StaleError
from overtrick.game.actions import Action
from overtrick.game.players import Players
from overtrick.game.queries import Query
from overtrick.game.rules.options import OPTIONS

pytestmark = pytest.mark.usefixtures("meek_robots")


def seen(table):
    return "".join(seat for seat, hand in table["hands"].items() if hand["cards"] is not None)


def cards_in(answer):
    return set(re.findall(r'"([SHDC][AKQJT2-9])"', json.dumps(answer)))


def test_a_seat_sees_its_own_hand_and_dummy_after_the_lead(sit):
    player = sit()
    table = player.do("deals", text=STRONG, dealer="S")
    assert cards_in(table) == set(ot.Deal(STRONG)["S"])
    assert table["seed"] is None
    player.send("call", call="3NT")
    for _ in range(3):
        player.session.advance()
    assert (player.table["phase"], seen(player.table)) == ("play", "S")
    assert cards_in(player.wait()) == {*ot.Deal(STRONG)["S"], *ot.Deal(STRONG)["N"], "C8"}
    with pytest.raises(ot.BridgeError, match="cannot see West"):
        player.ask("counts", seat="W")


@pytest.mark.parametrize(("play_partner", "hands", "waiting"), [(True, "NS", "card"), (False, "NS", "collect")])
def test_partners_contract_is_played_or_watched(sit, monkeypatch, play_partner, hands, waiting):
    meek = Players.move
    monkeypatch.setattr(Players, "move", lambda p, record: meek(p, record) if record.moves else ("call", "3NT"))
    player = sit(play_partner=play_partner, auto_collect=False)
    table = player.bid(PARTNERS, "P", dealer="N")
    assert (table["declarer"], seen(table), table["waiting"]) == ("N", hands, waiting)
    assert ("claim" in table["actions"]) is play_partner
    roles = [table["hands"][seat]["role"] for seat in "NS"]
    assert (table["facing"], roles) == (("N", ["You", "Your hand"]) if play_partner else ("S", ["Partner", "You"]))


def test_a_peep_lasts_until_the_next_move_and_open_hands_for_good(sit):
    player = sit()
    player.do("deals", text=STRONG, dealer="S")
    assert seen(player.do("peep", on=True)) == "NESW"
    assert seen(player.do("call", call="1S")) == "NS"
    player.set(open_hands=True)
    assert seen(player.play_low()) == "NESW"


def test_stale_doubled_and_illegal_actions_change_nothing(sit):
    player = sit()
    action = {"type": "call", "call": "1S", "revision": player.do("deals", text=STRONG, dealer="S")["revision"]}
    player.session.act(action)
    with pytest.raises(ot.IllegalError, match="West's turn"):
        player.send("call", call="2S")
    before = player.wait()
    with pytest.raises(StaleError):
        player.session.act(action)
    with pytest.raises(StaleError):
        player.session.act({"type": "skip", "revision": before["revision"] + 1})
    for kind, more, why in [
        ("card", {"card": "S7"}, "must follow suit"),
        ("card", {"card": "CA"}, "not in the hand"),
        ("call", {"call": "2S"}, "auction is over"),
        ("next", {}, "not over"),
        ("claim", {"tricks": 14}, "from 0 to 13"),
        ("settings", {"changes": {"speed": "fast", "level": "best"}}, "level must be one of"),
    ]:
        with pytest.raises(ot.BridgeError, match=why):
            player.send(kind, **more)
    assert player.table == before


def test_a_card_sent_as_the_trick_is_picked_up_is_not_stale(sit):
    player = sit(auto_collect=False)
    player.bid(STRONG, "1S")
    before = player.play_low(2)
    assert (before["waiting"], before["trick"]["winner"], before["auto"]) == ("collect", "S", False)
    assert player.do("collect")["trick"] is None
    after = player.session.act({"type": "card", "card": "SA", "revision": before["revision"]})
    assert after["trick"]["cards"] == [{"seat": "S", "card": "SA"}]


def test_any_value_in_any_field_is_refused_or_obeyed(sit, tmp_path):
    junk = [None, True, -1, 1.5, 10**30, "", "\0", "\ud800", "x" * 5000, [], [[]], {}, {"a": []}, "SA", "deal", 2]
    names = "call card what tricks on changes name id text base64 dealer vulnerable start seed seat side index format"
    names += " hands boards new_game replace again_from auction game"
    chance, player, refused = random.Random(1), sit(tmp_path, level="quick"), 0
    kinds = [kind.__struct_config__.tag for kind in (*Action.__subclasses__(), *Query.__subclasses__())]
    for kind in [*kinds, "save", "load", "delete_save", "dismiss", *junk] * 4:
        more = {name: chance.choice(junk) for name in [*names.split(), "scope"]}
        for request in (player.send, player.ask):
            before = player.table
            try:
                json.dumps(request(kind, **more))
            except ot.BridgeError:
                refused += 1
                assert player.table == before
    assert refused > 200


def test_a_move_thought_out_for_a_position_that_has_passed_is_dropped(sit, monkeypatch):
    player, thinking, go_on, applied = sit(), threading.Event(), threading.Event(), []
    player.send("deals", text=STRONG, dealer="W")

    def slow(*_):
        thinking.set()
        go_on.wait()
        return "call", "7NT"

    monkeypatch.setattr(Players, "move", slow)
    robot = threading.Thread(target=lambda: applied.append(player.session.advance()))
    robot.start()
    thinking.wait()
    try:
        player.send("skip")  # would never return if the robot held the lock
    finally:
        go_on.set()
        robot.join()
    assert (applied, player.table["auction"]) == ([False], [])


def test_keys_pick_a_rank_a_suits_lowest_or_the_lowest_card(sit):
    player = sit()
    assert player.bid(STRONG, "1S")["keys"] == {"7": "C7", "6": "C6", "5": "C5", "C": "C5", "Enter": "C5"}
    assert player.play_low(2)["keys"] == {"J": "SJ", "S": "SJ", "H": "HQ", "D": "DQ", "C": "CK"}


@pytest.mark.parametrize(("singletons", "last_trick", "fewer"), [(0, 0, range(1)), (0, 1, [2]), (1, 1, range(3, 26))])
def test_forced_cards_are_played_if_the_settings_say_so(sit, singletons, last_trick, fewer):
    player, chosen = sit(auto_singletons=bool(singletons), auto_last_trick=bool(last_trick)), 0
    player.bid(STRONG, "1NT")
    while player.table["phase"] == "play":
        player.play_low()
        chosen += 1
    assert 26 - chosen in fewer


def test_undo_goes_back_to_the_players_own_choices(sit):
    player = sit()
    start = player.do("deals", text=STRONG, dealer="S")
    with pytest.raises(ot.BridgeError, match="nothing to take back"):
        player.send("undo")
    first_card = player.do("call", call="1S")
    second_trick = player.play_low(2)
    dummys_turn = player.play_low()
    player.play_low()
    assert position(player.do("undo")) == position(dummys_turn)
    player.play_low()
    assert position(player.do("undo", what="trick")) == position(second_trick)
    assert position(player.do("replay")) == position(first_card)
    player.play_low(3)
    assert position(player.do("undo", what="call")) == position(start)
    player.do("call", call="7C")
    assert position(player.do("rebid")) == position(start)


def test_the_computer_takes_over_as_much_as_it_is_asked(sit):
    player = sit()
    player.bid(STRONG, "1S")
    table = player.do("auto", what="move")
    assert (len(table["trick"]["cards"]), table["waiting"], table["autoplay"]) == (3, "card", None)
    table = player.do("auto", what="play")
    assert (table["result"]["tricks"], table["waiting"], table["autoplay"]) == (13, "next", None)
    player.do("rebid")
    assert player.do("auto", what="auction")["result"]["text"] == "Passed out"
    player.set(auto_bid=True)
    assert player.do("next")["result"]["text"] == "Passed out"


def test_a_claim_is_checked_and_abandoning_concedes(sit):
    player = sit()
    player.bid(WEAK, "1NT")
    with pytest.raises(ot.IllegalError, match="can stop you taking 1 more trick"):
        player.send("claim", tricks=1)
    assert player.do("abandon")["result"]["text"] == "1NT by South, down 7"
    assert player.score("4S", 11)["result"]["text"] == "4♠ by South, made with 1 overtrick"


def test_in_a_new_game_a_claim_must_be_sure(sit):
    guess = "S:AKQ.AKQ.432.AJ32 JT98.JT9.JT9.Q76 432.432.AKQ.KT98 765.8765.8765.54"
    strict, lenient = sit(claims=OPTIONS["claims"].default), sit(claims="double_dummy")
    for player in (strict, lenient):
        player.bid(guess, "7NT")
    assert lenient.do("claim", tricks=13)["result"]["lines"][-2] == "At trick 1 you claimed the rest."
    with pytest.raises(ot.IllegalError, match="not sure of 13 more tricks"):
        strict.send("claim", tricks=13)
    sure = strict.ask("claim")["sure"]
    table = strict.do("claim", tricks=sure)
    assert 11 <= sure == table["result"]["tricks"] < 13 and table["sheet"]["deals"][0]["claimed"]
    assert f"At trick 1 you claimed {sure} of the last 13." in table["result"]["lines"]


def test_a_defenders_claim_is_for_the_defence(sit, monkeypatch):
    meek = Players.move
    monkeypatch.setattr(Players, "move", lambda p, record: meek(p, record) if record.moves else ("call", "1NT"))
    player = sit()
    player.bid(STRONG, "P", dealer="E")
    result = player.do("claim", tricks=10)["result"]
    assert (result["text"], result["points"]) == ("1NT by East, down 4", 200)


def test_systems_are_fixed_once_the_player_has_called(sit):
    player = sit()
    player.do("deals", text=STRONG, dealer="S")
    assert player.set(our_system="acol")["systems"] == {"NS": "acol", "EW": "sayc"}
    player.do("call", call="1NT")
    table = player.set(our_system="goren", **{"our_conventions.stayman": False})
    assert table["auction"][0]["ranges"].startswith("12-14 HCP")
    assert "Stayman" in player.ask("system")["conventions"]
    assert player.do("skip")["systems"]["NS"] == "goren"
    assert "Stayman" not in player.ask("system")["conventions"]
    assert "Stayman" in player.ask("system", side="them")["conventions"]


def test_a_convention_that_is_switched_on_displaces_its_rivals(sit):
    player = sit()
    for wanted in ("landy", "dont", "cappelletti"):
        form = {name: on for name, on in player.table["settings"].items() if name.startswith("our_conventions.")}
        settings = player.set(**{**form, f"our_conventions.{wanted}": True})["settings"]
        assert [name for name in ("landy", "dont", "cappelletti") if settings[f"our_conventions.{name}"]] == [wanted]


def test_each_system_keeps_its_own_switches(sit, tmp_path):
    def playing(player):
        settings = player.table["settings"]
        return [name for name in ("landy", "dont", "cappelletti", "stayman") if settings[f"our_conventions.{name}"]]

    player = sit(tmp_path)
    for on in (True, False):
        player.set(**{"our_conventions.dont": on})
    player.set(our_system="2/1")
    assert playing(player) == ["landy", "stayman"]
    player.set(**{"our_conventions.stayman": False})
    player.session.close()
    player = sit(tmp_path, our_system="sayc")
    assert playing(player) == ["stayman"]
    player.set(**{**player.table["settings"], "our_system": "2/1"})
    assert playing(player) == ["landy"]


@pytest.mark.parametrize("system", ["sayc", "2/1", "acol"])
@pytest.mark.parametrize(
    "switches",
    [
        {"keycard_3014": True},
        {"blackwood": False},
        {"landy": True, "dont": True},
        {"smolen": True, "stayman": False},
        {"baron": False},
    ],
)
def test_switches_follow_the_librarys_rule(sit, system, switches):
    player, changes = sit(), {f"their_conventions.{name}": on for name, on in switches.items()}
    try:
        expected = ot.system(system, **switches)
    except ot.BridgeError as refusal:
        with pytest.raises(ot.BridgeError, match=re.escape(str(refusal))):
            player.set(their_system=system, **changes)
    else:
        player.set(their_system=system, **changes)
        assert player.ask("system", side="them")["toml"] == expected.card


def test_a_card_and_signals_reach_the_robots_and_are_stored_with_the_deal(sit, tmp_path):
    ours = ot.system("2/1", notrump="14-16", leads="third-fifth")
    player = sit(tmp_path, our_card=ours.card, their_signals="upside-down")
    player.bid(STRONG, "1NT")
    with pytest.raises(ot.MalformedError, match="your card, line 1"):
        player.set(our_card="our-card.toml")
    assert player.set(our_system="acol", their_signals="usual")["settings"]["our_card"] == ""
    player.session.close()
    player = sit(tmp_path)
    state = player.session._director.state
    robots = [Players.of(state, 1).robot(state.record, ot.Seat(seat)) for seat in "NE"]
    assert [robot.system.card for robot in robots] == [ours.card, ot.system("sayc", signals="upside-down").card]
    assert player.table["auction"][0]["ranges"].startswith("14-16 HCP")
    assert player.ask("system")["toml"] == ours.card
    assert player.do("skip")["systems"]["NS"] == "acol"


def test_cards_with_their_own_calls_are_played_and_stored(sit, tmp_path):
    theirs = 'base = "sayc"\n[[calls]]\nafter = "1C"\ncall = "P"\nshows = "anything"\nmeans = "Lies low"'
    player = sit(tmp_path, our_system="precision", their_card=theirs, level="quick")
    player.set(**{"our_conventions.dont": True})
    player.bid(STRONG, "1C")
    player.session.close()
    table = sit(tmp_path).table
    assert [call["meaning"][:10] for call in table["auction"][:2]] == ["Strong and", "Lies low."]
    assert table["systems"]["NS"] == "precision" and table["settings"]["our_conventions.dont"]


def test_naming_a_system_puts_a_card_aside_and_offers_it_back(sit):
    card = ot.system("acol", notrump="15-17").card
    player = sit(our_card=card)
    table = player.set(our_system="sayc")
    assert table["systems"]["NS"] == "sayc"
    assert player.session.act(table["notices"][-1]["offer"]["action"])["settings"]["our_card"] == card


def test_the_systems_know_of_a_part_score(sit, tmp_path):
    player = sit(tmp_path)
    player.score("2S", 8)
    player.do("next")
    player.session.close()
    systems = sit(tmp_path).session._director.state.record.systems
    assert systems == {"NS": ot.system().scored("rubber", 60), "EW": ot.system().scored("rubber")}


def test_every_field_of_the_form_takes_each_of_its_values(sit):
    player = sit()
    for field in player.ask("form")["fields"]:
        values = [choice["value"] for choice in field["choices"]] or [field["value"]]
        for value in [not field["value"]] if field["kind"] == "switch" else values:
            assert player.send("settings", changes={field["name"]: value})["settings"][field["name"]] == value
        player.send("settings", changes={field["name"]: field["value"]})
