"""A card's own calls, and the rules that they come to at a turn."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from overtrick.dealing import Constraint, constraint, length
from overtrick.model import Call, Strain
from overtrick.model.calls import PASS

from .lookup import AS_AN_OPENING, base_rule
from .patterns import Suits, pattern_of, suits_for
from .rules import GAME, ONE_ROUND, Rule, Table

if TYPE_CHECKING:
    from .situation import Situation

FORCES = (None, ONE_ROUND, GAME)  # the weakest first

_LETTER = re.compile(r"(?<![\w'’=-])(o?[Mm]|[xyzw])(?![\w'’=]|-[0-9x])")
_NOTRUMP_RANGE = re.compile(r"\bNT\b")
_OTHER = {Strain(one): Strain(other) for one, other in ("CD", "DC", "HS", "SH")}
_FIT = 8


class OwnCall(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """One of a card's `[[calls]]`, as it is stored."""

    after: str = ""
    call: str = ""
    shows: str = ""
    means: str = ""
    artificial: bool = False
    forcing: str | None = None
    agrees: str | None = None
    vulnerable: bool | None = None
    base_replies: bool = False

    def choices(self, suits: Suits) -> Iterator[Suits]:
        """The auction's suits, and each that the call's own letter can stand for, the highest first."""
        letter = self.call[1:]
        if letter in suits or not suits_for(letter):
            yield suits
        else:
            yield from ({**suits, letter: suit} for suit in suits_for(letter)[::-1] if suit not in suits.values())

    def hand(self, suits: Suits, notrump: tuple[int, int]) -> Constraint:
        return _parsed(_NOTRUMP_RANGE.sub("{}-{}".format(*notrump), spelt_out(self.shows, suits)))


_parsed = lru_cache(maxsize=4096)(constraint)
Made = tuple[OwnCall, Suits]


def suit_of(letter: str, suits: Mapping[str, Strain]) -> Strain | None:
    """`oM` is the other major, and `om` the other minor."""
    if letter in ("oM", "om") and letter[1] in suits:
        return _OTHER[suits[letter[1]]]
    return suits.get(letter)


def spelt_out(text: str, suits: Suits) -> str:
    """With each letter's suit in its place."""
    return _LETTER.sub(lambda found: suit.full_name if (suit := suit_of(found[0], suits)) else found[0], text)


def call_of(own: OwnCall, suits: Suits, lowest_bid: int) -> Call | None:
    """None where there is no such call, as above 7NT."""
    if own.call[0].isalpha():
        return Call(own.call)
    level, letter = own.call[0], own.call[1:]
    strain = suit_of(letter, suits) or (None if letter in ("oM", "om") else Strain(letter))
    bids = (Call(f"{each}{strain}") for each in ("1234567" if level == "#" else level) if strain)
    return next((bid for bid in bids if level != "#" or bid.number >= lowest_bid), None)


def applying(at: Situation, calls: Sequence[OwnCall]) -> list[tuple[Call, Made]]:
    """The entries for this turn, in the card's order."""
    matches = {after: _suits_if_matched(at, after) for after in {own.after for own in calls}}
    return [
        (call, (own, suits))
        for own in calls
        if (matched := matches[own.after]) is not None and own.vulnerable in (None, at.we.vulnerable)
        for suits in own.choices(matched)
        if (call := call_of(own, suits, at.lowest_bid)) is not None
    ]


def _suits_if_matched(at: Situation, after: str) -> Suits | None:
    pattern = pattern_of(after)
    calls = at.calls if pattern.names_the_seat else at.since_opening
    return pattern.bind(calls) if pattern.spans(len(calls)) else None


def _rules(at: Situation, calls: Sequence[OwnCall], by_the_tables: bool) -> Iterator[Rule]:
    """Partner cannot tell which of a call's entries was meant, so it acts only as all of them do."""
    found = applying(at, calls)
    for call, (own, suits) in found:
        ways = [made for other, made in found if other is call]
        artificial, base_replies = any(way.artificial for way, _ in ways), all(way.base_replies for way, _ in ways)
        agreed = {_agreed(at, call, *way, artificial) for way in ways}
        first, *others = dict.fromkeys(_says(at, *way) for way in ways)
        then = None
        if base_replies and by_the_tables and (usual := base_rule(at, call, artificial)):
            then = usual.then
        elif base_replies and call.strain is Strain.NOTRUMP and not artificial:
            then = AS_AN_OPENING.given(min(call, Call("2NT")))
        yield Rule(
            call,
            own.hand(suits, at.ranges.notrump),
            first + "".join(f"; or {says[0].lower()}{says[1:]}" for says in others),
            forcing=min((way.forcing for way, _ in ways), key=FORCES.index),
            artificial=artificial,
            agrees=agreed.pop() if len(agreed) == 1 else None,
            then=then,
            of_card=True,
            leaves_base=not base_replies and call is not PASS,
        )


OWN_CALLS = Table("The card's own calls", _rules, replaces=True)


def _says(at: Situation, own: OwnCall, suits: Suits) -> str:
    return spelt_out(own.means, suits).rstrip(". ") or f"Shows {own.hand(suits, at.ranges.notrump)}"


def _agreed(at: Situation, call: Call, own: OwnCall, suits: Suits, artificial: bool) -> Strain | None:
    if call is PASS:
        return at.last_bid.strain if at.must_correct and at.last_bid else None
    if own.agrees:
        return suit_of(own.agrees, suits) or (None if suits_for(own.agrees[-1]) else Strain(own.agrees))
    hand = own.hand(suits, at.ranges.notrump)
    for suit in at.partner.suits if artificial and hand.possible else ():
        if suit.is_major and at.partner.has.sure[suit] + hand.range(length(suit))[0] >= _FIT:
            return suit
    return None
