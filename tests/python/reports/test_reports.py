import re
import shutil
from contextlib import nullcontext

import pytest
from playwright.sync_api import sync_playwright
from pypdf import PdfReader

import overtrick as ot
from formats.support import AUCTION, FIRST, SAMPLES, WHOLE_PLAY
from overtrick.reports.layouts import HEIGHT, WIDTH
from overtrick.reports.marks import Text
from overtrick.reports.records import HandRecord, marks

ENDING = "N:AK... QJ... T9... 87..."
MARKUP = '</script><img src=x onerror="document.title=1">&amp; $style'
# After the diamond lead West has nine tricks. East's king and West's ace on one trick leave eight.
CARELESS = ot.Board(
    FIRST,
    number=2,
    auction=AUCTION,
    play="D7 DK D3 DA",
    tricks=8,
    players={"N": MARKUP},
    notes={0: "5+ !S " + MARKUP},
    comments=[MARKUP],
)
PLAYED = [ot.Board(FIRST, number=1, auction=AUCTION, play=WHOLE_PLAY, tags={"Event": MARKUP}), CARELESS]


def texts(board):
    return [mark for mark in marks(HandRecord.of(board, ot.solve(board.deal))) if isinstance(mark, Text)]


def test_a_record_shows_the_hands_points_contracts_and_par():
    shown = texts(ot.Board(FIRST, number=1, dealer="N", vulnerable="None"))
    words = [mark.text for mark in shown]
    assert {"Dealer North", "None vul", "AJ975", "KQT82", "Par EW +140", "3♥= by EW"} <= set(words)
    assert words[words.index("HCP") + 1 :][:4] == ["11", "7", "6", "16"]
    west = max(mark.y for mark in shown if mark.text == "W")
    assert [mark.text for mark in shown if mark.y == west] == ["W", "·", "2", "3", "·", "1"]


def test_a_thirteen_card_suit_stays_inside_its_record():
    deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
    for mark in texts(ot.Board(deal, number=123456789, dealer="N", vulnerable="All")):
        assert mark.x + (1 - mark.align) * 0.6 * mark.size * len(mark.text) <= WIDTH
        assert 0 < mark.y < HEIGHT


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("letter", (612, 792))])
def test_eighteen_boards_to_a_page(tmp_path, paper, size):
    ot.write_report([ENDING] * 20, tmp_path / "a.pdf", paper=paper, title="Club night, Åre <b>")
    pages = PdfReader(tmp_path / "a.pdf").pages
    assert [page.extract_text().count("Dealer") for page in pages] == [18, 2]
    assert (round(pages[0].mediabox.width), round(pages[0].mediabox.height)) == size
    assert "Club night, Åre <b>" in pages[1].extract_text()


@pytest.mark.parametrize("fonts", [(), ("DejaVuSans.ttf",)])
def test_letters_outside_helvetica_stay_readable(tmp_path, monkeypatch, fonts):
    from overtrick.reports import pdf_type

    monkeypatch.setattr(pdf_type, "_WIDER_FONTS", fonts)
    monkeypatch.setattr(pdf_type, "_wider_font", pdf_type._wider_font.__wrapped__)
    with nullcontext() if (font := pdf_type._wider_font()) else pytest.warns(ot.BridgeWarning, match="cannot show ř"):
        ot.write_report(ENDING, tmp_path / "a.pdf", title="Dvořák")
    assert ("Dvořák" if font else "Dvorák") in PdfReader(tmp_path / "a.pdf").pages[0].extract_text()


def test_the_command_prints_each_board_once_under_the_files_title(cli, tmp_path):
    assert cli("report", SAMPLES / "club.pbn", "--output", tmp_path / "a.html", "--no-play").status == 0
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert (page.count("<svg"), "<title>Spring teams</title>" in page, "<script" in page) == (2, True, False)


def test_an_ending_has_tricks_and_no_par(tmp_path):
    ot.write_report(ENDING, tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert ">2</text>" in page and "Par" not in page


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["a.doc"], "must end in .html or .pdf"),
        (["a.pdf", "--paper", "A5"], "not a paper size"),
        (["x/a.pdf"], "no folder"),
    ],
)
def test_bad_requests(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    outcome = cli("report", SAMPLES / "club.pbn", *arguments)
    assert (outcome.status, cause in outcome.err, list(tmp_path.iterdir())) == (2, True, [])


def test_a_pdf_without_its_extra_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    with pytest.raises(ot.BridgeError, match=re.escape("overtrick[pdf]")):
        ot.write_report(ENDING, tmp_path / "a.pdf")


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_report(browser, tmp_path):
    """Opens a report of some boards, and fails on any error or request that the page makes."""
    page, trouble, path = browser.new_page(), [], tmp_path / "a.html"
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request.url))

    def opened(boards, **options):
        ot.write_report(boards, path, **options)
        page.goto(path.as_uri())
        return page

    yield opened
    page.close()
    assert trouble == []


def values_shown(page):
    worn = "all => all.map((value) => [value.closest('[data-card]').dataset.card, +value.textContent])"
    return page.eval_on_selector_all(".value", worn)


def test_stepping_shows_every_legal_cards_value(open_report):
    page = open_report(PLAYED)
    position = ot.Position(FIRST, "H", "N")
    assert dict(values_shown(page)) == {card: 13 - tricks for card, tricks in ot.card_values(position).items()}
    page.get_by_label("Next card").click()
    assert dict(values_shown(page)) == ot.card_values(position.after("D7"))
    page.keyboard.press("ArrowDown")
    assert page.get_attribute(".trick .winner", "data-played") == "DQ"
    page.keyboard.press("End")
    assert (page.inner_text(".caption"), values_shown(page)) == ("Declarer scored 9 tricks.", [])


def test_the_next_error_is_named_with_its_cost(open_report):
    page = open_report([CARELESS])
    page.get_by_label("Next error").click()
    assert "West plays ♦A, which costs 1 trick. Right: ♦6." in page.inner_text(".caption")
    page.get_by_label("End", exact=True).click()
    assert "The record stops here. Declarer scored 8 tricks." in page.inner_text(".caption")


def test_text_from_files_stays_text(open_report):
    page = open_report(PLAYED)
    page.click("#next-board")
    assert page.title() == MARKUP
    for part in ("#masthead h1", "[data-seat=N] .plate", "#notes", "#comments"):
        assert MARKUP in page.text_content(part)
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_page_prints_eighteen_boards_to_a_sheet(open_report, tmp_path, paper):
    page = open_report([CARELESS, *[ENDING] * 19], paper=paper)
    page.pdf(path=tmp_path / "a.pdf", prefer_css_page_size=True)
    assert [sheet.extract_text().count("Dealer") for sheet in PdfReader(tmp_path / "a.pdf").pages] == [18, 2]


@pytest.mark.parametrize(
    ("name", "how", "why"),
    [
        ("a.pdf", {"player": "S"}, "only an .html report"),
        ("a.html", {"system": "acol"}, "name a player too"),
        ("a.html", {"player": "Zed"}, "nobody called 'Zed'"),
        ("a.html", {"player": "S"}, "calls or cards to judge"),
    ],
)
def test_verdicts_that_cannot_be_shown_are_refused(tmp_path, name, how, why):
    bare = ot.Board(ot.generate(1, seed=1)[0], contract="3NT", declarer="S", tricks=9)
    with pytest.raises(ot.BridgeError, match=why):
        ot.write_report([bare], tmp_path / name, **how)
    assert not (tmp_path / name).exists()
