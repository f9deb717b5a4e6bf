"""What stands beside double dummy: a seat's odds, a suit's, and the field."""

import re

from playwright.sync_api import expect

import overtrick as ot
from web.exploring import BLUNDER, DEAL, LATE, SECOND, as_text, totals

COLUMNS = "PairId_NS;PairId_EW;Contract;Declarer;Lead;Result;Score_NS\n"
PAIRS = "PairId;Names\n" + "\n".join(
    f'{n} "{name} & Co"' for n, name in enumerate(["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"], 1)
)
EVENING = [
    BLUNDER.replace(
        tags={"Scoring": "MP", "TotalScoreTable": PAIRS},
        traveller=COLUMNS + "1 2 4S S HT 10 620\n3 4 4S S HT 10 620\n5 6 3NT N CK 10 630\n7 8 4S S HT 9 -100",
    ),
    SECOND.replace(traveller=COLUMNS + "6 1 2S N C7 8 110\n2 3 1NT W S7 7 -90\n4 7 1NT W S7 8 -120"),
]


def rows(board):
    return [row.split() for row in board[".odds tbody tr:not(.names)"].all_inner_texts()]


def test_a_costly_card_leads_to_a_verdict_that_quotes_the_table(explore):
    board = explore(as_text(BLUNDER), size=(375, 667))
    board.play("HT HA H6 HK")
    board.click("Error or bad luck?")
    expect(board[".verdict"]).to_be_in_viewport(ratio=1)
    (*_, chance, _, _, actual), (card, worse, _, loss, failing) = rows(board)
    assert (actual, card, failing) == ("=", "♥K", "−1")
    figures = f"makes the contract {chance} of the time against {worse} for ♥K, and gains {loss[1:]} IMPs on average"
    assert re.match(rf"An error: ♥[52] {figures}\. \w", board.text(".verdict"))


def test_the_contract_has_a_verdict_too(explore):
    board = explore(as_text(BLUNDER))
    board.choose("Level", "6")
    board.click("A good contract?")
    slam, best = rows(board)[:2]
    assert slam[:3] == ["6♠", "by", "S"] and best[0] in ("4♠", "3NT")
    assert board.text(".verdict").startswith(f"Not the best contract: 6♠ makes {slam[3]} of the time, but {best[0]}")
    assert board.text(".verdict").endswith(
        f"gain {best[-1][1:]} IMPs on average. As the cards lie it fails by 2 tricks."
    )


def test_in_a_hopeless_contract_the_line_aims_at_what_can_be_had(explore):
    board = explore(as_text(LATE))
    board.choose("Level", "7")
    board.click("End", "This seat", "Find a line from this seat")
    assert board.text("p.line").startswith("Start with")
    assert re.search("This line takes 1[01] tricks", board.text(".sheet"))
    board.click("Suits")
    board['[data-do="suit"][data-with="C"]'].click()
    expect(board[".sheet"]).to_contain_text(f"1 trick: {ot.suit_play('J62', 'Q74').chances[1]:.0%}")


def test_the_field_has_ones_own_result_first_and_from_ones_own_side(explore):
    board = explore(as_text(EVENING))
    board.click("Field")
    assert board.text(".own") == "4♠−1 by S ♥10 −100 0% This table 7 Gus & Co v 8 Hal & Co"
    assert "N–S +620, which earned 50%." in board.text(".sheet") and rows(board)[2][-2:] == ["+620", "50%"]
    board.choose("You were", "Flo & Co")
    assert board.text(".own") == "3NT+1 by N ♣K −630 0% Your table 6 Flo & Co v 5 Ed & Co"
    assert [row[-2:] for row in rows(board)[1:]] == [["+100", "100%"], ["−620", "50%"]]
    board.choose("Level", "2")
    assert "E–W −170, which would have earned 67% in place of the marked result." in board.text(".sheet")
    board.click("3NT+1 by N")
    assert board.values() == totals(ot.Play(DEAL, "3NT", "N", "CK"))
    board.click("Next board")
    assert board.text(".own") == "2♠= by N ♣7 +110 94% Your table 6 Flo & Co v 1 Al & Co"


def test_in_ones_own_records_the_field_is_seen_from_ones_own_side(explore):
    mine = BLUNDER.replace(players={"W": "Me", "S": "Ann"})
    other = BLUNDER.replace(players={"W": "Cy", "S": "Di"}, play="HT", tricks=10)
    board = explore(as_text([mine, other, SECOND.replace(players={"N": "Me"})]))
    board.click("Field")
    assert board.text(".odds") == "Result Lead E–W 4♠−1 by S ♥10 +100 This table Me v Ann 4♠= by S ♥10 −620 Cy v Di"
