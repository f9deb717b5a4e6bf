#!/usr/bin/env python3
"""Fit how often good players lose a trick double dummy, and what that says of a layout, to files of played boards.

It writes cpp/play/slips_fitted.inc and python/overtrick/robots/fitted.py. The habits must have been fitted and built.
"""

from __future__ import annotations

import argparse
import itertools
import random
from pathlib import Path

import numpy as np
from played_boards import losses_at, played_boards, view_at

import overtrick as ot
from overtrick.robots.sampling import Sampler
from overtrick.robots.style import checked_style
from overtrick.solver.pools import borrowed

ROOT = Path(__file__).parent.parent
STYLE = checked_style(seed=1, threads=1)
GRID = np.arange(1, 101) / 100
FIRST_CARD, SEEN_AT, LAYOUTS = 4, 24, 16


def odds_of_slip(boards: list[ot.Board]) -> dict[bool, float]:
    """By whether the player declares: the share of its odds that a losing card keeps, by maximum likelihood."""
    likelihood = {True: np.zeros(len(GRID)), False: np.zeros(len(GRID))}
    for board in boards:
        for index in range(FIRST_CARD, len(board.play)):
            losses = losses_at(board, board.play[:index])
            if any(losses.values()):
                view = view_at(board, board.play[:index])
                sampler = Sampler(view, STYLE)
                habits = sampler.record.habits(sampler.calls)
                unsound = sum(habits[card.bit] for card, loss in losses.items() if loss)
                odds = GRID if losses[board.play[index]] else 1
                likelihood[view.seat is board.declarer] += np.log(odds / (1 - unsound + GRID * unsound))
    return {declares: float(GRID[values.argmax()]) for declares, values in likelihood.items()}


def weights_after_slip(boards: list[ot.Board]) -> tuple[float, float]:
    """For declarer's slips and a defender's: the weights that best pick the true deal out of the sampler's layouts."""
    counts = []
    with borrowed(1, None) as pool:
        for number, board in enumerate(board for board in boards if len(board.play) >= SEEN_AT):
            view = view_at(board, board.play[:SEEN_AT], board.declarer.after((0, 1, 3)[number % 3]))
            sampler = Sampler(view, STYLE)
            hands = np.concatenate([np.array([board.deal.bits], np.uint64), sampler.draw(pool, LAYOUTS)])
            slips = sampler.record.slips(pool, hands, FIRST_CARD, None).tolist()
            players = [trick.leader.after(place) for trick in view.tricks for place in range(4)]
            masks = [0, 0]
            for index, player in enumerate(players):
                defends = player.side != board.declarer.side
                masks[defends] |= (player is not view.seat if defends else view.seat is not board.declarer) << index
            counts.append([[(found & mask).bit_count() for mask in masks] for found in slips])
    slips_made = np.array(counts)

    def likelihood(weights: tuple[float, float]) -> float:
        logs = slips_made @ np.log(weights)
        return float((logs[:, 0] - np.log(np.exp(logs).sum(axis=1))).sum())

    declarer, defender = max(itertools.product(GRID[4::5].tolist(), repeat=2), key=likelihood)
    return declarer, defender


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=400, help="how many of the boards to use")
    args = parser.parse_args()
    boards = played_boards(args.files)
    boards = random.Random(1).sample(boards, min(args.count, len(boards)))
    odds, after = odds_of_slip(boards), weights_after_slip(boards)
    origin = f"Written by tools/fit_slips.py, from {len(boards)} boards."
    (ROOT / "cpp/play/slips_fitted.inc").write_text(
        f"// {origin}\nconstexpr double kDeclarerSlips = {odds[True]}, kDefenderSlips = {odds[False]};\n"
    )
    (ROOT / "python/overtrick/robots/fitted.py").write_text(
        f'"""{origin}"""\n\nAFTER_DECLARERS_SLIP, AFTER_DEFENDERS_SLIP = {after[0]}, {after[1]}\n'
    )
    print(f"A losing card keeps {odds[True]} of its odds for declarer, and {odds[False]} for a defender.")
    print(f"A layout keeps {after[0]} of its weight for each of declarer's slips, and {after[1]} for a defender's.")


if __name__ == "__main__":
    main()
