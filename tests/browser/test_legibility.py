"""Every text has contrast in every theme, and is whole on every screen."""

import re
from contextlib import closing

from playwright.sync_api import expect
from pypdf import PdfReader

from overtrick.game import Session
from web.audits import SIZES, clipped, clipped_at_any_size, faint, resize
from web.support import LAYDOWN, QUICK

DEALS = 30  # each is bid by the robots, and the positions with most to show are drawn at every size
# Stands in for the server, so that positions of many deals can be shown in turn without playing to them.
PROJECTOR = """() => {
  let scene, deliver, revision = 0;
  const state = () => Response.json({ state: { ...scene.state, revision } });
  window.fetch = async (path, { body }) =>
    body ? Response.json(scene[JSON.parse(body).type]) : new Promise((done) => (deliver = () => done(state())));
  const frame = () => new Promise(requestAnimationFrame);
  window.project = async (next) => {
    while (!deliver) await frame();
    [scene, revision] = [next, revision + 1];
    deliver();
    deliver = null;
    while (!deliver) await frame();
    await frame();
  };
}"""


def act(session, type, **details):
    session.act({"type": type, "revision": session.snapshot()["revision"], **details})


def scenes(seed):
    """The player's turns in one deal's auction and first trick, and its result."""
    with closing(Session(settings=QUICK | {"comments": True}, seed=seed, threads=1)) as session:
        while (state := session.snapshot())["phase"] != "finished":
            if state["auto"]:
                session.advance()
            elif state["last_trick"]:
                act(session, "abandon")
            else:
                hint = session.ask({"type": "hint"})
                meanings = session.ask({"type": "meanings"}) if state["waiting"] == "call" else None
                yield {"state": state, "hint": hint, "meanings": meanings}
                act(session, state["waiting"], **{state["waiting"]: hint["action"]})
        yield {"state": state}


def wordiest(calls):
    return max(calls, key=lambda call: len(f"{call['meaning']} {call['ranges']} {call.get('taken_as')}"))


def demands(scene):
    """How much room a scene needs, in each of the ways that one can."""
    state, calls = scene["state"], (scene.get("meanings") or {}).get("calls")
    comment, meaning = len(state["comment"] or ""), len(str(wordiest(calls))) if calls else 0
    suits = [card[0] + seat for seat in "EW" for card in state["hands"][seat]["cards"] or ()]
    longest_suit = max(map(suits.count, suits), default=0)
    hint = len(scene["hint"]["reason"]) + 12 * len(scene["hint"]["options"]) if "hint" in scene else 0
    return {
        "comment": comment,
        "meaning": meaning + comment,
        "auction": len(state["auction"]) + meaning / 100,
        "hint": hint,
        "dummy at the side": longest_suit + comment / 100,
        "dummy at the top": bool(state["hands"]["N"]["cards"]) * max(comment, hint),
        "result": len(str(state["result"])) + 20 * longest_suit,
    }


def hardest(seeds, each):
    played = [(demands(scene), scene) for seed in seeds for scene in scenes(seed)]
    chosen = {}
    for phase in ("auction", "play", "finished"):
        for way in played[0][0]:
            found = [(needs[way], at) for at, (needs, scene) in enumerate(played) if scene["state"]["phase"] == phase]
            chosen |= {at: played[at][1] for need, at in sorted(found)[-each:] if need > 0}
    return list(chosen.values())


def faults_in(page, scene):
    page.evaluate("(scene) => project(scene)", scene)
    faults = clipped(page)
    if scene.get("meanings"):
        page.locator(f'[data-call="{wordiest(scene["meanings"]["calls"])["call"]}"]').dispatch_event("focus")
        faults += clipped(page)
    if "hint" in scene:
        page.keyboard.press("i")
        page.locator(".hint").wait_for()
        faults += clipped(page)
    return faults


def test_no_text_is_clipped_over_many_auctions(sit):
    table, chosen = sit(), hardest(range(1, DEALS + 1), each=1)
    with closing(table.page.context.browser.new_page(reduced_motion="reduce")) as screen:
        screen.add_init_script(f"({PROJECTOR})()")
        screen.goto(table.address)
        faults = []
        for size in SIZES:
            resize(screen, *size)
            faults += [(size, at, fault) for at, scene in enumerate(chosen) for fault in faults_in(screen, scene)]
    assert len(chosen) >= 8
    assert faults == []


def test_open_hands_and_the_review_fit_every_screen(sit):
    table = sit(LAYDOWN, open_hands=True, double_dummy=True)
    assert clipped_at_any_size(table.page) == []
    table.call("7NT")
    expect(table[".value"].first).to_be_visible()
    assert clipped_at_any_size(table.page) == []
    table.press("f")
    table.click("Review")
    expect(table.dialog.locator(".stepper")).to_be_visible()
    assert clipped_at_any_size(table.page) == []


def test_on_a_phone_the_part_score_shows_and_a_notice_covers_nothing(sit):
    table = sit(LAYDOWN, phone=True)
    table.press("1", "n")
    while table.phase == "auction":
        table.press("p")
    table.choose("Claim", "Claim")
    table.choose("Next deal")
    table.click("Game", "Save or load")
    table.dialog.get_by_label("Name").fill("Monday evening")
    table.choose("Save")
    expect(table["#notices"]).to_contain_text("Monday evening")
    expect(table["#standing .tag"]).to_be_visible()
    assert clipped_at_any_size(table.page) == []


def test_the_audits_find_what_they_look_for(sit):
    page = sit(LAYDOWN).page
    page.evaluate("""() => {
      document.querySelector("#status").style.color = "#999";
      document.querySelector("#coach").style.cssText = "min-height: 0; height: 8px";
    }""")
    assert [fault for fault in faint(page) if "Your call" in fault]
    assert [fault for fault in clipped(page) if fault.startswith("cut off")]


def faint_in_any_theme(table):
    faults = []
    for theme, four_colour in [("light", "false"), ("light", "true"), ("dark", "true"), ("contrast", "true")]:
        table["html"].evaluate(
            "(root, look) => Object.assign(root.dataset, look)", {"theme": theme, "fourColour": four_colour}
        )
        faults += [(theme, fault) for fault in faint(table.page)]
    return faults


def test_all_text_has_contrast_in_every_theme(sit):
    table = sit(seed=145, comments=True, double_dummy=True, scoring="chicago", table_colour="#ffffff")
    table.page.keyboard.press("i")
    expect(table[".hint"]).to_be_visible()
    assert faint_in_any_theme(table) == []
    table.press("f")
    expect(table["#panel-auction .artificial .double"].first).to_be_visible()
    assert faint_in_any_theme(table) == []
    for path in [("Settings",), ("Game",), ("Help", "Bidding system"), ("More", "Review the auction")]:
        table.click(*path)
        expect(table.dialog.locator(".busy")).to_have_count(0)
        assert faint_in_any_theme(table) == []
        table.close()
    if table.phase == "play":
        table.press("f")
    assert faint_in_any_theme(table) == []
    table.click("Review", "Next trick")
    assert faint_in_any_theme(table) == []
    table.page.evaluate("() => { window.print = () => {} }")
    table.click("Print")
    table.page.emulate_media(media="print")
    assert faint_in_any_theme(table) == []


def test_the_printed_review_is_one_page_with_the_score_and_the_robots_table(sit, tmp_path):
    table = sit(seed=145, scoring="duplicate", auto_bid=True, auto_singletons=False)
    if table.phase == "play":
        table.press("f")
    points = table["#result .points"].inner_text()
    table.page.evaluate("() => { window.print = () => {} }")
    table.click("Review", "Print")
    table.page.emulate_media(media="print")
    corners = table[".written"].evaluate_all("hands => hands.map((hand) => `${hand.offsetLeft} ${hand.offsetTop}`)")
    assert len(set(corners)) == 4
    table.page.pdf(path=tmp_path / "review.pdf", format="Letter")  # shorter than A4
    (sheet,) = PdfReader(tmp_path / "review.pdf").pages
    text = re.sub(r"\s", "", sheet.extract_text()).lower()
    assert [words for words in (f"score{points}", "imp", "robots’table", "par:") if words not in text] == []
