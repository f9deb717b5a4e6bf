"""The one sentence that a partner would tell the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from overtrick.dealing.cells import hcp_range
from overtrick.model.calls import DOUBLE, PASS

from ..engine.situation import is_game
from ..judgement import LAST_RESORT
from ..words import NOTRUMP

if TYPE_CHECKING:
    from ..engine.meanings import Meaning

_USUAL_SPREADS = 1.4  # either side of the mean, which covers five hands in six
_WORTH_NARROWING = 3  # points


def sentence_of(meaning: Meaning) -> str:
    return f"{_gist(meaning)}{_usual_strength(meaning)}."


def _gist(meaning: Meaning) -> str:
    rules = [line.rule for line in meaning.lines if line.rule.judged != LAST_RESORT] or [meaning.rule]
    first, *others = dict.fromkeys(rule.says for rule in rules)
    if not others:
        return first
    if meaning.rule.artificial or meaning.call is DOUBLE:
        return f"{first}, or {_continued(others[0], first)}" if len(others) == 1 else _shared_start(first, others)
    return _plainly(meaning)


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
        return f"To play in {name}" + ", bid to make or as a sacrifice" * at.contested
    if at.last_bid is None:
        return f"An opening bid with {name}"
    if not (at.me.acted or at.partner.acted):
        return f"An overcall in {name}"
    if call.strain in at.partner.suits:
        return f"Support for {name}"
    return f"Length in {name}" if call.strain in at.me.suits else f"Natural, with {name}"


def _usual_strength(meaning: Meaning) -> str:
    """Judgement promises few points for certain, since shape can stand in for them."""
    if not meaning.judged or meaning.call is PASS:
        return ""
    has, (least, most) = meaning.knowledge, hcp_range(meaning.cells)
    low = max(has.floor, round(has.hcp - _USUAL_SPREADS * has.spread))
    high = min(has.ceiling, round(has.hcp + _USUAL_SPREADS * has.spread))
    if min(most, high + _WORTH_NARROWING) - least < high - low + _WORTH_NARROWING:
        return ""
    return f" (usually {low}-{high} HCP)" if low < high else f" (usually about {low} HCP)"
