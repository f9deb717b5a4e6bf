#!/usr/bin/env python3
"""Fit how often the other seats slip in a plan, so that its lines come home as often as the players' contracts did.

It writes python/overtrick/robots/planning/fitted.py. Contracts that can be made double dummy after the lead are counted
apart from those that cannot, and weighted as in the files, which takes most of the noise out of the comparison.
"""

from __future__ import annotations

import argparse
import random
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from played_boards import played_boards, view_at

import overtrick as ot
from overtrick.robots.planning.lines import Lines, Opening
from overtrick.robots.style import checked_style
from overtrick.solver.pools import borrowed

FITTED = Path(__file__).parent.parent / "python/overtrick/robots/planning/fitted.py"
STYLE = checked_style(seed=1)
ODDS_TRIED, LAYOUTS = (0.02, 0.08, 0.2), 24


def can_be_made(board: ot.Board, deal: ot.Deal) -> bool:
    position = ot.Play(deal, board.contract, board.declarer, board.play[:1]).position
    return bool(ot.can_take(position, board.contract.tricks_needed))


def planned(boards: list[ot.Board], slip_odds: float) -> NDArray[np.bool_]:
    """For each layout of each board, whether the contract can be made, and whether the planner's line made it."""
    rows: list[tuple[bool, bool]] = []
    with borrowed(None, None) as pool:
        for board in boards:
            view = view_at(board, board.play[:1], board.declarer)
            lines = Lines(view, STYLE, board.contract.tricks_needed, None, pool, None, slip_odds)
            layouts = lines.draw(LAYOUTS)
            possible = [can_be_made(board, deal) for deal in ot.Deals(layouts)]
            rows += zip(possible, lines.play_out(layouts, Opening(), 100).successes > 0, strict=True)
    return np.array(rows)


def report(name: str, rows: NDArray[np.bool_], share_possible: float) -> float:
    possible, made = rows.T
    kept, rescued = made[possible].mean(), made[~possible].mean()
    in_all = float(share_possible * kept + (1 - share_possible) * rescued)
    print(
        f"{name} made {kept:.1%} of the contracts that could be made, {rescued:.1%} of the rest, {in_all:.1%} in all."
    )
    return in_all


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=100, help="how many of the boards to plan")
    args = parser.parse_args()
    boards = [board for board in played_boards(args.files) if board.tricks is not None]
    played = np.array([(can_be_made(one, one.deal), one.tricks >= one.contract.tricks_needed) for one in boards])
    share_possible, some = played[:, 0].mean(), random.Random(1).sample(boards, min(args.count, len(boards)))
    wanted = report("The players", played, share_possible)
    made = [report(f"At odds of {odds}, plans", planned(some, odds), share_possible) for odds in ODDS_TRIED]
    odds = round(float(np.interp(wanted, made, ODDS_TRIED)), 3)
    FITTED.write_text(f'"""Written by tools/fit_planner.py, from {len(boards):,} boards."""\n\nSLIP_ODDS = {odds}\n')
    print(f"A losing card keeps {odds} of its odds.")


if __name__ == "__main__":
    main()
