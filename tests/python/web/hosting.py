"""The pages without our server: the offline board, and the site on a plain web host, under a sub-path."""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
SOLVER = Path(os.environ.get("OVERTRICK_WASM", ROOT / "build" / "wasm")) / "standalone.js"
SITE = ROOT / "build" / "site"
SUB_PATH = "/club/bridge/"
# Scripts for a page of the site: its line to the worker, and the reply of one of the routes.
LINE = """(await import(new URL("../line.js", document.querySelector("script[src$='browser-check.js']").src)))"""
EXCHANGE = f"async ([path, body]) => (await {LINE}.exchange(path, body)).content"
# Whether a question that is given up frees the worker for the next, before the test's patience ends.
GIVEN_UP = f"""async (question) => {{
  const {{ exchange }} = {LINE};
  await exchange("api/explore/start");
  const asked = exchange("api/explore/ask", question, AbortSignal.timeout(200));
  return (await asked.then(() => false, () => true)) && (await exchange("api/explore/start")).status === 200;
}}"""


def offline_board(folder):
    """Its address."""
    if not SOLVER.exists():
        pytest.skip("scripts/build-wasm has not been run")
    subprocess.run([sys.executable, ROOT / "scripts" / "build-board", SOLVER, folder / "board.html"], check=True)
    return (folder / "board.html").as_uri()


def long_question():
    """Minutes of work."""
    hands = "N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962"
    leads = [{"hands": hands, "strain": strain, "leader": seat, "trick": []} for seat in "NESW" for strain in "SHDC"]
    return {"type": "values", "positions": 4 * leads}


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, client, host):
        super().__init__(request, client, host, directory=host.folder)

    def do_GET(self):
        self.server.asked.append(self.path)
        if not self.path.startswith(SUB_PATH) or self.server.refuses(self.path):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        return super().do_GET()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.asked, self.refuses = folder, [], lambda path: False
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = self.origin + SUB_PATH

    def handle_error(self, *_):
        """A page that closes hangs up."""


@contextmanager
def hosted(folder=SITE):
    with Host(folder) as host:
        thread = threading.Thread(target=host.serve_forever, args=(0.05,))
        thread.start()
        try:
            yield host
        finally:
            host.shutdown()
            thread.join()
