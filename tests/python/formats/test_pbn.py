import itertools

import pytest

import overtrick as ot
from formats.support import FIRST, SECOND, WHOLE_PLAY, facts, read_with_warnings, sample, written

CLUB = sample("club.pbn")


def game(*lines, number=1, deal=FIRST):
    return "\n".join([f'[Board "{number}"]', '[Dealer "N"]', f'[Deal "{deal}"]', *lines, "", ""])


def only(text):
    (board,) = ot.read(text, strict=True)
    return board


def test_reads_every_part_of_a_game():
    board = ot.read(CLUB, strict=True)[0]
    assert (board.number, str(board.deal), board.dealer, board.vulnerable) == (1, FIRST, "N", "None")
    assert str(board.auction) == "1S P P 2H P 3H P P P"
    assert (board.contract, board.declarer, board.tricks, board.room) == ("3H", "W", 9, "Open")
    assert list(board.play) == WHOLE_PLAY.split()[:12]
    assert board.players == {"W": "Søren", "N": "Zoë", "E": "east#12", "S": "José"}
    assert board.notes == {0: "five cards; 11+"}
    assert board.tags["Kitchen"] == "soup; bread"
    assert (6, "a fair raise") in board.comments


def test_later_games_inherit():
    _, second, third = ot.read(CLUB)
    assert (str(second.deal), second.dealer, second.vulnerable) == (FIRST, "N", "None")
    assert second.tags["Event"] == third.tags["Event"] == 'Spring "open" teams'
    assert (str(third.deal), third.contract, third.declarer, third.tricks) == (SECOND, "Pass", None, None)


@pytest.mark.parametrize("between", ["\n\n", "\n"])
def test_a_second_table_without_a_deal_takes_the_one_before(between):
    table = '[Contract "{}"]\n[Auction "N"]\n{} AP'
    text = game(table.format("3H", "3H")) + table.format("2S", "2S") + "\n\n" + game(number=2, deal=SECOND)
    text = text.replace("\n\n", between)
    found = [(board.number, str(board.deal), board.contract) for board in ot.read(text, strict=True)]
    assert found == [(1, FIRST, "3H"), (1, FIRST, "2S"), (2, SECOND, None)]


def test_tags_in_any_order():
    tags = ['[Auction "N"]\n1S AP', '[Contract "1S"]', '[Board "1"]', f'[Deal "{FIRST}"]', '[Dealer "N"]']
    for order in itertools.permutations(tags):
        boards = ot.read(("\n".join(order) + "\n\n") * 2, strict=True)
        assert [(board.number, str(board.deal), board.declarer) for board in boards] == [(1, FIRST, "N")] * 2


def test_a_new_board_without_a_deal_has_none():
    assert ot.read(game() + '[Board "2"]\n[Contract "2S"]\n')[1].deal is None


@pytest.mark.parametrize("unknown", ["", "?", "-"])
def test_an_unknown_contract_is_not_a_pass_out(unknown):
    board = only(game(*(f'[{name} "{unknown}"]' for name in ("Contract", "Declarer", "Result", "North"))))
    assert (board.contract, board.declarer, board.tricks, board.players) == (None, None, None, {})


@pytest.mark.parametrize("deal", ["", "?", "N:... ... ... ...", "N:- - - -"])
def test_a_blank_deal_is_no_deal(deal):
    assert only(game(deal=deal)).deal is None


@pytest.mark.parametrize("fourth", ["", " -", " ..."])
def test_the_fourth_hand_may_be_left_out(fourth):
    assert str(only(game(deal=FIRST.rpartition(" ")[0] + fourth)).deal) == FIRST


@pytest.mark.parametrize(("text", "meant"), [("N-S ", "NS"), ("E-W", "EW"), ("Both", "All"), ("-", "None")])
def test_vulnerability_spellings(text, meant):
    assert only(game(f'[Vulnerable "{text}"]')).vulnerable == meant


@pytest.mark.parametrize(
    ("contract", "result", "meant"),
    [
        ("3N", "9", ("3NT", 9)),
        ("4Sx", "-1", ("4SX", 9)),
        ("6cxx", "=", ("6CXX", 12)),
        ("2H+1", "", ("2H", 9)),
        ("3NTX", "EW 4", ("3NTX", 9)),
        ("7S", "-10", ("7S", 3)),
    ],
)
def test_contract_and_result_spellings(contract, result, meant):
    board = only(game('[Declarer "S"]', f'[Contract "{contract}"]', f'[Result "{result}"]'))
    assert (board.contract, board.tricks) == meant


@pytest.mark.parametrize(
    "calls",
    ['[Auction "N"]\n1S!\tPASS $1 p 2H=1=\nPass 3H? AP', '[Auction "W"] - 1S Pass Pass\n2H Pass 3H ; eh\nPass AP *'],
)
def test_marks_in_the_auction_are_not_calls(calls):
    assert str(only(game(calls)).auction) == "1S P P 2H P 3H P P P"


def test_an_unfinished_auction_gives_no_contract():
    board = only(game('[Auction "N"]', "1S Pass +"))
    assert (str(board.auction), board.contract) == ("1S P", None)


def test_columns_are_seats_even_in_a_trick_cut_short():
    board = only(game('[Contract "3H"]', '[Declarer "W"]', '[Play "N"]', "D7 D2 D3 DQ", "C4 - - C8", "*"))
    assert list(board.play) == ["D7", "D2", "D3", "DQ", "C8", "C4"]


def test_a_game_with_no_board_is_not_a_board_but_is_kept():
    text = '[Event "Notice"]\n[Fee "5"]\n\n[Event "Pairs"]\n' + game() + '[Event "Prizes"]\n{wine}\n'
    assert only(text).tags["Event"] == "Pairs"
    assert written(ot.read(text), "pbn").decode().split("UTF-8\n")[1].strip() == text.strip()


def test_pbn_to_pbn_changes_only_what_was_inherited():
    event = '[Event "Spring \\"open\\" teams"]\n'
    expected = CLUB.replace("##", "").replace('\n\n[Board "', f'\n\n{event}[Board "')
    for name, value in {"Dealer": "N", "Vulnerable": "None", "Deal": FIRST}.items():
        expected = expected.replace(f'[{name} "#"]', f'[{name} "{value}"]')
    assert written(ot.read(CLUB.replace("% EXPORT\n", "")), "pbn").decode() == expected.replace("% EXPORT\n", "") + "\n"


def test_pbn_to_pbn_keeps_damaged_text():
    boards, _ = read_with_warnings(game('[Auction "N"]', "1S 1H 2C", deal="N:AKQ"))
    assert b'[Deal "N:AKQ"]\n[Auction "N"]\n1S 1H 2C\n' in written(boards, "pbn")


def test_changes_to_a_board_are_written_and_the_rest_survives():
    board = ot.read(CLUB)[0]
    tags = {name: text for name, text in board.tags.items() if name != "Room"} | {"Site": "Hall"}
    changed = board.replace(tricks=8, auction="P P P 3H P P P", notes={3: "heavy"}, tags=tags)
    again = only(written([changed], "pbn"))
    assert (facts(again), again.notes, again.tags) == (facts(changed), {3: "heavy"}, tags)
    assert [text for _, text in again.comments] == [text for _, text in board.comments]


def test_new_comments_replace_the_old():
    board = ot.read(CLUB)[0].replace(comments=["only this"])
    again = only(written([board], "pbn"))
    assert (facts(again), [text for _, text in again.comments]) == (facts(board), ["only this"])


@pytest.mark.parametrize("name", ['a "b"] [Deal "c', "ends in \\", "#", "##x", "a\\\\b", "{x} ; y"])
def test_names_stay_text(name):
    board = ot.Board(FIRST, number=1, players={"N": name}, comments=['} [Board "9"] {'])
    assert only(
        written(
            [
                board,
            ],
            "pbn",
        )
    ).players == {"N": name}


def test_solution_tags_are_bridge_composers():
    table = ot.TrickTable([[8, 4, 8, 5], [5, 7, 5, 8], [4, 9, 4, 9], [7, 4, 7, 6], [6, 5, 6, 7]])
    text = written([ot.with_solution(only(game('[Vulnerable "None"]', '[OptimumScore "old"]')), table)], "pbn").decode()
    assert '[OptimumScore "EW 140"]\n[DoubleDummyTricks "67458674585497476985"]\n[ParContract "EW 3H="]\n' in text
    assert '[OptimumResultTable "Declarer;Denomination\\2R;Result\\1R"]\nN NT 6\nN  S 7\nN  H 4\n' in text


def test_a_sacrifice_is_scored_for_the_side_that_makes_it():
    table = ot.TrickTable([[3, 9, 3, 9], [3, 10, 3, 10], [10, 3, 10, 3], [9, 4, 9, 4], [6, 6, 6, 6]])
    tags = ot.with_solution(ot.Board(SECOND), table).tags
    assert (tags["OptimumScore"], tags["ParContract"]) == ("EW -100", "EW 5DX-1")
    assert tags["OptimumResultTable"].startswith("Declarer;Denomination\\2R;Result\\2R\nN NT  6\nN  S  9\nN  H 10\n")
