"""A draft's calls and cards, followed as far as the Laws allow."""

from __future__ import annotations

from typing import NamedTuple

from overtrick.model import Auction, BridgeError, Card, Contract, Deal, IllegalError, Position, Seat, Strain
from overtrick.model.calls import PASS, Call

from .drafts import Draft


class Replay(NamedTuple):
    """The legal cards, the least and most tricks that they leave declarer, and why the next card is not legal."""

    cards: tuple[Card, ...] = ()
    least: int = 0
    most: int = 13
    total: int | None = None  # if the cards settle it
    fault: str = ""


def closed(auction: Auction) -> Auction:
    """The auction if all pass."""
    while not auction.finished:
        auction = auction.after(PASS)
    return auction


def legal_auction(calls: list[str], dealer: Seat) -> tuple[Auction, str]:
    """The auction up to the first call that is not legal, and what is wrong with that one."""
    auction = Auction((), dealer)
    try:
        for call in calls:
            auction = closed(auction) if call.upper() == "AP" else auction.after(Call(call))
    except BridgeError as error:
        return auction, str(error)
    return auction, ""


def legal_play(draft: Draft, deal: Deal | None, contract: Contract | None, declarer: Seat | None) -> Replay:
    if deal is None or not any(card != "-" for card in draft.cards):
        return Replay()
    if contract is None or contract.strain is None or declarer is None:
        return Replay(fault="cards are played, but there is no contract and declarer")
    start = Position(deal, contract.strain, declarer.left)
    replay = _follow(start, draft.cards, Seat(draft.first_column) if draft.first_column else None)
    if not (replay.fault and draft.first_column):
        return replay
    leader = start.leader.full_name
    repairs = {
        start.leader: f"the first column of the play is {leader}'s, not {Seat(draft.first_column).full_name}'s",
        None: "the tricks are written in order of play, not in columns by seat",
    }
    for first_column, repair in repairs.items():
        if (other := _follow(start, draft.cards, first_column)).cards and not other.fault:
            return other._replace(fault=repair)
    return replay


def _follow(position: Position, written: list[str], first_column: Seat | None) -> Replay:
    defenders, cards, won, fault = position.leader.side, list[Card](), 0, ""
    for count in range(len(written) + 3):
        place = count if first_column is None else count - count % 4 + (position.turn.number - first_column.number) % 4
        if place >= len(written) or written[place] == "-":
            break
        try:
            card = _card(written[place], position)
            position = position.after(card)
        except BridgeError as error:
            fault = f"trick {count // 4 + 1}: {error}"
            break
        cards.append(card)
        won += not position.trick and position.leader.side != defenders
    left, total = position.tricks_left, None
    if left <= 1 and not fault:
        while position.tricks_left:  # the last trick plays itself
            position = position.after(position.legal_cards()[0])
        total = won + left * (position.leader.side != defenders)
    return Replay(tuple(cards), won, won + left, total, fault)


def _card(text: str, position: Position) -> Card:
    if not position.tricks_left:
        raise IllegalError("the play is over")
    if text.upper() not in ("S", "H", "D", "C", "S+", "H+", "D+", "C+"):
        return Card(text)
    suit = Strain(text[0])
    held = [card for card in position[position.turn] if card.suit is suit]
    if not held:
        raise IllegalError(f"{position.turn.full_name} holds no {suit.full_name}")
    return max(held) if text.endswith("+") else min(held)
