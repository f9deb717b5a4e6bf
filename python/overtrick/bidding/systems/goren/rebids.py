"""Goren's rebids. Opener is minimal on 13-15, good on 16-18, very good on 19-21, and a rock crusher on more."""

from __future__ import annotations

from dataclasses import replace

from overtrick.dealing import Constraint, anything, balanced, semibalanced
from overtrick.dealing.valuation import rebiddable, self_sufficient
from overtrick.dealing.valuation.goren import (
    opener_notrump_points,
    opener_raise_points,
    rebid_points,
    responder_raise_points,
)
from overtrick.model import Strain

from ...conventions import natural_rebids as rebids
from ...conventions.openings import above_notrump
from ...engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ...engine.situation import Situation
from ...words import NOTRUMP, cards, longer, points, stopped, usually
from .valuation import count

_MINIMAL, _VERY_GOOD, _ROCK_CRUSHER = count <= 15, count >= 19, count >= 22


@replies("Opener's rebids after a single raise")
def AFTER_A_RAISE(at: Situation, opened: Strain) -> Rules:
    value = rebid_points(opened)
    yield Rule("P", value <= 15, "Minimal")
    for suit in at.unbid[::-1]:
        yield Rule(at.bid(suit, 1), _ROCK_CRUSHER & cards(suit, 4), f"Jump shift in {suit.full_name}", forcing=GAME)
    if opened.is_major:
        yield Rule(f"4{opened}", (value >= 19) & ~_ROCK_CRUSHER, "Very good: enough for game")
        for suit in at.unbid[::-1]:
            if at.level(suit) == 3:
                says, then = f"Good: a try for game, with {suit.full_name}", _AFTER_A_TRY.given(opened)
                yield Rule(at.bid(suit), value(16, 18) & cards(suit, 4), says, forcing=ONE_ROUND, then=then)
    yield Rule(f"3{opened}", value(16, 18) & cards(opened, 4), "Good: invites game")


@replies("Responder's rebids after a try for game")
def _AFTER_A_TRY(at: Situation, major: Strain) -> Rules:
    yield Rule(f"4{major}", responder_raise_points(major) >= 9, "The top of the raise")
    yield Rule(f"3{major}", anything, "The bottom of the raise")


@replies("Opener's rebids after a forcing jump")
def AFTER_A_JUMP(at: Situation, opened: Strain) -> Rules:
    raised = at.last_bid != "2NT"
    if opened.is_major:
        yield Rule(f"4{opened}", _MINIMAL & cards(opened, 5 if raised else 6), "Minimal: game in the major")
    if not raised or opened.is_minor:
        yield Rule("3NT", _MINIMAL & balanced, "Minimal and balanced")


@replies("Opener's rebids after 1NT")
def AFTER_ONE_NOTRUMP(at: Situation, opened: Strain) -> Rules:
    even = semibalanced & cards(opened, 0, 5) if opened.is_major else semibalanced
    yield Rule("3NT", even & points(19, 21), "Very good, and suited to no trumps")
    yield Rule("2NT", even & points(16, 18), "Good: invites 3NT")
    yield Rule("P", balanced & points(0, 15), "Minimal and balanced")
    yield from _suits(at, opened, _VERY_GOOD)


@replies("Opener's rebids after a new suit")
def AFTER_A_NEW_SUIT(at: Situation, opened: Strain) -> Rules:
    partners, high = rebids.response(at)
    jump = _VERY_GOOD if high else (count >= 20)
    if partners.is_major:
        yield from _raises(at, partners, high)
    yield from _notrumps(at, partners, high)
    for suit in at.unbid[::-1]:
        if at.level(suit) < 3 and (suit < opened or at.level(suit) == 1):
            yield Rule(at.bid(suit, 1), _ROCK_CRUSHER & cards(suit, 3), f"Jump shift in {suit.full_name}", forcing=GAME)
    yield from rebids.second_suits(at, opened, 1, _VERY_GOOD, jump)
    yield Rule("1NT", balanced & points(0, 15) & stopped(at.their_suits), "Minimal and balanced")
    if partners.is_minor:
        yield from rebids.raises(at, opener_raise_points(partners), 19 if high else 16, 22)
    yield from _suits(at, opened, jump)
    for suit in at.unbid[::-1]:
        if suit < opened and at.level(suit) == 2 and not high:
            yield Rule(at.bid(suit), points(16, 18) & cards(suit, 3), f"Good; {suit.full_name} may be short")
    yield Rule(at.bid(opened), (count <= 17) & cards(opened, 5) & usually(rebiddable(opened)), "A rebiddable suit")
    if at.level(NOTRUMP) == 1:
        yield Rule("1NT", points(0, 17), "No better rebid")
    yield Rule(at.bid(opened), points(0, 15) & cards(opened, 4), "Minimal, with no better rebid")


def _raises(at: Situation, major: Strain, high: bool) -> Rules:
    if high:
        yield Rule(f"3{major}", cards(major, 3) & ~_ROCK_CRUSHER, "Support", forcing=ONE_ROUND)
    else:
        for rule in rebids.raises(at, opener_raise_points(major), 16, 19):
            yield replace(rule, hand=rule.hand & ~_ROCK_CRUSHER)


def _notrumps(at: Situation, partners: Strain, high: bool) -> Rules:
    even = balanced & stopped(at.their_suits) & usually(stopped(at.unbid))
    if high:
        yield Rule("3NT", even & points(19, 21), "Very good, with the unbid suits stopped")
        yield Rule("2NT", even & points(15, 18) & ~_MINIMAL, "Good, with the unbid suits stopped", forcing=GAME)
    else:
        yield Rule(
            "3NT",
            even & points(21) & usually(opener_notrump_points(partners) >= 21),
            "The unbid suits stopped, and game in hand",
        )
        above = balanced & stopped(at.their_suits) & above_notrump(at) & points(0, 18)  # if the range was lowered
        yield Rule(
            "2NT", even & points(18, 22) & _VERY_GOOD | above, "Very good, with the unbid suits stopped", forcing=GAME
        )


def _suits(at: Situation, opened: Strain, jump: Constraint) -> Rules:
    value, high = rebid_points(opened), rebids.response(at)[1]
    reverse = count >= (16 if high else 18)
    alone = usually(self_sufficient(opened))
    yield from rebids.second_suits(at, opened, 2, reverse, jump, least=5)
    if opened.is_major:
        yield from rebids.long_suit(at, opened, alone & value(19, 21), alone & (value >= 22), value <= 18)
    for level in (2, 3):
        yield from rebids.second_suits(at, opened, level, reverse, jump)
    yield from rebids.long_suit(at, opened, value(19, 21), value >= 22, value <= 18)


@table("Responder's rebids after two suits", "1x P 1y|2y P 1z|2z P")
def RESPONDERS_REBIDS(at: Situation, opened: Strain, own: Strain, second: Strain) -> Rules:
    """A hand of 6-10 has had its one forward-going bid. Stronger hands go on by judgement."""
    if at.we.game_forced:
        return
    if at.level(NOTRUMP) == 1:
        hand = (
            points(8, 10)
            & stopped(at.unbid)
            & cards(second, 0, 3)
            & cards(own, 0, 5)
            & cards(opened, 0, 2 if opened.is_major else 4)
        )
        yield Rule("1NT", hand, "A second bid at the one level")
    elif second < opened or at.must_call:
        weak = points(0, 7 if at.must_call else 9) & cards(own, 0, 5) & cards(opened, 2)
        yield Rule(at.bid(opened), weak & longer(opened, second, 0), f"Preference for {opened.full_name}")
        yield Rule("P", points(0, 9) & cards(own, 0, 5) & cards(second, 3, 4 - second.is_major), "Prefers this suit")
