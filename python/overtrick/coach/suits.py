"""The same cards with the suits changed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from overtrick.model import Auction, Board, BridgeError, Call, Card, Deal, Strain
from overtrick.model.cards import STRAINS
from overtrick.model.holdings import SUIT_BITS

from .problem import Problem

Change = Sequence[int]  # the number that each suit takes, from clubs to spades

_WORD = re.compile(r"[♣♦♥♠]|\b(?:club|diamond|heart|spade)(?=s?\b)", re.IGNORECASE)


def changed_deal(deal: Deal, change: Change) -> Deal:
    return Deal.from_bits(
        [sum((hand >> 16 * old & SUIT_BITS) << 16 * new for old, new in enumerate(change)) for hand in deal.bits]
    )


def with_other_suits(problem: Problem, seed: int) -> Problem:
    """So that it cannot be known by sight. It stays as it is if no other suits would suit the auction."""
    changes = list(permutations(range(4)))[1:]
    Random(seed).shuffle(changes)
    moved = problem.answers[0].suit if isinstance(problem.answers[0], Card) else None
    changes.sort(key=lambda change: moved is not None and change[moved.number] == moved.number)
    for change in changes:
        for auction in _auctions(problem, change):
            return _changed(problem, change, auction)
    return problem


def _strain(strain: Strain, change: Change) -> Strain:
    return strain if strain is Strain.NOTRUMP else STRAINS[change[strain.number]]


def _auctions(problem: Problem, change: Change) -> Iterator[Auction]:
    """Those that say of the new suits what the problem's said of the old."""
    view, deal = problem.view, changed_deal(problem.deal, change)
    old, ns = view.auction, (problem.system, problem.opponents)[:: 1 if view.seat.side == "NS" else -1]
    if problem.goal is None:
        if _keeps_the_call(problem, change, deal):
            yield old
        return
    if not problem.has_auction:
        if _scores_alike(view.strain, change):
            yield _with_other_bids(old, change)
        return
    if ns[0].bid(problem.deal, old.dealer, view.vulnerable, ns[1]) == old:
        new = ns[0].bid(deal, old.dealer, view.vulnerable, ns[1])
        same_steps = [call.level or call for call in new] == [call.level or call for call in old]
        if (
            same_steps
            and new.declarer is old.declarer
            and new.contract
            and new.contract.strain is _strain(view.strain, change)
            and _scores_alike(view.strain, change)
        ):
            yield new
        return
    meanings = ns[0].explain(old, view.vulnerable, ns[1])
    if _scores_alike(view.strain, change) and _keeps_majors(change):
        named = {call.strain for call in old}
        if any(meaning.artificial for meaning in meanings):
            named |= {Strain.HEARTS, Strain.SPADES}  # Stayman, transfers and doubles speak of the majors
            if any(_strain(suit, change) is not suit for suit in named if suit):
                return
        try:
            yield _with_other_bids(old, change)
        except BridgeError:  # a bid would no longer be higher than the last
            return


def _with_other_bids(auction: Auction, change: Change) -> Auction:
    calls = (Call.bid(call.level, _strain(call.strain, change)) if call.strain else call for call in auction)
    return Auction(calls, auction.dealer)


def _scores_alike(strain: Strain, change: Change) -> bool:
    return _strain(strain, change).is_major == strain.is_major


def _keeps_majors(change: Change) -> bool:
    return min(change[2:]) == 2


def _keeps_the_call(problem: Problem, change: Change, deal: Deal) -> bool:
    """Only suits that nobody has named are changed, and only if the system's call stays the same."""
    view = problem.view
    words = " ".join([problem.explanation, *(each.symbol for each in (*view.auction, *problem.answers, problem.trap))])
    if not _keeps_majors(change) or _in_other_suits(words, change) != words:
        return False
    hands = (view.hand, deal[view.seat])
    old, new = (problem.system.choose(hand, view.auction, view.vulnerable, problem.opponents) for hand in hands)
    return old.call == new.call


def _in_other_suits(text: str, change: Change) -> str:
    words: dict[str, str] = {}
    for old, new in zip(STRAINS, (STRAINS[number] for number in change), strict=False):
        before, after = old.full_name[:-1], new.full_name[:-1]
        words |= {old.symbol: new.symbol, before: after, before.capitalize(): after.capitalize()}
    return _WORD.sub(lambda found: words.get(found[0], found[0]), text)


def _changed(problem: Problem, change: Change, auction: Auction) -> Problem:
    def moved(card: Card) -> Card:
        return Card(_strain(card.suit, change) + card[1])

    def action(old: Card | Call) -> Card | Call:
        return moved(old) if isinstance(old, Card) else old

    view, deal = problem.view, changed_deal(problem.deal, change)
    play = list(map(moved, view.played))
    return replace(
        problem,
        board=Board(deal, dealer=auction.dealer, vulnerable=view.vulnerable, auction=auction, play=play),
        answers=tuple(map(action, problem.answers)),
        trap=action(problem.trap),
        passable=tuple(map(moved, problem.passable)),
        lesson=_in_other_suits(problem.lesson, change),
        example=_in_other_suits(problem.example, change),
        odds=_in_other_suits(problem.odds, change),
    )
