"""How long the analysis board takes to show values, from the gesture to the drawn page, in the `chromium` on the path.

Usage: python benchmarks/explore.py [DEALS [build/wasm/board.html]]
"""

import re
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

import overtrick as ot

TIMED = """async address => {
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (holds) => { while (!holds()) await frame(); };
  const hands = () => [...document.querySelectorAll("[data-card]")].map((card) => card.dataset.card).join();
  const timed = async (gesture) => {
    const [began, before] = [performance.now(), hands()];
    gesture();
    await until(() => hands() !== before && document.querySelector(".legal .value"));
    const taken = performance.now() - began;
    await until(() => document.querySelector("#explore[data-busy=false]"));
    return taken;
  };
  return [await timed(() => { location.hash = address; }), await timed(() => document.querySelector(".legal").click())];
}"""


def measure(page, address, count):
    page.goto(address)
    page.wait_for_selector("#explore[data-busy=false]")
    strains = ("NT", "S", "H", "D", "C")
    times = [
        page.evaluate(TIMED, f"v=1&deal={str(deal).replace(' ', '-')}&contract=3{strains[place % 5]}&by=S")
        for place, deal in enumerate(ot.generate(count, seed=1))
    ]
    for name, taken in zip(("a new deal's leads", "the next card"), zip(*times, strict=True), strict=True):
        within = sum(milliseconds <= 200 for milliseconds in taken)
        median, worst = statistics.median(taken), max(taken)
        print(f"  {name}: median {median:.0f} ms, worst {worst:.0f} ms, {within} of {count} within 0.2 s")


def main(count="40", offline=None):
    command = [sys.executable, "-m", "overtrick", "explore", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            print("overtrick explore")
            measure(page, re.search(r"http://\S+", server.stdout.readline())[0], int(count))
            if offline:
                print("the offline file")
                measure(page, Path(offline).resolve().as_uri(), int(count))
        finally:
            server.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
