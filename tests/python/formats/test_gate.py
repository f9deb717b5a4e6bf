"""What every output passes: the target is checked first, inputs are kept, and losses are named."""

import io
import subprocess
import sys

import pytest

import overtrick as ot
from formats.support import AUCTION, FIRST, SAMPLES, SECOND, read_with_warnings, written

ENDING = "N:AK... QJ... T9... 87..."
DEALS = f"{FIRST}\n{SECOND}\n"
COMMANDS = {
    "convert": ["convert", "in.txt"],
    "solve": ["solve", ENDING],
    "deal": ["deal", 2],
    "simulate": ["simulate", "--average", "north hcp", "-n", 2],
    "match": ["match", "quick", "quick", "-n", 1, "--bidding-only", "--threads", 1],
    "report": ["report", "in.txt"],
}
RICH = ot.Board(
    FIRST,
    number=1,
    auction=AUCTION,
    notes={0: "five cards"},
    comments=[(2, "slow")],
    tags={"Kitchen": "soup"},
    traveller="PairId_NS;Score_NS\n1 50\n2 A60",
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.txt").write_text(DEALS)
    return tmp_path


@pytest.mark.parametrize("command", COMMANDS)
def test_a_bad_target_is_refused_before_any_work(cli, folder, command):
    name = "kept.html" if command == "report" else "kept.pbn"
    (folder / name).write_text("old")
    (folder / name).chmod(0o444)
    for target, cause in ((name, "read-only"), (f"nowhere/{name}", "no folder"), ("out.xyz", "xyz")):
        outcome = cli(*COMMANDS[command], "-o", target)
        assert (outcome.status, outcome.out, cause in outcome.err) == (2, "", True)
    assert (folder / name).read_text() == "old" and len(list(folder.iterdir())) == 2


def test_more_boards_than_a_machine_holds_are_refused_at_once(cli):
    outcome = cli("simulate", "1NT:N", "3NT:N", "-n", 100, "-o", "out.dlm")
    assert (outcome.status, outcome.out, "DLM holds boards 1 to 99" in outcome.err) == (2, "", True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (DEALS, ["simulate", "--average", "north hcp", "--deals", "source.txt", "--north", "15+ hcp"]),
        ("condition hcp(north) > 9", ["deal", "--script", "source.txt"]),
        ('base = "acol"', ["deal", "--auction", "1NT", "--system", "source.toml", "--to", "txt"]),
    ],
)
def test_no_input_is_replaced_without_a_copy(cli, folder, text, words):
    name = next(word for word in words if word.startswith("source"))
    (folder / name).write_text(text)
    (folder / "link.txt").symlink_to(name)
    assert f"is kept as {name}.bak" in cli(*words, "-o", "link.txt").err
    assert (folder / f"{name}.bak").read_text() == text != (folder / name).read_text()


def test_a_program_keeps_one_copy_of_a_file_that_it_rewrites(folder):
    for _ in range(3):
        ot.write(reversed([board.deal for board in ot.read("in.txt")]), "in.txt")
    assert {file.name: file.read_text() for file in folder.iterdir()} == {
        "in.txt": f"{SECOND}\n{FIRST}\n",
        "in.txt.bak": DEALS,
    }


@pytest.mark.parametrize("boards", [[], [ot.Board(contract="3NT")]])
def test_no_boards_do_not_empty_a_file(folder, boards):
    with pytest.raises(ot.BridgeError, match="nothing is written"):
        ot.write(boards, "in.txt")
    assert (folder / "in.txt").read_text() == DEALS


def run(*words, **streams):
    return subprocess.run([sys.executable, "-m", "overtrick", *words], check=False, **streams).returncode


def test_what_the_shell_opened_is_appended_to(folder):
    (folder / "log").write_text("first\n")
    with (folder / "log").open("a") as log:
        assert run("convert", "in.txt", "-o", "/dev/stdout", "--to", "txt", stdout=log) == 0
        ot.write(FIRST, f"/dev/fd/{log.fileno()}", format="txt")
    assert (folder / "log").read_text() == f"first\n{DEALS}{FIRST}\n"
    with (folder / "in.txt").open("a") as source:
        assert run("convert", "in.txt", stdout=source, stderr=subprocess.DEVNULL) == 2


def test_a_killed_writes_leftover_is_cleared_and_a_running_ones_is_not(folder):
    script = "import overtrick as ot; ot.write((print(flush=True) or input() for _ in '1'), 'out.pbn')"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        ot.write(FIRST, "out.pbn")
        assert len(list(folder.glob(".*.tmp"))) == 1
        writer.kill()
    ot.write(FIRST, "out.pbn")
    assert not list(folder.glob(".*"))


@pytest.mark.parametrize(
    ("format", "lost"),
    [
        ("csv", ["travellers", "notes", "places of comments", "Kitchen"]),
        ("lin", ["travellers", "Kitchen"]),
        ("dup", ["travellers", "auctions", "notes", "contracts", "comments", "Kitchen"]),
    ],
)
def test_one_warning_names_all_that_is_left_out(cli, folder, format, lost):
    with pytest.warns(ot.BridgeWarning) as warned:
        ot.write([RICH] * 3, io.BytesIO(), format=format)
    assert len(warned) == 1 and all(word in str(warned[0].message) for word in lost)
    with pytest.raises(ot.BridgeError, match=lost[-1]):
        ot.write(RICH, stream := io.BytesIO(), format=format, strict=True)
    refused = [cli("convert", "-", "--to", format, "--strict", *to, stdin=written(RICH, "pbn")) for to in ([], ["out"])]
    assert [(each.status, each.out) for each in refused] == [(2, "")] * 2
    assert not stream.getvalue() and not (folder / "out").exists()


@pytest.mark.parametrize("format", ["pbn", "jsonl"])
def test_a_format_that_holds_all_says_nothing(format):
    ot.write(RICH, stream := io.BytesIO(), format=format, strict=True)
    assert ot.read(stream.getvalue(), strict=True) == [RICH]


def test_renumbering_and_turning_name_their_losses(cli):
    assert "leaves out auctions, alerts and notes, contracts" in cli("convert", SAMPLES / "match.lin", "--renumber").err
    assert cli("convert", SAMPLES / "match.lin", "--renumber", "--strict").status == 2
    text = f'[Deal "{FIRST}"]\n[Minimax "3HW-140"]\n[Auction "N"]\n1S! AP\n'
    told = cli("convert", "-", "--rotate", 90, "--to", "jsonl", stdin=text).err
    assert told.count("\n") == 1 and "the tag Minimax" in told and "PBN's marks" in told


def test_a_list_of_deals_keeps_their_numbers():
    text = f"{FIRST}\n9. {SECOND}\n3. {FIRST}\n"
    assert written(read_with_warnings(text)[0], "txt").decode() == text
