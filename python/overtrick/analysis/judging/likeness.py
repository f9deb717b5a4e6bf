"""How far a hand is from those that make a call."""

from __future__ import annotations

import random
from collections.abc import Iterator

from overtrick.bidding.engine.meanings import Meaning
from overtrick.bidding.engine.situation import is_game
from overtrick.dealing.cells import shapes
from overtrick.model import Hand
from overtrick.model.cards import SUITS

NEAR, FAR = 1, 4  # a matter of style; and no hand that the call describes
_SHORT, _LONG = 2, 5  # cards
_A_CARD = 2  # a card moved to another suit is as much of a change as so many points
_TRIES = 6  # for each shape and count of points
_POINTS = (0,) * 9 + (1, 2, 3, 4)  # by rank, from the two

Suits = list[list[int]]  # the ranks held in each


def distance(meaning: Meaning, hand: Hand, far: int = FAR) -> int:
    """The points by which the hand must change before the system makes the call, up to `far`.

    Honours that are only moved about count as one.
    """
    if meaning.is_made_by(hand.bits):
        return 0
    if meaning.in_system:
        chance = random.Random(hand.bits)
        for steps in range(1, far):
            if any(map(meaning.is_made_by, _hands_at(steps, hand, chance))):
                return steps
    return far


def looks_artificial(meaning: Meaning, hand: Hand) -> bool:
    """A bid in a suit that the hand lacks, which the system takes as natural: few do that by mistake."""
    call, at = meaning.call, meaning.turn.at
    if call.strain not in SUITS or meaning.rule.artificial or call.strain in at.partner.suits:
        return False
    return hand.lengths[call.strain.number] <= _SHORT - is_game(call) and not meaning.is_made_by(hand.bits)


def looks_natural(meaning: Meaning, hand: Hand) -> bool:
    """A bid in a long suit, which the system takes as a convention that does not suit the hand."""
    suit = meaning.call.strain
    long = suit in SUITS and hand.lengths[suit.number] >= _LONG
    return long and meaning.rule.artificial and not meaning.is_made_by(hand.bits)


def _hands_at(steps: int, hand: Hand, chance: random.Random) -> Iterator[int]:
    held = [[rank for rank in range(13) if hand.bits >> 16 * suit + rank & 1] for suit in range(4)]
    for shape in shapes():
        moved = sum(abs(len(ranks) - length) for ranks, length in zip(held, shape, strict=True)) // 2
        if (spare := steps - _A_CARD * moved) < 0:
            continue
        for change in sorted({-spare, spare} | ({0} if steps == 1 else set())):
            for _ in range(_TRIES):
                suits = _reshaped(held, shape)
                if steps == 1 and not change:
                    _revalue(suits, hand.hcp + chance.choice((-2, -1, 1, 2)), chance)
                if _revalue(suits, hand.hcp + change, chance):
                    yield sum(1 << 16 * suit + rank for suit, ranks in enumerate(suits) for rank in ranks)


def _reshaped(held: Suits, shape: tuple[int, ...]) -> Suits:
    """Suits lose their lowest cards, and gain the lowest that they lack."""
    return [
        (ranks[::-1] + [rank for rank in range(13) if rank not in ranks])[:length]
        for ranks, length in zip(held, shape, strict=True)
    ]


def _revalue(suits: Suits, points: int, chance: random.Random) -> bool:
    """Exchange cards for others of their suits until the hand has `points`, if it can."""
    while gap := points - sum(_POINTS[rank] for ranks in suits for rank in ranks):
        exchanges = [
            (ranks, place, rank)
            for ranks in suits
            for place in range(len(ranks))
            for rank in (next((low for low in range(9) if low not in ranks), 12), *range(9, 13))
            if rank not in ranks and 0 < (_POINTS[rank] - _POINTS[ranks[place]]) / gap <= 1
        ]
        if not exchanges:
            return False
        ranks, place, rank = chance.choice(exchanges)
        ranks[place] = rank
    return True
