"""Auctions bid for practice: what each seat saw, and what other calls would have scored."""

from __future__ import annotations

import math
import random
from collections import defaultdict
from typing import Any

import numpy as np

import overtrick as ot
from overtrick.bidding.engine.meanings import Turn
from overtrick.bidding.engine.rulebook import setting_of
from overtrick.bidding.fitted import SETTINGS
from overtrick.bidding.judgement import LAST_RESORT
from overtrick.robots.bidding_matches import swing

from .offers import KINDS

_CLOSE = 1.3  # an offer this many IMPs behind is tried a third as often as one that is level
_SLAM_KINDS, _FOR_SLAMS = ("ace ask", "control", "slam invitation"), 3  # they are rare, and much hangs on them
_VULNERABLE = ("None", "NS", "EW", "All")


class Practice:
    """`tries` is how keenly other calls are tried; at nought none is, and `tables_only` stops at judgement."""

    def __init__(self, tries: float, tables_only: bool = False) -> None:
        self.notes: dict[str, list[Any]] = defaultdict(list)
        self._tries, self._tables_only = tries, tables_only

    def bid(self, number: int, hands: list[int], table: list[list[int]], systems: tuple[ot.System, ot.System]) -> None:
        """North deals. Neighbouring boards share a vulnerability, so that they share their turns too."""
        vulnerable, chance = _VULNERABLE[number // 125 % 4], random.Random(number)
        turn = systems[0]._turns(ot.Seat.NORTH, ot.Seat.NORTH, vulnerable, systems[1])(())
        judged = []
        while True:
            seat = len(turn.at.calls) % 4
            line = turn.choose(hands[seat])
            if turn.at.last_bid and (turn.at.partner.acted or chance.random() < 0.4):
                self.notes["inputs"].append(np.array(turn.at.forecaster.inputs(hands[seat]), np.float16))
                self.notes["tricks"].append([row[seat:] + row[:seat] for row in table])
            if line.rule.judged and turn.at.last_bid:
                if self._tables_only:
                    return
                judged.append(turn)
            if line.call == "P" and turn.at.last_chance:
                break
            turn = turn.after(line.call)
        for earlier in judged if self._tries else ():
            self._try_others(earlier, hands, table, vulnerable, (*turn.at.calls, line.call), chance)

    def _try_others(
        self,
        turn: Turn,
        hands: list[int],
        table: list[list[int]],
        vulnerable: str,
        usual: tuple[ot.Call, ...],
        chance: random.Random,
    ) -> None:
        seat = len(turn.at.calls) % 4
        best, *others = sorted(turn.judge.appraise(hands[seat]), key=lambda appraisal: -appraisal[1])
        for other in others:
            lines = turn.offers[best[0]], turn.offers[other[0]]
            if lines[1].rule.judged == LAST_RESORT or lines[0].call is lines[1].call:
                continue
            keenness = self._tries * (_FOR_SLAMS if any(line.rule.judged in _SLAM_KINDS for line in lines) else 1)
            if chance.random() < keenness * math.exp((other[1] - best[1]) / _CLOSE):
                auctions = ot.Auction(turn.bid_out(hands, lines[1].call)), ot.Auction(usual)
                gain = sum(swing(*auctions, table, ot.Vulnerability(vulnerable))) / 2 * (-1) ** seat
                self.notes["kinds"].append(
                    [SETTINGS.index(setting_of(turn.at)), *(KINDS.index(each.rule.judged) for each in lines)]
                )
                self.notes["features"].append(np.array([best[3], other[3]], np.float32))
                self.notes["gains"].append(gain - other[2] + best[2])
