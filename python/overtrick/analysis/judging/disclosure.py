"""The systems as the table heard them: with the calls that meant something else put right."""

from __future__ import annotations

from overtrick.bidding import System
from overtrick.bidding.api import with_calls
from overtrick.bidding.engine.own_calls import OwnCall
from overtrick.dealing import Constraint, anything, hcp
from overtrick.model import Board, Seat
from overtrick.model.calls import PASS

from .alerts import alerts_of
from .likeness import FAR, distance, looks_artificial
from .systems import calls_read, whole_hand

_AN_OPENING = 10  # points, in any system
_MOST_CALLS = 40  # a card speaks of no longer auction


def as_disclosed(
    board: Board, seat: Seat, system: System, opponents: System, named: bool, calls: int | None = None
) -> tuple[System, System]:
    """`seat`'s system and his opponents', in which each strange one of the first so many `calls` is a call of the card.

    It shows what its alert says, or else anything. Where an alert gives no points, the caller's hand stands in for the
    answer that a question would have had. Unless the systems were `named`, a convention may lack its alert too.
    """
    systems = {seat.side: system, seat.left.side: opponents}
    for index, call in enumerate((board.auction or ())[:calls][:_MOST_CALLS]):
        if call is PASS or (named and index not in board.notes):
            continue
        read = calls_read(board, seat, systems[seat.side], systems[seat.left.side])[: index + 1]
        (caller, meaning), alert = read[-1], alerts_of([each for _, each in read], board.notes).get(index)
        hand, shows = whole_hand(board, caller), anything if alert is None or alert.shows is None else alert.shows
        if alert is None:
            strange = hand is not None and looks_artificial(meaning, hand)
        else:
            strange = not alert.familiar and (_limits_points(shows) or not hand or distance(meaning, hand) >= FAR)
        if strange:
            if call.level == 1 and meaning.turn.at.last_bid is None and not _limits_points(shows):
                shows &= hcp >= _AN_OPENING
            own = OwnCall(
                after=" ".join(each.call for _, each in read[:-1]),
                call=str(call),
                shows=shows.summary(),
                means="As it was explained",
                artificial=not (alert and alert.natural and call.is_bid),
                base_replies=bool(alert and alert.natural),
            )
            systems[caller.side] = with_calls(systems[caller.side], [own])
    return systems[seat.side], systems[seat.left.side]


def _limits_points(shows: Constraint) -> bool:
    return shows.range(hcp) != anything.range(hcp)
