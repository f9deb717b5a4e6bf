"""Comments on the play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from overtrick.bidding import Choice
from overtrick.model import Card, Hand, Seat, Strain, View
from overtrick.model.cards import CARDS, SUITS, winning_index
from overtrick.model.wording import counted

_TEN = 10


class _Facts:
    """What the hand on play can see."""

    def __init__(self, view: View, facing: Seat) -> None:
        assert view.declarer
        self.view, self.turn, self.trump = view, view.turn, view.strain
        self.declaring = view.turn.side == view.declarer.side
        self.hand = view.remaining(view.turn)
        self.opposite = view.remaining(view.turn.partner) if self.declaring else Hand([])
        self.trick = view.played[len(view.played) // 4 * 4 :]
        self.has = "You have" if view.turn is facing else f"{view.turn.full_name} has"
        gone = {*view.played, *self.hand, *self.opposite}
        self._others = [card for card in CARDS if card not in gone]

    def out(self, suit: Strain) -> list[Card]:
        """The suit's cards in the hands that the player does not play."""
        return [card for card in self._others if card.suit is suit]

    def higher(self, card: Card) -> list[Card]:
        return [other for other in self.out(card.suit) if other.rank > card.rank]

    def held(self, suit: Strain) -> list[Card]:
        """Lowest first."""
        return sorted((card for card in self.hand if card.suit is suit), key=lambda card: card.rank)

    def wins(self, card: Card) -> bool:
        """Whether it beats the cards on the table."""
        return winning_index([*self.trick, card], self.trump) == len(self.trick)


def on_the_play(view: View, made: Sequence[Choice], facing: Seat, hint: Card | None) -> Iterator[str]:
    facts = _Facts(view, facing)
    yield _goal(view, facts.declaring)
    if hint is None:
        return
    if facts.trick:
        yield from _following(facts, hint)
    elif facts.declaring:
        yield from _declarers_lead(facts, hint)
    elif view.played:
        yield from filter(None, [_defenders_lead(facts, hint)])
    else:
        yield _opening_lead(facts, made, hint)


def _goal(view: View, declaring: bool) -> str:
    assert view.contract
    over = len(view.played) // 4
    needed, won = view.contract.tricks_needed, view.declarer_tricks
    short = needed - won if declaring else 14 - needed - (over - won)
    aim, done = ("make", "made") if declaring else ("beat", "beaten")
    if short <= 0:
        return f"You have {done} the contract; each further trick adds to the score."
    if short > 13 - over:
        return f"The contract can no longer be {done}, but each trick still counts."
    return f"You need {counted(short, 'more trick')} to {aim} the contract."


def _opening_lead(facts: _Facts, made: Sequence[Choice], hint: Card) -> str:
    suit, held = hint.suit, facts.held(hint.suit)
    partners = [each.call.strain for each in made if each.seat is facts.turn.partner and not each.artificial]
    if suit in partners and suit is not facts.trump:
        return f"Partner has bid {suit.full_name}, and partner's suit is usually a good lead."
    if hint.rank > _TEN and hint is held[-1] and len(held) > 1 and held[-2].rank == hint.rank - 1:
        return f"You have touching honours in {suit.full_name}, and the top one is a good lead."
    if suit is facts.trump:
        return "A trump lead can cut down dummy's ruffs."
    if len(held) == 1 and facts.trump in SUITS and facts.held(facts.trump):
        return f"You have a singleton in {suit.full_name}: leading it may bring you a ruff."
    if facts.trump is Strain.NOTRUMP and len(held) == max(map(facts.hand.length, SUITS)):
        return f"Against no trumps, lead a long suit to set it up: you have {len(held)} {suit.full_name}."
    return "Dummy's cards are shown after your lead."


def _defenders_lead(facts: _Facts, hint: Card) -> str | None:
    suit, partner, tricks = hint.suit, facts.turn.partner, facts.view.tricks
    by_partner = [(t.cards[0].suit, t.cards[(partner.number - t.leader.number) % 4].suit) for t in tricks]
    voids = {led for led, played in by_partner if played is not led}
    assert facts.view.declarer
    in_dummy = facts.view.remaining(facts.view.declarer.partner)
    if suit in voids and facts.trump not in voids and any(card not in in_dummy for card in facts.out(facts.trump)):
        return f"Partner has shown out of {suit.full_name}, and may be able to ruff one."
    if not facts.higher(hint):
        return f"No other hand has a card in {suit.full_name} above your {hint.symbol}."
    if any(trick.leader is partner and trick.cards[0].suit is suit for trick in tricks):
        return f"Partner has led {suit.full_name}, and it is often right to return partner's suit."
    return None


def _declarers_lead(facts: _Facts, hint: Card) -> Iterator[str]:
    suit, other = hint.suit, facts.turn.partner.full_name
    if facts.trump in SUITS:
        out = len(facts.out(facts.trump))
        yield f"The opponents still have {counted(out, 'trump')}." if out else "The opponents have no trumps left."
        if suit is facts.trump:
            yield from ["Drawing trumps stops them ruffing your winners."] * bool(out)
            return
        if facts.higher(hint) and not facts.opposite.length(suit) and facts.opposite.length(facts.trump):
            yield f"{other} has no {suit.full_name}, and can ruff one."
            return
    ours = [*facts.held(suit), *(card for card in facts.opposite if card.suit is suit)]
    if not facts.higher(hint):
        yield f"The opponents have no card in {suit.full_name} above the {hint.symbol}."
    elif len(ours) > len(facts.out(suit)) and all(map(facts.higher, ours)):
        yield f"You have more {suit.full_name} than they do, but they have the highest: drive it out."
    elif len(ours) > len(facts.out(suit)):
        yield f"You have {len(ours)} {suit.full_name} to their {len(facts.out(suit))}, so small ones may win tricks."


def _following(facts: _Facts, hint: Card) -> Iterator[str]:
    trick, best = facts.trick, winning_index(facts.trick, facts.trump)
    yield f"{facts.turn.after(4 + best - len(trick)).full_name}'s {trick[best].symbol} is winning."
    led, ours = trick[0].suit, best == len(trick) - 2
    if facts.held(led):
        yield _in_suit(facts, hint, trick[best], ours) or f"You must follow with {led.full_name}."
    elif all(card.suit is facts.trump for card in facts.hand):
        yield f"{facts.has} only trumps left, and must play one."
    elif hint.suit is not facts.trump:
        yield f"{facts.has} no {led.full_name}: discard a card that you can spare."
    elif facts.wins(hint):
        yield f"{facts.has} no {led.full_name}, and can {'overruff' if trick[best].suit is facts.trump else 'ruff'}."
    else:
        yield f"{facts.has} no {led.full_name}, and may play any card."


def _in_suit(facts: _Facts, hint: Card, winning: Card, ours: bool) -> str | None:
    held, place = facts.held(hint.suit), len(facts.trick) + 1
    winners, low = list(filter(facts.wins, held)), hint is held[0]
    if len(held) == 1:
        return f"{facts.has} only one card in {hint.suit.full_name}."
    if ours and not facts.wins(hint) and place == 4:
        return "The trick is your side's already."
    if ours and not facts.wins(hint) and winning.suit is hint.suit and not facts.higher(winning):
        return f"The opponents have no higher card in {hint.suit.full_name}, so there is no need to beat it."
    if not winners:
        return f"{facts.has} no card that beats it{', so play low' * low}."
    if place == 4:
        return "Win the trick as cheaply as you can." if hint is winners[0] and not ours else None
    if place == 2 and winning.rank >= _TEN and hint is winners[0] and facts.higher(hint):
        return "Covering an honour with an honour can promote your side's lower cards."
    if place == 2:
        return "Second hand usually plays low." if low and hint.rank < _TEN else None
    if hint not in winners or len(facts.higher(hint)) > len(facts.higher(held[-1])):
        return None
    return "Third hand plays high" + ("." if hint is held[-1] else ", with the lowest of cards that are equals.")
