#!/usr/bin/env python3
"""How well a robot plays the cards, beside the players of any files of played boards.

The robot is put in each position that the players met. A card's cost is the tricks that it loses double dummy, and
each error is the standard error of the paired difference.
"""

from __future__ import annotations

import argparse
import time
from pathlib import Path

import numpy as np
from played_boards import losses_at, played_boards, view_at

import overtrick as ot
from overtrick.model.means import Mean

PARTS = ("Opening lead", "Declarer", "Defence after the lead")


def tricks_lost(robot: ot.Robot, board: ot.Board, cards: int, seconds: list[float]) -> list[list[int]]:
    """For each of PARTS, by the robot and by the players, in the first so many `cards`."""
    lost = [[0, 0] for _ in PARTS]
    for index, card in enumerate(board.play[:cards]):
        losses = losses_at(board, board.play[:index])
        if any(losses.values()):
            view, began = view_at(board, board.play[:index]), time.perf_counter()
            part = lost[0 if not index else 1 if view.seat is board.declarer else 2]
            part[0] += losses[robot.card(view)]
            part[1] += losses[card]
            seconds.append(time.perf_counter() - began)
    return lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=300, help="how many boards, from the first")
    parser.add_argument("--level", default="normal")
    parser.add_argument("--system", default="sayc")
    parser.add_argument("--leads", action="store_true", help="only the opening leads")
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    robot, seconds = ot.Robot(args.system, seed=1, threads=args.threads, level=args.level), list[float]()
    boards = played_boards(args.files)[: args.count]
    lost = np.array([tricks_lost(robot, board, 1 if args.leads else 48, seconds) for board in boards])
    print(f"| tricks lost a board, over {len(boards)} | `{args.level}` | the players | difference |\n|---|---|---|---|")
    for part, name in enumerate(PARTS[:1] if args.leads else PARTS):
        ours, theirs = lost[:, part].T
        gap = Mean.of(ours - theirs)
        print(f"| {name} | {ours.mean():.3f} | {theirs.mean():.3f} | {gap.value:+.3f} ± {gap.error:.3f} |")
    slow = np.percentile(seconds, 99)
    print(f"A card that mattered took {np.mean(seconds):.2f} s on average, and {slow:.2f} s at the 99th percentile.")


if __name__ == "__main__":
    main()
