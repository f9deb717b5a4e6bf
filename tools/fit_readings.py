#!/usr/bin/env python3
"""Fit how far players' calls stray from a system's rules, to files of played boards, by maximum likelihood.

The shipped numbers come from the records that tools/fit_players.py names. It needs PyTorch, starts from the numbers in
python/overtrick/robots/inference/fitted.py, and writes that file again. A hand's likelihood needs a sum over all hands,
so the true hand is instead picked out from among decoys that fit the calls about as well.
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from played_boards import is_held_out, played_boards
from torch import Tensor

import overtrick as ot
from overtrick.bidding.api import meaning_of
from overtrick.dealing.cells import lengths_of, shapes
from overtrick.robots.inference import fitted
from overtrick.robots.inference.grids import POINTS, frequencies
from overtrick.robots.inference.readings import KNOTS, kind_of, readings, telling_lengths

KINDS, ROWS = list(fitted.MIXTURES), list(fitted.BY_LENGTH)
NATURAL, ANYTHING = 4, 5  # among the readings
DECOYS, STEPS, SMOOTHNESS = 95, 120, 2.0
FLOOR = 0.003  # of each reading's weight, for players less orthodox than any in the records
AT_POINTS = torch.tensor(np.array([np.interp(POINTS, KNOTS, row) for row in np.eye(len(KNOTS))]), dtype=torch.float32)


class Calls(NamedTuple):
    """A row for each call. Where there are columns, the first is for the true hand and the rest for its decoys."""

    hand: Tensor  # its number
    kind: Tensor
    row: Tensor
    readings: Tensor
    lengths: Tensor
    points: Tensor
    dealt_lengths: Tensor  # how often each telling length is dealt
    log_prior: Tensor  # of being dealt, over being drawn as a decoy; all on a hand's first call


def calls_in(boards: list[ot.Board]) -> Calls:
    rows = [(number, *row) for number, hand in enumerate(hands_in(boards)) for row in hand]
    columns = (torch.tensor(np.array(column)) for column in zip(*rows, strict=True))
    return Calls(*(column.float() if column.is_floating_point() else column for column in columns))


def hands_in(boards: list[ot.Board]) -> Iterator[list[tuple[object, ...]]]:
    systems, chance, dealt = (ot.system("sayc"), ot.system("2/1")), np.random.default_rng(1), frequencies()
    for number, board in enumerate(boards):
        choices = systems[number % 2].explain(board.auction, board.vulnerable or "None")
        for seat in ot.Seat:
            meanings = [meaning_of(choice) for choice in choices if choice.seat is seat]
            grids, kinds = [np.array(readings(one)) for one in meanings], [kind_of(m.turn, m.call) for m in meanings]
            drawn = dealt.astype(float)
            for grid, kind in zip(grids, kinds, strict=True):
                drawn *= np.tensordot(np.float32(fitted.MIXTURES[kind]), grid, 1) ** 0.8
            true = shapes().index(tuple(lengths_of(board.deal[seat].bits))) * len(POINTS) + board.deal[seat].hcp
            cells = np.append(true, chance.choice(drawn.size, DECOYS, p=drawn.ravel() / drawn.sum()))
            shape, points = np.divmod(cells, len(POINTS))
            prior, rows = np.log(dealt[shape, points] / drawn[shape, points]), []
            for meaning, grid, kind in zip(meanings, grids, kinds, strict=True):
                row, held = telling_lengths(meaning)
                by_length = np.bincount(held, dealt.sum(axis=1), 9)
                facts = KINDS.index(kind), ROWS.index(row), grid[:, shape, points], held[shape], points, by_length
                rows.append((*facts, prior * (not rows)))
            yield rows


def mixtures(logs: Tensor) -> Tensor:
    return FLOOR + (1 - logs.shape[1] * FLOOR) * logs.softmax(dim=1)


def losses(calls: Calls, mixture: Tensor, by_length: Tensor, by_points: Tensor, tilts: Tensor) -> Tensor:
    """For each hand, in nats. The tables are logarithms."""
    weights = mixtures(mixture)[calls.kind]
    lengths, points = by_length.exp()[calls.row], (by_points @ AT_POINTS).exp()[calls.kind]
    share = (lengths * calls.dealt_lengths).sum(dim=1) * (points @ torch.tensor(frequencies().sum(axis=0)))
    natural = lengths.gather(1, calls.lengths) * points.gather(1, calls.points) / share[:, None]
    by_rule = (weights[:, :NATURAL, None] * calls.readings[:, :NATURAL]).sum(dim=1)
    stray = (weights[:, NATURAL, None] * natural + weights[:, ANYTHING, None]) * calls.readings[:, ANYTHING]
    logs = (by_rule + stray).log() + tilts[calls.row].gather(1, calls.lengths) + calls.log_prior
    return -torch.zeros(int(calls.hand[-1]) + 1, DECOYS + 1).index_add(0, calls.hand, logs).log_softmax(dim=1)[:, 0]


def fit(calls: Calls, tables: list[Tensor]) -> None:
    optimiser = torch.optim.Adam(tables, 0.08)
    for _ in range(STEPS):
        optimiser.zero_grad()
        bends = sum(table.diff(n=2).square().sum() for table in tables[1:]) + tables[3].square().sum() / 2
        (losses(calls, *tables).sum() + SMOOTHNESS * bends).backward()
        optimiser.step()


def written(tables: list[Tensor], boards: int) -> str:
    curves = [(table - table.amax(dim=1, keepdim=True)).exp().clamp(min=1e-3) for table in tables[1:]]
    parts = (
        ("The weight of each of the readings, by the kind of call.", "MIXTURES", KINDS, mixtures(tables[0])),
        ("How much a length, up to eight, invites a call that is read in no system.", "BY_LENGTH", ROWS, curves[0]),
        ("And how much high-card points do.", "BY_POINTS", KINDS, curves[1]),
        ("How the same length tilts the whole mixture.", "TILTS", ROWS, curves[2]),
    )
    lines = [f'"""Written by tools/fit_readings.py, from {boards:,} boards."""', ""]
    for remark, name, keys, table in parts:
        rows = (tuple(round(value, 3) for value in row) for row in table.tolist())
        lines += [f"# {remark}", f"{name} = {{", *(f'    "{k}": {r},' for k, r in zip(keys, rows, strict=True)), "}"]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=1000, help="how many boards to fit to; a quarter as many test it")
    args = parser.parse_args()
    boards = played_boards(args.files)
    random.Random(1).shuffle(boards)
    seen = [board for board in boards if not is_held_out(board)][: args.count]
    held_out = calls_in(list(filter(is_held_out, boards))[: args.count // 4])
    starts = fitted.MIXTURES, fitted.BY_LENGTH, fitted.BY_POINTS, fitted.TILTS
    tables = [torch.tensor(list(table.values())).log().requires_grad_() for table in starts]
    before = losses(held_out, *tables).detach()
    fit(calls_in(seen), tables)
    gains = before - losses(held_out, *tables).detach()
    Path(fitted.__file__).write_text(written(tables, len(seen)))
    print(f"Held-out hands gain {gains.mean():.3f} ± {gains.std() / len(gains) ** 0.5:.3f} nats each.")


if __name__ == "__main__":
    main()
