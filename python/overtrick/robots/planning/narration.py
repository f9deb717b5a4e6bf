"""One play of a line, trick by trick, as its player would tell it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from overtrick.model import Card, View
from overtrick.model.cards import CARDS

from ..ranks import top
from ..rules.sight import LEFT, ME, Sight, rank_of
from ..suits.handling import CASH, DUCK, handling


class Deed(NamedTuple):
    verb: str
    what: str
    thrown: Card | None = None


_DRAW = "draw"


def play_in_words(view: View, cards: Sequence[Card], goal: int, can_succeed: bool) -> str:
    if not cards:
        return f"The side has its {goal} tricks already." if can_succeed else f"{goal} tricks are out of reach."
    played = (*view.played, *cards)
    deeds = []
    for start in range(len(view.played) // 4 * 4, len(played), 4):
        views = (_view_after(view, played[:index]) for index in range(max(start, len(view.played)), start + 4))
        turns = [Sight(seen) for seen in views if _is_own_turn(seen)]
        if turns and (deed := _deed(turns, _view_after(view, played[: start + 4]))):
            deeds.append(deed)
    words = (_joined(deeds) or f"play {cards[0].symbol}").replace("T", "10")
    return f"{words[0].upper()}{words[1:]}." + ("" if can_succeed else " It succeeded on none of the layouts.")


def _view_after(view: View, played: Sequence[Card]) -> View:
    return View(view.seat, view.hand, view.auction, view.vulnerable, view.dummy, played)


def _is_own_turn(view: View) -> bool:
    return view.turn is view.seat or (view.seat is view.declarer and view.turn is view.seat.partner)


def _deed(turns: list[Sight], after: View) -> Deed | None:
    """What the seat did in the last trick of `after`, given its turns in it; None, if it only followed."""
    trick, sight = after.tricks[-1], turns[0]
    own = [trick.cards[len(turn.trick)] for turn in turns]
    led = trick.cards[0].suit
    one_of = f"a {led.full_name[:-1]}"
    thrown = next((card for card in own if card.suit not in (led, after.strain)), None)
    if ruffer := next(
        (turn for turn, card in zip(turns, own, strict=True) if led is not card.suit is after.strain), None
    ):
        where = "" if not sight.declaring else " in hand" if ruffer.view.turn is after.seat else " in dummy"
        return Deed("ruff", one_of + where)
    if not sight.trick:
        return _lead(sight, trick.cards)._replace(thrown=thrown)
    for turn, card in zip(turns, own, strict=True):
        if trick.winner is turn.view.turn:
            is_finesse = (
                sight.declaring
                and len(turn.trick) < 3
                and rank_of(card) < top(turn.may[LEFT][led.number]) < top(turn.mine[led.number])
            )
            return Deed("finesse" if is_finesse else "win with", card.symbol, thrown)
    is_lost = trick.winner is not None and trick.winner.side != after.seat.side
    if is_lost and any(top(turn.beating(ME, led.number)) > top(turn.theirs[led.number]) for turn in turns):
        return Deed("hold up in", led.full_name, thrown)
    if thrown and not sight.declaring:
        return Deed("throw", thrown.symbol)
    return Deed("play", own[0].symbol) if own[0].rank > 10 and own[0].suit is led and len(sight.legal) > 1 else None


def _lead(sight: Sight, cards: Sequence[Card]) -> Deed:
    suit, lead = cards[0].suit.number, rank_of(cards[0])
    if not sight.declaring:
        return Deed(CASH if sight.winners(suit) >> lead & 1 else "lead", cards[0].symbol)
    third = rank_of(cards[2]) if cards[2].suit is cards[0].suit else -1
    verb, rank, _ = handling(sight.mine[suit], sight.partners[suit], sight.theirs[suit], lead, third)
    if verb == DUCK:
        return Deed("give up", f"a {cards[0].suit.full_name[:-1]}")
    draws = verb == CASH and suit == sight.trump and sight.theirs[suit]
    return Deed(_DRAW if draws else verb, CARDS[13 * suit + rank].symbol)


def _joined(deeds: list[Deed]) -> str:
    """Winners that are cashed in a row are listed together, and those at the end are not listed."""
    last = len(deeds)
    while last and deeds[last - 1].verb == CASH:
        last -= 1
    ending = ["cash the winners"] if len(deeds) - last > 2 else []
    runs: list[list[Deed]] = []
    for deed in deeds[:last] if ending else deeds:
        if runs and deed.verb == runs[-1][0].verb and deed.verb in (CASH, _DRAW, "throw"):
            runs[-1].append(deed)
        else:
            runs.append([deed])
    parts = []
    for run in runs:
        verb = "draw trumps with" if run[0].verb == _DRAW else run[0].verb
        thrown = [deed.thrown.symbol for deed in run if deed.thrown and deed.verb in (CASH, "win with")]
        parts.append(
            f"{verb} {_listed([deed.what for deed in run])}" + (f", throwing {_listed(thrown)}" if thrown else "")
        )
    return "; ".join(parts + ending)


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
