"""Entering and changing deals and contracts, and what stands beside double dummy."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import overtrick as ot
from web.exploring import BLUNDER, DEAL, as_text, totals
from web.support import served

FIRST_VERSIONS_LINK = (
    "file:///board.html#v=1&board=7&deal=N:KQ72.A3.K854.J62-T94.QJ86.J2.K985-AJ863.K52.A7.Q74-5.T974.QT963.AT3"
    "&dealer=S&vul=All&contract=4S&by=S&auction=1S-P-4S-P-P-P&play=HTHA&tricks=9&S=Ann&trycontract=5SX"
    "&lines=HTHA_H3HJ-&at=HTH3"
)


def test_a_bare_deal_is_shown_at_par_and_any_contract_can_be_chosen(explore):
    board = explore()
    board.expected = "422"
    board.paste(DEAL.replace("KQ72", "KQ7"))
    assert "♠2 is missing" in board.text(".problem") and "KQ7." in board.dialog.get_by_role("textbox").input_value()
    board.paste(DEAL)
    assert (board.table(), board.text(".par")) == (ot.solve(DEAL).rows, "Par N–S +420 4♠= by NS")
    assert board.values() == totals(ot.Play(DEAL, "4S", "S"))
    board.click("♥ by East: 7 tricks")
    assert board.values() == totals(ot.Play(DEAL, "1H", "E"))
    for label, value in {"Level": "3", "Strain": "NT", "Declarer": "N", "Doubled": "XX"}.items():
        board.choose(label, value)
    assert board.values() == totals(ot.Play(DEAL, "3NT", "N"))
    assert board.text("#status").endswith("3NTXX= (+800).")


def test_the_table_par_and_values_follow_the_cards(explore):
    board = explore(as_text(BLUNDER))
    board.click("Next card", "Edit")
    board.play("CA CQ")
    changed = DEAL.replace("Q74", "A74").replace("AT3", "QT3")
    assert board.table() == ot.solve(changed).rows
    assert f"{ot.par(ot.solve(changed), 'S', 'All').score:+}" in board.text(".par")
    assert board['[data-played="HT"]'].is_visible()
    board.play("D4")
    board['[data-seat="E"] .plate'].click()
    assert "North has 12 cards, East 14" in board.text("#status")
    board.reload()
    board.play("D4")
    board['[data-seat="N"] .plate'].click()
    board.click("Done")
    assert board.values() == totals(ot.Play(changed, "4S", "S"))
    board.click("Return to the record")
    assert (board.table(), board.line()) == (ot.solve(DEAL).rows, " ".join(BLUNDER.play))


def test_a_deal_is_typed_and_an_ending_is_clicked_on_a_phone(explore):
    board = explore(size=(390, 844))
    board.click("Enter by clicking")
    north = board.page.get_by_label("North’s cards")
    north.fill("KQ7Z")
    assert board.text(".fault") == "North’s hand: “Z” is not a rank."
    board.page.get_by_label("East’s cards").fill("1094 qj86 j2 k985")
    assert north.input_value() == "KQ7Z"
    north.fill("♠KQ72 ♥A3 ♦K854 ♣J62")
    board.page.get_by_label("South’s cards").fill("AJ863.K52.A7.Q74")
    board.click("Done")
    assert board.table() == ot.solve(DEAL).rows
    board.click("Open", "Enter by clicking")
    for seat, cards in {"North": "SA SQ", "East": "S4 S3", "South": "S5 S2", "West": "SK S6"}.items():
        board.click(seat)
        for card in cards.split():
            board[f'.pack [data-with="{card}"]'].tap()
    board.click("Done")
    assert board.text("#status") == "Trick 1: South to lead. N–S take 2 of 2."
    board.play("S2 S6")
    assert board.values() == {"SA": "1", "SQ": "2"}
    board.click("NT led by North: 1 trick")
    assert board.values() == {"SA": "1", "SQ": "1"}


def test_the_rest_of_a_deal_becomes_an_ending(explore):
    board = explore(as_text(BLUNDER))
    board.click("End", "Edit", "Keep only this ending", "Done")
    assert board.text("#status") == "Trick 1: North to lead. N–S take 7 of 11."


def test_the_games_server_opens_a_record_at_a_card(servers, go, tmp_path):
    _, address = servers.enter_context(served(tmp_path))
    board = go(f"{address.replace('/?', '/explore?')}#open={quote(as_text(BLUNDER, 'lin'))}&at=3")
    assert board.values() == {"HK": "−1", "H5": "=", "H2": "="}
    board.paste(FIRST_VERSIONS_LINK)
    assert (board.text(".plaque b >> nth=0"), board.line()) == ("5♠X by South", "HT H3 HJ")
    assert board.text("#auction h2").endswith("4♠−1 by S") and list(board.values()) == ["HQ", "HJ", "H8", "H6"]


def test_a_typed_x_gives_way_to_a_card_that_is_named_later(explore):
    board = explore()
    board.click("Enter by clicking")
    for seat, text in {"North": "Ax void - -", "East": "K2...", "South": "xx...", "West": "Q3..."}.items():
        board.page.get_by_label(f"{seat}’s cards").fill(text)
    board.click("Done")
    assert [board.hand(seat) for seat in "NESW"] == [["SA", "S4"], ["SK", "S2"], ["S6", "S5"], ["SQ", "S3"]]


def test_a_teaching_board_is_completed_and_an_ending_keeps_its_play(explore):
    lesson = ot.Board(hands={seat: ot.Deal(DEAL)[seat] for seat in "NS"}, contract="4S", declarer="S", play="HT")
    ending = ot.Board("N:AQ.2.. 43.3.. 52.A.. K6.4..", strain="H", leader="S", play="S2 S6")
    board = explore(as_text([lesson, ending]))
    assert board.text(".fault") == "East’s and West’s hands are not given."
    board.click("Deal the rest at random", "Done")
    assert (len(board.hand("W")), board.hand("N")[:2], board.text("#kind")) == (13, ["SK", "SQ"], "Analysis")
    assert ot.read(board.export("The record, as PBN"))[0].hands == lesson.hands
    board.click("Next board")
    board.reload()
    assert (board.line(), board.text("#kind"), board.text("#auction")) == ("S2 S6", "Record", "")


@pytest.mark.parametrize("leave", ["Done", "Edit"])
def test_a_mistyped_hand_holds_the_editor_open(explore, leave):
    board = explore(as_text(BLUNDER))
    board.click("Edit")
    north = board.page.get_by_label("North’s cards")
    north.fill("")
    north.press_sequentially("KQ72.A3.K854.J6Z")
    board.button(leave).click(force=True)
    assert north.input_value().endswith("Z") and "“Z” is not a rank" in board.text(".fault")
    north.fill("KQ72.A3.K854.J62")
    board.click(leave)
    assert not north.is_visible() and board.line() == " ".join(BLUNDER.play)


@pytest.mark.parametrize("size", [(360, 640), (740, 360)])
def test_on_a_phone_the_editor_opens_in_sight(explore, size):
    board = explore(as_text(BLUNDER), size=size)
    board.click("Suits", "Edit")
    for seat in ("North", "West"):
        expect(board.page.get_by_label(f"{seat}’s cards")).to_be_in_viewport(ratio=1)


def test_a_contract_that_is_tried_is_never_the_record(explore):
    board = explore(as_text(BLUNDER))
    assert board.text("#kind") == "Record"
    board.play("CA")
    assert board.text("#kind") == "Analysis"
    board.click("Return to the record")
    board.choose("Level", "6")
    for _ in range(2):
        assert "The record" not in board.text("#explore") and "Ann" not in board.text("#felt")
        assert (board.text("#kind"), board.text("#auction h2")[-9:]) == ("Analysis", "4♠−1 by S")
        board.click("End") if board.button("End").is_enabled() else None
    assert board.text(".branch >> nth=0") == "The play from 4♠ 6♠−3"

    board.click("Open", "Enter by clicking")
    for seat, hand in zip(ot.Seat, ot.Deal(DEAL), strict=True):
        board.page.get_by_label(f"{seat.full_name}’s cards").fill(str(hand))
    board.settle()
    board.click("NT by North: 9 tricks", "Done")
    assert (board.text(".plaque b >> nth=0"), board.text("#auction")) == ("3NT by North", "")
