"""A defender's lead to a trick: each suit is weighed by the maxims that speak for and against it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from overtrick.bidding import System
from overtrick.model import Auction, Seat, Vulnerability

from ..ranks import ACE, JACK, KING, NINE, QUEEN, TEN, above, bottom, equals, masters, top
from .agreements import Agreements, agreements_of, explained_lead
from .sight import LEFT, ME, PARTNER, RIGHT, SUITS, Advice, Sight, advise
from .signalling import partners_attitude

Maxim = tuple[float, str]  # its weight, and what to say if it decides


def defenders_leads(sight: Sight, system: System) -> Iterator[Advice]:
    """The agreed card of each suit held, the best suit first."""
    view, agreements = sight.view, agreements_of(system)
    bid = _suits_bid(system, view.auction, view.vulnerable, view.seat)
    weighed = []
    for suit in SUITS:
        if sight.mine[suit]:
            maxims = [(0.0, "Leads {suit}"), *_maxims(sight, suit, bid)]
            maxims += _signal_maxims(sight, suit, agreements)
            rank, how = _card(sight, suit, agreements)
            weighed.append((sum(weight for weight, _ in maxims), advise(suit, rank, f"{max(maxims)[1]}: {how}.")))
    return (advice for _, advice in sorted(weighed, reverse=True))


@lru_cache(maxsize=256)
def _suits_bid(system: System, auction: Auction, vulnerable: Vulnerability, seat: Seat) -> tuple[set[int], ...]:
    """The suits bid naturally by each hand, counted from `seat`."""
    bid: tuple[set[int], ...] = (set(), set(), set(), set())
    for choice in system.explain(auction, vulnerable):
        if choice.call.strain is not None and not choice.artificial:
            bid[(choice.seat.number - seat.number) % 4].add(choice.call.strain.number)
    return bid


def _card(sight: Sight, suit: int, agreements: Agreements) -> tuple[int, str]:
    held = sight.mine[suit]
    if suit == sight.trump and not sight.winners(suit) and _sequence(sight, suit) < 3 - (top(held) > JACK):
        return bottom(held), "low, keeping the higher trumps"
    if sight.winners(suit) and sight.view.played and (sight.rounds(suit) or _can_beat_it(sight)):
        return top(held), "a winner"
    if not sight.rounds(suit):
        return explained_lead(held, sight.trump is not None, agreements)
    if held.bit_count() == 1:
        return top(held), "the last one"
    if _sequence(sight, suit) > 1:
        return top(held), "top of a sequence"
    return (top(held), "the higher of two") if held.bit_count() == 2 else (bottom(held), "low from length")


def _sequence(sight: Sight, suit: int) -> int:
    """How many touching cards head the suit, if they are high."""
    held = sight.mine[suit]
    return equals(held, top(held), sight.theirs[suit]).bit_count() if top(held) >= TEN else 0


def _cashable(sight: Sight, suit: int) -> int:
    if sight.ruffs(LEFT, suit) or sight.ruffs(RIGHT, suit):
        return 0
    count = sight.winners(suit).bit_count()
    if sight.trump in (None, suit):
        return sight.mine[suit].bit_count() if count >= sight.theirs[suit].bit_count() else count
    return min(count, max(0, 2 - sight.rounds(suit)), sight.may[sight.dummy][suit].bit_count())


def _can_beat_it(sight: Sight) -> bool:
    return 0 < sight.needed <= sum(_cashable(sight, suit) for suit in SUITS)


def _maxims(sight: Sight, suit: int, bid: tuple[set[int], ...]) -> Iterator[Maxim]:
    if _cashable(sight, suit) and _can_beat_it(sight):
        yield 10, "Cashes the tricks that beat the contract"
    if suit == sight.trump:
        yield from _trump_maxims(sight, suit)
        return
    if not sight.rounds(suit):
        if suit in bid[PARTNER]:
            yield 3, "Leads partner's suit"
        elif suit in bid[LEFT] | bid[RIGHT]:
            yield -1.5, ""
    yield from _holding_maxims(sight, suit)
    if sight.view.played:
        yield from _play_maxims(sight, suit)


def _signal_maxims(sight: Sight, suit: int, agreements: Agreements) -> Iterator[Maxim]:
    likes = None if suit == sight.trump else partners_attitude(sight, suit, agreements.carding)
    if likes is not None:
        yield (2.1, "Leads {suit}, which partner has encouraged") if likes else (-1, "")


def _trump_maxims(sight: Sight, trump: int) -> Iterator[Maxim]:
    held = sight.mine[trump]
    if top(held) >= JACK and _sequence(sight, trump) < 2:
        yield -2, ""
    elif held.bit_count() == 1 and not sight.rounds(trump):
        yield -1, ""
    dummy = sight.may[sight.dummy]
    if not sight.view.played:
        yield -0.4, ""
    elif dummy[trump] and top(held) < JACK and any(dummy[suit].bit_count() < 2 for suit in SUITS if suit != trump):
        yield 0.5, "Leads a trump to cut down dummy's ruffs"


def _holding_maxims(sight: Sight, suit: int) -> Iterator[Maxim]:
    held, sequence = sight.mine[suit], _sequence(sight, suit)
    length, high = held.bit_count(), top(held)
    if sequence > 1 and length > 2 - (high == ACE):
        strong = sight.trump is not None and high >= KING
        yield 0.6 * min(sequence, 3) + 1.2 * strong + (high == ACE and strong), "Attacks {suit} from strength"
    elif high >= JACK:
        yield -(0.5 if sight.trump is None else 1.6 if high == ACE else 1) - 0.5 * (length == 2), ""
    if sight.trump is None:
        yield (0.4 if sight.view.played else 0.8) * (length - 3), "Sets up the long suit"
        if not sight.view.played and suit >= 2:
            yield 0.4, "Leads a major that the opponents have not chosen"
    elif sight.trumps(ME) and high < QUEEN + 2 * (length == 1) and not sight.rounds(suit) and length < 3:
        yield (2.5 if length == 1 else 0.4) / (1 + len(sight.view.tricks) / 2), "Leads a short suit, hoping to ruff"


def _play_maxims(sight: Sight, suit: int) -> Iterator[Maxim]:
    held, dummy = sight.mine[suit], sight.may[sight.dummy][suit]
    ruffers = sight.ruffs(LEFT, suit) + sight.ruffs(RIGHT, suit)
    if ruffers == 2:
        yield -6, ""  # a ruff and a discard
    elif sight.ruffs(sight.dummy, suit):
        yield -1.5, ""
    elif ruffers:
        yield 0.4, "Makes declarer ruff"
    elif sight.ruffs(PARTNER, suit):
        yield 5, "Gives partner a ruff"
    elif sight.winners(suit) and sight.rounds(suit):
        established = _cashable(sight, suit) > 1 or (sight.trump is not None and sight.rounds(suit) == 1)
        yield 4 if established else 1.5, "Cashes {suit}"
    if suit in sight.first_led_by(PARTNER) and not ruffers:
        yield 3 if sight.trump is None else 1.5, "Returns partner's suit"
    elif suit in sight.first_led_by(ME) and not ruffers:
        yield (2 if sight.trump is None else 1), "Continues {suit}"
    if top(held) >= JACK and _sequence(sight, suit) < 2 and above(dummy, top(held)) and sight.dummy == RIGHT:
        yield -1.5, ""  # into dummy's tenace
    if sight.dummy == RIGHT and dummy and top(dummy) <= NINE:
        yield 1, "Leads up to dummy's weakness"
    if dummy.bit_count() > 3 and top(dummy) >= QUEEN and not masters(held, dummy):
        yield -1.5, ""  # declarer's own work
