"""Boards that show only one or two hands, and endings."""

import pytest

import overtrick as ot
from formats.support import FIRST, read_with_warnings, written

NORTH, SOUTH = (ot.Deal(FIRST)[seat] for seat in "NS")
LESSON = f'[Board "1"]\n[Dealer "N"]\n[Deal "S:{SOUTH} - {NORTH} -"]\n[Declarer "N"]\n[Contract "4S"]\n[Play "E"]\n'
TWO_HANDS = LESSON + "H3 HA H2 H4\nSK ST S3 S5\n"
ENDING = '[Board "1"]\n[Deal "N:AQ...2 .KJ.2. 32.A.. KJ...3"]\n[Contract "NT"]\n[Declarer "S"]\n[Play "S"]\n'
SQUEEZE = ENDING + "HA SJ C2 HJ\nS2 SK SQ D2\nS3 C3 SA HK\n"


def parts(board):
    return [getattr(board, name) for name in ("deal", "hands", "strain", "declarer", "leader", "play", "tricks")]


def test_the_known_hands_and_the_play_are_read():
    (board,) = ot.read(TWO_HANDS, strict=True)
    assert parts(board)[:6] == [
        None,
        {"N": NORTH, "S": SOUTH},
        "S",
        "N",
        "E",
        ("H3", "HA", "H2", "H4", "ST", "S3", "S5", "SK"),
    ]
    assert ot.read(f"md|3S{'T8HA976DJ43CJT62'},,,|", strict=True)[0].hands == {"S": SOUTH}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LESSON + "SA", "East cannot play ♠A"),
        (LESSON + "H3 S8", "must follow suit"),
        (f'[Deal "N:{NORTH} - {NORTH} -"]', "both hold"),
        (f'[Deal "N:{str(NORTH)[1:]} - {SOUTH} -"]', "North holds 12 cards"),
    ],
)
def test_what_the_known_hands_rule_out_is_a_fault(text, cause):
    assert cause in read_with_warnings(text)[1][0]


def test_an_ending_has_a_strain_and_any_leader():
    (board,) = ot.read(SQUEEZE, strict=True)
    assert (board.contract, board.strain, board.leader, len(board.play), board.tricks) == (None, "NT", "S", 12, 1)
    assert ot.read(ENDING, strict=True)[0].leader == "S"
    (analysis,) = ot.analyze(board).boards
    assert [(step.seat, step.card, step.cost) for step in analysis.mistakes][-1] == ("N", "SQ", 2)
    assert analysis.totals[-1] == 1


@pytest.mark.parametrize("format", ["pbn", "csv", "jsonl"])
@pytest.mark.parametrize("text", [TWO_HANDS, ENDING, SQUEEZE])
def test_they_are_written_and_turned_whole(cli, text, format):
    (board,) = ot.read(text)
    for source in (text, written(board, "jsonl")):
        turned = cli("convert", "-", "--rotate", 90, "--to", format, "--strict", stdin=source).out
        back = cli("convert", "-", "--rotate", 270, "--strict", stdin=turned).out
        assert parts(ot.read(back, strict=True)[0]) == parts(board)


def test_lin_holds_the_hands_but_not_an_endings_play(cli):
    assert parts(ot.read(written(ot.read(TWO_HANDS), "lin"), strict=True)[0]) == parts(ot.read(TWO_HANDS)[0])
    assert "no place for an ending's strain and play" in cli("convert", "-", "--to", "lin", stdin=SQUEEZE).err


@pytest.mark.parametrize("command", ["solve", "analyze", "bid"])
def test_a_command_that_needs_four_hands_says_which_it_has(cli, command):
    alone, mixed = (
        cli(command, "-", stdin=TWO_HANDS),
        cli(command, "-", stdin=f'{TWO_HANDS}\n[Board "2"]\n[Deal "{FIRST}"]\n'),
    )
    assert (alone.status, mixed.status) == (2, 0)
    assert all("board 1 has only North's and South's hands" in outcome.err for outcome in (alone, mixed))


def test_a_lessons_auction_is_explained_and_an_ending_is_reported(cli, tmp_path):
    assert (
        "Stayman" in cli("bid", "-", "--explain", stdin=f'{LESSON.split("[Decl")[0]}[Auction "N"]\n1NT Pass 2C *').out
    )
    assert cli("report", "-", "-o", tmp_path / "ending.html", stdin=SQUEEZE).status == 0
