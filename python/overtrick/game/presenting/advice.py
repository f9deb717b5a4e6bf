"""Help with the position in hand: a hint, what is known, the cards' values, and what can be claimed."""

from __future__ import annotations

from overtrick.bidding.explaining.ranges import in_brief
from overtrick.model import Card, Hand, IllegalError, Play, Seat
from overtrick.model.wording import counted
from overtrick.robots import Decision, Option
from overtrick.solver import card_values

from ..rules.playing import sure_tricks
from ..rules.record import DealLog
from ..rules.state import State
from .answers import Alternative, Claimable, Hint, Known, KnownHand, Values
from .phrases import with_tens, worth_saying

_MOST_OPTIONS = 6


def hint(state: State, decision: Decision, scoring: str) -> Hint:
    chosen = next((option for option in decision.options if option.action == decision.action), None)
    distinct: dict[object, Option] = {}
    for option in (chosen, *decision.options) if chosen else ():
        # Cards of a suit that fare exactly alike would fill the list and say nothing.
        distinct.setdefault((option.action.suit, *option[1:]) if isinstance(option.action, Card) else option, option)
    play, options = state.record.play, list(distinct.values())[:_MOST_OPTIONS]
    aim = "makes" if play and play.declarer.side == state.seat.side else "beats"
    texts = [_compared(option, options[0], scoring) + _prospects(option, aim) for option in options]
    alternatives = [Alternative(option.action, text) for option, text in zip(options, texts, strict=True)]
    return Hint(decision.action, with_tens(decision.reason), alternatives)


def _compared(option: Option, chosen: Option, scoring: str) -> str:
    if option is chosen:
        return "the choice"
    behind = chosen.score - option.score
    amount = f"{behind:.1f} IMPs" if scoring == "imps" else counted(round(behind), "point")
    if behind <= option.error or float(amount.split()[0].replace(",", "")) <= 0:
        return "about as good"
    return f"{amount} worse on average"


def _prospects(option: Option, aim: str) -> str:
    if option.tricks is None or option.success is None:
        return ""
    return f"; in simulation it {aim} the contract {option.success:.0%} of the time, with {option.tricks:.1f} tricks"


def known(record: DealLog) -> Known:
    pictures = {choice.seat: choice.picture for choice in record.meanings}
    shown = {seat: worth_saying(in_brief(picture)) for seat, picture in pictures.items()}
    silent = "Nothing in the bidding"
    return Known({seat: KnownHand(shown.get(seat) or silent, _from_the_play(record.play, seat)) for seat in Seat})


def _from_the_play(play: Play | None, seat: Seat) -> list[str]:
    if play is None or not play.cards:
        return []
    turns = [
        (t.cards[0].suit, card) for t in play.tricks for n, card in enumerate(t.cards) if t.leader.after(n) is seat
    ]
    played = Hand([card for _, card in turns])
    voids = dict.fromkeys(led for led, card in turns if card.suit is not led)
    facts = [f"Has shown out of {suit.full_name}, and began with {played.length(suit) or 'none'}." for suit in voids]
    return [*facts, f"Has played {counted(played.hcp, 'high-card point')}."] if played.hcp else facts


def _in_play(state: State) -> Play:
    play = state.record.play
    if play is None or play.finished:
        raise IllegalError("the deal is over" if state.record.finished else "the auction is not over")
    return play


def values(state: State, threads: int | None) -> Values:
    play = _in_play(state)
    if not state.sees(play.turn):
        raise IllegalError(f"you cannot see {play.turn.full_name}'s cards")
    won = play.declarer_tricks if play.turn.side == play.declarer.side else play.defender_tricks
    totals = {card: won + tricks for card, tricks in card_values(play.position, threads=threads).items()}
    return Values(play.turn, totals, [card for card in totals if totals[card] == max(totals.values())])


def claimable(state: State) -> Claimable:
    play = _in_play(state)
    if not state.controls(state.seat):
        raise IllegalError("dummy cannot claim")
    return Claimable(play.position.tricks_left, sure_tricks(state), state.game.terms.claims)
