"""Work from files, links and other tabs is merged, and none is lost without a word."""

import io
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import overtrick as ot
from web.exploring import BLUNDER, SECOND, as_text

RECORDED = "".join(BLUNDER.play)
VERSION_1 = Path(__file__).with_name("version-1")
ROWS = "Contract;Declarer;Result;Score_NS\n4S S 10 620\n4S S 9 -100"
ANNOTATED = BLUNDER.replace(comments="Count your losers.", tags={"ScoreTable": ROWS})
FILL = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; size >>= 1)
    try { for (;;) localStorage.setItem(`${n++}`, "x".repeat(size)); } catch {}
}"""
FORBID = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });"""


def with_lines(lines, format="pbn"):
    return as_text(ot.Variation(BLUNDER, lines).board, format)


def tabs(board):
    return board["#panel > .tabs button"].all_inner_texts()


def test_the_lines_of_files_and_links_join_the_browsers(explore):
    board = explore(as_text(BLUNDER))
    board.play("CA")
    link = board.page.url.replace("CA", "D3")
    board.upload(with_lines("S5 SK"), with_lines("HT H3", "lin"))
    board.paste(link)
    assert sorted(board.branches()) == sorted([RECORDED, "CA", "S5SK", "HTH3", "D3"])
    board.click("Delete the line from 5 of spades at trick 1")
    board.reload()
    assert len(board.branches()) == 4
    board.upload(with_lines("S5 SK"))
    assert len(board.branches()) == 5


@pytest.mark.parametrize("asleep", [False, True])
def test_two_tabs_keep_each_others_lines_and_deletions(explore, go, asleep):
    first = explore(as_text(BLUNDER))
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    second = go(first.page.url, beside=first, script=deaf if asleep else None)

    def shows(board, *lines):
        expect(board[".branch"]).to_have_count(len(lines) + 1)
        assert sorted(board.branches()) == sorted([RECORDED, *lines])

    first.play("CA C2")
    second.play("D3")
    for board in (first, second):
        shows(board, "CAC2", "D3")
    first.click("Delete the line from 3 of diamonds at trick 1", "NT by North: 9 tricks")
    first.play("CK")
    second.press("Home")
    shows(second, "CAC2")
    assert second.text(".trials") == "More lines in 3NT by N"
    second.reload()
    second.click("3NT by N")
    assert second.line() == "CK"


def test_a_file_survives_reload_back_forward_and_a_new_tab(explore, go):
    board = explore()
    board.upload(as_text([SECOND, BLUNDER]))
    board.click("Next board")
    board.upload(as_text(ANNOTATED))
    board.reload()
    assert {"Notes", "Field"} <= set(tabs(board))
    board.paste(str(SECOND.deal))
    board.page.go_back()
    expect(board.button("Notes")).to_be_visible()
    board.page.go_back()
    expect(board[".board-list option"]).to_have_count(2)
    board.reload()
    assert board[".board-list select"].input_value() == "1" and "Notes" not in tabs(board)
    board.page.go_forward()
    expect(board.button("Notes")).to_be_visible()
    assert "Notes" in tabs(go(board.page.url.partition("#")[0], beside=board))


def test_a_link_opens_beside_a_file(explore, go):
    sender = explore(as_text(BLUNDER))
    sender.play("CA")
    link = sender.page.url
    board = explore(as_text(SECOND))
    home = board.page.url.partition("#")[0]
    beside = go(f"{home}#{link.partition('#')[2]}", beside=board)
    assert (beside.line(), beside[".board-list option"].count()) == ("CA", 2)
    board.click("Open")
    board.dialog.get_by_role("textbox").fill(f"{link}\n{link.replace('v=1', 'v=9')}")
    board.upload(as_text([SECOND, SECOND.replace(number=9), ANNOTATED]))
    assert (board.line(), board[".board-list option"].count()) == ("CA", 3)
    assert "Notes" in tabs(board) and "later version" in board.text("#notices")


def test_full_storage_is_told_and_no_old_work_goes_unasked(explore):
    board = explore(as_text([BLUNDER, SECOND]))
    board.play("CA C2")
    board.page.evaluate("""() => {
      const [key, work] = Object.entries(localStorage).find(([name]) => name.includes(".work."));
      for (let n = 100; n < 1200; n++) localStorage.setItem(key.replace("board=7", `board=${n}`), work);
    }""")
    board.reload()
    board.page.evaluate(FILL)
    board.click("Next board", "Best card")
    card = board.line()
    assert "Your work on 1 board is not being kept" in board.text("#notices")
    board.click("Previous board", "Options", "Saved work")
    assert "your work on 1102 boards" in board.text("dialog")
    board.click("Delete this board’s", "Really delete this board’s?")
    assert board.branches() == []
    board.page.evaluate("localStorage.removeItem('0')")
    board.play("D3")
    assert board.text("#notices") == ""
    board.reload()
    board.click("Next board")
    assert board.line() == card


def test_with_storage_forbidden_the_tab_keeps_what_it_can_and_says_so(explore):
    board = explore(script=FORBID)
    board.upload(as_text([BLUNDER, SECOND]))
    assert "cannot keep a copy of this file" in board.text("#notices")
    board.play("CA")
    assert "not being kept" in board.text("#notices")
    board.paste(str(SECOND.deal))
    board.page.go_back()
    expect(board[".branch"]).to_have_count(2)
    assert board[".board-list option"].count() == 2


@pytest.mark.parametrize("format", ["PBN", "LIN"])
def test_in_an_export_the_record_stays_the_record(explore, format):
    board = explore(as_text([BLUNDER, SECOND]))
    board.click("Next board", "♠ by North: 7 tricks")
    board.play("C7")
    board.click("Previous board", "NT by North: 9 tricks")
    board.play("CK")
    board.click("Edit")
    board.play("DA DQ")
    board.click("Done")
    board.play("C4")
    board.click("Return to the record")
    board.play("CA C2")
    every, line = (board.export(f"{name}, as {format}") for name in ("All 2 records", "The line on the table"))

    record, bare = ot.read(io.StringIO(every), strict=True)
    assert (record.play, record.tricks, bare.contract) == (BLUNDER.play, 9, None)
    assert str(ot.Variation(record)) == "HT (CA C2) HA H6 HK SK S4 S3 S5"
    (tried,) = ot.read(io.StringIO(line), strict=True)
    assert (tried.play, tried.tricks, dict(tried.players)) == (("CA", "C2"), None, {})

    other = explore()
    other.paste(line)
    assert other.branches() == [RECORDED, "CAC2"] and other.text("#auction h2").endswith("4♠−1 by S")
    other.upload(every)
    assert other.text(".trials") == "More lines in 3NT by N, 3NT by N with other hands" and "Notes" not in tabs(other)
    other.click("Next board")
    assert (other.line(), other.text(".plaque b >> nth=0"), other.text("#auction")) == ("C7", "1♠ by North", "")


def test_variations_that_cannot_be_read_stay_a_comment(explore):
    comments = ["Overtrick variations v1: SA", "Overtrick variations v2: CA", "Overtrick other contract v1: CA"]
    board = explore(as_text(BLUNDER.replace(comments=[*comments, "Overtrick variations v1: D3"])))
    assert board["#notices li"].count() == 3 and board.branches() == [RECORDED, "D3"]
    board.click("Notes")
    assert board[".notes li"].all_inner_texts() == comments


def test_a_files_encoding_is_chosen_on_the_page(explore):
    board, content = explore(), as_text(BLUNDER.replace(players={"S": "Łukasz"}), "lin").encode("cp1250")
    board.upload(content)
    assert "encodings under Open" in board.text("#notices") and "--" not in board.text("#notices")
    board.click("Open")
    board.dialog.get_by_label("A file’s encoding").select_option("windows-1250")
    board.upload(content)
    assert "Łukasz" in board.text("#felt") and board.text("#notices") == ""


@pytest.mark.parametrize("name", ["link.txt", "record.pbn", "record.lin"])
def test_the_first_releases_link_and_comments_open_whole(explore, name):
    board, content = explore(), (VERSION_1 / name).read_bytes()
    board.paste(content.decode()) if name == "link.txt" else board.upload(content)
    assert sorted(board.branches()) == ["CAC2", "HTH3HJ", "HTHAH6HK"] and board.text("#notices") == ""
    assert "Zoë" in board.text("#felt") and board.text("#auction h2").endswith("4♠−1 by S")


def test_the_first_releases_storage_opens_whole(explore):
    def filling(name):
        pairs = [line.split("\t") for line in (VERSION_1 / f"{name}.txt").read_text(encoding="utf-8").splitlines()]
        return f"for (const [key, value] of {json.dumps(pairs)}) {name}.setItem(key, value);"

    board = explore(script=filling("localStorage") + filling("sessionStorage"))
    assert (board.line(), board.text(".trials")) == ("HT H3 HJ", "More lines in 1NT by N")  # it kept no level
    assert sorted(board.branches()) == ["CAC2", "HTH3HJ", "HTHAH6HK"] and set(board.values().values()) == {"10"}
    board.click("Notes")
    assert "Limit raise" in board.text(".sheet")
    board.click("Field")
    assert board[".odds tbody"].count() == 3
    board.click("Play", "1NT by N")
    assert board.line() == "CK C4"
    board.click("Next board")
    assert board.line() == "C7 CJ"
    board.click("Next board")
    assert board.branches() == ["SAS2", "D9D2"]
