"""Scripts run here and by Debian's `dealer`, which must agree: exactly on the same deals, and otherwise by chance."""

import os
import random
import re
import shutil
import subprocess
from math import sqrt
from pathlib import Path

import pytest

import overtrick as ot

PROGRAM = shutil.which("dealer", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
EXAMPLES = sorted(Path("/usr/share/doc/dealer/examples").glob("Descr.*"))
SEATS = ("north", "east", "south", "west")
SUITS = ("spades", "hearts", "diamonds", "clubs")
COUNTS = "hcp controls losers tens jacks queens kings aces top2 top3 top4 top5 c13".split()  # noqa: SIM905
COUNTS += [f"pt{number}" for number in range(10)]


@pytest.fixture(autouse=True)
def needs_dealer():
    if not PROGRAM:
        pytest.skip("dealer is not installed; on Debian it is dealer")


def theirs(script, *flags):
    run = subprocess.run([PROGRAM, "-s", "1", *map(str, flags)], input=script, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


@pytest.fixture
def agree(cli, tmp_path):
    """Checks that both print the same for the deals that `dealer` generates."""

    def check(setting, rest, deals):
        script = f"generate {deals}\nproduce {deals}\n{setting}\n"
        lines = theirs(script + "action printoneline", "-v").splitlines()
        file = tmp_path / "deals.txt"
        file.write_text("".join(f"N:{' '.join(line.split()[1::2])}\n" for line in lines))
        ours = cli("dealer", "-s", 1, "--deals", file, stdin=script + rest)
        assert ours.status == 0, ours.err
        varying = r"Time needed.*|with file .*,|\[Date .*"
        assert re.sub(varying, "", ours.out).split("\n") == re.sub(varying, "", theirs(script + rest)).split("\n")

    return check


def printing(values):
    return "action printes(" + ', " ", '.join(values) + ", \\n)"


def every_evaluator(seat):
    values = [f"{count}({seat})" for count in (*COUNTS, *SUITS, "cccc")]
    values += [f"{count}({seat}, {suit})" for count in (*COUNTS, "quality") for suit in SUITS[::3]]
    return [*values, f"hascard({seat}, TC)", f"shape({seat}, any 5xxx + 4432 - xx1x - any 55xx, 3xxx)"]


@pytest.mark.parametrize("held", ["", "S98765", "SA76543", "SK87654, HQ", "SQT98765", "SJ98765432"])
def test_every_evaluator(agree, held):
    agree(f"predeal west {held}" if held else "", printing(every_evaluator("west")), 600)


@pytest.mark.parametrize("setting", ["pointcount 9 6 -3 2 1", "altcount 0 3 2 1 altcount 2 7 altcount 11 0 0 0 0 0 1"])
def test_counts_of_ones_own(agree, setting):
    agree(setting, printing(every_evaluator("north")), 50)


def test_names_that_begin_like_holdings(agree):
    agree("H55 = hearts(west) D45 = 2 CAA = 3 S2K = 4", printing(["H55", "D45 + CAA * S2K"]), 5)


def test_the_first_of_two_limits_stands(agree):
    agree("generate 9 produce 3", "action printoneline", 6)


def test_scores(agree):
    contracts = [f"{risk}, x{level}{strain}" for risk in ("nv", "vul") for level in "134567" for strain in "CHN"]
    agree("", printing(f"score({contract}, hcp(north) - 3)" for contract in contracts), 100)


def test_imps_but_for_two_steps_where_dealer_departs_from_the_laws(cli):
    differences = [*range(-4010, 4020, 10), 11, -15, 41]
    wrong = set()
    for first in range(0, len(differences), 300):
        some = differences[first : first + 300]
        script = "produce 1 " + printing(f"imps({points + 5000} - 5000)" for points in some)
        ours = cli("dealer", "-v", stdin=script).out.split()
        for points, our, their in zip(some, ours, theirs(script, "-v").split(), strict=True):
            assert points % 10 or int(our) == ot.imps(points)
            wrong |= {abs(points)} if our != their else set()
    assert wrong <= {420, *range(1200, 1300, 10)}


def expression(chance, depth):
    if not depth or chance.random() < 0.15:
        return chance.choice([str(chance.randint(-3, 9)), f"{chance.choice(('hcp', *SUITS))}({chance.choice(SEATS)})"])
    a, b, c = (expression(chance, depth - 1) for _ in range(3))
    operator = chance.choice(["+", "-", "*", "<", "<=", ">", ">=", "==", "!=", "and", "&&", "or", "||"])
    joined, divided = f"{a} {operator} {b}", f"{a} {chance.choice('/%')} {chance.choice((-3, 2, 5))}"
    return chance.choice([joined, joined, joined, f"({joined})", divided, f"not {a}", f"{a} ? {b} : {c}"])


def test_operators_bind_and_round_alike(agree):
    chance = random.Random(1)
    agree("", printing(expression(chance, 4) for _ in range(300)), 30)


@pytest.mark.parametrize(
    "rest",
    [
        "",
        "hcp(south) > 9 action printew, printcompact, printoneline(clubs(east)), printcompact(1), printoneline,",
        "action printpbn",
        'action printall,\naction printoneline,\naverage "last" 100*(clubs(east)>3),\n',
        "/*@ a # b // c */ M3 = shape(east ,any xxxx-any 5xxx -x4xx) // d\n#e\nx4=hcp(east)>9\n(M3 or x4)\nand 1",
        "dealer west vulnerable ew action printpbn",
        'action print(west, north), average hcp(east), average "" 1, print(south), average "big" 1234567',
        'action frequency(hcp(east), 8, 11), frequency "all" (clubs(east) - 5, -5, 8)',
        'action frequency "both" (hcp(east), 8, 11, hearts(east), 3, 4), printes("a\nb", 1)',
    ],
)
def test_layouts(agree, rest):
    agree("predeal north SAKQJT98765", rest, 18)


def figures(output):
    """Every count in a one-way frequency table, and every average, as shares and means."""
    produced = int(re.search(r"Produced (\d+)", output)[1])
    generated = int(re.search(r"Generated (\d+)", output)[1])
    tables = [dict(re.findall(r"(?m)^ *(\S+)\t *(\d+)$", table)) for table in output.split("Frequency")[1:]]
    averages = [float(mean) for mean in re.findall(r"(?m)^(?!Frequency)(?:.*: )?(-?[\d.]+(?:e.\d+)?)$", output)]
    return produced, generated, tables, averages


def within_chance(count, total, other_count, other_total):
    pooled = (count + other_count) / (total + other_total)
    error = sqrt(pooled * (1 - pooled) * (1 / total + 1 / other_total))
    return abs(count / total - other_count / other_total) <= 5 * error + 2 / min(total, other_total)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.suffix[1:])
def test_dealers_examples(cli, example):
    script = example.read_text()
    head, _, actions = re.sub(r"(?m)^#.*", "", script).partition("\naction")
    averaged = re.findall(r'average\s+(?:"[^"]*")?((?:[^,()]|\((?:[^()]|\([^()]*\))*\))+)', actions)
    printed = re.search("print", actions)
    flags = ("-g", 200_000, "-p", 1000 if printed else 30_000)
    ours = cli("dealer", "-s", 1, *flags, example)
    assert (ours.status, ours.err) == (0, "")
    produced, generated, tables, means = figures(ours.out)
    output = theirs(script, *flags)
    if "Produced" not in output:  # each deal that printpbn prints turns its summary off or on
        output = theirs(script, "-v", *flags)
    their_produced, their_generated, their_tables, their_means = figures(output)
    assert within_chance(produced, generated, their_produced, their_generated)
    for table, their_table in zip(tables, their_tables, strict=True):
        for row in table.keys() | their_table.keys():
            assert within_chance(int(table.get(row, 0)), produced, int(their_table.get(row, 0)), their_produced)
    if averaged:
        squares = head + "\naction " + ", ".join(f"average ({value}) * ({value})" for value in averaged)
        mean_squares = figures(cli("dealer", "-s", 1, *flags, stdin=squares).out)[3]
        for mean, their_mean, square in zip(means, their_means, mean_squares, strict=True):
            error = sqrt(max(square - mean**2, 0) * (1 / produced + 1 / their_produced))
            assert abs(mean - their_mean) <= 5 * error + 2 / their_produced
