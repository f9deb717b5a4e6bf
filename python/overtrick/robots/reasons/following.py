"""What a card does that follows suit. Each function gives its phrase if its premise holds."""

from __future__ import annotations

from ..ranks import JACK, NINE, TEN, above, below, bottom, top
from .moment import LEFT, ME, PARTNER, RIGHT, Moment, rank_of
from .words import named, plural, shown, singular, the


def _declined(m: Moment) -> int:
    """The cheapest of our cards that would have taken a trick which is left to the opponents."""
    may_yet_win = m.place == 1 and (m.beating(m.led, PARTNER) or m.ruffs(PARTNER, m.led))
    return 0 if m.heads or m.partner_winning or may_yet_win or not m.takers else m.run(bottom(m.takers))


def hold_up(m: Moment) -> str | None:
    declined = top(_declined(m))
    return f"hold up {named(m.suit, 1 << declined)}" if m.place != 2 and declined >= TEN else None


def duck(m: Moment) -> str | None:
    gives_up = _declined(m) and not hold_up(m)
    if m.place == 2 and (m.heads or m.partner_winning) and m.takers and m.is_lowest:
        # Our side heads the trick for now, with a card so small that the last hand can hardly help beating it.
        last, ours = m.may[LEFT][m.suit], m.rank if m.heads else rank_of(m.best)
        gives_up = last and ours < NINE and below(last, ours).bit_count() * 3 < last.bit_count()
    if m.place == 1 and m.dummy == LEFT and m.takers and m.is_lowest and not m.takers >> m.rank & 1:
        dummys = m.may[LEFT][m.suit]  # a long suit that is being set up
        gives_up = gives_up or (dummys.bit_count() >= 4 and above(dummys, TEN).bit_count() >= 2 and not hold_up(m))
    return f"duck a {singular(m.suit)}, keeping {named(m.suit, 1 << top(m.holding))}" if gives_up else None


def caught(m: Moment, rank: int, tenace: int) -> int:
    """The cards between `rank` and the best of `tenace`, if a finesse against them is a real choice."""
    out = m.theirs[m.suit]
    is_real = (
        rank >= NINE - 1 and below(out, rank) | (m.place > 0) and above(out, rank).bit_count() <= 2 + (m.place == 2)
    )
    is_needed = m.side_winners(m.suit).bit_count() < out.bit_count() + (m.place > 0)
    missing = below(above(out, rank), top(tenace))
    # Each missing card needs one of ours to lead through it; third hand may chance it with one fewer.
    ours = below(above(m.holding | m.partners[m.suit] | 1 << rank, top(below(out, rank))), top(tenace))
    is_backed = ours.bit_count() + (m.place == 2) >= missing.bit_count()
    return missing if m.declaring and is_real and is_needed and is_backed else 0


def _finessed(m: Moment, rank: int) -> int:
    """Those of them that either defender may hold."""
    is_open = m.place < 3 and m.may[LEFT][m.suit] and m.may[RIGHT][m.suit]
    missing = caught(m, rank, m.holding) if is_open else 0
    return 0 if m.place == 1 and (top(m.partners[m.suit]) > bottom(missing) or m.ruffs(PARTNER, m.suit)) else missing


def finesse(m: Moment) -> str | None:
    if not (m.heads or m.partner_winning):
        return None
    card = m.card if m.heads else m.best
    deed = f"finesse {the(card)}" if m.heads else f"run {the(card)}"
    if missing := _finessed(m, rank_of(card)):
        return f"{deed}, playing {m.who(RIGHT)} for {named(m.suit, missing, 'or')}"
    is_out = m.declaring and m.place == 2 and not m.may[LEFT][m.suit] and not m.trumps(LEFT)
    if is_out and below(above(m.may[RIGHT][m.suit], rank_of(card)), top(m.holding)):
        return f"{deed}, now that {m.who(LEFT)} has shown out"
    return None


def refusing_a_finesse(m: Moment) -> str | None:
    lower = below(m.holding, bottom(m.run(m.rank)))
    other = max(top(lower & m.beating(m.suit)), rank_of(m.best) if m.partner_winning else -1)
    if m.takers >> m.rank & 1 and other >= TEN and _finessed(m, other).bit_count() == 1:
        return f"go up with {the(m.card)}, refusing the finesse"
    return None


def unblock(m: Moment) -> str | None:
    """A high card goes under a higher one, from the hand that is, or may be, the shorter."""
    if m.heads or m.is_lowest or m.rank < (NINE - 1 if m.declaring else JACK) or m.led == m.trump:
        return None
    if m.declaring:
        blocks = m.partners[m.suit].bit_count() - (m.place == 1) >= m.holding.bit_count()
        blocks = blocks and top(m.partners[m.suit]) > m.rank > bottom(m.partners[m.suit])
    else:
        blocks = m.first_leader(m.suit) == PARTNER and m.holding.bit_count() == 2 and bool(m.partners[m.suit])
    return f"unblock {the(m.card)}" if blocks else None


def overtake(m: Moment) -> str | None:
    if not (m.partner_holds and m.heads and m.holding & ~m.beating(m.suit)):
        return None
    where = f"be in {m.who(ME)}" if m.declaring else "take the lead"
    return f"overtake {the(m.best)} with {the(m.card)}, to {where}"


def _may_cover(m: Moment) -> bool:
    has_choice = 0 != m.beating(m.suit) != m.holding
    return m.place < 3 and not m.partner_winning and rank_of(m.best) >= TEN and has_choice


def cover(m: Moment) -> str | None:
    is_best = m.rank > top(m.may[LEFT][m.suit])
    return f"cover {the(m.best)} with {the(m.card)}" if _may_cover(m) and m.heads and not is_best else None


def not_covering(m: Moment) -> str | None:
    if not _may_cover(m) or m.heads or not m.is_lowest:
        return None
    return f"play low under {the(m.best)}, keeping {named(m.suit, 1 << top(m.holding))}"


def win(m: Moment) -> str | None:
    if not m.takers >> m.rank & 1 or m.must_be_overtaken or (m.partner_holds and (m.is_lowest or overtake(m))):
        return None
    deed = f"win with {the(m.card)}"
    if not m.run(m.rank) >> bottom(m.takers) & 1:
        return f"{deed}, though {named(m.suit, 1 << bottom(m.takers))} would do"
    return deed if m.is_highest else f"{deed}, keeping {named(m.suit, 1 << top(m.holding))}"


def high(m: Moment) -> str | None:
    if not m.heads or m.is_lowest or m.partner_holds or (m.place == 1 and m.rank < NINE):
        return None
    run = m.run(m.rank)
    if not m.is_highest:
        return f"put in {the(m.card)}, keeping {named(m.suit, 1 << top(m.holding))}"
    if m.place == 2 and not m.declaring:
        lowest = run.bit_count() > 1 and m.rank == bottom(run)
        return "play third hand high" + f", with the lowest card of {shown(m.suit, run)}" * lowest
    if m.place == 1 and not m.declaring and run.bit_count() > 1 and m.rank >= TEN:
        return f"split your {shown(m.suit, run)}"
    return f"put up {the(m.card)}"


def low(m: Moment) -> str | None:
    is_lowest = m.is_lowest if m.declaring else m.rank == bottom(m.holding)  # partner reads the spots
    if not is_lowest or m.rank >= TEN:
        return None
    if m.partner_holds and not m.heads:
        return f"play low, as {m.whose(PARTNER)} {m.best.symbol} is winning"
    if m.best.suit.number != m.suit:
        return "play low, as the trick has been ruffed"
    if not m.beating(m.suit):
        who = "dummy" if m.dummy == ME else "your hand" if m.declaring else "you"
        return f"play low, as {who} cannot beat {the(m.best)}"
    if m.is_highest or top(m.holding) < TEN:
        return "play low"
    return f"play {'second hand ' * (m.place == 1)}low, keeping {named(m.suit, 1 << top(m.holding))}"


def follow(m: Moment) -> str:
    if m.is_lowest:
        equals = m.is_highest and m.holding.bit_count() > 1
        return f"follow with {the(m.card)}" + f": {m.whose(ME)} {plural(m.suit)} are equals" * equals
    return f"follow with {the(m.card)}, keeping {named(m.suit, 1 << bottom(m.holding))}"
