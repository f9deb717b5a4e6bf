"""What a defender's lead does. Each function gives its phrase if its premise holds."""

from __future__ import annotations

from ..ranks import JACK, QUEEN, TEN, above, below, top
from .declaring import is_winner, ruffer
from .moment import LEFT, ME, PARTNER, RIGHT, SUITS, Moment, by_suit
from .words import loosely, named, plural, shown, singular, the


def _dummys(m: Moment) -> list[int] | None:
    return m.may[m.dummy] if m.seen[m.dummy] else None


def ruff_for_partner(m: Moment) -> str | None:
    if m.trump is None or m.suit == m.trump:
        return None
    if m.ruffs(PARTNER, m.suit) and not is_winner(m):
        return f"lead {loosely(m.card)} for partner to ruff"
    ruffs = sum(not hands[PARTNER][m.suit] and bool(hands[PARTNER][m.trump]) for hands in m.layouts)
    return (
        f"lead {loosely(m.card)} in the hope that partner can ruff" if m.is_often(ruffs) and not is_winner(m) else None
    )


def killing_an_entry(m: Moment) -> str | None:
    """Dummy has a long suit that is not yet set up, and one winner outside it, which this lead forces out."""
    dummy = _dummys(m)
    if dummy is None or m.trumps(m.dummy):
        return None
    ours = [mine | partners for mine, partners in zip(m.mine, m.partners, strict=True)]
    entries = [above(dummy[suit], top(ours[suit])) for suit in SUITS]
    long = max(SUITS, key=lambda suit: dummy[suit].bit_count())
    is_threat = dummy[long].bit_count() >= 4 and above(dummy[long], TEN).bit_count() >= 2 and not entries[long]
    entry = entries[m.suit]
    if not is_threat or sum(map(int.bit_count, entries)) != 1 or not entry:
        return None
    if dummy[m.suit] != entry and above(m.theirs[m.suit], m.rank) != entry:
        return None
    return f"lead {the(m.card)} to knock out {named(m.suit, entry)}, dummy's entry to the {plural(long)}"


def force(m: Moment) -> str | None:
    hand = ruffer(m)
    if hand is None or m.suit == m.trump:
        return None
    if m.ruffs(LEFT, m.suit) and m.ruffs(RIGHT, m.suit):
        return f"lead {loosely(m.card)}, though it may give a ruff and discard"
    if is_winner(m):
        return f"lead {the(m.card)}, which {m.who(hand)} must ruff or let win"
    return None


def _chance_of_declarers_ruff(m: Moment) -> float:
    if not m.found or m.trump is None:
        return 0
    hands = map(by_suit, (bits & m.view._unseen for bits in m.found.layouts[:, m.seats[m.dummy ^ 2].number].tolist()))
    return float(m.found.weights @ [not hand[m.suit] and hand[m.trump] > 0 for hand in hands])


def cash(m: Moment) -> str | None:
    if not is_winner(m) or not m.view.played:
        return None
    if _chance_of_declarers_ruff(m) > 0.5:
        return f"try {the(m.card)}, though declarer can probably ruff it"
    return f"cash {the(m.card)}" + ", for the setting trick" * (m.won + 1 == m.goal)


def trump_lead(m: Moment) -> str | None:
    if m.suit != m.trump:
        return None
    dummy, deed = _dummys(m), f"lead {'a trump' if m.rank < TEN else the(m.card)}"
    short = [suit for suit in SUITS if dummy and suit != m.trump and dummy[suit].bit_count() < 2]
    needed = [suit for suit in short if m.may[m.dummy ^ 2][suit].bit_count() > 2]
    if needed and m.trumps(m.dummy):
        return f"{deed}, to leave dummy fewer for ruffing {plural(needed[0])}"
    return deed


def partners_suit(m: Moment) -> str | None:
    first = m.first_leader(m.suit)
    if first == PARTNER:
        return f"return partner's {plural(m.suit)}"
    view = m.view
    calls = [(view.auction.dealer.after(n), call) for n, call in enumerate(view.auction)]
    if first is not None or not any(seat is m.seats[PARTNER] and call.strain is m.card.suit for seat, call in calls):
        return None
    choices = m.system.explain(view.auction, view.vulnerable)
    bidders = [choice.seat for choice in choices if choice.call.strain is m.card.suit and not choice.artificial]
    return f"lead {plural(m.suit)}, partner's suit" if bidders[:1] == [m.seats[PARTNER]] else None


def establishing(m: Moment) -> str | None:
    higher = above(m.theirs[m.suit], m.rank)
    if m.view.played and m.is_highest and 0 < higher.bit_count() < min(m.run(m.rank).bit_count(), 3):
        if higher & ~m.may[m.dummy][m.suit] & m.partners[m.suit]:
            return None  # partner may have it
        return f"lead {the(m.card)} to drive out {named(m.suit, higher)}"
    return None


def continuing(m: Moment) -> str | None:
    return f"go on with {plural(m.suit)}" if m.first_leader(m.suit) == ME else None


def switch(m: Moment) -> str | None:
    """The defence has not led this suit, nor was it the last trick's, and it could go on with one that it has."""
    ours = {trick.cards[0].suit.number for trick in m.view.tricks if trick.leader.side == m.view.seat.side}
    if m.suit in ours or not any(m.mine[suit] for suit in ours) or m.view.played[-4].suit is m.card.suit:
        return None
    return f"switch to {'trumps' if m.suit == m.trump else plural(m.suit)}{_against_dummy(m)}"


def _against_dummy(m: Moment) -> str:
    held = m.may[m.dummy][m.suit] if m.seen[m.dummy] and m.suit != m.trump else 0
    if not held or m.first_leader(m.suit) is not None:
        return ""
    if m.dummy == RIGHT:
        return ", up to dummy's weakness" * (top(held) < TEN)
    if m.rank > top(held):
        return ""
    honours = above(held, TEN - 1)
    second = top(below(held, top(held)))
    is_broken = top(held) >= QUEEN and second >= 0 and above(m.partners[m.suit], max(second, JACK))
    return f", through dummy's {shown(m.suit, honours)}" if is_broken else ""


def longest_suit(m: Moment) -> str | None:
    is_longest = all(m.holding.bit_count() > m.mine[suit].bit_count() for suit in SUITS if suit != m.suit)
    if m.view.played or m.trump is not None or not is_longest:
        return None
    return f"lead {plural(m.suit)}, your longest suit"


def lead(m: Moment) -> str:
    deed = the(m.card) if m.rank >= TEN else f"a {singular(m.suit)}"
    return f"lead {deed}{_against_dummy(m)}"
