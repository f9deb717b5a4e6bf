import re

import pytest
from playwright.sync_api import expect

from web.support import LAYDOWN

OUTCOME = re.compile(r"(\d)(♣|♦|♥|♠|NT)(X*) by (\w)\w+, (?:down (\d+)|made(?: with (\d+))?)")


def test_a_whole_deal_by_mouse(sit):
    table = sit(LAYDOWN, auto_singletons=False, auto_last_trick=False)
    assert [len(table.cards(seat)) for seat in "NESW"] == [0, 0, 13, 0]
    expect(table.button("Double")).to_be_disabled()
    table.call("7NT")
    assert [len(table.cards(seat)) for seat in "NESW"] == [13, 0, 13, 0]
    for _ in range(26):
        table.do(table[".legal"].first.click)
    expect(table["#result"]).to_contain_text("7NT by South, made")
    expect(table["#result .points"]).to_have_text("+1220")
    assert [len(table.cards(seat)) for seat in "NESW"] == [13] * 4
    expect(table.page.get_by_role("log")).to_contain_text("South wins the trick.")


def test_a_whole_deal_by_keyboard(sit):
    table = sit(LAYDOWN, auto_collect=False, auto_singletons=False)

    def played(seat):
        return table[f'.trick [aria-label^="{seat}"]'].get_attribute("data-played")

    table.press("7", "n")
    suit = played("West")[0]
    table.press("Enter")
    assert played("North") == {"D": "D3"}.get(suit, suit + "2")
    table.press("k")
    assert (played("South"), table.state["waiting"]) == (suit + "K", "collect")
    table.press("Space")
    expect(table[".trick .card"]).to_have_count(0)

    other = "H" if suit == "S" else "S"
    table.press("a", other)
    assert played("South") == other + "A"
    table.press("ArrowRight", "ArrowRight", "Enter")
    assert played("North") == other + "4"
    table.press(other)
    assert played("South") == other + "Q"

    while table.phase == "play":
        leads = table[".legal"].evaluate_all("cards => cards.map(card => card.dataset.card[0])")
        table.press(leads[0] if leads else "Enter")
    expect(table["#result"]).to_contain_text("7NT by South, made")
    table.press("Enter")
    expect(table["#facts"]).to_contain_text("Deal 2")


def test_touch_on_a_phone(sit):
    table = sit(LAYDOWN, phone=True)

    def fits():
        return table.page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")

    table.button("Level 2").tap()
    table.button("2 clubs").tap()
    expect(table["#meaning"]).to_contain_text(re.compile("Tap again.*22"))
    table.button("Level 7").tap()
    table.button("7 notrump").tap()
    assert (table.auction(), fits()) == ([], [360, 640])
    table.do(table.button("7 notrump").tap)
    card = table[".legal"].first.get_attribute("data-card")
    table.do(table[".legal"].first.tap)
    assert (card in table.cards("N"), fits()) == (False, [360, 640])
    table.button("Claim").tap()
    table.do(table.dialog.get_by_role("button", name="Claim").tap)
    expect(table.button("Next deal")).to_be_in_viewport(ratio=1)


def scored(outcome, vulnerable):
    """Declarer's side, its points below and above the line, and the defenders' points, straight from the Laws."""
    level, strain, doubles, declarer, down, over = OUTCOME.match(outcome).groups()
    side = "NS" if declarer in "NS" else "EW"
    level, down, over, times, red = int(level), int(down or 0), int(over or 0), 2 ** len(doubles), side in vulnerable
    if down:
        doubled = [200, *[300] * 12] if red else [100, 200, 200, *[300] * 10]
        return side, 0, 0, sum(doubled[:down]) * times // 2 if doubles else down * (100 if red else 50)
    trick = 20 if strain in "♣♦" else 30
    extra = over * (times * (100 if red else 50) if doubles else trick) + 50 * len(doubles)
    slam = {6: (500, 750), 7: (1000, 1500)}.get(level, (0, 0))[red]
    return side, (level * trick + 10 * (strain == "NT")) * times, extra + slam, 0


def outcomes(table):
    """Has the computer play deal after deal, and gives the result of each that is not passed out."""
    while True:
        if table.phase == "play":
            table.press("f")
        if (outcome := table["#result h2"].inner_text()) != "Passed out":
            yield outcome
        table.choose("Next deal")


@pytest.mark.parametrize("scoring", ["rubber", "chicago"])
def test_a_whole_game_is_totalled_as_the_laws_say(sit, scoring):
    table = sit(scoring=scoring, auto_bid=True, seed=2)
    totals, parts, games = {"NS": 0, "EW": 0}, {"NS": 0, "EW": 0}, []
    for deals, outcome in enumerate(outcomes(table), 1):
        dealer = "EW" if deals % 2 == 0 else "NS"  # this seed's first dealer is South
        vulnerable = games if scoring == "rubber" else {1: [], 4: list(totals)}.get(deals, [dealer])
        side, below, above, penalty = scored(outcome, vulnerable)
        totals[side] += below + above
        totals["EW" if side == "NS" else "NS"] += penalty
        parts[side] += below
        if parts[side] >= 100:
            if scoring == "chicago":
                totals[side] += 500 if side in vulnerable else 300
            elif side in games:
                totals[side] += 700 if len(games) == 1 else 500
            parts, games = {"NS": 0, "EW": 0}, [*games, side]
        elif scoring == "chicago" and deals == 4 and below:
            totals[side] += 100
        if deals == 4 if scoring == "chicago" else games.count(side) == 2:
            break
    expect(table["#result"]).to_contain_text(re.compile(f"(won the|The) {scoring}", re.IGNORECASE))
    table.click("Score")
    expect(table.dialog.locator("tfoot b")).to_have_text([str(totals["NS"]), str(totals["EW"])])
    assert table.dialog.locator(".below tr").count() == len(games) + 1
    table.close()
    table.choose("New game")
    expect(table["#facts"]).to_contain_text("Deal 1")


def test_duplicate_compares_with_par_and_the_robots(sit):
    table = sit(LAYDOWN, scoring="duplicate", boards=1)
    table.call("P")
    expect(table["#result h2"]).to_have_text("Passed out")
    expect(table["#result"]).to_contain_text(re.compile("Other table: .* by .*Par: 7NT.*1,?520"))
    table.click("Score")
    expect(table.dialog.get_by_role("row", name="IMPs against par")).to_contain_text("−17")


def test_any_seat_and_playing_or_watching_partner(sit):
    table = sit(LAYDOWN, auto_last_trick=False)
    table.set("Game", "Your seat", "North")
    expect(table[".seat.bottom"]).to_have_attribute("data-seat", "N")
    while table.phase == "auction":
        table.press("p")
    expect(table["#contract"]).to_contain_text("by South")
    expect(table[".seat.bottom"]).to_have_attribute("data-seat", "S")
    expect(table[".seat.bottom .plate"]).to_contain_text(re.compile("You.*Declarer"))
    expect(table['.seat.top[data-seat="N"] button[data-card]']).to_have_count(13)
    table.set("Play", "Play partner's contracts", False)
    expect(table["#result"]).to_contain_text("by South")


def test_systems_conventions_levels_and_old_rules(sit):
    table = sit(LAYDOWN)
    table.set("Your side's bidding", "Your system", "Acol")
    table.button("1 notrump").hover()
    expect(table["#meaning"]).to_contain_text("12-14")
    table.set("Opponents' bidding", "Their system", "Goren")
    table.set("Your side's bidding", "Stayman", False)
    table.click("Help", "Bidding system")
    expect(table.dialog.locator(".tag", has_text="Blackwood").first).to_be_visible()
    expect(table.dialog.locator(".tag", has_text="Stayman")).to_have_count(0)
    table.click("Theirs")
    expect(table.dialog).to_contain_text("Goren")
    table.close()
    table.set("Game", "Honours", True)
    table.set("Game", "Old penalties", True)
    table.call("7NT")
    table.set("Game", "Robots", "Cheating")
    table.do(table[".legal"].first.click)
    table.choose("Claim", "Claim")
    expect(table["#result"]).to_contain_text("150 for honours")
