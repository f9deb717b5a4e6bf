"""Every fact that may be said of a card, by name, and the order in which a player would think of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from . import carding, coups, declaring, defending, following, showing_out
from .moment import Moment
from .words import sentence

Fact = Callable[[Moment], "str | None"]

# For each kind of turn, what the card does, most telling first. The last always holds.
_FOLLOWING: dict[str, Fact] = {
    "throw-in": coups.throw_in,
    "hold-up": following.hold_up,
    "finesse": following.finesse,
    "duck": following.duck,
    "refusing a finesse": following.refusing_a_finesse,
    "unblock": following.unblock,
    "overtake": following.overtake,
    "cover": following.cover,
    "not covering": following.not_covering,
    "win": following.win,
    "high": following.high,
    "low": following.low,
    "follow": following.follow,
}
_RUFFING: dict[str, Fact] = {
    "uppercut": coups.uppercut,
    "ruff in dummy": showing_out.ruff_in_dummy,
    "ruff": showing_out.ruff,
}
_DISCARDING: dict[str, Fact] = {
    "discarding a loser": showing_out.discarding_a_loser,
    "declining a ruff": showing_out.declining_a_ruff,
    "keeping a guard": showing_out.keeping_a_guard,
    "discard": showing_out.discard,
}
_DECLARERS_LEAD: dict[str, Fact] = {
    "squeeze": coups.squeeze,
    "throw-in": coups.throw_in,
    "ruffing finesse": declaring.ruffing_finesse,
    "finesse": declaring.finesse,
    "duck": declaring.duck,
    "drawing trumps": declaring.drawing_trumps,
    "ruff in dummy": declaring.ruff_in_dummy,
    "leading to a ruff": declaring.lead_to_ruff,
    "discarding a loser": declaring.discarding_a_loser,
    "unblock": declaring.unblock,
    "establishing": declaring.establishing,
    "preparing a ruff": declaring.preparing_a_ruff,
    "cash": declaring.cash,
    "towards": declaring.towards,
    "giving up": declaring.giving_up,
    "lead": declaring.lead,
}
_DEFENDERS_LEAD: dict[str, Fact] = {
    "ruff for partner": defending.ruff_for_partner,
    "killing an entry": defending.killing_an_entry,
    "force": defending.force,
    "cash": defending.cash,
    "trump lead": defending.trump_lead,
    "establishing": defending.establishing,
    "partner's suit": defending.partners_suit,
    "continuing": defending.continuing,
    "switch": defending.switch,
    "longest suit": defending.longest_suit,
    "lead": defending.lead,
}
# What a card may do besides. One of these at most is said, in a sentence of its own.
_REMARKS: dict[str, Fact] = {
    "safety play": coups.safety_play,
    "avoidance": coups.avoidance,
    "elimination": declaring.elimination,
    "trump timing": coups.trump_timing,
    "signal": carding.signal,
}


def _kind(m: Moment) -> dict[str, Fact]:
    if not m.trick:
        return _DECLARERS_LEAD if m.declaring else _DEFENDERS_LEAD
    return _FOLLOWING if m.suit == m.led else _RUFFING if m.suit == m.trump else _DISCARDING


def _holding(facts: dict[str, Fact], m: Moment) -> Iterator[tuple[str, str]]:
    return ((name, phrase) for name, fact in facts.items() if (phrase := fact(m)))


def deed_of(m: Moment) -> tuple[str, str]:
    """The most telling fact's name and phrase. Up to its first comma or colon, a phrase is the bare deed."""
    return next(_holding(_kind(m), m))


def phrases_of(m: Moment) -> dict[str, str]:
    """Every fact that holds."""
    return dict(_holding({**_kind(m), **_REMARKS, "agreed lead": carding.agreed_lead}, m))


def in_sentences(m: Moment) -> str:
    if len(m.legal) == 1:
        return "The only card that can be played."
    name, deed = deed_of(m)
    remark = next((phrase for _, phrase in _holding(_REMARKS, m)), None)
    if not remark and name != "cash" and (agreed := carding.agreed_lead(m)):
        deed += f": {agreed}"
    return " ".join(map(sentence, filter(None, (deed, remark))))


def _phrase(name: str, m: Moment) -> str | None:
    fact = _kind(m).get(name) or _REMARKS.get(name)
    return fact(m) if fact else None


FACTS: dict[str, Fact] = {
    name: partial(_phrase, name)
    for facts in (_FOLLOWING, _RUFFING, _DISCARDING, _DECLARERS_LEAD, _DEFENDERS_LEAD, _REMARKS)
    for name in facts
}
