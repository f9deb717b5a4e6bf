"""The two ways in: a card by the rules alone, and the readable one of cards that are equally good."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from overtrick.bidding import System
from overtrick.model import Card, IllegalError, View

from ..ranks import TEN, above, bottom, equals, top
from .agreements import agreements_of
from .declaring import declarers_leads
from .defending import defenders_leads
from .discarding import ruffs_and_discards
from .following import follow
from .sight import LEFT, ME, Advice, Sight, advise, rank_of
from .signalling import signalled


def choose_card(view: View, system: System | str) -> tuple[Card, str]:
    """The card that the rules of thumb give, and why."""
    sight = Sight(view)
    if len(sight.legal) == 1:
        return sight.legal[0], "The only card that can be played."
    return signalled(sight, next(_advice(sight, system)), sight.legal, agreements_of(system).carding)


def among_equals(view: View, cards: Iterable[Card | str], system: System | str) -> tuple[Card, str]:
    """The one of `cards`, all thought equally good, that partner can best read and that wastes least; and why."""
    sight, allowed = Sight(view), sorted(set(map(Card, cards)), key=lambda card: (card.rank, card.number))
    if not allowed or not set(allowed) <= set(sight.legal):
        raise IllegalError(
            f"expected some of the legal cards, {' '.join(sight.legal)}, not {' '.join(allowed) or 'none'}"
        )
    if len(sight.legal) == 1:
        return choose_card(view, system)
    return signalled(sight, _best_allowed(sight, allowed, system), allowed, agreements_of(system).carding)


def _best_allowed(sight: Sight, allowed: list[Card], system: System | str) -> Advice:
    for advice in _advice(sight, system):
        if advice.card in allowed and not _wasteful(sight, advice.card, allowed):
            return advice
    return _cheapest_to_follow(sight, allowed) if sight.trick else _plainest_lead(sight, allowed)


def _advice(sight: Sight, system: System | str) -> Iterator[Advice]:
    if sight.trick:
        return iter([follow(sight)]) if sight.mine[sight.led] else ruffs_and_discards(sight)
    if sight.declaring:
        return declarers_leads(sight)
    return defenders_leads(sight, system if isinstance(system, System) else System(system))


def _takes_lead(sight: Sight, card: Card) -> bool:
    return bool(sight.beating(ME, card.suit.number) >> rank_of(card) & 1)


def _wasteful(sight: Sight, card: Card, allowed: list[Card]) -> bool:
    """Whether an honour is thrown, ruffed with, or put up in vain by second hand, when a lower card is as good."""
    if not sight.trick or rank_of(card) < TEN:
        return False
    if not _takes_lead(sight, card):
        return any(other.rank < card.rank and other.suit.number != sight.trump for other in allowed)
    if card.suit.number != sight.led:
        return any(other.rank < card.rank and _takes_lead(sight, other) for other in allowed)
    beaten = rank_of(card) < top(sight.may[LEFT][card.suit.number])
    return len(sight.trick) == 1 and beaten and rank_of(allowed[0]) < TEN


def _cheapest_to_follow(sight: Sight, allowed: list[Card]) -> Advice:
    winning = [card for card in allowed if _takes_lead(sight, card)]
    card = min(allowed, key=lambda card: card.suit.number == sight.trump)
    if winning and len(sight.trick) > 1 and not sight.partner_winning:
        card = winning[0]
    if card.suit.number != sight.led:
        if card.suit.number != sight.trump:
            return Advice(card, "Discards the card least needed.")
        is_high = rank_of(card) > bottom(sight.beating(ME, card.suit.number)) >= 0
        return Advice(
            card,
            "Ruffs with a higher trump, keeping a lower one." if is_high else "Plays the lowest trump that will do.",
        )
    if card in winning and not sight.partner_winning and (len(sight.trick) > 1 or rank_of(card) >= TEN):
        return Advice(card, _why_high(sight, card))
    if rank_of(card) > bottom(sight.mine[sight.led]):
        return Advice(card, "Plays a higher card now, keeping a low one for later.")
    return Advice(card, "Second hand plays low." if len(sight.trick) == 1 else "Plays low, keeping the high cards.")


def _why_high(sight: Sight, card: Card) -> str:
    last_hand = sight.may[LEFT][sight.led]
    if len(sight.trick) == 3 or (rank_of(card) > top(last_hand) and not sight.ruffs(LEFT, sight.led)):
        return "Takes the trick, as cheaply as is safe."
    if len(sight.trick) == 1:
        return "Covers an honour with an honour." if rank_of(sight.trick[0]) >= TEN else "Puts up a high card."
    if sight.declaring and top(sight.mine[sight.led]) > bottom(above(last_hand, rank_of(card))) >= 0:
        return "Finesses, hoping that the missing card is on the right."
    return "Tries for the trick, with the lowest card that will do."


def _plainest_lead(sight: Sight, allowed: list[Card]) -> Advice:
    card = allowed[0]
    suit = card.suit.number
    offered = sum(1 << rank_of(other) for other in allowed if other.suit is card.suit)
    sequence = equals(offered, rank_of(card), sight.theirs[suit] | sight.partners[suit])
    if top(sequence) >= TEN and sequence.bit_count() > 1:
        return advise(suit, top(sequence), "Leads {suit}: top of a sequence.")
    if sight.winners(suit) >> rank_of(card) & 1:
        return advise(suit, rank_of(card), "Cashes a winner in {suit}.")
    return advise(suit, rank_of(card), "Leads {suit}, with the lowest card that will do.")
