"""Calls, explained for the faces."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from msgspec import structs

from overtrick.bidding import System
from overtrick.model import Auction, Call, IllegalError, Strain, Vulnerability

from ..rules.record import DealLog
from ..rules.systems import convention_words
from .phrases import worth_saying
from .table import Explained

_FOUR_NOTRUMP, _FOUR_CLUBS = Call("4NT"), Call("4C")
_SLAM_INTEREST = 16  # high-card points with which a player may leap to 4NT


def auction_explained(record: DealLog) -> list[Explained]:
    return calls_explained(record.auction, record.vulnerable, record.systems)


def calls_explained(auction: Auction, vulnerable: Vulnerability, systems: Mapping[str, System]) -> list[Explained]:
    """`systems` are by side."""
    calls, before = [], Auction(dealer=auction.dealer)
    for call in auction:
        calls.append(_explained(systems[before.turn.side], systems[before.turn.left.side], before, vulnerable, call))
        before = before.after(call)
    return calls


def legal_explained(record: DealLog) -> list[Explained]:
    _check_auction(record)
    return [next_explained(record, call) for call in record.auction.legal_calls()]


def next_explained(record: DealLog, call: Call) -> Explained:
    """What `call` would show if it were made now."""
    _check_auction(record)
    position = (*record.systems_from(record.turn), record.auction, record.vulnerable, call)
    explained = _explained(*position)
    two_way = call is _FOUR_NOTRUMP or (call is _FOUR_CLUBS and explained.artificial)
    return structs.replace(explained, taken_as=_taken_as(*position)) if two_way else explained


def caution(record: DealLog) -> str | None:
    """How partner would take 4NT, where the player may be thinking of it."""
    auction = record.auction
    partners = [call for call in auction.calls[-2::-4] if call.is_bid]
    if not partners or not auction.is_legal(_FOUR_NOTRUMP):
        return None
    assert auction.last_bid
    strong = record.deal[record.turn].hcp >= _SLAM_INTEREST
    if strong or auction.last_bid.level >= 3 or partners[0].strain is Strain.NOTRUMP:
        return next_explained(record, _FOUR_NOTRUMP).taken_as
    return None


def _check_auction(record: DealLog) -> None:
    if record.phase != "auction":
        raise IllegalError("the auction is over")


@lru_cache(maxsize=512)  # every snapshot has the whole auction, and a call's ranges take milliseconds
def _explained(ours: System, theirs: System, before: Auction, vulnerable: Vulnerability, call: Call) -> Explained:
    choice = ours.meaning(call, before, vulnerable, theirs)
    convention = choice.convention and convention_words(choice.convention)[0]
    ranges, known = worth_saying(choice.ranges), choice.source != "none"
    return Explained(choice.seat, call, choice.meaning, choice.forcing, choice.artificial, ranges, convention, known)


@lru_cache(maxsize=64)
def _taken_as(ours: System, theirs: System, before: Auction, vulnerable: Vulnerability, call: Call) -> str | None:
    """From the answers that partner would give, which tell more surely than the call's own label."""
    meant = _explained(ours, theirs, before, vulnerable, call)
    answers = ours.meanings(before.after(call).after("P"), vulnerable, theirs)
    counted = " ".join(answer.meaning.lower() for answer in answers if answer.artificial)
    start = f"Partner will take {call.symbol} as"
    if any(word in counted for word in (" ace", "key")):
        name = "Blackwood" if call is _FOUR_NOTRUMP else "Gerber"
        return f"{start} {name}, asking for {'key cards' if 'key' in counted else 'aces'}."
    if call is not _FOUR_NOTRUMP:
        return None
    if meant.artificial:
        return f"{start} a convention, and not as Blackwood: {meant.meaning}"
    passing = ", and may pass" if any(answer.call == "P" for answer in answers) else ""
    return f"{start} natural, not Blackwood{passing}. {meant.meaning}"
