"""The solver beside DDS: pytest benchmarks/test_solver.py

pytest-benchmark times Overtrick on each chunk; DDS takes the same chunk just before. Their ratio, the nodes and the
memory are printed, and saved as `extra_info`. FREAK=1 adds the deal on which DDS spends minutes.
"""

import os
from contextlib import closing, nullcontext

import pytest

from overtrick.bench import dds
from overtrick.bench.race import Race, speed_up
from overtrick.bench.rival import Rival
from overtrick.bench.workloads import USUAL, WORKLOADS, batch_and_singles, tasks

COUNT, SEED = int(os.environ.get("COUNT", "50")), int(os.environ.get("SEED", "1"))


@pytest.mark.parametrize("workload", WORKLOADS if os.environ.get("FREAK") else USUAL)
def test_beside_dds(benchmark, record, workload):
    work = tasks(workload, COUNT, SEED)
    waiting = iter(work)
    with closing(Rival()) if dds.installed() else nullcontext() as rival:
        race = Race(rival)

        def dds_first():
            task = next(waiting)
            race.run_dds(task)
            return (task,), {}

        benchmark.pedantic(race.run_overtrick, setup=dds_first, rounds=len(work))
    record(**race.figures())


@pytest.mark.parametrize("calls", ["batch", "single"])
def test_two_threads_beside_one(benchmark, record, calls):
    record(speed_up=benchmark.pedantic(speed_up, (batch_and_singles(COUNT, SEED)[calls], 2)))
