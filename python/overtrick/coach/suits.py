"""The same cards with the suits changed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from overtrick.model import Auction, Board, Call, Card, Deal, IllegalError, Strain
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
    if isinstance(answer := problem.answers[0], Card):
        changes = [change for change in changes if _scores_alike(problem.view.strain, change)]
        changes.sort(key=lambda change: _strain(answer.suit, change) is answer.suit)
    for auction_after in (_same_calls,) if problem.goal is None else (_bid_again, _translated):
        for change in changes:
            if (auction := auction_after(problem, change)) is not None:
                return _changed(problem, change, auction)
    return problem


def _strain(strain: Strain, change: Change) -> Strain:
    return strain if strain is Strain.NOTRUMP else STRAINS[change[strain.number]]


def _bid_again(problem: Problem, change: Change) -> Auction | None:
    """If the systems made the auction, and take the same steps to the same contract with the suits changed."""
    view, old = problem.view, problem.view.auction
    ns, ew = (problem.system, problem.opponents)[:: 1 if view.seat.side == "NS" else -1]
    if ns.bid(problem.deal, old.dealer, view.vulnerable, ew) != old:
        return None
    new = ns.bid(changed_deal(problem.deal, change), old.dealer, view.vulnerable, ew)
    same_steps = [call.level or call for call in new] == [call.level or call for call in old]
    same_end = new.declarer is old.declarer and new.last_bid and new.last_bid.strain is _strain(view.strain, change)
    return new if same_steps and same_end else None


def _translated(problem: Problem, change: Change) -> Auction | None:
    """Bid for bid, if that is legal. Conventions speak of suits that they do not name, and those must stay."""
    view, old = problem.view, problem.view.auction
    if problem.has_auction:
        meanings = problem.system.explain(old, view.vulnerable, problem.opponents, view.seat)
        conventional = any(meaning.artificial for meaning in meanings)
        fixed = {Strain.HEARTS, Strain.SPADES, *(call.strain for call in old if call.strain)} if conventional else ()
        if not _keeps_majors(change) or any(_strain(suit, change) is not suit for suit in fixed):
            return None
    calls = (Call.bid(call.level, _strain(call.strain, change)) if call.strain else call for call in old)
    try:
        return Auction(calls, old.dealer)
    except IllegalError:  # a bid would no longer be higher than the last
        return None


def _scores_alike(strain: Strain, change: Change) -> bool:
    return _strain(strain, change).is_major == strain.is_major


def _keeps_majors(change: Change) -> bool:
    return min(change[2:]) == 2


def _same_calls(problem: Problem, change: Change) -> Auction | None:
    """Only suits that nobody has named are changed, and only if the system's call stays the same."""
    view = problem.view
    words = " ".join([problem.explanation, *(each.symbol for each in (*view.auction, *problem.answers, problem.trap))])
    if not _keeps_majors(change) or _in_other_suits(words, change) != words:
        return None
    hands = (view.hand, changed_deal(problem.deal, change)[view.seat])
    old, new = (problem.system.choose(hand, view.auction, view.vulnerable, problem.opponents) for hand in hands)
    return view.auction if old.call == new.call else None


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
