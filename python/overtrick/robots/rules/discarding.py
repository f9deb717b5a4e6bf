"""Playing to a trick when out of the suit led: a ruff or a discard."""

from __future__ import annotations

from collections.abc import Iterator

from ..ranks import JACK, above, bottom, equals, masters, top
from .combinations import Combination
from .sight import LEFT, ME, PARTNER, SUITS, Advice, Sight, advise, rank_of


def ruffs_and_discards(sight: Sight) -> Iterator[Advice]:
    """Best first; the lowest card of every side suit is among them."""
    trump = sight.trump
    if trump is not None and sight.beating(ME, trump) and not _ours_anyway(sight):
        yield from _ruff(sight, trump)
    suits = [suit for suit in SUITS if sight.mine[suit] and suit != trump]
    for suit in sorted(suits, key=lambda suit: (_worth(sight, suit), bottom(sight.mine[suit]))):
        yield advise(suit, bottom(sight.mine[suit]), _why_thrown(sight, suit))
    if trump is not None and not suits:
        yield advise(trump, bottom(sight.mine[trump]), "Has only trumps left, so plays the lowest.")


def _why_thrown(sight: Sight, suit: int) -> str:
    if not sight.declaring:
        return "Discards low from {suit}, the suit least worth keeping."
    all_high = sight.winners(suit) == sight.mine[suit]
    return "Throws the high card that can best be spared." if all_high else "Throws a card that is not needed."


def _ours_anyway(sight: Sight) -> bool:
    """Whether partner's hand is likely to win the trick without a ruff."""
    suit = sight.led
    if len(sight.trick) > 1:
        last = len(sight.trick) == 3
        return sight.partner_winning and (last or not (sight.beating(LEFT, suit) or sight.ruffs(LEFT, suit)))
    if sight.declaring:
        return bool(masters(sight.beating(PARTNER, suit), sight.may[LEFT][suit]))
    # A defender does not ruff a loser in front of a partner who may win it.
    return top(sight.partners[suit]) > max(rank_of(sight.best), top(sight.may[LEFT][suit]))


def _ruff(sight: Sight, trump: int) -> Iterator[Advice]:
    beating = sight.beating(ME, trump)
    if len(sight.trick) < 3 and sight.ruffs(LEFT, sight.led):
        safe = masters(beating, sight.trumps(LEFT))
        if safe and (sight.declaring or sight.dummy == LEFT):
            yield advise(trump, bottom(safe), "Ruffs high enough not to be overruffed.")
    elif sight.declaring and len(sight.trick) < 3 and sight.theirs[sight.led].bit_count() < 2:
        high = equals(beating, top(beating), sight.theirs[trump])
        if high.bit_count() > sight.theirs[trump].bit_count():
            yield advise(trump, bottom(high), "Ruffs with a high trump that can be spared.")
    over = sight.best.suit.number == trump
    yield advise(
        trump, bottom(beating), "Overruffs as cheaply as possible." if over else "Ruffs with the lowest trump."
    )


def _worth(sight: Sight, suit: int) -> float:
    """Roughly the tricks that go with the lowest card of `suit`."""
    held, theirs = sight.mine[suit], sight.theirs[suit]
    if sight.declaring:
        cards = Combination(held, sight.partners[suit], theirs)
        after = cards._replace(near=held & held - 1)
        for_ruffs = bool(sight.trumps(ME)) and held.bit_count() < cards.far.bit_count()
        lost = cards.likely_tricks - after.likely_tricks + cards.top_tricks - after.top_tricks
        return lost + 0.02 * bottom(held) - 0.1 * for_ruffs
    length, higher = held.bit_count(), above(theirs, top(held)).bit_count()
    worth = 0.02 * bottom(held) - 0.15 * max(0, length - 4)
    if sight.winners(suit) == held:
        return worth + (1.2 if theirs or sight.trump is None else 0.1)
    if not theirs:
        return worth
    if higher < length <= min(4, theirs.bit_count()):
        worth += 1 if length == higher + 1 else 0.4  # it guards the top card
    dummy = sight.may[sight.dummy][suit]
    if 2 < length <= dummy.bit_count() and top(held) > bottom(dummy):
        worth += 0.6  # keeps level with dummy
    if sight.trump is None and suit in sight.first_led_by(ME) + sight.first_led_by(PARTNER):
        worth += 0.4
    return worth + 0.2 * (top(held) >= JACK)
