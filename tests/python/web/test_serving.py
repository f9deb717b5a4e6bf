import json
import queue
import signal
import socket
from contextlib import closing
from functools import partial
from http.client import HTTPConnection

import httpx

from overtrick.game import Session
from overtrick.web import serving
from web.support import PATIENCE, command, parts, running


def test_ctrl_c_ends_it_quietly_while_a_page_waits(tmp_path):
    with command(tmp_path, "--level", "quick") as (process, address):
        origin, token = parts(address)
        with closing(HTTPConnection(origin.removeprefix("http://"), timeout=PATIENCE)) as connection:
            connection.request("GET", f"/api/state?token={token}")
            revision = json.load(connection.getresponse())["state"]["revision"]
            connection.request("GET", f"/api/state?after={revision}&token={token}")
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=PATIENCE) == ("", "")
        assert process.returncode == 0


def test_the_browser_is_started_with_a_token_that_works_once(monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr(serving.webbrowser, "open", opened.put)
    with closing(Session()) as session, running(partial(serving.application, session), open_browser=True) as printed:
        address = opened.get(timeout=PATIENCE)
        with httpx.Client(timeout=PATIENCE, trust_env=False) as browser:
            assert browser.get(address).is_success
            assert browser.get(f"{parts(address)[0]}/api/state").is_success
        statuses = [httpx.get(each, trust_env=False).status_code for each in (address, printed, printed)]
    assert statuses == [403, 200, 200]


def test_a_busy_port_is_a_clear_error(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        outcome = cli("play", "--port", port, "--no-browser", "--data-dir", tmp_path)
    assert (outcome.status, outcome.out) == (2, "")
    assert f"port {port} is in use" in outcome.err


def test_it_listens_on_loopback_only():
    with serving._listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"
