"""Fits the bidder's judgement to experts and by self-play, and writes python/overtrick/bidding/weights/.

    OPENBLAS_NUM_THREADS=1 python tools/fit_bidding.py WORK_FOLDER --experts FILE... [--tables tables.npy]

The fit goes on from the weights that are there, unless it starts `--afresh`. The habit network is fitted to the
experts' calls, on three quarters of their deals, and their leads show what it is worth to have named a suit. Then each
round bids deals of seed 1 with the latest weights, and bids them again with the offers that judgement nearly took. The
allowance is fitted to where those led, and with `--steps` the trick model to what the seats saw. The folder keeps each
round's notes, so a fit can be stopped and taken up again. New weights change some calls, so read the failures of
tests/python/bidding afterwards. The script needs the `fit` extra.

The shipped habit is from the championship records in guusschreiber/bidstat at 4bb12b01 (pbn/) and in
ContractBridge/pbn-files at baa1b3df (the events from 1996 on): 77,939 tables, which are four fifths of their deals.
"""

from __future__ import annotations

import argparse
import gc
import shutil
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from bidding_fit import allowance, endings, experts, leads
from bidding_fit.network import Network
from bidding_fit.practice import Notes, Practice, Try
from bidding_fit.tricks import TrickModel
from numpy.typing import NDArray

import overtrick as ot
from overtrick.bidding import fitted
from overtrick.matches.bidding_only import SolvedDeals

DEALS = 90_000  # of seed 1; matches are played on later ones
PAST = "past"  # 2/1, judging as it did when the fit began
# An odd number, so that each meets every vulnerability.
PAIRINGS = [("2/1", "2/1"), ("acol", "2/1"), ("sayc", "2/1"), ("2/1", PAST), ("2/1", "2/1"), ("2/1", "sayc")]
PAIRINGS += [("2/1", "goren"), ("swedish", "2/1"), ("precision", "2/1"), ("modern-acol", "2/1"), ("2/1", "2/1")]
VULNERABLE = ("None", "NS", "EW", "All")
_FIRST_RATE, _LATER_RATE = 0.012, 0.004  # of the trick model's fit
_HABIT_PASSES = 14
_SCORED_SHARE = 0.45  # of a try's result; the rest is what was expected, which is steadier but has the model's errors
_FADING = 0.95  # the weight of each round's results beside the next round's


def practise(
    tables: NDArray[np.int8], first: int, options: argparse.Namespace, systems: tuple[str, str], vulnerable: str
) -> Notes:
    """Each pass through the deals has another dealer."""
    gc.disable()  # the engine makes many objects, and few cycles
    turns, start = divmod(first, DEALS)
    deals = np.roll(ot.generate(len(tables), seed=1, start=start, threads=1).array, turns, axis=1).tolist()
    practice = Practice(deals, np.roll(tables, turns, axis=2), options.tries, options.views)
    if systems[1] == PAST:
        notes = practice.bid((systems[0], "2/1"), vulnerable, fitted.read_weights(options.work / PAST))
    else:
        notes = practice.bid(systems, vulnerable)
    gc.collect()
    model, given_by_lead = TrickModel.read(fitted.FOLDER / "tricks.npy"), np.load(options.work / "leads.npy")
    notes |= {"scored": endings.scored(notes), "expected": endings.expected(notes, model, given_by_lead)}
    return {name: notes[name] for name in ("inputs", "tricks", "tries", "features", "scored", "expected")}


def play_round(path: Path, number: int, first: int, tables: NDArray[np.int8], options: argparse.Namespace) -> None:
    boards, jobs = options.boards, []
    with ProcessPoolExecutor(options.cores, get_context("spawn")) as pool:  # new processes read the new weights
        for systems, vulnerable in zip(islice(cycle(PAIRINGS), 4 * number, None), VULNERABLE, strict=False):
            if first % DEALS + boards > DEALS:
                first += -first % DEALS
            solved = tables[first % DEALS :][:boards]
            jobs.append(pool.submit(practise, solved, first, options, systems, vulnerable))
            first += boards
    notes = [job.result() for job in jobs]
    np.savez(path, end=first, **{name: np.concatenate([each[name] for each in notes]) for name in notes[0]})


def refit_tricks(rounds: list[Path], steps: int, rate: float) -> str:
    model, notes = TrickModel.read(fitted.FOLDER / "tricks.npy"), [np.load(path) for path in rounds]
    inputs, taken = (np.concatenate([each[name] for each in notes]) for name in ("inputs", "tricks"))
    loss = model.fit(inputs, taken, steps, rate)
    model.write(fitted.FOLDER / "tricks.npy")
    return f"{len(inputs):,} views, loss {loss:.4f}"


def refit_allowance(rounds: list[Path], start: Path) -> str:
    notes = [np.load(path) for path in reversed(rounds)]
    trust = np.concatenate([np.full(len(each["tries"]), _FADING**age, np.float32) for age, each in enumerate(notes)])
    tries, features, scored, expected = (
        np.concatenate([each[name] for each in notes]) for name in ("tries", "features", "scored", "expected")
    )
    tried = Try(*tries.T)
    kinds = np.column_stack([tried.usual_kind, tried.kind]).astype(np.int16)
    expected += allowance.by_kind(kinds, scored - expected)  # it flatters sacrifices and doubles, for one
    gains = _SCORED_SHARE * scored + (1 - _SCORED_SHARE) * expected - tried.worth
    network = allowance.fitted(Network.read(start), allowance.Tries(kinds, features, gains, trust))
    network.write(fitted.FOLDER / "allowance.npz")
    return f"{len(trust):,} calls tried"


def refit_habit(paths: list[Path], work: Path) -> str:
    gc.disable()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ot.BridgeWarning)
        boards = [board for path in paths for board in ot.read(path)]
    np.save(work / "leads.npy", given := leads.tricks_given(boards))
    network, seen = Network.read(fitted.FOLDER / "habit.npz"), experts.choices(experts.records(boards, held_out=False))
    experts.fit(network, seen, _HABIT_PASSES)
    network.write(fitted.FOLDER / "habit.npz")
    unseen = experts.choices(experts.records(boards, held_out=True)[::8])
    surprise = experts.surprise(network, unseen)
    return f"{len(seen.starts) - 1:,} calls; surprise {surprise:.3f} on other deals; leads give {given.round(3)}"


def start_afresh() -> None:
    TrickModel().write(fitted.FOLDER / "tricks.npy")
    allowance.blank().write(fitted.FOLDER / "allowance.npz")
    Network.blank().write(fitted.FOLDER / "habit.npz")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path)
    parser.add_argument("--tables", type=Path, help="the deals' tables, as for overtrick match; by default in WORK")
    parser.add_argument("--experts", type=Path, nargs="*", help="files of their boards; needed at first")
    parser.add_argument("--afresh", action="store_true", help="forget the weights that are there")
    parser.add_argument("--rounds", type=int, default=16, help="how many more to play")
    parser.add_argument("--boards", type=int, default=5000, help="the most at each vulnerability, in a round")
    parser.add_argument("--tries", type=float, default=2.5, help="how keenly other calls are tried")
    parser.add_argument("--views", type=float, default=0.3, help="the share of turns noted for the trick model")
    parser.add_argument("--steps", type=int, default=0, help="of the trick model's fit, in a round")
    parser.add_argument("--cores", type=int)
    options = parser.parse_args()
    if not options.experts and not (options.work / "leads.npy").exists():
        parser.error(f"{options.work} has no fit to take up, so give --experts")
    options.work.mkdir(parents=True, exist_ok=True)
    tables = SolvedDeals(1, options.tables or options.work / "tables.npy").tables(0, DEALS)
    if options.afresh:
        start_afresh()
    if not (past := options.work / PAST).exists():
        shutil.copytree(fitted.FOLDER, past)
    if options.experts:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            print(f"experts: {pool.submit(refit_habit, options.experts, options.work).result()}", flush=True)
    for _ in range(options.rounds):
        began, rounds = time.monotonic(), sorted(options.work.glob("round-*.npz"))
        path = options.work / f"round-{len(rounds):03}.npz"
        play_round(path, len(rounds), int(np.load(rounds[-1])["end"]) if rounds else 0, tables, options)
        rounds.append(path)
        found = [refit_allowance(rounds, past / "allowance.npz")] if options.tries else []
        if options.steps:
            found.append(refit_tricks(rounds, options.steps, _FIRST_RATE if options.afresh else _LATER_RATE))
        print(f"{path.stem}: {'; '.join(found)}; {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
