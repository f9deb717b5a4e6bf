"""The habit of experts: which of judgement's offers they chose, and the network that gives the odds of each."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import overtrick as ot
from overtrick.bidding.api import first_turn
from overtrick.bidding.engine.meanings import Meaning, Turn
from overtrick.bidding.engine.together import walk
from overtrick.bidding.judgement import LAST_RESORT
from overtrick.dealing.cells import MOST_HCP, ROW, Lengths, lengths_of, shapes
from overtrick.dealing.terms import high_card_points

from .learning import Array, descend
from .network import SEEN, Network, as_table, kind_of

_POINTS_APART = 2  # a call is natural if we make it with about the same points, and the shape but for one card
_BATCH, _RATE = 256, 0.004
_STIFFNESS_OF_ROWS, _STIFFNESS_OF_UNITS = 140.0, 20.0  # towards nought, which the rare kinds need


class Record(NamedTuple):
    """One table's auction. The dealer's hand is first, and North-South are his side."""

    hands: tuple[int, ...]
    calls: tuple[ot.Call, ...]
    vulnerable: str


class Choices(NamedTuple):
    """A row for each offer that a hand could take, at each turn at which the expert took one."""

    starts: NDArray[np.int64]  # each turn's first row, and then the number of rows
    kinds: NDArray[np.int16]
    features: NDArray[np.float16]
    taken: NDArray[np.bool_]


def is_held_out(deal: ot.Deal) -> bool:
    """A quarter of the deals are in no fit."""
    return zlib.crc32(str(deal).encode()) % 4 == 0


def records(boards: Iterable[ot.Board], held_out: bool) -> list[Record]:
    found = {}
    for board in boards:
        if board.deal and board.auction and board.vulnerable and is_held_out(board.deal) is held_out:
            dealer = board.auction.dealer
            hands = [board.deal[dealer.after(steps)] for steps in range(4)]
            vulnerable = ("None", "NS", "EW", "All")[
                board.vulnerable.includes(dealer) + 2 * board.vulnerable.includes(dealer.left)
            ]
            bits, calls = tuple(hand.bits for hand in hands), board.auction.calls
            found[bits, calls] = Record(bits, calls, vulnerable)
    return list(found.values())


def _cells_like(hand: int) -> int:
    return _cells_around(high_card_points(hand), lengths_of(hand))


@cache
def _cells_around(hcp: int, lengths: Lengths) -> int:
    points = range(max(0, hcp - _POINTS_APART), min(MOST_HCP, hcp + _POINTS_APART) + 1)
    return sum(1 << ROW * row for row in points) * _shapes_around(lengths)


@cache
def _shapes_around(lengths: Lengths) -> int:
    apart = np.abs(np.subtract(shapes(), lengths)).sum(axis=1)
    return sum(1 << number for number in np.flatnonzero(apart <= 2).tolist())


def choices(auctions: list[Record]) -> Choices:
    """Each auction is read as 2/1, up to the first call that cannot have been meant so."""
    starts, kinds, features, taken = [0], [], [], []

    def calls_at(turn: Turn, rooms: list[Record]) -> Iterator[tuple[ot.Call, Record]]:
        place, meanings = len(turn.at.calls), {}
        for room in rooms:
            if place >= len(room.calls):
                continue
            call, hand = room.calls[place], room.hands[place % 4]
            if call not in meanings:
                meanings[call] = Meaning(turn, call)
            is_readable = meanings[call].in_system or not meanings[call].rule.artificial
            if meanings[call].contradicts or not (is_readable and meanings[call].cells & _cells_like(hand)):
                continue
            yield call, room
            if meanings[call].judged and len(turn.offers) > 1 and turn.choose(hand).rule.judged:
                rated = turn.judge.appraise(hand)
                rated = [each for each in rated if turn.offers[each.offer].rule.judged != LAST_RESORT] or rated
                chosen = [turn.offers[each.offer].call is call for each in rated]
                if any(chosen) and not all(chosen):
                    taken.extend(chosen)
                    kinds.extend(kind_of(turn, each.offer) for each in rated)
                    features.extend(each.features for each in rated)
                    starts.append(len(taken))

    for vulnerable in sorted({record.vulnerable for record in auctions}):
        first = first_turn(ot.system("2/1"), ot.Seat.NORTH, ot.Seat.NORTH, vulnerable, None)
        for _ in walk(first, (record for record in auctions if record.vulnerable == vulnerable), calls_at):
            pass
    return Choices(np.array(starts), np.array(kinds, np.int16), as_table(features), np.array(taken))


def _surprise(network: Network, seen: Choices, turns: NDArray[np.int64]) -> tuple[Array, list[Array]]:
    """For each turn, minus the logarithm of the chance given to the expert's call; and the slopes of their sum."""
    counts = seen.starts[turns + 1] - seen.starts[turns]
    firsts = np.cumsum(counts) - counts
    rows = np.arange(counts.sum()) + np.repeat(seen.starts[turns] - firsts, counts)
    ratings, slopes = network.rate(seen.kinds[rows], seen.features[rows])
    odds = np.exp(np.maximum(ratings - np.repeat(np.maximum.reduceat(ratings, firsts), counts), -30))
    of_taken = odds * seen.taken[rows]
    total, right = np.add.reduceat(odds, firsts), np.add.reduceat(of_taken, firsts)
    return np.log(total / right), slopes(odds / np.repeat(total, counts) - of_taken / np.repeat(right, counts))


def surprise(network: Network, seen: Choices) -> float:
    turns = np.arange(len(seen.starts) - 1)
    return float(np.concatenate([_surprise(network, seen, part)[0] for part in np.array_split(turns, 50)]).mean())


def fit(network: Network, seen: Choices, passes: float) -> float:
    """Changes `network`, and gives its mean surprise."""
    count = len(seen.starts) - 1

    def gradients(turns: NDArray[np.int64]) -> tuple[float, list[Array]]:
        losses, (by_row, by_feature) = _surprise(network, seen, turns)
        share = len(turns) / count
        by_row[:, :SEEN] += share * _STIFFNESS_OF_ROWS * network.rows[:, :SEEN]
        by_row[:, SEEN:] += share * _STIFFNESS_OF_UNITS * network.rows[:, SEEN:]
        return float(losses.mean()), [by_row, by_feature + share * _STIFFNESS_OF_UNITS * network.to_units]

    return descend(list(network), gradients, count, round(passes * count / _BATCH), _RATE, _BATCH)
