"""A club's evening: travellers, the ranking and scorecards."""

import html
import random
import re
import tracemalloc

import pytest
from pypdf import PdfReader

import overtrick as ot
from reports.evenings import ENDING, evening


def tables(path, kind):
    """Each as rows of cells."""
    found = re.findall(rf'<table class="{kind}">.*?<tbody>(.*?)</table>', path.read_text(encoding="utf-8"), re.S)
    rows = ([row.split("<td")[1:] for row in table.split("<tr>")[1:]] for table in found)
    return [[[html.unescape(re.sub("^.*?>|<.*?>", "", cell)).strip() for cell in row] for row in each] for each in rows]


def test_the_page_has_the_ranking_each_pairs_scorecard_and_the_travellers(tmp_path):
    ot.write_report(evening(), path := tmp_path / "a.html")
    north_south, east_west = tables(path, "ranking")
    assert north_south[0] == ["1", "1", "Ann & <b>Bo</b>", "2", "7.5", "93.75"]
    assert [row[:2] for row in east_west] == [["1", "3"], ["2", "2"], ["3", "1"]]
    *scorecards, first, second = tables(path, "lines")
    assert first[0] == ["1 Ann & <b>Bo</b>", "1 Gus & Hal", "4♥+1 S", "♠T", "+450", "100.0", "0.0"]
    assert second[-1] == ["3 Eve & Flo", "1 Gus & Hal", "", "", "Award", "60.0", "40.0"]
    assert len(scorecards) == 6
    assert scorecards[5] == [
        ["1", "1 Ann & <b>Bo</b>", "E–W", "4♥+1 S", "♠T", "−450", "0.0"],
        ["2", "3 Eve & Flo", "E–W", "", "", "Award", "40.0"],
    ]


@pytest.mark.parametrize("scoring", ["MP", "IMP;Butler", "IMP;Cross2"])
def test_the_ranking_is_the_librarys_however_the_records_are_mixed_and_turned(tmp_path, scoring):
    chance, deal, boards = random.Random(1), ot.Deal(ENDING), []
    for number, table in [(n, t) for n in range(1, 6) for t in range(4 - n % 2)]:
        names = dict(zip("NESW", chance.sample("ab", 2) * 2, strict=True))
        hands = list(deal)[table:] + list(deal)[:table]
        played = {"contract": chance.choice(["3NT", "4S"]), "declarer": "S", "tricks": chance.randrange(7, 12)}
        players = {seat: f"{name}{table}" for seat, name in names.items()}
        boards.append(ot.Board(hands, number=number, players=players, tags={"Scoring": scoring}, **played))
    chance.shuffle(boards)
    ot.write_report(boards, path := tmp_path / "a.html")
    shown = [(row[1], float(row[-1].replace("−", "-"))) for row in tables(path, "ranking")[0]]
    assert shown == [(each.names, pytest.approx(each.average, abs=0.0051)) for each in ot.score_field(boards).ranking]
    for number in range(1, 6):
        diagrams = re.findall(rf'aria-label="Board {number}, North (..).*?</svg>', path.read_text(encoding="utf-8"))
        assert len(diagrams) == 4 - number % 2


def test_the_pdf_opens_with_the_ranking_and_a_long_traveller_is_whole(tmp_path):
    rows = "".join(f"\n{table} {table + 500} {10 * table}" for table in range(1, 151))
    long = ot.Board(ENDING, number=3, traveller="PairId_NS;PairId_EW;Score_NS" + rows)
    for boards in (evening(), [long]):
        ot.write_report(boards, tmp_path / "a.pdf")
        pages = [page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages]
        if len(boards) > 1:
            assert [("Ranking" in page, page.count("Ann & <b>Bo</b>")) for page in pages] == [(True, 1), (False, 2)]
    assert re.findall(r"\+(\d+)", "".join(pages)) == [str(10 * table) for table in range(150, 0, -1)]


def test_results_may_lack_their_deals_be_joined_to_them_or_be_left_out(cli, tmp_path):
    ot.write([board.replace(deal=None) for board in evening()], results := tmp_path / "results.pbn")
    ot.write([ENDING] * 2, deals := tmp_path / "deals.txt")
    path, found = tmp_path / "a.html", []
    for flags in ([], ["--deals", deals], ["--deals", deals, "--no-results"]):
        assert cli("report", results, "-o", path, *flags).out.startswith("Wrote 2 boards")
        found.append((len(tables(path, "ranking")), ">AK<" in path.read_text(encoding="utf-8")))
    assert found == [(2, False), (2, True), (0, True)]


def test_memory_does_not_grow_with_the_boards(tmp_path, monkeypatch):
    monkeypatch.setattr("overtrick.reports.results._MOST_INDEXED", 10)

    def peak(count):
        first = evening()[0]
        tracemalloc.start()
        try:
            ot.write_report((first.replace(number=n + 1) for n in range(count)), tmp_path / "a.html", threads=1)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    few, many = peak(100), peak(300)
    assert many - few < (tmp_path / "a.html").stat().st_size / 10


def test_a_record_that_was_turned_has_its_own_par(tmp_path):
    hands = ["AJ975.4.987.AQ54", "K642.J53.KT52.73", "T8.A976.J43.JT62", "Q3.KQT82.AQ6.K98"]
    boards = [ot.Board(hands[turns:] + hands[:turns], number=1) for turns in (0, 1, 3)]

    def diagrams(shown):
        ot.write_report(shown, path := tmp_path / "a.html")
        return re.findall("<svg.*?</svg>", path.read_text(encoding="utf-8"))

    assert diagrams(boards) == [diagram for board in boards for diagram in diagrams(board)]
