#!/usr/bin/env python3
"""How long each theme's problems take to find, and whether luck passes them.

With --play, each problem is attempted by the normal robot and by the quick one, which plays the natural card without
looking ahead. With --show, the problems are printed to be read.
"""

from __future__ import annotations

import argparse
import time

import overtrick as ot
from overtrick.coach import Problem
from overtrick.coach.attempt import Attempt
from overtrick.coach.themes import THEMES


def solves(robot: ot.Robot, problem: Problem) -> bool:
    attempt, start = Attempt.at(problem), problem.view
    while attempt.play and not (attempt.finished or attempt.missed):
        view = ot.View.of(attempt.deal, start.seat, start.auction, start.vulnerable, attempt.play.cards)
        attempt = attempt.after(robot.card(view), threads=1)[-1]
    return not attempt.missed


def show(problem: Problem) -> None:
    view = problem.view
    tricks = " / ".join(f"{trick.leader}: {' '.join(trick.cards)}" for trick in view.tricks)
    print(f"  {problem.deal} | {view.auction.dealer}: {view.auction} | {tricks}")
    print(f"    [{' '.join(problem.answers)}; {problem.difficulty:.2f}] {problem.question} {problem.explanation}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("themes", nargs="*", default=list(THEMES))
    parser.add_argument("--count", type=int, default=5, help="problems of each theme")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", action="store_true")
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    robots = [ot.Robot(seed=1, threads=1, level=level) for level in ("normal", "quick")] * options.play
    for theme in options.themes:
        start = time.process_time()
        problems = ot.problems(options.count, theme, options.seed, threads=1)
        seconds = (time.process_time() - start) / options.count
        solved = (f", {robot.level} solves {sum(solves(robot, each) for each in problems)}" for robot in robots)
        print(f"{theme}: {seconds:.1f} CPU s a problem{''.join(solved)}", flush=True)
        for problem in problems * options.show:
            show(problem)


if __name__ == "__main__":
    main()
