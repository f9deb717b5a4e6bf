import re

from playwright.sync_api import expect

from web.audits import clipped_at_any_size
from web.support import LAYDOWN, deal, served


def test_help_while_bidding(sit):
    table = sit(LAYDOWN)
    expect(table[".seat.bottom .counts"]).to_contain_text("HCP 37")
    table.button("1 notrump").hover()
    expect(table["#meaning"]).to_contain_text(re.compile("Would show.*15-17"))
    table.choose("Help", "Comments for beginners")
    expect(table["#advice"]).to_contain_text("You have 37 high-card points")
    table.click("Hint")
    expect(table["#advice"]).to_contain_text("Hint: 2♣")
    expect(table.button("2 clubs")).to_have_class(re.compile("hinted"))
    table.choose("Play for me")
    assert table.auction()[0] == "South: 2 clubs"
    table.button("South: 2 clubs").focus()
    expect(table["#meaning"]).to_contain_text(re.compile("South.*22"))

    for path, words in [
        (("More", "What is known"), "South · You.*22"),
        (("More", "Review the auction"), "South.*22"),
        (("Help", "Count my hand"), "Quick tricks.*8.*Losers"),
        (("Help", "Instructions and keys", "Keys"), "Play the lowest card of that suit"),
        (("Help", "Bidding system"), "1NT.*15-17"),
    ]:
        table.click(*path)
        expect(table.dialog).to_contain_text(re.compile(words))
        table.page.keyboard.press("Escape")

    table.choose("More", "Finish the auction")
    assert table.phase == "play"
    table.choose("More", "Finish the play")
    assert table.phase == "finished"


def test_the_system_is_found_by_auction_with_its_carding(sit):
    table = sit(LAYDOWN, phone=True, their_signals="upside-down")
    rows, title = table.dialog.locator(".rules"), table.dialog.locator(".after")
    table.click("Help", "Bidding system", "After 1 notrump")
    expect(rows).to_contain_text("Transfer to hearts")
    table.click("After 2 clubs")
    expect(title).to_have_text("After 1NT 2♣")
    table.click("Opening bids", "After 1 heart")
    expect(title).to_have_text("After 1♥")
    table.dialog.get_by_label("Opponent’s last call").select_option("1♠")
    expect(rows).to_contain_text("Negative double")
    expect(rows).not_to_contain_text("anything")
    table.dialog.get_by_text("The convention card").click()
    assert clipped_at_any_size(table.page) == []
    table.click("Theirs")
    expect(table.dialog).to_contain_text("Upside-down signals")


def test_looking_at_the_play(sit):
    table = sit(LAYDOWN)
    table.call("7NT")
    table.choose("More", "Peep at the hands")
    assert len(table.cards("E")) == 13
    table.page.keyboard.press("i")
    table.do(table[".raised"].click)
    assert table.cards("E") == []
    table.choose("More", "Open hands")
    table.press("Enter")
    assert len(table.cards("W")) == 12
    table.choose("More", "Double-dummy values")
    expect(table[".seat.bottom .value"]).to_have_text(["13"] * 12)
    table.click("More", "Last trick")
    expect(table.dialog.get_by_role("img")).to_have_count(4)
    expect(table.dialog).to_contain_text("South won")


def test_going_back_and_moving_on(sit):
    table = sit(LAYDOWN)

    def held():
        return len(table.cards("N")), len(table.cards("S"))

    table.call("7S")
    expect(table[".seat.top .counts"]).to_contain_text(re.compile("Trumps 4.*Voids none"))
    table.press("Enter")
    table.press("Enter")
    table.choose("Undo")
    assert held() == (12, 13)
    table.press("Enter")
    table.choose("More", "Undo a trick")
    assert held() == (13, 13)
    table.press("Enter")
    table.choose("More", "Undo a card")
    table.press("Enter")
    table.choose("More", "Replay the cards")
    assert (held(), table.phase) == ((13, 13), "play")
    table.choose("More", "Undo a call")
    assert table.auction() == []
    table.call("7H")
    table.choose("More", "Rebid the deal")
    assert table.auction() == []

    table.call("7NT")
    table.choose("Game", "Abandon this deal", "Abandon")
    expect(table["#result"]).to_contain_text("down 13")
    table.choose("Next deal")
    before = table.cards("S")
    table.choose("Game", "Skip this deal")
    assert table.cards("S") != before
    expect(table["#standing"]).to_contain_text("They 650")
    table.choose("Game", "New game", "Start")
    expect(table["#standing"]).to_contain_text("They 0")


def test_an_illegal_card_and_a_false_claim_are_refused(sit):
    table = sit(LAYDOWN, claims="double_dummy")
    table.expected = "422"
    table.call("7D")  # West's four trumps outlast South's three
    table[".seat.top .barred"].first.click(force=True)
    expect(table["#notices"]).to_contain_text("must follow")
    assert len(table.cards("N")) == 13
    table.click("Claim", "Claim")
    expect(table.dialog.get_by_role("alert")).to_contain_text("refused")
    table.dialog.get_by_role("radio", name="9", exact=True).check()
    table.choose("Claim")
    expect(table["#result"]).to_contain_text("down 4")


def test_a_demonstration_runs_until_the_player_takes_over(sit):
    table = sit(LAYDOWN)
    table.click("Game", "Demonstration")
    expect(table["#standing"]).not_to_contain_text("We 0")
    table.choose("Take over")
    expect(table.button("Play for me")).to_be_visible()


def test_colours_speed_and_sound(sit):
    table = sit(LAYDOWN)

    def colour(selector, of="color"):
        return table[selector].evaluate(f"element => getComputedStyle(element).{of}")

    grounds = set()
    for theme in ("Dark", "High contrast", "Light"):
        table.set("Look and sound", "Colours", theme)
        grounds.add(colour("body", "backgroundColor"))
    assert len(grounds) == 3
    assert len({colour(f'[data-card="{suit}A"] svg') for suit in "SHDC"}) == 2
    table.set("Look and sound", "Four-colour pack", True)
    assert len({colour(f'[data-card="{suit}A"] svg') for suit in "SHDC"}) == 4

    table.page.evaluate("() => { AudioScheduledSourceNode.prototype.stop = () => document.body.dataset.heard = 1 }")
    table.page.emulate_media(reduced_motion="no-preference")
    table.set("Play", "Speed", "Fast")
    table.choose("Game", "Sound")
    table.call("7NT")
    expect(table["body"]).to_have_attribute("data-heard", "1")
    expect(table[".trick .card"]).to_have_count(1)


def test_a_command_is_not_lost_to_a_robots_move(servers, visit, tmp_path):
    session, address = servers.enter_context(served(tmp_path))
    deal(session, LAYDOWN)
    table, advance = visit(address), session.advance
    table.expected = "409"
    session.advance = lambda: session.wait(session.snapshot()["revision"], 0.1)  # the robots move only when told

    def move_first(route):
        advance()
        route.continue_()

    table.button("7 notrump").click()
    expect(table["#status"]).to_contain_text("West")
    table.page.route("**/act", move_first, times=1)
    table.click("Undo")
    expect(table["#status"]).to_have_text("Your call.")
    assert table.auction() == []
