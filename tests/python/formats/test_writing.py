import io
import stat

import pytest
from endplay.parsers import lin, pbn

import overtrick as ot
from formats.support import AUCTION, FIRST, SECOND, WHOLE_PLAY, facts, random_boards, sample, written

BOARDS = random_boards(60, seed=1)
MARKS = {"number": 1, "dealer": "N", "vulnerable": "None"}
UNUSUAL = [
    ot.Board(FIRST, **MARKS, contract="3HX", declarer="W", play=WHOLE_PLAY[:17], tricks=8),
    ot.Board(FIRST, **MARKS, contract="3NT", declarer="N"),
    ot.Board(FIRST, **MARKS, contract="Pass"),
    ot.Board(FIRST, **MARKS, auction="1S P"),
    ot.Board(None, **MARKS, auction=AUCTION, tricks=0),
    ot.Board("N:AK... QJ... T9... 87...", **MARKS),
]


@pytest.mark.parametrize("format", ["pbn", "lin", "vugraph", "links", "csv", "jsonl"])
def test_boards_come_back_as_they_went(format):
    boards = BOARDS + UNUSUAL + ot.read(sample("match.lin")) + ot.read(sample("club.pbn"))
    again = ot.read(written(boards, format), strict=True)
    assert list(map(facts, again)) == list(map(facts, boards))
    assert [board.players for board in again] == [board.players for board in boards]
    assert format == "csv" or [board.notes for board in again] == [board.notes for board in boards]


def test_json_lines_keep_everything():
    boards = ot.read(sample("club.pbn"))
    assert ot.read(written(boards, "jsonl")) == boards


@pytest.mark.filterwarnings("ignore::overtrick.BridgeWarning")
@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_a_directors_result_survives(format):
    board = ot.Board(FIRST, auction=AUCTION, play=WHOLE_PLAY, tricks=8)
    assert ot.read(written([board], format))[0].tricks == 8


@pytest.mark.parametrize(("format", "reader"), [("pbn", pbn), ("lin", lin)])
def test_endplay_reads_what_is_written(format, reader):
    chat = {} if format == "lin" else {"comments": ()}  # it cannot read one among PBN's calls
    boards = [*BOARDS, ot.read(sample("match.lin"))[0].replace(**chat)]
    for ours, theirs in zip(boards, reader.loads(written(boards, format).decode()), strict=True):
        assert (theirs.board_num, theirs.deal.to_pbn(), theirs.dealer.abbr) == (
            ours.number,
            str(ours.deal),
            ours.dealer,
        )
        assert ot.Vulnerability(theirs.vul.name) == ours.vulnerable
        assert [ot.Call(str(call).rstrip("!*")) for call in theirs.auction] == list(ours.auction)
        assert [ot.Card(str(card)) for card in theirs.play] == list(ours.play)
        if ours.declarer:
            assert theirs.contract.declarer.abbr == ours.declarer
            assert theirs.contract.level + 6 + theirs.contract.result == ours.tricks


def test_endplay_reads_the_solution_table():
    table = ot.TrickTable([[8, 4, 8, 5], [5, 7, 5, 8], [4, 9, 4, 9], [7, 4, 7, 6], [6, 5, 6, 7]])
    (theirs,) = pbn.loads(written([ot.with_solution(ot.Board(FIRST), table)], "pbn").decode())
    assert ["W", "H", "9"] in theirs.info["OptimumResultTable"]["rows"]


@pytest.mark.parametrize(
    ("format", "source"), [("pbn", [FIRST, SECOND]), ("lin", ot.read(f'[Deal "{FIRST}"]\n\n' * 2))]
)
def test_bare_deals_become_standard_boards(format, source):
    marks = [(board.number, board.dealer, board.vulnerable) for board in ot.read(written(source, format))]
    assert marks == [(1, "N", "None"), (2, "E", "NS")]


def test_the_suffix_gives_the_format(tmp_path):
    ot.write(FIRST, tmp_path / "deal.TXT")
    assert (tmp_path / "deal.TXT").read_text() == FIRST + "\n"
    with pytest.raises(ot.BridgeError, match="has no suffix of a format"):
        ot.write(FIRST, tmp_path / "deal.doc")
    with pytest.raises(ot.BridgeError, match="cannot be written"):
        ot.write(FIRST, tmp_path / "missing" / "deal.pbn")


def test_writing_to_a_text_stream():
    ot.write([FIRST], stream := io.StringIO(), format="txt")
    assert stream.getvalue() == FIRST + "\n"


@pytest.mark.parametrize("failure", [ot.BridgeError, KeyboardInterrupt])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, failure):
    def boards():
        yield from BOARDS
        raise failure

    path = tmp_path / "club.pbn"
    path.write_text("old")
    with pytest.raises(failure):
        ot.write(boards(), path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_file_can_be_rewritten_in_place_through_a_link(tmp_path):
    path, link = tmp_path / "club.pbn", tmp_path / "link.pbn"
    ot.write(BOARDS, path)
    path.chmod(0o640)
    link.symlink_to(path)
    ot.write((board for board in ot.iter_boards(link) if board.number > 58), link)
    assert [board.number for board in ot.read(path)] == [59, 60]
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o640)


def test_a_file_given_before_the_boards_is_named_as_the_fault(tmp_path):
    with pytest.raises(ot.BridgeError, match="is not a path or an open file; give the boards first"):
        ot.write(str(tmp_path / "a.jsonl"), [ot.Board()])
