"""The static site in the `chromium` on the path, beside the native build on one thread. Linux only.

Usage: python benchmarks/in_browser.py [DEALS]    (after scripts/build-site, from the same sources)

Times are CPU time: of the worker's thread, or of this process. Only a cancellation is timed by the clock.
"""

import gzip
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Page, sync_playwright

import overtrick as ot
from overtrick.game import Session

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "python"))
from web.hosting import EXCHANGE, SITE, hosted

SEAT = {"type": "seat", "dealer": "S", "vulnerable": "None", "contract": "3NT", "declarer": "S", "system": "sayc"}
SEAT |= {"auction": [], "play": [], "scoring": "imps", "card": None, "cost": 0}
FIRST_HAND = """import time, tempfile; from overtrick.game import Session
with tempfile.TemporaryDirectory() as folder: Session(folder, threads=1).snapshot(); print(time.process_time())"""
HEAP = "started.python._module.HEAPU8.length"
# Until a request is answered that comes in the middle of a thought, in milliseconds; null if the thought was too short.
INTERRUPT = """async ([thought, question, abort]) => {
  const line = await import(new URL("../line.js", document.querySelector("script[src$='browser-check.js']").src));
  const stop = new AbortController();
  let thinking = true;
  line.exchange(...thought, stop.signal).then(() => { thinking = false; }, () => {});
  await new Promise((resolve) => setTimeout(resolve, 120));
  const [began, inTime] = [performance.now(), thinking];
  if (abort) stop.abort();
  await line.exchange(...question);
  stop.abort();
  return inTime ? performance.now() - began : null;
}"""


def worker_seconds() -> float:
    threads = [path for child in psutil.Process().children(True) for path in Path(f"/proc/{child.pid}").glob("task/*")]
    total = 0
    for thread in threads:
        try:
            if (thread / "comm").read_text().startswith("DedicatedWorker"):
                total += int((thread / "schedstat").read_text().split()[0])
        except OSError:  # it has ended
            pass
    return total / 1e9


class Site:
    """A page with no table of its own, so that the robots move only when they are asked to."""

    def __init__(self, page: Page) -> None:
        self.page = page

    def send(self, path: str, body: object = None) -> dict:
        return self.page.evaluate(EXCHANGE, [path, body])

    def act(self, action: dict) -> dict:
        return self.send("api/act", {**action, "revision": self.send("api/state")["state"]["revision"]})


def cards(site: Site, deals: int) -> tuple[int, float, float]:
    """Both play the same deals, move by move. Gives the cards, and each one's seconds for them."""
    settings = {"speed": "instant"}
    count, in_browser, natively = 0, 0.0, 0.0
    site.act({"type": "settings", "changes": settings})
    with TemporaryDirectory() as folder:
        session = Session(folder, settings=settings, threads=1)
        for seed in range(1, deals + 1):
            for action in ({"type": "new_game", "seed": seed}, {"type": "auto", "what": "demo"}):
                state = site.act(action)
                session.act({**action, "revision": session.snapshot()["revision"]})
            while state["phase"] != "finished":
                playing, began = state["phase"] == "play", worker_seconds()
                state = site.send(f"api/state?after={state['revision']}")["state"]
                spent, began = worker_seconds() - began, time.process_time()
                session.advance()
                native = session.snapshot()
                if playing:
                    natively, in_browser = natively + time.process_time() - began, in_browser + spent
                assert (state["auction"], state["trick"]) == (native["auction"], native["trick"]), f"seed {seed}"
            site.act({"type": "stop"})
            session.act({"type": "stop"})
            count += 52 * (state["declarer"] is not None)
        session.close()
    return count, in_browser, natively


def tables(site: Site, count: int) -> tuple[float, float]:
    deals, began = ot.generate(count, seed=1), worker_seconds()
    found = [site.send("api/explore/ask", {"type": "table", "deal": str(deal)}) for deal in deals]
    spent, began = worker_seconds() - began, time.process_time()
    assert found == ot.solve_many(deals, threads=1).tolist()
    return spent, time.process_time() - began


def cancellations(site: Site) -> list[float]:
    """Of a strong robot's lead by undo, and of the analysis board's "This seat" by a new position."""
    found = []
    site.act({"type": "settings", "changes": {"level": "strong"}})
    for deal in ot.generate(5, seed=2, south="20+ hcp"):
        site.act({"type": "deals", "text": str(deal), "dealer": "S", "new_game": True})
        state = site.act({"type": "call", "call": "6NT"})
        while state["auto"] and state["phase"] == "auction":
            state = site.send(f"api/state?after={state['revision']}")["state"]
        lead, undo = [f"api/state?after={state['revision']}", None], {"type": "undo", "revision": state["revision"]}
        if state["auto"]:
            found.append(site.page.evaluate(INTERRUPT, [lead, ["api/act", undo], False]))
        seat, scores = {**SEAT, "deal": str(deal)}, {"type": "scores", "contract": "1C", "vulnerable": False}
        found.append(site.page.evaluate(INTERRUPT, [["api/explore/ask", seat], ["api/explore/ask", scores], True]))
    return [each / 1000 for each in found if each is not None]


def main(deals: int) -> None:
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in SITE.rglob("*") if path.is_file())
    print(f"download       {size / 1e6:.1f} MB gzipped")
    with hosted() as host, sync_playwright() as playwright, TemporaryDirectory() as profile:
        options = {"executable_path": shutil.which("chromium"), "args": ["--disable-gpu"]}
        with playwright.chromium.launch_persistent_context(profile, **options) as browser:
            browser.pages[0].goto(host.address)
            browser.pages[0].get_by_text("now works offline").wait_for(timeout=0)
        with playwright.chromium.launch_persistent_context(profile, **options) as browser:
            page = browser.pages[0]
            page.goto(host.address + "play.html")
            page.wait_for_selector("[data-card]", timeout=0)
            first = worker_seconds()
            native = float(subprocess.check_output([sys.executable, "-c", FIRST_HAND]))
            print(f"first hand     {first:.2f} s on a second visit, {native:.2f} s native")
            page.goto(host.address)
            count, *times = cards(site := Site(page), deals)
            for name, number, (ours, theirs) in (("card", count, times), ("table", 5 * deals, tables(site, 5 * deals))):
                each = f"{1000 * ours / number:.0f} ms, {1000 * theirs / number:.0f} ms native"
                print(f"{name:15}{each}: {ours / theirs:.2f} times, over {number}")
            waits = cancellations(site)
            print(f"cancellation   median {statistics.median(waits):.2f} s, longest {max(waits):.2f} s of {len(waits)}")
            print(f"heap           {page.workers[-1].evaluate(HEAP) / 1e6:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 6)
