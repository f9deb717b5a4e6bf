#!/usr/bin/env python3
"""Fit the odds with which good players choose each card, the opening lead included, to files of played boards.

It writes cpp/play/habits_fitted.inc. Build the extension again, then run tools/fit_slips.py, which needs these odds.
"""

from __future__ import annotations

import argparse
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from played_boards import played_boards

import overtrick as ot
from overtrick._core.play import Record
from overtrick.robots.records import calls_of

OUTPUT = Path(__file__).parent.parent / "cpp/play/habits_fitted.inc"
LEAST_SEEN = 25  # a rarer trait gets no weight
RIDGE = 4.0
STEPS = 80


class Choices(NamedTuple):
    """A row for each legal card at each turn with a choice."""

    traits: NDArray[np.int64]
    turn: NDArray[np.int64]
    was_played: NDArray[np.bool_]
    is_lead: NDArray[np.bool_]  # the opening one
    is_held_out: NDArray[np.bool_]

    def only(self, rows: NDArray[np.bool_]) -> Choices:
        return Choices(*(column[rows] for column in self))


def choices_in(boards: list[ot.Board]) -> Choices:
    """A fifth of the deals are held out, at every table that played them."""
    system, rows = ot.system("sayc"), []
    for number, board in enumerate(boards):
        bits = [card.bit for card in board.play]
        record = Record(board.deal.bits, board.contract.strain.number, board.declarer.number, bits)
        held_out = zlib.crc32(str(board.deal).encode()) % 5 == 0
        for index, cards in enumerate(record.traits(calls_of(board.auction, system.explain(board.auction)))):
            if len(cards) > 1:
                rows += [(cards[bit], 52 * number + index, bit == bits[index], not index, held_out) for bit in cards]
    return Choices(*map(np.array, zip(*rows, strict=True)))


def chances(choices: Choices, logs: NDArray[np.float64]) -> NDArray[np.float64]:
    odds = np.exp(logs)
    return odds / np.bincount(choices.turn, odds)[choices.turn]


def fit(choices: Choices) -> dict[int, float]:
    """Maximum likelihood with a ridge, by gradient steps with momentum, each scaled by its trait's curvature."""
    traits, columns, counts = np.unique(choices.traits, return_inverse=True, return_counts=True)
    columns = columns.reshape(choices.traits.shape)
    width = columns.shape[1]

    def by_trait(values: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.bincount(columns.ravel(), np.repeat(values, width), len(traits))

    weights, velocity = np.zeros(len(traits)), np.zeros(len(traits))
    for step in range(STEPS):
        ahead = weights + 0.9 * velocity
        chance = chances(choices, ahead[columns].sum(axis=1))
        if step % 5 == 0:
            curvature = width * by_trait(chance * (1 - chance) + abs(choices.was_played - chance)) / 2 + RIDGE
        slope = by_trait(choices.was_played - chance) - RIDGE * ahead
        velocity = np.clip(0.9 * velocity + 0.7 * slope / curvature, -0.05, 0.05) * (counts >= LEAST_SEEN)
        weights += velocity
    return dict(zip(traits.tolist(), weights.tolist(), strict=True))


def report(name: str, choices: Choices, weights: dict[int, float]) -> None:
    logs = np.array([sum(weights.get(trait, 0) for trait in row) for row in choices.traits.tolist()])
    fitted, even = (chances(choices, values)[choices.was_played] for values in (logs, 0 * logs))
    print(
        f"{name}: {len(fitted)} cards, {-np.log2(fitted).mean():.2f} bits each; at random, {-np.log2(even).mean():.2f}"
    )


def write(weights: dict[int, float], boards: int) -> None:
    entries = [f"{{0x{trait:07x},{round(100 * weight)}}}," for trait, weight in weights.items() if abs(weight) >= 0.015]
    lines = ["".join(entries[start : start + 6]) for start in range(0, len(entries), 6)]
    heading = f"// Written by tools/fit_habits.py, from {boards} boards.\nconstexpr Weight kWeights[] = {{\n"
    OUTPUT.write_text(heading + "\n".join(lines) + "\n};\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    boards = played_boards(parser.parse_args().files)
    choices = choices_in(boards)
    trial = fit(choices.only(~choices.is_held_out))
    report("Leads fitted", choices.only(~choices.is_held_out & choices.is_lead), trial)
    report("Leads held out", choices.only(choices.is_held_out & choices.is_lead), trial)
    report("Later cards held out", choices.only(choices.is_held_out & ~choices.is_lead), trial)
    write(fit(choices), len(boards))


if __name__ == "__main__":
    main()
