"""A draft's calls and cards, followed as far as the Laws allow."""

from __future__ import annotations

from typing import NamedTuple

from overtrick.model import Auction, BridgeError, Card, IllegalError, Position, Seat, Strain
from overtrick.model.calls import PASS, Call
from overtrick.model.partial_deals import PartialPosition
from overtrick.model.seats import SEATS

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


def legal_play(draft: Draft, start: Position | PartialPosition) -> Replay:
    """The tricks are counted for the side that does not lead."""
    replay = _follow(start, draft.cards, Seat(draft.first_column) if draft.first_column else None)
    if not (replay.fault and draft.first_column and isinstance(start, Position)):
        return replay
    leader = start.leader.full_name
    repairs = [
        (
            draft.cards,
            start.leader,
            f"the first column of the play is {leader}'s, not {Seat(draft.first_column).full_name}'s",
        ),
        (draft.cards, None, "the tricks are written in order of play, not in columns by seat"),
        (
            _by_holder(draft.cards, start),
            Seat.NORTH,
            "some cards are in the wrong columns, and are given to their holders",
        ),
    ]
    for cards, first_column, repair in repairs:
        if (other := _follow(start, cards, first_column)).cards and not other.fault:
            return other._replace(fault=repair)
    return replay


def _by_holder(written: list[str], start: Position) -> list[str]:
    """Each trick in columns from North's, or nothing unless all of them have at most a card from each hand."""
    holders = {card: seat for seat in SEATS for card in start[seat]}
    columns = []
    for first in range(0, len(written), 4):
        try:
            cards = [Card(text) for text in written[first : first + 4] if text != "-"]
        except BridgeError:
            return []
        trick = {holders.get(card): card for card in cards}
        if None in trick or len(trick) < len(cards):
            return []
        columns += [trick.get(seat, "-") for seat in SEATS]
    return columns


def _follow(position: Position | PartialPosition, written: list[str], first_column: Seat | None) -> Replay:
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
    if left <= 1 and isinstance(position, Position):
        while position.tricks_left:  # the last trick plays itself
            position = position.after(position.legal_cards()[0])
        total = won + left * (position.leader.side != defenders)
    return Replay(tuple(cards), won, won + left, total, fault)


def _card(text: str, position: Position | PartialPosition) -> Card:
    if not position.tricks_left:
        raise IllegalError("the play is over")
    if isinstance(position, PartialPosition) or text.upper() not in ("S", "H", "D", "C", "S+", "H+", "D+", "C+"):
        return Card(text)
    suit = Strain(text[0])
    held = [card for card in position[position.turn] if card.suit is suit]
    if not held:
        raise IllegalError(f"{position.turn.full_name} holds no {suit.full_name}")
    return max(held) if text.endswith("+") else min(held)
