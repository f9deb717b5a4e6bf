"""Every part of an input is used or reported, and no stray line decides its format."""

import json

import pytest

import overtrick as ot
from formats.support import FIRST, FIRST_IN_LIN, SECOND, facts, read_with_warnings, sample, written

BOARDS = ot.read(sample("match.lin"))
TEXTS = {kind: written(BOARDS, kind).decode("utf-8-sig") for kind in ("pbn", "lin", "csv", "jsonl", "txt", "links")}
TEXTS |= {"dlm": written(BOARDS, "dlm").decode(), "rbn": sample("match.rbn")}
ALIKE = [{"txt", "links"}]


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("second", TEXTS)
@pytest.mark.parametrize("first", TEXTS)
def test_a_second_format_is_read_or_reported(first, second, gap):
    text = TEXTS[first].rstrip() + "\n" + gap + TEXTS[second]
    counts = [len(ot.read(TEXTS[kind])) for kind in (first, second)]
    boards, warned = read_with_warnings(text)
    if first == second or {first, second} in ALIKE:
        assert (len(boards), warned) == (sum(counts), [])
        return
    assert warned and sum(board.deal is not None for board in boards) >= min(counts)
    with pytest.raises(ot.BridgeError):
        ot.read(text, strict=True)


@pytest.mark.parametrize("kind", TEXTS)
@pytest.mark.parametrize("stray", ["More at www.example.org/club", '[Event "Tuesday"]', "Hands, Tuesday", "pg||"])
def test_a_stray_first_line_does_not_decide_the_format(stray, kind):
    boards, _ = read_with_warnings(f"{stray}\n\n{TEXTS[kind]}")
    assert list(map(facts, boards)) == list(map(facts, ot.read(TEXTS[kind])))


@pytest.mark.parametrize("kind", TEXTS)
def test_text_after_the_boards_is_reported_with_its_line(kind):
    text = TEXTS[kind].rstrip() + "\n\n"
    boards, (warning,) = read_with_warnings(text + "Prizes at the bar\n")
    assert f"line {text.count(chr(10)) + 1}" in warning and len(boards) == len(ot.read(text))


@pytest.mark.parametrize("kind", TEXTS)
@pytest.mark.parametrize("above", ["Dear partner\n" * 6, "AJ975.4.987.AQ54\n"])
def test_more_than_a_title_above_the_boards_is_reported(above, kind):
    _, (warning,) = read_with_warnings(above + TEXTS[kind])
    assert warning.startswith("the text, line 1") and "is not read" in warning


def test_a_lesson_may_give_a_web_address_and_keeps_its_prose():
    (board,) = ot.read(f"bt||\nat|See https://example.org/a|\nqx|o1|md|{FIRST_IN_LIN}|\nYour bid?\nmb|1S|", strict=True)
    assert (str(board.deal), board.comments[-1]) == (FIRST, (0, "Your bid?"))


def test_cards_after_the_end_of_the_play_are_reported():
    _, (warning,) = read_with_warnings(sample("club.pbn").replace("- - - -\n*", "*\nC5 D5 C6 CK"))
    assert warning.endswith("'C5 D5 C6 CK' follows the end of the play, and is not read")


def test_a_damaged_row_of_a_traveller_is_reported():
    _, (warning,) = read_with_warnings(sample("club.pbn").replace('"Cy - Di"', "Cy Di"))
    assert warning.endswith("row 2 of the ScoreTable is not scored: it has 4 cells, but the header has 3")


@pytest.mark.parametrize(
    "header",
    ["Board,Dealer,Vulnerability,Deal", "Board No.,Dlr,Vul.,PBN", "#;DEALER;vuln;Hands", "deal\tdealer\tvul\tcards"],
)
def test_usual_headings(header):
    (board,) = ot.read(f"{header}\n" + max(",;\t", key=header.count).join(["7", "E", "Both", FIRST]), strict=True)
    assert facts(board)[:4] == (7, ot.Deal(FIRST), "E", "All")


def test_a_column_for_each_hand_and_a_dash_for_nobody_vulnerable():
    hands = ",".join(FIRST[2:].split())
    (board,) = ot.read(f"Dealer,Vul,North,East,South,West,Bidding\nN,-,{hands},1S-P-P-P\n", strict=True)
    assert (str(board.deal), board.vulnerable, board.players, board.contract) == (FIRST, "None", {}, "1S")


def test_columns_that_are_not_used_are_named_once():
    text = f"deal,Zone,Blank,vul,vulnerable\n{FIRST},x,,All,NS\n{SECOND},y,,All,NS\n"
    boards, warned = read_with_warnings(text)
    assert (len(boards), warned) == (2, ["the text, line 2: the columns 'Zone', 'vulnerable' are not used"])


@pytest.mark.parametrize("last", ["Cy", '"Cy"'])
def test_a_quote_that_never_closes_costs_no_row(last):
    boards, (warning,) = read_with_warnings(f'board,deal,north\n1,{FIRST},"Ann\n2,{SECOND},Bob\n3,{FIRST},{last}\n')
    assert [board.players["N"] for board in boards] == ["Ann", "Bob", "Cy"]
    assert "line 2: a quote opens and never closes" in warning


def test_a_quoted_cell_may_have_several_lines():
    (board,) = ot.read(f'deal,comments\n{FIRST},"one,\n\ntwo"\n', strict=True)
    assert board.comments == ((0, "one,\n\ntwo"),)


@pytest.mark.parametrize("line", [f"{FIRST},7,6", f'"{FIRST}";7;6', f"{FIRST[2:]}\t7\t6", f"{FIRST} 7 6"])
def test_figures_after_a_deal(line):
    boards, (warning,) = read_with_warnings(f"{line}\n{line}\n")
    assert [str(board.deal) for board in boards] == [FIRST] * 2 and "what follows a deal" in warning


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("wrap", [lambda rows: rows, lambda rows: {"boards": rows}])
def test_an_array_of_boards(wrap, indent):
    rows = list(map(json.loads, TEXTS["jsonl"].splitlines()))
    assert ot.read(json.dumps(wrap(rows), indent=indent), strict=True) == BOARDS


@pytest.mark.parametrize("indent", [None, 2])
def test_an_array_of_deals(indent):
    assert [str(board.deal) for board in ot.read(json.dumps([FIRST, SECOND], indent=indent), strict=True)] == [
        FIRST,
        SECOND,
    ]


def test_a_json_line_that_breaks_off_costs_only_itself():
    first, _, third = TEXTS["jsonl"].splitlines()
    boards, (warning,) = read_with_warnings(f'{first}\n{{"board": 2,\n{third}\n')
    assert boards == [BOARDS[0], BOARDS[2]] and "line 2" in warning


def test_a_note_that_no_call_refers_to_is_a_comment():
    board = ot.read(sample("club.pbn").replace("- - - -\n*\n", '*\n[Note "1:a club is better"]\n'), strict=True)[0]
    assert (board.notes, board.comments[-1][1]) == ({0: "five cards; 11+"}, "a club is better")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"1,N,All,{FIRST}\n", "'1,N,All' stands before the deal; add a header row"),
        ("Board,Dealer\n1,N\n", "a table with no column headed deal"),
        (f"Board,Deal\n#REF!,{FIRST}\n", "line 2: '#REF!' is not a board's number"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(ot.BridgeError, match=cause):
        ot.read(text, strict=True)
