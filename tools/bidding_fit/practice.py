"""Auctions bid for practice: what each seat saw, and what other calls would have scored."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import overtrick as ot
from overtrick._core.bidding import FEATURES, Weights
from overtrick.bidding.api import first_turn
from overtrick.bidding.engine.meanings import Turn
from overtrick.bidding.engine.meanings import turn as turn_after
from overtrick.bidding.engine.together import Calls, walk
from overtrick.bidding.judgement import LAST_RESORT
from overtrick.bidding.judgement.stakes import punished

from .network import as_table, kind_of

_CLOSE = 1.3  # an offer this many IMPs behind is tried a third as often as one that is level
_RARE_KINDS = ("ace ask", "control", "slam invitation", "game try", "stopper try")
_FOR_RARE_KINDS = 3  # times as keenly, since much hangs on them
_IMPS = np.array([ot.imps(10 * tens) for tens in range(1600)], np.int8)

Notes = dict[str, NDArray[np.generic]]


class Room(NamedTuple):
    deal: int
    number: int  # the same as `deal` if all the calls are the rules'; otherwise that of the other call tried


class Practice:
    """Deals with the dealer's hand first, and their tables likewise.

    `tries` is how keenly other calls are tried: at nought none is. `views` is the share of the turns that are noted
    for the trick model.
    """

    def __init__(self, deals: list[list[int]], tables: NDArray[np.int8], tries: float, views: float) -> None:
        self._deals, self._tables, self._tries, self._views = deals, tables, tries, views
        self._chance = random.Random(deals[0][0])
        self._inputs: list[NDArray[np.float16]] = []
        self._viewers: list[tuple[int, int]] = []  # the deal and the seat
        self._features: list[bytes] = []
        self._tried: list[tuple[int, int, int, int, float]] = []  # deal, seat, both kinds, and the gain in worth

    def bid(self, systems: tuple[str, str], vulnerable: str, past: Weights | None = None) -> Notes:
        """North deals, and North-South play the first system. East-West judge by `past`, and then try nothing."""
        ours, theirs = first_turn(ot.system(systems[0]), ot.Seat.NORTH, ot.Seat.NORTH, vulnerable, systems[1]).sides
        first = turn_after((ours, theirs._replace(weights=past)), ())
        scores, tables = {}, self._tables.tolist()
        for calls, rooms in walk(first, (Room(deal, deal) for deal in range(len(self._deals))), self._calls_at):
            strain, declarer, contract = _ending(calls)
            by_tricks = _scores(contract, declarer, vulnerable)
            scores.update((room.number, by_tricks[tables[room.deal][strain][declarer]]) for room in rooms)
        viewed, seats = np.array(self._viewers).T
        turned = (np.arange(4) + seats[:, None, None]) % 4
        notes = {"inputs": np.array(self._inputs), "tricks": np.take_along_axis(self._tables[viewed], turned, axis=2)}
        return notes | self._results(np.array([scores[number] for number in range(len(scores))]))

    def _results(self, scores: NDArray[np.int64]) -> Notes:
        rows = np.array(self._tried).reshape(-1, 5)
        deals, seats = rows[:, :2].astype(int).T
        points = (scores[len(self._deals) :] - scores[deals]) * (-1) ** seats[:, None]
        imps = (np.sign(points) * _IMPS[abs(points) // 10]).mean(axis=1)
        features, gains = as_table(self._features).reshape(-1, 2, FEATURES), (imps - rows[:, 4]).astype(np.float32)
        return {"kinds": rows[:, 2:4].astype(np.int16), "features": features, "gains": gains}

    def _calls_at(self, turn: Turn, rooms: list[Room]) -> Iterator[tuple[ot.Call, Room]]:
        at, seat = turn.at, len(turn.at.calls) % 4
        for room in rooms:
            hand = self._deals[room.deal][seat]
            line = turn.choose(hand)
            yield line.call, room
            if room.number != room.deal or at.last_bid is None:
                continue
            if self._chance.random() < self._views * (1 if at.partner.acted else 0.4):
                self._inputs.append(np.array(at.forecaster.inputs(hand), np.float16))
                self._viewers.append((room.deal, seat))
            if line.rule.judged and self._tries and len(turn.offers) > 1 and at.we.terms.weights is None:
                yield from self._other_calls(turn, room.deal, seat)

    def _other_calls(self, turn: Turn, deal: int, seat: int) -> Iterator[tuple[ot.Call, Room]]:
        best, *others = sorted(turn.judge.appraise(self._deals[deal][seat]), key=lambda appraisal: -appraisal.value)
        for other in others:
            usual, tried = turn.offers[best.offer], turn.offers[other.offer]
            kinds = usual.rule.judged, tried.rule.judged
            if kinds[1] == LAST_RESORT or usual.call is tried.call:
                continue
            keenness = self._tries * (_FOR_RARE_KINDS if kinds[0] in _RARE_KINDS or kinds[1] in _RARE_KINDS else 1)
            behind = best.value - other.value
            if self._chance.random() < keenness * math.exp(-behind / _CLOSE):
                yield tried.call, Room(deal, len(self._deals) + len(self._tried))
                both = kind_of(turn, best.offer), kind_of(turn, other.offer)
                self._tried.append((deal, seat, *both, other.worth - best.worth))
                self._features += best.features, other.features


def _ending(calls: Calls) -> tuple[int, int, ot.Contract]:
    """The strain and the declarer, as numbers, and the contract."""
    auction = ot.Auction(calls)
    if auction.declarer is None:
        return 0, 0, auction.contract
    return auction.contract.strain.number, auction.declarer.number, auction.contract


@cache
def _scores(contract: ot.Contract, declarer: int, vulnerable: str) -> list[list[int]]:
    """North-South's, by tricks: as bid, and with failures doubled."""
    if contract.passed_out:
        return [[0, 0]] * 14
    is_vulnerable = ot.Vulnerability(vulnerable).includes(ot.Seat.NORTH.after(declarer))
    return [
        [(-1) ** declarer * ot.score(each, tricks, is_vulnerable) for each in (contract, punished(contract, tricks))]
        for tricks in range(14)
    ]
