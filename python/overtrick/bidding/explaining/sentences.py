"""The one sentence that a partner would tell the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from overtrick.model.calls import DOUBLE, PASS

from ..engine.situation import is_game
from ..judgement import LAST_RESORT
from ..words import NOTRUMP
from .usual import usually

if TYPE_CHECKING:
    from ..engine.meanings import Meaning


def sentence_of(meaning: Meaning) -> str:
    gist = _gist(meaning)
    return f"{gist or _plainly(meaning)}{usually(meaning, in_full=not gist)}."


def _gist(meaning: Meaning) -> str | None:
    """In the words of its rules; None for a natural call on which they differ."""
    rules = [line.rule for line in meaning.lines if line.rule.judged != LAST_RESORT] or [meaning.rule]
    first, *others = dict.fromkeys(rule.says for rule in rules)
    if not others:
        return first
    if meaning.call is DOUBLE and all("take-out" in says for says in (first, *others)):
        return "For take-out"
    if meaning.rule.artificial or meaning.call is DOUBLE:
        return f"{first}, or {_continued(others[0], first)}" if len(others) == 1 else _shared_start(first, others)
    return None


def _continued(says: str, after: str) -> str:
    name, colon, rest = says.partition(": ")
    return rest if colon and after.startswith(name) else says[0].lower() + says[1:]


def _shared_start(first: str, others: list[str]) -> str:
    name = first.partition(": ")[0]
    return name if all(says.startswith(name) for says in others) else first


def _plainly(meaning: Meaning) -> str:
    """What is true of a natural call whichever of several rules gave it."""
    call, at = meaning.call, meaning.turn.at
    if call is PASS and at.asked_to_take_out:
        return "Turns the double into penalties"
    if call.strain is None:
        return "Content with this contract" if at.ours else "Nothing to say"
    name = call.strain.full_name
    if call.strain is NOTRUMP:
        return "To play" if is_game(call) else "Natural, and suited to no trumps"
    if is_game(call):
        return f"To play in {name}"
    if at.last_bid is None:
        return f"An opening bid with {name}"
    if not (at.me.acted or at.partner.acted):
        return f"An overcall in {name}"
    if call.strain in at.me.suits:
        return f"Competes in {name}" if call.strain is at.we.trumps and not at.ours else f"Length in {name}"
    return f"Support for {name}" if call.strain in at.partner.suits else f"Natural, with {name}"
