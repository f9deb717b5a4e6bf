"""Headings, and records that carry auctions and comments."""

import pytest
from pypdf import PdfReader

import overtrick as ot
from formats.support import AUCTION
from overtrick.reports.commentary import Commentary, set_out
from overtrick.reports.layouts import HEIGHT, WIDTH, layout_for

ENDING = "N:AK... QJ... T9... 87..."
BID = ot.Board(ENDING, number=1, auction=AUCTION, notes={3: "5+ !H"}, comments=["A <b>sound</b> balance & <more>."])


def pages(tmp_path, boards, **options):
    ot.write_report(boards, tmp_path / "a.pdf", **options)
    return [page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages]


@pytest.mark.parametrize(
    ("date", "shown"),
    [
        ("20151006", "6 October 2015"),
        ("2015-10-06", "6 October 2015"),
        ("2024.03.??", "March 2024"),
        ("1/2/24", "1/2/24"),
    ],
)
def test_a_date_is_put_in_words_unless_it_is_ambiguous(tmp_path, date, shown):
    assert shown in pages(tmp_path, ot.Board(ENDING, tags={"Date": date}))[0]


@pytest.mark.parametrize(("title", "letters"), [("Cup 桥牌", "桥 牌"), ("Cup גביע", "ג ב י ע")])
def test_letters_that_a_pdf_cannot_show_are_named(tmp_path, title, letters):
    with pytest.warns(ot.BridgeWarning, match=f"a PDF cannot show {letters}, "):
        assert "Cup ??" in pages(tmp_path, ENDING, title=title)[0]


@pytest.mark.parametrize(
    ("options", "counts"),
    [({"per_page": 5}, [5, 2]), ({"auctions": True}, [6, 1]), ({"comments": True}, [4, 3])],
)
def test_fewer_boards_to_a_page(tmp_path, options, counts):
    shown = pages(tmp_path, [BID.replace(number=number) for number in range(1, 8)], **options)
    assert [page.count("Dealer") for page in shown] == counts
    assert ("by West" in shown[0], "sound balance" in shown[0]) == ("auctions" in options, "comments" in options)


def test_each_tables_auction_is_shown_and_text_stays_text(cli, tmp_path):
    ot.write(
        [BID, BID.replace(auction="1S AP", contract=None, declarer=None), ot.Board(ENDING, number=1)],
        tmp_path / "a.pbn",
    )
    outcome = cli("report", tmp_path / "a.pbn", tmp_path / "a.html", "--auctions", "--comments")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert outcome.out.startswith("Wrote 2 boards") and "&amp; &lt;more&gt;" in page and "(1) 5+ <tspan" in page


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("per_page", range(1, 19))
def test_text_stays_in_its_panel_and_off_the_diagram(per_page, paper):
    layout = layout_for(paper, per_page, True, True)
    marks, whole = set_out(Commentary.of(BID.replace(comments=["word " * 3000]), True, True), layout.panel)
    assert not whole and marks[-1].text == "…"
    assert all(mark.x < layout.width and mark.y < layout.height for mark in marks)
    assert all(mark.x > WIDTH or mark.y > HEIGHT for mark in marks)


def test_text_that_is_cut_short_and_boards_that_are_left_out_are_reported(tmp_path):
    with pytest.warns(ot.BridgeWarning) as warned:
        pages(tmp_path, [BID.replace(comments=["word " * 3000]), ot.Board(number=2)], comments=True)
    assert [str(warning.message)[:22] for warning in warned] == ["board 2 has no deal, a", "board 1 has more text "]
