#!/usr/bin/env python3
"""Fit the network that says what champions hold for their calls, to files of played boards.

The shipped weights come from the records that tools/fit_players.py names. It needs PyTorch, and writes
python/overtrick/robots/inference/network.npz; run tools/fit_readings.py after it. A deal's likelihood needs a sum over
all deals, so the network instead learns to tell the true deal from one in which two seats have swapped a few cards.
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from itertools import chain, combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from played_boards import is_held_out, played_boards
from torch import Tensor, nn

import overtrick as ot
from overtrick.dealing.terms import high_card_points
from overtrick.model.holdings import SUIT_BITS
from overtrick.robots.inference.grids import POINTS, lengths
from overtrick.robots.inference.network import TYPES, WEIGHTS, cell_traits, holding_traits, slopes
from overtrick.robots.inference.outline import outline

WIDTH, BATCH, RATE, DECAY, DROPOUT = 64, 128, 4e-3, 0.6, 0.15
FEWEST_USES = 200  # of a word that is given weights
UNFINISHED = 8  # one auction in so many is cut short, as a robot meets it while it bids
SWAPS = (1, 2, 3, 5)  # how many cards each pair of seats swaps, for a decoy each
SHRINKING = 2e-3  # of what honours count for, so that whatever points can explain is left to points
STEP = 1 / 64  # to which the words' weights are rounded, so that the file packs well
PAIRS = np.array(list(combinations(range(4), 2)))
LANES = SUIT_BITS << 16 * np.arange(4)
CELL_TRAITS, HOLDING_TRAITS = cell_traits().astype(np.float32), holding_traits().astype(np.float32)
HOLDING_POINTS = np.array([high_card_points(holding) for holding in range(1 << 13)])
HOLDING_LENGTHS = np.array([holding.bit_count() for holding in range(1 << 13)])
SHAPE_NUMBERS = np.zeros((14,) * 3, int)
SHAPE_NUMBERS[tuple(lengths().T[:3])] = range(len(lengths()))

Outlines = list[list[str]]  # five lists of words for each seat


class Batch(NamedTuple):
    words: Tensor
    starts: Tensor  # of each list of words
    cards: NDArray[np.int64]  # (boards, 4, 13), as bits


def outlines_of(board: ot.Board, chance: random.Random) -> Outlines:
    auction = board.auction
    if not chance.randrange(UNFINISHED):
        auction = ot.Auction(auction[: chance.randrange(1, len(auction))], auction.dealer)
    return [words for seat in ot.Seat for words in outline(auction, board.vulnerable or ot.Vulnerability("None"), seat)]


def batches(boards: list[ot.Board], outlines: list[Outlines], rows: dict[str, int]) -> list[Batch]:
    found = []
    for start in range(0, len(boards), BATCH):
        bags = [[rows[word] for word in words if word in rows] for words in chain(*outlines[start : start + BATCH])]
        hands = np.array([board.deal.bits for board in boards[start : start + BATCH]])
        cards = 1 << np.nonzero(hands[..., None] >> np.arange(62) & 1)[2].reshape(-1, 4, 13)
        starts = np.cumsum([0, *map(len, bags[:-1])])
        found.append(Batch(torch.tensor(list(chain(*bags))), torch.from_numpy(starts), cards))
    return found


def within_suits(cards: NDArray[np.int64]) -> NDArray[np.int64]:
    """Two swaps that keep the shapes, and so teach where honours lie: a card of each minor, and of each major."""
    by_suit = cards[:, :, None] & LANES[:, None]
    firsts = np.take_along_axis(by_suit, (by_suit > 0).argmax(axis=3)[..., None], axis=3)[..., 0]
    return (firsts.sum(axis=1) * firsts.all(axis=1)).reshape(-1, 2, 2).sum(axis=2)


def with_decoys(cards: NDArray[np.int64], chance: np.random.Generator) -> NDArray[np.int64]:
    """For each seat its true hand, and then its hands after the swaps with each of the other seats in turn."""
    hands, found = cards.sum(axis=2), [[] for _ in range(4)]
    for pair in PAIRS:
        shuffled = chance.permuted(cards[:, pair], axis=2)
        freely = np.add.reduceat(shuffled.sum(axis=1)[:, : sum(SWAPS)], np.cumsum([0, *SWAPS[:-1]]), axis=1)
        swapped = np.hstack([freely, within_suits(shuffled), within_suits(shuffled[..., ::-1])])
        for seat in pair:
            found[seat].append(hands[:, seat, None] ^ swapped)
    return np.stack([np.hstack([hands[:, seat, None], *found[seat]]) for seat in range(4)], axis=1)


def blank(words: int) -> dict[str, Tensor]:
    shapes = {
        "words": (words, WIDTH, 0.05),
        "to suits": (WIDTH, 4 * WIDTH, 0.08),
        **dict.fromkeys(("whole", "from suits", "suit", "to each suit"), (WIDTH, WIDTH, 0.06)),
        "hand": (WIDTH, TYPES * (CELL_TRAITS.shape[1] - 4 * 8), 0.03),
        "lengths": (WIDTH, TYPES * 8, 0.03),
        "honours": (WIDTH, HOLDING_TRAITS.shape[1], 0.01),
    }
    return {name: (spread * torch.randn(*shape)).requires_grad_() for name, (*shape, spread) in shapes.items()}


def loss(matrices: dict[str, Tensor], batch: Batch, chance: np.random.Generator, dropout: float = 0) -> Tensor:
    """In nats a decoy."""
    kept = (torch.rand(len(batch.words)) >= dropout) / (1 - dropout)
    sums = nn.functional.embedding_bag(
        batch.words, matrices["words"], batch.starts, mode="sum", per_sample_weights=kept
    )
    of_hand, of_lengths, of_honours = slopes(matrices, sums.view(-1, 5, WIDTH))
    hands = with_decoys(batch.cards, chance).reshape(len(of_hand), 1, -1)
    holdings = hands >> 16 * np.arange(4)[:, None] & SUIT_BITS
    shapes = SHAPE_NUMBERS[tuple(HOLDING_LENGTHS[holdings[:, suit]] for suit in range(3))]
    cells = shapes * len(POINTS) + HOLDING_POINTS[holdings].sum(axis=1)
    by_type = torch.from_numpy(CELL_TRAITS.take(cells, axis=0)) @ torch.cat([of_hand, of_lengths], dim=1)
    by_suit = of_honours[:, :, None] @ torch.from_numpy(HOLDING_TRAITS.take(holdings, axis=0)).mT
    logs = (by_type.logsumexp(dim=2) + by_suit.sum(dim=(1, 2))).view(len(batch.cards), 4, -1)
    gains = (logs[:, :, 1:] - logs[:, :, :1]).view(len(logs), 4, 3, -1)
    of_decoys = gains[:, PAIRS[:, 0], PAIRS[:, 1] - 1] + gains[:, PAIRS[:, 1], PAIRS[:, 0]]
    return nn.functional.softplus(of_decoys).mean() + SHRINKING * of_honours.square().sum(dim=2).mean()


def fit(seen: list[Batch], held_out: list[Batch], words: int, passes: int) -> dict[str, Tensor]:
    torch.manual_seed(1)
    torch.set_flush_denormal(True)
    matrices, chance = blank(words), np.random.default_rng(1)
    optimiser = torch.optim.AdamW(matrices.values(), RATE, weight_decay=DECAY, fused=True)
    steps = passes * len(seen)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, steps, pct_start=0.05, anneal_strategy="linear")
    for number in range(1, passes + 1):
        for index in chance.permutation(len(seen)):
            optimiser.zero_grad()
            loss(matrices, seen[index], chance, DROPOUT).backward()
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            lost = np.mean([loss(matrices, batch, np.random.default_rng(1)) for batch in held_out])
        print(f"pass {number}: {lost:.4f} nats a decoy, held out", flush=True)
    return matrices


def write(matrices: dict[str, Tensor], vocabulary: list[str]) -> None:
    arrays = {name: matrix.detach().numpy() for name, matrix in matrices.items()}
    arrays["words"] = (arrays["words"] / STEP).round() * STEP
    np.savez_compressed(
        WEIGHTS, vocabulary=vocabulary, **{name: one.astype(np.float16) for name, one in arrays.items()}
    )


def prepared(boards: list[ot.Board]) -> tuple[list[Batch], list[Batch], list[str]]:
    """The batches to fit to, those held out, and the vocabulary."""
    chance = random.Random(1)
    chance.shuffle(boards)
    parts = [[board for board in boards if is_held_out(board) is held] for held in (False, True)]
    outlines = [[outlines_of(board, chance) for board in part] for part in parts]
    uses = Counter(chain.from_iterable(chain(*outlines[0])))
    rows = {word: row for row, word in enumerate(sorted(word for word in uses if uses[word] >= FEWEST_USES))}
    return batches(parts[0], outlines[0], rows), batches(parts[1], outlines[1], rows), list(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--passes", type=int, default=4, help="more learn the deals by heart")
    args = parser.parse_args()
    seen, held_out, vocabulary = prepared(played_boards(args.files))
    write(fit(seen, held_out, len(vocabulary), args.passes), vocabulary)


if __name__ == "__main__":
    main()
