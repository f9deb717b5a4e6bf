"""What declarer's lead does, from hand or from dummy. Each function gives its phrase if its premise holds.

The other hand's card is not chosen yet, so a phrase says what the lead offers, and not what will be played to it.
"""

from __future__ import annotations

from overtrick.model.wording import NUMBERS

from ..ranks import JACK, NINE, TEN, above, below, bottom, equals, top
from .following import caught
from .moment import LEFT, ME, PARTNER, RIGHT, SUITS, Moment
from .showing_out import losers
from .words import loosely, named, plural, shown, singular, the


def is_winner(m: Moment) -> bool:
    return bool(m.winners(m.suit) >> m.rank & 1)


def ruffer(m: Moment) -> int | None:
    """An opponent who is known to be out of the suit, and may have a trump."""
    return next((hand for hand in (LEFT, RIGHT) if m.ruffs(hand, m.suit)), None)


def finesse(m: Moment) -> str | None:
    far = m.partners[m.suit]
    if far.bit_count() < 2 or not m.may[LEFT][m.suit]:
        return None
    if bottom(far) < m.rank >= NINE and (missing := caught(m, m.rank, far)):
        return f"lead {the(m.card)}, which offers a finesse against {named(m.suit, missing, 'or')}"
    lower = top(below(far, top(below(m.theirs[m.suit], top(far)))))
    if lower > m.rank and lower >= NINE and (missing := caught(m, lower, far)):
        tenace = shown(m.suit, above(far, lower - 1) | above(equals(far, lower, m.theirs[m.suit]), NINE))
        against = named(m.suit, missing, "or")
        return f"lead towards {m.whose(PARTNER)} {tenace}, which offers a finesse against {against}"
    return None


def ruffing_finesse(m: Moment) -> str | None:
    higher = above(m.theirs[m.suit], m.rank)
    is_sequence = m.rank >= TEN and m.run(m.rank).bit_count() > 1
    if is_sequence and m.ruffs(PARTNER, m.suit) and higher.bit_count() == 1 and higher & m.may[LEFT][m.suit]:
        return f"lead {the(m.card)}, for a ruffing finesse against {named(m.suit, higher)}"
    return None


def drawing_trumps(m: Moment) -> str | None:
    out = m.theirs[m.suit].bit_count()
    if m.suit != m.trump or not out:
        return None
    is_drawn = is_winner(m) or m.winners(m.suit, PARTNER)
    if out == 1:
        return "draw the last trump" if is_drawn else "give up a trump, to get out the defenders' last"
    if not is_drawn and (establishing(m) or towards(m)):
        return None  # they say more
    deed = "draw trumps" if is_drawn else "play trumps"
    return f"{deed}: the defenders have {NUMBERS[out]}"


def lead_to_ruff(m: Moment) -> str | None:
    if not m.ruffs(PARTNER, m.suit) or is_winner(m):
        return None
    return f"lead {loosely(m.card)}, which you can ruff in {m.who(PARTNER)}"


def ruff_in_dummy(m: Moment) -> str | None:
    return lead_to_ruff(m) if m.dummy == PARTNER else None


def preparing_a_ruff(m: Moment) -> str | None:
    """The short trump hand plays its last card of a suit in which the other will still have a loser."""
    if m.trump in (None, m.suit):
        return None
    for short, long in ((PARTNER, ME), (ME, PARTNER)):
        has_room = 0 < m.trumps(short).bit_count() <= m.trumps(long).bit_count()
        has_loser = m.may[long][m.suit].bit_count() > 1 and losers(m, long, m.suit) > (not m.side_winners(m.suit))
        if m.may[short][m.suit].bit_count() == 1 and has_room and has_loser:
            deed = f"cash {the(m.card)}" if is_winner(m) and ruffer(m) is None else f"lead {loosely(m.card)}"
            return f"{deed}, so that the next {singular(m.suit)} can be ruffed in {m.who(short)}"
    return None


def discarding_a_loser(m: Moment) -> str | None:
    if not (is_winner(m) and m.ruffs(PARTNER, m.suit)) or ruffer(m) is not None:
        return None
    others = (suit for suit in SUITS if suit != m.trump and m.partners[suit].bit_count() <= 3)
    if any(losers(m, PARTNER, suit) for suit in others):
        return f"cash {the(m.card)}, on which a loser can go from {m.who(PARTNER)}"
    return None


def unblock(m: Moment) -> str | None:
    far = m.partners[m.suit]
    has_more = far.bit_count() > m.holding.bit_count() and m.winners(m.suit, PARTNER) and bottom(far) < m.rank
    if m.suit != m.trump and is_winner(m) and has_more and ruffer(m) is None and m.theirs[m.suit]:
        return f"cash {the(m.card)}, the high card from the short hand first"
    return None


def cash(m: Moment) -> str | None:
    if not is_winner(m) or m.must_be_overtaken:
        return None
    if (hand := ruffer(m)) is not None:
        return f"lead {the(m.card)}, though {m.who(hand)} may ruff it"
    if not m.theirs[m.suit] and m.rank < JACK:
        return f"cash {the(m.card)}: the defenders have no {plural(m.suit)} left"
    return f"cash {the(m.card)}"


def establishing(m: Moment) -> str | None:
    """Our best cards are equals, and more than the one or two that beat them."""
    both, out = m.holding | m.partners[m.suit], m.theirs[m.suit]
    higher, run = above(out, top(both)), equals(both, top(both), out)
    rounds = min(run.bit_count(), max(m.holding.bit_count(), m.partners[m.suit].bit_count()))
    if 0 < higher.bit_count() < min(rounds, 3) and (run >> m.rank & 1 or run & m.partners[m.suit]):
        return f"lead {loosely(m.card)}, to drive out {named(m.suit, higher)}"
    return None


def towards(m: Moment) -> str | None:
    far = m.partners[m.suit]
    if top(far) < m.rank:
        return None
    if winners := above(m.winners(m.suit, PARTNER), m.rank):
        return f"lead to {m.whose(PARTNER)} {shown(m.suit, winners if top(far) >= TEN else 1 << top(far))}"
    is_worth_it = top(far) >= TEN and far.bit_count() > 1 and above(m.theirs[m.suit], top(far)).bit_count() <= 2
    if is_worth_it and not m.winners(m.suit) and above(m.may[LEFT][m.suit], top(far)):
        return f"lead towards {m.whose(PARTNER)} {shown(m.suit, equals(far, top(far), m.theirs[m.suit]))}"
    return None


def duck(m: Moment) -> str | None:
    highest = max(m.rank, top(m.partners[m.suit]))
    if m.winners(m.suit) and highest < TEN and above(m.theirs[m.suit], highest) and not m.ruffs(PARTNER, m.suit):
        return f"duck a {singular(m.suit)}, keeping {named(m.suit, 1 << top(m.holding))}"
    return None


def giving_up(m: Moment) -> str | None:
    highest = max(m.rank, top(m.partners[m.suit]))
    is_lost = m.theirs[m.suit] and not below(m.theirs[m.suit], highest) and not m.ruffs(PARTNER, m.suit)
    return f"give up a {singular(m.suit)}" if is_lost else None


def lead(m: Moment) -> str:
    return f"lead {loosely(m.card) if m.is_lowest else the(m.card)}"


def elimination(m: Moment) -> str | None:
    """After this trick neither hand has the suit, both have a trump, the defenders have none, and a loser is left."""
    suit = m.led
    if not m.declaring or m.trump is None or suit == m.trump or m.theirs[m.trump] or m.place % 2:
        return None
    far = m.partners[suit].bit_count() - (m.place == 0)
    near = m.mine[suit].bit_count() - (m.suit == suit)
    spare = m.trumps(ME).bit_count() - (m.suit == m.trump), m.trumps(PARTNER).bit_count() - (far < 0)
    has_loser = any(losers(m, ME, other) and losers(m, PARTNER, other) for other in SUITS if other != suit)
    if near == 0 >= far and min(spare) > 0 and has_loser and m.theirs[suit].bit_count() > 2:
        return f"that strips {plural(suit)} from both hands: a {singular(suit)} lead would give you a ruff and discard"
    return None
