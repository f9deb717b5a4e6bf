import pickle
from pathlib import Path

import pytest

import overtrick as ot
from formats.support import FIRST, SECOND, read_with_warnings, written

PLAYED = "PairId_NS;PairId_EW;Contract;Declarer;Result"


def game(columns, *rows, scoring="MP", number=1, deal=FIRST, more=""):
    tags = f'[Board "{number}"]\n[Vulnerable "None"]\n[Deal "{deal}"]\n[Scoring "{scoring}"]\n{more}'
    return f'{tags}[ScoreTable "{columns}"]\n' + "\n".join(rows) + "\n\n"


def scored(text):
    return ot.score_field(ot.read(text, strict=True))


def figures(text):
    results = scored(text).travellers[0].results
    return [(result.score, *(points and round(points, 1) for points in result.points)) for result in results]


def test_a_row_stands_for_as_many_tables_as_it_says():
    rows = "Score_NS;Multiplicity", "420 2", "170 1", "-50 6"
    assert figures(game(*rows)) == [(420, 93.8, 6.2), (170, 75, 25), (-50, 31.2, 68.8)]
    each_once = game("Score_NS", *["420"] * 2, "170", *["-50"] * 6)
    for scoring in ("cross-imps", "butler", "butler-2", "butler-median"):
        one, other = (ot.score_field(ot.read(text), scoring).travellers[0] for text in (game(*rows), each_once))
        assert {result.points for result in one.results} == {result.points for result in other.results}
        assert one.earned(140) == other.earned(140)


@pytest.mark.parametrize(
    ("columns", "cells"),
    [
        ("Score_NS;Score_EW", "A6040 -"),
        ("Score_NS;Score_EW", '"A+/A-" -'),
        ("Score_NS;Score_EW", '"60%-40%" "60%-40%"'),
        ("Score_NS;Score_EW", "%60 %40"),
        ("Score;Table", "60% 1"),
        ("Percentage_NS;Percentage_EW", "^60 ^40"),
        ("Contract;Table", "A6040 1"),
    ],
)
def test_an_award_in_any_spelling(columns, cells):
    assert figures(game(f"PairId_NS;{columns}", f"1 {cells}"))[0] == (None, 60, 40)


def test_awards_in_matchpoints_and_over_a_score():
    rows = "420 4 0", "170 2 2", "-50 0 4", "- 2.4 1.6", "980 ^2 ^2"
    assert figures(game("Score_NS;MP_NS;MP_EW", *rows))[3:] == [(None, 60, 40), (None, 50, 50)]


@pytest.mark.parametrize(
    ("columns", "rows", "scores"),
    [
        ("Score_NS;Score_EW", ["^-110 -", "- ^-235"], [235, -110]),
        ("Contract;Declarer;Result;Score", ["2H W 8 110", "4H W 9 -50", '4H W 10 "EW 170"'], [50, -110, -170]),
        ("PairId_NS;PairId_EW;Score_NS", ["1 2 90 3 4", "110", "5 6 PASS"], [110, 90, 0]),
    ],
)
def test_scores_as_scorers_write_them(columns, rows, scores):
    assert [score for score, *_ in figures(game(columns, *rows))] == scores


def test_the_old_penalties():
    assert [score for score, *_ in figures(game(PLAYED, "1 2 5CX E 6", "3 4 1NTXX S 7", scoring="MP;OldMP"))] == [
        900,
        510,
    ]


def test_a_butlers_datum_shows_the_method():
    assert scored(game("Score_NS;ButlerDatum", "90 100", "110 100", scoring="IMP")).scoring == "butler"


def test_a_lone_result_keeps_its_published_figure():
    assert figures(game("Score_NS;Percentage_NS", "420 71.5")) == [(420, 71.5, 28.5)]


def test_cross_imps_of_many_scores_agree_with_the_definition():
    scores = range(-6000, 6000, 70)
    found = figures(game("Score_NS", *map(str, scores), scoring="IMP"))
    for score, points, _ in found[::19]:
        assert points == round(sum(ot.imps(score - other) for other in scores) / (len(scores) - 1), 1)


def test_a_traveller_comes_back_the_same_from_its_text():
    columns = "Section;Round;PairId_NS;PairId_EW;Names_NS;Contract;Declarer;Result;Lead;Score_NS;IMP_NS;Multiplicity"
    rows = 'A 3 1NS 2EW "O\'Neil - \\"Al\\"" 3N S 9 S 400 1.25 1', "B 4 1 2 - Ave - - - - -3 2"
    (board,) = ot.read(game(columns, *rows, scoring="IMP"), strict=True)
    bare = ot.Board(FIRST, number=1, traveller=board.traveller)
    assert "ScoreTable" not in board.tags and board.traveller.rows[0].ns.pair == ("A1", 'O\'Neil - "Al"', "NS")
    assert [ot.read(written(bare, kind), strict=True)[0].traveller for kind in ("pbn", "jsonl")] == [
        board.traveller
    ] * 2


def test_a_traveller_is_taken_as_text_and_follows_the_scoring_tag():
    board = ot.Board(FIRST, traveller="Score_NS\n420\n-50")
    assert board == ot.Board(FIRST, tags={"ScoreTable": "Score_NS\n420\n-50"}) and board.scoring is None
    assert board.replace(tags={"Scoring": "MP"}).replace(tags={"Scoring": "Butler"}).scoring == "butler"


def test_short_rows_are_not_run_together():
    _, warned = read_with_warnings(game("PairId_NS;PairId_EW;Score_NS", "1 2", "3 4", "5 6", "7 8 50"))
    assert len(warned) == 3


MITCHELL = game(PLAYED, "1 1 4H W 9", "2 2 2H W 9", "3 3 2SX N 6", more='[Dealer "N"]\n') + game(
    PLAYED, "1 2 4H N 10", "2 3 4H N 11", "3 1 6H N 11", number=2, deal=SECOND, more='[Dealer "E"]\n'
)


@pytest.mark.parametrize("options", [["--rotate", "dealer:N"], ["--rotate", 90], ["--travellers", "split"]])
def test_a_mitchells_pairs_stay_apart(cli, options):
    assert scored(cli("convert", "-", *options, stdin=MITCHELL).out).ranking == scored(MITCHELL).ranking


@pytest.mark.parametrize("release", ["863aaf7", "d685e8e"])
def test_a_traveller_that_a_release_stored_as_a_tag_opens_whole(release):
    stored = Path(__file__).with_name("stored")
    boards = ot.read(stored / "evening.pbn", strict=True)
    assert pickle.loads((stored / f"{release}.pickle").read_bytes()) == boards
    assert ot.read(stored / f"{release}.jsonl", strict=True) == boards
    assert [board.deal for board in ot.read(stored / f"{release}.csv", strict=True)] == [boards[0].deal]
    assert ot.score_field(boards).ranking[0].names == "Ann - Bob"


def test_splitting_tells_of_a_result_that_the_traveller_lacks(cli):
    text = game(PLAYED, "1 2 4H W 9", "3 4 2H W 9", more='[Contract "3NT"]\n[Declarer "E"]\n[Result "8"]\n')
    assert "now counts as another table" in cli("convert", "-", "--travellers", "split", stdin=text).err


@pytest.mark.parametrize(
    ("player", "total"), [("1", "87.5%"), ("5", "60.0%"), ("6", "40.0%"), ("4", "87.5%"), ("Di", "12.5%")]
)
def test_judging_gives_a_pair_what_the_ranking_does(cli, player, total):
    names = '[TotalScoreTable "PairId;Names"]\n3 "Cy/Di"\n'
    text = game(f"{PLAYED};Score_NS;Score_EW", "1 2 3H W 9 100 -", "3 4 - - - - 110", "5 6 - - - A+ A-", more=names)
    assert f"{player}: {total} on 1 board" in cli("analyze", "-", "--judge", "--player", player, stdin=text).out
