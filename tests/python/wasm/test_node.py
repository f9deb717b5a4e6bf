"""The WebAssembly package under Node."""

import json
import re
import subprocess
from random import Random

import pytest

import overtrick as ot
from examples import ENDING, G_TABLE, G
from overtrick.bench.workloads import FREAK, HARD
from wasm.support import AFTER_CANCELLING, ASK, CANCEL, PACKAGE, ROOT, questions_and_answers, require_package

MEGABYTE = 1 << 20
TIMEOUT = 300


@pytest.fixture(autouse=True)
def package():
    require_package()


def run(program, folder=PACKAGE):
    done = subprocess.run(
        ["node", "--input-type=module"], input=program, cwd=folder, timeout=TIMEOUT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def value_of(expression):
    """The program must end of itself, even with a worker that was never closed."""
    return json.loads(run(f'import * as ot from "./index.mjs"; console.log(JSON.stringify(await ({expression})));'))


def ask(questions, solver="ot.load()"):
    return value_of(f"({ASK})(await {solver}, {json.dumps(questions)})")


@pytest.mark.parametrize(("solver", "rounds"), [("ot.load()", 100), ("ot.start()", 10)])
def test_the_answers_are_the_native_ones(solver, rounds):
    questions, answers = questions_and_answers(rounds)
    assert ask(questions, solver) == answers


def test_a_solve_can_be_cancelled():
    assert value_of(f"({CANCEL})(await ot.start())") == AFTER_CANCELLING


def test_text_as_people_write_it():
    untidy = " s: " + "\n".join([*G[2:].split()[2:], *G[2:].split()[:2]]).lower().replace("t", "10")
    position = {"hands": "N:A.-.-.- QJ... T9... 87...", "strain": "notrump", "leader": "north", "trick": "♠K"}
    assert ask([["solve", untidy], ["cardValues", position]]) == [G_TABLE, {"SQ": 0, "SJ": 0}]


POSITION = {"hands": ENDING, "strain": "NT", "leader": "N"}
MISTAKES = [
    (["solve", G.replace("AJ9", "KJ9")], "North and East both hold SK"),
    (["solve", G.replace("AJ9", "J9")], "North has 12 cards and East 13"),
    (["solve", G.replace("AJ9", "AJx")], "'X' in North's hand is not a rank"),
    (["solve", G.replace("AJ9", "AA9")], "North holds SA twice"),
    (["solve", G.rpartition(" ")[0]], "four hands, not 3"),
    (["solve", G.replace(".4.", ".")], "North's hand must have four suits"),
    (["solve", G[2:]], "a seat and four hands"),
    (["solve"], "undefined is not the text of a deal"),
    (["tricks", G, "X", "N"], '"X" is not a strain'),
    (["tricks", G, "S", 0], "0 is not a seat"),
    (["cardValues", ENDING], "is not a position"),
    (["cardValues", {**POSITION, "trick": ["SA"]}], "SA is in the trick and somewhere else too"),
    (["cardValues", {**POSITION, "trick": ["S1"]}], '"S1" is not a card'),
    (["optimalLine", {**POSITION, "trick": "S2 S3 S4 S5"}], "at most three cards"),
    (["optimalLine", {**POSITION, "hands": "N:A... Q... T9... 87...", "trick": "SK H2"}], "must follow suit"),
    (["par", G_TABLE[:4]], "an array of 4 is not a table"),
    (["par", [[14] * 4] * 5], "14 is not a number of tricks"),
    (["par", G_TABLE, "N", "North"], "is not a vulnerability"),
    (["score", "8S", 9], '"8S" is not a contract'),
    (["score", "4S", 9, "None"], "is not true or false"),
    (["imps", 1.5], "1.5 is not a whole number"),
]


@pytest.mark.parametrize("solver", ["ot.load()", "ot.start()"])
def test_an_error_names_its_cause_and_the_solver_goes_on(solver):
    *errors, last = ask([*(question for question, _ in MISTAKES), ["tricks", ENDING, "S", "N"]], solver)
    for error, (_, cause) in zip(errors, MISTAKES, strict=True):
        assert error.startswith("BridgeError: ") and cause in error
    assert last == 2


def test_damaged_text_is_read_as_python_reads_it_or_refused():
    rng, texts = Random(1), []
    for _ in range(300):
        at = rng.randrange(len(ENDING))
        texts.append(ENDING[:at] + rng.choice([*"NEw:. -k210x\0♠", ""]) + ENDING[at + rng.randrange(2) :])
    answers = dict(zip(texts, ask([["solve", text] for text in texts]), strict=True))
    read = {text: table for text, table in answers.items() if "BridgeError: " not in table}
    assert 10 < len(read) < 100
    assert read == {text: ot.solve(text).array.tolist() for text in read}


def test_memory_grows_as_needed_up_to_the_limit():
    until_it_grows = """(solver, cells) => {
      const before = solver.memoryUsed();
      for (const cell of cells) {
        const tricks = solver.tricks(...cell);
        if (solver.memoryUsed() > before + 2 ** 23) return [before, solver.memoryUsed(), cell, tricks];
      }
      throw new Error("no question was hard enough");
    }"""
    cells = [(deal, strain, seat) for deal in (*HARD[::-1], FREAK) for strain in ot.Strain for seat in "NE"]
    solver = f"await ot.load({{ memory: {64 * MEGABYTE} }})"
    before, after, cell, tricks = value_of(f"({until_it_grows})({solver}, {json.dumps(cells)})")
    assert before < 40 * MEGABYTE < after < 72 * MEGABYTE
    assert tricks == ot.tricks(*cell)
    assert "from 16 MB to 1 GB" in value_of("ot.load({ memory: 64 }).catch((error) => error.message)")


def test_the_packed_package_is_small_and_runs_the_manuals_examples(tmp_path):
    npm = ["npm", "--offline", "--no-audit", "--no-fund", "--no-update-notifier", "--cache", tmp_path / "cache"]
    packed = json.loads(subprocess.check_output([*npm, "pack", "--json", PACKAGE], cwd=tmp_path))[0]
    assert packed["unpackedSize"] < 500_000
    subprocess.run([*npm, "install", "--prefix", tmp_path, packed["filename"]], cwd=tmp_path, check=True)
    examples = re.findall("```js\n(.*?)```", (ROOT / "docs" / "javascript.md").read_text(encoding="utf-8"), re.DOTALL)
    checked, count = re.subn(r"(?m)^(.*);\s+// => (.*)", r"assert.deepEqual(\1, \2);", "".join(examples))
    assert count > 5
    run(f'import assert from "node:assert/strict";\n{checked}', tmp_path)
