"""Simple facts about the hidden hands, and the one that best picks out some of the layouts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick.model.holdings import SUIT_BITS
from overtrick.model.wording import NUMBERS

from ..ranks import TEN, ranks_of, top
from .moment import PARTNER, SUITS, Moment, by_suit
from .words import named, plural, singular

Mask = NDArray[np.bool_]
Numbers = NDArray[np.float64]
Holdings = NDArray[np.int64]

# A clue must hold in this share of the layouts to be explained, and in a share of the others that is so much smaller.
_MOSTLY, _CONTRAST = 0.7, 0.4
# Its worth is its log-likelihood ratio. Some hundreds are tried, and some thousands of pairs, so the best of those that
# fit by mere luck is worth about the logarithm of those numbers.
_LUCK, _LUCK_ELSEWHERE, _LUCK_OF_A_PAIR = 5.0, 8.0, 14.0
# Of clues that fit about as well, a reader wants the plainest, and one about the suits in question.
_PLAIN, _COUNTED, _FINE = 1.0, 0.9, 0.8
_ELSEWHERE, _PAIR = 0.8, 0.65
_FIRSTS, _FOR_A_PAIR = 4, 0.06  # the clues that are tried with a second, if this share of layouts is to be explained


class Clue(NamedTuple):
    subject: str
    predicate: str
    holds: Mask  # by layout
    plainness: float = _PLAIN

    def __str__(self) -> str:
        return f"{self.subject} {self.predicate}"


class Clues:
    def __init__(self, m: Moment, layouts: NDArray[np.uint64], weights: Numbers) -> None:
        near = {m.suit, m.led, m.rival.suit.number if m.rival else m.suit}
        found = [
            (clue, suit in near)
            for suit in SUITS
            for clue in _about_suit(m, layouts, suit)
            if (suit in near or clue.plainness > _FINE) and 0 < np.count_nonzero(clue.holds) < len(weights)
        ]
        self._clues = [clue for clue, _ in found]
        self._holds = np.array([clue.holds for clue in self._clues], bool).reshape(-1, len(weights))
        self._plainness = np.array([clue.plainness * (1 if is_near else _ELSEWHERE) for clue, is_near in found])
        self._luck = np.array([_LUCK if is_near else _LUCK_ELSEWHERE for _, is_near in found])
        self._counts = weights / (weights**2).sum()  # as if of equally weighted layouts

    def best(self, wanted: Mask, opposed: Mask) -> Clue | None:
        """The clue that holds in most of the `wanted` layouts and few of the rest, and above all of the `opposed`."""
        if not self._clues:
            return None
        evidence, fits = self._tried(self._holds, wanted, opposed)
        worths = (evidence - self._luck) * self._plainness
        first = int(np.argmax(worths * fits))
        best, most = (self._clues[first], worths[first]) if fits[first] and worths[first] > 0 else (None, 0.0)
        is_common = self._counts[wanted].sum() >= _FOR_A_PAIR * self._counts.sum()
        for one in np.argsort(-worths, kind="stable")[: _FIRSTS if is_common else 0]:
            for joint, holds in (("and", self._holds & self._holds[one]), ("or", self._holds | self._holds[one])):
                evidence, fits = self._tried(holds, wanted, opposed)
                both = (evidence - _LUCK_OF_A_PAIR) * _PAIR * np.sqrt(self._plainness * self._plainness[one]) * fits
                other = int(np.argmax(both))
                if both[other] > max(most, worths[one], worths[other]):
                    best, most = _joined(self._clues[one], joint, self._clues[other], holds[other]), both[other]
        return best

    def _tried(self, holds: Mask, wanted: Mask, opposed: Mask) -> tuple[Numbers, Mask]:
        """Each clue's evidence, and whether it fits well enough to be said."""
        kinds = np.stack([wanted, ~wanted, opposed], axis=1) * self._counts[:, None]
        (inside, outside, against), (ours, others, theirs) = np.einsum("cl,lk->kc", holds, kinds), kinds.sum(axis=0)
        evidence = _evidence(inside, ours, outside, others)
        if theirs:
            evidence = (2 * evidence + _evidence(inside, ours, against, theirs)) / 2.5
        share = inside / ours
        fits = (share >= _MOSTLY) & (share - outside / others >= _CONTRAST) & (against * ours <= inside * theirs)
        return evidence, fits


def _evidence(inside: Numbers, ours: float, outside: Numbers, others: float) -> Numbers:
    """How much a clue helps to tell two kinds of layout apart; nothing, if it points the wrong way."""
    ratio = _fit(inside, outside) + _fit(ours - inside, others - outside) - _fit(np.array(ours), np.array(others))
    return np.where(inside * others > outside * ours, ratio, 0.0)


def _fit(yes: Numbers, no: Numbers) -> Numbers:
    first, second, both = (count * np.log(np.maximum(count, 1e-9)) for count in (yes, no, yes + no))
    return np.asarray(first + second - both)


def _joined(first: Clue, joint: str, second: Clue, holds: Mask) -> Clue:
    rest = second.predicate if second.subject == first.subject else str(second)
    comma = "," * bool({"and", "or"} & set(f"{first} {second}".split()))
    return Clue(first.subject, f"{first.predicate}{comma} {joint} {rest}", holds)


@cache
def _lengths() -> NDArray[np.int8]:
    return np.array([holding.bit_count() for holding in range(SUIT_BITS + 1)], np.int8)


def _holdings(layouts: NDArray[np.uint64], seat: int, suit: int) -> Holdings:
    return (layouts[:, seat] >> np.uint64(16 * suit) & np.uint64(SUIT_BITS)).astype(np.int64)


def _about_suit(m: Moment, layouts: NDArray[np.uint64], suit: int) -> Iterator[Clue]:
    """A break counts the cards played, and no other clue does. Partner comes last, and so loses ties."""
    unseen = by_suit(m.view._unseen)[suit]
    hidden = {
        hand: _holdings(layouts, m.seats[hand].number, suit) & unseen
        for hand in sorted(range(4), key=lambda hand: hand == PARTNER)
        if not m.seen[hand]
    }
    left = " left" * any(card.suit.number == suit for card in m.view.played)
    # A card matters if it is among the best that are missing and an honour, or the best and beats one that we see.
    lowest = min((own & -own for hand in range(4) if m.seen[hand] and (own := m.may[hand][suit])), default=0)
    keys = [rank for rank in ranks_of(unseen)[:3] if rank >= TEN or (rank == top(unseen) and 0 < lowest < 1 << rank)]
    for hand, held in hidden.items():
        yield from _about_cards(m.who(hand), held, suit, keys, left)
        yield from _about_length(m.who(hand), _lengths()[held], suit, left)
    if m.declaring and unseen.bit_count() > 1:
        one, other = hidden.values()
        dealt = [_lengths()[_holdings(layouts, m.seats[hand].number, suit)] for hand in hidden]
        name = "trumps" if suit == m.trump else plural(suit)
        yield from _about_break(name, np.maximum(*dealt), int(dealt[0][0] + dealt[1][0]))
        if top(unseen) >= TEN:
            card, bit = named(suit, 1 << top(unseen)), 1 << top(unseen)
            length = _lengths()[np.where(one & bit, one, other)]
            yield Clue(card, f"is {'now ' * bool(left)}bare", length == 1, _COUNTED)
            yield Clue(card, f"has at most one guard{left}", length <= 2, _FINE)


def _cards(count: int, suit: int, kind: str = "") -> str:
    return f"{NUMBERS[count]} {kind}{singular(suit) if count == 1 else plural(suit)}"


def _about_length(who: str, length: NDArray[np.int8], suit: int, left: str) -> Iterator[Clue]:
    yield Clue(who, f"has no {plural(suit)}{left}", length == 0)
    yield Clue(who, f"has a {singular(suit)}{left}", length > 0)
    for count in range(max(1, int(length.min())), int(length.max()) + 1):
        cards = _cards(count, suit) + left
        yield Clue(who, f"has at most {cards}", length <= count, _COUNTED)
        if count > 1:
            yield Clue(who, f"has at least {cards}", length >= count, _COUNTED)
        is_end = count in (length.min(), length.max())  # then it is one of those two, put more simply
        yield Clue(who, f"has exactly {cards}", length == count, _COUNTED + 0.001 if is_end else _FINE)


def _about_cards(who: str, held: Holdings, suit: int, keys: list[int], left: str) -> Iterator[Clue]:
    length, now = _lengths()[held], "now " * bool(left)
    for rank in keys:
        card, has = named(suit, 1 << rank), held & 1 << rank != 0
        yield Clue(who, f"has {card}", has)
        yield Clue(who, f"{now}has {card} alone", has & (length == 1), _COUNTED + 0.002)
        yield Clue(who, f"has {card} with at most {_cards(1, suit, 'other ')}{left}", has & (length <= 2), _FINE)
        for others in (1, 2, 3):
            guards = _cards(others, suit, "other ") + left
            yield Clue(who, f"has {card} with at least {guards}", has & (length > others), _FINE)
    for pair in (1 << high | 1 << low for high, low in combinations(keys, 2)):
        yield Clue(who, f"has {named(suit, pair)}", held & pair == pair, _COUNTED)
        yield Clue(who, f"has {named(suit, pair, 'or')}", held & pair != 0, _COUNTED)
        is_bare = (held != 0) & (held & ~pair == 0)
        yield Clue(who, f"{now}has {named(suit, pair, 'or')} alone, or just those two", is_bare, _FINE)


def _about_break(name: str, longer: NDArray[np.int8], out: int) -> Iterator[Clue]:
    evenest = (out + 1) // 2
    for most in range(evenest, out + 1):
        split = f"{most}-{out - most}"
        yield Clue(name, f"are {split}", longer == most, _COUNTED if most in (evenest, out) else _FINE)
        if evenest < most < out:
            yield Clue(name, f"are {split} or worse", longer >= most, _COUNTED)
            yield Clue(name, f"are no worse than {split}", longer <= most, _COUNTED)
