"""One play of a line, trick by trick, in the words of the cards' own reasons."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from overtrick.model import Card, View
from overtrick.model.plays import Trick
from overtrick.model.wording import NUMBERS, listed

from .catalogue import deed_of
from .moment import Moment
from .words import sentence, the

_CASH, _DRAW, _THROW = "cash", "draw trumps", "throw"

# Of the side's two cards in a trick, one is told: the first by this order of their facts, and otherwise the lead.
_TELLING = ("squeeze", "throw-in", "uppercut", "ruff in dummy", "ruff", "hold-up", "duck", "refusing a finesse")


class Deed(NamedTuple):
    verb: str
    card: Card | None = None  # where the verb takes a list of them
    thrown: Card | None = None


def play_in_words(
    view: View, cards: Sequence[Card], goal: int, can_succeed: bool, deal: Sequence[int] | None = None
) -> str:
    """With the `deal` on which the cards were played, as four hands' bits, squeezes and throw-ins are named too."""
    if not cards:
        return f"The side has its {goal} tricks already." if can_succeed else f"{goal} tricks are out of reach."
    played = (*view.played, *cards)
    deeds = []
    for start in range(len(view.played) // 4 * 4, len(played), 4):
        turns = range(max(start, len(view.played)), min(start + 4, len(played)))
        views = ((_view_after(view, played[:index]), played[index]) for index in turns)
        own = [Moment(seen, card, deal=deal) for seen, card in views if _is_own_turn(seen)]
        if own and (deed := _deed(own, _view_after(view, played[: start + 4]).tricks[-1])):
            deeds.append(deed)
    words = re.sub(r"([♠♥♦♣][AKQJ]*)T", r"\g<1>10", sentence(_joined(deeds) or f"play {the(cards[0])}"))
    return words if can_succeed else f"{words} It succeeded on none of the layouts."


def _view_after(view: View, played: Sequence[Card]) -> View:
    return View(view.seat, view.hand, view.auction, view.vulnerable, view.dummy, played)


def _is_own_turn(view: View) -> bool:
    return view.turn is view.seat or (view.seat is view.declarer and view.turn is view.seat.partner)


def _deed(own: list[Moment], trick: Trick) -> Deed | None:
    """What the seat did in a trick, given its turns in it; None, if it only followed."""
    thrown = next((m.card for m in own if m.suit not in (m.led, m.trump)), None)
    forced = [m.card for m in own if m.led != m.suit == m.trump and m.partner_winning and not m.heads]  # an underruff
    told = [(*deed_of(m), m) for m in own if m.card not in (thrown, *forced)]
    for wanted in _TELLING:
        if phrase := next((phrase for name, phrase, _ in reversed(told) if name == wanted), None):
            return Deed(
                phrase if wanted in ("squeeze", "throw-in", "refusing a finesse") else _bare(phrase), thrown=thrown
            )
    for name, phrase, m in told:
        if m.trick and name in ("finesse", "overtake", "unblock"):
            return Deed(_bare(phrase), thrown=thrown)
    winner = next((m for m in own if m.view.turn is trick.winner), None)
    if own[0].trick:
        if winner:
            return Deed(f"win with {the(winner.card)}", thrown=thrown)
        covers = (_bare(phrase) for name, phrase, m in told if name in ("cover", "high"))
        verb = next(covers, None)
        return Deed(verb) if verb else Deed(_THROW, thrown) if thrown else None
    name, phrase, lead = told[0]
    if winner and winner.winners(winner.suit) >> winner.rank & 1:
        if lead.declaring and lead.suit == lead.trump and lead.theirs[lead.suit]:
            return Deed(_DRAW, winner.card, thrown)
        if winner is lead or name != "finesse" or lead.card.rank < 10:
            return Deed(_CASH, winner.card, thrown)
    return Deed(phrase if name == "establishing" else _bare(phrase), thrown=thrown)


def _bare(phrase: str) -> str:
    return re.split("[,:]", phrase)[0]


def _joined(deeds: list[Deed]) -> str:
    """Like deeds in a row are told as one, and the winners at the end are not listed."""
    last = len(deeds)
    while last and deeds[last - 1].verb == _CASH:
        last -= 1
    ending = ["cash the winners"] if len(deeds) - last > 2 else []
    parts = []
    for verb, group in groupby(deeds[:last] if ending else deeds, lambda deed: deed.verb):
        run = list(group)
        if cards := [deed.card.symbol for deed in run if deed.card]:
            verb += f"{' with' * (verb == _DRAW)} the {listed(cards)}"
        elif len(run) > 1:
            verb += " twice" if len(run) == 2 else f" {NUMBERS[len(run)]} times"
        thrown = [deed.thrown.symbol for deed in run if deed.thrown]
        parts.append(verb + (f", throwing the {listed(thrown)}" if thrown else ""))
    return "; ".join(parts + ending)
