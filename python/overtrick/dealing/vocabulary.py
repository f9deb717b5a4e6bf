"""The words of the language that need no judgement: points, lengths, shapes and cards."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import permutations

from overtrick.model.cards import STRAINS, Card
from overtrick.model.errors import MalformedError, quoted
from overtrick.model.hands import HandLike, written_hand
from overtrick.model.holdings import PACK_BITS, cards_of
from overtrick.model.values import of_kind, plain, whole_number

from .cells import Lengths, lengths_of, shapes
from .constraints import Constraint, Named, all_of
from .measures import Measure
from .places import SuitLike, suit_number
from .quantities import Quantity
from .terms import BySuit, HighCards, high_card_points

_RANKS = "23456789TJQKA"

hcp = Measure("HCP", ((1, HighCards()),)).counted_at(4)
_LENGTHS = tuple(
    Measure.of_suits(suit.full_name, int.bit_count, [suit.number]).counted_at(suit.number) for suit in STRAINS[:4]
)
clubs, diamonds, hearts, spades = _LENGTHS
longest = Measure.of_shape("cards in the longest suit", max).counted_at(6)
shortest = Measure.of_shape("cards in the shortest suit", min).counted_at(5)


def length(suit: SuitLike) -> Measure:
    return _LENGTHS[suit_number(suit)]


def suit_hcp(suit: SuitLike) -> Measure:
    """The high-card points in one suit."""
    return hcp.within(suit)


def honours(suit: SuitLike, top: int = 5) -> Measure:
    """How many of a suit's `top` highest cards the hand holds."""
    top = whole_number(top, "the number of top cards", 1, 13)
    return _in_suit(f"of the top {top}", _among(0x1FFF >> 13 - top << 13 - top), suit_number(suit))


def holds(*cards: Card | HandLike) -> Constraint:
    """Every one of these cards: `holds("SA", "SK")`, or part of a hand, `holds("AK.Q..")`."""
    held = 0
    for part in cards:
        held |= _card_bits(part)
    if not held:
        raise MalformedError("holds needs at least one card")
    return Holds(held)


class Holds(Named):
    def __init__(self, cards: int) -> None:
        self.cards = cards
        holdings = [cards >> 16 * suit & 0x1FFF for suit in range(4)]
        terms = tuple((1, BySuit(suit, _among(ranks))) for suit, ranks in enumerate(holdings) if ranks)
        names = " ".join(card.symbol for card in cards_of(cards))
        denied = f"not all of {names}" if cards.bit_count() > 1 else f"no {names}"
        super().__init__(Measure(f"of {names}", terms)(cards.bit_count()), names, denied)

    def _find_cells(self) -> int:
        points, lengths = high_card_points(self.cards), lengths_of(self.cards)
        others = cards_of(PACK_BITS & ~self.cards)
        best = sorted((high_card_points(1 << card.bit) for card in others), reverse=True)[: 13 - sum(lengths)]
        return all_of(hcp(points, points + sum(best)), *map(Measure.__ge__, _LENGTHS, lengths))._cells

    def _find_details(self) -> frozenset[Quantity]:
        return frozenset()  # nothing else can ask about its measure, so no table is worth making


def holding(suit: SuitLike, cards: str) -> Constraint:
    """Exactly these cards in a suit: `QTxx`. An `x` is below the ten and every card named; a last `+` allows more."""
    number, text = suit_number(suit), plain(of_kind(cards, str, "a holding"))
    found = re.fullmatch(r"([2-9TJQKA]*)(X*)(\+?)", "" if text == "-" else text)
    if not found or len(set(found[1])) < len(found[1]):
        raise MalformedError(f"{quoted(cards)} is not a holding; expected one such as QTxx, AKx+ or - for a void")
    ranks = [_RANKS.index(rank) for rank in found[1]]
    small_cards = min([_RANKS.index("T"), *ranks])
    if len(found[2]) > small_cards:
        raise MalformedError(f"{quoted(cards)} has more small cards than there are below the {_RANKS[small_cards]}")
    return _holding(number, sum(1 << rank for rank in ranks), small_cards, len(found[2]), bool(found[3]))


@lru_cache(maxsize=128)
def _holding(suit: int, named: int, small_cards: int, small: int, or_more: bool) -> Constraint:
    text = "".join(_RANKS[rank] for rank in range(12, -1, -1) if named >> rank & 1) + "x" * small + "+" * or_more
    words = f"{text or 'a void'} in {STRAINS[suit].full_name}"
    return Measure.of_suits(words, partial(_is_holding, named, small_cards, small, or_more), [suit])(1).named(words)


def _is_holding(named: int, small_cards: int, small: int, or_more: bool, held: int) -> bool:
    rest = held ^ named
    return not rest >> small_cards and (rest.bit_count() >= small if or_more else rest.bit_count() == small)


def shape(*patterns: str) -> Constraint:
    """Any of these shapes: `5-3-3-2` in any order of suits, `5=3=3=2` from spades to clubs, `x` for any length."""
    if not patterns:
        raise MalformedError("shape needs at least one pattern")
    fitting = frozenset().union(*(_shapes_like(of_kind(pattern, str, "a shape")) for pattern in patterns))
    words = f"{'/'.join(patterns)} shape"
    return Measure.of_shape(words, fitting.__contains__)(1).named(words)


@cache
def _in_suit(name: str, count: Callable[[int], int], suit: int) -> Measure:
    return Measure.of_suits(f"{name} in {STRAINS[suit].full_name}", count, [suit])


@lru_cache(maxsize=128)
def _among(ranks: int) -> Callable[[int], int]:
    return partial(_count_among, ranks)


def _count_among(ranks: int, holding: int) -> int:
    return (holding & ranks).bit_count()


def _card_bits(cards: Card | HandLike) -> int:
    if isinstance(cards, str) and len(cards) <= 3 and "." not in cards:
        try:
            return 1 << Card(cards).bit
        except MalformedError:
            if len(cards) < 3:
                raise
    if (hand := written_hand(cards)).small:
        raise MalformedError(f"{quoted(cards)} has an x, which is no particular card; ask for a holding instead")
    return hand.bits


@cache
def _shapes_like(pattern: str) -> frozenset[Lengths]:
    text = pattern.strip().lower() if isinstance(pattern, str) else ""
    if not re.fullmatch(r"[0-9x]{4}|(1?[0-9]|x)([-=])((1?[0-9]|x)\2){2}(1?[0-9]|x)", text):
        raise MalformedError(f"{quoted(pattern)} is not a shape; expected one such as 5-3-3-2, 4=4=1=4 or 6-5-x-x")
    wanted = re.split("[-=]", text) if len(text) > 4 else list(text)
    orders = [tuple(wanted[::-1])] if _is_in_suit_order(text) else set(permutations(wanted))
    found = frozenset(lengths for order in orders for lengths in _shapes_in_order(order))
    if not found:
        raise MalformedError(f"the shape {text} does not have thirteen cards")
    return found


def _is_in_suit_order(pattern: str) -> bool:
    """Players name a pattern longest suit first, so four lengths in another order run from spades to clubs."""
    lengths = pattern.rstrip("x")
    return "=" in pattern or (len(pattern) == 4 and ("x" in lengths or list(lengths) != sorted(lengths, reverse=True)))


def _shapes_in_order(wanted: tuple[str, ...]) -> list[Lengths]:
    found = list(shapes())
    for suit, text in enumerate(wanted):
        if text != "x":
            cards = int(text)
            found = [lengths for lengths in found if lengths[suit] == cards]
    return found


def _is_balanced(lengths: Lengths) -> bool:
    return min(lengths) >= 2 and lengths.count(2) <= 1


def _is_semibalanced(lengths: Lengths) -> bool:
    return min(lengths) >= 2 and max(lengths) <= 6


balanced = Measure.of_shape("balanced", _is_balanced)(1).named("balanced", "unbalanced")
semibalanced = Measure.of_shape("semi-balanced", _is_semibalanced)(1).named("semi-balanced")
