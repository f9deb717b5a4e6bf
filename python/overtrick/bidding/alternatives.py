"""The calls between which a system leaves a hand a choice."""

from __future__ import annotations

from overtrick.dealing.cells import MOST_HCP, ROW, shapes
from overtrick.model import Call, Hand
from overtrick.model.calls import DOUBLE, PASS

from .engine.meanings import Turn
from .engine.situation import Situation, is_game
from .judgement import LAST_RESORT

_POINTS_APART = 2
_IMPS_APART = 3.0
_FROM_A_TABLE = 0.5  # IMPs, for how far partner is misled by a call that passes over a table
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


def open_calls(turn: Turn, hand: Hand, widely: bool = False) -> dict[Call, float]:
    """The rules' choice, and the calls that are worth a simulation, with the IMPs by which each seems to be behind."""
    chosen, at = turn.choose(hand.bits), turn.at
    if chosen.rule.judged:
        return {chosen.call: 0, **_good_offers(turn, hand, _IMPS_APART if widely else _IMPS_APART / 2)}
    settled = at.last_bid is None or chosen.rule.forcing or chosen.rule.artificial or _is_asked(at)
    if settled or not at.partner.acted or turn.complete:
        return {chosen.call: 0}
    offered = _good_offers(turn, hand, _IMPS_APART / 6)
    final = [call for call in offered if is_game(call) or (call is PASS and is_game(chosen.call))]
    return {chosen.call: 0, **{call: _FROM_A_TABLE for call in final if chosen.call not in offered}}


def _good_offers(turn: Turn, hand: Hand, margin: float) -> dict[Call, float]:
    if len(turn.offers) < 2:
        return {line.call: 0 for line in turn.offers}
    rated = sorted(turn.judge.appraise(hand.bits), key=lambda appraisal: -appraisal[1])
    found: dict[Call, float] = {}
    for index, value, *_ in rated[:_MOST_OFFERS]:
        line, behind = turn.offers[index], rated[0][1] - value
        if behind < margin and line.rule.judged != LAST_RESORT and turn.meaning(line.call).in_system:
            found.setdefault(line.call, behind)
    return found


def _is_asked(at: Situation) -> bool:
    """Whether partner's last call was a convention with set replies, or such a reply; either is a matter of fact."""
    asked = at.partner.rule
    return asked is not None and asked.then is not None and (asked.artificial or asked.part_of is not None)
