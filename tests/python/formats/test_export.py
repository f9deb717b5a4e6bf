"""Whatever is headed `% EXPORT` is in PBN's export format."""

import re

import pytest

import overtrick as ot
from formats.support import FIRST, facts, random_boards, sample, written

MANDATORY = "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer Contract Result"
TABLE = ot.TrickTable([[8, 4, 8, 5], [5, 7, 5, 8], [4, 9, 4, 9], [7, 4, 7, 6], [6, 5, 6, 7]])
SLOPPY = f"""[deal "{FIRST.lower()}"]
[Zone "2"]
[auction "E"]
- - p\t1s! {{five cards}} p p 2h =1= p 3h ap
[Note "1:light"]
[Play "N"]
d7 d2 d3 dq c4 c3 c10? c8
[vulnerable "Both"]
[Dealer "west"]
[Date "20151006"]
[Result "="]
{{{"word " * 100}}}
"""
SOURCES = {
    "made here": random_boards(20, seed=2),
    "from LIN": ot.read(sample("match.lin")),
    "from PBN": ot.read(sample("club.pbn")),
    "after a careless file": ot.read(sample("club.pbn") + "\n" + '[Board "3"]\n' + SLOPPY),
}


@pytest.mark.parametrize("source", SOURCES)
def test_line_ends_order_and_deal(source):
    boards = [ot.with_solution(board, TABLE) for board in SOURCES[source]]
    text = written(boards, "pbn").decode()
    assert text.startswith("% PBN 2.1\r\n% EXPORT\r\n") and not re.search("[^\r]\n|\t|.{255}", text)
    for board, game in zip(boards, text.split('[Event "')[1:], strict=True):
        tags = dict(re.findall(r'(?m)^\[(\w+) "(.*)"\]', '[Event "' + game))
        others = [name for name in tags if name not in (*MANDATORY.split(), "Auction", "Note", "Play")]
        tables = sorted(name for name in others if name.endswith("Table"))
        sections = [name for name in ("Auction", "Note", "Play") if name in tags]
        assert list(tags) == [*MANDATORY.split(), *sorted({*others} - {*tables}), *sections, *tables]
        assert tags["Deal"][0] == tags["Dealer"] == board.dealer
    again = ot.read(text, strict=True)
    assert [(facts(board), board.notes) for board in again] == [(facts(board), board.notes) for board in boards]


def test_values_and_sections_get_their_standard_form_and_lose_nothing():
    text = written(ot.read("% EXPORT\n" + SLOPPY), "pbn").decode().replace("\r", "")
    assert {'[Date "2015.10.06"]', '[Vulnerable "All"]', '[Contract "3H"]', '[Result "9"]'} <= set(text.split("\n"))
    assert '[Auction "N"]' not in text and text.count("word") == 100
    assert '[Auction "W"]\nPass 1S $1 {five cards} Pass Pass\n2H =1= Pass 3H AP\n[Note "1:light"]\n' in text
    assert '[Play "N"]\nD7 D2 D3 DQ\nC4 C3 CT $8 C8\n' in text


def test_a_file_that_is_not_exported_gets_new_tags_ahead_of_its_auction():
    text = written([ot.with_solution(ot.read(SLOPPY)[0], TABLE)], "pbn").decode()
    assert "EXPORT" not in text and text.index("[ParContract") < text.index("[auction") < text.index("[OptimumResult")


def test_dup_ends_with_the_first_and_last_boards_numbers():
    assert written([ot.Board(FIRST, number=number) for number in range(9, 13)], "dup").endswith(b"YN9  0 12 ")
