"""The defenders' themes: the opening lead, the switch, ducking and the uppercut."""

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
    some,
    winners,
    winning_seat,
)


def lead_fork(scene: Scene) -> Fork | None:
    legal = list(scene.play.legal_cards())
    return None if scene.play.cards else Fork([card for card in legal if _kind_of_lead(scene, card.suit)], legal)


def _kind_of_lead(scene: Scene, suit: Strain) -> str:
    """Which of the classic leads that suit would be, if any."""
    cards, auction = in_suit(scene.position, suit, scene.turn), scene.auction
    if suit is scene.trumps:
        return "trump" if len(cards) > 1 and cards[0].rank not in (11, 12, 13) else ""
    if len(cards) == 1 and scene.trumps in SUITS:
        return "singleton" if cards[0].rank < 12 and scene.hand(scene.turn).length(scene.trumps) > 1 else ""
    partners = [at for at, call in enumerate(auction) if auction.dealer.after(at) is scene.turn.partner]
    if any(auction[at].strain is suit for at in partners):
        meanings = scene.style.system.explain(auction, scene.vulnerable, scene.style.opponents, scene.turn)
        if any(auction[at].strain is suit and not meanings[at].artificial for at in partners):
            return "partner's"
    if len(cards) > 2 and cards[0].rank > 10 and cards[0].rank - cards[2].rank == 2:
        return "sequence"
    return "length" if len(cards) > 4 and scene.trumps is Strain.NOTRUMP else ""


def lead(case: Case) -> Lesson | None:
    scene, suit, card = case.scene, case.answer.suit, case.answer.symbol
    me, kind = scene.turn, _kind_of_lead(scene, suit)
    if case.trap.suit is suit or case.answer is not max(of_suits(scene.odds, suit), key=scene.odds.__getitem__):
        return None
    instead = f"After the {case.trap.symbol}"
    if kind == "trump":
        ruffs, more = (len(line.ruffs(case.dummy)) for line in (case.right, case.wrong))
        principle = (
            f"Lead a trump, the {card}. When dummy is likely to have few trumps and a short suit, each round of trumps "
            "that you play takes a ruff away."
        )
        example = f"Here it holds dummy to {some(ruffs, 'ruff')}. {instead} dummy gets {number(more)}"
        return Lesson(principle, f"{example}, and {case.failure}.") if ruffs < more else None
    if kind == "singleton":
        ruffs, fewer = (len(line.ruffs(me, suit=suit)) for line in (case.right, case.wrong))
        principle = (
            f"Lead your singleton, the {card}. If partner can win this trick, or gets in before your trumps are drawn, "
            f"he returns a {one(suit)} for you to ruff."
        )
        example = f"Here you get {some(ruffs, 'ruff')}. {instead} you get {number(fewer) if fewer else 'none'}"
        return Lesson(principle, f"{example}, and {case.failure}.") if ruffs > fewer else None
    taken, fewer = (line.won(suit, *case.defending) for line in (case.right, case.wrong))
    held = holding(scene.hand(me), suit)
    principle = {
        "partner's": f"Lead partner's suit, the {card} from {held}. He has shown length there, so that is where your "
        "side can set up tricks soonest.",
        "sequence": f"Lead the {card} from {held}. A sequence sets up tricks for your side, and seldom gives one away.",
        "length": f"Lead your long suit, the {card} from {held}. No trumps is a race: set up your small "
        f"{suit.full_name} while your side still has an entry to cash them.",
    }[kind]
    example = (
        f"Here the defence takes {case.tricks(taken, suit)}. {instead} it takes "
        f"{f'only {number(fewer)}' if fewer else 'none'}, and {case.failure}."
    )
    return Lesson(principle, example) if taken > fewer else None


def switch_fork(scene: Scene) -> Fork | None:
    """A defender is on lead, and still has the suit with which his side began."""
    tricks, legal = scene.play.tricks, scene.play.legal_cards()
    if scene.position.trick or not tricks:
        return None
    begun = {suit_led(trick) for trick in tricks}
    if {suit_led(trick) for trick in tricks if trick.leader.side == scene.turn.side} != {suit_led(tricks[0])}:
        return None
    new = [card for card in legal if card.suit not in begun and not is_master(scene, card)]
    return Fork(new, of_suits(legal, suit_led(tricks[0])))


def switch(case: Case) -> Lesson | None:
    scene, suit, old = case.scene, case.answer.suit, case.trap.suit
    instead = f"If you go on with the {case.trap.symbol}"
    dummy = scene.hand(case.dummy)
    if suit is scene.trumps:
        ruffs, more = (len(line.ruffs(case.dummy)) for line in (case.right, case.wrong))
        short = min((each for each in SUITS if each is not suit), key=dummy.length)
        if ruffs >= more or dummy.length(short) > 1 or dummy.length(suit) > 4:
            return None
        return Lesson(
            f"Switch to a trump, the {case.answer.symbol}. Dummy has {some(dummy.length(short), one(short))} left and "
            f"{some(dummy.length(suit), 'trump')}, so declarer means to ruff his losers there. Each trump that you "
            "lead takes one of dummy's away.",
            f"Here it holds dummy to {some(ruffs, 'ruff')}. {instead}, dummy gets {number(more)}, and {case.failure}.",
        )
    taken, fewer = (line.won(suit, *case.defending) for line in (case.right, case.wrong))
    if taken <= fewer or not dummy.length(suit) or not (loss := _too_late(case, suit)):
        return None
    theirs = in_suit(scene.position, suit, case.dummy)
    shown = f"dummy's {holding(dummy, suit)}"
    if scene.turn.left is case.dummy:
        where = f"through {shown}, towards whatever partner has"
    else:
        where = f"through declarer, {'up to the weakness of' if theirs[0].rank < 12 else 'towards'} {shown}"
    needs = 14 - scene.play.contract.tricks_needed - scene.play.defender_tricks
    partner = holding(scene.hand(scene.turn.partner), suit)
    return Lesson(
        f"Switch to the {case.answer.symbol}. You need {some(needs, 'more trick')}, and going on with "
        f"{old.full_name} is unlikely to bring them in time. Lead a {one(suit)} now, {where}.",
        f"Here partner has {partner if len(partner) > 1 else 'none'}, and the defence takes "
        f"{case.tricks(taken, suit)}. {instead}, {loss}, and {case.failure}.",
    )


def _too_late(case: Case, suit: Strain) -> str | None:
    """Why the defence misses its tricks in the suit after the trap, if that can be said simply."""
    scene = case.scene
    needs = scene.play.contract.tricks_needed - scene.play.declarer_tricks
    if scene.trumps is Strain.NOTRUMP:
        return (
            f"declarer has time to find the {some(needs, 'trick')} that he needs before your {suit.full_name} are ready"
        )
    for trick in case.wrong:
        if suit_led(trick) not in (suit, scene.trumps) and trick.winner in case.declaring:
            assert trick.winner
            if played_by(trick, trick.winner.partner).suit is suit:
                return f"declarer throws a {one(suit)} loser on the {winning_card(trick).symbol}"
    return None


def ducking_fork(scene: Scene) -> Fork | None:
    cards = following(scene)
    if len(cards) < 2 or cards[0].suit is scene.trumps or scene.position.leader.side == scene.turn.side:
        return None
    if winning_seat(scene).side == scene.turn.side or scene.hand(scene.play.dummy).length(cards[0].suit) < 3:
        return None
    last = len(scene.position.trick) == 3
    winning = [card for card in cards if card.rank > 11 and beats(scene, card) and (last or is_master(scene, card))]
    return Fork([card for card in cards if not beats(scene, card) or card is cards[-1]], winning)


def ducking(case: Case) -> Lesson | None:
    scene, suit, honour = case.scene, case.trap.suit, case.trap.symbol
    mine = case.length(case.declarer, suit)
    if case.right.trick(0).winner not in case.declaring or case.length(case.dummy, suit) < max(4, mine + 1):
        return None
    held, run = (line.won(suit, *case.declaring) for line in (case.right, case.wrong))
    entries = [card for card in scene.hand(case.dummy) if card.suit is not suit and card.rank >= 13]
    if held >= run or len(entries) > 1:
        return None
    outside = f"only the {entries[0].symbol} as a side entry" if entries else "no ace or king outside it"
    return Lesson(
        f"Duck: play the {case.answer.symbol}, and keep the {honour}. Dummy has a long {one(suit)} suit and {outside}. "
        f"Do not win until declarer has no {one(suit)} left to lead, and he is cut off from the rest.",
        f"Here declarer began with {some(mine, one(suit))}, and the duck holds him to {some(held, 'trick')} in the "
        f"suit. If you take the {honour} now he makes {number(run)}, and with them the contract.",
    )


def _overruffer(scene: Scene) -> Seat | None:
    """The next player, if he has trumps and none of the suit led."""
    trick, seat = scene.position.trick, scene.turn.left
    hand = scene.hand(seat)
    return seat if len(trick) < 3 and not hand.length(trick[0].suit) and hand.length(scene.trumps) else None


def uppercut_fork(scene: Scene) -> Fork | None:
    if not scene.position.trick or following(scene) or not _overruffer(scene):
        return None
    trumps = in_suit(scene.position, scene.trumps, scene.turn)
    high = [card for card in trumps[:1] if card.rank > 7]
    return Fork(high, [card for card in scene.play.legal_cards() if card not in high])


def uppercut(case: Case) -> Lesson | None:
    scene, trumps = case.scene, case.scene.trumps
    partner, over, first = scene.turn.partner, scene.turn.left, case.right.trick(0)
    if first.winner is not over or case.right.won(trumps, partner) <= case.wrong.won(trumps, partner):
        return None
    if case.wrong.trick(0).winner is not over or played_by(case.wrong.trick(0), over).rank >= winning_card(first).rank:
        return None
    if winners(scene.position, trumps, partner) and scene.hand(partner).length(trumps) < 2:
        return None
    who, cheap = case.who(over), played_by(case.wrong.trick(0), over)
    return Lesson(
        f"Ruff high, with the {case.answer.symbol}: an uppercut. It is not likely to win a trick of its own. But if "
        f"{who} has to spend a top trump to overruff it, one of partner's trumps may grow into a winner.",
        f"Here {who} must overruff with the {winning_card(first).symbol}, and partner's "
        f"{holding(scene.hand(partner), trumps)} is worth an extra trick. After the {case.trap.symbol}, {who} wins "
        f"cheaply with the {cheap.symbol}, and {case.failure}.",
    )
