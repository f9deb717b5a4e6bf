"""Draws the manual's pictures of the game, the analysis board and a problem, in Chromium."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import Browser, Page, sync_playwright

import overtrick as ot
from overtrick.coach.text import problem_text

ROOT = Path(__file__).parents[1]


@contextmanager
def pictured(browser: Browser, name: str, command: list[str], fragment: str = "") -> Iterator[Page]:
    """Opens the command's page, and afterwards saves what it shows."""
    arguments = [sys.executable, "-m", "overtrick", *command, "--no-browser", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=ROOT) as server:
        try:
            address = server.stdout and re.search(r"http://\S+", server.stdout.readline())
            assert address
            page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
            page.set_default_timeout(120_000)
            page.goto(address[0] + fragment)
            yield page
            page.screenshot(path=ROOT / "docs" / f"{name}.png")
            page.close()
        finally:
            server.terminate()


def press(page: Page, key: str) -> None:
    """Presses a key that changes the game, and waits for the player's next turn."""
    before = page.get_attribute("#game", "data-revision")
    page.keyboard.press(key)
    page.wait_for_selector(f'#game[data-auto="false"]:not([data-revision="{before}"])')


def declare_with_a_score(page: Page) -> None:
    """Has the computer play until a later deal in which South declares and is third to play to a trick."""
    while True:
        phase = page.get_attribute("#game", "data-phase")
        declaring = page.locator('.bottom[data-seat="S"] .duty', has_text="Declarer").count()
        if phase != "play" or not declaring or page.locator(".ruled tbody div").count() < 2:
            press(page, "Enter" if phase == "finished" else "f")
        elif page.locator(".trick .card").count() == 2 and page.locator(".bottom .legal").count() > 2:
            return
        else:
            press(page, "m")


def game(browser: Browser, folder: str) -> None:
    flags = ["--data-dir", folder, "--seed", "2", "--speed", "instant", "--level", "quick"]
    with pictured(browser, "game", ["play", *flags]) as page:
        page.wait_for_selector('#game[data-auto="false"]')
        declare_with_a_score(page)
        stronger = {"type": "settings", "changes": {"level": "normal"}}  # for a hint with a reason
        state = page.request.post(urljoin(page.url, "api/act"), data=stronger).json()
        page.wait_for_selector(f'#game[data-revision="{state["revision"]}"]')
        page.keyboard.press("i")
        page.wait_for_selector(".hint")


def board(browser: Browser) -> None:
    """The third record, at its second costly card."""
    with pictured(browser, "explore", ["explore", "samples/match.pbn"]) as page:
        for key in "]]mm":
            page.wait_for_selector('[data-busy="false"]')
            page.keyboard.press(key)
        page.wait_for_selector('[data-busy="false"]')


def practice(browser: Browser, folder: str) -> None:
    """A problem that was missed, with its answer."""
    [problem] = ot.problems(1, "hold-up", seed=1)
    with pictured(browser, "practice", ["practise", "--data-dir", folder], f"#problem={problem_text(problem)}") as page:
        page.click(f'.legal[data-card="{problem.trap}"]')
        page.wait_for_selector('#game[data-busy="false"]')
        page.get_by_role("button", name="Show the answer").click()
        page.wait_for_selector("#verdict .verdict")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        game(browser, folder)
        board(browser)
        practice(browser, folder)


if __name__ == "__main__":
    main()
