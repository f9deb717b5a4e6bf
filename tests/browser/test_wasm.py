"""The WebAssembly package in Chromium: from a server that sends no special headers, and from a file."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from wasm.support import AFTER_CANCELLING, ASK, CANCEL, PACKAGE, questions_and_answers, require_package


@pytest.fixture(params=["served", "on disk"])
def page(request, window, tmp_path):
    """A page on which `Overtrick` is the package."""
    require_package()
    if request.param == "on disk":
        script = (PACKAGE / "standalone.js").read_text(encoding="utf-8")
        (tmp_path / "page.html").write_text(f"<!doctype html><script>{script}</script>", encoding="utf-8")
        window.goto((tmp_path / "page.html").as_uri())
        yield window
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=PACKAGE)) as server:
        Thread(target=server.serve_forever).start()
        try:
            window.goto(f"http://127.0.0.1:{server.server_port}/")
            window.evaluate("async () => { globalThis.Overtrick = await import('/index.mjs'); }")
            yield window
        finally:
            server.shutdown()


def test_it_answers_as_the_native_solver_does_and_can_be_cancelled(page):
    questions, answers = questions_and_answers(8)
    questions.append(["solve", "N:A... A... K... Q..."])
    answers.append("BridgeError: North and East both hold SA")
    for solver in ("load", "start"):
        assert page.evaluate(f"async (asked) => ({ASK})(await Overtrick.{solver}(), asked)", questions) == answers
    assert page.evaluate(f"async () => ({CANCEL})(await Overtrick.start())") == AFTER_CANCELLING
