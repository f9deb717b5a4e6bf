"""Draws docs/game.png: the game in Chromium, some deals into a rubber, with a hint showing."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

PICTURE = Path(__file__).parents[1] / "docs" / "game.png"
FLAGS = ["--no-browser", "--port", "0", "--seed", "2", "--speed", "instant", "--level", "quick"]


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


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [sys.executable, "-m", "overtrick", "play", "--data-dir", folder, *FLAGS]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout and re.search(r"http://\S+", server.stdout.readline())
                assert address
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
                page.set_default_timeout(120_000)
                page.goto(address[0])
                page.wait_for_selector('#game[data-auto="false"]')
                declare_with_a_score(page)
                page.keyboard.press("i")
                page.wait_for_selector(".hint")
                page.screenshot(path=PICTURE)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
