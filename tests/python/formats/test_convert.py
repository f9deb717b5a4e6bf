import pytest

import overtrick as ot
from formats.support import FIRST, SAMPLES, SECOND, facts, sample, written
from overtrick.analysis.field import score_field

MATCH = SAMPLES / "match.lin"
ENDING = "N:AK... QJ... T9... 87..."


def test_file_to_file(cli, tmp_path):
    assert cli("convert", MATCH, tmp_path / "a.pbn").status == 0
    assert cli("convert", tmp_path / "a.pbn", "--output", tmp_path / "b.csv").status == 0
    assert list(map(facts, ot.read(tmp_path / "b.csv"))) == list(map(facts, ot.read(MATCH)))


def test_standard_input_to_standard_output(cli):
    assert f'[Deal "{FIRST}"]' in cli("convert", "-", stdin=FIRST).out
    assert [record["tricks"] for record in cli("convert", MATCH, "--json").records] == [9, 7, None]


def test_a_link_is_a_source(cli):
    link = cli("convert", MATCH, "--to", "links").out.splitlines()[2]
    assert cli("convert", link, "--to", "txt").out == f"18. {SECOND}\n"


def test_renumbering(cli):
    records = cli("convert", MATCH, "--renumber", "--json").records
    assert [(record["board"], record["deal"]) for record in records] == [(1, FIRST), (2, SECOND)]


def test_damage_warns_or_with_strict_stops(cli, tmp_path):
    text = sample("match.lin").replace("mc|9", "mc|10")
    lenient = cli("convert", "-", "--json", stdin=text)
    assert (lenient.status, len(lenient.records)) == (0, 3)
    assert "warning: standard input, line 9, board 17" in lenient.err
    assert cli("convert", "-", tmp_path / "a.pbn", "--strict", stdin=text).status == 2
    assert not list(tmp_path.iterdir())


def test_bad_input_gives_one_message_and_no_output(cli):
    outcome = cli("convert", "-", "--to", "csv", stdin="Dear partner")
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)


def test_an_output_given_by_position_keeps_the_file_that_it_replaces(cli, tmp_path):
    first, second = tmp_path / "a.pbn", tmp_path / "b.pbn"
    ot.write(FIRST, first)
    for copy in ("b.pbn.bak", "b.pbn.bak2"):
        second.write_text(old := f"{SECOND} # {copy}")
        outcome = cli("convert", first, second, "--to", "lin")
        assert (outcome.err, (tmp_path / copy).read_text()) == (f"overtrick: the old {second} is kept as {copy}\n", old)
    assert cli("convert", first, second, "--to", "lin").err == ""  # nothing changes
    assert cli("convert", first, "--output", second).err == ""
    assert len(list(tmp_path.iterdir())) == 4


@pytest.mark.parametrize("command", ["solve", "convert"])
def test_a_file_rewritten_in_place_is_kept_and_never_garbled(cli, tmp_path, command):
    path, old = tmp_path / "a.pbn", f'[North "Пётр Жуков"]\n[Deal "{ENDING}"]\n'.encode("cp1251")
    path.write_bytes(old)
    refused = cli(command, path, "-o", path, "--encoding", "utf-8")
    assert (refused.status, "is not replaced: at line 1" in refused.err, path.read_bytes()) == (2, True, old)
    assert "read as Windows-1251" in cli(command, path, "-o", path).err
    assert (ot.read(path)[0].players["N"], (tmp_path / "a.pbn.bak").read_bytes()) == ("Пётр Жуков", old)


@pytest.mark.parametrize("arguments", [["a.dup"], ["a.txt"], ["a.dlm"], ["a.pbn", "--renumber"]])
def test_the_count_is_of_the_boards_written(cli, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    text = f'[Board "1"]\n[Deal "{FIRST}"]\n\n[Board "2"]\n[Contract "3NT"]\n'
    assert cli("convert", "-", *arguments, "--strict", stdin=text).status == 2
    outcome = cli("convert", "-", *arguments, stdin=text)
    assert outcome.out.startswith("Converted 1 board ") and "warning: board 2 has no" in outcome.err


def test_a_machine_cannot_keep_unusual_marks(cli):
    assert "board 17 takes those of its number" in cli("convert", MATCH, "--rotate", 90, "--to", "dlm").err


def converted(cli, source, *options):
    outcome = cli("convert", "-", *options, stdin=source)
    assert (outcome.status, outcome.err) == (0, "")
    return outcome.out


@pytest.mark.parametrize("name", ["club.pbn", "match.lin"])
@pytest.mark.parametrize(
    ("turn", "declarer"), [("90", "N"), ("180", "E"), ("N:W", "S"), ("declarer", "S"), ("dealer:E", "N")]
)
def test_rotation_moves_everything_with_the_cards(cli, name, turn, declarer):
    outcome = cli("convert", SAMPLES / name, "--rotate", turn)
    old, new = ot.read(sample(name))[0], ot.read(outcome.out, strict=True)[0]
    assert ("not turned alike" in outcome.err) == (new.room is None) == (turn == "declarer")
    assert (new.declarer, new.deal[declarer], new.players[declarer]) == (declarer, old.deal["W"], old.players["W"])
    assert (list(new.auction), new.notes, new.play, new.tricks) == (list(old.auction), old.notes, old.play, old.tricks)
    assert name == "match.lin" or (6, "a fair raise") in new.comments


def test_rotation_turns_the_vulnerability_and_the_solution(cli):
    board = ot.Board(FIRST, number=2, dealer="E", vulnerable="NS")
    table = ot.TrickTable([[8, 4, 8, 5], [5, 7, 5, 8], [4, 9, 4, 9], [7, 4, 7, 6], [6, 5, 6, 7]])
    (new,) = ot.read(converted(cli, written([ot.with_solution(board, table)], "pbn"), "--rotate", 90))
    expected = ot.with_solution(new, [[row[3], *row[:3]] for row in table.rows])
    assert (new.dealer, new.vulnerable) == ("S", "EW")
    for name, text in expected.tags.items():
        assert sorted(new.tags[name].split("\n")) == sorted(text.split("\n"))


def test_a_bad_rotation_says_what_is_expected(cli):
    assert "'45' is not a rotation; expected 90" in cli("convert", MATCH, "--rotate", 45).err


def test_travellers_are_added_turned_and_split_without_changing_the_ranking(cli):
    board = ot.Board(FIRST, number=1, dealer="N", vulnerable="EW", contract="2H", declarer="W", tags={"Scoring": "MP"})
    records = [board.replace(tricks=at, players={"N": f'"N" {at}', "E": f"E {at}"}) for at in (7, 8, 9)]

    def ranking(text):
        return {standing.names: standing.average for standing in score_field(ot.read(text, strict=True)).ranking}

    added = converted(cli, written(records, "pbn"), "--travellers", "add")
    assert added.count("ScoreTable") == 2 and "2H W 7  100 -100 100   0" in added
    summary = written(ot.read(added)[0].replace(contract=None, declarer=None, tricks=None), "pbn")
    for text in (added, converted(cli, added, "--rotate", 90), converted(cli, summary, "--travellers", "split")):
        assert ranking(text) == {'"N" 7': 100, "E 7": 0, '"N" 8': 50, "E 8": 50, '"N" 9': 0, "E 9": 100}
    assert "has no place for travellers" in cli("convert", "-", "--to", "lin", stdin=added).err
