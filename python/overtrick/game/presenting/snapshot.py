"""The table as the player's seat may see it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from overtrick.model import Card, Play, Seat
from overtrick.model.board import contract_text
from overtrick.model.plays import Trick
from overtrick.robots import Decision

from ..rules.options import PAUSES
from ..rules.state import State
from . import counts, meanings, scores
from .comments import comment
from .table import Notice, Played, ShownHand, ShownTrick, Table

_LONGER_PAUSES = {"collect": 1.5, "next": 6.0, "compare": 0.0}  # as multiples of the pause before a move


def snapshot(state: State, revision: int, notices: list[Notice], hint: Decision | None) -> Table:
    record, play, supply, due = state.record, state.record.play, state.game.supply, state.due
    legal = (play.legal_cards() if play else record.auction.legal_calls()) if state.choosing else ()
    tricks, begun = _tricks_won(play), play.tricks if play else ()
    complete = [trick for trick in begun if trick.winner]
    on_table = play and play.claimed is None and (play.position.trick or state.uncollected or play.finished)
    return Table(
        revision=revision,
        phase=record.phase,
        seat=state.seat,
        facing=state.facing,
        dealer=record.dealer,
        vulnerable=record.vulnerable,
        number=record.number,
        seed=str(supply.seed) if supply.chosen else None,
        turn=None if record.finished else record.turn,
        waiting=state.waiting,
        auto=due is not None,
        delay=PAUSES[state.settings["speed"]] * _LONGER_PAUSES.get(due, 1.0) if due else 0.0,
        autoplay=state.autoplay,
        idling=state.set_aside is not None,
        status=_status(state),
        comment=comment(state, hint and hint.action) if state.settings["comments"] and state.choosing else None,
        caution=meanings.caution(record) if state.choosing and not play else None,
        actions=state.actions(),
        undo=list(state.undo_points()),
        peeping=state.peeping,
        hands={seat: _hand(state, seat) for seat in Seat},
        auction=meanings.auction_explained(record),
        systems={side: system.name for side, system in record.systems.items()},
        legal=list(legal),
        keys=card_keys(play.legal_cards()) if play and legal else {},
        contract=record.auction.contract,
        declarer=play.declarer if play else None,
        dummy=play.dummy if play else None,
        needed=play.contract.tricks_needed if play else None,
        trick=shown_trick(begun[-1]) if on_table else None,
        last_trick=shown_trick(complete[-1]) if complete else None,
        tricks=tricks,
        remaining=13 - sum(tricks.values()),
        result=scores.outcome(state.game),
        sheet=scores.sheet(state.game),
        settings=state.own.settings.values(),
        queued=len(supply.waiting),
        notices=notices,
    )


def _status(state: State) -> str:
    record, play = state.record, state.record.play
    if record.finished:
        return f"{record.outcome}." + " The other table is finishing." * state.game.comparison_due
    turn = record.turn.full_name
    if play is None:
        return "Your call." if state.choosing else f"{turn} to call."
    verb = "play" if play.position.trick else "lead"
    if state.uncollected:
        return f"{turn} wins the trick." + " Your lead." * state.choosing
    opening = "" if play.cards else f"{contract_text(play.contract, play.declarer)}. "
    if not state.choosing:
        return f"{opening}{turn} to {verb}."
    both_hands = play.declarer.side == state.seat.side
    return f"{opening}Your {verb}{f' from {turn}' if both_hands else ''}."


def card_keys(legal: Sequence[Card]) -> dict[str, Card]:
    """The legal cards that one key picks out: a rank, a suit's letter for its lowest, Enter to follow low."""
    ranks = Counter(card[1] for card in legal)
    lowest = {str(card.suit): card for card in sorted(legal, reverse=True)}
    enter = {"Enter": min(legal)} if len(lowest) == 1 else {}
    return {**{card[1]: card for card in legal if ranks[card[1]] == 1}, **lowest, **enter}


def _hand(state: State, seat: Seat) -> ShownHand:
    record, seen = state.record, state.sees(seat)
    hand = record.play.position[seat] if record.play and not record.finished else record.deal[seat]
    role = {state.seat.partner: "Partner", state.seat: "Your hand", state.facing: "You"}.get(seat, "Opponent")
    beside = counts.beside(record, seat) if seen and state.settings["counts"] else []
    return ShownHand(list(hand) if seen else None, len(hand), role, state.controls(seat), beside)


def _tricks_won(play: Play | None) -> dict[str, int]:
    if play is None:
        return {"NS": 0, "EW": 0}
    won, lost = (play.declarer_tricks, play.defender_tricks) if play.result is None else (play.result, 13 - play.result)
    return {play.declarer.side: won, play.declarer.left.side: lost}


def shown_trick(trick: Trick) -> ShownTrick:
    return ShownTrick([Played(trick.leader.after(n), card) for n, card in enumerate(trick.cards)], trick.winner)
