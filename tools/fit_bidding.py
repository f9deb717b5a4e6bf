"""Fits the bidder's judgement by self-play, and writes python/overtrick/bidding/weights/.

    python tools/fit_bidding.py WORK_FOLDER [--tables tables.npy]

Each round bids fresh deals of seed 1 with the latest weights, and bids them again with the offers that judgement
nearly took. The trick model is then fitted to what the seats saw and to sketches of every deal, and the offers'
weights to what the other calls scored. The folder keeps each round's notes, so a fit can be stopped and taken up
again. New weights change some calls, so read the failures of tests/python/bidding afterwards.
"""

from __future__ import annotations

import argparse
import gc
import time
from pathlib import Path

import numpy as np
from bidding_fit import offers, tricks
from bidding_fit.practice import Practice
from bidding_fit.sketches import sketches

import overtrick as ot
from overtrick.bidding import fitted
from overtrick.bidding.engine import meanings
from overtrick.robots.bidding_matches import SolvedDeals

DEALS = 80_000  # of seed 1; matches are played on later ones
PAIRINGS = [("2/1", "sayc"), ("2/1", "2/1"), ("sayc", "2/1"), ("acol", "swedish"), ("2/1", "goren"), ("sayc", "2/1")]
_FIRST_STEPS = 9000
_FADING = 0.85  # the weight of each round's results beside the next round's


def practise(path: Path, solved: SolvedDeals, first: int, count: int, practice: Practice) -> None:
    for remembered in (fitted.trick_model, fitted.offer_weights):
        remembered.cache_clear()
    meanings.forget()
    deals = ot.generate(count, seed=1, start=first, threads=1).array.tolist()
    for number, (hands, table) in enumerate(zip(deals, solved.tables(first, count).tolist(), strict=True), first):
        names = PAIRINGS[number // 500 % len(PAIRINGS)]
        practice.bid(number, hands, table, (ot.system(names[0]), ot.system(names[1])))
    notes = {name: np.array(rows, np.int8 if name == "tricks" else None) for name, rows in practice.notes.items()}
    np.savez(path, end=first + count, **notes)


def refit(rounds: list[Path], steps: int) -> str:
    notes = [np.load(path) for path in rounds]
    weights = np.load(fitted.FOLDER / "tricks.npy")
    seen = [*notes[1:], np.load(rounds[0].with_name("sketches.npz"))]
    inputs, taken = (np.concatenate([each[name] for each in seen]) for name in ("inputs", "tricks"))
    loss = tricks.fit(weights, inputs, taken, steps, 0.008 if steps == _FIRST_STEPS else 0.0012)
    np.save(fitted.FOLDER / "tricks.npy", weights)
    tried = [each for each in notes if "gains" in each]
    if tried:
        kinds, features, gains = (
            np.concatenate([each[name] for each in tried]) for name in ("kinds", "features", "gains")
        )
        trust = np.concatenate(
            [np.full(len(each["gains"]), _FADING**age) for age, each in enumerate(tried[::-1])][::-1]
        )
        (fitted.FOLDER / "offers.json").write_text(offers.fit(kinds, features, gains, trust), encoding="utf-8")
    return f"{len(inputs):,} views, loss {loss:.4f}; {sum(len(each['gains']) for each in tried):,} calls tried"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path)
    parser.add_argument("--tables", type=Path, help="the deals' tables, as for overtrick match; by default in WORK")
    parser.add_argument("--rounds", type=int, default=14, help="how many more to play")
    parser.add_argument("--boards", type=int, default=1500, help="in a round")
    parser.add_argument("--tries", type=float, default=1.5, help="how keenly other calls are tried")
    parser.add_argument("--steps", type=int, default=400, help="of the trick model's fit, in a round")
    options = parser.parse_args()
    gc.set_threshold(200_000)  # the engine makes many objects, and few cycles
    options.work.mkdir(parents=True, exist_ok=True)
    solved = SolvedDeals(1, options.tables or options.work / "tables.npy")
    for _ in range(options.rounds):
        began, rounds = time.process_time(), sorted(options.work.glob("round-*.npz"))
        path = options.work / f"round-{len(rounds):03}.npz"
        if not rounds:  # with no model yet, only the tables can bid
            np.save(fitted.FOLDER / "tricks.npy", tricks.first_weights())
            (fitted.FOLDER / "offers.json").write_text(offers.as_json(), encoding="utf-8")
        steps = options.steps
        if not (options.work / "sketches.npz").exists():
            deals = ot.generate(DEALS, seed=1, threads=1).array.tolist()
            np.savez(options.work / "sketches.npz", **sketches(deals, solved.tables(0, DEALS)))
            steps = _FIRST_STEPS
        first = int(np.load(rounds[-1])["end"]) if rounds else 0
        first = first if first + options.boards <= DEALS else 0
        practise(path, solved, first, options.boards, Practice(options.tries * (len(rounds) > 1), not rounds))
        print(f"{path.stem}: {refit([*rounds, path], steps)}; {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
