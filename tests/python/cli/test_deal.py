import sys

import pytest

import overtrick as ot
from overtrick.model.means import Mean

NOTRUMP = ("--south", "15-17 hcp, balanced", "--seed", 1)
# North takes thirteen tricks in spades, and so does East in hearts.
SOLID = ("--north", "13 spades", "--east", "13 hearts", "--seed", 1)


def test_a_pipe_gets_the_deals_that_python_does(cli):
    expected = ot.generate(20, south=ot.hcp(15, 17) & ot.balanced, seed=1)
    assert cli("deal", 20, *NOTRUMP).out.splitlines() == list(map(str, expected))
    assert [record["deal"] for record in cli("deal", "-n", 20, "--json", *NOTRUMP).records] == list(map(str, expected))


def test_a_terminal_gets_diagrams(cli, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    shown = cli("deal", "--north", "- AKQ2 J1098 76543").out
    assert "Board 1" in shown
    assert "♣ 76543" in shown


@pytest.mark.parametrize("suffix", ["pbn", "lin", "dup", "csv"])
def test_a_file_holds_numbered_boards(cli, tmp_path, suffix):
    path = tmp_path / f"club.{suffix}"
    assert "Dealt 4 boards" in cli("deal", 4, "--ns", "30+ hcp", "-o", path).out
    boards = ot.read(path)
    assert [(board.number, board.dealer) for board in boards] == [(1, "N"), (2, "E"), (3, "S"), (4, "W")]
    assert all(board.deal["N"].hcp + board.deal["S"].hcp >= 30 for board in boards)


def test_dealer_and_vulnerability_can_be_fixed(cli):
    records = cli("deal", 3, "--dealer", "S", "--vulnerable", "None", "--json").records
    assert {(record["dealer"], record["vulnerable"]) for record in records} == {("S", "None")}


def test_each_contract_is_tallied_for_its_own_side(cli):
    records = cli("deal", 4, *SOLID, "--vulnerable", "EW", "--json", "--solve", "7S:N", "4H by E", "1NTX:N").records
    found = [(r["contract"], r["declarer"], r["made"], r["score"]["mean"], r["imps"]["mean"]) for r in records]
    assert found == [("7S", "N", 4, 1510, 0), ("4H", "E", 4, 710, 19), ("1NTX", "N", 0, -1700, -22)]
    assert records[0]["chance"] == {"mean": 1, "low": pytest.approx(0.5101, abs=1e-4), "high": 1}


def test_tallies_are_those_of_the_solved_deals(cli, tmp_path):
    path = tmp_path / "sample.pbn"
    records = cli("deal", 6, *NOTRUMP, "--north", "9-11 hcp", "--solve", "3NT:S", "4H:N", "-o", path, "--json").records
    for record, (strain, declarer, needed) in zip(records, [("NT", "S", 9), ("H", "N", 10)], strict=True):
        tricks = [ot.tricks(board.deal, strain, declarer) for board in ot.read(path)]
        assert record["made"] == sum(taken >= needed for taken in tricks)
        assert record["tricks"]["mean"] == pytest.approx(sum(tricks) / 6)


def test_games_are_tried_for_the_side_described(cli):
    shown = cli("deal", 2, "--east", "13 hearts", "--west", "13 clubs", "--solve").out
    assert "100.0%" in next(line for line in shown.splitlines() if line.startswith("4♥ by E"))
    assert "3NT by W" in shown
    assert "by N" not in shown


@pytest.mark.parametrize(("values", "error"), [([0, 2], 12.706), ([1, 2, 3, 4, 5], 1.963), ([0, 1] * 50, 0.0997)])
def test_a_means_error_is_students_interval(values, error):
    assert Mean.of(values).margin == pytest.approx(error, rel=0.01)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--north", "25+ hcp", "--south", "20+ hcp"), "45 HCP"),
        (("--south", "15-17 hpc"), "south: '15-17 hpc', column 7"),
        (("--south", "15-17", "hcp"), "put constraints in quotes"),
        ((0,), "must be from 1"),
        ((3, "-n", 4), "given twice"),
        ((1, "--solve"), "must be from 2"),
        (("--solve", "8NT"), "not a contract"),
        (("--solve", "Pass"), "no tricks to count"),
        (("--solve", "3NT:Q"), "not a seat"),
        (("--solve", "--to", "pbn"), "give --output a file"),
        (("--json", "--to", "pbn"), "different formats"),
        (("--to", "doc"), "not a format"),
    ],
)
def test_bad_input_gets_one_message(cli, arguments, message):
    outcome = cli("deal", *arguments)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert message in outcome.err
