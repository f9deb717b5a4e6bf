#!/usr/bin/env python3
"""Whether the chances that `plan` states come true.

Each contract is planned after the opening lead. Then the plan's first card is played, and robots play out the real
deal. It fails if the mean chance stated is more than three points from the share of contracts made.
"""

from __future__ import annotations

import argparse
import sys
import time
import warnings
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

import overtrick as ot
from overtrick.model.means import Mean

ALLOWED = 0.03
BANDS = (0, 0.25, 0.5, 0.75, 0.9, 1.01)


def recorded(paths: list[Path]) -> Iterator[ot.Board]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ot.BridgeWarning)
        boards = [board for path in paths for board in ot.read(path)]
    return (board for board in boards if board.deal and board.auction and board.play and board.tricks is not None)


def dealt(count: int, seed: int, robot: ot.Robot) -> Iterator[ot.Board]:
    for deal in ot.generate(2 * count, seed=seed):
        auction = robot.system.bid(deal)
        if auction.declarer is not None:
            yield ot.Board(deal, auction=auction, play=[robot.card(ot.View.of(deal, auction.declarer.left, auction))])


def played_out(board: ot.Board, begun: list[ot.Card], robot: ot.Robot) -> int:
    """Declarer's tricks, once the contract is made or beaten."""
    play, needed = ot.Play(board.deal, board.contract, board.declarer, begun), board.contract.tricks_needed
    while 0 < needed - play.declarer_tricks <= 13 - len(play.cards) // 4:
        view = ot.View.of(board.deal, play.turn, board.auction, board.vulnerable or "None", play.cards)
        play = play.after(robot.card(view))
    return play.declarer_tricks


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="played boards; by default, random deals bid by the rules")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=7, help="of the random deals")
    parser.add_argument("--samples", type=int, help="for each plan; fewer are quicker, and plan a little worse")
    parser.add_argument("--recorded", action="store_true", help="take the files' results, and let no robot play")
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    if args.recorded and not args.files:
        parser.error("--recorded needs files")
    robot, rows = ot.Robot(seed=1, threads=args.threads), []
    for board in islice(recorded(args.files) if args.files else dealt(args.count, args.seed, robot), args.count):
        view = ot.View.of(board.deal, board.declarer, board.auction, board.vulnerable or "None", board.play[:1])
        began = time.perf_counter()
        plan = ot.plan(view, seed=1, samples=args.samples, threads=args.threads)
        seconds = time.perf_counter() - began
        tricks = board.tricks if args.recorded else played_out(board, [board.play[0], plan.card], robot)
        rows.append((plan.chance, tricks >= plan.tricks, seconds))
    stated, made, seconds = np.array(rows).T
    print("| chance stated | contracts | mean stated | made |\n|---|---|---|---|")
    for least, most in (*pairwise(BANDS), (0, 1.01)):
        if (band := (stated >= least) & (stated < most)).any():
            means = f"{stated[band].mean():.1%} | {made[band].mean():.1%}"
            print(f"| {least:.0%} to {min(most, 1):.0%} | {band.sum()} | {means} |")
    gap = Mean.of(stated - made)
    print(f"Stated less made: {gap.value:+.1%} ± {gap.error:.1%}.")
    print(f"A plan took {seconds.mean():.1f} s on average, and at most {seconds.max():.1f} s.")
    return int(abs(gap.value) > ALLOWED)


if __name__ == "__main__":
    sys.exit(main())
