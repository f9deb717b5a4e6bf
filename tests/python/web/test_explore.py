import base64
import json
import signal
import subprocess
import sys
import threading
from http.client import HTTPConnection

import httpx
import pytest

import overtrick as ot
from overtrick.web import uploads
from overtrick.web.explore import questions
from web.exploring import DEAL, FREAK, LATE, RECORD, as_text, exploring
from web.support import PATIENCE, parts, served

HUGE = 10**400
SEEN = {"deal": DEAL, "dealer": "S", "vulnerable": "All", "contract": "4S", "declarer": "S", "system": "sayc"}
SEEN |= {"auction": [], "play": []}


def connected(address):
    origin, token = parts(address)
    return httpx.Client(base_url=origin, headers={"x-overtrick-token": token}, timeout=PATIENCE, trust_env=False)


@pytest.fixture(scope="module")
def client():
    with exploring(DEAL) as address:
        client = connected(address)
        yield client
        client.close()


def ask(client, kind, **details):
    return client.post("/api/explore/ask", json={"type": kind, **details})


def upload(client, content, name="club.pbn"):
    return ask(client, "read", files=[{"name": name, "content": base64.b64encode(content).decode()}])


def test_answers_are_the_librarys(client):
    table = ask(client, "table", deal=DEAL).json()
    assert table == ot.solve(DEAL).array.tolist()
    par = ask(client, "par", table=table, dealer="S", vulnerable="All").json()
    assert par["score"] == ot.par(table, "S", "All").score
    position = ot.Position(DEAL, "S", "W").after("HT")
    asked = {"hands": str(position).split(" in ")[0], "strain": "S", "leader": "W", "trick": ["HT"]}
    assert ask(client, "values", positions=[asked]).json() == [ot.card_values(position)]
    assert ask(client, "scores", contract="4SX", vulnerable=True).json()[9:12] == [-200, 790, 990]
    assert ask(client, "earned", scoring="matchpoints", scores=[620, 170, -100, 650], score=620).json() == 62.5


@pytest.mark.parametrize("auction", [list(RECORD.auction), []])
def test_a_seat_is_told_nothing_that_it_cannot_see(client, auction):
    seen = {"dealer": "S", "vulnerable": "All", "contract": "4S", "declarer": "S", "auction": auction, "system": "sayc"}
    seen["play"] = list(LATE.play)
    other = DEAL.replace("K985", "A985").replace("AT3", "KT3")
    judged = {"scoring": "imps", "card": "DK", "cost": 0}
    first, second = (ask(client, "seat", deal=deal, **seen, **judged).json() for deal in (DEAL, other))
    legal = ot.Play(DEAL, "4S", "S", seen["play"]).legal_cards()
    assert first == second and first["verdict"] and {row["name"] for row in first["rows"]} == set(legal)
    advice = ask(client, "seat", deal=DEAL, **seen, **judged | {"card": None}).json()["verdict"]
    assert advice.startswith(tuple(f"The choice is {card.symbol}: " for card in legal)) and "%" not in advice
    first, second = (ask(client, "line", deal=deal, **seen).json() for deal in (DEAL, other))
    assert first == second and first["card"] in legal
    assert "must be one of sayc" in ask(client, "line", deal=DEAL, **seen | {"system": "ours.toml"}).json()["error"]


def test_a_suits_aims_begin_at_what_is_sure(client):
    lines = ask(client, "suit", north="AQ", south="32").json()["lines"]
    assert {line["tricks"]: line["chance"] for line in lines} == {2: 0.5, 1: 1, None: None}


def test_what_is_not_opened_is_told(client):
    opened = upload(client, as_text([RECORD, ot.Board(contract="3NT", declarer="N")]).encode()).json()
    assert (len(opened["boards"]), opened["warnings"]) == (1, ["left out 1 record with no deal"])


def test_too_many_boards_are_refused(client, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_BOARDS", 2)
    assert len(upload(client, f"{DEAL}\n".encode() * 2).json()["boards"]) == 2
    assert "club.pbn: more than 2 boards" in upload(client, f"{DEAL}\n".encode() * 3).json()["error"]


def test_a_typed_path_is_only_text(client, tmp_path):
    ot.write(RECORD, path := tmp_path / "mine.pbn")
    response = upload(client, str(path).encode(), name=str(path))
    assert response.status_code == 422 and "KQ72" not in response.text


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({}, "missing required field `type`"),
        ({"type": "guess"}, "Invalid value 'guess'"),
        ({"type": "table", "deal": 7}, "Expected `str`"),
        ({"type": "table", "deal": "\ud800"}, "is not a deal"),
        ({"type": "table", "deal": DEAL.replace("KQ72", "KQ7")}, "♠2 is missing"),
        ({"type": "par", "table": [[7]], "dealer": "N", "vulnerable": "All"}, "five strains"),
        ({"type": "values", "positions": [{"hands": DEAL, "strain": "S", "leader": "W", "trick": []}] * 65}, "<= 64"),
        ({"type": "earned", "scoring": "luck", "scores": [1], "score": 1}, "luck"),
        ({"type": "read", "files": [{"name": "a", "content": "?"}]}, "base64"),
        ({"type": "read"}, "it is empty"),
        ({"type": "read", "text": DEAL, "encoding": "morse"}, "is not an encoding"),
        ({"type": "earned", "scoring": "butler", "scores": [1], "score": HUGE}, "$.score"),
        ({"type": "earned", "scoring": "butler", "scores": [-HUGE], "score": 1}, "$.scores[0]"),
        ({"type": "earned", "scoring": "mp", "scores": [1], "score": 1, "tables": [HUGE], "size": HUGE}, "$.tables"),
        ({"type": "par", "table": [[HUGE] * 4] * 5, "dealer": "N", "vulnerable": "All"}, "trick"),
        ({"type": "line", **SEEN, "tricks": HUGE}, "$.tricks"),
        ({"type": "contract", **SEEN, "contract": "Pass", "scoring": "imps", "tricks": 1}, "needs a contract"),
        ({"type": "contract", **SEEN, "auction": ["1S"], "scoring": "imps", "tricks": 1}, "finished"),
        ({"type": "write", "boards": [{"deal": DEAL, "tricks": HUGE}], "format": "pbn"}, "not a result"),
        ({"type": "write", "boards": [{"deal": DEAL}], "format": "dup"}, "Invalid enum value"),
    ],
)
def test_a_bad_question_is_refused(client, question, words):
    response = client.post(
        "/api/explore/ask", content=json.dumps(question), headers={"content-type": "application/json"}
    )
    assert response.status_code == 422 and words in response.json()["error"]


@pytest.mark.parametrize(
    "headers",
    [{"x-overtrick-token": "stale"}, {"host": "example.org"}, {"origin": "null"}, {"sec-fetch-site": "cross-site"}],
)
def test_the_games_guards_hold(client, headers):
    response = client.post("/api/explore/ask", json={"type": "table", "deal": DEAL}, headers=headers)
    assert response.status_code == 403


def test_another_site_may_link_to_the_page_and_no_more(client):
    paths = ("/", "/explore", "/api/explore/start", "/explore/main.js")
    responses = [client.get(path, headers={"sec-fetch-site": "cross-site"}) for path in paths]
    assert [response.status_code for response in responses] == [200, 200, 403, 403]
    assert "script-src 'self'" in responses[0].headers["content-security-policy"]


def test_hanging_up_ends_the_solve(client, monkeypatch):
    began, ended = threading.Event(), threading.Event()

    def endless(deals, threads, progress):
        began.set()
        try:
            while True:
                ot.solve_many(deals, threads=threads, progress=progress)
        finally:
            ended.set()

    monkeypatch.setattr(questions, "solve_many", endless)
    connection = HTTPConnection(client.base_url.netloc.decode())
    headers = {"content-type": "application/json", "x-overtrick-token": client.headers["x-overtrick-token"]}
    connection.request("POST", "/api/explore/ask", json.dumps({"type": "table", "deal": FREAK}), headers)
    assert began.wait(PATIENCE)
    assert ask(client, "scores", contract="1C", vulnerable=False).is_success and not ended.is_set()
    connection.close()
    assert ended.wait(PATIENCE)


def test_the_game_serves_the_board_too(tmp_path):
    with served(tmp_path) as (_, address):
        client = connected(address)
        assert "analysis board" in client.get("/explore").text
        assert ask(client, "scores", contract="3NT", vulnerable=False).json()[9] == 400
        client.close()


def test_the_command_opens_a_deal_beside_a_link_and_stops_at_ctrl_c():
    sources = [*DEAL.split(), "file:///board.html#v=1&deal=N:A...-K...-Q...-J..."]
    arguments = [sys.executable, "-m", "overtrick", "explore", *sources, "--no-browser", "--port", "0", "--json"]
    with subprocess.Popen(arguments, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            address = json.loads(process.stdout.readline())["address"].replace("/?", "/api/explore/start?")
            start = httpx.get(address, timeout=PATIENCE, trust_env=False).json()
            assert [row["deal"] for row in start["opened"]["boards"]] == [DEAL]
            assert start["opened"]["links"] == ["v=1&deal=N:A...-K...-Q...-J..."]
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=PATIENCE)[1] == ""
        finally:
            process.kill()


def test_strict_stops_at_a_damaged_record_before_serving(cli, tmp_path):
    (tmp_path / "deals.txt").write_text(f"{DEAL}\n{DEAL[:-1]}\n")
    outcome = cli("explore", tmp_path / "deals.txt", "--strict", "--no-browser", "--port", 0)
    assert outcome.status == 2
    assert "deals.txt, line 2" in outcome.err
