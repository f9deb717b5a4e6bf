"""The board as one file, opened from the disk. It needs the solver that scripts/build-wasm leaves."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import overtrick as ot
from web.exploring import BLUNDER, DEAL, FREAK, as_text, totals
from web.hosting import offline_board

# However fast the solver becomes, the freak's questions are never answered.
STALL = """freak => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...sent) {
    if (!JSON.stringify(sent[0]).includes(freak)) post.apply(this, sent);
  };
}"""


@pytest.fixture(scope="module")
def offline(tmp_path_factory):
    return offline_board(tmp_path_factory.mktemp("offline"))


def test_a_pasted_deal_is_solved_and_shared_on_a_phone(offline, go):
    board = go(offline, size=(390, 844))
    board.paste(DEAL.lower().replace("t", "10"))
    assert (board.table(), board.text(".par")) == (ot.solve(DEAL).rows, "Par N–S +420 4♠= by NS")
    board.play("CA C2")
    assert board.text("#status") == "Trick 1: East to play. Best play gives 4♠+1 (+450)."
    other = go(board.page.url)
    assert other.values() == totals(ot.Play(DEAL, "4S", "S", "CA C2"))
    other.click("Play the best line out")
    assert ot.Play(DEAL, "4S", "S", other.line()).result == 11


def test_it_reads_what_python_writes(offline, go):
    board = go(f"{offline}#open={quote(as_text(BLUNDER, 'lin'))}&at=3")
    assert board.values() == {"HK": "−1", "H5": "=", "H2": "="}
    address = board.page.url.partition("&at=")[0]
    board.paste(as_text(BLUNDER, "links"))
    assert board.page.url.startswith(address) and board.text("#auction h2").endswith("4♠−1 by S")
    board.paste(as_text([BLUNDER, ot.Board(DEAL, number=9, contract="1NTXX", declarer="E")]))
    assert board[".board-list option"].all_inner_texts() == ["7 · 4♠−1 S", "9 · 1NTXX E"]


def test_a_file_opens_with_its_play_and_variations(offline, go):
    board = go(offline)
    board.upload(as_text(ot.Variation(BLUNDER.replace(comments="A word."), "CA C2").board))
    board.reload()
    assert board.branches() == ["".join(BLUNDER.play), "CAC2"] and board.text("#notices") == ""
    board.click("Notes")
    assert board.text(".notes") == "A word."


def test_a_freak_leaves_the_page_alive_and_can_be_stopped(offline, go):
    board = go(offline)
    board.page.evaluate(STALL, FREAK)
    board.dialog.get_by_role("textbox").fill(FREAK)
    board.page.keyboard.press("Enter")
    expect(board["#advice"]).to_contain_text("Still working it out")
    board.click("Stop")
    assert len(board.hand("N")) == 13
    board.paste(DEAL)
    assert board.table() == ot.solve(DEAL).rows
