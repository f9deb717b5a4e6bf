"""The solver among threads, processes, signals and limits."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest

import overtrick as ot
from examples import ENDING, G_TABLE, G
from overtrick import _core
from overtrick.bench.samples import random_deal
from overtrick.bench.workloads import FREAK
from overtrick.solver import pools
from overtrick.solver.stream import solve_stream


def deals(count, size):
    rng = Random(size)
    return np.array([random_deal(rng, size).bits for _ in range(count)], dtype=np.uint64)


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, timeout=120).stdout


def test_every_cpu_path_visits_the_same_nodes():
    runs = []
    for path in _core.cpu_paths():
        pool = _core.Pool(1, _core.DEFAULT_MEMORY, path)
        runs.append((pool.tables(deals(6, 10)).tolist(), pool.nodes))
    assert runs[0][1] > 0
    assert runs == runs[:1] * len(runs)


def test_the_environment_forces_a_path(monkeypatch, cli):
    monkeypatch.setenv("OVERTRICK_CPU", "baseline")
    assert ot.solve(ENDING)["N", "NT"] == 2
    assert next(reversed(pools._idle.values())).settings.path == "baseline"
    assert "(baseline)" in cli("--version").out
    monkeypatch.setenv("OVERTRICK_CPU", "z80")
    with pytest.raises(ot.BridgeError, match="OVERTRICK_CPU is 'z80'"):
        ot.solve(ENDING)


def test_the_smallest_memory_gives_the_same_answers():
    position = ot.Position("N:.KJ954.T9842.AQ3 T862.AT87..JT765 Q954..AK63.K9842 AKJ73.Q632.QJ75.", "NT", "N")
    expected = ot.card_values(position, threads=1)
    assert ot.card_values(position, threads=1, memory=_core.MIN_MEMORY) == expected
    with pools.borrowed(1, None) as roomy, pools.borrowed(1, _core.MIN_MEMORY) as tight:
        assert tight.memory_used <= _core.MIN_MEMORY
        assert tight.nodes != roomy.nodes  # so the table did fill up


def test_a_call_remembers_no_deal_from_the_last():
    pool, hands = _core.Pool(1, _core.DEFAULT_MEMORY, ot.cpu_path()), deals(1, 10)
    question = np.array([4], np.int8), np.array([0], np.int8), np.full((1, 3), -1, np.int8)
    nodes = []
    for _ in range(2):
        pool.card_values(hands, *question)
        nodes.append(pool.nodes)
    assert nodes[0] == nodes[1] > 0


def test_any_number_of_threads_gives_the_same_answers():
    hands = deals(12, 9)
    assert len({ot.solve_many(hands, threads=threads).tobytes() for threads in (1, 2, 7, None)}) == 1


def test_eight_python_threads_solve_at_once():
    hands = deals(64, 8)
    with ThreadPoolExecutor(8) as threads:
        tables = list(threads.map(lambda row: ot.solve(ot.Deal.from_bits(row)).array, hands))
    assert np.array_equal(tables, ot.solve_many(hands))


def test_dds_can_be_loaded_in_the_same_process(needs_dds):
    out = python(f"""
import os, overtrick as ot
from overtrick.bench import dds
print(dds.tables([ot.Deal({G!r}).bits]), ot.solve_many([{G!r}]).tolist(), sep="\\n", flush=True)
os._exit(0)""")
    assert out.splitlines() == [str([G_TABLE])] * 2


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_in_the_middle_of_a_solve_can_solve():
    hands, started, stop = deals(4, 8), threading.Event(), threading.Event()
    expected = ot.solve_many(hands)

    def progress(done):
        started.set()
        if stop.is_set():
            raise InterruptedError

    with ThreadPoolExecutor(1) as background:
        running = background.submit(ot.solve_many, [FREAK] * 1000, threads=2, progress=progress)
        try:
            assert started.wait(60)
            with multiprocessing.get_context("fork").Pool(2) as children:
                answers = children.map_async(ot.solve_many, [hands] * 4).get(60)
        finally:
            stop.set()
    assert isinstance(running.exception(), InterruptedError)
    assert np.array_equal(answers, [expected] * 4)


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_solve_and_the_next_call_works(threads):
    finished = []

    def interrupt(done):
        if not finished:
            threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
        finished.append(done)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            ot.solve_many([FREAK] * 100, threads=threads, progress=interrupt)
    finally:
        signal.signal(signal.SIGINT, handler)
    assert finished[-1] == 0
    assert ot.solve(G, threads=threads).array.tolist() == G_TABLE


@pytest.mark.parametrize(
    "work",
    [
        f"ot.solve({G!r})",
        f"ot.solve({FREAK!r}, threads=1)",
        f"ot.solve_many([{ENDING!r}] * 9, progress=int)",
        f"ot.solve_many([{ENDING!r}], progress=lambda done: time.sleep(0.01))",
        "list(ot.generate(1000, north='22+ hcp'))",
        "ot.rank_leads(ot.View('W', 'KJ853.Q4.987.Q54', ot.Auction('1NT P 3NT P P P', dealer='S')), samples=4)",
    ],
)
def test_python_ends_cleanly_while_a_daemon_thread_works(work):
    code = f"""
import threading, time, overtrick as ot
class SlowToEnd:
    def __del__(self, sleep=time.sleep): sleep(0.2)
def work():
    started.set()
    while True: {work}
slow, started = SlowToEnd(), threading.Event()
ot.solve({ENDING!r})
threading.Thread(target=work, daemon=True).start()
started.wait()
time.sleep(0.3)"""
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert (ended.returncode, ended.stderr) == (0, "")


def test_an_idle_pool_is_reused_and_a_busy_one_is_not():
    with pools.borrowed(1, None) as first, pools.borrowed(1, None) as second:
        assert first is not second
    with pools.borrowed(1, None) as again:
        assert again is first


def test_idle_pools_are_bounded(monkeypatch):
    for extra in range(2 * pools.IDLE_POOLS):
        ot.solve(ENDING, threads=1, memory=_core.MIN_MEMORY + extra)
    assert len(pools._idle) == pools.IDLE_POOLS
    monkeypatch.setattr(pools, "IDLE_BYTES", 1)
    ot.solve_many(deals(1, 9), threads=1)
    assert len(pools._idle) == 1


def test_a_stream_keeps_its_order_and_solves_what_came_before_a_fault():
    items = [ot.Deal.from_bits(row) for row in deals(50, 4)] + [None]

    def source():
        yield from items
        raise ot.BridgeError("damaged")

    seen = []
    with pytest.raises(ot.BridgeError, match="damaged"):
        seen.extend(solve_stream(source(), lambda deal: deal, threads=2))
    assert seen == [(deal, deal and ot.solve(deal)) for deal in items]


def test_importing_loads_no_heavy_library():
    loaded = python("import sys, overtrick; overtrick.solve; print(*sys.modules)").split()
    assert "overtrick.solver" in loaded
    assert not {"numpy", "rich", "cyclopts", "reportlab", "overtrick.dealing", "overtrick.formats"} & set(loaded)
