"""Headings, and records that carry auctions and comments."""

import pytest
from pypdf import PdfReader

import overtrick as ot
from formats.support import AUCTION
from overtrick.reports.commentary import Commentary
from overtrick.reports.layouts import HEIGHT, WIDTH, layout_for
from overtrick.reports.marks import Text
from overtrick.reports.pdf_pages import _cells
from overtrick.reports.pdf_type import width_of
from overtrick.reports.records import HandRecord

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
    assert outcome.out.startswith("Wrote 2 boards") and "&amp; &lt;more&gt;" in page and "(1) 5+ <span" in page


@pytest.mark.parametrize("per_page", [1, 4, 6, 9, 18])
def test_long_text_goes_on_in_the_next_cells_and_stays_readable(per_page):
    layout, words = layout_for("A4", per_page, True, True), [f"word{number}" for number in range(2500)]
    board = BID.replace(vulnerable="NS", comments=[" ".join(words)])
    record = HandRecord.of(board)._replace(commentary=Commentary.of(board, True, True))
    first, *others = ([mark for mark in cell if isinstance(mark, Text)] for cell in _cells([record], layout))
    text = [mark for cell in (first, *others) for mark in cell if "word" in mark.text]
    assert others and " ".join(mark.text for mark in text).split() == words
    assert all(mark.x + width_of(mark) < layout.width and mark.y < layout.height for mark in text)
    assert all(mark.x > WIDTH or mark.y > HEIGHT for mark in first if "word" in mark.text)
    assert min(mark.size for mark in text) * layout.scale() > 6


def test_one_warning_names_all_that_is_left_out_and_strict_refuses(cli, tmp_path):
    with pytest.warns(ot.BridgeWarning, match="^board 2 has no deal, and is left out; a PDF cannot show 桥") as warned:
        pages(tmp_path, [BID, ot.Board(number=2)], title="桥")
    assert len(warned) == 1
    ot.write([BID, ot.Board(number=2, contract="1S", declarer="N")], tmp_path / "a.pbn")
    outcome = cli("report", tmp_path / "a.pbn", "-o", tmp_path / "a.html", "--strict")
    assert outcome.status == 2 and "board 2 has no deal" in outcome.err and not (tmp_path / "a.html").exists()


def test_a_teaching_board_has_its_hands_and_question_but_no_par(tmp_path):
    hands = {"N": "KQ72.A3.K854.J62", "S": "AJ863.K52.A7.Q74"}
    lesson = ot.Board(hands=hands, number=1, contract="4S", declarer="S", play="HT")
    boards = [lesson, ot.Board(ENDING, number=2, strain="NT", leader="E"), ot.Board(hands={"W": hands["N"]}, number=1)]
    (page,) = pages(tmp_path, boards)
    first, ending, one_hand = page.split("Dealer")[1:]
    assert all(text in first for text in ("KQ72", "AJ863", "by South", "Lead")) and "East leads" in ending
    assert "KQ72" in one_hand and "Par" not in page
    ot.write_report(boards, tmp_path / "a.html")
    assert (tmp_path / "a.html").read_text(encoding="utf-8").count("<svg") == 3


def test_the_analysis_boards_own_comments_are_not_shown(tmp_path):
    comments = ["Overtrick variations v1: SA", "Overtrick analysis v1: tried. The record is #v=1", "A word."]
    (page,) = pages(tmp_path, BID.replace(comments=comments), comments=True)
    assert "An analysis, not played at a table.\nA word." in page and "v1" not in page
