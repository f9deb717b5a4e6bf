"""What a defender's card tells his partner, by their agreements."""

from __future__ import annotations

from overtrick.model.holdings import cards_of

from ..agreements import agreements_of, explained_lead
from ..records import record_of
from .moment import SUITS, Moment
from .words import plural

_COUNT, _PREFERENCE = 2, 3  # the core's topics
_TOO_LATE = 2  # tricks left, at which no signal can be acted on


def agreed_lead(m: Moment) -> str | None:
    """Only the first card that a hand plays in a side suit says what it holds."""
    is_whole = m.view.hand.length(m.card.suit) == m.holding.bit_count()
    if m.declaring or m.trick or m.suit == m.trump or not is_whole:
        return None
    rank, name = explained_lead(m.holding, m.trump is not None, agreements_of(m.system))
    return name if rank == m.rank else None


def signal(m: Moment) -> str | None:
    method = m.system.carding.signals
    if m.declaring or method == "none" or m.tricks_left <= _TOO_LATE:
        return None
    topic, bits, is_yes, is_high = record_of(m.view).signal(m.suit, method == "upside-down")
    spots = cards_of(bits)
    if m.card not in spots or (m.card is spots[-1]) == is_high:
        return None
    if is_high and m.card not in spots[:2]:  # partner could not read it
        return None
    card = f"the {'higher' if len(spots) == 2 else 'high'} spot card" if is_high else "the lowest spot card"
    if topic == _COUNT:
        return f"{card} shows an {'even' if is_yes else 'odd'} number of {plural(m.suit)}"
    if topic == _PREFERENCE:
        lower, higher = (plural(suit) for suit in SUITS if suit not in (m.suit, m.trump))
        return f"{card} asks for {higher}" if is_yes else f"{card} shows no preference for {higher} over {lower}"
    return f"{card} {'encourages' if is_yes else 'discourages'} {plural(m.suit)}"
