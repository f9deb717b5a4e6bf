"""Playing, branching, and keeping the work."""

from playwright.sync_api import expect

import overtrick as ot
from web.exploring import BLUNDER, DEAL, RECORD, SECOND, as_text, totals


def test_a_costly_card_is_found_replaced_and_played_out(explore):
    board = explore(as_text(BLUNDER))
    assert board.values() == totals(ot.Play(DEAL, "4S", "S"))
    assert "<b>Ann</b>" in board.text('[data-seat="S"] .plate')
    assert board[".tricks button:has(.cost)"].all_inner_texts() == ["♥K−1"]
    assert "declarer gives up a trick and the defence nothing." in board.text("#advice")
    board.click("Next costly card")
    assert board.values() == {"HK": "−1", "H5": "=", "H2": "="}
    assert "♥K, which costs a trick; best is ♥5 2" in board.text("#advice")
    board.play("H2")
    assert board.text("#status") == "Trick 2: North to lead. Best play gives 4♠= (+620)."
    board.click("Play the best line out")
    assert ot.Play(DEAL, "4S", "S", board.line()).result == 10 and board[".tricks .cost"].count() == 0
    assert [text.split()[-1] for text in board[".branch"].all_inner_texts()] == ["4♠−1", "4♠="]
    board.click("Return to the record")
    assert (board.line(), list(board.values())) == (" ".join(BLUNDER.play), ["HK", "H5", "H2"])
    board.click("End")
    assert board.text("#advice") == "The record stops here; the result was 4♠−1."
    board[".branch"].last.click()
    assert len(board.line().split()) == 52
    board.click("Delete the line from 2 of hearts at trick 1")
    assert board[".branch"].count() == 0 and board.line() == " ".join(BLUNDER.play)
    board.click("Bring back the deleted line")
    assert board[".branch"].count() == 2


def test_keys_play_cards_and_change_the_values(explore):
    board = explore(as_text(RECORD))
    board.press("c", "a", "2", "9", "q")
    assert board.line() == "CA C2 C9 CQ"
    board.press("ArrowUp", "v")
    assert (board.values()["CA"], board.values()["S5"]) == ("2", "3")
    board.press("v")
    assert set(board.values().values()) == {None} and board[".cost"].count() == 0
    assert board.text("#status") == "Trick 1: West to lead."
    board.press("v", "r", "ArrowDown", "ArrowLeft", "ArrowRight")
    assert board.values() == totals(ot.Play(DEAL, "4S", "S", "HT HA H6 H2"))


def test_work_survives_a_reload_another_board_and_a_lost_server(explore):
    board = explore()
    board.upload(as_text([BLUNDER, SECOND]))
    board.play("CA C2")
    board.click("NT by North: 9 tricks")
    board.play("CK")
    board.click("Next board")
    assert board.table() == ot.solve(SECOND.deal).rows
    board.reload()
    board.click("Previous board")
    assert (board.text(".plaque b >> nth=0"), board.line()) == ("3NT by North", "CK")
    board.page.route("**/ask", lambda route: route.abort("connectionrefused"))
    board.expected = "ERR_CONNECTION_REFUSED"
    board.play("C4")
    assert "The server is not answering" in board.text("#advice")
    board.page.unroute("**/ask")
    board.click("Try again", "♠ by South: 10 tricks")
    assert "Trick 1, W: ♣A−1 ♣2" in board.text(".branches")


def test_a_link_shows_the_same_position_in_another_browser(explore, go):
    board = explore(as_text(BLUNDER))
    board.choose("Doubled", "X")
    board.play("HT H3 HJ")
    board.click("Export")
    link = board.dialog.get_by_label("A link to this position", exact=True).input_value()
    assert "token" not in link
    other = go(link.replace("#", f"?token={board.page.context.cookies()[0]['value']}#"))
    assert [other.text(part) for part in ("#felt", "#coach", "#contracts", "#panel")] == [
        board.text(part) for part in ("#felt", "#coach", "#contracts", "#panel")
    ]
    for sound, damaged, words in [("v=1", "v=2", "later version"), ("at=HT", "at=SA", "♠A cannot be played")]:
        other.page.goto(board.page.url.replace(sound, damaged))
        expect(other["#notices"]).to_contain_text(words)
        assert other.line() == "HT H3 HJ"


def test_a_slow_solve_holds_nothing_up_and_can_be_stopped(explore):
    board = explore(as_text([SECOND, BLUNDER]))
    page = board.page
    page.route("**/ask", lambda route: route.request.post_data_json["type"] == "table" or route.continue_())
    board.button("Next board").click()
    board['.legal[data-card="CA"]:has(.value)'].click()
    expect(board['.legal[data-card="C2"] .value']).to_have_text("+1")
    expect(board[".branches .cost"]).to_have_count(1)
    with page.expect_event("requestfailed", lambda request: request.post_data_json["type"] == "table"):
        board.click("Stop")
    assert board.text("#advice") == "Stopped. Try again"
    page.unroute("**/ask")
    board.click("Try again")
    assert board.table() == ot.solve(DEAL).rows
