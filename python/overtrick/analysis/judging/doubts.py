"""Reasons to think that a pair meant something other than a system which nobody has said that they play."""

from __future__ import annotations

from overtrick.bidding import System
from overtrick.model import Board
from overtrick.model.calls import PASS

from .calls import CallVerdict
from .calls.words import misfit
from .likeness import FAR, distance, looks_artificial, looks_natural
from .systems import Fit, calls_read, system_title, whole_hand


def doubt_about(verdict: CallVerdict, board: Board, fit: Fit, opponents: System) -> str | None:
    """The other hands are looked at only to excuse: they stand in for agreements that the player knew of."""
    if fit.named:
        return None
    if fit.is_poor:
        return "the pair's system is not known"
    title, own = system_title(fit.system), whole_hand(board, verdict.seat)
    for seat, meaning in calls_read(board, verdict.seat, fit.system, opponents)[: verdict.index + 1]:
        hand, call = whole_hand(board, seat), meaning.call
        if hand is None or call is PASS:
            continue
        if looks_artificial(meaning, hand):
            return f"{seat.full_name}'s {call.symbol} looks like a convention that {title} lacks"
        if seat.side == verdict.seat.side and looks_natural(meaning, hand):
            return f"{seat.full_name}'s {call.symbol} looks natural, which it is not in {title}"
        plain = call.level == 1 and call.strain in ("C", "D", "H", "S") and hand.length(call.strain) >= 4
        if seat is verdict.seat.partner and not plain and misfit(meaning, hand) and distance(meaning, hand) >= FAR:
            return f"{seat.full_name}'s {call.symbol} is far from {title}, so the pair may have another agreement"
    for rival in fit.rivals:
        _, meaning = calls_read(board, verdict.seat, rival, opponents)[verdict.index]
        if own and meaning.is_made_by(own.bits):
            return f"{verdict.call.symbol} is right in {system_title(rival)}, which fits the auctions about as well"
    return None
