"""The WebAssembly package, and questions for it with the native solver's answers."""

import os
from pathlib import Path
from random import Random

import pytest

import overtrick as ot
from examples import G
from overtrick.bench.samples import random_deal, random_position
from overtrick.model.layouts import layout_text
from scoring.tables import likely_table

ROOT = Path(__file__).parents[3]
PACKAGE = Path(os.environ.get("OVERTRICK_WASM", ROOT / "build" / "wasm"))

# Gives each question's answer, or its error's name and message.
ASK = """async (solver, questions) => {
  const answers = [];
  for (const [method, ...values] of questions) {
    try {
      answers.push(await solver[method](...values));
    } catch (error) {
      answers.push(`${error.name}: ${error.message}`);
    }
  }
  return answers;
}"""

# Gives what became of the calls that were cancelled, a later answer, and what a closed solver says.
CANCEL = f"""async (solver) => {{
  const calls = Promise.allSettled(Array.from({{ length: 1000 }}, () => solver.solve("{G}")));
  await new Promise((resolve) => setTimeout(resolve, 30));
  solver.cancel();
  const last = (await calls).at(-1).reason.name;
  const later = await solver.imps(420);
  solver.close();
  return [last, later, await solver.imps(420).catch((error) => error.message)];
}}"""
AFTER_CANCELLING = ["AbortError", 9, "this solver is closed"]


def require_package():
    if not (PACKAGE / "index.mjs").exists():
        pytest.skip("scripts/build-wasm has not been run")


def as_object(position):
    return {
        "hands": layout_text(position.bits),
        "strain": position.strain,
        "leader": position.leader,
        "trick": position.trick,
    }


def par_object(par):
    contracts = [{**found._asdict(), "declarers": list(found.declarers)} for found in par.contracts]
    return {"score": par.score, "contracts": contracts}


def questions_and_answers(rounds):
    """Two lists. The first round is on a whole deal, and the rest on endings."""
    rng, pairs = Random(rounds), []
    for number in range(rounds):
        deal = random_deal(rng, rng.randint(1, 8) if number else 13)
        position = random_position(rng, deal, rng.randrange(5))
        cell = str(deal), rng.choice(list(ot.Strain)), rng.choice(list(ot.Seat))
        board = likely_table(rng), rng.choice(list(ot.Seat)), rng.choice(list(ot.Vulnerability))
        result = ot.Contract.of(rng.randint(1, 7), cell[1], rng.randrange(3)), rng.randint(0, 13), rng.random() < 0.5
        difference = rng.randint(-4500, 4500)
        pairs += [
            (["solve", str(deal)], ot.solve(deal).array.tolist()),
            (["tricks", *cell], ot.tricks(*cell)),
            (["cardValues", as_object(position)], ot.card_values(position)),
            (["optimalLine", as_object(position)], ot.optimal_line(position)),
            (["par", *board], par_object(ot.par(*board))),
            (["score", *result], ot.score(*result)),
            (["imps", difference], ot.imps(difference)),
        ]
    return [list(column) for column in zip(*pairs, strict=True)]
