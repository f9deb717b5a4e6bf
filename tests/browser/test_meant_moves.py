"""Keys, touches and forms do what the player meant, and nothing else."""

import re

from playwright.sync_api import expect

import overtrick as ot
from web.support import LAYDOWN

FINESSE = "N:5432.5432.543.32 KT9.876.JT9.T987 AQJ.AKQ.AKQ.AKQJ 876.JT9.8762.654"


def hold_the_robots(table):
    """Gives a function that lets them move again."""
    session, advance = table.session, table.session.advance
    session.advance = lambda: session.wait(session.snapshot()["revision"], 0.05)
    return lambda: setattr(session, "advance", advance)


def stop_the_clock(table):
    """Two keys are then always prompt, however busy the machine."""
    table.page.evaluate("() => { const now = Date.now(); Date.now = () => now }")


def test_the_suit_after_a_rank_that_followed_does_not_lead_to_the_next_trick(sit):
    table = sit(LAYDOWN)
    stop_the_clock(table)
    table.call("7NT")
    table.press("Enter")
    suit = table[".legal"].first.get_attribute("data-card")[0]
    table.press("k")
    table.page.keyboard.press(suit)
    table.press("a", suit)
    assert [card for card in table.cards("S") if card in (suit + "A", suit + "K", suit + "Q")] == [suit + "Q"]
    assert len(table.cards("S")) == 11


def test_a_level_typed_before_ones_turn_is_not_lost_and_the_d_does_not_double(sit):
    table = sit(LAYDOWN)
    stop_the_clock(table)
    release = hold_the_robots(table)
    table.button("2 clubs").click()
    expect(table["#status"]).to_contain_text("West")
    table.page.keyboard.press("6")
    release()
    table.settle()
    table.press("d")
    assert "South: 6 diamonds" in table.auction()


def test_focus_survives_a_card(sit):
    table = sit(LAYDOWN, auto_singletons=False)
    table.call("7NT")
    table.press("ArrowRight", "Enter")
    expect(table[".seat.bottom .legal:focus"]).to_have_count(1)
    table.press("Enter")
    expect(table[".legal:focus"]).to_have_count(1)


def test_cards_on_a_phone_are_large_and_can_be_confirmed(sit):
    table = sit(LAYDOWN, phone=True, confirm_card=True)
    table.press("7", "n")
    boxes = table["button[data-card]"].evaluate_all("all => all.map((card) => card.getBoundingClientRect().width)")
    assert (len(boxes), min(boxes) >= 40) == (26, True)
    first, last = table[".legal"].first, table[".legal"].last
    card = last.get_attribute("data-card")
    first.tap(position={"x": 10, "y": 10})
    last.tap(position={"x": 10, "y": 10})
    expect(table[".raised"]).to_have_attribute("data-card", card)
    assert len(table.cards("N")) == 13
    table.do(lambda: last.tap(position={"x": 10, "y": 10}))
    assert card not in table.cards("N")


def test_a_hints_other_choices_by_touch_and_by_key(sit):
    table = sit(FINESSE, phone=True)
    table.press("7", "n")
    while table.phase == "auction":
        table.press("p")
    table.press("Enter")
    table.press("Enter")
    table.set("Game", "Robots", "Normal")  # quick ones go by rule, and weigh nothing
    table.button("Hint").tap()
    best = table[".raised"].get_attribute("data-card")
    table[".choice"].first.tap()
    expect(table["#advice"]).to_contain_text(re.compile(r"^Or .*\w"))
    second = table[".raised"].get_attribute("data-card")
    table.page.keyboard.press("i")
    assert len({best, second, table[".raised"].get_attribute("data-card")}) == 3


def test_how_partner_will_take_4nt_is_said_before_it_is_bid(sit):
    table = sit(LAYDOWN)
    table.call("2C")
    table.page.keyboard.press("4")
    table.page.keyboard.press("n")
    expect(table[".caution"]).to_contain_text(re.compile("Partner will take"))
    assert "South: 4 notrump" not in table.auction()
    table.press("Enter")
    assert "South: 4 notrump" in table.auction()


def test_a_form_is_checked_as_a_whole_and_keeps_what_was_typed(sit):
    table = sit(least_points=15, most_points=17)
    table.expected = "422|409"
    table.click("Game", "Choose deals", "Points and shape")
    least, most = (table.dialog.get_by_label(f"Your {end} points") for end in ("least", "most"))
    condition = table.dialog.locator("[name=condition]")
    least.fill("20")
    most.fill("22")
    condition.fill("5+ spdes")
    condition.press("Tab")
    expect(table.dialog.get_by_role("alert")).to_contain_text("spdes")
    assert [field.input_value() for field in (least, most, condition)] == ["20", "22", "5+ spdes"]
    condition.fill("5+ spades")
    table.click("Deal such a hand now")
    expect(table.dialog).to_be_hidden()
    hand = ot.Hand(table.cards("S"))
    assert (20 <= hand.hcp <= 22, hand.length("S") >= 5) == (True, True)


def test_a_mistyped_hand_is_named_and_quoted_as_typed(sit):
    table = sit()
    table.expected = "422"
    table.click("Game", "Choose deals", "Type in")
    table.dialog.get_by_role("textbox", name="East").fill("KQ2 J5Z KT52 732")
    table.click("Play this deal")
    expect(table.dialog.get_by_role("alert")).to_contain_text(re.compile("East.*KQ2 J5Z KT52 732"))
    expect(table.dialog.get_by_role("textbox", name="East")).to_have_value("KQ2 J5Z KT52 732")


def test_the_notice_of_a_click_while_the_server_was_down_clears(sit):
    table = sit(LAYDOWN)
    table.expected = "net::ERR_"
    table.page.route("**/api/**", lambda route: route.abort())
    table.button("Pass").click()
    expect(table[".notice"]).to_contain_text("not answering")
    table.page.unroute("**/api/**")
    table.session.act(
        {"type": "settings", "changes": {"counts": False}, "revision": table.session.snapshot()["revision"]}
    )
    expect(table["#notices"]).to_be_empty()


def test_a_thrown_in_board_has_a_dash_for_imps(sit):
    table = sit(LAYDOWN, scoring="duplicate")
    table.choose("Game", "Abandon this deal", "Abandon")
    table.click("Score")
    expect(table.dialog.locator(".deals tbody td").last).to_have_text("–")
    expect(table.dialog).not_to_contain_text("…")


def test_a_save_in_another_case_asks_before_it_replaces(sit):
    table = sit(LAYDOWN)
    for name in ("Monday", "monday"):
        table.click("Game", "Save or load")
        table.dialog.get_by_label("Name").fill(name)
        (table.choose if name == "Monday" else table.click)("Save")
    expect(table.dialog).to_contain_text("Replace the game saved as “Monday”?")
    table.choose("Replace")


def test_a_file_in_mid_match_brings_the_offer_of_a_new_match(sit, tmp_path):
    table = sit(LAYDOWN, scoring="duplicate")
    table.call("P")
    deals = ot.generate(3, seed=8)
    ot.write([ot.Board(deal, number=number) for number, deal in enumerate(deals, 11)], tmp_path / "three.pbn")
    table.click("Game", "Choose deals", "File or link")
    table.dialog.get_by_label("File", exact=True).set_input_files(tmp_path / "three.pbn")
    table.choose("Play these boards")
    table.do(table[".notice .plain-button"].click)
    expect(table["#facts"]).to_contain_text("Board 11")
    assert (ot.Hand(table.cards("S")), table.session.snapshot()["sheet"]["deals"]) == (deals[0]["S"], [])


def test_colours_of_ones_own_choice(sit):
    table = sit(LAYDOWN)
    table.click("Settings", "Look and sound")
    table.do(table.dialog.locator("[name=table_colour]").fill, "#123456")
    table.do(table.dialog.locator("[name=back_colour]").fill, "#654321")
    expect(table["#felt"]).to_have_css("background-image", re.compile(r"rgb\(18, 52, 86\)"))
    expect(table[".back .ground"].first).to_have_css("fill", "rgb(101, 67, 33)")
    table.do(table.button("Default").first.click)
    expect(table.dialog.locator("[name=table_colour]")).to_have_value("#24835c")
    expect(table["#felt"]).not_to_have_css("background-image", re.compile(r"rgb\(18, 52, 86\)"))


def test_an_idle_demonstration_gives_the_game_back_at_a_key(sit):
    table = sit(LAYDOWN, idle_demo=600)
    hold_the_robots(table)
    table.page.evaluate("""() => {
      const later = setTimeout;
      window.setTimeout = (run, delay) => (delay === 600_000 ? (window.timeUp = run) : later(run, delay));
    }""")
    table.page.mouse.move(5, 5)
    table.page.evaluate("() => timeUp()")
    expect(table["#advice"]).to_contain_text("back to your game")
    table.press("p")
    assert (ot.Hand(table.cards("S")), table.auction()) == (ot.Deal(LAYDOWN)["S"], [])


def test_the_review_and_the_menu_lead_to_the_analysis_board(sit):
    table = sit(LAYDOWN)
    table.call("7NT")
    table.press("f")
    with table.page.expect_popup() as opened:
        table.click("Game", "Analysis board")
    expect(opened.value).to_have_url(re.compile("/explore"))
    opened.value.close()
    table.click("Review", "Next trick")
    link = table.dialog.get_by_role("link", name="Analyse")
    expect(link).to_have_attribute("href", re.compile("at=4$"))
    with table.page.expect_popup() as opened:
        link.click()
    expect(opened.value.locator(".trick [data-played]")).to_have_count(4)
    opened.value.close()
