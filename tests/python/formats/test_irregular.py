"""What PBN and RBN allow but seldom show, and what must stay in its place."""

import pytest

import overtrick as ot
from formats.support import AUCTION, FIRST, FIRST_IN_LIN, WHOLE_PLAY, read_with_warnings, written

DEAL = f'[Dealer "N"]\n[Deal "{FIRST}"]\n'
PLAYED = f'{DEAL}[Declarer "W"]\n[Contract "3H"]\n[Result "9"]\n[Play "N"]\n'
CARDS = tuple(WHOLE_PLAY.split())
RBN = f"H {FIRST.replace(' ', ':')}\n"


@pytest.mark.parametrize(
    ("calls", "kept", "declarer"),
    [
        ("^S ^S 2D AP", "P P 2D P P P", "S"),
        ("1S ^S 2S AP", "1S P 2S P P P", "N"),
        ("1S Pass ^S ^S 2S AP", "1S P", None),
    ],
)
def test_a_call_out_of_rotation(calls, kept, declarer):
    (board,), (warning,) = read_with_warnings(f'{DEAL}[Auction "N"]\n{calls}\n')
    assert (str(board.auction), board.declarer, "out of rotation" in warning) == (kept, declarer, True)


def test_a_lead_out_of_turn_ends_the_play_and_keeps_its_mark():
    (board,), (warning,) = read_with_warnings(f"% EXPORT\n{PLAYED}D7 D2 D3 DQ\n^L C4 C3 CT C8\n")
    assert board.play == CARDS[:4] and "trick 2 is led out of turn" in warning
    assert b"DQ\r\n^L C4 C3" in written(board, "pbn")


def test_cards_in_any_order_go_to_their_holders():
    (board,), (warning,) = read_with_warnings(f"{PLAYED}D7 D2 D3 DQ\nC8 C4 C3 CT\nC7 C9 C2 CQ\n- C5 - -\n")
    assert board.play == CARDS[:13] and "given to their holders" in warning


def test_a_tag_may_span_lines():
    (board,) = ot.read(f'[Board\n"4"\n][Vulnerable\n\t"Both"]\n[Deal\n"{FIRST}"]', strict=True)
    assert (board.number, board.vulnerable, str(board.deal)) == (4, "All", FIRST)


def test_an_export_puts_the_note_before_the_glyphs():
    board = ot.read(f'% EXPORT\n{DEAL}[Auction "N"]\n1S $25 ?! =1= Pass $3 $1 *\n[Note "1:five"]\n')
    assert b"1S =1= $6 $25 Pass $1 $3" in written(board, "pbn")


def test_rotation_keeps_marks_and_turns_what_names_a_seat(cli):
    text = f'[Deal "{FIRST}"]\n[Contract "3HW"]\n[Result "NS 4"]\n[Auction "N"]\n1S! Pass $2 Pass 3H? AP\n'
    turned = cli("convert", "-", "--rotate", 90, stdin=text).out
    (board,) = ot.read(turned, strict=True)
    assert "1S! Pass $2 Pass 3H? AP" in turned and (board.declarer, board.tricks) == ("N", 9)


def test_a_comment_keeps_its_place_in_every_call_and_card():
    comments = [(place, f"after {place}") for place in range(20)]
    board = ot.Board(FIRST, number=1, vulnerable="None", auction=AUCTION, play=CARDS[:10], comments=comments)
    for format in ("pbn", "lin"):
        assert ot.read(written(board, format), strict=True)[0].comments == board.comments


def test_a_comment_added_to_pbn_joins_those_that_it_has():
    (board,) = ot.read(f'{DEAL}[Auction "N"]\n1S! {{sound}} AP\n')
    for comments in ([(0, "new"), (1, "sound")], [(1, "sound"), (4, "new")], [(2, "other")]):
        assert sorted(ot.read(written(board.replace(comments=comments), "pbn"))[0].comments) == comments


@pytest.mark.parametrize("text", [f"{DEAL}{{a\n```\n% b\nc}}", f"md|{FIRST_IN_LIN}|nt|a\n```\n% b\nc|"])
def test_a_fence_is_dropped_round_the_text_but_not_from_a_comment(text):
    assert ot.read(f"```pbn\n{text}\n```\n", strict=True)[0].comments == ((0, "a\n```\n% b\nc"),)


@pytest.mark.parametrize(
    ("charset", "name", "saved_as"),
    [
        ("ISO-8859-1", "Niccolò", "latin-1"),
        ("ISO-8859-1", "O’Dea", "cp1252"),
        ("windows-1250", "Gaweł", "cp1250"),
        ("ISO-8859-1", "Zoë", "utf-8"),
    ],
)
def test_a_declared_charset_counts(charset, name, saved_as):
    text = f'%Content-type: text/x-pbn; charset={charset}\n{DEAL}[North "{name}"]\n'
    assert ot.read(text.encode(saved_as))[0].players["N"] == name


def test_rbn_with_a_goal_and_semicolons():
    (board,) = ot.read(f"{RBN}A NZ:1SPP2H;P3HA\nC 3H9:W\nP D723Q;C843T:C29Q7\n", strict=True)
    assert (board.contract, board.play) == ("3H", CARDS[:12])


def test_what_follows_a_quizs_question_is_not_dropped_in_silence():
    assert str(ot.read(f"{RBN}A NZ:1SPY\n", strict=True)[0].auction) == "1S P"
    assert "'2SA' after it is not read" in read_with_warnings(f"{RBN}A NZ:1SPY2SA\n")[1][0]
    assert "is not read" in read_with_warnings(f"{RBN}C 3H:W\nP D7.3Q\n")[1][0]


@pytest.mark.parametrize("format", ["pbn", "lin", "vugraph", "csv", "jsonl"])
def test_a_claim_is_told_from_a_record_that_stops(format):
    stopped = ot.read(f'{DEAL}[Result "8"]\n[Auction "N"]\n1S Pass Pass 2H AP\n[Play "N"]\nD7 D2 D3 DQ\n*\n')[0]
    conceded = ot.read(f"md|{FIRST_IN_LIN}|mb|1Spp2Hppp|pc|D7|pc|D2|pc|D3|pc|DQ|mc|8|")[0]
    assert [board.claimed for board in ot.read(written([stopped, conceded], format), strict=True)] == [False, True]
