import json
import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from overtrick.game.rules import conditions
from overtrick.page import PAGE
from overtrick.web.replies import LARGEST_BODY
from web.support import LAYDOWN, PATIENCE, deal, parts, served


class Client:
    def __init__(self, session, address):
        self.session, (self.address, self.token) = session, parts(address)

    def send(self, method, path, body=None, **headers):
        """The status, and the JSON or the bytes. The response's headers are kept in `self.headers`."""
        connection = HTTPConnection(self.address.removeprefix("http://"), timeout=PATIENCE)
        headers = {"x_overtrick_token": self.token} | headers
        try:
            given = {name.replace("_", "-"): value for name, value in headers.items() if value is not None}
            connection.request(method, path, body, given)
            response = connection.getresponse()
            self.headers, content = response.headers, response.read()
        finally:
            connection.close()
        return response.status, json.loads(content) if "json" in self.headers.get("content-type", "") else content

    def post(self, body, path="/api/act", **headers):
        body = json.dumps(body) if isinstance(body, dict) else body
        usual = {"content_type": "application/json", "origin": self.address}
        return self.send("POST", path, body, **usual | headers)

    def action(self, kind, **details):
        return {"type": kind, "revision": self.session.snapshot()["revision"], **details}


@pytest.fixture
def client(tmp_path):
    """South is to open the bidding, so nothing moves unless a test moves it."""
    with served(tmp_path) as (session, address):
        deal(session, LAYDOWN)
        yield Client(session, address)


@pytest.fixture
def refused(client):
    """Checks that a response is a refusal with this status and these words, and that the game did not change."""
    before = client.session.snapshot()

    def check(response, status, words):
        assert (response[0], client.session.snapshot()) == (status, before)
        assert words in response[1]["error"]

    return check


def test_an_action_is_done_once(client):
    action = client.action("call", call="7NT")
    status, state = client.post(action)
    assert (status, state["auction"][0]["call"]) == (200, "7NT")
    status, answer = client.post(action)
    assert (status, "has changed" in answer["error"]) == (409, True)


def test_only_a_loopback_name_is_served(client, refused):
    for host in ("example.test", "127.0.0.1.example.test", "localhost@example.test", "localhost:1:2", ""):
        refused(client.send("GET", "/", host=host), 403, "Host")
        refused(client.post(client.action("skip"), host=host, origin=f"http://{host}"), 403, "Host")
    assert client.send("GET", "/", host="localhost:8000")[0] == 200


def test_other_origins_are_refused(client, refused):
    for origin in ("http://example.test", "null", "http://127.0.0.1:1", client.address.replace("http", "https")):
        refused(client.post(client.action("skip"), origin=origin), 403, "Origin")
        refused(client.send("GET", "/api/state", origin=origin), 403, "Origin")
        refused(client.send("OPTIONS", "/api/act", origin=origin), 403, "Origin")
        assert "access-control-allow-origin" not in client.headers
    for site in ("cross-site", "same-site"):
        refused(client.send("GET", "/api/state", sec_fetch_site=site), 403, "own page")
        assert client.send("GET", "/", sec_fetch_site=site)[0] == 200


def test_every_route_needs_the_token(client, refused):
    cookie = f"overtrick-{client.address.rpartition(':')[2]}"
    for token in (None, "", client.token[:-1], "é"):
        refused(client.post(client.action("skip"), x_overtrick_token=token), 403, "token")
        refused(client.post({"type": "hint"}, "/api/ask", x_overtrick_token=token), 403, "token")
        for path in ("/", "/main.js", "/explore", "/api/state", "/api/explore/start", "/missing", "/?token=%ff"):
            refused(client.send("GET", path, x_overtrick_token=token, cookie=f"{cookie}={token}"), 403, "token")
            assert "set-cookie" not in client.headers
    status, words = client.send("GET", "/", x_overtrick_token=None, sec_fetch_mode="navigate")
    assert status == 403 and words.startswith(b"Overtrick: the token is missing")
    assert client.token not in json.dumps(client.send("GET", "/api/state"))


def test_the_address_leaves_a_cookie_that_serves_this_port_alone(client, refused):
    assert client.send("GET", f"/?token={client.token}", x_overtrick_token=None)[0] == 200
    cookie, *attributes = client.headers["set-cookie"].split("; ")
    assert "HttpOnly" in attributes
    assert client.post({"type": "known"}, "/api/ask", x_overtrick_token=None, cookie=f"a=b; {cookie}")[0] == 200
    refused(client.send("GET", "/", x_overtrick_token=None, cookie=cookie, host="127.0.0.1:1"), 403, "token")
    refused(client.post(client.action("skip"), cookie=cookie, origin="http://127.0.0.1:1"), 403, "Origin")


def test_bad_bodies_are_refused(client, refused):
    for body in (b"", b"{", b"\xff\xfe\xff", b"[" * 100_000, b'{"type": NaN}'):
        refused(client.post(body), 400, "not valid JSON")
    refused(client.post(b"[]"), 400, "JSON object")
    refused(client.post(client.action("skip"), content_type="text/plain"), 415, "application/json")
    refused(client.send("GET", "/api/act"), 405, "Not Allowed")
    for after in ("x", "-1", "9" * 30, ""):
        refused(client.send("GET", f"/api/state?after={after}"), 400, "revision")


def test_bad_actions_are_refused(client, refused):
    refused(client.post({"type": "skip", "revision": 0}), 409, "has changed")
    refused(client.post({"type": "skip"}), 422, "revision")
    refused(client.post(client.action("shuffle")), 422, "shuffle")
    refused(client.post(client.action("card", card="SA")), 422, "auction")
    for call in ("XX", "8S", None, ["P"], "\ud800"):
        refused(client.post(client.action("call", call=call)), 422, "")


def test_a_large_body_is_refused_whether_or_not_it_says_its_length(client, refused):
    refused(client.post(b"", content_length=str(LARGEST_BODY + 1)), 413, "4,000,000 bytes")
    refused(client.post(iter([b" " * LARGEST_BODY, b" "])), 413, "4,000,000 bytes")
    assert client.post(b'{"type": "known"}'.ljust(LARGEST_BODY), "/api/ask")[0] == 200


def test_no_path_from_the_browser_is_opened(client, refused, tmp_path):
    path = tmp_path / "deal.pbn"
    path.write_text(f'[Deal "{LAYDOWN}"]')
    refused(client.post(client.action("deals", text=str(path))), 422, "")
    refused(client.post(client.action("load", name=str(tmp_path / "game.json"))), 422, "")
    for route in ("/inlining.py", "/../routes.py", "/%2e%2e/routes.py", f"/{path}", "/styles"):
        refused(client.send("GET", route), 404, "Not Found")


def test_every_file_of_the_page_is_served_under_the_policy(client):
    files = [path for path in PAGE.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc")]
    assert len(files) > 20
    for path in files:
        assert client.send("GET", f"/{path.relative_to(PAGE).as_posix()}") == (200, path.read_bytes())
        assert client.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
        assert client.headers["x-content-type-options"] == "nosniff"


def test_hidden_cards_are_not_sent(client):
    answers = [client.send("GET", "/api/state")]
    answers += [client.post({"type": kind}, "/api/ask") for kind in ("known", "hint", "meanings", "review", "values")]
    text = json.dumps(answers)
    assert '"SA"' in text
    assert [card for card in ("S5", "SJ", "S8", "HT", "D2", "C4") if f'"{card}"' in text] == []


def test_the_page_is_answered_while_a_robot_thinks(client, monkeypatch):
    thinking, finish = threading.Event(), threading.Event()
    monkeypatch.setattr(client.session, "advance", lambda: (thinking.set(), finish.wait(PATIENCE)))
    try:
        revision = client.post(client.action("call", call="7NT"))[1]["revision"]
        client.send("GET", "/api/state")
        assert thinking.wait(PATIENCE)
        assert client.post(client.action("undo"))[1]["auction"] == []
        assert client.send("GET", f"/api/state?after={revision}")[1]["state"]["waiting"] == "call"
    finally:
        finish.set()


def test_hanging_up_ends_the_search_for_a_deal(client, monkeypatch):
    began, ended, act = threading.Event(), threading.Event(), client.session.act

    def watched(*arguments):
        began.set()
        try:
            return act(*arguments)
        finally:
            ended.set()

    monkeypatch.setattr(conditions, "MOST_SECONDS", 10 * PATIENCE)
    monkeypatch.setattr(client.session, "act", watched)
    script = "condition tricks(east, notrumps) == 13 and hcp(east) + hcp(west) < 4"
    action = json.dumps(client.action("settings", changes={"script": script}))
    with closing(HTTPConnection(client.address.removeprefix("http://"))) as connection:
        connection.request("POST", f"/api/act?token={client.token}", action, {"content-type": "application/json"})
        assert began.wait(PATIENCE)
    assert ended.wait(PATIENCE)
    assert client.session.snapshot()["settings"]["script"] == ""


def test_a_robot_that_fails_is_reported_and_the_game_goes_on(client, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(client.session, "advance", lambda: 1 / 0)
        revision = client.post(client.action("call", call="7NT"))[1]["revision"]
        assert "could not move (division by zero)" in client.send("GET", f"/api/state?after={revision}")[1]["fault"]
    client.post(client.action("undo"))
    state = client.post(client.action("call", call="7S"))[1]
    while len(state["auction"]) < 2:
        state = client.send("GET", f"/api/state?after={state['revision']}")[1]["state"]
    assert state["auction"][1]["seat"] == "W"
