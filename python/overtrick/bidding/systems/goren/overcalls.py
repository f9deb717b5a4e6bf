"""Goren's overcalls, and the responses to them."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything, balanced, honours, suit_hcp
from overtrick.dealing.valuation import self_sufficient, stoppers, winning_tricks
from overtrick.dealing.valuation.goren import demand_points, responder_raise_points
from overtrick.model import Strain

from ...conventions import UNUSUAL_NOTRUMP, WEAK_JUMP_OVERCALLS, notrump
from ...engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ...engine.situation import Situation
from ...words import (
    CLUBS,
    DIAMONDS,
    MINORS,
    NOTRUMP,
    cards,
    good,
    longer,
    longest_suit,
    points,
    semi_solid,
    solid,
    stopped,
)
from . import doubles
from .valuation import count, quick_tricks_outside, tricks_to_pre_empt


@table("The unusual no-trump", "1M", "1M P 1NT|2M|3M|4M", "3M|4M")
def UNUSUAL(at: Situation, major: Strain) -> Rules:
    """Only where the bid could not be natural."""
    if at.last_bid == f"1{major}" and not at.passed_hand:
        return
    call, least = ("2NT", 8) if at.level(NOTRUMP) <= 2 else ("4NT", 12)
    hand = cards(CLUBS, 5) & cards(DIAMONDS, 5) & points(least)
    yield Rule(
        call,
        hand,
        "Unusual: asks for the longer minor",
        forcing=ONE_ROUND,
        artificial=True,
        then=_MINOR_CHOICE,
        part_of=UNUSUAL_NOTRUMP,
    )


@replies("Responses to the unusual no-trump")
def _MINOR_CHOICE(at: Situation) -> Rules:
    yield Rule(at.bid(DIAMONDS), longer(DIAMONDS, CLUBS), "Diamonds are longer", part_of=UNUSUAL_NOTRUMP)
    yield Rule(at.bid(CLUBS), anything, "Clubs are at least as long", part_of=UNUSUAL_NOTRUMP)


@table("Over their one of a suit", "1x", "1x P 1y|2y|1NT|2x")
def OVERCALLS(at: Situation, opened: Strain, *_: Strain) -> Rules:
    if at.last_bid == f"1{opened}":
        giant = points(18) & (demand_points >= 24) & cards(opened, 0, 1)
        yield Rule(at.bid(opened), giant, "Cue bid: as strong as a two-demand", forcing=GAME, artificial=True)
        yield from _two_notrumps(opened)
    hand = balanced & points(16, 18) & stopped(at.their_suits)
    yield Rule("1NT", hand, "Strong and balanced, with their suit stopped", then=notrump.ADVANCES)
    yield from _jumps(at)
    yield from _simple(at, count <= 15)
    yield doubles.take_out(at, 13)
    yield from _simple(at, anything)
    for suit in at.unbid:
        if at.level(suit) == 1:
            hand = cards(suit, 4) & semi_solid(suit) & count(10, 14)
            yield _overcall(at, suit, hand, f"Four very good {suit.full_name}, for the lead")
    yield Rule("P", anything, "No suitable way into the auction")


def _two_notrumps(theirs: Strain) -> Rules:
    yield Rule("2NT", balanced & points(22, 24) & stoppers(4), "Very strong, with every suit stopped")
    for minor in MINORS:
        if minor is not theirs:
            hand = cards(minor, 6) & solid(minor) & stopped([theirs]) & winning_tricks(7, 8) & points(14, 21)
            yield Rule("2NT", hand, "Seven or eight tricks, with a solid minor")


def _jumps(at: Situation) -> Rules:
    for suit in at.unbid:
        weak = cards(suit, 6) & points(0, 9) & (suit_hcp(suit) >= 3) & (quick_tricks_outside(suit) <= 1)
        for jump in (2, 1):
            level = at.level(suit) + jump
            if level <= 4:
                tricks = tricks_to_pre_empt(level, at.we.vulnerable)
                hand = weak & cards(suit, 5 + jump) & (winning_tricks >= tricks)
                says = f"Pre-emptive: {tricks} tricks with {suit.full_name}"
                yield Rule(at.bid(suit, jump), hand, says, part_of=WEAK_JUMP_OVERCALLS)


def _overcall(at: Situation, suit: Strain, hand: Constraint, says: str = "") -> Rule:
    then = _RESPONSES.given(suit, at.level(suit))
    return Rule(at.bid(suit), hand, says or f"An overcall in {suit.full_name}", then=then)


def _simple(at: Situation, limit: Constraint) -> Rules:
    for suit in at.unbid:
        five = longest_suit(suit, 5, at.unbid) & limit
        if at.level(suit) == 1:
            quality = (honours(suit, 4) >= 2) | cards(suit, 6) | (count >= 13)
            yield _overcall(at, suit, five & quality & (count >= 9 + at.we.vulnerable))
        elif at.level(suit) == 2:
            quality = solid(suit) | cards(suit, 6) & ((honours(suit) >= 3) | (suit_hcp(suit) >= 6)) | (count >= 15)
            yield _overcall(at, suit, five & quality & (count >= 11))
        elif at.level(suit) == 3:
            yield _overcall(at, suit, five & cards(suit, 6) & self_sufficient(suit) & (count >= 12))


@replies("Responses to an overcall")
def _RESPONSES(at: Situation, suit: Strain, level: int) -> Rules:
    if level > 2:
        return
    value, support = responder_raise_points(suit), cards(suit, 3)
    guarded = stopped(at.their_suits) & (cards(suit, 0, 2) if suit.is_major else anything)
    game = 15 if level == 1 else 13
    yield Rule("P", support & (value < 11) | ~support & (count < 11), "No game in sight")
    yield Rule(at.bid(suit), support & value(11, 12), "A single raise")
    if suit.is_major:
        yield Rule(f"4{suit}", support & value(game, 19), "A fit, and enough for game")
    yield Rule("3NT", guarded & points(game, 19), "Their suit stopped, and enough for game")
    if level == 1:
        yield Rule(f"3{suit}", support & value(13, 14), "Invites game")
    for own in at.unbid:
        if at.level(own) <= 2:
            yield Rule(
                at.bid(own, 1),
                longest_suit(own, 5) & (count >= game) & points(game - 1),
                f"Game values with {own.full_name}",
                forcing=ONE_ROUND,
            )
            yield Rule(
                at.bid(own),
                longest_suit(own, 5) & (anything if level == 1 else good(own)),
                f"Natural, and not forcing: {own.full_name}",
            )
    yield Rule("2NT", guarded & points(game - 2), "Their suit stopped: invites game")
    yield Rule("1NT", guarded, "Their suit stopped, and no fit")
    for theirs in at.their_suits[:1]:
        yield Rule(at.bid(theirs), points(game), "Cue bid: game values", forcing=ONE_ROUND, artificial=True)


@table("Over their pre-empt", "3x|4x", "3x|4x P P")
def OVER_PRE_EMPTS(at: Situation, theirs: Strain) -> Rules:
    strong = count >= 16 - 2 * at.last_chance
    for suit in at.unbid:
        if at.level(suit) <= 4:
            hand = cards(suit, 6) & self_sufficient(suit) & count(13, 18)
            yield Rule(at.bid(suit), hand, f"An overcall in {suit.full_name}")
    yield doubles.of_a_pre_empt(at, theirs, strong)
    if at.level(NOTRUMP) == 3:
        yield Rule("3NT", stopped([theirs]) & points(17, 23) & cards(theirs, 2), "To play")
    for suit in at.unbid:
        if at.level(suit) <= 4:
            yield Rule(
                at.bid(suit), strong & longest_suit(suit, at.level(suit) + 2), f"An overcall in {suit.full_name}"
            )
