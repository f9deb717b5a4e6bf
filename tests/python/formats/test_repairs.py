"""A record is changed only on its own evidence, and the warning says how."""

import pytest

import overtrick as ot
from formats.support import AUCTION, FIRST, FIRST_IN_LIN, WHOLE_PLAY, read_with_warnings

TRICKS = "D7 D2 D3 DQ\nC4 C3 CT C8\nCQ C7 C2 C9\n"  # in columns from North, who leads against West


def game(declarer, calls, rest="", contract="3H"):
    tags = f'[Dealer "N"]\n[Deal "{FIRST}"]\n[Declarer "{declarer}"]\n[Contract "{contract}"]\n'
    return f'{tags}[Auction "N"]\n{calls}\n{rest}'


def test_a_wrong_declarer_and_leader_give_way_to_the_cards():
    (board,), warned = read_with_warnings(game("S", AUCTION, f'[Play "W"]\n{TRICKS}'))
    assert (str(board.auction), board.declarer, list(board.play)) == (AUCTION, "W", WHOLE_PLAY.split()[:12])
    assert warned[1].endswith("the first column of the play is North's, not West's")


@pytest.mark.parametrize("declarer", "NES")
def test_a_wrong_declarer_alone_invents_no_pass(declarer):
    (board,), (warning,) = read_with_warnings(game(declarer, AUCTION))
    assert (str(board.auction), board.declarer, "added" in warning) == (AUCTION, "W", False)


def test_calls_that_fit_other_hands_are_left_out_when_no_card_shows_whose_they_are():
    (board,), (warning,) = read_with_warnings(game("W", "1H P 3H AP"))
    assert (board.auction, board.declarer) == (None, "W") and warning.endswith("the auction is left out")


@pytest.mark.parametrize(
    ("calls", "repair"),
    [("1H P 3H AP", "3 opening passes are added, as the play fits"), ("P P P 1H P 3H P P", "1 closing pass is added")],
)
def test_passes_that_the_play_supports_are_added_and_named(calls, repair):
    (board,), (warning,) = read_with_warnings(game("W", calls, f'[Play "N"]\n{TRICKS}'))
    assert (str(board.auction), len(board.play), repair in warning) == ("P P P 1H P 3H P P P", 12, True)


def test_the_auction_stands_when_dummy_played_the_hand():
    (board,) = ot.read(game("^E", AUCTION, '[Result "9"]'), strict=True)
    assert (str(board.auction), board.declarer, board.tricks) == (AUCTION, "W", 9)
    (board,), (warning,) = read_with_warnings(game("^E", AUCTION, '[Play "S"]\nST S3 SA S2\nS8 SQ S5 S4\n*'))
    assert (str(board.auction), board.play) == (AUCTION, ()) and "changed places" in warning


def test_a_game_that_is_still_going_on_has_no_result():
    (board,) = ot.read(game("W", AUCTION, '[Result "1"]\n[Play "N"]\nD7 D2 D3 DQ\n+ - - C8\n'), strict=True)
    assert (len(board.play), board.tricks) == (5, None)


def test_a_claim_of_minus_one_is_a_board_that_was_not_played():
    (board,) = ot.read(f"md|{FIRST_IN_LIN}|mc|-1|", strict=True)
    assert (str(board.deal), board.tricks) == (FIRST, None)
