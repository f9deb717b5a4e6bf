#!/usr/bin/env python3
"""Fit the network that gives the odds with which good players choose each card, to files of played boards.

The shipped weights come from championship records of 1955 to 2013: guusschreiber/bidstat at 4bb12b01, `pbn/`, and
ContractBridge/pbn-files at baa1b3df, the events from 1996 on, less a fifth of the deals. It needs PyTorch, and writes
cpp/play/network_fitted.inc. Build the extension again, then run tools/fit_slips.py, which needs these odds.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from played_boards import is_held_out, played_boards
from torch import Tensor, nn

import overtrick as ot
from overtrick._core.play import LAYERS, Record, feature_counts
from overtrick.robots.records import calls_of

OUTPUT = Path(__file__).parent.parent / "cpp/play/network_fitted.inc"
(TABLE, TABLE_ROWS), (HAND, HAND_ROWS), (SUIT, SUIT_ROWS), (CARD, CARD_ROWS) = feature_counts()
WIDE, NARROW, LAST = LAYERS
BATCH, RATE, DECAY = 1024, 5e-3, 0.06
ONE_SUIT_AT_A_TIME = 0.25  # the share of turns at which the network is not shown the player's other suits
UNHEARD = 40  # on one board in so many, the auction gives only the contract
ZERO_WEIGHT, MOST_WEIGHT = ord("P"), 45


class Choices(NamedTuple):
    """The turns at which a player had a choice, and the legal cards at each, as `Record.features` gives them."""

    turns: NDArray[np.uint16]
    cards: NDArray[np.uint16]
    counts: NDArray[np.int64]  # of each turn's cards
    played: NDArray[np.int64]  # the row of `cards`


def choices_in(boards: list[ot.Board], unheard: int = 0) -> Choices:
    turns, cards, counts, played = [], [], [], []
    for number, board in enumerate(boards, 1):
        bits = [card.bit for card in board.play]
        record = Record(board.deal.bits, board.contract.strain.number, board.declarer.number, bits)
        found = record.features(calls_of(board.auction, not unheard or number % unheard > 0))
        turns.append(found[0].reshape(-1, 1 + TABLE + HAND + 4 * SUIT))
        cards.append(found[1].reshape(-1, 2 + CARD))
        counts.append(np.bincount(cards[-1][:, 0])[turns[-1][:, 0]])
        played.append(np.array(bits)[cards[-1][:, 0]] == cards[-1][:, 1])
    return Choices(*map(np.concatenate, (turns, cards, counts)), np.flatnonzero(np.concatenate(played)))


class Batch(NamedTuple):
    turns: Tensor
    cards: Tensor
    turn_of_card: Tensor
    played: Tensor


def batches(choices: Choices, order: NDArray[np.int64]) -> Iterator[Batch]:
    starts = np.cumsum(choices.counts) - choices.counts
    for rows in np.array_split(order, max(1, len(order) // BATCH)):
        counts = choices.counts[rows]
        shifts, turn_of_card = starts[rows] - (np.cumsum(counts) - counts), np.repeat(np.arange(len(rows)), counts)
        cards = choices.cards[np.arange(counts.sum()) + shifts[turn_of_card]]
        parts = choices.turns[rows], cards, turn_of_card, choices.played[rows] - shifts
        yield Batch(*(torch.from_numpy(part.astype(np.int64)) for part in parts))


class SumOfRows(torch.autograd.Function):
    """PyTorch's `embedding_bag`, whose own gradient would take most of the fit's time on a CPU."""

    @staticmethod
    def forward(context: Any, matrix: Tensor, numbers: Tensor) -> Tensor:
        context.numbers, context.rows = numbers, len(matrix)
        return nn.functional.embedding_bag(numbers, matrix.detach(), mode="sum")

    @staticmethod
    def backward(context: Any, slopes: Tensor) -> tuple[Tensor, None]:
        flat = context.numbers.numpy().ravel()
        users = torch.from_numpy(np.argsort(flat.astype(np.uint16), kind="stable") // context.numbers.shape[1])
        counts = torch.from_numpy(np.bincount(flat, minlength=context.rows))
        return nn.functional.embedding_bag(users, slopes.contiguous(), counts.cumsum(0) - counts, mode="sum"), None


class Network(nn.Module):
    """As in cpp/play/network.cpp, whose names for the matrices these are."""

    def __init__(self) -> None:
        super().__init__()
        shapes = {
            "kSuit": (SUIT_ROWS, WIDE, 0.06),
            "kTable": (TABLE_ROWS, WIDE, 0.06),
            "kHand": (HAND_ROWS, WIDE, 0.06),
            "kPooled": (WIDE, WIDE, 0.04),
            "kCard": (CARD_ROWS, NARROW, 0.1),
            "kFromContext": (WIDE, NARROW, 0.08),
            "kFromSuit": (WIDE, NARROW, 0.12),
            "kLastLayer": (NARROW, LAST, 0.12),
        }
        self.matrices = nn.ParameterDict(
            {name: spread * torch.randn(rows, width) for name, (rows, width, spread) in shapes.items()}
        )

    def forward(self, batch: Batch, sees_hand: Tensor) -> Tensor:
        """Each turn's log-loss."""
        matrix = self.matrices

        def rows(name: str, numbers: Tensor) -> Tensor:
            return SumOfRows.apply(matrix[name], numbers.contiguous())

        _, table, hand, suits = batch.turns.split([1, TABLE, HAND, 4 * SUIT], dim=1)
        vectors = rows("kSuit", suits.reshape(-1, SUIT)).relu()
        private = rows("kHand", hand) + vectors.view(-1, 4, WIDE).sum(dim=1) @ matrix["kPooled"]
        context = (rows("kTable", table) + sees_hand[:, None] * private).relu() @ matrix["kFromContext"]
        in_suit = (vectors @ matrix["kFromSuit"]).view(-1, 4, NARROW) + context[:, None]
        in_suit = in_suit.view(-1, NARROW).index_select(0, 4 * batch.turn_of_card + batch.cards[:, 1] // 16)
        last = ((in_suit + rows("kCard", batch.cards[:, 2:])).relu() @ matrix["kLastLayer"]).relu()
        logs = (last @ torch.tensor([1.0, -1.0]).repeat(LAST // 2)).clamp(-40, 40)
        return torch.zeros(len(table)).index_add(0, batch.turn_of_card, logs.exp()).log() - logs[batch.played]


def fit(choices: Choices, held_out: Choices, epochs: int) -> Network:
    torch.manual_seed(1)
    torch.set_flush_denormal(True)
    network, random, count = Network(), np.random.default_rng(1), len(choices.turns)
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY, fused=True)
    steps = epochs * max(1, count // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, steps, pct_start=0.05, anneal_strategy="linear")
    for epoch in range(1, epochs + 1):
        for batch in batches(choices, random.permutation(count)):
            optimiser.zero_grad()
            network(batch, (torch.rand(len(batch.turns)) > ONE_SUIT_AT_A_TIME).float()).mean().backward()
            optimiser.step()
            schedule.step()
        print(f"pass {epoch}: {bits_lost(network, held_out, True).mean():.3f} bits a card, held out", flush=True)
    return network


@torch.no_grad()
def bits_lost(network: Network, choices: Choices, sees_hand: bool) -> NDArray[np.float32]:
    parts = batches(choices, np.arange(len(choices.turns)))
    return torch.cat([network(part, torch.full([len(part.turns)], sees_hand)) for part in parts]).numpy() / np.log(2)


@torch.no_grad()
def written(network: Network, boards: int) -> str:
    """It leaves the network rounded as the text is."""
    lines = [f"// Written by tools/fit_players.py, from {boards} boards."]
    for name, matrix in network.matrices.items():
        scales = matrix.abs().amax(dim=1, keepdim=True).clamp(min=1e-4) / MOST_WEIGHT
        steps = (matrix / scales).round()
        matrix.copy_(steps * scales)
        texts = (bytes(row).decode() for row in (steps.int() + ZERO_WEIGHT).tolist())
        rows = (f'{{{scale:.2e}f,R"({text})"}},' for scale, text in zip(scales.ravel().tolist(), texts, strict=True))
        lines += [f"constexpr Line {name}[] = {{", *rows, "};"]
    return "\n".join(lines) + "\n"


def report(network: Network, choices: Choices) -> None:
    losses = bits_lost(network, choices, True), bits_lost(network, choices, False), np.log2(choices.counts)
    print("| bits a card, held out | cards | the network | one suit at a time | at random |\n|---|---|---|---|---|")
    for name, rows in (("Opening leads", choices.turns[:, 0] == 0), ("Later cards", choices.turns[:, 0] > 0)):
        print(f"| {name} | {rows.sum():,} |", *(f"{loss[rows].mean():.3f} |" for loss in losses))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--passes", type=int, default=5)
    args = parser.parse_args()
    boards = played_boards(args.files)
    seen = [board for board in boards if not is_held_out(board)]
    held_out = choices_in(list(filter(is_held_out, boards)))
    network = fit(choices_in(seen, UNHEARD), held_out, args.passes)
    OUTPUT.write_text(written(network, len(seen)))
    report(network, held_out)


if __name__ == "__main__":
    main()
