"""Declarer's end plays: the throw-in and the squeeze."""

from __future__ import annotations

from overtrick.model import Card, Deal, Position, Seat, Strain
from overtrick.model.cards import SUITS
from overtrick.model.holdings import cards_of

from ..lines import Scene, played_by, suit_led, takes
from .theme import Case, Fork, Lesson, holding, in_suit, number, one, some, winners


def _lacks(scene: Scene) -> int:
    """The tricks that declarer needs beyond those that he can cash."""
    cashed = sum(len(winners(scene.position, suit, scene.play.declarer)) for suit in SUITS)
    return scene.play.contract.tricks_needed - scene.play.declarer_tricks - cashed


def throw_in_fork(scene: Scene) -> Fork | None:
    position, legal = scene.position, scene.play.legal_cards()
    if position.trick or _lacks(scene) < 1:
        return None
    exits = [card for card in legal if not winners(position, card.suit, scene.turn)]
    return Fork(exits, list(legal))


def throw_in(case: Case) -> Lesson | None:
    victim = case.right.trick(0).winner
    if victim not in case.defending or case.trap.suit is case.answer.suit:
        return None
    gift = case.right.first(lambda trick: trick.winner is not victim)
    if gift is None or case.right.trick(gift).winner not in case.declaring:
        return None
    if any(suit_led(case.right.trick(index)) is not case.answer.suit for index in range(gift)):
        return None
    then = case.right.after(gift - 1)
    needs, cards = then.play.contract.tricks_needed - then.play.declarer_tricks, Deal.from_bits(then.position.bits)
    # The proof that having to lead is what costs: with any other hand on lead, the same cards beat the contract.
    others = (*case.declaring, victim.partner)
    if any(takes(Position(cards, then.trumps, seat), case.declarer.side, needs) for seat in others):
        return None
    suits = [suit for suit in SUITS if then.hand(victim).length(suit)]
    ruffed = [suit for suit in suits if not in_suit(then.position, suit, *case.declaring)]
    gifts = [_gift(case, then, victim, suit) for suit in suits if suit not in ruffed]
    can_ruff = then.trumps in SUITS and all(then.hand(seat).length(then.trumps) for seat in case.declaring)
    if not all(gifts) or (ruffed and not can_ruff):
        return None
    if ruffed:
        gifts.append(f"a {' or '.join(map(one, ruffed))} lets you ruff in one hand and throw a loser from the other")
    cashing = f", cashes {number(gift - 1)} more," * (gift > 1)
    return Lesson(
        f"Throw a defender in: give up the lead with the {case.answer.symbol}. You are a trick short if you have to "
        "play the remaining suits yourself. But if the defender who wins has no safe card left, he must lead one of "
        "them for you.",
        f"Here {victim.full_name} wins{cashing} and is end-played: {'; '.join(gifts)}. After the "
        f"{case.trap.symbol} instead, {case.failure}.",
    )


def _gift(case: Case, then: Scene, victim: Seat, suit: Strain) -> str:
    """What his lead of that suit gives away, if that can be said simply."""
    his = holding(then.hand(victim), suit)
    held = [
        f"{case.whose(seat)} {holding(then.hand(seat), suit)}"
        for seat in case.declaring
        if len(cards := in_suit(then.position, suit, seat)) > 1 and cards[0].rank > 9
    ]
    return f"a {one(suit)} from his {his} gives a trick to {' and '.join(held)}" * bool(held)


def squeeze_fork(scene: Scene) -> Fork | None:
    """Declarer is on lead, and has all the tricks that he needs but one."""
    position, legal, me = scene.position, scene.play.legal_cards(), scene.turn
    if position.trick or _lacks(scene) != 1:
        return None
    if scene.trumps in SUITS and in_suit(position, scene.trumps, me.left, me.right):
        return None
    free = [suit for suit in SUITS if not in_suit(position, suit, me.left) or not in_suit(position, suit, me.right)]
    cashing = [card for card in legal if card.suit in free and winners(position, card.suit, me)]
    return Fork(cashing, [card for card in legal if card not in cashing])


def squeeze(case: Case) -> Lesson | None:
    suit, before = case.answer.suit, case.scene
    for index, trick in enumerate(case.right):
        if suit_led(trick) is not suit or trick.winner not in case.declaring:
            return None
        for victim in case.defending:
            if threats := _threats(before.position, victim, case.declarer, suit):
                return _squeeze_lesson(case, before, victim, threats, played_by(trick, trick.winner), index)
        before = case.right.after(index)
    return None


def _threats(position: Position, victim: Seat, declarer: Seat, led: Strain) -> list[Card]:
    """The card that each of his discards would set up; nothing if he has an idle one."""
    threats = []
    for suit in SUITS:
        if not (held := in_suit(position, suit, victim)):
            continue
        hands = list(position.bits)
        hands[victim] ^= 1 << held[-1].bit
        # Any card of the suit led keeps the hands equal in length, and changes nothing in this suit.
        spare = next(card for card in cards_of(~sum(position.bits) & 0x1FFF << 16 * led.number))
        hands[victim] |= 1 << spare.bit
        unguarded = winners(Position(Deal.from_bits(hands), position.strain, declarer), suit, declarer)
        if suit is led or len(unguarded) <= len(winners(position, suit, declarer)):
            return []
        threats.append(unguarded[-1])
    return threats if len(threats) > 1 else []


def _squeeze_lesson(case: Case, then: Scene, victim: Seat, threats: list[Card], card: Card, later: int) -> Lesson:
    play = case.scene.play
    needs, suits = play.contract.tricks_needed - play.declarer_tricks, [threat.suit for threat in threats]
    names, kept = " and the ".join(suit.full_name for suit in suits), then.hand(victim)
    running = f", and run the {card.suit.full_name}" * bool(later)
    results = [f"a {one(threat.suit)} gives you an extra {one(threat.suit)} trick" for threat in threats]
    return Lesson(
        f"Play for a squeeze: lead the {case.answer.symbol}{running}. You need "
        f"{some(needs, 'more trick')} and are one short. If the same defender guards the {names}, he cannot keep them "
        "all. Leave those suits alone until he has discarded, and watch what he throws.",
        f"Here {victim.full_name} is down to {' and '.join(holding(kept, suit) for suit in suits)} when you play the "
        f"{card.symbol}, and must discard: {'; '.join(results)}. After the {case.trap.symbol} instead, the squeeze "
        f"fails, and {case.failure}.",
    )
