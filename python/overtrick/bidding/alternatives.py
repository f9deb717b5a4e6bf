"""The calls between which a system leaves a hand a choice."""

from __future__ import annotations

from typing import NamedTuple

from overtrick.dealing.cells import MOST_HCP, ROW, shapes
from overtrick.model import Call, Hand
from overtrick.model.calls import DOUBLE

from .engine.meanings import Turn
from .engine.situation import Situation, is_game
from .judgement import LAST_RESORT

_POINTS_APART = 2
_IMPS_APART = 3.0
_FROM_A_TABLE = 1.0  # IMPs, for how far partner is misled by a call that passes over a table
_MOST_OFFERS = 5


def close_calls(turn: Turn, hand: Hand) -> list[Call]:
    """The rules' choice; the tables' calls for similar hands; and the offers that judgement rates nearly as high."""
    chosen = turn.choose(hand.bits)
    if not chosen.rule.judged and (_is_asked(turn.at) or chosen.rule.artificial):
        return [chosen.call]
    points = range(max(0, hand.hcp - _POINTS_APART), min(MOST_HCP, hand.hcp + _POINTS_APART) + 1)
    similar = sum(1 << ROW * row for row in points) << shapes().index(hand.lengths)
    tabled = [
        line.call for line in turn.lines if line.cells & similar and (not line.rule.artificial or line.call is DOUBLE)
    ]
    offered = _good_offers(turn, hand, _IMPS_APART) if turn.undecided & similar else {}
    return list(dict.fromkeys([chosen.call, *tabled, *offered]))


class Handicap(NamedTuple):
    """The IMPs by which a call starts behind the rules' choice."""

    score: float = 0  # as judgement expects it, which a simulation can correct
    habit: float = 0  # for being rarer among experts, or passing over a table; only a greater gain makes up for it


def open_calls(turn: Turn, hand: Hand, widely: bool = False) -> dict[Call, Handicap]:
    """The rules' choice, and the calls that are worth a simulation."""
    chosen, at = turn.choose(hand.bits), turn.at
    if chosen.rule.judged:
        return {chosen.call: Handicap(), **_good_offers(turn, hand, _IMPS_APART if widely else _IMPS_APART / 2)}
    settled = at.last_bid is None or chosen.rule.forcing or chosen.rule.artificial or _is_asked(at)
    if settled or not at.partner.acted or turn.complete:
        return {chosen.call: Handicap()}
    offered = _good_offers(turn, hand, _IMPS_APART / 6)
    final = [call for call in offered if is_game(call)]
    return {
        chosen.call: Handicap(),
        **{call: Handicap(0, _FROM_A_TABLE) for call in final if chosen.call not in offered},
    }


def _good_offers(turn: Turn, hand: Hand, margin: float) -> dict[Call, Handicap]:
    if len(turn.offers) < 2:
        return {line.call: Handicap() for line in turn.offers}
    rated = sorted(turn.judge.appraise(hand.bits), key=lambda appraisal: -appraisal.value)
    found: dict[Call, Handicap] = {}
    for each in rated[:_MOST_OFFERS]:
        line, behind, in_score = turn.offers[each.offer], rated[0].value - each.value, rated[0].score - each.score
        if behind < margin and line.rule.judged != LAST_RESORT and turn.meaning(line.call).in_system:
            found.setdefault(line.call, Handicap(in_score, behind - in_score))
    return found


def _is_asked(at: Situation) -> bool:
    """Whether partner's last call was a convention with set replies, or such a reply; either is a matter of fact."""
    asked = at.partner.rule
    return asked is not None and asked.then is not None and (asked.artificial or asked.part_of is not None)
