"""A browser at the analysis board. Every test fails if its page logs anything, or asks anything of another server."""

import re

import pytest

from web.exploring import exploring
from web.support import PATIENCE

LEGAL = "cards => Object.fromEntries(cards.map(card => [card.dataset.card, card.querySelector('.value')?.textContent]))"
SETTLED = """seconds => new Promise((resolve, reject) => {
  const check = () => document.querySelector("#explore[data-busy=false]") && resolve(watcher.disconnect());
  const watcher = new MutationObserver(check);
  watcher.observe(document.body, { subtree: true, attributeFilter: ["data-busy"] });
  setTimeout(reject, seconds * 1000, new Error("the page never finished solving"));
  check();
})"""


class Board:
    """The page, as a reader uses it. Each gesture waits until nothing is left to solve."""

    def __init__(self, page, address):
        self.page, self.trouble, self.expected = page, [], None
        home = re.split("[?#]", address)[0].removesuffix("explore")
        page.on("pageerror", lambda error: self.trouble.append(error.stack))
        page.on("console", lambda message: self._logged(message.text))
        page.on("request", lambda sent: sent.url.startswith((home, "blob:", "data:")) or self.trouble.append(sent.url))
        page.set_default_timeout(PATIENCE * 1000)
        self.dialog = page.get_by_role("dialog")
        page.goto(address)
        self.settle()

    def _logged(self, text):
        if not (self.expected and re.match(f"Failed to load resource: .*({self.expected})", text)):
            self.trouble.append(text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def settle(self):
        self.page.evaluate(SETTLED, PATIENCE)

    def reload(self):
        self.page.reload()
        self.settle()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).last.click()
            self.settle()

    def play(self, cards):
        for card in cards.split():
            self[f'.legal[data-card="{card}"]'].click()
            self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def choose(self, label, value):
        self.page.get_by_label(label, exact=True).select_option(value)
        self.page.evaluate("document.activeElement.blur()")
        self.settle()

    def paste(self, text):
        """Into the Open dialog, which stays if the text is refused."""
        if not self.dialog.is_visible():
            self.click("Open")
        self.dialog.get_by_role("textbox").fill(text)
        self.dialog.get_by_role("button", name="Open", exact=True).click()
        self["dialog:not([open]), dialog .problem:not(:empty)"].first.wait_for(state="attached")
        self.settle()

    def upload(self, *contents):
        """Each is a file's text or bytes."""
        if not self.dialog.is_visible():
            self.click("Open")
        buffers = [content.encode() if isinstance(content, str) else content for content in contents]
        files = [{"name": f"file-{n}", "mimeType": "text/plain", "buffer": data} for n, data in enumerate(buffers)]
        self.dialog.locator("[type=file]").set_input_files(files)
        self["dialog:not([open]), dialog .problem:not(:empty)"].first.wait_for(state="attached")
        self.settle()

    def export(self, name):
        """The text of the file that this button of the Export dialog saves."""
        self.click("Export")
        with self.page.expect_download() as download:
            self.button(name).click()
        self.click("Close")
        return download.value.path().read_text(encoding="utf-8")

    def branches(self):
        """The cards of each line in the list of variations."""
        return self[".branch"].evaluate_all("lines => lines.map(line => line.dataset.with.split(' ')[0])")

    def text(self, selector):
        return " ".join(self[selector].inner_text().split())

    def values(self):
        return self[".legal"].evaluate_all(LEGAL)

    def line(self):
        return " ".join(self[".tricks button"].evaluate_all("cells => cells.map(cell => cell.dataset.with.slice(-2))"))

    def hand(self, seat):
        return self[f'[data-seat="{seat}"] [data-card]'].evaluate_all("cards => cards.map(card => card.dataset.card)")

    def table(self):
        """By strain and then declarer, as `TrickTable.rows`."""
        cells = dict(self[".makeable button"].evaluate_all("cells => cells.map(c => [c.dataset.with, c.textContent])"))
        return tuple(tuple(int(cells[f"{strain} {seat}"]) for seat in "NESW") for strain in ("C", "D", "H", "S", "NT"))


@pytest.fixture
def go(browser, servers):
    """Opens an address in a browser that remembers nothing, or in another tab `beside` a board. `script` runs first."""
    boards = []

    def opened(address, size=(1280, 800), beside=None, script=None):
        phone = min(size) < 500
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = {"viewport": viewport, "has_touch": phone, "is_mobile": phone, "reduced_motion": "reduce"}
        page = (beside.page.context if beside else browser.new_context(**options)).new_page()
        if script:
            page.add_init_script(script)
        boards.append(Board(page, address))
        return boards[-1]

    yield opened
    for board in boards:
        board.page.context.close()
    assert [text for board in boards for text in board.trouble] == []


@pytest.fixture
def explore(servers, go):
    """Starts a server on these boards, and opens its page."""
    return lambda text=None, **options: go(servers.enter_context(exploring(text)), **options)
