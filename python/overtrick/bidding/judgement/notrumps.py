"""Natural bids in no trumps, up to game."""

from __future__ import annotations

from ..engine.rules import ONE_ROUND, Rules, offer
from ..engine.situation import Situation
from ..words import NOTRUMP
from .promises import (
    A_FEW_POINTS,
    has_only_doubled,
    in_notrump,
    on_points_or_length,
    share_of,
    short_of_game,
    to_stop,
    within_reach,
)


def _for_one_notrump(at: Situation, least: int) -> tuple[int, int]:
    """The range of points. Opener's lies outside his range for opening 1NT."""
    if not at.we_opened or at.is_responder:
        return max(least, share_of(at, 16)), share_of(at, 23.5)
    low, high = at.ranges.notrump
    return (high + 1, 17) if low < 14 else (least, max(low - 1, 14))


def notrump_bids(at: Situation) -> Rules:
    level, guarded, major_agreed = at.level(NOTRUMP), to_stop(at), at.has_agreed_a_major
    if level > 3:
        return
    stopper = ", with their suit stopped" if guarded else ""
    if level < 3 and at.partner.acted and not major_agreed:
        if at.we.game_forced:
            says = f"Suited to no trumps{stopper}"
            yield offer(at.bid(NOTRUMP), in_notrump(guarded, 1, 0), says, "forcing notrump", forcing=ONE_ROUND)
        else:
            extra = 17 if has_only_doubled(at) else A_FEW_POINTS
            if level == 1:
                hand = in_notrump(guarded, 1, *_for_one_notrump(at, extra))
                yield offer("1NT", hand, f"To play{stopper}", "one notrump")
            if within_reach(at, hcp := max(extra, share_of(at, 20.5))):
                yield offer(
                    "2NT", in_notrump(guarded, 1, hcp, short_of_game(at)), f"Invites 3NT{stopper}", "two notrump"
                )
    total = 24.5 if major_agreed or at.partner.pre_empted else 21.5 if at.partner.acted else 23
    hcp = 0 if at.we.game_forced else share_of(at, total)
    if within_reach(at, hcp - 2):
        hand = on_points_or_length(in_notrump(guarded, 2 * major_agreed, 0), hcp)
        yield offer("3NT", hand, f"To play{stopper}", "three notrump")
