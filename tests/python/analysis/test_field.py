import pickle

import pytest

import overtrick as ot
from formats.support import FIRST, SECOND
from overtrick.analysis.field import score_field
from overtrick.cli.display.field import print_field_records, show_field

COLUMNS = r"PairId_NS\2R;PairId_EW\2R;Contract\4L;Declarer\1R;Result\2R;Lead\2L;Score_NS\5R;Score_EW\5R"
ROWS = ["1 2 4H W 9 SA 50 -", "3 4 2H W 9 D7 - 140", "5 6 3H W 9 SA - 140", '7 8 2SX N 6 - - "300"']


def game(rows=ROWS, scoring="MP", number=1, deal=FIRST, columns=COLUMNS, more=""):
    tags = f'[Board "{number}"]\n[Vulnerable "None"]\n[Deal "{deal}"]\n[Scoring "{scoring}"]\n{more}'
    return f'{tags}[ScoreTable "{columns}"]\n' + "\n".join(rows) + "\n\n"


def field(text, scoring=None):
    return score_field(ot.read(text, strict=True), scoring)


def points(found, board=0, side=0):
    return [result.points[side] for result in found.travellers[board].results]


def test_a_row_of_a_traveller():
    best = field(game()).travellers[0].results[0]
    assert best == (("1", "2"), "4H", "W", "SA", 9, 50, (100, 0), ("", ""), 1)


@pytest.mark.parametrize(
    ("tag", "datum", "expected"),
    [
        ("MP", None, [100, 50, 50, 0]),
        ("IMP", None, [6, -1 / 3, -1 / 3, -16 / 3]),
        ("IMP;Butler", -130, [5, 0, 0, -5]),
        ("IMP;Butler-2;Mean", -140, [5, 0, 0, -4]),
        ("IMP;Butler;Median", -140, [5, 0, 0, -4]),
    ],
)
def test_the_scoring_tag_chooses_the_method(tag, datum, expected):
    found = field(game(scoring=tag))
    assert (found.travellers[0].datum, points(found)) == (datum, pytest.approx(expected))
    assert points(found, side=1) == pytest.approx([100 * (tag == "MP") - value for value in expected])


@pytest.mark.parametrize(("scores", "datum"), [((-80, -90), -90), ((80, 90), 90), ((80, 80, 90), 80)])
def test_a_datum_is_rounded_alike_for_both_directions(scores, datum):
    rows = [f"{at} {at + 10} {score}" for at, score in enumerate(scores, 1)]
    assert field(game(rows, "Butler", columns="PairId_NS;PairId_EW;Score_NS")).travellers[0].datum == datum


def test_the_ranking_has_ties_and_the_names_of_the_total_table():
    totals = '[TotalScoreTable "Rank;PairId;Names"]\n1 1 "Ann - Bob"\n1 8 "Cy - Di"\n'
    ranking = field(game(more=totals)).ranking
    assert ranking[:3] == (
        (1, True, "1", "Ann - Bob", "", 1, 6, 100),
        (1, True, "8", "Cy - Di", "", 1, 6, 100),
        (3, True, "3", "", "", 1, 3, 50),
    )
    assert [standing.rank for standing in ranking[3:]] == [3, 3, 3, 7, 7]


def test_a_mitchell_ranks_each_direction_apart():
    rows = ["1 1 50", "2 3 -140", "3 2 -300"]
    ranking = field(game(rows, columns="PairId_NS;PairId_EW;Score_NS")).ranking
    assert [standing.direction + standing.pair for standing in ranking] == ["NS1", "NS2", "NS3", "EW2", "EW3", "EW1"]


@pytest.mark.parametrize("award", ["60% 40%", "A+ A-", "A60 A40", "AVE+ AVE-"])
def test_an_award_stands_and_the_other_results_are_factored_up(award):
    found = field(game([*ROWS[:2], ROWS[3], f"5 6 - - - - {award}"]))
    assert points(found) == pytest.approx([100 * 17 / 18, 50, 100 / 18, 60])
    assert points(found, side=1)[3] == 40
    assert field(game([*ROWS, f"9 10 Ave - - - {award}"], "IMP")).travellers[0].results[-1].points == (3, -3)


def test_a_score_follows_from_the_contract_and_an_unplayed_row_does_not_count():
    rows = ["1 2 3N S +1", "3 4 Pass - -", "5 6 - - -"]
    results = field(game(rows, columns="PairId_NS;PairId_EW;Contract;Declarer;Result")).travellers[0].results
    assert [result.score for result in results] == [430, 0]


def records(tricks):
    seats = [{"N": f"n{at}", "S": f"s{at}", "E": f"e{at}", "W": f"w{at}"} for at in range(len(tricks))]
    board = ot.Board(FIRST, number=1, vulnerable="None", contract="2H", declarer="W")
    return [board.replace(tricks=count, players=players) for count, players in zip(tricks, seats, strict=True)]


def test_many_records_of_one_board_are_a_field_but_two_are_a_match():
    assert score_field(records([8, 9])) is None
    found = score_field(records([8, 9, 7]))
    assert [(standing.pair, standing.average) for standing in found.ranking[:2]] == [("e1 - w1", 100), ("n2 - s2", 100)]


def test_a_traveller_that_every_record_repeats_counts_once():
    assert field(game() * 3 + game(number=2, deal=SECOND)).ranking[0].boards == 2


def test_what_another_score_would_earn():
    found = field(game())
    traveller = found.traveller(ot.Board(FIRST, number=1))
    assert (traveller.earned(-140), traveller.earned(100)) == (50, 100)
    assert field(game(), "butler-2").travellers[0].earned(420) == 11
    assert pickle.loads(pickle.dumps(found)) == found


def test_an_unknown_scoring_is_refused():
    with pytest.raises(ot.BridgeError, match="'rubber' is not a way to score a field"):
        score_field([], "rubber")


def test_display(capsys):
    show_field(field(game(scoring="Butler")))
    shown = " ".join(capsys.readouterr().out.split())
    assert "Datum NS -130" in shown and "1 2 4♥-1 W ♠A +50 +5 -5" in shown and "=1 8 1 +5 +5.00" in shown
    print_field_records(field(game()))
    assert capsys.readouterr().out.count('"kind": "standing"') == 8
