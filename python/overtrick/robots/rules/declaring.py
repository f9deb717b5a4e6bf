"""Declarer's lead to a trick, from either hand: the plans in the order that a player tries them."""

from __future__ import annotations

from collections.abc import Iterator

from ..ranks import bottom, masters, top
from .combinations import Combination
from .sight import LEFT, ME, PARTNER, RIGHT, SUITS, Advice, Sight, advise


def combination(sight: Sight, suit: int) -> Combination:
    return Combination(sight.mine[suit], sight.partners[suit], sight.theirs[suit])


def sure_tricks(sight: Sight) -> int:
    return sum(combination(sight, suit).top_tricks for suit in SUITS)


def declarers_leads(sight: Sight) -> Iterator[Advice]:
    """Best first; some card of every suit held is among them."""
    side_suits = [suit for suit in SUITS if suit != sight.trump and sight.mine[suit]]
    enough = sure_tricks(sight) >= sight.tricks_left
    if sight.trump is not None:
        if not enough:
            yield from _ruffs(sight, sight.trump)
        yield from _draw_trumps(sight, sight.trump)
    if enough or _must_run(sight):
        yield from _cash(sight, [suit for suit in side_suits if enough or combination(sight, suit).runs])
    yield from _establish(sight, side_suits)
    yield from _cash(sight, side_suits)
    for suit in side_suits:
        if sight.ruffs(PARTNER, suit):
            yield advise(suit, bottom(sight.mine[suit]), "Leads {suit} for a ruff in the other hand.")
    for suit in sorted(SUITS, key=lambda suit: _exit_cost(sight, suit)):
        if sight.mine[suit]:
            cards = combination(sight, suit)
            rank, how = cards.lead()
            yield advise(suit, rank, f"{'Cashes' if cards.runs else 'Plays on'} {{suit}}: {how}.")


def _exit_cost(sight: Sight, suit: int) -> tuple[bool, bool, int]:
    cards = combination(sight, suit)
    return suit == sight.trump, cards.better_from_far, cards.out.bit_count() - cards.length


def _must_run(sight: Sight) -> bool:
    """Whether giving up the lead now would cost the contract, or winners that there will be no time to take."""
    sure = sure_tricks(sight)
    if sight.trumps(ME) or sight.trumps(PARTNER):
        return sight.tricks_left - sure <= 1 and any(combination(sight, suit).runs for suit in SUITS)
    open_suits = [suit for suit in SUITS if not combination(sight, suit).top_tricks]
    ready = sum(_ready(combination(sight, suit)) for suit in open_suits)
    return (
        (ready > 1 and sure >= sight.needed > 0)
        or ready > max(1, sight.tricks_left - sight.needed - 1)
        or sure + ready >= sight.tricks_left
    )


def _ready(cards: Combination) -> int:
    """The tricks that the defenders can probably take in a suit as soon as they get in."""
    high = masters(cards.out, cards.both).bit_count()
    return cards.rounds_to_clear if high >= cards.length else min(high, cards.rounds_to_clear)


def _ruffs(sight: Sight, trump: int) -> Iterator[Advice]:
    """Ruffs in the hand with fewer trumps are extra tricks, and cannot wait if drawing trumps would leave it none."""
    trumps = combination(sight, trump)
    over_there = trumps.far.bit_count() <= trumps.near.bit_count()
    spare = min(trumps.near.bit_count(), trumps.far.bit_count())
    if not trumps.out or not spare:
        return
    for suit in sorted(SUITS, key=lambda suit: min(sight.mine[suit].bit_count(), sight.partners[suit].bit_count())):
        cards = combination(sight, suit)
        short, long = (
            side.bit_count() for side in ((cards.far, cards.near) if over_there else (cards.near, cards.far))
        )
        losers = min(long, max(3, cards.rounds_to_clear)) - max(short, cards.top_tricks)
        if suit == trump or short > 2 or losers <= max(0, spare - trumps.rounds_to_clear):
            continue
        if sight.ruffs(LEFT, suit) or sight.ruffs(RIGHT, suit):
            continue
        if short and cards.near:
            if short == 1 or cards.top_tricks:
                rank, _ = cards.cash() if cards.top_tricks else cards.lead()
                yield advise(suit, rank, "Shortens {suit}, to ruff the losers before drawing trumps.")
        elif over_there and cards.near:
            yield advise(suit, bottom(cards.near), "Ruffs a loser in {suit} before drawing trumps.")
        elif not over_there:
            yield from _cross(sight, trump, "to lead a loser and ruff it")


def _draw_trumps(sight: Sight, trump: int) -> Iterator[Advice]:
    cards = combination(sight, trump)
    count = cards.out.bit_count()
    if not count or cards.both.bit_count() <= count - bool(cards.top_tricks):
        return
    if not cards.top_tricks and (count == 1 or cards.length <= cards.rounds_to_clear):
        return  # their trumps win anyway, and would take two of ours each
    if cards.length <= cards.rounds_to_clear and sure_tricks(sight) < sight.needed:
        return  # nothing would be left to ruff with
    if cards.better_from_far or not cards.near:
        yield from _cross(sight, trump, "to lead trumps from there")
    if cards.near:
        rank, how = cards.lead()
        yield advise(trump, rank, f"Draws trumps: {how}.")


def _establish(sight: Sight, side_suits: list[int]) -> Iterator[Advice]:
    gains = {}
    for suit in SUITS:
        cards = combination(sight, suit)
        if suit != sight.trump and not sight.ruffs(LEFT, suit) and not sight.ruffs(RIGHT, suit):
            gains[suit] = cards.likely_tricks - cards.top_tricks
    for suit in sorted(gains, key=lambda suit: -gains[suit] - 0.2 * combination(sight, suit).both.bit_count()):
        cards = combination(sight, suit)
        if gains[suit] < 0.3 or (cards.length < 3 and not cards.top_tricks):
            continue
        if cards.better_from_far:
            yield from _cross(sight, suit, "for a finesse")
            if not cards.honour_to_run():
                continue
        if suit in side_suits and (cards.far or sight.trump is None or not sight.trumps(PARTNER)):
            rank, how = cards.lead()
            yield advise(suit, rank, f"Sets up {{suit}}: {how}.")


def _cross(sight: Sight, wanted: int, purpose: str) -> Iterator[Advice]:
    """Entries to the other hand, from the suit that can best spare one."""
    for suit in sorted(SUITS, key=lambda suit: -combination(sight, suit).top_tricks):
        cards = combination(sight, suit)
        if suit == wanted or not cards.near or sight.ruffs(LEFT, suit) or sight.ruffs(RIGHT, suit):
            continue
        last_stopper = sight.trump is None and cards.top_tricks < 2
        if top(masters(cards.far, cards.out)) > bottom(cards.near) and not last_stopper:
            yield advise(suit, bottom(cards.near), f"Crosses to the other hand {purpose}.")


def _cash(sight: Sight, side_suits: list[int]) -> Iterator[Advice]:
    """First the suits that keep the lead here or leave nothing behind."""

    def order(suit: int) -> tuple[bool, bool, int]:
        cards = combination(sight, suit)
        return not cards.runs, not sight.winners(suit), -cards.top_tricks

    for suit in sorted(side_suits, key=order):
        cards = combination(sight, suit)
        if masters(cards.both, cards.out) and (cards.runs or not cards.better_from_far):
            rank, how = cards.cash()
            yield advise(suit, rank, f"Cashes {{suit}}: {how}.")
