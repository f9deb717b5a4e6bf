#!/usr/bin/env python3
"""The CPU time that judging one player's session takes, on one thread.

With no file, the session is one that the quick robots play.
"""

from __future__ import annotations

import argparse
import time

import overtrick as ot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", help="played boards")
    parser.add_argument("--player", default="South")
    parser.add_argument("--boards", type=int, default=12, help="how many the robots play, if there is no file")
    options = parser.parse_args()
    if options.file:
        boards = ot.read(options.file)
    else:
        boards = [board.open for board in ot.match("quick", "quick", options.boards, seed=1).boards]
    began = time.process_time()
    judged = ot.judge(boards, options.player, threads=1).boards
    errors = sum(len(board.charges) for board in judged)
    print(f"{len(judged)} boards, {errors} errors: {time.process_time() - began:.1f} CPU s")


if __name__ == "__main__":
    main()
