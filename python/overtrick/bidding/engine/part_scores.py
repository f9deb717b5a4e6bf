"""With a part-score below the line, a bid that only aims at game is made at the level that completes it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from overtrick.model import Call, Strain

from .rules import Rule, Table
from .situation import GAME_LEVEL, Situation

_SAYS = "Enough for game, with our part-score"


def to_the_score(at: Situation, rule: Rule, claimed: Mapping[Call, Rule]) -> Rule:
    """The rule as it stands at this score. `claimed` has the calls that are spoken for, with a rule for each."""
    if rule.call is None or rule.forcing or rule.artificial or not at.partner.acted:
        return rule
    call = Call(rule.call)
    strain = call.strain
    if strain is None or call.level > GAME_LEVEL[strain.number] or call.level < at.level(strain):
        return rule
    if at.in_game and at.last_bid is not None and strain in (at.last_bid.strain, Strain.NOTRUMP):
        return _lowered(rule, None if rule.judged else "P", None)  # judgement offers a pass anyway
    for level in range(max(at.level(strain), at.game_level(strain)), call.level):
        usual = claimed.get(lower := Call.bid(level, strain))
        if usual is None or not (usual.forcing or usual.artificial):
            return _lowered(rule, lower, usual.then if usual else None)
    return rule


@lru_cache(maxsize=1024)
def _lowered(rule: Rule, call: str | None, then: Table | None) -> Rule:
    return Rule(call, rule.hand, _SAYS, then=then, part_of=rule.part_of, judged=rule.judged)
