"""What the player can do within a deal. Each function gives a new state, or raises and changes nothing."""

from __future__ import annotations

from dataclasses import replace

from overtrick.model import IllegalError, Play
from overtrick.model.values import whole_number
from overtrick.model.wording import counted
from overtrick.robots import Robot
from overtrick.solver import card_values

from .record import PLAYER
from .state import State

_REFUSALS = {
    "collect": "there is no trick to pick up",
    "auto": "the computer is already playing for you",
    "stop": "the computer is not playing for you",
    "undo": "you have nothing to take back on this deal",
    "rebid": "nobody has called yet",
    "replay": "no card has been played yet",
    "random_deals": "no typed or loaded deals are waiting",
    "idle_demo": "the table is not waiting for you",
}


def check_allowed(state: State, kind: str) -> None:
    if kind not in state.actions():
        idling = "a demonstration has the table; stop it first" if state.set_aside else None
        raise IllegalError(idling or _REFUSALS.get(kind) or _refusal(state, kind))


def _refusal(state: State, kind: str) -> str:
    record = state.record
    if record.finished:
        return "the other table is still playing" if kind in ("next", "deals", "deal_hand") else "the deal is over"
    if kind == "next":
        return "the deal is not over; skip or abandon it to go on"
    if (kind == "call") != (record.phase == "auction"):
        return "the auction is over" if record.play else "the auction is not over"
    if kind == "claim":
        return "dummy cannot claim"
    if state.controls(record.turn):
        return "the computer is making this move for you"
    return f"it is {record.turn.full_name}'s turn"


def handed_over(state: State, what: str) -> State:
    if what != "demo" and state.record.finished:
        raise IllegalError("the deal is over")
    if what == "auction" and state.record.play:
        raise IllegalError("the auction is over")
    if what == "move" and not state.choosing:
        raise IllegalError("it is not your turn")
    return replace(state, autoplay=what)


def back_to(state: State, moves: int) -> State:
    """A finished game that was loaded stays as it ended, and the play goes on in another."""
    after = replace(state, autoplay=None).with_game(replace(state.game, current=state.record.until(moves)))
    return after.leaving() if state.loaded else after


def undone(state: State, what: str | None) -> State:
    points = state.undo_points()
    what = what or ("card" if "card" in points else "call")
    if what not in points:
        raise IllegalError(f"you have no {what} to take back on this deal")
    return back_to(state, points[what])


def claimed(state: State, tricks: int) -> State:
    play = state.record.play
    assert play
    left = play.position.tricks_left
    if whole_number(tricks, "the tricks claimed", 0, left):
        _check_claim(state, play, tricks)
    declarers = tricks if play.declarer.side == state.seat.side else left - tricks
    return state.after("claim", str(play.declarer_tricks + declarers), PLAYER)


def _check_claim(state: State, play: Play, tricks: int) -> None:
    more = counted(tricks, "more trick")
    if state.game.terms.claims == "sure":
        # The refusal rests on what the player can see, so trying a claim tells nothing of the hidden cards.
        if tricks > sure_tricks(state):
            raise IllegalError(f"the claim is refused: from the cards that you can see, you are not sure of {more}")
        return
    best = max(card_values(play.position, threads=1).values())
    if tricks > (best if play.turn.side == state.seat.side else play.position.tricks_left - best):
        raise IllegalError(f"the claim is refused: the opponents can stop you taking {more}")


def sure_tricks(state: State) -> int:
    """Of those that remain, however the hidden cards lie. The declaring side has none until dummy is faced."""
    play = state.record.play
    assert play
    if not play.cards and play.declarer.side == state.seat.side:
        return 0
    return Robot(seed=0).claim(state.record.view(state.seat))


def abandoned(state: State) -> State:
    """Giving up must not be a way out of a bad contract, so in the play it concedes."""
    return claimed(state, 0) if state.record.play else state.after("throw_in", "", PLAYER)
