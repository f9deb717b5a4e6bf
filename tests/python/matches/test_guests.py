import sys

import pytest

import overtrick as ot

SOURCE = """
class Timid:
    def __init__(self):
        self.unpicklable = lambda: None

    def call(self, view):
        print("thinking")
        return "pass"

    def card(self, view):
        return view.legal_cards()[-1]

class Mute:
    pass

class Needy(Timid):
    def __init__(self, weights): ...

ready = Timid()
"""


class Timid:
    def __init__(self):
        self.views = []

    def call(self, view):
        return "pass"

    def card(self, view):
        self.views.append(view)
        return str(view.legal_cards()[-1])


@pytest.fixture
def guest(tmp_path, monkeypatch):
    (tmp_path / "guest.py").write_text(SOURCE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield
    sys.modules.pop("guest", None)


def test_any_object_that_calls_and_plays_can_meet_a_robot():
    timid, done = Timid(), []
    result = ot.match(ot.Robot(level="quick"), timid, boards=4, seed=1, progress=done.append)
    assert [board.open.deal for board in result.boards] == list(ot.generate(4, seed=1)) and done == [1, 2, 3, 4]
    assert result.imps[0] - result.imps[1] == 4 * result.imps_a_board > 0
    assert result.rooms[0].players["E"] == result.rooms[1].players["N"] == "Visitors Timid"
    assert timid.views and all(type(view) is ot.View for view in timid.views)
    assert ot.analyze([room.replace(deal=None, play=()) for room in result.rooms]).matches[0].imps == result.imps


def test_boards_may_be_deals_or_a_file_and_teams_may_be_names(tmp_path):
    result = ot.match("quick", "quick:acol", 2, seed=5)
    ot.write(result.rooms, tmp_path / "m.pbn")
    for boards in (ot.generate(2, seed=5), result.rooms, tmp_path / "m.pbn"):
        assert ot.match("quick", "quick:acol", boards, seed=5).rooms == result.rooms


@pytest.mark.parametrize("name", ["guest:Timid", "guest.py:Timid", "guest:ready"])
def test_the_command_plays_the_same_match(cli, guest, name):
    *boards, summary = cli("match", "quick", name, "-n", 2, "--seed", 1, "--threads", 1, "--json").records
    assert [board["imps"] for board in boards] == [each.imps for each in ot.match("quick", Timid(), 2, 1).boards]
    assert summary["visitors"] == name.replace(".py", "")


def test_a_guest_plays_in_other_processes_and_bids_only(cli, guest):
    command = ("match", "guest:Timid", "quick", "-n", 2, "--seed", 1, "--threads", 2, "--json", "--bidding-only")
    *boards, summary = cli(*command).records
    assert all(board["open"]["declarer"] in ("E", "W", None) for board in boards) and summary["boards"] == 2


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent:Timid", "cannot load the player absent:Timid: No module named 'absent'"),
        ("guest:Bold", "has no attribute 'Bold'"),
        ("guest:Mute", "needs the methods call(view) and card(view)"),
        ("guest:Needy", "'weights'"),
    ],
)
def test_a_faulty_guest_is_refused_before_any_play(cli, guest, name, message):
    outcome = cli("match", name)
    assert (outcome.status, outcome.out) == (2, "") and message in outcome.err


@pytest.mark.parametrize(
    ("method", "answer", "message"),
    [
        ("call", None, "board 1, open room: East's turn: None is not a call"),
        ("call", "XX", "board 1, open room: call 2"),
        ("card", "SA", "board 1, closed room: trick 1: North cannot play ♠A"),
    ],
)
def test_a_wrong_answer_names_its_place(method, answer, message):
    timid = Timid()
    setattr(timid, method, lambda view: answer)
    with pytest.raises(ot.BridgeError, match=message):
        ot.match("quick", timid, 1, seed=1)


@pytest.mark.parametrize("wrong", [{"home": Timid}, {"home": 3}, {"boards": 0}, {"boards": []}, {"boards": 1.5}])
def test_wrong_arguments(wrong):
    with pytest.raises(ot.BridgeError):
        ot.match(**{"home": "quick", "visitors": "quick", "boards": 1, **wrong})
