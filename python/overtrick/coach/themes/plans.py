"""Declarer's plan for the whole hand: avoidance, the ruff in dummy, and when to draw trumps."""

from __future__ import annotations

from overtrick.model import Deal, Position, Strain

from ..lines import Scene, played_by, suit_led, takes, winning_card
from .theme import (
    Case,
    Fork,
    Lesson,
    following,
    holding,
    in_suit,
    is_master,
    number,
    of_suits,
    one,
    side_suits,
    some,
    winners,
)


def avoidance_fork(scene: Scene) -> Fork | None:
    """Declarer is to lead or to play third, and has no sure stopper left in the suit of the opening lead."""
    position, play = scene.position, scene.play
    if len(position.trick) % 2 or not play.cards[4:]:
        return None
    theirs = suit_led(play.tricks[0])
    if winners(position, theirs, play.declarer):
        return None
    cards = [card for card in (following(scene) if position.trick else play.legal_cards()) if card.suit is not theirs]
    long = [
        card
        for card in cards
        if play.deal[play.declarer].length(card.suit) + play.deal[play.dummy].length(card.suit) > 6
    ]
    return Fork([card for card in long if not is_master(scene, card)], long)


def avoidance(case: Case) -> Lesson | None:
    scene, ours = case.scene, case.answer.suit
    # The answer leaves one defender to play last to this trick, and only he may win it.
    safe = scene.position.leader.right
    danger, suit = safe.partner, suit_led(scene.play.tricks[0])
    if case.right.trick(0).winner is danger:
        return None
    let_in = case.wrong.first(lambda trick: trick.winner in case.defending)
    if let_in is None or let_in > 3 or case.wrong.trick(let_in).winner is not danger:
        return None
    then, entry = case.wrong.after(let_in), winning_card(case.wrong.trick(let_in))
    # The proof that it is the lead which matters: with the other defender to play, the same cards make the contract.
    instead = Position(Deal.from_bits(then.position.bits), then.trumps, safe)
    if not takes(instead, case.declarer.side, then.play.contract.tricks_needed - then.play.declarer_tricks):
        return None
    if suit_led(case.wrong.trick(let_in + 1)) is not suit or entry.suit is not case.trap.suit:
        return None
    guard = in_suit(scene.position, suit, danger.left)
    if len(guard) > 1 and guard[0].rank > 10:
        threat = f"can lead a {one(suit)} through {case.whose(danger.left)} {holding(scene.hand(danger.left), suit)}"
    elif winners(then.position, suit, danger) and case.length(danger, suit) > case.length(safe, suit):
        threat = f"is likely to have {suit.full_name} to cash"
    else:
        return None
    taken = case.wrong.won(suit, *case.defending)
    return Lesson(
        f"Keep {danger.full_name} off lead: he is the danger hand, because he {threat}. Play the "
        f"{case.answer.symbol}, so that if you lose this {one(ours)} trick, it is to {safe.full_name}, "
        "who can do less harm.",
        f"Here, after the {case.trap.symbol}, {danger.full_name} gets in with the {entry.symbol}, the defenders take "
        f"{case.tricks(taken, suit)}, and {case.failure}.",
    )


def _trumps_are_out(scene: Scene) -> bool:
    """And declarer's side is on lead, with a trump to lead."""
    position, me = scene.position, scene.turn
    out = in_suit(position, scene.trumps, me.left, me.right)
    return not position.trick and len(out) > 1 and bool(in_suit(position, scene.trumps, me))


def ruff_fork(scene: Scene) -> Fork | None:
    hand, dummy, trumps = scene.hand(scene.play.declarer), scene.hand(scene.play.dummy), scene.trumps
    if not _trumps_are_out(scene) or not 0 < dummy.length(trumps) < hand.length(trumps):
        return None
    short = [
        suit
        for suit in side_suits(scene)
        if dummy.length(suit) < min(3, hand.length(suit))
        and len(winners(scene.position, suit, scene.turn)) < hand.length(suit)
    ]
    legal = scene.play.legal_cards()
    return Fork(of_suits(legal, *short), of_suits(legal, trumps))


def ruff_in_dummy(case: Case) -> Lesson | None:
    suit, scene = case.answer.suit, case.scene
    ruffs, later = (len(line.ruffs(case.dummy, suit=suit)) for line in (case.right, case.wrong))
    if ruffs <= later or len(case.right.ruffs(case.dummy)) <= len(case.wrong.ruffs(case.dummy)):
        return None
    dummy, hand = scene.hand(case.dummy), scene.hand(case.declarer)
    shortage = f"only {number(dummy.length(suit))}" if dummy.length(suit) else "none"
    return Lesson(
        f"Do not draw trumps yet: play the {case.answer.symbol}. You have {holding(hand, suit)} and dummy has "
        f"{shortage}, so a {one(suit)} loser can be ruffed there. A ruff in the hand with the shorter trumps is an "
        f"extra trick, and dummy has only {some(dummy.length(scene.trumps), 'trump')} for the job.",
        f"Here dummy ruffs {some(ruffs, one(suit))}. If you start with the {case.trap.symbol}, best defence holds "
        f"dummy to {some(later, f'{one(suit)} ruff')}, and {case.failure}.",
    )


def timing_fork(scene: Scene) -> Fork | None:
    if not _trumps_are_out(scene):
        return None
    legal = list(scene.play.legal_cards())
    return Fork(legal, legal)


def trump_timing(case: Case) -> Lesson | None:
    trumps = case.scene.trumps
    if (case.answer.suit is trumps) == (case.trap.suit is trumps):
        return None
    return _trumps_first(case) if case.answer.suit is trumps else _discard_first(case)


def _trumps_first(case: Case) -> Lesson | None:
    scene, ruffs = case.scene, case.wrong.ruffs(*case.defending)
    if not ruffs or case.right.ruffs(*case.defending) or suit_led(ruffs[0]) is not case.trap.suit:
        return None
    ruffer, suit = ruffs[0].winner, case.trap.suit
    assert ruffer
    if scene.hand(ruffer).length(suit) > 1 or not is_master(scene, in_suit(scene.position, suit, *case.declaring)[0]):
        return None
    out = len(in_suit(scene.position, scene.trumps, *case.defending))
    return Lesson(
        f"Play trumps now, starting with the {case.answer.symbol}. The defenders still have {number(out)}, and the "
        f"{suit.full_name} can wait until they are gone. If you play {suit.full_name} first, a defender who is short "
        "in them may get a ruff.",
        f"Here {ruffer.full_name} began with {some(case.length(ruffer, suit), one(suit))}. After the "
        f"{case.trap.symbol} he ruffs one with the {winning_card(ruffs[0]).symbol}, and {case.failure}.",
    )


def _discard_first(case: Case) -> Lesson | None:
    trumps, suit = case.scene.trumps, case.answer.suit
    for trick in case.right:
        if suit_led(trick) is not suit:
            return None
        for seat in case.declaring:
            thrown = played_by(trick, seat)
            if thrown.suit not in (suit, trumps) and trick.winner is seat.partner:
                return _discard_lesson(case, thrown.suit, winning_card(trick).symbol)
    return None


def _discard_lesson(case: Case, weak: Strain, winner: str) -> Lesson | None:
    let_in = case.wrong.first(lambda trick: trick.winner in case.defending)
    lost = case.wrong.won(weak, *case.defending)
    if let_in is None or lost <= case.right.won(weak, *case.defending):
        return None
    entry = case.wrong.trick(let_in)
    if suit_led(entry) is not case.scene.trumps:
        return None
    assert entry.winner
    return Lesson(
        f"Trumps must wait: play the {case.answer.symbol}. You may lose the lead in trumps, and the defenders have "
        f"{weak.full_name} to take when you do. So first throw a {one(weak)} loser on the {winner}, and only then "
        "play trumps.",
        f"Here, after the {case.trap.symbol}, {entry.winner.full_name} gets in with the {winning_card(entry).symbol}, "
        f"the defenders take {case.tricks(lost, weak)}, and {case.failure}.",
    )
