import re

from playwright.sync_api import expect

import overtrick as ot
from overtrick.game.rules import conditions
from web.exploring import exploring
from web.support import LAYDOWN, command, parts

MARKUP = "<img src=x onerror=alert(1)>"
OTHER = "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98"


def test_deals_by_seed_and_by_points_and_shape(sit):
    table = sit()
    table.click("Game", "Choose deals")
    table.dialog.get_by_label("Seed").fill("77")
    table.choose("Start a new game")
    assert ot.Hand(table.cards("S")) == ot.generate(1, seed=77)[0]["S"]

    table.click("Game", "Choose deals", "Points and shape")
    table.dialog.get_by_label("Your least points").fill("20")
    table.press("Tab")
    table.do(table.dialog.get_by_label("Your shape").select_option, "Three suits")
    table.choose("Deal such a hand now")
    hand = ot.Hand(table.cards("S"))
    assert hand.hcp >= 20
    assert sorted(hand.length(suit) for suit in "SHDC")[1] == 4


def test_a_script_that_no_deal_fits_is_searched_once_in_sight_and_refused(sit, monkeypatch):
    monkeypatch.setattr(conditions, "MOST_SECONDS", 2)
    table, sent = sit(), []
    table.expected = "422"
    table.page.route("**/act", lambda route: (sent.append(route.request.post_data_json["type"]), route.continue_()))
    table.click("Game", "Choose deals", "Points and shape")
    table.dialog.get_by_label("A dealer script").fill("condition tricks(north, notrumps) > 9 and hcp(east) > 34")
    table.click("Deal such a hand now")
    expect(table.dialog.get_by_role("status")).to_have_text("Working it out")
    expect(table.dialog.get_by_role("alert")).to_contain_text("impossible, or too rare")
    table.page.unroute("**/act")
    assert sent == ["settings"]


def test_deals_typed_in_or_from_a_file_or_link(sit, tmp_path):
    table = sit()
    table.expected = "422"
    table.click("Game", "Choose deals", "Type in")
    for seat, hand in zip(("North", "East", "South"), [*OTHER[2:].split()[:2], "T8.A976.J43.JT6A"], strict=True):
        table.dialog.get_by_role("textbox", name=seat).fill(hand)
    table.click("Play this deal")
    expect(table.dialog.get_by_role("alert")).to_contain_text("♣A")
    table.dialog.get_by_role("textbox", name="South").fill("T8 A976 J43 JT62")
    table.dialog.get_by_label("Dealer").select_option("South")
    table.choose("Play this deal")
    assert (ot.Hand(table.cards("S")), table.auction()) == (ot.Deal(OTHER)["S"], [])

    ot.write([ot.Board(LAYDOWN, number=1), ot.Board(OTHER, number=2)], tmp_path / "two.pbn")
    table.click("Game", "Choose deals", "File or link")
    table.dialog.get_by_label("File", exact=True).set_input_files(tmp_path / "two.pbn")
    table.choose("Play these boards")
    assert ot.Hand(table.cards("S")) == ot.Deal(LAYDOWN)["S"]
    table.choose("Game", "Skip this deal")
    assert ot.Hand(table.cards("S")) == ot.Deal(OTHER)["S"]

    link = "https://www.bridgebase.com/tools/handviewer.html?d=s&s=sAKQhAKQdAKQcAKQJ&n=s5432h5432d543c32&e=sJT9h876dJT9cT987"
    table.click("Game", "Choose deals", "File or link")
    table.dialog.get_by_role("textbox").fill(link)
    table.choose("Play these boards")
    assert ot.Hand(table.cards("S")) == ot.Deal(LAYDOWN)["S"]

    ot.write([OTHER], tmp_path / "one.pbn")
    table.click("Game", "Choose deals", "File or link")
    table.dialog.get_by_label("File", exact=True).set_input_files(tmp_path / "one.pbn")
    table.dialog.get_by_role("textbox").fill(link)
    table.choose("Play these boards")
    expect(table["#notices"]).to_contain_text("2 deals will be played in turn")


def test_a_finished_deal_is_reviewed_printed_exported_and_logged(sit, tmp_path):
    table = sit("N:5432.5432.Q543.3 JT9.876.JT9.T987 AKQ.AKQ.AK.AKQJ2 876.JT9.8762.654", auto_singletons=False)
    table.set("Deals", "Log every deal", True)
    table.call("6NT")
    table.press("Enter")
    table.do(table[".legal"].first.click)
    table.press("c")  # the two, which would have been a winner after the honours
    table.press("f")

    table.click("Review")
    expect(table.dialog.locator("[data-card]")).to_have_count(52)
    expect(table.dialog.get_by_role("row", name=re.compile(r"^South \d"))).to_have_count(1)
    expect(table.dialog.locator(".par")).to_contain_text("NS +1520")
    table.page.keyboard.press("ArrowRight")
    table.click("Next card")
    expect(table.dialog.locator(".gone")).to_have_count(2)
    table.dialog.locator(".mistakes button", has_text="South").first.click()
    expect(table.dialog.locator(".caption")).to_contain_text("South leads ♣2, which costs")

    for name in ("PBN", "LIN"):
        with table.page.expect_download() as download:
            table.click(f"Export {name}")
        (board,) = ot.read(download.value.path())
        assert (board.contract, len(board.play)) == ("6NT", 52)
    assert ot.read(tmp_path / "deals.pbn")[0].play == board.play

    table.page.evaluate("() => { window.print = () => document.body.dataset.printed = 1 }")
    table.click("Print")
    table.page.emulate_media(media="print")
    expect(table["body"]).to_have_attribute("data-printed", "1")
    expect(table["#printout h1"]).to_contain_text("6NT by South", use_inner_text=True)
    expect(table["#printout"]).to_be_visible()
    expect(table["#game"]).to_be_hidden()


def test_named_saves_and_statistics(sit):
    table = sit(LAYDOWN)
    table.call("7NT")
    table.click("Game", "Save or load")
    table.dialog.get_by_label("Name").fill(MARKUP)
    table.choose("Save")
    expect(table["#notices"]).to_contain_text(MARKUP)
    table.click("Dismiss")
    expect(table["#notices"]).not_to_contain_text(MARKUP)
    table.choose("Claim", "Claim")
    table.click("Game", "Statistics")
    expect(table.dialog.get_by_role("row", name="Slams made")).to_contain_text("1 of 1")
    table.close()
    table.choose("Game", "Save or load", f"Load {MARKUP}", "Load")
    assert table.phase == "play"
    table.choose("Game", "Save or load", f"Delete {MARKUP}", "Delete")
    table.click("Game", "Save or load")
    expect(table.dialog.get_by_label("Name")).to_be_visible()
    expect(table.dialog).not_to_contain_text(MARKUP)


def test_a_damaged_file_is_set_aside_with_a_message(sit, tmp_path):
    (tmp_path / "overtrick.sqlite").write_text("{damaged")
    expect(sit()["#notices"]).to_contain_text("overtrick.sqlite is damaged")
    assert [path.read_text() for path in tmp_path.glob("*.damaged-*")] == ["{damaged"]


def test_two_tabs_show_one_game(sit, visit):
    first = sit(LAYDOWN)
    second = visit(first.address)
    first.call("7NT")
    expect(second[".legal"].first).to_be_visible()
    second.press("Enter")
    expect(first[".seat.top [data-card]"]).to_have_count(12)


def test_the_token_leaves_the_address_and_two_servers_keep_their_cookies(sit, servers):
    table = sit(LAYDOWN)
    assert table.page.url == f"{parts(table.address)[0]}/"
    other = servers.enter_context(exploring())
    assert table.page.request.get(other).ok
    table.call("7NT")
    assert table.page.request.get(f"{parts(other)[0]}/api/explore/start").ok


def test_nothing_is_lost_to_a_reload_or_a_killed_server(servers, visit, tmp_path):
    flags = ["--level", "quick", "--speed", "instant", "--threads", "1"]
    process, address = servers.enter_context(command(tmp_path, LAYDOWN, "--seed", "2", *flags))
    table = visit(address)
    table.set("Look and sound", "Colours", "Dark")
    table.call("7NT")
    table.press("Enter")
    before = table["#felt"].aria_snapshot()

    table.page.reload()
    table.settle()
    assert table["#felt"].aria_snapshot() == before

    table.expected = "net::ERR_|403"
    process.kill()
    process.wait()
    expect(table["#notices"]).to_contain_text("not answering")
    _, address = servers.enter_context(command(tmp_path, port=parts(address)[0].rpartition(":")[2]))
    expect(table["#notices"]).to_contain_text("Open the new address")
    table.page.request.get(address)  # as in another tab
    expect(table["#notices"]).to_be_empty()
    assert table["#felt"].aria_snapshot() == before
    expect(table["html"]).to_have_attribute("data-theme", "dark")
    table.press("Enter")
    assert len(table.cards("S")) == 12
