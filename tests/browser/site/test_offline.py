"""Each part of the site, on a phone that has been there once and has no network now."""

import gzip

from playwright.sync_api import expect

import overtrick as ot
from coach.problem_cases import TIMID, hasty, hold_up
from overtrick.coach.attempt import Attempt
from overtrick.coach.text import problem_text
from web.exploring import LATE, as_text
from web.hosting import SITE
from web.support import LAYDOWN

MARKUP = "<img src=x> & #1"


def test_the_whole_site_is_under_twelve_megabytes():
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in SITE.rglob("*") if path.is_file()) < 12_000_000


def test_a_deal_is_played_through_a_reload_and_sent_to_a_friend(offline):
    phone = offline
    assert phone.faults("body") == []
    assert phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")["errors"] == []
    phone.sit(LAYDOWN, auto_singletons=False, auto_last_trick=False)
    phone.bid("7NT")
    phone.play(4)
    phone.page.reload()
    phone.play(22)
    expect(phone["#result .points"]).to_have_text("+1220")

    phone.tap("Score", "Share")
    phone.page.get_by_label("Your name").fill(MARKUP)
    phone.tap("Make the link")
    phone.go(phone.page.get_by_label("The link").input_value())
    expect(phone["#notices"]).to_contain_text(f"1 board to play against {MARKUP}")
    phone.page.keyboard.press("Escape")
    phone.bid("3NT")
    phone.act("auto", what="play")
    expect(phone["#result"]).to_contain_text(f"You lost to {MARKUP} by 14 IMPs")
    expect(phone["#result"]).to_contain_text("Other table: 7NT")  # with which the result is at its tallest
    phone.tap("Score")
    expect(phone[".rivalry tr"]).to_have_text([f"BoardYou{MARKUP}IMPs", "1+520 3NT+4 S+1520 7NT= S−14"])
    assert phone.faults() == []


def test_a_pupil_follows_a_lessons_link(offline):
    phone, deals = offline, ot.generate(3, seed=4)
    phone.go("play.html")
    phone.tap("Game", "Share boards")
    phone.page.get_by_label("Title").fill(MARKUP)
    phone.page.get_by_label("Pupil’s seat").select_option("W")
    lesson = as_text([ot.Board(deal, number=number) for number, deal in enumerate(deals, 5)]).encode()
    phone["dialog [type=file]"].set_input_files({"name": "week.pbn", "mimeType": "text/plain", "buffer": lesson})
    phone.tap("Make the link")
    link = phone.page.get_by_label("The link").input_value()
    assert phone.faults() == []

    phone.go("")
    phone.go(link)
    expect(phone["#notices"]).to_contain_text(f"“{MARKUP}”: 3 boards. You sit West.")
    assert phone.hand("W") == set(deals[0]["W"])
    phone.go(link[:-10])
    expect(phone["#notices"]).to_contain_text("its end is missing")
    assert phone.hand("W") == set(deals[0]["W"])


def test_the_analysis_board_answers_for_one_seat(offline):
    offline.page.get_by_role("link", name="Analysis board").tap()
    offline["dialog textarea"].fill(as_text(LATE))
    offline["dialog button.primary"].tap()
    offline[".legal .value"].first.wait_for()
    offline.tap("This seat")
    expect(offline["#panel"]).to_contain_text("%")


def test_a_file_is_judged_as_natively(offline):
    boards = [TIMID.replace(players={"S": MARKUP}), hasty().replace(players={"S": MARKUP})]
    offline.page.get_by_role("link", name="Judge my session").tap()
    file = {"name": "evening.pbn", "mimeType": "text/plain", "buffer": as_text(boards).encode("utf-16")}
    offline["#files"].set_input_files(file)
    offline.tap("Judge")
    expect(offline["#boards h2"]).to_have_text(["Board 3: 1♥ by North (+3)", "Board 7: 3NT by South (-1)"])
    expect(offline["#summary h2"]).to_contain_text(MARKUP)
    native = ot.judge(boards, MARKUP, threads=1).costliest
    assert native
    for charge in native:
        expect(offline["#summary"]).to_contain_text(charge.verdict.text.replace("♠T", "♠10")[:60])
    assert offline.faults("body") == []


def test_a_problem_from_a_link_is_solved_and_remembered(offline):
    offline.go(f"practice.html#problem={problem_text(hold_up())}")
    expect(offline["#status"]).to_contain_text("3NT")
    attempt, card = Attempt.at(hold_up()), "S6"
    while not attempt.finished:
        offline[f'#game[data-busy=false] .legal[data-card="{card}"]'].click(position={"x": 8, "y": 12})
        attempt = attempt.after(card, threads=1)[-1]
        view = ot.View.of(attempt.deal, "S", attempt.problem.view.auction, "None", attempt.play.cards)
        card = attempt.finished or ot.Robot(seed=1, threads=1, samples=48).card(view)
    expect(offline["#verdict"]).to_contain_text("Hold up the ♠A")
    offline.go("practice.html#theme=errors")
    offline.page.reload()
    offline.tap("Record")
    expect(offline.page.get_by_role("row", name="Hold-up")).to_contain_text("1 of 1")
