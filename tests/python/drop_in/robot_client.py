"""Asks as BEN does: dds3 on a pool of threads, each with a context, and then par. It reads and writes JSON."""

import ctypes
import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import dds3

own = threading.local()


def solve(arguments):
    if not hasattr(own, "context"):
        own.context = dds3.SolverContext()
    return dds3.solve_board_pbn(**arguments, target=-1, solutions=3, mode=1, context=own.context)


samples, deal = json.load(sys.stdin)
with ThreadPoolExecutor(8) as pool:
    answers = list(pool.map(solve, samples))
par = dds3.calc_all_tables_pbn([deal], mode=2)["par_results"][0]["par_score"]

info = ctypes.create_string_buffer(2048)
ctypes.CDLL("libdds.so").GetDDSInfo(info)  # the name by which .NET looks for it
json.dump([answers, par, b"Overtrick" in info.raw], sys.stdout)
