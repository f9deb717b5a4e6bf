"""The replay report, opened from a file."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

import overtrick as ot
from reports.evenings import evening
from web.audits import SIZES, clipped, faint, resize
from web.exploring import PASSED

DEAL = ot.Deal("N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98")
NAMES = {"N": "Wilhelmina Featherstonehaugh", "E": "J. Papadopoulos", "S": "Li Na", "W": "Małgorzata Wiśniewska"}
BOARD = ot.Board(
    DEAL, number=7, dealer="W", auction="1H 1S 2H P P P", play="D7 D2 DJ DQ HK H4 H3 HA", tricks=9, players=NAMES
)
WASM = Path(os.environ.get("OVERTRICK_WASM") or Path(__file__).parents[2] / "build/wasm")


@pytest.fixture
def report(browser, tmp_path):
    page, trouble = browser.new_page(reduced_motion="reduce"), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))

    def opened(boards=(BOARD,), **options):
        ot.write_report(boards, tmp_path / "a.html", title="Tuesday evening pairs", **options)
        page.goto((tmp_path / "a.html").as_uri())
        return page

    yield opened
    page.close()
    assert trouble == []


def values(page):
    worn = "all => all.map((value) => [value.closest('[data-card]').dataset.card, +value.textContent])"
    return dict(page.locator(".value").evaluate_all(worn))


def declarers_totals(play):
    tricks, left = ot.card_values(play.position), play.position.tricks_left
    declaring = play.turn.side == play.declarer.side
    return {card: play.declarer_tricks + (taken if declaring else left - taken) for card, taken in tricks.items()}


def test_the_table_names_and_buttons_fit_every_screen(report):
    page = report()
    for size in SIZES:
        resize(page, *size)
        for key in ("Home", "ArrowDown", "End"):
            page.keyboard.press(key)
            assert (size, clipped(page, "aside")) == (size, [])
        expect(page.locator(".stepper")).to_be_in_viewport(ratio=1)
    expect(page.locator('[data-seat="N"] .plate')).to_contain_text(NAMES["N"])
    assert faint(page) == []


SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll("#records :is(p, td, th, text)")]
  .filter((element) => element.checkVisibility() && element.textContent.trim())
  .map((element) => parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1)))"""


@pytest.mark.parametrize("play", [False, True])
def test_an_evening_with_comments_is_read_on_a_phone(report, play):
    page = report([*evening(), BOARD.replace(comments="A long story. " * 99)], auctions=True, comments=True, play=play)
    resize(page, 320, 640)
    page.get_by_role("link", name="Ida & Jo").click()
    expect(page.locator(".scorecard:visible h2")).to_have_text("East–West · Pair 2 · Ida & Jo")
    assert page.evaluate(SMALLEST_TYPE) > 9.5 and page.evaluate("document.documentElement.scrollWidth") == 320
    assert clipped(page, "body") == faint(page) == []
    page.locator(".scorecard:visible").get_by_role("link", name="2").click()
    expect(page.locator("#board-2 svg")).to_be_in_viewport(ratio=1)


def test_without_a_solver_no_card_can_be_clicked(report, monkeypatch):
    monkeypatch.delenv("OVERTRICK_WASM", raising=False)
    page = report()
    expect(page.locator("[data-card]")).to_have_count(52)
    expect(page.locator("button[data-card]")).to_have_count(0)
    expect(page.locator("#branching")).to_be_hidden()


def test_a_solver_that_is_named_but_missing_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("OVERTRICK_WASM", str(tmp_path))
    with pytest.raises(ot.BridgeError, match=r"standalone\.js cannot be read"):
        ot.write_report([BOARD], tmp_path / "a.html")


@pytest.mark.skipif(not (WASM / "standalone.js").exists(), reason="scripts/build-wasm has not been run")
def test_with_the_solver_any_line_can_be_played_out(report, monkeypatch):
    monkeypatch.setenv("OVERTRICK_WASM", str(WASM))
    page = report()
    page.keyboard.press("ArrowRight")
    play = ot.Play(DEAL, "2H", "W", ["D7"])
    while not play.finished:
        assert values(page) == declarers_totals(play)
        card = max(play.legal_cards())
        page.locator(f'.legal[data-card="{card}"]').dispatch_event("click")
        play = ot.Play(DEAL, "2H", "W", [*play.cards, card])
        page.locator(f'.gone[data-card="{card}"]').wait_for()
    expect(page.locator(".caption")).to_contain_text(f"In this line declarer takes {play.declarer_tricks}.")
    page.get_by_role("button", name="Back to the record").click()
    expect(page.locator(".caption")).to_contain_text("East plays ♦2")


def test_a_players_report_leads_with_what_cost_him_most(report):
    unplayed = PASSED.replace(number=2, play=(), tricks=None)
    passed_out = ot.Board(PASSED.deal, number=3, dealer="N", auction="P P P P", players=PASSED.players)
    page = report([BOARD, PASSED, unplayed, passed_out], player="nora", system="sayc", threads=1)
    leading = page.locator("#leading li")
    costs = [float(text.split()[0]) for text in leading.locator(".charge").all_inner_texts()]
    assert len(costs) == 2 and costs == sorted(costs, reverse=True)
    leading.get_by_role("button", name="Board 3. North's pass").click()
    expect(page.locator("#verdicts")).to_contain_text("but the hand has 15")
    assert page.locator("#auction td:has(.query.error)").inner_text().split() == ["Pass", "?"]
    for size in SIZES[1::3]:
        resize(page, *size)
        page.evaluate("scrollTo(0, 0)")
        assert clipped(page, "aside") == [] and faint(page) == []
    leading.get_by_role("button", name="Board 1. Trick 1").click()
    expect(page.locator(".caption")).to_contain_text("North plays ♠K")
    page.get_by_role("button", name="Next board").click()
    expect(page.locator("#verdicts")).to_contain_text("No play is recorded")
