"""A view as the core takes it."""

from __future__ import annotations

from overtrick._core.play import Calls, Record
from overtrick.model import Auction, Hand, Seat, Strain, View


def record_of(view: View) -> Record:
    visible = visible_hands(view)
    seen = [visible[seat].bits if seat in visible else 0 for seat in Seat]
    if view.declarer is None:  # with no card played, neither strain nor declarer counts
        return Record(seen, Strain.NOTRUMP.number, 0, [])
    return Record(seen, view.strain.number, view.declarer.number, [card.bit for card in view.played])


def visible_hands(view: View) -> dict[Seat, Hand]:
    dummy = {view.declarer.partner: view.dummy} if view.declarer and view.dummy else {}
    return {view.seat: view.hand, **dummy}


def calls_of(auction: Auction, heard: bool) -> Calls:
    """Unless the calls are `heard`, they give only the contract."""
    return Calls(auction.dealer.number, [call.number for call in auction], heard)
