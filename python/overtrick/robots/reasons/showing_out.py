"""What a ruff or a discard does. Each function gives its phrase if its premise holds."""

from __future__ import annotations

from ..ranks import JACK, TEN, above, below, bottom, top
from .moment import LEFT, ME, PARTNER, SUITS, Moment
from .words import loosely, named, plural, singular, the


def ruff(m: Moment) -> str:
    if not m.heads:
        return f"underruff with {the(m.card)}"
    verb = "overruff" if m.best.suit.number == m.trump else "ruff"
    deed = f"{verb} a {singular(m.led)} in {m.who(ME)}" if m.declaring else verb
    cheapest, over = bottom(m.beating(m.suit)), m.trumps(LEFT) if m.place < 3 else 0
    if m.run(m.rank) >> cheapest & 1:
        return deed if m.declaring else f"{deed} with {the(m.card)}"
    if top(over) > cheapest and m.rank > top(over):
        return f"{deed} with {the(m.card)}, too high to be overruffed"
    return f"{deed} with {the(m.card)}, keeping {named(m.suit, 1 << cheapest)}"


def ruff_in_dummy(m: Moment) -> str | None:
    return ruff(m) if m.dummy == ME and m.heads else None


def losers(m: Moment, hand: int, suit: int) -> int:
    """The cards of one of declarer's hands that the top cards of both do not cover."""
    covered = m.side_winners(suit).bit_count()
    rounds = min(m.may[hand][suit].bit_count(), m.theirs[suit].bit_count())
    if m.trumps(hand ^ 2).bit_count() > m.trumps(hand).bit_count():  # the long trumps ruff the rest at no cost
        rounds = min(rounds, m.may[hand ^ 2][suit].bit_count())
    return max(0, rounds - covered)


def discarding_a_loser(m: Moment) -> str | None:
    is_short = m.holding.bit_count() <= 3 and not m.winners(m.suit) >> m.rank & 1
    if m.declaring and m.trumps(ME) and m.partner_holds and is_short and losers(m, ME, m.suit):
        return f"throw a losing {singular(m.suit)} on {the(m.best)}"
    return None


def declining_a_ruff(m: Moment) -> str | None:
    if m.trump is None or m.partner_winning or not m.beating(m.trump):
        return None
    if m.place == 1 and (not m.declaring or m.beating(m.led, PARTNER) or m.ruffs(PARTNER, m.led)):
        return None  # the other hand may yet win the trick
    return f"throw {loosely(m.card)}, and do not {'overruff' if m.best.suit.number == m.trump else 'ruff'}"


def keeping_a_guard(m: Moment) -> str | None:
    """The rival's suit, or with no rival any other, needs every card that it has."""
    suits = SUITS if m.rival is None else [m.rival.suit.number]
    for suit in (suit for suit in suits if suit not in (m.suit, m.trump) and m.mine[suit]):
        held, honour = m.mine[suit], top(m.mine[suit])
        higher = above(m.theirs[suit], honour).bit_count()
        if honour >= JACK and 0 < higher == below(held, honour).bit_count():
            return f"throw {loosely(m.card)}, keeping {named(suit, 1 << honour)} guarded"
        dummys = m.may[m.dummy][suit] if m.dummy % 2 else 0
        if held.bit_count() == dummys.bit_count() >= 3 and honour > bottom(dummys) and honour >= TEN - 2:
            return f"throw {loosely(m.card)}, keeping as many {plural(suit)} as dummy"
    return None


def discard(m: Moment) -> str:
    is_spare = m.theirs[m.suit] and m.declaring and m.partner_holds
    return f"throw {loosely(m.card)}" + f" on {the(m.best)}" * bool(is_spare)
