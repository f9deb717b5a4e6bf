"""A browser at a table. Every test fails if its page logs anything, or asks anything of another server."""

import re
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from web.support import PATIENCE, deal, parts, served

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
DESKTOP = {"viewport": {"width": 1024, "height": 680}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SETTLED = """(game, [revision, seconds]) => new Promise((resolve, reject) => {
  const shown = game.dataset;
  const check = () => shown.auto === "false" && shown.revision >= revision && resolve({ ...shown });
  new MutationObserver(check).observe(game, { attributes: true });
  setTimeout(reject, seconds * 1000, new Error("the player's turn never came"));
  check();
})"""


class Table:
    """The page, as a player uses it."""

    def __init__(self, page, address):
        self.page, self.address, self.trouble, self.expected = page, address, [], None
        self._listeners = {
            "pageerror": lambda error: self.trouble.append(str(error)),
            "console": lambda message: self._logged(message.text),
            "request": lambda request: parts(address)[0] in request.url or self.trouble.append(request.url),
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)
        page.set_default_timeout(PATIENCE * 1000)
        page.emulate_media(media="screen", reduced_motion="reduce")
        self.dialog = page.get_by_role("dialog")
        page.goto(address)
        self.settle()

    def leave(self):
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)
        self.page.goto("about:blank")

    def _logged(self, text):
        if not (self.expected and re.match(f"Failed to load resource: .*({self.expected})", text)):
            self.trouble.append(text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def settle(self, revision=0):
        """Waits until the page shows this revision or a later one, and the robots have nothing to do."""
        self.state = self["#game"].evaluate(SETTLED, [revision, PATIENCE])

    def do(self, gesture, *arguments):
        """Makes a gesture that changes the game, and waits until the robots have answered it."""

        def acts(response):
            return response.url.endswith("/act") and response.request.post_data_json["type"] != "dismiss"

        with self.page.expect_response(acts) as answer:
            gesture(*arguments)
        assert answer.value.ok, answer.value.text()
        self.settle(answer.value.json()["revision"])

    @property
    def phase(self):
        return self.state["phase"]

    def call(self, call):
        self.do(self[f'[data-call="{call}"]'].click)

    def play(self, *cards):
        for card in cards:
            self.do(self[f'.legal[data-card="{card}"]'].click)

    def press(self, *keys):
        for key in keys[:-1]:
            self.page.keyboard.press(key)
        self.do(self.page.keyboard.press, keys[-1])

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        """Clicks a button of the page, and then each of the others in the dialog."""
        self.button(names[0]).last.click()
        for name in names[1:]:
            self.dialog.get_by_role("button", name=name, exact=True).click()

    def choose(self, *names):
        self.do(self.click, *names)

    def close(self):
        self.dialog.get_by_role("button", name="Close").click()

    def set(self, group, label, value):
        self.click("Settings", group)
        control = self.dialog.get_by_label(label, exact=True)
        self.do(control.set_checked if isinstance(value, bool) else control.select_option, value)
        self.close()

    def cards(self, seat):
        return self[f'[data-seat="{seat}"] [data-card]'].evaluate_all("cards => cards.map(card => card.dataset.card)")

    def auction(self):
        return self["#auction button"].evaluate_all("calls => calls.map(call => call.ariaLabel)")


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="module")
def window(browser):
    """Shared, since opening one takes longer than most tests. The page keeps nothing in the browser."""
    return browser.new_page(**DESKTOP)


@pytest.fixture
def servers():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def visit(browser, window, servers):
    """Opens the page at an address. It is left before the servers stop."""
    tables = []

    def opened(address, phone=False):
        page = browser.new_page(**PHONE if phone else DESKTOP) if phone or tables else window
        if page is not window:
            servers.callback(page.close)
        tables.append(Table(page, address))
        return tables[-1]

    yield opened
    for table in tables:
        table.leave()
    trouble = [text for table in tables for text in table.trouble]
    assert trouble == []


@pytest.fixture
def sit(servers, visit, tmp_path):
    """Starts a game with these settings, on a given deal if there is one, and opens its page."""

    def seated(cards=None, phone=False, **settings):
        session, address = servers.enter_context(served(tmp_path, **settings))
        if cards:
            deal(session, cards)
        table = visit(address, phone)
        table.session = session
        return table

    return seated
