"""The site's Python, without the browser. tests/browser/site has the rest."""

import base64
import json
import signal
import sqlite3
import threading
from contextlib import closing

import pytest

import overtrick as ot
from overtrick.game import Session, players
from overtrick.web.worker import IDLE, LATER, Worker, interrupt_only_thoughts
from web.support import LAYDOWN, QUICK


class Page:
    def __init__(self, folder):
        self.worker = Worker(str(folder))

    def send(self, path, body=None):
        status, text = self.worker.respond(path, body and json.dumps(body), lambda: False)
        return status, json.loads(text)

    @property
    def state(self):
        return self.send("api/state")[1]["state"]

    def act(self, kind, **details):
        assert self.send("api/act", {"type": kind, "revision": self.state["revision"], **details})[0] == 200

    def poll(self):
        return self.send(f"api/state?after={self.state['revision']}")


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setattr(players, "IN_A_BROWSER", True)
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a browser has no second thread"))
    page = Page(tmp_path)
    page.act("settings", changes=QUICK | {"scoring": "duplicate"})
    page.act("deals", text=LAYDOWN, dealer="S")
    yield page
    page.worker.forget()


def test_the_other_table_plays_while_the_player_thinks(page):
    moves = 0
    while (reply := page.poll()) == (LATER, 0):
        moves += 1
    assert reply == (LATER, IDLE) and moves > 52
    page.act("call", call="7NT")
    assert [len(page.poll()[1]["state"]["auction"]) for _ in range(3)] == [2, 3, 4]


def test_a_robot_waits_for_the_chosen_speed(page):
    page.act("settings", changes={"speed": "slow"})
    page.act("call", call="7NT")
    status, seconds = page.poll()
    assert status == LATER and 0 < seconds <= page.state["delay"]


def test_a_robot_that_fails_is_reported_once_and_the_game_goes_on(page, monkeypatch):
    page.act("call", call="7NT")
    with monkeypatch.context() as patch:
        patch.setattr(Session, "advance", lambda _: 1 / 0)
        assert "could not move (division by zero)" in page.poll()[1]["fault"]
        assert page.poll() == (LATER, IDLE)
    page.act("undo")
    page.act("call", call="7S")
    assert page.poll()[1]["fault"] is None


def test_only_a_thought_is_interrupted():
    def interrupt(*_):
        signal.raise_signal(signal.SIGINT)

    before = signal.getsignal(signal.SIGINT)
    try:
        interrupt_only_thoughts()
        try:
            interrupt()
        except KeyboardInterrupt:
            pytest.fail("code that may be saving was interrupted")
        with pytest.raises(KeyboardInterrupt):
            ot.solve_many([LAYDOWN], threads=1, progress=interrupt)
    finally:
        signal.signal(signal.SIGINT, before)


def test_only_a_sound_file_may_be_imported(page, tmp_path):
    def checked(content):
        return page.send("api/records/check", {"name": "x", "content": base64.b64encode(content).decode()})

    page.worker.forget()
    path = tmp_path / "overtrick.sqlite"
    assert checked(path.read_bytes()) == (200, {})
    for content in (b"", b"[Deal", path.read_bytes()[:5000]):
        assert "x is damaged, or is not" in checked(content)[1]["error"]
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    assert "newer Overtrick" in checked(path.read_bytes())[1]["error"]
