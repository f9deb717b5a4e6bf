"""Auctions bid for practice: what each seat saw, and where other calls would have led."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import overtrick as ot
from overtrick._core.bidding import FEATURES, Forecaster, Weights
from overtrick.bidding.api import first_turn
from overtrick.bidding.engine.meanings import Meaning, Turn
from overtrick.bidding.engine.meanings import turn as turn_after
from overtrick.bidding.engine.together import walk
from overtrick.bidding.fitted import trick_model
from overtrick.bidding.judgement import LAST_RESORT
from overtrick.model.calls import BIDS, PASS

from .leads import hint
from .network import as_table, kind_of

_CLOSE = 1.3  # an offer this many IMPs behind is tried a third as often as one that is level
_RARE_KINDS = ("ace ask", "control", "slam invitation", "game try", "stopper try")
_FOR_RARE_KINDS = 3  # times as keenly, since much hangs on them

Notes = dict[str, NDArray[np.generic]]


class Room(NamedTuple):
    deal: int
    tried: int = -1  # the number of the other call that was tried here, if any


class Ending(NamedTuple):
    """A finished auction, as one seat saw it."""

    view: int
    bid: int  # from 0 for one club; -1 if passed out
    doubles: int
    declarer: int  # clockwise from that seat
    vulnerable: bool  # the declarer
    hint: int  # for the opening lead


class Try(NamedTuple):
    deal: int
    seat: int
    usual_kind: int
    kind: int
    worth: float  # beyond that of the usual call


class _Heeded(Meaning):
    """A closing pass denies the hands that would have bid on, which must not be counted in both auctions."""

    def _is_idle(self) -> bool:
        return False


class Practice:
    """Deals with the dealer's hand first, and their tables likewise.

    `tries` is how keenly other calls are tried: at nought none is. `views` is the share of the turns that are noted
    for the trick model, beside the endings.
    """

    def __init__(self, deals: list[list[int]], tables: NDArray[np.int8], tries: float, views: float) -> None:
        self._deals, self._tables, self._tries, self._views = deals, tables, tries, views
        self._chance = random.Random(deals[0][0])
        self._inputs: list[NDArray[np.float16]] = []
        self._viewers: list[tuple[int, int]] = []  # the deal and the seat
        self._features: list[bytes] = []
        self._tried: list[Try] = []
        self._triers: dict[int, set[int]] = {}  # by deal
        self._endings: dict[tuple[Room, int], Ending] = {}

    def bid(self, systems: tuple[str, str], vulnerable: str, past: Weights | None = None) -> Notes:
        """North deals, and North-South play the first system. East-West judge by `past`, and then try nothing."""
        ours, theirs = first_turn(ot.system(systems[0]), ot.Seat.NORTH, ot.Seat.NORTH, vulnerable, systems[1]).sides
        first = turn_after((ours, theirs._replace(weights=past)), ())
        for _ in walk(first, map(Room, range(len(self._deals))), self._calls_at):
            pass
        viewed, seats = np.array(self._viewers).T
        turned = (np.arange(4) + seats[:, None, None]) % 4
        endings = [
            [self._endings[room, each.seat] for room in (Room(each.deal), Room(each.deal, number))]
            for number, each in enumerate(self._tried)
        ]
        return {
            "inputs": np.array(self._inputs),
            "tricks": np.take_along_axis(self._tables[viewed], turned, axis=2),
            "tries": np.array(self._tried, np.float32).reshape(-1, len(Try._fields)),
            "features": as_table(self._features).reshape(-1, 2, FEATURES),
            "endings": np.array(endings, np.int32).reshape(-1, 2, len(Ending._fields)),
        }

    def _calls_at(self, turn: Turn, rooms: list[Room]) -> Iterator[tuple[ot.Call, Room]]:
        made = [each for room in rooms for each in self._calls_in(turn, room)]
        if turn.at.last_chance and (ended := [room for call, room in made if call is PASS]):
            self._note_endings(turn, ended)
        return iter(made)

    def _calls_in(self, turn: Turn, room: Room) -> Iterator[tuple[ot.Call, Room]]:
        at, seat = turn.at, len(turn.at.calls) % 4
        line = turn.choose(self._deals[room.deal][seat])
        yield line.call, room
        if room.tried >= 0 or at.last_bid is None:
            return
        if self._chance.random() < self._views * (1 if at.partner.acted else 0.4):
            self._note_view(at.forecaster, room.deal, seat)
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
            if self._chance.random() < keenness * math.exp((other.value - best.value) / _CLOSE):
                rows = kind_of(turn, best.offer), kind_of(turn, other.offer)
                self._features += best.features, other.features
                yield tried.call, self._try(Try(deal, seat, *rows, other.worth - best.worth))

    def _try(self, tried: Try) -> Room:
        self._tried.append(tried)
        self._triers.setdefault(tried.deal, set()).add(tried.seat)
        return Room(tried.deal, len(self._tried) - 1)

    def _note_view(self, forecaster: Forecaster, deal: int, seat: int) -> int:
        self._inputs.append(np.array(forecaster.inputs(self._deals[deal][seat]), np.float16))
        self._viewers.append((deal, seat))
        return len(self._viewers) - 1

    def _note_endings(self, turn: Turn, rooms: list[Room]) -> None:
        """As the seats that tried other calls see things, after the last pass."""
        at, last_seat = turn.at, len(turn.at.calls) % 4
        passes = [_Heeded(each.turn, PASS) if each._is_idle() else each for each in turn.heard[-2:]]
        known = [_Heeded(turn, PASS).knowledge, at.lho.has, *(each.knowledge for each in passes)]
        auction = ot.Auction((*at.calls, PASS))
        bid = -1 if at.last_bid is None else at.last_bid.number - BIDS[0].number
        vulnerable = (at.we if at.ours else at.they).vulnerable
        for room in rooms:
            for_lead = hint(auction, self._deals[room.deal])
            for seat in self._triers.get(room.deal, ()) if room.tried < 0 else (self._tried[room.tried].seat,):
                others = (known[(seat + steps - last_seat) % 4].profile for steps in (2, 1, 3))
                view = self._note_view(Forecaster(trick_model(), *others), room.deal, seat)
                declares = 0 if auction.declarer is None else (auction.declarer.number - seat) % 4
                self._endings[room, seat] = Ending(view, bid, at.doubles, declares, vulnerable, for_lead)
