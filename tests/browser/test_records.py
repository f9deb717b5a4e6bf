"""Score sheets, saves, earlier games and printouts, on the page."""

import threading

from playwright.sync_api import expect

import overtrick as ot
from overtrick.game import players
from web.audits import clipped, clipped_at_any_size, resize
from web.support import LAYDOWN, PATIENCE, deal


def exported(table, format):
    with table.page.expect_download() as download:
        table.click(f"Export {format}")
    return ot.read(download.value.path())


def slam(table):
    table.call("7NT")
    table.choose("Claim", "Claim")


def test_holding_enter_on_a_name_that_is_taken_only_asks(sit):
    table = sit(LAYDOWN)
    before = table.session.act({"type": "save", "name": "Monday"})
    table.call("7NT")
    table.click("Game", "Save or load")
    table.dialog.get_by_label("Name").fill("monday")
    table.page.keyboard.down("Enter")
    expect(table.dialog).to_contain_text("Replace the game saved as “Monday”?")
    for _ in range(5):
        table.page.keyboard.down("Enter")
    table.page.keyboard.up("Enter")
    expect(table.dialog).to_contain_text("Replace the game saved as “Monday”?")
    table.page.keyboard.press("Enter")
    expect(table.dialog).to_be_hidden()
    table.choose("Game", "Save or load", "Load Monday", "Load")
    assert table.phase == before["phase"] == "auction"


def test_an_earlier_game_is_reviewed_and_exported_without_loading_it(sit):
    table = sit(LAYDOWN, phone=True, scoring="duplicate", boards=1)
    table.press("7", "n")
    table.choose("Claim", "Claim")
    table.choose("New game")
    before = table.session.snapshot()
    table.click("Game", "Statistics", "Earlier games")
    expect(table.dialog).to_contain_text("finished game 1")
    assert clipped_at_any_size(table.page) == []
    table.click("Review finished game 1")
    table.dialog.get_by_role("button", name="7NT by South").click()
    assert exported(table, "LIN")[0].contract == "7NT"
    table.click("Score sheet")
    expect(table.dialog.locator(".deals")).to_be_visible()
    assert [board.deal for board in exported(table, "PBN")] == [ot.Deal(LAYDOWN)]
    assert table.session.snapshot() == before


def test_a_review_exports_the_deal_that_it_shows_while_a_demonstration_goes_on(sit):
    table = sit(LAYDOWN, scoring="duplicate", boards=1)
    slam(table)
    table.click("Review")
    expect(table.dialog.locator(".stepper, .par").first).to_be_visible()
    state = table.session.act({"type": "auto", "what": "demo", "revision": table.session.snapshot()["revision"]})
    while not state["result"] or state["result"]["contract"] == "7NT":
        state = table.session.wait(state["revision"], PATIENCE)
    assert [exported(table, format)[0].deal for format in ("PBN", "LIN")] == [ot.Deal(LAYDOWN)] * 2


def test_an_open_score_sheet_fills_in_and_its_imps_are_whole_on_a_phone(sit, monkeypatch):
    go_on, solve = threading.Event(), players.solve
    monkeypatch.setattr(players, "solve", lambda *given, **named: go_on.wait(PATIENCE) and solve(*given, **named))
    table = sit(phone=True, scoring="duplicate")
    try:
        deal(table.session, "N:AKQ.AKQ.AKQ.AKQJ 876.JT9.8762.654 5432.5432.543.32 JT9.876.JT9.T987")
        table.settle(table.session.snapshot()["revision"])
        table.press("7", "n")
        table.click("Game", "Abandon this deal", "Abandon")
        table.click("Score")
        figures = table.dialog.locator(".deals tbody td")
        expect(figures.last).to_have_text("…")
    finally:
        go_on.set()
    expect(figures.last).to_have_text("−19")
    assert clipped_at_any_size(table.page) == []
    resize(table.page, 320, 640)
    assert table.dialog.locator(".body").evaluate("body => body.scrollWidth <= body.clientWidth")


def test_the_claim_dialog_is_whole_on_the_smallest_screen(sit):
    table = sit(LAYDOWN, phone=True)
    table.press("7", "n")
    resize(table.page, 640, 320)
    table.click("Claim")
    expect(table.dialog.get_by_role("radio")).to_have_count(14)
    assert table.dialog.locator(".body").evaluate("body => body.scrollHeight <= body.clientHeight")
    expect(table.dialog.get_by_role("button", name="Claim")).to_be_in_viewport(ratio=1)
    table.do(table.dialog.get_by_role("button", name="Claim").click)
    assert clipped(table.page) == []


def test_a_claimed_deals_printout_says_so_and_gives_the_cards_that_were_left(sit):
    table = sit(LAYDOWN)
    slam(table)
    table.page.evaluate("() => { window.print = () => {} }")
    table.click("Review", "Print")
    expect(table["#printout"]).to_contain_text("At trick 1 you claimed the rest.")
    expect(table["#printout"]).to_contain_text("South still held ♠AKQ ♥AKQ ♦AKQ ♣AKQJ.")


def test_the_review_judges_the_players_own_calls(sit):
    table = sit(
        "N:J72.9654.754.J52 KT95.T2.A86.Q984 AQ4.AK3.KQ92.K73 863.QJ87.JT3.AT6", phone=True, scoring="duplicate"
    )
    table.call("P")
    table.click("Review")
    expect(table.dialog.locator(".costliest li")).to_contain_text("but the hand has 21")
    assert table.dialog.locator("td:has(.query.error)").inner_text().split() == ["Pass", "?"]
    assert clipped_at_any_size(table.page) == []
