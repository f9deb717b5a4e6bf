"""Goren's responses to one of a suit: direct, by a passed hand, and free."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything, balanced, honours, shape, shortest
from overtrick.dealing.valuation import distribution_points
from overtrick.dealing.valuation.goren import responder_raise_points
from overtrick.model import Strain

from ...conventions import natural_responses as responses
from ...engine.rules import GAME, ONE_ROUND, Rule, Rules, table
from ...engine.situation import Situation
from ...words import NO_MAJOR, cards, longest_suit, points, stopped, usually
from . import rebids
from .valuation import count, headed

_FLATTEST = shape("4-3-3-3")


def _support(opened: Strain) -> Constraint:
    """A major of one's own comes before a raise of a minor."""
    return cards(opened, 3) if opened.is_major else cards(opened, 4) & NO_MAJOR


@table("Responses to one of a suit", "1x P")
def TO_A_SUIT(at: Situation, opened: Strain) -> Rules:
    value, support, then = responder_raise_points(opened), _support(opened), rebids.AFTER_A_NEW_SUIT.given(opened)
    shut_out = support & cards(opened, 5) & ~balanced & points(0, 9) & (value >= 7)
    if opened.is_minor:
        shut_out &= cards(opened, 6) & (shortest <= 1) & (value <= 10)
    yield Rule(f"4{opened}", shut_out, "Shuts the opponents out, with five trumps or more")
    yield Rule(f"2{opened}", support & value(7, 10), "A single raise", then=rebids.AFTER_A_RAISE.given(opened))
    yield Rule("P", (count < 6) | points(0, 3), "Too weak to respond")
    yield from _passed_hand_jumps(at, opened) if at.passed_hand else _jumps(at, opened)
    yield from responses.longer_suits_first(at, ~balanced & (count >= 10) & points(10), then)
    yield from responses.new_suits(at, 1, anything, then, lambda suit: usually(headed(suit)))
    yield from responses.new_suits(
        at, 2, ~balanced & (count >= 10) & points(9) | points(11) | support & (value >= 11), then
    )
    yield from responses.waiting_bid(at, points(11) | support & (value >= 11), then)
    yield responses.one_notrump(points(0, 10), rebids.AFTER_ONE_NOTRUMP.given(opened))


def _jumps(at: Situation, opened: Strain) -> Rules:
    support = _support(opened) & (cards(opened, 4) | usually(honours(opened, 4) >= 1))
    then = rebids.AFTER_A_JUMP.given(opened)
    yield Rule(
        f"3{opened}", support & responder_raise_points(opened)(13, 15), "A forcing raise", forcing=GAME, then=then
    )
    guarded = stopped(at.unbid)
    yield Rule(
        "2NT", balanced & guarded & points(13, 15), "Balanced, with the unbid suits stopped", forcing=GAME, then=then
    )
    yield Rule("3NT", _FLATTEST & guarded & points(16, 18), "4-3-3-3, with the unbid suits stopped")
    yield from responses.jump_shifts(at, opened, count >= 19)


def _passed_hand_jumps(at: Situation, opened: Strain) -> Rules:
    value = responder_raise_points(opened)
    if opened.is_major:
        yield Rule(f"4{opened}", cards(opened, 4) & (value >= 13), "Four trumps, and now worth an opening bid")
    yield Rule(f"3{opened}", _support(opened) & (value >= 11), "Nearly an opening bid, with support")
    yield from responses.jump_shifts(at, opened, (count >= 12) & points(10), forcing=ONE_ROUND)
    yield Rule("2NT", balanced & NO_MAJOR & points(11), "Nearly an opening bid, and balanced")


@table("Free bids", "1x 1y|2y")
def FREE_BIDS(at: Situation, opened: Strain, theirs: Strain) -> Rules:
    if theirs not in at.their_suits:
        return
    value, then = responder_raise_points(opened), rebids.AFTER_A_NEW_SUIT.given(opened)
    support, guarded = cards(opened, 3 if opened.is_major else 4), stopped([theirs])
    if opened.is_major:
        yield Rule(f"4{opened}", cards(opened, 5) & ~balanced & points(0, 9) & (value >= 7), "Shuts the opponents out")
        yield Rule(at.bid(opened), support & value(8, 11), "A free raise")
        yield Rule(at.bid(opened, 1), support & value(12, 16), "A forcing raise", forcing=GAME)
    yield from responses.new_suits(at, 1, count >= 8, then)
    for suit in at.unbid:
        if at.level(suit) == 2:
            hand = longest_suit(suit, 5) & points(10) & (distribution_points >= int(suit > opened))
            yield responses.new_suit(at, suit, hand, then)
    yield Rule("1NT", guarded & points(8, 11), "Their suit stopped")
    if opened.is_minor and at.level(opened) == 2:
        yield Rule(at.bid(opened), support & value(8, 11), "A free raise")
    yield Rule("P", points(0, 7) & (count < 8), "Too weak for a free bid")
