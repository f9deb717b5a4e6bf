"""Tables of deals and results as people keep them."""

import json

import pytest

import overtrick as ot
from formats.support import FIRST, SECOND, read_with_warnings

SUITS = ("spades", "hearts", "diamonds", "clubs")
HOLDINGS = [holding for hand in ot.Deal(SECOND) for holding in str(hand).split(".")]
DEALS = f'[Board "1"]\n[Vulnerable "All"]\n[Deal "{FIRST}"]\n\n[Board "2"]\n[Deal "{SECOND}"]\n'
RESULTS = """Board,NS,EW,Contract,By,Lead,Result,NS Score,EW Score
1,1,1,2H,W,D7,1,,140
1,2,2,4H,W,SA,-1,100,
1,3,3,A6040,,,,,
2,1,2,4H,N,,2,680,
2,2,3,,,,,1430,
"""


def sheet(heading, *rows):
    return f"Deal,Contract,Declarer,{heading}\n" + "".join(f"{FIRST},{row.replace(' ', ',S,', 1)}\n" for row in rows)


@pytest.mark.parametrize(
    ("heading", "rows", "tricks"),
    [
        ("Result", ["2S 2", "4H 0", "3NT -2"], [10, 10, 7]),
        ("Result", ["2S 1", "4H ="], [9, 10]),
        ("Result", ["1NT 5", "4H 10"], [5, 10]),
        ("Result", ["1NT 8", "4H -1"], [8, 9]),
        ("Result", ["4S 5", "3NT 3", "2H -1"], [11, 9, 7]),
        ("Result,Score", ["3NT 1,430", "2S 2,170"], [10, 10]),
        ("Tricks", ["3NT 1"], [1]),
        ("+/-", ["3NT 1"], [10]),
        ("Result,Tricks", ["3NT 1,10"], [10]),
    ],
)
def test_the_whole_column_shows_what_a_bare_number_means(heading, rows, tricks):
    assert [board.tricks for board in ot.read(sheet(heading, *rows), strict=True)] == tricks


def test_a_column_that_could_be_either_is_named():
    boards, (warning,) = read_with_warnings(sheet("Result", "3NT 1", "2S 0"))
    assert [board.tricks for board in boards] == [10, 8]
    assert "the column 'Result' could hold overtricks or declarer's tricks" in warning


def test_a_column_for_each_suit():
    keys = [f"{seat}_{suit}" for seat in ("north", "east", "south", "west") for suit in SUITS]
    spaced = [" ".join(holding).replace("T", "10") or "-----" for holding in HOLDINGS]
    symbols = ",".join(f"{seat} {suit}" for seat in "NESW" for suit in "♠♥♦♣")
    for text in (json.dumps([dict(zip(keys, spaced, strict=True))]), f"{symbols}\n{','.join(HOLDINGS)}\n"):
        assert str(ot.read(text, strict=True)[0].deal) == SECOND


def test_a_dealing_machines_csv_has_no_header():
    rows = "".join(",".join(f'"{cell}"' for cell in [*HOLDINGS, *end]) + "\n" for end in ((1, "N/-"), (7, "W/NS")))
    found = [(str(each.deal), each.number, each.dealer, each.vulnerable) for each in ot.read(rows, strict=True)]
    assert found == [(SECOND, 1, "N", "None"), (SECOND, 7, "W", "NS")]


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "wrap",
    [
        lambda boards: {"set_up": boards},
        lambda boards: {"deals": boards},
        lambda boards: {"data": {"sessions": [{"hands": boards[:1]}, {"hands": boards[1:]}]}},
        lambda boards: {"boards": dict(enumerate(boards))},
        lambda boards: {"deals": [board["deal"] for board in boards]},
    ],
)
def test_boards_are_found_inside_any_object(wrap, indent):
    text = json.dumps({"event": "Cup", **wrap([{"deal": FIRST}, {"deal": SECOND}])}, indent=indent)
    assert [(str(each.deal), each.tags) for each in ot.read(text, strict=True)] == [
        (FIRST, {"Event": "Cup"}),
        (SECOND, {"Event": "Cup"}),
    ]


def test_results_are_joined_to_their_deals(cli, tmp_path):
    deals, results = tmp_path / "deals.pbn", tmp_path / "results.csv"
    deals.write_text(DEALS)
    results.write_text(RESULTS)
    boards = ot.read([results, deals], strict=True)
    assert [(str(board.deal), board.tricks) for board in boards] == [
        (FIRST, 9),
        (FIRST, 9),
        (FIRST, None),
        (SECOND, 12),
        (SECOND, None),
    ]
    assert (boards[0].vulnerable, boards[0].play) == ("All", ("D7",))
    field = ot.score_field(boards)
    assert [[result.score for result in each.results] for each in field.travellers] == [[100, -140, None], [1430, 680]]
    assert [each.direction + each.pair for each in field.ranking] == ["NS2", "NS3", "NS1", "EW1", "EW2", "EW3"]
    converted = cli("convert", results, "--deals", deals, "--travellers", "add", "--strict").out
    assert ot.score_field(ot.read(converted, strict=True)).ranking == field.ranking
    assert "has deals of its own" in cli("convert", deals, "--deals", deals).err
    assert "could be any of these pairs" in cli("analyze", deals, results, "--player", 1).err
    assert "Ranking of NS" in cli("analyze", results).out


def test_results_that_fit_no_deal_are_told():
    results = "Board,Contract,By,Tricks,Lead\n1,2H,W,9,SK\n5,2H,W,9,\n"
    boards, warned = read_with_warnings([DEALS, results])
    assert [(board.number, board.tricks) for board in boards] == [(1, 9), (2, None), (5, 9)]
    assert "North cannot play ♠K" in warned[0] and "no deal for the results whose board is 5" in warned[1]
    with pytest.raises(ot.BridgeError, match="two different deals are board 1"):
        ot.read([DEALS, SECOND, results])


def test_a_corrected_result_in_our_own_csv_is_scored_afresh():
    text = f"board,deal,contract,declarer,tricks,score_ns,version\n1,{FIRST},2H,W,8,-140,1\n"
    assert ot.read(text, strict=True)[0].traveller is None
    assert ot.read(text.replace(",version", "").replace(",1\n", "\n"))[0].traveller.rows[0].ns.score == -140


def test_a_records_score_tag_stands_where_it_differs():
    records = [
        f'[Board "1"]\n[Deal "{FIRST}"]\n{tags}\n\n'
        for tags in (
            '[Contract "2H"]\n[Declarer "W"]\n[Result "9"]\n[Score "EW 140"]',
            '[Contract "2H"]\n[Declarer "W"]\n[Result "9"]\n[Score "NS 50"]',
            '[ScorePercentage "NS 60 EW 50"]',
        )
    ]
    boards = ot.read("".join(records), strict=True)
    results = ot.score_field(boards).travellers[0].results
    assert boards[0].traveller is None and [result.score for result in results] == [50, -140, None]
    assert results[2].points == (60, 50)


def test_a_damaged_board_among_wrapped_ones_is_told():
    boards, warned = read_with_warnings(json.dumps({"set": [{"dealer": "N"}, {"deal": FIRST}]}))
    assert len(boards) == 1 and "the row has no deal" in warned[0]


def test_figures_as_a_spreadsheet_formats_them():
    text = 'Board,NS Score,NS %,EW %\n1,"1,430",100,0\n1,-1.100,0,100\n1,,6.0E+01,40%\n'
    results = ot.score_field(ot.read(text, strict=True)).travellers[0].results
    assert [result.score for result in results] == [1430, -1100, None] and results[2].points == (60, 40)
