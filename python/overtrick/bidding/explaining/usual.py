"""What most hands that make a call are like, which can be much narrower than what all of them are."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median
from typing import TYPE_CHECKING

from overtrick.dealing.cells import hcp_range, lengths_of
from overtrick.dealing.terms import high_card_points
from overtrick.model import Strain
from overtrick.model.calls import DOUBLE, PASS

from ..conventions.slams import LAYDOWN
from ..engine.situation import is_game

if TYPE_CHECKING:
    from ..engine.meanings import Meaning

_ODD_HANDS = 6  # one in so many is left out of a range
_VAGUE, _USABLE = 12, 8  # points between the ends of a range
_VERY_STRONG = 17  # points, with which a take-out double may have any shape
_NEARLY = 0.9  # tricks; a game that is no further short on average is worth bidding for its own sake


def usually(meaning: Meaning, in_full: bool) -> str:
    """Such as ` (usually a sacrifice: 5-9 HCP, 4+ spades)`, or nothing where the rule's own words say enough."""
    if meaning.call is PASS or meaning.is_reply or meaning.rule.of_card or not meaning.in_system:
        return ""
    if meaning.rule.says is LAYDOWN:
        return ""
    hands = meaning.knowledge.shown.hands
    aim, strength = _aim(meaning, hands), _strength(meaning, hands, in_full)
    is_takeout = meaning.call is DOUBLE and meaning.rule.artificial
    ordinary = [hand for hand in hands if high_card_points(hand) < _VERY_STRONG] if is_takeout else hands
    hedged = len(hands) / 3 < len(ordinary) < len(hands) * (1 - 1 / _ODD_HANDS)
    shape = list(_shape(meaning, ordinary if hedged else hands)) if strength or meaning.judged or is_takeout else []
    facts = ", ".join([*strength, *shape]) + " unless very strong" * (hedged and bool(shape))
    return f" (usually {': '.join(filter(None, (aim, facts)))})" if aim or facts else ""


def _span(values: Iterator[int], ends: int = 2) -> tuple[int, int]:
    ordered = sorted(values)
    odd = len(ordered) // (_ODD_HANDS * ends)
    return ordered[odd], ordered[-1 - odd]


def _aim(meaning: Meaning, hands: list[int]) -> str:
    """Of a game or slam that may have been bid to shut the opponents out."""
    call, at, rule = meaning.call, meaning.turn.at, meaning.rule
    if call.strain in (None, Strain.NOTRUMP) or not is_game(call) or rule.artificial or rule.forcing:
        return ""
    if not (at.contested or at.partner.pre_empted) or rule.says.startswith("Pre-emptive"):
        return ""
    assert call.strain is not None and at.last_bid is not None
    if median(at.forecaster.our_tricks(hand, call.strain.number) for hand in hands) > call.level + 6 - _NEARLY:
        return "to make"
    if at.ours and at.partner.acted and (not at.partner.pre_empted or call.strain not in at.partner.suits):
        return "to make"  # nobody is being shut out
    return "a sacrifice" if not at.ours and (is_game(at.last_bid) or at.they.game_forced) else "to shut them out"


def _strength(meaning: Meaning, hands: list[int], in_full: bool) -> list[str]:
    (low, high), (least, most) = _span(map(high_card_points, hands)), hcp_range(meaning.cells)
    is_convention = meaning.rule.artificial and meaning.call is not DOUBLE  # which may say nothing about points
    tells = in_full or meaning.judged or (most - least >= _VAGUE and (high - low <= _USABLE or not is_convention))
    return [f"{low}-{high} HCP" if low < high else f"about {low} HCP"] * tells


def _shape(meaning: Meaning, hands: list[int]) -> Iterator[str]:
    call, at, rule = meaning.call, meaning.turn.at, meaning.rule
    lengths = list(map(lengths_of, hands))
    long: tuple[Strain | None, ...]
    if call is DOUBLE and rule.artificial:
        long, short = at.open_suits, at.their_suits
    elif call is DOUBLE and at.last_bid is not None:
        long, short = (at.last_bid.strain,), ()
    else:
        long, short = (rule.agrees or (None if rule.artificial else call.strain),), ()
    for suit in short:
        if (most := _span((each[suit] for each in lengths), ends=1)[1]) <= 3:
            yield f"0-{most} {suit.full_name}"
    for named in long:
        if named is not None and named is not Strain.NOTRUMP:
            held = [each[named] for each in lengths]
            least = _span(iter(held), ends=1)[0] if meaning.judged or call is DOUBLE else min(held)
            if least >= (3 if call is DOUBLE else 2) and not (call is DOUBLE and named in at.me.suits):
                yield f"{least}+ {named.full_name}"
