"""Entering and changing deals and contracts, and what stands beside double dummy."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

import overtrick as ot
from web.exploring import BLUNDER, DEAL, LATE, as_text, totals
from web.support import served

TRAVELLER = {
    "Scoring": "MP",
    "ScoreTable": "PairId_NS;PairId_EW;Contract;Declarer;Lead;Result;Score_NS\n"
    "1 2 4S S HT 10 620\n3 4 4S S HT 10 620\n5 6 3NT N CK 10 630\n7 8 2S S D3 10 170",
}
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


def test_a_seats_odds_a_suits_and_the_field(explore):
    board = explore(as_text(BLUNDER.replace(tags=TRAVELLER)))
    board.click("Next costly card", "This seat")
    rows = [row.split() for row in board[".odds tbody tr"].all_inner_texts()]
    assert (rows[0][-1], rows[-1][0], rows[-1][-1]) == ("=", "♥K", "−1")
    assert int(rows[0][-4].rstrip("%")) > int(rows[-1][-4].rstrip("%"))
    assert board.text(".verdict").startswith("♥K. An error")
    board.click("Suits")
    board['[data-do="suit"][data-with="C"]'].click()
    expect(board[".sheet"]).to_contain_text(f"1 trick: {ot.suit_play('J62', 'Q74').chances[1]:.0%}")
    board.click("Field")
    assert "+620, which is worth 50%" in board.text(".sheet")
    assert board[".odds tbody tr"].nth(1).inner_text().split() == ["4♠=", "by", "S", "♥10", "2", "+620", "50%"]
    board.click("3NT+1 by N")
    assert board.values() == totals(ot.Play(DEAL, "3NT", "N", "CK"))


def test_the_games_server_opens_a_record_at_a_card(servers, go, tmp_path):
    _, address = servers.enter_context(served(tmp_path))
    board = go(f"{address.replace('/?', '/explore?')}#open={quote(as_text(BLUNDER, 'lin'))}&at=3")
    assert board.values() == {"HK": "−1", "H5": "=", "H2": "="}
    board.paste(FIRST_VERSIONS_LINK)
    assert (board.text(".plaque b >> nth=0"), board.line()) == ("5♠X by South", "HT H3 HJ")
    assert board.text("#auction h2").endswith("4♠−1 by S") and list(board.values()) == ["HQ", "HJ", "H8", "H6"]


def test_in_a_hopeless_contract_the_line_aims_at_what_can_be_had(explore):
    board = explore(as_text(LATE))
    board.choose("Level", "7")
    board.click("End", "This seat", "Find a line from this seat")
    assert board.text("p.line").startswith("Start with") and re.search(
        "This line takes 1[01] tricks", board.text(".sheet")
    )
