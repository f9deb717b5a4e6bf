"""A player's calls and cards, judged on the board."""

from playwright.sync_api import expect

from web.audits import clipped, faint
from web.exploring import PASSED, SECOND, as_text


def test_a_call_is_marked_and_the_costliest_errors_come_first(explore):
    board = explore(as_text([PASSED, SECOND.replace(players={"E": "<b>Ann</b>"})]), size=(375, 667))
    assert board["#auction td:has(.query.error)"].inner_text().split() == ["Pass", "?"]
    board.click("What cost most?")
    expect(board[".costliest li"]).to_be_in_viewport()
    assert board.text(".costliest li").startswith("South's pass after North's 1♥")
    assert "but the hand has 13" in board.text(".costliest") and "read as SAYC" in board.text(".verdicts")
    board.page.evaluate("scrollTo(0, 0)")
    assert faint(board.page) == [] and clipped(board.page, "aside") == []

    board.choose("Judge", "N")
    assert board[".query"].count() == 0
    board[".costliest button"].click()
    board.settle()
    assert board.text("#status").startswith("Trick 1: North to play") and "♠K" in board.text("#advice")

    board.choose("Judge", "S")
    board.press("v", "v")
    assert board[".query, .costliest"].count() == 0
