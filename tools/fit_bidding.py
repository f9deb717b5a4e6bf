"""Fits the bidder's judgement by self-play, and writes python/overtrick/bidding/weights/.

    OPENBLAS_NUM_THREADS=1 python tools/fit_bidding.py WORK_FOLDER [--tables tables.npy]

Each round bids fresh deals of seed 1 with the latest weights, and bids them again with the offers that judgement
nearly took. The trick model is then fitted to what the seats saw and to sketches of every deal, and the offers'
weights to what the other calls scored. The folder keeps each round's notes, so a fit can be stopped and taken up
again. New weights change some calls, so read the failures of tests/python/bidding afterwards.
"""

from __future__ import annotations

import argparse
import gc
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from bidding_fit import offers, tricks
from bidding_fit.practice import Notes, Practice
from bidding_fit.sketches import sketches
from numpy.typing import NDArray

import overtrick as ot
from overtrick.bidding import fitted
from overtrick.matches.bidding_only import SolvedDeals

DEALS = 80_000  # of seed 1; matches are played on later ones
PAIRINGS = [("2/1", "sayc"), ("sayc", "2/1"), ("2/1", "2/1"), ("acol", "2/1"), ("2/1", "goren"), ("swedish", "sayc")]
PAIRINGS += [("sayc", "2/1")]  # an odd number, so that each meets every vulnerability
VULNERABLE = ("None", "NS", "EW", "All")
_FIRST_STEPS = 9000
_FADING = 0.87  # the weight of each round's results beside the next round's
_VIEWS = 15_000  # about, for the trick model, of each vulnerability in a round


def practise(tables: NDArray[np.int8], first: int, tries: float, systems: tuple[str, str], vulnerable: str) -> Notes:
    """Each pass through the deals has another dealer."""
    gc.disable()  # the engine makes many objects, and few cycles
    turns, start = divmod(first, DEALS)
    deals = np.roll(ot.generate(len(tables), seed=1, start=start, threads=1).array, turns, axis=1).tolist()
    views = _VIEWS / (6 * len(deals))
    notes = Practice(deals, np.roll(tables, turns, axis=2), tries, views).bid(systems, vulnerable)
    gc.collect()
    return notes


def play_round(path: Path, number: int, first: int, tables: NDArray[np.int8], options: argparse.Namespace) -> None:
    """The first rounds are short, as they change the weights most."""
    boards, jobs = min(options.boards, 500 * (number + 1)), []
    with ProcessPoolExecutor(options.cores, get_context("spawn")) as pool:  # new processes read the new weights
        for systems, vulnerable in zip(islice(cycle(PAIRINGS), 4 * number, None), VULNERABLE, strict=False):
            if first % DEALS + boards > DEALS:
                first += -first % DEALS
            solved = tables[first % DEALS :][:boards]
            jobs.append(pool.submit(practise, solved, first, options.tries, systems, vulnerable))
            first += boards
    notes = [job.result() for job in jobs]
    np.savez(path, end=first, **{name: np.concatenate([each[name] for each in notes]) for name in notes[0]})


def refit_tricks(paths: list[Path], steps: int, rate: float) -> str:
    weights, notes = np.load(fitted.FOLDER / "tricks.npy"), [np.load(path) for path in paths]
    inputs, taken = (np.concatenate([each[name] for each in notes]) for name in ("inputs", "tricks"))
    loss = tricks.fit(weights, inputs, taken, steps, rate)
    np.save(fitted.FOLDER / "tricks.npy", weights)
    return f"{len(inputs):,} views, loss {loss:.4f}"


def refit_offers(rounds: list[Path]) -> str:
    notes = [np.load(path) for path in reversed(rounds)]
    trust = np.concatenate([np.full(len(each["gains"]), _FADING**age, np.float32) for age, each in enumerate(notes)])
    columns = (np.concatenate([each[name] for each in notes]) for name in ("kinds", "features", "gains"))
    weights = offers.Weights.read(fitted.FOLDER)
    offers.fit(weights, offers.Tries(*columns, trust), 200 + len(trust) // 1000)
    weights.write(fitted.FOLDER)
    return f"{len(trust):,} calls tried"


def start_from_nothing(path: Path, tables: NDArray[np.int8]) -> None:
    np.save(fitted.FOLDER / "tricks.npy", tricks.first_weights())
    offers.Weights.first_guess().write(fitted.FOLDER)
    np.savez(path, **sketches(ot.generate(DEALS, seed=1, threads=1).array.tolist(), tables))
    print(f"sketches: {refit_tricks([path], _FIRST_STEPS, 0.008)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path)
    parser.add_argument("--tables", type=Path, help="the deals' tables, as for overtrick match; by default in WORK")
    parser.add_argument("--rounds", type=int, default=16, help="how many more to play")
    parser.add_argument("--boards", type=int, default=5000, help="the most at each vulnerability, in a round")
    parser.add_argument("--tries", type=float, default=1.5, help="how keenly other calls are tried")
    parser.add_argument("--steps", type=int, default=1500, help="of the trick model's fit, in a round")
    parser.add_argument("--cores", type=int)
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    tables = SolvedDeals(1, options.tables or options.work / "tables.npy").tables(0, DEALS)
    if not (sketched := options.work / "sketches.npz").exists():
        start_from_nothing(sketched, tables)
    for _ in range(options.rounds):
        began, rounds = time.monotonic(), sorted(options.work.glob("round-*.npz"))
        path = options.work / f"round-{len(rounds):03}.npz"
        play_round(path, len(rounds), int(np.load(rounds[-1])["end"]) if rounds else 0, tables, options)
        rounds.append(path)
        found = refit_tricks([sketched, *rounds], options.steps, 0.002), refit_offers(rounds)
        print(f"{path.stem}: {'; '.join(found)}; {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
