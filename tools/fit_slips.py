#!/usr/bin/env python3
"""Fit how often good players play a card that loses a trick double dummy, to files of played boards.

It uses only deals that tools/fit_players.py held out, whose network must have been built, and writes
cpp/play/slips_fitted.inc.
"""

from __future__ import annotations

import argparse
import random
from pathlib import Path

import numpy as np
from played_boards import is_held_out, losses_at, played_boards

import overtrick as ot
from overtrick._core.play import Record
from overtrick.robots.records import calls_of

OUTPUT = Path(__file__).parent.parent / "cpp/play/slips_fitted.inc"
GRID = np.arange(1, 101) / 100
KINDS = 8


def odds_of_slip(boards: list[ot.Board]) -> list[float]:
    """For each kind of turn, the share of its odds that a losing card keeps, by maximum likelihood."""
    likelihood = np.zeros((KINDS, len(GRID)))
    for board in boards:
        bits, calls = [card.bit for card in board.play], calls_of(board.auction, True)
        for index in range(1, len(bits)):
            record = Record(board.deal.bits, board.contract.strain.number, board.declarer.number, bits[:index])
            habits = record.habits(calls)
            if len(habits) > 1 and any((losses := losses_at(board, board.play[:index])).values()):
                unsound = sum(habits[card.bit] for card, loss in losses.items() if loss)
                odds = GRID if losses[board.play[index]] else 1
                likelihood[record.kind_of_slip()] += np.log(odds / (1 - unsound + GRID * unsound))
    return [float(GRID[row.argmax()]) for row in likelihood]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=900, help="how many of the boards to use")
    args = parser.parse_args()
    boards = list(filter(is_held_out, played_boards(args.files)))
    boards = random.Random(1).sample(boards, min(args.count, len(boards)))
    odds = odds_of_slip(boards)
    text = (
        f"// Written by tools/fit_slips.py, from {len(boards)} boards.\n"
        f"constexpr std::array kOddsOfSlip{{{', '.join(map(str, odds))}}};\n"
    )
    OUTPUT.write_text(text)
    print(text)


if __name__ == "__main__":
    main()
