"""Responding to 1NT after an overcall: Lebensohl, the cue bid as Stayman, and unusual against unusual."""

from __future__ import annotations

from overtrick.dealing import any_of, anything
from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ..engine.situation import Situation
from ..words import CLUBS, DOWNWARDS, NOTRUMP, cards, longest_suit, others, points, stopped
from . import LEBENSOHL, NEGATIVE_DOUBLES
from .notrump import for_game
from .placing import SIGN_OFF


@table("Responses to an overcalled 1NT", "1NT 2x|3x", "1NT 2NT", "1NT 2C P 2D P 2x")
def OVERCALLED(at: Situation, *_: Strain) -> Rules:
    game, theirs = points(for_game(at)), at.their_suits
    free = [suit for suit in DOWNWARDS if suit not in theirs]
    major = any_of(*(cards(suit, 4, 4) for suit in free if suit.is_major))
    if len(theirs) == 2:
        for cue, suit in zip(sorted(theirs), others(*theirs), strict=True):
            says = f"Unusual against unusual: game values with {suit.full_name}"
            yield Rule(
                at.bid(cue), longest_suit(suit, 5) & game, says, forcing=GAME, artificial=True, part_of=LEBENSOHL
            )
    for suit in free:
        if suit.is_major:
            yield Rule(f"4{suit}", cards(suit, 6) & points(for_game(at) - 2, 14), f"To play in {suit.full_name}")
        if len(theirs) < 2:
            hand = longest_suit(suit, 5 if suit.is_major else 6) & game
            yield Rule(f"3{suit}", hand, f"Game values with {suit.full_name}", forcing=GAME)
    weak_suit = any_of(*(cards(suit, 6) for suit in free if at.level(suit) == 3)) & ~game
    invitation = any_of(*(cards(suit, 5) for suit in free if at.level(suit) == 2 and suit.is_major))
    slow = weak_suit | invitation & points(for_game(at) - 2) & ~game
    if len(theirs) == 1:
        slow |= game & stopped(theirs) & points(0, 15)
    says = "Lebensohl: asks for 3♣"
    yield Rule("2NT", slow, says, forcing=ONE_ROUND, artificial=True, then=_RELAY, part_of=LEBENSOHL)
    if len(theirs) == 1 and at.level(theirs[0]) == 3:
        yield Rule(
            at.bid(theirs[0]),
            game & major,
            "Cue bid: asks for a four-card major",
            forcing=GAME,
            artificial=True,
            then=_CUE_REPLIES,
        )
    if len(theirs) == 1 and at.level(NOTRUMP) == 2 and at.plays(LEBENSOHL):
        yield Rule("3NT", game & points(0, 15), "Game values, without a stopper", part_of=LEBENSOHL)
    for suit in free:
        yield Rule(f"2{suit}", longest_suit(suit, 5) & points(4) & ~game, f"To play in {suit.full_name}", then=SIGN_OFF)
    if at.meant is not None and at.meant.artificial:
        yield Rule("X", points(for_game(at) - 2) & ~game, "Some values: the deal is ours, and we may defend")
    elif len(theirs) == 1:
        hand = cards(theirs[0], 0, 2) & major & points(for_game(at) - (3 if at.level(NOTRUMP) == 2 else 1))
        if at.level(NOTRUMP) == 3:
            hand |= game & cards(theirs[0], 0, 3) & ~stopped(theirs)
        yield Rule("X", hand, "Negative double: for take-out", artificial=True, part_of=NEGATIVE_DOUBLES)


@replies("The Lebensohl relay")
def _RELAY(at: Situation) -> Rules:
    yield Rule("3C", anything, "As asked", artificial=True, then=_AFTER_RELAY, part_of=LEBENSOHL)


@replies("After the Lebensohl relay")
def _AFTER_RELAY(at: Situation) -> Rules:
    game, overcall = points(for_game(at)), at.since_opening[-5]
    free = [suit for suit in DOWNWARDS if suit not in at.their_suits]
    major = any_of(*(cards(suit, 4) for suit in free if suit.is_major))
    for theirs in at.their_suits[:1]:
        if theirs is not CLUBS:
            says = "Cue bid: a stopper, and asks for a four-card major"
            yield Rule(at.bid(theirs), game & major, says, forcing=GAME, artificial=True, then=_CUE_REPLIES)
    yield Rule("3NT", game, "Game values, with a stopper")
    for suit in free:
        if suit is not CLUBS and overcall < f"2{suit}":
            yield Rule(f"3{suit}", longest_suit(suit, 5), f"Invites game in {suit.full_name}")
        elif suit is not CLUBS:
            yield Rule(f"3{suit}", cards(suit, 6), f"To play in {suit.full_name}", then=SIGN_OFF)
    yield Rule("P", anything, "To play in clubs", agrees=CLUBS)


@replies("Replies to the cue bid")
def _CUE_REPLIES(at: Situation) -> Rules:
    for major in at.unbid[::-1]:
        if major.is_major:
            yield Rule(at.bid(major), cards(major, 4), f"Four {major.full_name}")
