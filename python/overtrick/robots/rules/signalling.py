"""Giving the partnership's signals, and what the rules of thumb make of partner's."""

from __future__ import annotations

from collections.abc import Collection

from overtrick.bidding.carding import Carding
from overtrick.model import Card
from overtrick.model.cards import STRAINS
from overtrick.model.holdings import cards_of

from ..ranks import NINE, above, below, top
from ..records import record_of
from .sight import PARTNER, SUITS, Advice, Sight, rank_of

_ATTITUDE, _COUNT, _PREFERENCE = 1, 2, 3  # the core's topics


def signalled(sight: Sight, advice: Advice, allowed: Collection[Card], carding: Carding) -> Advice:
    """If the advice is for a spot card that has no work to do, the one of `allowed` that tells partner the truth."""
    suit = advice.card.suit.number
    if sight.declaring or carding.signals == "none":
        return advice
    topic, bits, is_yes, is_high = record_of(sight.view).signal(suit, carding.signals == "upside-down")
    spots = cards_of(bits)
    usable = [card for card in spots if card in allowed]
    if advice.card not in usable or (sight.trick and advice.card is not usable[-1]):
        return advice
    if not is_high:
        card = usable[-1]
    elif topic == _COUNT and len(usable) > 1 and sight.mine[suit].bit_count() > 2 and rank_of(usable[0]) == NINE:
        card = usable[1]  # a nine may yet win a trick
    else:
        card = usable[0]
    if (card is spots[-1]) == is_high:
        return advice  # the right card cannot be spared
    signal = f"A {'high' if is_high else 'low'} spot card {_message(sight, topic, suit, is_yes)}."
    if not sight.trick:
        return Advice(card, f"Leads {STRAINS[suit].full_name}, which partner may ruff. {signal}")
    if suit != sight.led:
        return Advice(card, f"Discards from {STRAINS[suit].full_name}. {signal}")
    return Advice(
        card,
        f"Second hand keeps the high cards. {signal}"
        if len(sight.trick) == 1 and top(sight.mine[suit]) > NINE
        else signal,
    )


def _message(sight: Sight, topic: int, suit: int, is_yes: bool) -> str:
    name = STRAINS[suit].full_name
    if topic == _COUNT:
        return f"shows an {'even' if is_yes else 'odd'} number of {name}"
    if topic == _PREFERENCE:
        lower, higher = (STRAINS[other].full_name for other in SUITS if other not in (suit, sight.trump))
        return (
            f"asks for {higher}, the higher of the other suits"
            if is_yes
            else f"shows no preference for {higher} over {lower}"
        )
    if suit != sight.led:
        return "shows a high card there" if is_yes else "denies a high card there"
    return f"encourages partner to go on with {name}" if is_yes else f"tells partner that there is no help in {name}"


def partners_attitude(sight: Sight, suit: int, carding: Carding) -> bool | None:
    """Whether partner's first card in a suit, a discard or a spot card under our honour, was for it."""
    partner = sight.view.turn.after(PARTNER)
    for trick in sight.view.tricks:
        lead, place = trick.cards[0], (partner.number - trick.leader.number) % 4
        if place >= len(trick.cards) or trick.cards[place].suit.number != suit:
            continue
        rank = rank_of(trick.cards[place])
        is_signal = lead.suit.number != suit or (place == 2 and rank_of(lead) > NINE)
        if not is_signal or rank > NINE or carding.signals == "none":
            return None
        spots = below(sight.unseen[suit], NINE + 1)
        is_high = below(spots, rank).bit_count() >= max(1, above(spots, rank).bit_count())
        return is_high != (carding.signals == "upside-down")
    return None
