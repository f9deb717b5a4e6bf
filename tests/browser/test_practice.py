"""The practice page, by each way in."""

import json
import subprocess
import sys
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

import pytest
from playwright.sync_api import expect

import overtrick as ot
from coach.problem_cases import TIMID, ending, hasty, hold_up
from overtrick.coach.text import problem_text
from overtrick.game.storage import practice
from overtrick.web.practice.serving import application
from web.support import PATIENCE, running

SCREENS = {"desktop": {"width": 1024, "height": 680}, "phone": {"width": 360, "height": 640}}


def hold_searches(page):
    """The page looks for its next problem at once, which most tests have no use for."""
    page.route("**/api/practice/ask", lambda route: route.request.post_data_json["type"] == "find" or route.fallback())


@pytest.fixture
def practise(browser, servers):
    """Opens an address. The test fails if the page throws."""
    trouble = []

    def opened(address, screen="desktop", searching=False):
        page = browser.new_page(viewport=SCREENS[screen], has_touch=screen == "phone", reduced_motion="reduce")
        servers.callback(page.close)
        page.on("pageerror", lambda error: trouble.append(str(error)))
        page.set_default_timeout(PATIENCE * 1000)
        if not searching:
            hold_searches(page)
        page.goto(address)
        return page

    yield opened
    assert trouble == []


@pytest.fixture
def address(servers, tmp_path):
    return servers.enter_context(running(partial(application, folder=tmp_path, threads=1)))


@contextmanager
def command(folder, *words):
    flags = ["--no-browser", "--port", "0", "--json", "--threads", "1", "--data-dir", str(folder)]
    arguments = [sys.executable, "-m", "overtrick", "practise", *words, *flags]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL, text=True) as process:
        try:
            yield json.loads(process.stdout.readline())["address"]
        finally:
            process.kill()


def click(page, name):
    expect(page.locator("#game")).to_have_attribute("data-busy", "false")
    page.get_by_role("button", name=name, exact=True).click()


def test_a_link_is_played_missed_explained_and_comes_back(practise, address, monkeypatch):
    page = practise(f"{address}#problem={problem_text(hold_up())}", "phone")
    expect(page.locator("#status")).to_contain_text("Make 3NT")
    assert page.locator('[data-seat="E"] [data-card]').count() == 0 and "old-up" not in page.inner_text("main")
    page.locator('.legal[data-card="SA"]').click()
    expect(page.locator("#status")).to_contain_text("Your card from hand")
    page.reload()
    expect(page.locator("#panel-tricks")).to_contain_text("♠A")
    click(page, "Show the answer")
    expect(page.locator("#verdict")).to_contain_text("The ♠A at trick 1 was the wrong card.Hold up the ♠A")
    expect(page.locator("#verdict .verdict")).to_be_in_viewport()
    assert page.locator("#felt [data-card]").count() == 52
    assert page.evaluate("document.documentElement.scrollWidth") == SCREENS["phone"]["width"]

    with page.expect_popup() as board:
        page.get_by_role("link", name="Analyse").click()
    expect(board.value.locator('[data-played="S3"]').first).to_be_visible()
    board.value.close()
    later = practice.now() + timedelta(hours=1)
    monkeypatch.setattr(practice, "now", lambda: later)
    click(page, "Next")
    expect(page.locator("#advice")).to_contain_text("met before")
    assert page.locator('.legal[data-card="SA"]').count() == 0
    click(page, "Record")
    expect(page.get_by_role("row", name="Hold-up")).to_contain_text("0 of 1")


def test_a_problem_is_solved_from_the_keyboard(practise, address):
    page = practise(f"{address}#problem={problem_text(ending())}")
    expect(page.locator("#status")).to_contain_text("Make 7NT")
    page.keyboard.press("j")
    expect(page.locator("#status")).to_contain_text("Your card from dummy")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("Solved")
    expect(page.get_by_role("button", name="Next")).to_be_focused()


def test_a_damaged_link_says_so(practise, address):
    page = practise(f"{address}#problem={problem_text(hold_up())[:-20]}")
    expect(page.locator("#notices")).to_contain_text("cut short")


def test_the_command_serves_a_theme_and_prepares_the_next(practise, tmp_path):
    with command(tmp_path, "--theme", "hold up", "--seed", "1") as address:
        page = practise(address, searching=True)
        with page.expect_request(lambda request: (request.post_data_json or {}).get("seed") == 2):
            expect(page.locator("#status")).to_contain_text("What do you play")
        click(page, "Show the answer")
        expect(page.locator("#verdict")).to_contain_text("Hold up the")
        page.goto("about:blank")


def test_the_command_serves_a_files_errors(practise, tmp_path):
    ot.write([hasty()], tmp_path / "club.pbn")
    with command(tmp_path, str(tmp_path / "club.pbn"), "--player", "ann", "--system", "sayc") as address:
        page = practise(address)
        expect(page.locator("#advice")).to_contain_text("Board 7 of club.pbn")
        page.goto("about:blank")


def test_a_file_opened_on_a_phone_gives_a_bidding_problem(practise, address, tmp_path):
    ot.write([TIMID], tmp_path / "club.pbn")
    page = practise(f"{address}#theme=errors", "phone")
    click(page, "Open a file")
    page.get_by_label("Played boards").set_input_files(tmp_path / "club.pbn")
    page.get_by_label("Player").select_option("Ann")
    click(page, "Find my errors")
    expect(page.locator("#status")).to_contain_text("What do you call?")
    for _ in range(2):
        page.locator('[data-call="P"]').tap()
    expect(page.locator("#verdict")).to_contain_text("Missed.")
    click(page, "Next")
    expect(page.locator("#waiting")).to_contain_text("The next repeat is due")


def test_the_games_menu_leads_to_the_errors_made_in_it(sit):
    table = sit(level="quick")
    action = {"type": "deals", "text": str(TIMID.deal), "dealer": "N"}
    table.settle(table.session.act({**action, "revision": table.session.snapshot()["revision"]})["revision"])
    while table.phase == "auction":
        table.call("P")
    table.choose("Game", "Abandon this deal", "Abandon")
    hold_searches(table.page)
    table.click("Game", "Practise problems")
    expect(table["#waiting"]).to_contain_text("Finding a problem")
    table.page.unroute_all()
    table["#theme"].select_option("errors")
    expect(table["#advice"]).to_contain_text("of your game")
    expect(table["#status"]).to_contain_text("What do you call?")
