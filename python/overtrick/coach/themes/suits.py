"""Declarer's handling of one suit: the hold-up, the duck, the safety play and the unblock."""

from __future__ import annotations

from overtrick.model import Seat, Strain
from overtrick.model.cards import SUITS

from ..lines import Scene, played_by, suit_led, winning_card
from .theme import (
    Case,
    Fork,
    Lesson,
    beats,
    following,
    holding,
    in_suit,
    is_master,
    number,
    of_suits,
    one,
    side_suits,
    winning_seat,
)


def _together(scene: Scene, suit: Strain) -> int:
    """The cards that declarer and dummy were dealt."""
    return sum(scene.play.deal[seat].length(suit) for seat in (scene.turn, scene.turn.partner))


def _lie(case: Case, suit: Strain) -> str:
    """`West began with ♥QT94 and East with ♥8`."""
    deal = case.scene.play.deal
    long, short = sorted(case.defending, key=lambda seat: -case.length(seat, suit))
    rest = holding(deal[short], suit) if case.length(short, suit) else "none"
    return f"{long.full_name} began with {holding(deal[long], suit)} and {short.full_name} with {rest}"


def _place(case: Case, seat: Seat) -> str:
    return "dummy" if seat is case.dummy else "your hand"


def hold_up_fork(scene: Scene) -> Fork | None:
    position, cards = scene.position, following(scene)
    if len(cards) < 2 or position.leader.side == scene.turn.side or winning_seat(scene).side == scene.turn.side:
        return None
    suit = cards[0].suit
    still_to_play = in_suit(position, suit, scene.turn.partner) if len(position.trick) == 1 else ()
    if _together(scene, suit) > 6 or any(card.rank > 9 for card in still_to_play):
        return None
    return Fork([card for card in cards if not beats(scene, card)], [card for card in cards if is_master(scene, card)])


def hold_up(case: Case) -> Lesson | None:
    suit, stopper = case.trap.suit, case.trap.symbol
    long, short = sorted(case.defending, key=lambda seat: -case.length(seat, suit))
    if case.right.trick(0).winner not in case.defending or case.length(long, suit) == case.length(short, suit):
        return None
    link = case.wrong.first(lambda trick: trick.leader is short and suit_led(trick) is suit and trick.winner is long)
    lost = case.wrong.won(suit, *case.defending)
    if not link or lost <= case.right.won(suit, *case.defending) or case.wrong.trick(link - 1).winner is not short:
        return None
    entry = winning_card(case.wrong.trick(link - 1))
    if entry.suit is suit:
        return None
    return Lesson(
        f"Hold up the {stopper}: play the {case.answer.symbol}. You will have to lose the lead before you have your "
        f"tricks. Each round that you duck takes a {one(suit)} from the defender who is short in the suit, so that "
        "when he gets in he has none left to lead to his partner.",
        f"Here {_lie(case, suit)}. If you take the {stopper} now, {short.full_name} gets in with the {entry.symbol} "
        f"and still has a {one(suit)} to lead: the defenders take {case.tricks(lost, suit)}, and "
        f"{case.failure}.",
    )


def duck_fork(scene: Scene) -> Fork | None:
    """The long hand is to play, first or third, to a trick of its own side's."""
    position, thematic, tempting = scene.position, [], []
    if len(position.trick) % 2:
        return None
    for suit in side_suits(scene):
        long, short = in_suit(position, suit, scene.turn), in_suit(position, suit, scene.turn.partner)
        if (position.trick and position.trick[0].suit is not suit) or len(long) < max(4, len(short) + 2):
            continue
        if _together(scene, suit) >= 7 and is_master(scene, long[0]) and short and short[0].rank < 11:
            thematic += [card for card in long if card.rank < 10]
            tempting += [card for card in long if is_master(scene, card)]
    return Fork(thematic, tempting)


def duck(case: Case) -> Lesson | None:
    suit, long = case.answer.suit, case.scene.turn
    first = case.right.trick(0)
    if case.trap.suit is not suit or first.winner not in case.defending or played_by(first, long.partner).rank > 10:
        return None
    ducking, cashing = (line.won(suit, *case.declaring) for line in (case.right, case.wrong))
    entries = [card for card in case.scene.hand(long) if card.suit is not suit and card.rank >= 13]
    if ducking <= cashing or ducking < 3 or len(entries) > 1:
        return None
    there, opposite = _place(case, long), _place(case, long.partner)
    outside = f"only the {entries[0].symbol} as a side entry" if entries else "no ace or king outside the suit"
    return Lesson(
        f"Duck: play the {case.answer.symbol}, and keep the {case.trap.symbol}. You need the long {suit.full_name}, "
        f"and {there} has {outside}. So lose a {one(suit)} now, while {opposite} still has one to lead: the "
        f"{case.trap.symbol} is then the entry to the rest of the suit.",
        f"Here {_lie(case, suit)}. The duck brings in {case.tricks(ducking, suit)}. After the "
        f"{case.trap.symbol} you take only {number(cashing)}, and {case.failure}.",
    )


def _wanted_from(scene: Scene, suit: Strain) -> int:
    """The tricks that declarer needs from the suit, beside his top tricks in the others."""
    play, position, outside = scene.play, scene.position, 0
    for other in SUITS:
        ours = in_suit(position, other, scene.turn, scene.turn.partner)
        rounds = max(scene.hand(seat).length(other) for seat in (scene.turn, scene.turn.partner))
        outside += sum(is_master(scene, card) for card in ours[:rounds]) * (other is not suit)
    return play.contract.tricks_needed - play.declarer_tricks - outside


def safety_fork(scene: Scene) -> Fork | None:
    """A long suit in which declarer can afford to lose a trick."""
    position, me = scene.position, scene.turn
    if len(position.trick) % 2:
        return None

    def can_spare(suit: Strain) -> bool:
        rounds = max(scene.hand(me).length(suit), scene.hand(me.partner).length(suit) + bool(position.trick))
        return _together(scene, suit) >= 7 and 0 < _wanted_from(scene, suit) < rounds

    spare = [suit for suit in SUITS if can_spare(suit)]
    cards = of_suits(following(scene) if position.trick else scene.play.legal_cards(), *spare)
    return Fork(cards, cards)


def safety_play(case: Case) -> Lesson | None:
    suit, scene = case.answer.suit, case.scene
    long, short = sorted(case.defending, key=lambda seat: -case.length(seat, suit))
    if case.trap.suit is not suit or case.length(long, suit) < max(4, case.length(short, suit) + 2):
        return None
    wanted = _wanted_from(scene, suit)
    safe, greedy = (line.won(suit, *case.declaring) for line in (case.right, case.wrong))
    if not greedy < wanted <= safe:
        return None
    more = " more" * any(suit_led(trick) is suit for trick in scene.play.tricks if trick.winner)
    return Lesson(
        f"Make a safety play: the {case.answer.symbol}, and not the {case.trap.symbol}. With your top tricks in the "
        f"other suits, you need only {number(wanted)}{more} from {suit.full_name}. So do not play for the most that "
        "the suit can give: give up the chance of an overtrick, and guard against a bad break.",
        f"Here {_lie(case, suit)}. The {case.answer.symbol} still brings in {case.tricks(safe, suit)}. After "
        f"the {case.trap.symbol} you take only {number(greedy)}, and {case.failure}.",
    )


def unblock_fork(scene: Scene) -> Fork | None:
    """The hand to play has a high card and a low one in a suit in which the hand opposite is longer."""
    position, thematic, tempting = scene.position, [], []
    for suit in side_suits(scene):
        short, long = in_suit(position, suit, scene.turn), in_suit(position, suit, scene.turn.partner)
        on_table = bool(position.trick) and position.trick[0].suit is suit
        if (on_table or not position.trick) and 1 < len(short) < len(long) + (len(position.trick) > 1):
            thematic += [card for card in short[:-1] if card.rank > 7]
            tempting += [short[-1]]
    return Fork(thematic, tempting)


def unblock(case: Case) -> Lesson | None:
    suit, short = case.answer.suit, case.scene.turn
    if case.trap.suit is not suit:
        return None
    free, blocked = (line.won(suit, *case.declaring) for line in (case.right, case.wrong))
    stuck = case.wrong.first(lambda trick: trick.winner is short and winning_card(trick).suit is suit)
    if free <= blocked or not stuck or case.right.won(suit, short.partner) <= case.wrong.won(suit, short.partner):
        return None
    then = case.wrong.after(stuck)
    if then.hand(short).length(suit) or not then.hand(short.partner).length(suit):
        return None
    here, there = _place(case, short), _place(case, short.partner)
    return Lesson(
        f"Unblock: play the {case.answer.symbol}, and keep the {case.trap.symbol}. The long {suit.full_name} are in "
        f"{there}, which is short of entries. Get the high cards of the short holding out of the way first, so that "
        f"its last {one(suit)} is low enough to reach them.",
        f"Here that gives you {case.tricks(free, suit)}. After the {case.trap.symbol} the suit is blocked: "
        f"the {winning_card(case.wrong.trick(stuck)).symbol} wins a later round in {here}, with "
        f"{holding(then.hand(short.partner), suit)} stranded opposite, and {case.failure}.",
    )
