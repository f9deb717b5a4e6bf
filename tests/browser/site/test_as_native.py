"""Pyodide is built with another Emscripten than the extension is, so the pair is checked against the native build."""

from contextlib import closing

import overtrick as ot
from overtrick.game import Session
from web.hosting import GIVEN_UP, long_question

IMPORT_ALL = """started.python.runPython(`
import importlib, pkgutil, overtrick
len([importlib.import_module(found.name) for found in pkgutil.walk_packages(overtrick.__path__, "overtrick.")])`)"""


def test_tables_and_a_whole_seeded_deal_are_the_native_ones(phone):
    phone.go("")
    # A question that is given up in the middle leaves the solver sound.
    assert phone.page.evaluate(GIVEN_UP, long_question())
    deals = ot.generate(8, seed=5)
    found = [phone.send("api/explore/ask", {"type": "table", "deal": str(deal)}) for deal in deals]
    assert found == ot.solve_many(deals, threads=1).tolist()

    settings = {"speed": "instant", "script": "condition hcp(north) + hcp(south) >= 24"}
    phone.act("settings", changes=settings)
    phone.act("new_game", seed=3)
    state = phone.act("auto", what="demo")
    with closing(Session(settings=settings, seed=3, threads=1)) as native:
        native.act({"type": "auto", "what": "demo", "revision": native.snapshot()["revision"]})
        while state["phase"] != "finished":
            reply = phone.send(f"api/state?after={state['revision']}")
            assert reply["fault"] is None and native.advance()
            state, expected = reply["state"], native.snapshot()
            assert all(state[part] == expected[part] for part in ("auction", "trick", "hands", "result"))
    assert state["result"]["tricks"] is not None
    assert phone.page.workers[0].evaluate("started.python._module.HEAPU8.length") < 200e6
    # Much of Python and numpy is left out of the site, and none of it may be needed.
    assert phone.page.workers[0].evaluate(IMPORT_ALL) > 200
