"""Plays whose point lies in the hidden hands. Each premise must hold in half the layouts where the card gains."""

from __future__ import annotations

from collections import Counter

from overtrick.model import Card, Deal, Position
from overtrick.model.wording import listed
from overtrick.solver import can_take, card_values

from ..ranks import above, below, bottom, ranks_of, top
from . import declaring, following
from .moment import LEFT, ME, PARTNER, RIGHT, SUITS, Layout, Moment
from .words import plural, singular, the

_ENDING = 8  # the most tricks left at which a throw-in or squeeze is looked for: each layout is solved
_WORTH_SAYING, _SAFE = 0.02, 0.7  # of the layouts


def safety_play(m: Moment) -> str | None:
    """Beside another card of the suit, it makes the contract more often, and sometimes with a trick fewer."""
    if not (m.declaring and m.found and m.rival and m.rival.suit is m.card.suit and m.suit == m.led) or m.place % 2:
        return None
    ours, theirs, share = m.found.tricks, m.found.other_tricks, m.found.weights.dot
    saves, costs = share((ours >= m.goal) & (theirs < m.goal)), share((ours < m.goal) & (theirs >= m.goal))
    overtricks = share((m.goal <= ours) & (ours < theirs))
    has_price = 2 * overtricks >= saves and share(ours > theirs) <= saves + overtricks
    if has_price and share(ours >= m.goal) >= _SAFE and saves >= max(_WORTH_SAYING, 5 * costs):
        return "it is a safety play, which may cost an overtrick"
    return None


def trump_timing(m: Moment) -> str | None:
    """Either the rival draws trumps and this card does not, or this one does and the rival's suit would be ruffed."""
    if not (m.declaring and m.rival and m.layouts) or m.trick or m.trump is None or not m.theirs[m.trump]:
        return None
    other = m.rival.suit.number
    if other == m.trump != m.suit:
        return "trumps must wait"
    ruffed = sum(any(not hands[hand][other] and hands[hand][m.trump] for hand in (LEFT, RIGHT)) for hands in m.layouts)
    is_winner = m.winners(other) or m.winners(other, PARTNER)
    return (
        f"otherwise a {singular(other)} might be ruffed"
        if m.suit == m.trump != other and is_winner and m.is_often(ruffed)
        else None
    )


def avoidance(m: Moment) -> str | None:
    """A finesse or a duck that can lose to only one defender, and the other is the one who would do harm."""
    if not m.declaring or m.suit != m.led or m.place % 2:
        return None
    if m.trick:
        is_free = (m.heads or m.partner_winning) and (following.finesse(m) or following.duck(m))
    else:
        is_free = top(m.may[LEFT][m.suit]) < top(m.partners[m.suit]) and declaring.finesse(m)
    danger, safe = (RIGHT, LEFT) if m.trick else (LEFT, RIGHT)
    if is_free and m.is_often(sum(_harm(m, hands, danger) > _harm(m, hands, safe) + 1 for hands in m.layouts)):
        return f"that keeps {m.who(danger)}, the dangerous defender, off lead"
    return None


def _harm(m: Moment, hands: Layout, defender: int) -> int:
    """The tricks that the defence takes at once, in its best suit, if this defender leads."""
    tricks = [0]
    for suit in (suit for suit in SUITS if suit not in (m.suit, m.trump) and hands[defender][suit]):
        second, last = hands[(defender + 1) % 4][suit], hands[defender - 1][suit]
        own, partners = hands[defender][suit], hands[defender ^ 2][suit]
        # An honour in the second hand is led through; in the last hand it scores.
        stopper = max(top(last), top(second) if top(second) > top(partners) else -1)
        winners = above(own | partners, max(stopper, top(below(second, top(second))))).bit_count()
        rounds = (max if m.trump is None else min)(second.bit_count(), last.bit_count())  # then we are out, or ruff
        if m.trump is None and winners >= rounds:
            tricks.append(max(own.bit_count(), partners.bit_count()))
        else:
            tricks.append(min(winners, rounds))
    return max(tricks)


def uppercut(m: Moment) -> str | None:
    """The next hand can only win by overruffing, with a trump that it needed to draw one of partner's."""
    if m.declaring or m.place == 3 or not m.heads:
        return None

    def promotes(hands: Layout) -> bool:
        over, theirs = above(hands[LEFT][m.suit], m.rank), hands[LEFT][m.suit] | hands[RIGHT][m.suit]
        if hands[LEFT][m.led] or not over:
            return False
        partners = hands[PARTNER][m.suit]
        return _trump_tricks(partners, theirs ^ 1 << bottom(over)) > _trump_tricks(partners, theirs)

    if m.is_often(sum(map(promotes, m.layouts))):
        return f"ruff with {the(m.card)}, an uppercut: an overruff may promote a trump for partner"
    return None


def _trump_tricks(held: int, theirs: int) -> int:
    """A defender's tricks, if trumps are drawn from the top."""
    tricks = 0
    for rank in ranks_of(theirs)[: held.bit_count()]:
        higher = above(held, rank)
        held ^= 1 << bottom(higher or held)
        tricks += bool(higher)
    return tricks + held.bit_count()


def _position(m: Moment, hands: Layout) -> Position:
    bits = {
        seat: sum(held << 16 * suit for suit, held in enumerate(hand))
        for seat, hand in zip(m.seats, hands, strict=True)
    }
    for place, card in enumerate(m.trick):
        bits[m.seats[place - m.place]] |= 1 << card.bit
    position = Position(
        Deal.from_bits([bits[seat] for seat in sorted(bits, key=lambda seat: seat.number)]),
        m.view.strain,
        m.seats[-m.place],
    )
    for card in (*m.trick, m.card):
        position = position.after(card)
    return position


def throw_in(m: Moment) -> str | None:
    """A defender wins this trick, and we then take more than we could by leading from either hand ourselves."""
    if not m.declaring or m.place % 2 or not 2 < m.tricks_left <= _ENDING or m.suit != m.led:
        return None
    if m.trick and (m.takers >> m.rank & 1 or m.partner_holds):
        return None
    if not m.trick and (declaring.is_winner(m) or m.winners(m.suit, PARTNER) or m.ruffs(PARTNER, m.suit)):
        return None  # it is for the other hand to win the trick or not
    victims = Counter(filter(None, (_thrown_in(m, hands) for hands in m.layouts)))
    # A third is enough: where the finesse works, a throw-in only saves a guess, which the solver cannot see.
    if not victims or 3 * victims.total() < len(m.layouts):
        return None
    victim = m.who(next(iter(victims))) if len(victims) == 1 else "a defender"
    return f"{'play' if m.trick else 'exit with'} {the(m.card)} to throw {victim} in for a helpful lead"


def _natural_card(position: Position) -> Card:
    """The lowest of the best cards; but the last hand takes the trick if that costs nothing."""
    values = card_values(position, threads=1)

    def merit(card: Card) -> tuple[int, bool, int]:
        return (
            values[card],
            position.after(card).leader.side == position.turn.side and len(position.trick) == 3,
            -card.rank,
        )

    return max(values, key=merit)


def _thrown_in(m: Moment, hands: Layout) -> int | None:
    position = _position(m, hands)
    while position.trick:
        position = position.after(_natural_card(position))
    winner, left = m.seats.index(position.leader), position.tricks_left
    if winner in (ME, PARTNER):
        return None
    ours = next(tricks for tricks in range(left + 1) if can_take(position, left - tricks))
    deal = Deal.from_bits(position.bits)
    alone = any(can_take(Position(deal, position.strain, m.seats[hand]), ours) for hand in (ME, PARTNER))
    return None if alone else winner


def squeeze(m: Moment) -> str | None:
    """A defender must discard on our winner, all his cards guard something, and we do take the extra trick."""
    if not m.declaring or m.trick or not 2 < m.tricks_left <= _ENDING:
        return None
    if not (declaring.is_winner(m) or m.winners(m.suit, PARTNER) or m.ruffs(PARTNER, m.suit)):
        return None
    victims = Counter(filter(None, (_squeezed(m, hands) for hands in m.layouts)))
    if not m.is_often(victims.total()):
        return None
    deed = f"{'cash' if declaring.is_winner(m) else 'lead'} {the(m.card)}"
    if len(victims) > 1:
        return f"{deed}, playing for a squeeze"
    victim, suits = next(iter(victims))
    return f"{deed}, playing to squeeze {m.who(victim)} in {listed([plural(suit) for suit in reversed(suits)])}"


def _squeezed(m: Moment, hands: Layout) -> tuple[int, tuple[int, ...]] | None:
    tops = [_top_tricks(hands, suit, hands[LEFT][suit], hands[RIGHT][suit]) for suit in SUITS]
    for victim in (LEFT, RIGHT):
        own, other = hands[victim], hands[victim ^ 2]
        suits = tuple(suit for suit in SUITS if own[suit])
        if len(suits) < 2 or m.suit in suits or m.trump in suits:
            continue
        is_busy = all(_top_tricks(hands, suit, own[suit] & own[suit] - 1, other[suit]) > tops[suit] for suit in suits)
        # The next to play is a defender, who must not be able to hold us to our top tricks.
        if is_busy and sum(tops) < m.tricks_left and not can_take(_position(m, hands), m.tricks_left - sum(tops)):
            return victim, suits
    return None


def _top_tricks(hands: Layout, suit: int, *defenders: int) -> int:
    """What declarer's side cashes in a suit, entries apart."""
    near, far = hands[ME][suit], hands[PARTNER][suit]
    ours = ranks_of(near | far)[: max(near.bit_count(), far.bit_count())]
    for tricks, rank in enumerate(ours):
        if any(top(held) > rank and held.bit_count() > tricks for held in defenders):
            return tricks
    return len(ours)
