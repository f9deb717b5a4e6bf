"""The fitted model of how good players choose a card, bent to a partnership's agreements."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import log

from overtrick.model import Card, Strain, View
from overtrick.model.cards import CARDS
from overtrick.model.holdings import PACK_BITS, SUIT_BITS, cards_of

from ..agreements import Agreements, agreements_of, lead_from
from ..equals import Runs, mask_of, touching_cards
from ..records import calls_of, record_of
from ..style import Style

_NEXT_BEST = 0.15  # of the odds of the cards that an agreement chooses among, what is left after the agreed one
_COUNT = 2  # the core's number for that topic
_RAREST = 5.0  # factors of e below the most usual play; rarer ones count alike


def card_odds(view: View, style: Style) -> dict[Card, float]:
    """The chance that a good player with the style's leads and signals chooses each legal card. It needs no solver."""
    cards = view.legal_cards()
    chances = record_of(view).habits(calls_of(view.auction, style.reads_calls))
    odds = {card: chances[card.bit] for card in cards}
    if view.seat is view.declarer:
        return odds
    agreements = agreements_of(style.system)
    for suit in dict.fromkeys(card.suit for card in cards):
        held = [card for card in cards if card.suit is suit]
        agreed = _signals(view, held, agreements) or _leads(view, held, agreements, odds)
        total = sum(odds[card] for card in agreed)
        for card in agreed:
            odds[card] = total if card is agreed[-1] else total * (1 - _NEXT_BEST)
            total *= _NEXT_BEST
    return odds


def _signals(view: View, held: list[Card], agreements: Agreements) -> list[Card]:
    """The spot cards that can be spared for a signal, the clearest first."""
    method, suit = agreements.carding.signals, held[0].suit.number
    if method == "none":
        return []
    topic, bits, _, is_high = record_of(view).signal(suit, method == "upside-down")
    others = PACK_BITS & SUIT_BITS << 16 * suit & ~mask_of([*view.played[: len(view.played) // 4 * 4], *held])
    spots = [card for card in cards_of(bits) if (others >> card.bit).bit_count() > 1]  # highest first
    if not is_high:
        return spots[::-1]
    if topic == _COUNT and len(spots) > 2 and spots[0].rank == 9:  # a nine may yet win a trick
        spots[:2] = spots[1], spots[0]
    return spots


def _leads(view: View, held: list[Card], agreements: Agreements, odds: Mapping[Card, float]) -> list[Card]:
    """The agreed lead in a new side suit, then the cards that it stands for: with dummy in view, only its like."""
    suit = held[0].suit
    if len(view.played) % 4 or suit is view.strain or any(trick.cards[0].suit is suit for trick in view.tricks):
        return []
    rank = lead_from(mask_of(held) >> 16 * suit.number, view.strain is not Strain.NOTRUMP, agreements)
    agreed, runs = CARDS[13 * suit.number + rank], touching_cards(view)
    if view.played:
        play = next(play for play in plays_in(runs) if any(agreed in runs[low] for low in play))
        held = [card for low in play for card in runs[low]]
    return sorted(held, key=lambda card: (card is not agreed, -odds[card]))


def plays_in(runs: Runs) -> list[list[Card]]:
    """The runs that a player thinks of as one play: a suit's spot cards are one, and each run of honours is another."""
    plays: dict[object, list[Card]] = {}
    for low, run in runs.items():
        plays.setdefault(low.suit if low.rank < 10 and run[-1].rank < 11 else low, []).append(low)
    return list(plays.values())


def usualness(runs: Runs, odds: Mapping[Card, float]) -> dict[Card, float]:
    """The logarithm of each run's odds, 0 at most. A player picks the suit first, however its odds are spread."""

    def total(lows: Iterable[Card]) -> float:
        return sum(odds[card] for low in lows for card in runs[low])

    found = {}
    for low in runs:
        suit = [other for other in runs if other.suit is low.suit]
        found[low] = log(total(suit) * total([low]) / max(total([other]) for other in suit))
    most = max(found.values())
    # Beyond the limit, just enough of the order is kept to settle a tie.
    return {low: max(value - most, (value - most) / 1000 - _RAREST) for low, value in found.items()}


def usual_card(view: View, style: Style) -> Card:
    runs, odds = touching_cards(view), card_odds(view, style)
    usual = usualness(runs, odds)
    return max(runs[max(runs, key=usual.__getitem__)], key=odds.__getitem__)
