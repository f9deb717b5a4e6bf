#!/usr/bin/env python3
"""Fit how much an opening lead's being usual counts beside its simulated tricks, to files of played boards.

It uses only deals that tools/fit_players.py held out, and prints the leader's share for robots/cards/study.py. Each
lead's tricks on the true deal are regressed on its usualness and its mean in a few layouts. Products are taken between
two halves of the layouts, which cancels their noise; the noise of the robot's own number of layouts is then put back.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from played_boards import is_held_out, played_boards, view_at

import overtrick as ot
from overtrick.robots.cards.model import card_odds, usualness
from overtrick.robots.equals import touching_cards
from overtrick.robots.sampling import sample
from overtrick.robots.style import Style, checked_style

LAYOUTS = 16


def products(board: ot.Board, style: Style, robots_layouts: int) -> NDArray[np.float64]:
    """The board's part of the normal equations: two rows, whose last column is the right-hand side."""
    view = view_at(board, ())
    runs = touching_cards(view)
    deals = np.vstack([np.array(board.deal.bits, np.uint64), sample(view, style, LAYOUTS)])
    tricks = ot.card_values_array(deals, view.strain, view.seat, threads=1)[:, [card.number for card in runs]]
    true, *simulated = tricks - tricks.mean(axis=1, keepdims=True)
    usual = np.array(list(usualness(runs, card_odds(view, style)).values()))
    one, other = (np.array([half.mean(axis=0), usual - usual.mean()]) for half in np.split(np.array(simulated), 2))
    squares = (one @ other.T + other @ one.T) / 2
    squares[0, 0] += np.var(simulated, axis=0, ddof=1).sum() / robots_layouts
    return np.column_stack([squares, (one + other) @ true / 2])


def share(boards: NDArray[np.float64]) -> float:
    equations = boards.sum(axis=0)
    by_tricks, by_usualness = np.linalg.solve(equations[:, :2], equations[:, 2])
    return float(by_usualness / by_tricks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=4000, help="how many boards; a deal counts once in each strain")
    parser.add_argument("--layouts", type=int, default=300, help="about how many the robot solves for a lead")
    args = parser.parse_args()
    held_out = filter(is_held_out, played_boards(args.files))
    boards = list({(board.deal, board.contract.strain): board for board in held_out}.values())[: args.count]
    style, chance = checked_style(seed=1, threads=1), np.random.default_rng(1)
    found = np.array([products(board, style, args.layouts) for board in boards])
    error = np.std([share(chance.choice(found, len(found))) for _ in range(200)])
    print(f"Over {len(found)} boards, a factor of e in a lead's odds is worth {share(found):.3f} ± {error:.3f} tricks.")


if __name__ == "__main__":
    main()
