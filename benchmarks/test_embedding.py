"""The drop-in and WebAssembly beside DDS, and the arrays beside a loop: pytest benchmarks/test_embedding.py

Solvers take each chunk turn about, on one thread, and their answers must agree. `ratio` is of CPU time inside the
libraries, and dds3 is charged for its Python too. WebAssembly needs scripts/build-wasm first.
"""

import importlib
import json
import os
import subprocess
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest

import overtrick as ot
from drop_in.cases import STRAINS, arguments_of, board_of, listed_cards
from overtrick.bench import dds
from overtrick.bench.rival import Rival
from overtrick.bench.samples import random_deal
from overtrick.bench.workloads import decisions

COUNT, SEED = int(os.environ.get("COUNT", "50")), int(os.environ.get("SEED", "1"))
HERE = Path(__file__).parent
ROWS, LOOPED_ROWS = 1_000_000, 10_000


def chunks_of_deals():
    rng = Random(f"{SEED}/tables")
    return [[random_deal(rng) for _ in range(5)] for _ in range(max(COUNT // 5, 1))]


def tables_work(deals):
    return partial(dds.tables, [deal.bits for deal in deals])


def race(chunks, work_for, ours):
    """`ours(chunk)` gives the answers to DDS's `work_for(chunk)`, and the seconds taken."""
    if not dds.installed():
        pytest.skip("DDS is not installed; on Debian it is libdds0")
    seconds = dds_seconds = 0.0
    with closing(Rival()) as rival:
        for chunk in chunks:
            theirs, (answers, spent, *_) = rival.run(work_for(chunk)), ours(chunk)
            assert answers == theirs.answers
            seconds, dds_seconds = seconds + spent, dds_seconds + theirs.seconds
    items = sum(map(len, chunks))
    return {
        "items": items,
        "ms": 1000 * seconds / items,
        "dds_ms": 1000 * dds_seconds / items,
        "ratio": dds_seconds / seconds,
    }


def race_drop_in(chunks, work_for):
    with closing(Rival(ot.dds_library())) as drop_in:
        return race(chunks, work_for, lambda chunk: drop_in.run(work_for(chunk)))


def test_drop_in_calc_all_tables(benchmark, record):
    record(**benchmark.pedantic(race_drop_in, (chunks_of_deals(), tables_work)))


@pytest.mark.parametrize("trick", [1, 4, 7, 10])
def test_drop_in_solve_all_boards(benchmark, record, trick):
    samples = list(decisions(trick, Random(f"{SEED}/robot-{trick}"), COUNT))
    record(**benchmark.pedantic(race_drop_in, (samples, partial(partial, dds.card_values_together))))


def by_card(answer):
    return {
        ot.Card(f"{STRAINS[suit]}{'23456789TJQKA'[rank - 2]}"): tricks
        for suit, highest, equals, tricks in listed_cards(answer)
        for rank in range(2, 15)
        if rank == highest or equals >> rank & 1
    }


@pytest.mark.parametrize("trick", [1, 4, 7, 10])
def test_dds3_context(benchmark, record, monkeypatch, trick):
    """A call for each of a robot's samples, as BEN makes. The peer is 2.9's SolveBoard, which keeps its table too."""
    monkeypatch.syspath_prepend(Path(ot.dds_library()).parent)
    dds3 = importlib.import_module("dds3")
    context = dds3.SolverContext()

    def solve(positions):
        asked = [arguments_of(board_of(position, as_text=True)) for position in positions]
        began = time.process_time()
        answers = [dds3.solve_board_pbn(**one, mode=1, context=context) for one in asked]
        seconds = time.process_time() - began
        return [*map(by_card, answers)], seconds

    samples = list(decisions(trick, Random(f"{SEED}/robot-{trick}"), COUNT))
    record(**benchmark.pedantic(race, (samples, lambda some: partial(list, map(dds.card_values, some)), solve)))


def test_webassembly_tables(benchmark, record):
    if not (HERE.parent / "build" / "wasm" / "index.mjs").exists():
        pytest.skip("run scripts/build-wasm first")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["node", HERE / "tables.mjs"], **pipes) as node:

        def solve(deals):
            print(json.dumps([str(deal) for deal in deals]), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        solve([random_deal(Random(seed)) for seed in range(5)])  # Node optimises code once it has run a little
        record(**benchmark.pedantic(race, (chunks_of_deals(), tables_work, solve)))


def timed(function, *arguments):
    began = time.process_time()
    function(*arguments)
    return time.process_time() - began


@pytest.mark.parametrize("job", ["par", "score", "score-from-text", "imps"])
def test_arrays(benchmark, record, job):
    rng = np.random.default_rng(SEED)
    contracts = rng.choice(["1NT", "2H", "3CX", "3NT", "4S", "6DXX", "Pass"], ROWS)
    results = rng.integers(0, 14, ROWS), rng.random(ROWS) < 0.5
    if job == "par":
        tables = ot.solve_many(ot.generate(COUNT, seed=SEED))
        columns = tables[rng.integers(0, COUNT, ROWS)], rng.choice(list("NESW"), ROWS), rng.choice(["NS", "All"], ROWS)
    else:
        columns = (10 * rng.integers(-200, 200, ROWS),) if job == "imps" else (contracts, *results)
    many, one = {"par": (ot.par_many, ot.par), "imps": (ot.imps, ot.imps)}.get(job, (ot.score, ot.score))
    looped = timed(list, map(one, *(column[:LOOPED_ROWS].tolist() for column in columns))) / LOOPED_ROWS
    if job == "score":
        columns = np.array([ot.Contract(text).number for text in contracts.tolist()]), *results
    seconds = benchmark.pedantic(timed, (many, *columns))
    record(million_rows_a_second=ROWS / seconds / 1e6, ratio=looped * ROWS / seconds)
